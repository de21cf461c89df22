#include "ui/widgets/actions.h"
#include "ui/widgets/keyboard_layouts.h"

#include <QKeyEvent>
#include <QKeySequence>
#include <QWidget>

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace standfast::ui {

void Actions::add(QWidget* owner, const QString& menu, const std::vector<Spec>& specs) {
    for (const Spec& spec : specs) {
        auto* action = new QAction(spec.text, owner);
        action->setObjectName(spec.id);
        action->setIconText(QString(spec.text).remove("…"));
        QList<QKeySequence> shortcuts;
        for (const QString& key : spec.keys) {
            if (key.size() == 1 || key == "Space") {
                action->setProperty("plainKey", key);
                action->setText(spec.text + "\t" + key);
            } else {
                shortcuts << QKeySequence(key);
                if (key.endsWith("Return")) { // The keypad's is another key.
                    shortcuts << QKeySequence(QString(key).replace("Return", "Enter"));
                }
            }
        }
        action->setShortcuts(shortcuts);
        action->setAutoRepeat(false);
        QObject::connect(action, &QAction::triggered, owner, spec.run);
        owner->addAction(action);
        all_.emplace_back(menu, action);
        byId_.insert(spec.id, action);
    }
}

void Actions::include(const Actions& wider) {
    all_.insert(all_.end(), wider.all_.begin(), wider.all_.end());
    byId_.insert(wider.byId_);
}

QAction* Actions::operator[](const QString& id) const {
    QAction* found = byId_.value(id);
    if (found == nullptr) {
        throw std::logic_error("There is no action " + id.toStdString());
    }
    return found;
}

std::vector<std::pair<QString, QList<QAction*>>> Actions::byMenu() const {
    std::vector<std::pair<QString, QList<QAction*>>> menus;
    for (const auto& [menu, action] : all_) {
        if (action != nullptr) {
            const auto known = std::ranges::find(menus, menu, &std::pair<QString, QList<QAction*>>::first);
            (known != menus.end() ? *known : menus.emplace_back(menu, QList<QAction*>())).second << action;
        }
    }
    return menus;
}

void Actions::enable(std::initializer_list<const char*> ids, bool on, const QString& whyNot) const {
    for (const char* id : ids) {
        QAction* action = (*this)[id];
        action->setEnabled(on);
        if (action->property("whyNot") != whyNot) {
            action->setProperty("whyNot", whyNot);
        }
    }
}

QAction* Actions::actionFor(const QKeyEvent& key) const {
    const QString plain = plainKeyOf(key);
    const QKeySequence held(QKeyCombination(key.modifiers() & ~Qt::KeypadModifier, latinKeyOf(key)));
    const auto found = std::ranges::find_if(all_, [&](const auto& each) {
        return each.second && (plain.isEmpty() ? each.second->shortcuts().contains(held)
                                               : each.second->property("plainKey").toString() == plain);
    });
    return found == all_.end() ? nullptr : found->second.data();
}

QString whyNot(const QAction* action) {
    return action->isEnabled() ? QString() : action->property("whyNot").toString();
}

QString press(QAction* action, const QKeyEvent& key) {
    if (!action->isEnabled()) {
        const QString why = whyNot(action);
        return why.isEmpty() ? QAction::tr("“%1” cannot be done here.").arg(action->iconText()) : why;
    }
    if (!key.isAutoRepeat()) {
        action->trigger();
    }
    return {};
}

QString plainKeyOf(const QKeyEvent& key) {
    const QString text = key.text();
    if (modifiersOf(key).testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier) || text.size() != 1 ||
        !text[0].isPrint()) {
        return {};
    }
    if (const Qt::Key latin = latinKeyOf(key); latin != key.key()) {
        return QChar(static_cast<int>(latin));
    }
    return text == " " ? "Space" : text.toUpper();
}

} // namespace standfast::ui
