#include "session/file_guard.h"
#include "base/text.h"
#include "platform/disk.h"

#include <spdlog/spdlog.h>

namespace standfast {

FileGuard::FileGuard(Session& session) : session_(&session), stamp_(stampNow()) {}

FileGuard::~FileGuard() {
    closing_ = true;
    const auto closed = attempt([this] {
        if (const auto looked = session_->refresh(); !looked) {
            shelter(looked.error());
        }
        session_->finishMirror();
    });
    if (!closed) {
        spdlog::error("The last look at the file failed: {}", closed.error().message);
    }
}

FileGuard::Stamp FileGuard::stampNow() const {
    std::error_code failure;
    const std::filesystem::path& path = session_->file().path();
    const std::uintmax_t size = std::filesystem::file_size(path, failure);
    return failure ? std::nullopt : Stamp({size, std::filesystem::last_write_time(path, failure)});
}

void FileGuard::noticeOthersWrites() {
    const Stamp now = stampNow();
    checkDue_ = std::exchange(stamp_, now) != now || checkDue_;
}

void FileGuard::setSound() {
    health_ = Health::Sound;
    trouble_.clear();
    stamp_ = stampNow();
}

void FileGuard::look() {
    if (health_ == Health::Lost && stamp_ == stampNow()) {
        return;
    }
    noticeOthersWrites();
    if (const auto taken = session_->refresh(); !taken) {
        shelter(taken.error());
        return;
    }
    if (health_ == Health::Lost) {
        setSound(); // It is back, as it is when a synced folder has finished copying it.
    }
    if (const auto writable = attempt([&] { session_->file().requireWritable(); });
        !writable && health_ == Health::Sound) {
        health_ = Health::Unwritable;
        trouble_ = writable.error().message;
    }
    if (checking_.valid() && checking_.wait_for(std::chrono::seconds(0)) == std::future_status::ready) {
        // If it has changed again, it may have been read while it was still being copied.
        if (const Result<void> checked = checking_.get();
            !checked && checked.error().fault == Fault::Damage && !checkDue_) {
            leaveDamagedFile(checked.error());
        }
    }
    if (checkDue_ && !checking_.valid()) {
        checkWhole();
    }
}

void FileGuard::checkWhole() {
    checkDue_ = false;
    checking_ =
        std::async(std::launch::async, [this, file = attempt([&] { return session_->file().reopened(); })]() mutable {
            const Progress progress{[this](double /*share*/) {
                if (closing_) {
                    refuse("Cancelled.");
                }
            }};
            return attempt([&] { std::ignore = orRefuse(std::move(file)).checkedCopy(progress); });
        });
}

void FileGuard::leaveDamagedFile(const Error& damage) {
    if (!session_->hasSoundMirror()) {
        news_.unreadable = damage;
    } else if (const auto replacement = moveAside()) {
        news_.replacement = {replacement->other, tl::make_unexpected(damage)};
    } else {
        shelter(damage);
    }
}

Result<Replacement> FileGuard::moveAside() {
    return attempt([&] {
        const std::filesystem::path other = session_->file().path();
        const std::string name = translate("{} (kept)", shortened(decodeText(utf8(other.stem())), 50));
        const std::filesystem::path kept = unusedPath(other.parent_path(), name, campaignEnding);
        orRefuse(continueInCopy(kept, session_->name()));
        spdlog::warn("{} was replaced, and play goes on in {}", utf8(other), utf8(kept));
        return Replacement{other, attempt([&] { return divergenceOf(session_->file(), CampaignFile::open(other)); })};
    });
}

void FileGuard::shelter(const Error& failure) {
    std::string trouble = failure.message;
    if (failure.fault == Fault::Replaced) {
        const std::filesystem::path mirror = session_->mirrorPlace();
        const auto replacement = moveAside();
        if (replacement) {
            // The game has a file of its own now. The old mirror would only warn of it again when the other is opened.
            if (!mirror.empty() && attempt([&] {
                                       return session_->file().holdsEntriesOf(CampaignFile::open(mirror).head());
                                   }).value_or(false)) {
                removeFile(mirror);
            }
            news_.replacement = *replacement;
            return;
        }
        trouble = translate(
            "Another copy has taken the place of this game’s file, and your game could not be kept beside it. {}",
            replacement.error().message);
    }
    health_ = Health::Lost;
    trouble_ = trouble;
}

bool FileGuard::movesAsideAfter(const Error& failure) {
    if (failure.fault == Fault::BadInput || failure.fault == Fault::Defect) {
        return false;
    }
    const std::filesystem::path was = session_->file().path();
    look();
    if (session_->file().path() != was) {
        return true;
    }
    health_ = std::max(health_, Health::Unwritable);
    trouble_ = failure.message;
    return false;
}

Result<bool> FileGuard::reconnect() {
    const Result<void> reconnected = session_->reconnect();
    if (!reconnected && reconnected.error().fault == Fault::Replaced) {
        shelter(reconnected.error());
        return false;
    }
    return reconnected.map([this] {
        setSound();
        return true;
    });
}

Result<bool> FileGuard::continueInCopy(const std::filesystem::path& path, const std::string& name) {
    return session_->continueInCopy(path, name).map([this](bool whole) {
        setSound();
        checkDue_ = checking_.valid(); // What is being checked is the old file, so its finding must not count.
        return whole;
    });
}

} // namespace standfast
