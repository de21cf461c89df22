#include "ui/rules/rules_page.h"

#include "base/lookup.h"
#include "base/text.h"
#include "platform/disk.h"
#include "platform/files.h"
#include "report/reference_sheet.h"
#include "rule_sheet/sheet_file.h"
#include "rulefile/problem.h"
#include "rulefile/rule_edits.h"
#include "rulefile/rule_file.h"
#include "ui/document/paths.h"
#include "ui/document/sheet_output.h"
#include "ui/rule_sheet/own_rules_dialog.h"
#include "ui/rules/rule_change_dialog.h"
#include "ui/rules/rule_editor.h"
#include "ui/theme/qt_text.h"
#include "ui/widgets/columns.h"
#include "ui/widgets/file_dialogs.h"

#include <QDialog>
#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QFormLayout>
#include <QScrollArea>
#include <QScrollBar>
#include <QShowEvent>
#include <QSpinBox>
#include <QVBoxLayout>
#include <algorithm>

namespace standfast::ui {

namespace {

QString nameOf(const RuleLibrary::Item& item) {
    return item.rules ? toQString(item.rules->name) : QFileInfo(item.path).completeBaseName();
}

} // namespace

RulesPage::RulesPage(const PageContext& context)
    : Page(context), list_(new LineList(tr("Rule sets"))), page_(new RichPage(tr("The rules"))),
      status_(new Label({}, Role::Muted)), options_(makeColumn(0)) {
    addActions();
    ownActions().include(*context.actions);
    const auto button = [this](const char* id, Button::Shape shape, const QString& caption) {
        return new Button(allActions()[id], shape, caption);
    };
    edit_ = button("rules.edit", Button::Shape::Primary, {});
    use_ = button("rules.use", Button::Shape::Primary, tr("Use these rules"));
    forms_ = button("rules.forms", Button::Shape::Link, tr("Open in the forms"));
    stop_ = button("rules.stop", Button::Shape::Link, tr("Stop using it"));
    remove_ = button("rules.remove", Button::Shape::Link, tr("Remove from your own"));
    status_->setObjectName("status");
    auto* beside = makeColumn(8, {status_, use_, edit_, forms_, stop_, remove_, makeRule(),
                                  new Label(tr("REFERENCE SHEET AND SHARING"), Role::Heading),
                                  flowOf({button("rules.print", Button::Shape::Chip, tr("Print")),
                                          button("rules.pdf", Button::Shape::Chip, tr("Save as PDF")),
                                          button("rules.export", Button::Shape::Chip, tr("Export the rule file"))}),
                                  makeRule(), wrapLayout(options_)});
    beside->addStretch();
    QWidget* left =
        cardOf(makeColumn(4, {list_, makeRule(),
                              flowOf({button("rules.sheet", Button::Shape::Link, tr("Your own rules")),
                                      button("rules.import", Button::Shape::Link, tr("Import a rule file"))})}));
    setLayout(makeColumn(
        0, {new Columns({{tr("Rule sets"), left, 23},
                         {{}, cardOf(makeColumn(0, {page_})), 54},
                         {tr("Use and change"), cardOf(makeColumn(0, {makeScroller(wrapLayout(beside))})), 23}})}));
    setFocusProxy(list_);
    connect(&document(), &Document::rulesChanged, this, [this] { refresh(); });
}

void RulesPage::addActions() {
    ownActions().add(
        this, tr("Rules"),
        {
            {"rules.edit", tr("Change these rules…"), {"F2"}, [this] { edit(Editing::AsMade); }},
            {"rules.forms",
             tr("Change what a sheet cannot say, in the forms…"),
             {},
             [this] { edit(Editing::InForms); }},
            {"rules.use",
             tr("Use these rules in the game…"),
             {},
             [this] {
                 openRuleChange(
                     document(), chosen_.rules, [this, rules = chosen_.rules] { Q_EMIT taken(rules); }, this);
             }},
            {"rules.sheet", tr("Your own rules, from their sheet…"), {}, [this] { makeOwn(); }},
            {"rules.stop", tr("Stop using this add-on"), {}, [this] { document().run(DropAddOn{chosen_.rules->id}); }},
            {"rules.remove", tr("Remove these rules from your own"), {}, [this] { remove(); }},
            {"rules.import",
             tr("Import a rule file…"),
             {},
             [this] {
                 askForFile(this, tr("Import a rule file"), tr("Rule files (*.toml *.txt)"), {},
                            [this](const QString& path) { importFile(path); });
             }},
            {"rules.export",
             tr("Export the rule file…"),
             {},
             [this] { saveText(context(), fileNameOf(nameOf(chosen_)) + ".toml", chosen_.text, this); }},
            {"rules.print",
             tr("Print the reference sheet…"),
             {"Ctrl+P"},
             [this] { printSheet(context(), sheet(true), this); }},
            {"rules.pdf",
             tr("Save the reference sheet as PDF…"),
             {},
             [this] { saveSheet(context(), nameOf(chosen_), sheet(true), this); }},
        });
}

void RulesPage::showEvent(QShowEvent* event) {
    refresh();
    Page::showEvent(event);
}

void RulesPage::refresh() {
    if (!isVisible()) {
        return;
    }
    std::array<std::vector<RuleLibrary::Item>, 5> groups{{{}, document().library().items(), {}, {}, {}}};
    for (const RulesInUse& used : document().state().rules) {
        const Rules rules = document().situation().book().at(used.digest); // Without its add-ons.
        const auto own = std::ranges::find(groups[1], rules->text, &RuleLibrary::Item::text);
        groups[0].push_back({own == groups[1].end() ? QString() : own->path, rules->text, rules});
    }
    for (const Rules& rules : builtInRules()) {
        groups.at(rules->starter ? 4 : 2).push_back({{}, rules->text, rules});
    }
    for (const Rules& addOn : builtInAddOns()) {
        groups[3].push_back({{}, addOn->text, addOn});
    }
    const std::array headings{tr("In this game"), tr("Your own"), tr("Published"), tr("Add-ons, for any rules"),
                              tr("Starters for your own")};
    list_->restart();
    for (std::size_t group = 0; group < groups.size(); ++group) {
        std::erase_if(groups.at(group), [&](const RuleLibrary::Item& item) {
            return group > 0 && std::ranges::any_of(groups[0], [&](const RuleLibrary::Item& used) {
                       return used.text == item.text && used.path == item.path;
                   });
        });
        if (!groups.at(group).empty()) {
            list_->addHeading(headings.at(group));
        }
        std::ranges::for_each(groups.at(group), [this](const RuleLibrary::Item& item) { list(item); });
    }
    list_->currentRow() < 0 ? list_->setCurrentRow(1) : present();
}

void RulesPage::list(const RuleLibrary::Item& item) {
    list_->addLine(
        nameOf(item), item.rules ? toQString(item.rules->summary) : tr("It has faults to mend"),
        [this, item] {
            chosen_ = item;
            present();
        },
        item.rules ? Tone::Neutral : Tone::Bad);
    if (item.path == chosen_.path && (!item.path.isEmpty() || item.text == chosen_.text)) {
        chosen_ = item;
        list_->markLast();
    }
}

bool RulesPage::isInUse() const {
    return chosen_.rules && document().situation().plays(*chosen_.rules);
}

PageContent RulesPage::sheet(bool brief) const {
    if (!chosen_.rules) {
        const auto cells = sheetInFile(chosen_.text);
        return [problems = cells ? std::vector<Problem>{{0, fileOfSheet(*cells).fault}}
                                 : parseRules(chosen_.text).error()](PageWriter& page) {
            page.heading(3, translate("These rules cannot be played until their faults are mended"));
            for (const Problem& problem : problems) {
                page.item(problem.message, problem.line == 0 ? "" : translate("line {}", problem.line), Tone::Bad);
            }
        };
    }
    const Values options = isInUse() ? withId(document().state().rules, chosen_.rules->id)->options : Values();
    return [rules = chosen_.rules, options, brief](PageWriter& page) {
        writeReferenceSheet(*rules, options, brief, page);
    };
}

void RulesPage::present() {
    const Rules own = chosen_.rules ? document().situation().rulesInUse(chosen_.rules->id) : nullptr;
    const QString other =
        own ? tr("This game plays another version of these rules.") : tr("This game does not use these rules.");
    status_->showText(isInUse() ? tr("This game plays by these rules, and keeps its own copy of them.") : other);
    edit_->setCaption(chosen_.path.isEmpty() ? tr("Change a copy") : tr("Edit"));
    const bool addOn = chosen_.rules && chosen_.rules->addOn;
    use_->setCaption(addOn ? tr("Use this add-on") : tr("Use these rules"));
    use_->setVisible(chosen_.rules && !isInUse());
    stop_->setVisible(addOn && isInUse());
    allActions()["rules.stop"]->setEnabled(addOn && isInUse());
    forms_->setVisible(sheetInFile(chosen_.text).has_value());
    remove_->setHidden(chosen_.path.isEmpty());
    allActions()["rules.remove"]->setEnabled(!chosen_.path.isEmpty());
    allActions()["rules.use"]->setEnabled(chosen_.rules && !isInUse());
    for (const char* id : {"rules.print", "rules.pdf"}) {
        allActions()[id]->setEnabled(chosen_.rules != nullptr);
    }
    const QString showing = toQString(digestOf(chosen_.text)) + QString::number(static_cast<int>(isInUse()));
    const int place = showing == shown_ ? page_->verticalScrollBar()->value() : 0;
    page_->present(sheet(false));
    page_->verticalScrollBar()->setValue(place);
    if (std::exchange(shown_, showing) != showing) {
        showOptions();
    }
    if (fields_ != nullptr) {
        fields_->reset(withDefaults(chosen_.rules->options,
                                    isInUse() ? withId(document().state().rules, own->id)->options : Values()));
    }
}

void RulesPage::showOptions() {
    clearLayout(options_);
    fields_ = nullptr;
    if (!chosen_.rules || chosen_.rules->options.empty()) {
        return;
    }
    QFormLayout* form = makeForm();
    form->setRowWrapPolicy(QFormLayout::WrapAllRows);
    form->addRow(new Label(isInUse() ? tr("OPTIONS") : tr("OPTIONS, ONCE IN USE"), Role::Heading));
    QWidget* holder = wrapLayout(form);
    fields_ = new FieldForm(*form, chosen_.rules->options, {}, FieldForm::Help::Beneath, holder);
    for (QSpinBox* number : holder->findChildren<QSpinBox*>()) {
        number->setKeyboardTracking(false); // Each change is an entry.
    }
    holder->setEnabled(isInUse());
    connect(fields_, &FieldForm::edited, this,
            [this] { document().run(SetOptions{chosen_.rules, fields_->touched()}); });
    options_->addWidget(holder);
}

void RulesPage::edit(Editing editing) {
    const RuleLibrary::Item original = chosen_;
    const auto copied = attempt([&] {
        if (chosen_.path.isEmpty() && chosen_.rules) {
            const Rules copy = loadRules(
                houseCopyOf(*chosen_.rules,
                            chosen_.rules->starter && std::ranges::none_of(document().state().roster,
                                                                           [&](const auto& each) {
                                                                               return each->rules == chosen_.rules->id;
                                                                           }),
                            document().library().all()),
                "");
            chosen_ = {document().library().add(toQString(copy->name), copy->text), copy->text, copy};
        }
    });
    if (!document().check(copied) || chosen_.path.isEmpty()) {
        return;
    }
    const auto cells = editing == Editing::InForms ? std::nullopt : sheetInFile(chosen_.text);
    QDialog* editor =
        cells
            ? static_cast<QDialog*>(new OwnRulesDialog(chosen_.path, chosen_.text, *cells, tr("Use these rules"), this))
            : new RuleEditor(chosen_.path, chosen_.text, this);
    open(editor, original);
}

void RulesPage::makeOwn() {
    if (const auto dialog =
            attempt([this] { return OwnRulesDialog::onNewFile(document().library(), tr("Use these rules"), this); });
        document().check(dialog)) {
        chosen_ = {(*dialog)->path()};
        open(*dialog, chosen_);
    }
}

void RulesPage::open(QDialog* editor, const RuleLibrary::Item& original) {
    connect(
        editor, &QDialog::finished, this,
        [this, original, copy = chosen_](int answer) {
            // A copy that was only looked at is not kept.
            if (original.path.isEmpty() && answer != QDialog::Accepted &&
                readFile(pathOf(copy.path), maxRuleFileBytes) == copy.text) {
                removeFile(pathOf(copy.path));
                chosen_ = original;
            }
            refresh();
            if (answer == QDialog::Accepted) {
                allActions()["rules.use"]->trigger();
            }
        },
        Qt::QueuedConnection);
    editor->open();
}

void RulesPage::remove() {
    if (const auto place = attempt([&] { return document().library().putAway(chosen_.path); });
        document().check(place)) {
        chosen_.path.clear();
        refresh();
        document().tell(tr("Removed. A game that plays them keeps its own copy. To have them back, import %1")
                            .arg(QDir::toNativeSeparators(*place)));
    }
}

void RulesPage::importFile(const QString& path) {
    if (const auto item = attempt([&] { return document().library().takeIn(path); }); document().check(item)) {
        chosen_ = *item;
        refresh();
    }
}

bool RulesPage::takeFile(const QString& path) {
    importFile(path);
    return true;
}

} // namespace standfast::ui
