#include "ui/help/help_dialogs.h"

#include "platform/diagnostics.h"
#include "platform/folders.h"
#include "rulefile/rule_file.h"
#include "ui/theme/qt_text.h"
#include "ui/theme/theme.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/widget_factory.h"

#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QTextBrowser>

#include <algorithm>

namespace standfast::ui {
namespace {

struct Help {
    Q_DECLARE_TR_FUNCTIONS(Help)
};

using KeyList = std::vector<std::pair<QString, QString>>;

void openPage(const QString& title, const QString& html, QSize size, QWidget* parent) {
    auto* dialog = new QDialog(parent);
    dialog->setWindowTitle(title);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    auto* page = new QTextBrowser;
    page->setAccessibleName(title);
    page->setHtml(html);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    dialog->setLayout(makeColumn(6, {new Label(title, Role::Title), page, buttons}));
    dialog->layout()->setContentsMargins(18, 12, 18, 14);
    dialog->resize(size.boundedTo(parent->window()->size() - QSize(30, 30)));
    dialog->open();
}

QString tableOf(const QString& heading, const KeyList& keys) {
    const Colours& colours = Colours::current();
    QString html = QString("<tr><td colspan='2' style='padding-top:8px; color:%1'><b>%2</b></td></tr>")
                       .arg(colours.muted.name(), escaped(heading.toUpper()));
    for (const auto& [key, meaning] : keys) {
        html += QString("<tr><td style='color:%1; padding-right:10px; white-space:nowrap'><b>%2</b></td>"
                        "<td style='padding-right:14px'>%3</td></tr>")
                    .arg(colours.link.name(), escaped(key), escaped(meaning));
    }
    return html;
}

KeyList keysOf(const RuleSet& rules) {
    KeyList keys;
    for (const auto* variables : {&rules.inputs, &rules.fields}) {
        for (const Variable& variable : *variables) {
            if (!variable.key.empty() && !variable.rating) {
                keys.emplace_back(toQString(variable.key), toQString(variable.label));
            }
        }
    }
    for (const Table& table : rules.tables) {
        if (!table.key.empty()) {
            keys.emplace_back(toQString(table.key), toQString(table.name));
        }
    }
    return keys;
}

} // namespace

void openKeySheet(const Actions& actions, const std::vector<Rules>& inPlay, QWidget* parent) {
    std::vector<std::pair<QString, KeyList>> sections{{Help::tr("Anywhere in play"),
                                                       {{"↑ ↓", Help::tr("Move through the roster")},
                                                        {"Shift+↑ ↓", Help::tr("Choose several")},
                                                        {"0–9", Help::tr("A real die, then Enter")},
                                                        {"A–Z", Help::tr("A factor; Shift goes back")},
                                                        {"Esc", Help::tr("Take back what is in hand")}}}};
    for (const Rules& rules : inPlay) {
        sections.emplace_back(toQString(rules->name), keysOf(*rules));
    }
    std::size_t lines = 0;
    for (const auto& [menu, list] : actions.byMenu()) {
        KeyList& keys = sections.emplace_back(menu, KeyList()).second;
        for (const QAction* action : list) {
            if (!keyOf(action).isEmpty()) {
                keys.emplace_back(keyOf(action), action->iconText());
            }
        }
    }
    for (const auto& section : sections) {
        lines += section.second.size() + 1;
    }
    const std::size_t columns = std::clamp((parent->window()->width() - 80) / scaled(340), 1, 3);
    QStringList cells(static_cast<qsizetype>(columns));
    std::size_t done = 0;
    for (const auto& [heading, keys] : sections) {
        cells[static_cast<qsizetype>((done + (keys.size() / 2)) * columns / lines)] +=
            keys.empty() ? QString() : tableOf(heading, keys);
        done += keys.size() + 1;
    }
    const QString html = "<table width='100%'><tr><td><table cellspacing='0'>" +
                         cells.join("</table></td><td><table cellspacing='0'>") + "</table></td></tr></table>";
    openPage(Help::tr("Keys"), html, {scaled(1120), scaled(680)}, parent);
}

void openFactorHelp(const RuleSet& rules, const Table& test, QWidget* parent) {
    const auto aside = [](const QString& text) {
        return text.isEmpty() ? text
                              : QString("<br><span style='color:%1'>%2</span>")
                                    .arg(Colours::current().muted.name(), escaped(text));
    };
    const auto ruling = [&](const std::string& text) {
        return aside(text.empty() ? QString() : Help::tr("Our ruling: %1").arg(toQString(text)));
    };
    QString html = "<p>" + escaped(test.help) + aside(Help::tr("Source: %1").arg(toQString(rules.source))) +
                   ruling(test.ruling) + "</p>";
    for (const std::string& id : test.inputs) {
        const Variable& input = rules.variable(id);
        html += "<p><b>" + escaped(input.label) + "</b><br>" + escaped(input.help) + ruling(input.ruling) + "</p>";
    }
    openPage(toQString(rules.name + " · " + test.title), html, {scaled(680), scaled(680)}, parent);
}

void openAbout(QWidget* parent) {
    QString html =
        "<p>" +
        escaped(Help::tr("An umpire’s assistant for tabletop wargames. Version %1.").arg(toQString(version()))) +
        "</p>";
    for (const Rules& rules : builtInRules()) {
        if (!rules->starter) {
            html += "<p><b>" + escaped(rules->name) + "</b><br>" + escaped(rules->source) + "</p>";
        }
    }
    html += "<p>" + escaped(Help::tr("Where a source is silent, Standfast makes a ruling and shows it as its own.")) +
            "</p>";
    html += "<p>" + escaped(Help::tr("Diagnostics are kept in %1.").arg(textOf(logFolder()))) + "</p>";
    openPage(Help::tr("About Standfast"), html, {scaled(560), scaled(520)}, parent);
}

} // namespace standfast::ui
