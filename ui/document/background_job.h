#pragma once

#include "base/result.h"

#include <QObject>

#include <atomic>
#include <functional>
#include <thread>

namespace standfast::ui {

/// Work on a thread of its own. Destroying this cancels the work, and waits for it to stop.
class BackgroundJob : public QObject {
public:
    /// `failed` is called on the thread that made the job, unless it was cancelled.
    BackgroundJob(std::function<void(const Progress&)> work, std::function<void(const Error&)> failed);
    ~BackgroundJob() override;
    Q_DISABLE_COPY_MOVE(BackgroundJob)

    [[nodiscard]] bool isRunning() const { return running_; }

private:
    std::atomic<bool> cancelled_ = false;
    std::atomic<bool> running_ = true;
    std::thread thread_;
};

} // namespace standfast::ui
