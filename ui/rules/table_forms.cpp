// The forms for tests and outcomes.

#include "campaign/queries/entry_index.h"
#include "rulefile/format_defaults.h"
#include "ui/rules/part_form.h"
#include "ui/theme/qt_text.h"
#include "ui/widgets/label.h"
#include "ui/widgets/widget_factory.h"

#include <QFormLayout>

namespace standfast::ui {

void PartForm::addTest(const std::string& section) {
    const auto place = [this](const char* key) { return placeOf(file_, part_, key); };
    row(make_.text(part_ / "name", tr("Name")));
    if (section != "table") {
        addTakers(section);
    }
    addDice();
    addAmounts();
    heading(tr("The score"));
    row(make_.expression(place("score"), tr("Score"), tr("roll + factors")));
    row(make_.expression(place("against"), tr("Target number"), tr("Optional: a number, a name or a sum")));
    if (place("dice").size() == 2 || place("score").size() == 2) {
        form_->addRow(new Label(
            tr("This rule set shares its dice and score among its tests, so a change to them is a change to all."),
            Role::Small));
    }
    addResults();
    if (section == "table") {
        return;
    }
    addWorkedFactors();
    addEffects(place("effects"), tr("Whatever the result"), true);
    heading(tr("On its panel"));
    QList<QWidget*> boxes;
    for (const char* variables : {"input", "field"}) {
        for (const auto& [id, title] : optionsIn(variables)) {
            boxes << make_.listed(place("inputs"), id, title);
        }
    }
    form_->addRow(forKey(flowOf(boxes, 8), place("inputs")));
    heading(tr("It cannot be taken"));
    addTexts(place("refuse"), tr("refusal"), false, true);
}

void PartForm::addTakers(const std::string& section) {
    row(make_.text(placeOf(file_, part_, "help"), tr("Help")));
    const bool ofOne = fromKey<Level>(asText(file_.value(part_ / "of"))).value_or(Level::Combatant) == Level::Combatant;
    if (section == "test") {
        row(levelPick(tr("Taken by")));
    }
    if (section == "test" && ofOne && !asFlag(file_.value({"add_on"}))) {
        row(make_.flag(part_ / "is_action", tr("An action, such as shooting: it settles no owed test")));
    }
    if (section == "step" || (ofOne && asFlag(file_.value({"add_on"})))) {
        row(make_.text(part_ / "key", tr("Key"), tr("One letter")));
    }
    if (section == "step") {
        heading(tr("It is offered"));
        condition(part_ / "offered", tr("Offered"), tr("Always."), false);
    } else if (!ofOne) {
        heading(tr("It is owed once a turn"), tr("For every turn, pick: turn is at least 1."));
        condition(part_ / "owed", tr("Owed"), tr("Never."), false);
    }
}

void PartForm::addDice() {
    const PartPath dice = placeOf(file_, part_, "dice");
    if (file_.count(dice) == 0) {
        row(make_.text(dice, tr("Dice"), tr("Such as 2d6, d66 or 6d6 4+. Or none.")));
    }
    KeyEditors::Options owners{{"", tr("Whoever tests")}};
    const Glossary glossary = make_.glossary();
    for (const Term& term : glossary.terms()) {
        if (term.kind == Kind::Link) {
            owners.emplace_back(term.source, toQString(term.label));
        }
    }
    for (int index = 0; index < file_.count(dice); ++index) {
        const PartPath stage = dice / index;
        const auto stageRow = [&](const QString& caption, const std::function<QWidget*(const QString&)>& editor) {
            form_->addRow(new Label(caption), editor(tr("Stage %1: %2").arg(index + 1).arg(caption.toLower())));
        };
        const auto sum = [&](const char* key, const QString& caption, const QString& hint) {
            stageRow(caption, [&](const QString& name) { return make_.expression(stage / key, name, hint); });
        };
        heading(tr("Stage %1").arg(index + 1),
                index == 0
                    ? tr("Its name stands for its sum, or for how many of its dice pass. Later stages can use it.")
                    : QString());
        itemRow(stage, tr("stage %1").arg(index + 1),
                {{make_.label(stage, tr("Stage %1: name").arg(index + 1), false), 1}});
        sum("count", tr("How many dice"), "1");
        sum("sides", tr("Sides"), tr("Or give their faces below"));
        stageRow(tr("Or faces"), [&](const QString& name) {
            return make_.numbers(stage / "faces", name, tr("Such as 2, 3, 3, 4, 4, 5"));
        });
        sum("at_least", tr("Passes from"), tr("Optional: this or more passes"));
        sum("at_most", tr("Passes up to"), tr("Optional: this or less passes"));
        sum("reroll_up_to", tr("Re-roll up to"), tr("Optional: 1 rolls each 1 again"));
        sum("reroll_from", tr("Re-roll from"), tr("Optional: 6 rolls each 6 again"));
        if (owners.size() > 1) {
            stageRow(tr("Rolled by"), [&](const QString& name) { return make_.pick(stage / "whose", name, owners); });
        }
        row(make_.flag(stage / "explode", tr("Stage %1: each top face adds a die").arg(index + 1)));
    }
    adder(file_.count(dice) == 0 ? tr("Roll in stages, or with special dice") : tr("+ Stage"), tr("Add a stage"),
          [dice](RuleText& file) { addStage(file, dice); });
}

void PartForm::addWorkedFactors() {
    const PartPath list = placeOf(file_, part_, "factors");
    if (file_.count(list) > 0) {
        heading(tr("Factors that are worked out"));
    }
    for (int index = 0; index < file_.count(list); ++index) {
        const QString name = tr("worked-out factor %1").arg(index + 1);
        itemRow(list / index, name,
                {{make_.label(list / index, tr("Name of %1").arg(name), true), 3},
                 {new Label(tr("adds")), 0},
                 {make_.expression(list / index / "value", tr("Value of %1").arg(name)), 2}});
        condition(list / index / "when", tr("Condition of %1").arg(name), tr("Always."), true);
    }
    adder(tr("+ Factor that is worked out"), tr("Add a worked-out factor"), [list](RuleText& file) {
        file.insert(list, {{"label", tomlOf(Value(translate("Factor {}", file.count(list) + 1)))}, {"value", "1"}});
    });
}

void PartForm::addAmounts() {
    const PartPath list = part_ / "amounts";
    if (file_.count(list) > 0) {
        heading(
            tr("Amounts"),
            tr("Numbers such as kills, for the results, their words and their effects. Each has a chart of its odds."));
    }
    for (int index = 0; index < file_.count(list); ++index) {
        itemRow(list / index, tr("amount %1").arg(index + 1),
                {{make_.label(list / index, tr("Amount %1: name").arg(index + 1), false), 2},
                 {new Label(tr("is")), 0},
                 {make_.expression(list / index / "is", tr("Amount %1: sum").arg(index + 1)), 4}});
    }
    adder(tr("+ Amount, such as kills"), tr("Add an amount"), [list](RuleText& file) {
        const std::string label = translate("Amount {}", file.count(list) + 1);
        file.insert(list, {{"id", tomlOf(Value(freshName(file, label)))},
                           {"label", tomlOf(Value(label))},
                           {"is", tomlOf(Value("roll"))}});
    });
}

void PartForm::addResults() {
    const PartPath list = placeOf(file_, part_, "results");
    KeyEditors::Options bands = optionsIn("band");
    bands.insert(bands.begin(), {"", tr("Any band")});
    KeyEditors::Options ends = optionsIn("outcome");
    for (const char* section : {"table", "test"}) {
        for (const auto& [id, title] : optionsIn(section, ">")) {
            ends.emplace_back(id, tr("Roll on: %1").arg(title));
        }
    }
    heading(tr("Results"), tr("The first that holds decides."));
    for (int index = 0; index < file_.count(list); ++index) {
        const PartPath item = list / index;
        const QString name = tr("result %1").arg(index + 1);
        const std::string current =
            file_.has(item / "then") ? ">" + asText(file_.value(item / "then")) : asText(file_.value(item / "outcome"));
        QList<std::pair<QWidget*, int>> editors{{make_.pick(current, tr("Outcome of %1").arg(name), ends,
                                                            [item](RuleText& file, const std::string& id) {
                                                                const bool further = id.starts_with('>');
                                                                file.set(item / (further ? "then" : "outcome"),
                                                                         tomlOf(Value(id.substr(further ? 1 : 0))));
                                                                file.remove(item / (further ? "outcome" : "then"));
                                                            }),
                                                 1}};
        if (file_.count(item / "outcome") > 0) {
            delete std::exchange(editors, {}).front().first;
            editors.append({new Label(toQString(join(file_.texts(item / "outcome"), " · "))), 1});
        } else if (bands.size() > 1) {
            editors.append({make_.pick(item / "band", tr("Band of %1").arg(name), bands), 1});
        }
        editors.append({make_.button(tr("Copy"), tr("Copy %1").arg(name),
                                     [list, index](RuleText& file) { file.duplicate(list, index); }),
                        0});
        itemRow(item, name, editors);
        condition(item / "when", tr("Condition of %1").arg(name),
                  file_.has(item / "band") ? tr("In that band.") : tr("Otherwise."), true);
    }
    form_->addRow(forKey(
        flowOf({make_.button(tr("+ Result"), tr("Add a result"),
                             [list](RuleText& file) {
                                 const std::vector<std::string> outcomes = eachIn(file, {"outcome"}, "id");
                                 file.insert(list,
                                             {{"when", tomlOf(Value("score <= 2"))},
                                              {"outcome", tomlOf(Value(outcomes.empty() ? "" : outcomes.back()))}},
                                             0);
                             })}),
        list));
}

void PartForm::addOutcome() {
    row(make_.label(part_, tr("Name"), false));
    row(make_.wording(part_ / "text", tr("Words"), tr("Such as: {name} [holds|hold] the line")));
    row(make_.wording(part_ / "instruction", tr("On the table"), tr("What the players must do")));
    if (file_.count(part_ / "story") == 0) {
        row(make_.wording(part_ / "story", tr("In a story"), tr("Optional, in the past tense: {name} fell back")));
    }
    row(tonePick(part_ / "tone", tr("Tone")));
    if (KeyEditors::Options states = optionsIn("state"); !states.empty()) {
        states.insert(states.begin(), {{"", tr("As it was")}, {formatDefaults().noneChoice, tr("Rallied")}});
        row(make_.pick(part_ / "becomes", tr("The unit becomes"), states));
    }
    row(make_.listed(part_ / "tags", keyOf(Tag::Rout), tr("Records count it as a rout")));
    row(make_.listed(part_ / "tags", keyOf(Tag::Rally), tr("Records count it as a rally")));
    form_->addRow(new Label(tr("{name} is whoever tests, and [holds|hold] agrees with it."), Role::Small));
    addEffects(part_ / "effects", tr("Its effects"), true);
}

} // namespace standfast::ui
