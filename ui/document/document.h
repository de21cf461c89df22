#pragma once

#include "battlefield/self_play.h"
#include "campaign/queries/owed_tests.h"
#include "campaign/queries/per_combatant.h"
#include "session/file_guard.h"
#include "session/session.h"
#include "ui/document/background_job.h"
#include "ui/document/backup_queue.h"
#include "ui/document/history.h"
#include "ui/document/rule_library.h"

#include <QObject>
#include <QScopedValueRollback>
#include <QTimer>

namespace standfast::ui {

/// The open campaign. Widgets send it commands, and hear from it only what has been committed.
class Document : public QObject {
    Q_OBJECT

public:
    /// What to do once the typed faces run out.
    enum class Rest : std::uint8_t { Roll, Ask };

    Document(Session session, DiceSource& dice, RuleLibrary library);
    ~Document() override = default;
    Q_DISABLE_COPY_MOVE(Document)

    /// For the shell, which looks after files. A page reads `history()`.
    [[nodiscard]] const Session& session() const { return session_; }
    [[nodiscard]] History history() const { return {session_, serviceBook_}; }
    [[nodiscard]] const std::string& name() const { return session_.name(); }
    [[nodiscard]] const Situation& situation() const { return session_.situation(); }
    [[nodiscard]] const State& state() const { return situation().state(); }
    /// Of the present battle, told apart from any other of its name.
    [[nodiscard]] const std::string& battleTitle() const;
    /// Worked out once for each change.
    [[nodiscard]] const std::vector<SuggestedTest>& owed() const;
    [[nodiscard]] const RuleLibrary& library() const { return library_; }
    /// The campaign's own rule sets, and then every other that could join them.
    [[nodiscard]] std::vector<Rules> rulesOnOffer() const;

    /// False from when the file is found wanting until a write succeeds.
    [[nodiscard]] bool isSaved() const { return trouble_.isEmpty(); }
    [[nodiscard]] const QString& trouble() const { return trouble_; }
    void reconnect();
    /// Moves to a copy, with the test in hand kept. Refuses if the copy cannot be made.
    void continueInCopy(const QString& path, const QString& name);
    /// Starts the mirror, and makes today's backup if there is none, without holding up play.
    void backUp();
    [[nodiscard]] bool isBackingUp() const {
        return backupDue_.isActive() || backups_.isBusy() || session_.isMirroring() || guard_.isChecking();
    }
    /// Until what this returns is gone, other programs' changes wait. For long jobs that keep the window alive.
    [[nodiscard]] QScopedValueRollback<bool> pauseWatching() { return QScopedValueRollback(busy_, true); }

    /// This battle's newest test, step or roll that stands before entry `before`; by default, the newest of all.
    [[nodiscard]] std::optional<Entry> lastResult(std::optional<EntryId> before = std::nullopt) const;

    /// The caller tells the player of a refusal.
    Result<Performed> perform(const Command& command, const TypedFaces& faces = {}, Rest rest = Rest::Roll);
    Result<Performed> perform(const Correction& correction, const TypedFaces& faces = {}, Rest rest = Rest::Roll);
    /// All the commands of `script` are saved together or not at all, and are undone together. Gives the last entry.
    Result<Entry> performAsOneStep(const Script& script);
    // These tell the player themselves.
    bool run(const Command& command);
    void undo();
    void redo();
    void rewind(EntryId target);

    /// Passes on the error of a result that has one. True if it has none.
    template <class T>
    bool check(const Result<T>& result) {
        if (!result) {
            report(result.error());
        }
        return result.has_value();
    }
    void report(const Error& error);
    void tell(const QString& text, Tone tone = Tone::Neutral);
    /// For a view that could not read the history. The player is told once the view has finished what it is doing.
    void reportUnreadable(const Error& error) const;
    /// What was read; or else `otherwise`, and the failure is reported.
    template <class T>
    [[nodiscard]] T orReport(Result<T> read, T otherwise = {}) const {
        if (!read) {
            reportUnreadable(read.error());
        }
        return std::move(read).value_or(std::move(otherwise));
    }

Q_SIGNALS:
    /// The history is different. Comes before `committed`.
    void changed();
    /// The rule sets in use are different too, or their options. Comes straight after `changed`.
    void rulesChanged();
    void committed(const standfast::Entry& entry);
    /// A command is about to be performed, so whatever should go before it must be performed now.
    void aboutToPerform();
    void savedChanged();
    void replaced(const standfast::Replacement& replacement);
    void told(const QString& text, standfast::Tone tone);

private:
    /// Runs one write of the session's, and tells the widgets what came of it.
    template <class Write>
    auto publishing(const Write& write);

    template <class Asked>
    Result<Performed> performAny(const Asked& asked, const TypedFaces& faces, Rest rest);
    void watch();
    /// Tells the widgets of whatever has become of the game or its file.
    void announce();

    Session session_;
    FileGuard guard_{session_};
    DiceSource* dice_;
    RuleLibrary library_;
    Head seen_;
    Situation announced_;
    mutable ServiceBook serviceBook_;
    mutable std::string battleTitle_; ///< Empty until it is asked for.
    mutable Situation owedIn_;
    mutable PerCombatant<SuggestedTest> suggested_{suggestedTestFor};
    mutable std::vector<SuggestedTest> owed_;
    QString trouble_;
    std::filesystem::path path_; ///< With `trouble_` and `seen_`, as the widgets last heard of it.
    bool busy_ = false;

    QTimer watch_;
    QTimer mirrorDue_;
    QTimer backupDue_;
    BackupQueue backups_;
    mutable std::string unreadable_; ///< The last failure to read that the player was told of.
    mutable QTimer unreadableDue_;
};

} // namespace standfast::ui
