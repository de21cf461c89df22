#include "document/document.h"

#include "document/paths.h"
#include "document/qt_text.h"

#include <QDir>
#include <spdlog/spdlog.h>

#include <chrono>
#include <utility>

namespace standfast::ui {

Document::Document(Session session, DiceSource& dice, RuleLibrary library)
    : session_(std::move(session)), dice_(&dice), library_(std::move(library)), seen_(session_.head()) {
    connect(&watch_, &QTimer::timeout, this, &Document::watch);
    watch_.start(std::chrono::milliseconds(500));
    watch();
}

void Document::watch() {
    if (busy_ || !isSaved()) {
        return;
    }
    const auto moved = attempt([&] {
        session_.file().requireWritable();
        return orRefuse(session_.refresh());
    });
    if (!moved) {
        setTrouble(qs(moved.error().message));
    } else if (*moved) { // Another window or the command line has written to it.
        seen_ = session_.head();
        Q_EMIT changed();
    }
}

void Document::setTrouble(const QString& trouble) {
    if (std::exchange(trouble_, trouble) != trouble) {
        Q_EMIT savedChanged();
    }
}

void Document::recovered() {
    const Head was = std::exchange(seen_, session_.head());
    trouble_.clear();
    Q_EMIT savedChanged();
    if (was.entry != seen_.entry || was.count != seen_.count) {
        Q_EMIT changed();
    }
}

void Document::reconnect() {
    if (check(session_.reconnect())) {
        recovered();
        tell(tr("Saving works again. If an action was refused, it is still in hand: take it again."), Tone::Good);
    }
}

void Document::carryOnIn(const QString& path, const QString& name) {
    const bool whole = orRefuse(session_.carryOnIn(withFolder(path), name.toStdString()));
    recovered();
    const QString where = tr("The game goes on in %1.").arg(QDir::toNativeSeparators(path));
    tell(whole ? where : where + " " + tr("The old file could not be read, so its history stayed in it."),
         whole ? Tone::Good : Tone::Caution);
}

void Document::backUp() {
    // Once the window is up, which must not have to wait for it.
    backupDue_.setSingleShot(true);
    backupDue_.callOnTimeout(this, &Document::startBackup);
    backupDue_.start(std::chrono::milliseconds(400));
}

void Document::startBackup() {
    // It is opened here, as opening a file lets go of any lock that this program holds on it.
    auto file = attempt([&] { return std::make_shared<CampaignFile>(CampaignFile::open(session_.file().path())); });
    if (!file) {
        return;
    }
    backup_ = std::make_unique<BackgroundJob>(
        [file = *file, backups = session_.backups()](const Progress& progress) {
            backups.keep(*file, Backups::Occasion::Daily, systemClock(), progress);
        },
        [this](const Error& error) {
            tell(tr("Today’s backup could not be made. %1").arg(qs(error.message)), Tone::Caution);
        });
}

const std::vector<Advice>& Document::owed() const {
    if (&owedIn_.state() != &state()) {
        owedIn_ = situation();
        owed_ = owedTests(owedIn_);
    }
    return owed_;
}

std::vector<Rules> Document::rulesOnOffer() const {
    return standfast::rulesOnOffer(situation(), library_.all());
}

std::optional<Entry> Document::lastResult(std::optional<EntryId> before) const {
    const auto found = attempt([&]() -> std::optional<Entry> {
        const CampaignFile& file = session_.file();
        const EntryId id = file.latest({EntryKind::Test, EntryKind::Step, EntryKind::Roll},
                                       before.value_or(session_.head().entry + 1));
        return id == 0 ? std::nullopt : std::optional(file.entry(id));
    });
    return found && *found && (*found)->headline.battle == state().battle && !(*found)->verdicts.empty() ? *found
                                                                                                         : std::nullopt;
}

template <class T>
Result<T> Document::published(Result<T> result) {
    const bool moved = session_.head() != seen_;
    if (!result && result.error().fault != Fault::BadInput) {
        setTrouble(qs(result.error().message));
    } else if (moved) {
        setTrouble({});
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
    if (qs(error.message) != trouble_) { // That one is already on show.
        tell(qs(error.message), error.fault == Fault::BadInput ? Tone::Caution : Tone::Bad);
    }
}

void Document::tell(const QString& text, Tone tone) {
    Q_EMIT told(text, tone);
}

} // namespace standfast::ui
