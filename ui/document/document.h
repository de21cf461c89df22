#pragma once

#include "session/session.h"

#include <QObject>
#include <QTimer>

namespace standfast::ui {

/// The open campaign. Widgets send it commands, and hear from it only what has been committed.
class Document : public QObject {
    Q_OBJECT

public:
    /// What to do once the typed faces run out.
    enum class Rest : std::uint8_t { Roll, Ask };

    Document(Session session, DiceSource& dice);

    [[nodiscard]] const Session& session() const { return session_; }
    [[nodiscard]] const Situation& situation() const { return session_.situation(); }
    [[nodiscard]] const State& state() const { return situation().state(); }
    /// False from a failed write until one succeeds.
    [[nodiscard]] bool isSaved() const { return saved_; }
    /// The newest test, step or roll that stands before entry `before`; by default, the newest of all.
    [[nodiscard]] std::optional<Entry> lastResult(std::optional<EntryId> before = std::nullopt) const;

    /// The caller tells the player of a refusal.
    Result<Performed> perform(const Command& command, const std::vector<int>& faces = {}, Rest rest = Rest::Roll);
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

Q_SIGNALS:
    /// The roster, the turn or the history is different. Comes before `committed`.
    void changed();
    void committed(const standfast::Entry& entry);
    void savedChanged();
    void told(const QString& text, standfast::Tone tone);

private:
    template <class T>
    Result<T> published(Result<T> result);

    Session session_;
    DiceSource* dice_;
    Head seen_;
    bool saved_ = true;
    QTimer watch_;
};

} // namespace standfast::ui
