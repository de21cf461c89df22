#include "document/document.h"

#include "document/qt_text.h"

#include <spdlog/spdlog.h>

#include <utility>

namespace standfast::ui {

Document::Document(Session session, DiceSource& dice)
    : session_(std::move(session)), dice_(&dice), seen_(session_.head()) {
    // Another window or the command line may write to the same file.
    connect(&watch_, &QTimer::timeout, this, [this] {
        if (session_.refresh().value_or(false)) {
            seen_ = session_.head();
            Q_EMIT changed();
        }
    });
    watch_.start(std::chrono::seconds(1));
}

std::optional<Entry> Document::lastResult(std::optional<EntryId> before) const {
    const auto found = attempt([&]() -> std::optional<Entry> {
        const CampaignFile& file = session_.file();
        const EntryId id = file.latest({EntryKind::Test, EntryKind::Step, EntryKind::Roll},
                                       before.value_or(session_.head().entry + 1));
        return id == 0 ? std::nullopt : std::optional(file.entry(id));
    });
    return found && *found && !(*found)->verdicts.empty() ? *found : std::nullopt;
}

template <class T>
Result<T> Document::published(Result<T> result) {
    const bool moved = session_.head() != seen_;
    const bool failed = !result && result.error().fault == Fault::Machine;
    if ((failed || moved) && std::exchange(saved_, !failed) == failed) {
        Q_EMIT savedChanged();
    }
    if (moved) {
        seen_ = session_.head();
        Q_EMIT changed();
    }
    return result;
}

Result<Performed> Document::perform(const Command& command, const std::vector<int>& faces, Rest rest) {
    TypedDice dice(faces, rest == Rest::Roll ? dice_ : nullptr);
    auto result = published(session_.perform(command, dice));
    if (const auto* entry = result ? std::get_if<Entry>(&*result) : nullptr) {
        Q_EMIT committed(*entry);
    }
    return result;
}

bool Document::run(const Command& command) {
    return check(perform(command));
}

void Document::undo() {
    if (const auto undone = published(session_.undo()); check(undone)) {
        tell(tr("Undone: %1").arg(qs(undone->text)));
    }
}

void Document::redo() {
    if (const auto redone = published(session_.redo()); check(redone)) {
        tell(tr("Redone: %1").arg(qs(redone->text)));
    }
}

void Document::rewind(EntryId target) {
    if (const auto entry = published(session_.rewind(target)); check(entry)) {
        Q_EMIT committed(*entry);
        tell(tr("%1. Undo brings everything back.").arg(qs(entry->headline.text)));
    }
}

void Document::report(const Error& error) {
    spdlog::log(error.fault == Fault::Machine ? spdlog::level::err : spdlog::level::info, "Refused: {}", error.message);
    tell(qs(error.message), error.fault == Fault::Machine ? Tone::Bad : Tone::Caution);
}

void Document::tell(const QString& text, Tone tone) {
    Q_EMIT told(text, tone);
}

} // namespace standfast::ui
