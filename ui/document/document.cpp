#include "ui/document/document.h"

#include "ui/document/paths.h"
#include "ui/theme/qt_text.h"

#include <QDir>
#include <spdlog/spdlog.h>

#include <QDateTime>
#include <chrono>
#include <utility>

namespace standfast::ui {

Document::Document(Session session, DiceSource& dice, RuleLibrary library)
    : session_(std::move(session)), dice_(&dice), library_(std::move(library)), seen_(session_.head()),
      announced_(session_.situation()), path_(session_.file().path()) {
    connect(&watch_, &QTimer::timeout, this, &Document::watch);
    connect(&backups_, &BackupQueue::failed, this, [this](const Error& error) {
        spdlog::error("A backup failed: {}", error.message);
        if (isSaved()) {
            tell(tr("The game is saved, but a backup of it could not be made. %1").arg(toQString(error.message)),
                 Tone::Caution);
        }
    });
    unreadableDue_.setSingleShot(true);
    unreadableDue_.callOnTimeout(this, [this] {
        if (isSaved()) { // Otherwise the cause is on show already.
            tell(tr("Some of the history could not be read. %1").arg(toQString(unreadable_)), Tone::Bad);
        }
    });
    watch_.start(std::chrono::milliseconds(500));
    watch();
}

void Document::watch() {
    if (!busy_) {
        guard_.look();
        announce();
    }
}

void Document::announce() {
    const FileGuard::News news = guard_.takeNews();
    const bool moved = std::exchange(path_, session_.file().path()) != session_.file().path();
    if (const QString trouble = toQString(guard_.trouble()); std::exchange(trouble_, trouble) != trouble || moved) {
        Q_EMIT savedChanged();
    }
    if (const Head was = std::exchange(seen_, session_.head()); was.entry != seen_.entry || was.count != seen_.count) {
        const Situation before = std::exchange(announced_, situation());
        // To rename an earlier battle changes nothing in the state.
        if (const BattleState& then = before.state().battle;
            then.number != state().battle.number || then.card != state().battle.card || before.state() == state()) {
            battleTitle_.clear();
        }
        Q_EMIT changed();
        if (before.state().rules != state().rules) {
            Q_EMIT rulesChanged();
        }
    }
    if (news.replacement) {
        Q_EMIT replaced(*news.replacement);
    }
    if (news.unreadable) {
        reportUnreadable(*news.unreadable);
    }
}

void Document::reconnect() {
    const Result<bool> reconnected = guard_.reconnect();
    announce();
    if (check(reconnected) && *reconnected) {
        tell(tr("Saving works again. If an action was refused, it is still in hand: take it again."), Tone::Good);
    }
}

void Document::continueInCopy(const QString& path, const QString& name) {
    const bool whole = orRefuse(guard_.continueInCopy(withFolder(path), name.toStdString()));
    announce();
    const QString where = tr("The game goes on in %1.").arg(QDir::toNativeSeparators(path));
    tell(whole ? where : where + " " + tr("Some of its history could not be read, and stayed in the old file."),
         whole ? Tone::Good : Tone::Caution);
}

void Document::backUp() {
    // Both once the window is up, which must not have to wait for them.
    mirrorDue_.setSingleShot(true);
    mirrorDue_.callOnTimeout(this, [this] { session_.keepMirror(); });
    mirrorDue_.start(std::chrono::milliseconds(150));
    backupDue_.setSingleShot(true);
    backupDue_.callOnTimeout(this, [this] { backups_.add(session_, {Backups::Occasion::Daily, systemClock()}); });
    backupDue_.start(std::chrono::milliseconds(400));
}

const std::string& Document::battleTitle() const {
    if (battleTitle_.empty()) {
        const bool mayBeShared = state().battle.number > 1 && !state().battle.card.name.empty();
        const std::vector<Battle> battles = mayBeShared ? orReport(history().battles()) : std::vector<Battle>();
        battleTitle_ =
            (battles.empty() ? Battle{.number = state().battle.number, .card = state().battle.card} : battles.back())
                .title();
    }
    return battleTitle_;
}

const std::vector<SuggestedTest>& Document::owed() const {
    if (&owedIn_.state() != &state()) {
        owedIn_ = situation();
        owed_ = owedAmong(suggested_.in(owedIn_), state());
    }
    return owed_;
}

std::vector<Rules> Document::rulesOnOffer() const {
    return standfast::rulesOnOffer(situation(), library_.all());
}

std::optional<Entry> Document::lastResult(std::optional<EntryId> before) const {
    return orReport(history().lastResult(before.value_or(session_.head().entry + 1)));
}

template <class Write>
auto Document::publishing(const Write& write) {
    if (mirrorDue_.isActive()) { // Nothing is played without it.
        mirrorDue_.stop();
        session_.keepMirror();
    }
    auto result = guard_.write(write);
    for (const Backups::Request& request : session_.takeDueBackups()) {
        backups_.add(session_, request);
    }
    announce();
    return result;
}

template <class Asked>
Result<Performed> Document::performAny(const Asked& asked, const TypedFaces& faces, Rest rest) {
    Q_EMIT aboutToPerform();
    auto result = publishing([&] {
        TypedDice dice(faces, rest == Rest::Roll ? dice_ : nullptr);
        return session_.perform(asked, dice);
    });
    if (const auto* entry = result ? std::get_if<Entry>(&*result) : nullptr) {
        Q_EMIT committed(*entry);
    }
    return result;
}

Result<Performed> Document::perform(const Command& command, const TypedFaces& faces, Rest rest) {
    return performAny(command, faces, rest);
}

Result<Performed> Document::perform(const Correction& correction, const TypedFaces& faces, Rest rest) {
    return performAny(correction, faces, rest);
}

Result<Entry> Document::performAsOneStep(const Script& script) {
    Q_EMIT aboutToPerform();
    auto last = publishing([&] { return session_.performAsOneStep(script, *dice_); });
    if (last) {
        Q_EMIT committed(*last);
    }
    return last;
}

bool Document::run(const Command& command) {
    return check(perform(command));
}

void Document::undo() {
    if (const auto undone = publishing([&] { return session_.undo(); }); check(undone)) {
        const auto entry = history().entry(undone->id);
        const bool amends = entry && entry->corrects != 0 && undone->kind != EntryKind::Strike;
        tell((amends ? tr("Undone: the correction of “%1”") : tr("Undone: %1")).arg(toQString(undone->text)));
    }
}

void Document::redo() {
    if (const auto redone = publishing([&] { return session_.redo(); }); check(redone)) {
        tell(tr("Redone: %1").arg(toQString(redone->text)));
    }
}

void Document::rewind(EntryId target) {
    if (const auto entry = publishing([&] { return session_.rewind(target); }); check(entry)) {
        Q_EMIT committed(*entry);
        tell(tr("%1. Undo brings everything back.").arg(toQString(entry->headline.text)));
    }
}

void Document::report(const Error& error) {
    spdlog::log(error.fault == Fault::BadInput ? spdlog::level::info : spdlog::level::err, "Refused: {}",
                error.message);
    if (toQString(error.message) != trouble_) { // That one is already on show.
        tell(toQString(error.message), error.fault == Fault::BadInput ? Tone::Caution : Tone::Bad);
    }
}

void Document::reportUnreadable(const Error& error) const {
    if (std::exchange(unreadable_, error.message) != error.message) {
        spdlog::error("The history could not be read: {}", error.message);
        unreadableDue_.start();
    }
}

void Document::tell(const QString& text, Tone tone) {
    Q_EMIT told(text, tone);
}

} // namespace standfast::ui
