#include "storage/mirror.h"

#include "storage/retellings.h"
#include "storage/sql.h"

#include <spdlog/spdlog.h>

namespace standfast {
namespace {

void copyRows(Connection& from, Connection& to, std::string_view table, std::string_view key, std::int64_t after) {
    for (Query rows(from, fmt::format("SELECT * FROM {} WHERE {} > ?", table, key), {after}); rows.next();) {
        const std::vector<Parameter> values = rows.values();
        execute(
            to,
            fmt::format("INSERT INTO {} VALUES ({})", table, join(std::vector<std::string>(values.size(), "?"), ", ")),
            values);
    }
}

} // namespace

void CampaignFile::takeIn(const CampaignFile& original) {
    Connection& from = *original.file_;
    writing([&] {
        const Head was = head();
        const Head now = original.head();
        for (const char* table : {"entry", "content"}) {
            copyRows(from, *file_, table, "id", was.count);
        }
        for (const char* table : {"photo", "checkpoint", "battle_card", "mention"}) {
            copyRows(from, *file_, table, "entry", was.count);
        }
        if (holdsRetellings(from)) {
            for (const char* table : {"retelling", "retold_mention"}) {
                copyRows(from, *file_, table, "correction", was.count);
            }
        }
        copyRows(from, *file_, "rule_text", "rowid", numberFrom(*file_, "SELECT max(rowid) FROM rule_text"));
        for (EntryId last = ((was.count / indexBatch) + 1) * indexBatch; last <= now.count; last += indexBatch) {
            indexBatchEndingAt(*file_, last);
        }
        markStanding(was.entry, now.entry);
        for (const std::string table : {"redo", "campaign"}) {
            execute(*file_, "DELETE FROM " + table);
            copyRows(from, *file_, table, "rowid", 0);
        }
    });
}

Mirror::Mirror(const CampaignFile& original, Backups backups, std::int64_t time)
    : backups_(std::move(backups)), time_(time), campaign_(original.path()),
      opened_(attempt([&] { return std::optional(original.head()); }).value_or(std::nullopt)) {
    startCopying(original, Since::Opening);
}

void Mirror::startCopying(const CampaignFile& original, Since since) {
    since_ = since;
    const auto make = [this, since](const CampaignFile& source) {
        const Progress progress{[this](double /*share*/) {
            if (cancelled_) {
                refuse("Cancelled.");
            }
        }};
        // A file that lacks what its last mirror has must not take that one's place until it has been played on.
        if (backups_.isKept() && source.head().count > 0 && (since == Since::Play || !backups_.areAheadOf(source))) {
            auto kept = attempt([&] { return backups_.mirrorOf(source, time_, progress); });
            if (kept) {
                kept->writeLightly();
                return std::move(*kept);
            }
            spdlog::warn("The mirror could not be kept among the backups: {}", kept.error().message);
        }
        return source.temporaryCopy(progress);
    };
    copying_ = std::async(std::launch::async, [make, source = attempt([&] { return original.reopened(); })]() mutable {
        return attempt([&] { return make(orRefuse(std::move(source))); });
    });
}

std::filesystem::path Mirror::place() const {
    return copy_ && copy_->path() != campaign_ ? copy_->path() : std::filesystem::path();
}

void Mirror::finish(const CampaignFile& original, const Head& played) {
    if (played != opened_) {
        collect();
        follow(original, played);
        collect();
        follow(original, played);
    }
}

Mirror::~Mirror() {
    cancelled_ = true; // The future then waits for its thread.
}

bool Mirror::isCopying() const {
    return copying_.valid() && copying_.wait_for(std::chrono::seconds(0)) != std::future_status::ready;
}

void Mirror::collect() {
    if (!copying_.valid()) {
        return;
    }
    if (auto made = copying_.get()) {
        copy_ = std::move(*made);
        followed_.reset();
    } else {
        spdlog::warn("The mirror could not be made: {}", made.error().message);
    }
}

void Mirror::follow(const CampaignFile& original, const Head& played) {
    if (isCopying()) {
        return;
    }
    collect();
    if (followed_ == played) {
        return;
    }
    const auto followed = attempt([&] {
        original.reading([&] {
            if (const Head had = copy_ ? copy_->head() : Head();
                copy_ && original.head() == played && original.continues(had)) {
                if (had != played) {
                    copy_->takeIn(original);
                }
                followed_ = played;
            }
        });
    });
    if (!followed) {
        spdlog::warn("The mirror has fallen behind: {}", followed.error().message);
    }
    const bool isTemporary = place().empty();
    if (backups_.isKept() && played != opened_ && (isTemporary ? since_ == Since::Opening : copy_->hasMoved())) {
        startCopying(original, Since::Play);
    }
}

const CampaignFile* Mirror::historyOf(const Head& played) {
    collect();
    const auto head =
        copy_ ? attempt([&] { return std::optional(copy_->head()); }).value_or(std::nullopt) : std::nullopt;
    return head && (head == played || head == followed_) ? &*copy_ : nullptr;
}

} // namespace standfast
