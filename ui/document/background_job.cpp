#include "document/background_job.h"

namespace standfast::ui {

BackgroundJob::BackgroundJob(std::function<void(const Progress&)> work, std::function<void(const Error&)> failed)
    : thread_([this, work = std::move(work), failed = std::move(failed)] {
          const Progress progress{[this](double /*share*/) {
              if (cancelled_) {
                  refuse("Cancelled.");
              }
          }};
          if (const auto done = attempt([&] { work(progress); }); !done && !cancelled_) {
              QMetaObject::invokeMethod(this, [failed, done] { failed(done.error()); }, Qt::QueuedConnection);
          }
          running_ = false;
      }) {}

BackgroundJob::~BackgroundJob() {
    cancelled_ = true;
    thread_.join();
}

} // namespace standfast::ui
