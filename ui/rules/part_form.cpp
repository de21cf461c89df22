// The frame of a form, and the forms for the file itself and its variables.

#include "ui/rules/part_form.h"

#include "base/lookup.h"
#include "base/text.h"
#include "rulefile/rule_edits.h"
#include "rules/state_lasts.h"
#include "ui/rules/condition_editor.h"
#include "ui/theme/qt_text.h"
#include "ui/theme/theme.h"
#include "ui/widgets/widget_factory.h"

#include <QFormLayout>

namespace standfast::ui {

PartPath partWith(const PartPath& key) {
    const std::string section = key.size() < 2 ? "" : std::get<std::string>(key.front());
    if (section == "roster" || section == "suggest" || section == "host") {
        return {"roster"};
    }
    if (section == "experience" || section == "programmed") {
        return section == "experience" ? PartPath{section} : PartPath();
    }
    if (section == "every_test") {
        return {"test", 0};
    }
    return section.empty() ? PartPath() : PartPath{section, std::holds_alternative<int>(key[1]) ? key[1] : 0};
}

QString titleOfPart(const RuleText& file, const PartPath& part) {
    if (part == PartPath{"experience"}) {
        return PartForm::tr("Experience and promotion");
    }
    if (part.size() < 2) {
        return part.empty() ? PartForm::tr("Name and source") : PartForm::tr("Roster and owed tests");
    }
    const QString title = toQString(titleOf(file, part));
    return title.isEmpty() ? PartForm::tr("Unnamed") : title;
}

PartForm::PartForm(RuleText file, const PartPath& part, KeyEditors editors)
    : file_(std::move(file)), part_(part), make_(std::move(editors)), form_(makeForm()) {
    const std::string section = part.empty() ? "" : std::get<std::string>(part.front());
    if (section.empty()) {
        addAbout();
    } else if (section == "test" || section == "step" || section == "table") {
        addTest(section);
    } else if (section == "roster") {
        addRoster();
    } else if (section == "honour") {
        addHonour();
    } else if (section == "experience") {
        addExperience();
    } else if (section == "hook") {
        addHook();
    } else if (section == "outcome") {
        addOutcome();
    } else if (section == "state") {
        row(make_.label(part, tr("Name"), false));
        row(make_.pick(part / "lasts", tr("It"), optionsOf<StateLasts>()));
        KeyEditors::Options tests = optionsIn("test");
        tests.insert(tests.begin(), {"", tr("The first test")});
        row(make_.pick(part / "rally", tr("It rallies by"), tests));
        row(make_.flag(part / "broken", tr("It no longer counts for its side")));
    } else if (section == "band") {
        row(make_.text(part / "label", tr("Name")));
        condition(part / "when", tr("When"), tr("Always."), true);
        form_->addRow(
            new Label(tr("A band is a named condition that the results of several tests share."), Role::Small));
    } else if (section == "value") {
        row(make_.label(part, tr("Name"), true));
        if (file_.has(part / "table")) {
            form_->addRow(new Label(tr("It is looked up in a table, which the source view shows."), Role::Small));
        } else {
            row(make_.expression(part / "is", tr("It is")));
        }
        row(make_.text(part / "help", tr("Help")));
    } else {
        addVariable(section);
    }
    auto* column = makeColumn(0, {wrapLayout(form_)});
    column->addStretch();
    setLayout(column);
}

void PartForm::showProblems(const std::vector<std::pair<PartPath, QString>>& problems, bool grave) {
    for (QWidget* old : std::exchange(problems_, {})) {
        form_->removeRow(old);
    }
    for (const auto& [key, message] : problems) {
        int at = -1;
        for (QWidget* holder = controlFor(*this, key); holder != nullptr && at < 0; holder = holder->parentWidget()) {
            QFormLayout::ItemRole role{};
            form_->getWidgetPosition(holder, &at, &role);
        }
        auto* label = new Label(message, grave ? Role::Error : Role::Warning);
        label->setObjectName("problem");
        form_->insertRow(at + 1, problems_.emplace_back(label));
    }
}

void PartForm::row(QWidget* editor) {
    const QString caption = editor->property("caption").toString() + editor->accessibleName();
    form_->addRow(editor->inherits("QCheckBox") ? new QWidget : new Label(caption), editor);
}

void PartForm::condition(const PartPath& key, const QString& name, const QString& none, bool inTest) {
    auto* editor = new ConditionEditor(make_, key, name, none, inTest);
    editor->setContentsMargins(scaled(14), 0, 0, 2);
    form_->addRow(editor);
}

void PartForm::adder(const QString& caption, const QString& name, const KeyEditors::Change& change) {
    form_->addRow(flowOf({make_.button(caption, name, change)}));
}

QWidget* PartForm::tonePick(const PartPath& key, const QString& name) const {
    return make_.pick(key, name,
                      {{"", tr("Neutral")}, {"good", tr("Good")}, {"caution", tr("A setback")}, {"bad", tr("Bad")}});
}

QWidget* PartForm::levelPick(const QString& name) const {
    const std::string level = asText(file_.value(part_ / "of"));
    return make_.pick(level.empty() ? keyOf(Level::Combatant) : level, name, optionsOf<Level>(),
                      [part = part_](RuleText& file, const std::string& id) {
                          file.set(part / "of", tomlOf(Value(id)));
                          file.remove(part / (id == keyOf(Level::Combatant) ? "owed" : "key"));
                      });
}

void PartForm::itemRow(const PartPath& item, const QString& name, const QList<std::pair<QWidget*, int>>& editors) {
    auto* line = makeRow(3);
    for (const auto& [editor, share] : editors) {
        line->addWidget(editor, share);
    }
    const PartPath list(item.begin(), item.end() - 1);
    if (const int* index = std::get_if<int>(&item.back()); index != nullptr && file_.count(list) > 1) {
        for (const auto& [caption, what, first] :
             {std::tuple{"↑", tr("Move %1 up"), *index - 1}, {"↓", tr("Move %1 down"), *index}}) {
            QWidget* move = make_.button(caption, what.arg(name),
                                         [list, at = first](RuleText& file) { file.swapWithNext(list, at); });
            move->setEnabled(first >= 0 && first + 1 < file_.count(list));
            line->addWidget(move);
        }
    }
    line->addWidget(make_.button("✕", tr("Remove %1").arg(name), [item](RuleText& file) { file.remove(item); }));
    form_->addRow(forKey(wrapLayout(line), item));
}

void PartForm::heading(const QString& text, const QString& help) {
    auto* title = new Label(text.toUpper(), Role::Heading);
    title->setContentsMargins(0, 8, 0, 0);
    form_->addRow(title);
    if (!help.isEmpty()) {
        form_->addRow(new Label(help, Role::Small));
    }
}

KeyEditors::Options PartForm::optionsIn(const std::string& section, const std::string& prefix) const {
    KeyEditors::Options options;
    for (int index = 0; index < file_.count({section}); ++index) {
        options.emplace_back(prefix + asText(file_.value({section, index, "id"})),
                             titleOfPart(file_, {section, index}));
    }
    return options;
}

void PartForm::addAbout() {
    row(make_.text({"name"}, tr("Name")));
    row(make_.text({"summary"}, tr("Summary")));
    row(make_.text({"source"}, tr("Source")));
    row(make_.text({"id"}, tr("Id")));
    form_->addRow(new Label(tr("Rule sets with one id are versions of the same rules: a game takes one in place of "
                               "the other, and keeps its roster. Give these a new id to play both side by side."),
                            Role::Small));
    row(make_.flag({"add_on"}, tr("An add-on, for use beside any rules")));
    if (asFlag(file_.value({"add_on"}))) {
        row(make_.listed({"needs"}, keyOf(HostFact::Strength), tr("Those rules must have a strength")));
    }
    heading(tr("Where to start"), tr("Choose a factor, a test or an outcome from the list to change it, or add one "
                                     "with the buttons beneath the list. Every change is saved at once."));
}

void PartForm::addVariable(const std::string& section) {
    const std::string type = asText(file_.value(part_ / "type"));
    const std::string id = asText(file_.value(part_ / "id"));
    const bool onPanels = section == "input" || section == "field";
    row(make_.label(part_, tr("Name"), true));
    row(make_.pick(type, tr("Kind"),
                   {{"flag", tr("A box to tick")},
                    {"count", tr("A number")},
                    {"choice", tr("One of several choices")},
                    {"text", tr("Text")},
                    {"link", tr("Another combatant")}},
                   [part = part_](RuleText& file, const std::string& chosen) { setType(file, part, chosen); }));
    if (onPanels && (type == "flag" || type == "count")) {
        row(make_.number(part_ / "value", type == "flag" ? tr("Adds") : tr("Each adds")));
    }
    if (type == "count") {
        if (onPanels) {
            row(make_.number(part_ / "cap", tr("Adds at most, or 0")));
        }
        row(make_.number(part_ / "min", tr("Least")));
        row(make_.number(part_ / "max", tr("Most"), Variable().max));
        row(make_.number(part_ / "default", tr("Starts at"), std::max(0, asNumber(file_.value(part_ / "min")))));
    }
    row(make_.text(part_ / "help", tr("Help"), tr("What it means, for the umpire")));
    if (section == "input") {
        row(make_.pick(part_ / "lasts", tr("Lasts"), {{"", tr("For one test")}, {"turn", tr("Until the turn ends")}}));
        row(make_.expression(part_ / "preset", tr("Worked out as"), tr("Optional: a number, a name or a sum")));
    } else if (section == "side_field") {
        row(make_.flag(part_ / "carries", tr("Carries over to the next battle")));
    } else if (section == "field") {
        row(make_.flag(part_ / "resets", tr("Resets for the next battle")));
        row(make_.flag(part_ / "rating", tr("A rating, set on the roster")));
    }
    if (type == "link") {
        row(make_.flag(part_ / "enemy", tr("It names an enemy")));
    }
    if (onPanels) {
        row(make_.text(part_ / "section", tr("Under the heading")));
        row(make_.text(part_ / "key", tr("Key"), tr("One is chosen for you")));
    }
    if (type == "choice") {
        addChoices();
    }
    if (onPanels) {
        addPanels(id);
    }
}

void PartForm::addChoices() {
    const PartPath list = part_ / "choices";
    heading(tr("Choices, and what each adds"));
    for (int index = 0; index < file_.count(list); ++index) {
        const QString name = titleOfPart(file_, list / index);
        itemRow(list / index, name,
                {{make_.text(list / index / "label", tr("Choice %1").arg(index + 1), name), 1},
                 {make_.number(list / index / "value", tr("%1 adds").arg(name)), 0}});
        QList<QWidget*> facts;
        for (const std::string& column : file_.keys(list / index)) {
            const Value fact = file_.value(list / index / column);
            const QString words = toQString(replaced(column, "_", " "));
            const QString whose = tr("%1: %2").arg(name, words);
            if (!contains(std::vector<std::string>{"id", "label", "value", "aliases"}, column) &&
                !std::holds_alternative<bool>(fact)) {
                facts << wrapLayout(
                    makeRow(4, {new Label(words, Role::Small), std::holds_alternative<int>(fact)
                                                                   ? make_.number(list / index / column, whose)
                                                                   : make_.text(list / index / column, whose)}));
            }
        }
        if (!facts.isEmpty()) {
            form_->addRow(flowOf(facts, 10));
        }
    }
    adder(tr("+ Choice"), tr("Add a choice"), [list](RuleText& file) {
        // It needs every column that the others have.
        std::vector<std::pair<std::string, std::string>> keys{
            {"id", tomlOf(Value(idFrom(translate("New"), '-', eachIn(file, list, "id"))))}};
        for (const std::string& column : file.keys(list / 0)) {
            if (!contains(std::vector<std::string>{"id", "label", "aliases"}, column)) {
                keys.emplace_back(column, file.source(list / 0 / column));
            }
        }
        file.insert(list, keys);
    });
}

void PartForm::addPanels(const std::string& id) {
    heading(tr("It counts in"));
    std::vector<PartPath> lists;
    QList<QWidget*> boxes;
    for (const char* section : {"test", "step"}) {
        for (int index = 0; index < file_.count({section}); ++index) {
            if (const PartPath list = placeOf(file_, {section, index}, "inputs"); !contains(lists, list)) {
                lists.push_back(list);
                boxes << make_.listed(list, id,
                                      list.size() == 2 ? tr("Every test") : titleOfPart(file_, {section, index}));
            }
        }
    }
    form_->addRow(flowOf(boxes, 8));
}

} // namespace standfast::ui
