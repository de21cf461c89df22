#pragma once

#include <QAction>
#include <QPointer>

#include <QHash>
#include <functional>
#include <vector>

class QKeyEvent;

namespace standfast::ui {

/// Every command of the window, by id. The menu, the command palette and the sheet of keys are all made from this.
class Actions {
public:
    struct Spec {
        QString id;
        QString text;
        /// Shortcuts. One character, or "Space", is a plain key, which works only while no text is being typed.
        QStringList keys;
        std::function<void()> run;
    };

    /// The actions live, and their shortcuts work, for as long as `owner` does.
    void add(QWidget* owner, const QString& menu, const std::vector<Spec>& specs);

    /// Takes in the actions of `wider`, after its own.
    void include(const Actions& wider);

    /// Throws for an unknown id, so that a misspelt one fails as its page is built.
    [[nodiscard]] QAction* operator[](const QString& id) const;
    [[nodiscard]] std::vector<std::pair<QString, QList<QAction*>>> byMenu() const;
    /// Turns some on or off. `whyNot` is what their keys say while they are off.
    void enable(std::initializer_list<const char*> ids, bool on, const QString& whyNot) const;
    /// The action that has this key, whatever the layout of the keyboard; or null.
    [[nodiscard]] QAction* actionFor(const QKeyEvent& key) const;

private:
    std::vector<std::pair<QString, QPointer<QAction>>> all_;
    QHash<QString, QPointer<QAction>> byId_;
};

/// Triggers `action`, unless its key is only being held down. If it is turned off, this gives the reason.
[[nodiscard]] QString press(QAction* action, const QKeyEvent& key);

/// A key press as the plain keys name it: "N", "/", "Space". Empty with Ctrl, Alt or Meta held.
QString plainKeyOf(const QKeyEvent& key);

/// The reason that was given for turning it off. Empty while it is on.
QString whyNot(const QAction* action);

} // namespace standfast::ui
