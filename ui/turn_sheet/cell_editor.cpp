#include "ui/turn_sheet/cell_editor.h"

#include "base/lookup.h"
#include "ui/in_hand/corrections.h"
#include "ui/in_hand/steps.h"
#include "ui/in_hand/test_pickers.h"
#include "ui/theme/qt_text.h"
#include "ui/widgets/picker.h"

namespace standfast::ui {

void CellEditor::perform(Command command) const {
    if (auto* tests = std::get_if<TakeTests>(&command)) {
        tests->secret = pending_->isSecret();
    }
    orRefuse(pending_->document().perform(command));
}

void CellEditor::roll(const TestToRoll& test) const {
    if (!test.test.empty() && !pending_->wanted()) {
        picker_->hide();
        beginAddOnTest(*pending_, *picker_, test.test);
        if (picker_->isVisible()) { // It is asking whom that is against.
            return;
        }
    }
    orRefuse(pending_->roll(test.faces));
}

bool CellEditor::make(const CellEdit& edit) const {
    Document& document = pending_->document();
    bool taken = true;
    const auto done = attempt([&] {
        if (pending_->testPreview() == nullptr &&
            (std::holds_alternative<StepToTake>(edit) || std::holds_alternative<TestToRoll>(edit))) {
            refuse("That one has no part in the battle just now. Bring it on first.");
        }
        std::visit(
            Overloaded{[](std::monostate) {}, [&](const Command& command) { perform(command); },
                       [&](const Correction& correction) { performAsking(document, *picker_, correction); },
                       [&](const StepToTake& step) { taken = takeStep(*pending_, *picker_, step.step, step.answers); },
                       [&](const TestToRoll& test) { roll(test); }},
            edit);
    });
    return document.check(done) && taken;
}

void CellEditor::askAboutTest(const std::function<void()>& showFactors) const {
    picker_->choose(
        toQString(join({pending_->testPreview()->taker.name(), pending_->testPreview()->test->title}, " · ")),
        {{tr("Roll it"), {}, [self = *this] { std::ignore = self.make(TestToRoll()); }},
         {tr("Choose another test…"), {}, [self = *this] { chooseTest(*self.pending_, *self.picker_); }},
         {tr("See its factors and odds"), {}, showFactors}},
        Picker::Keys::Filter);
}

void CellEditor::askForDie(const Typed& typed) const {
    const TestPreview& test = *pending_->testPreview();
    const Pick leave{tr("Roll it for me"), {}, [self = *this] { std::ignore = self.make(TestToRoll()); }, "Space"};
    const auto& wanted = pending_->wanted();
    if (!wanted && (!test.forecast || test.forecast->dice.empty())) {
        leave.chosen();
        return;
    }
    const Die die = wanted ? wanted->die : test.forecast->dice.front();
    picker_->askNumber({tr("%1: the face of your own %2").arg(toQString(test.taker.name()), toQString(die.name())),
                        die.faceAt(0),
                        die.faceAt(die.sides - 1),
                        [typed](int face) {
                            typed(QString::number(face));
                            return QString();
                        },
                        {leave}});
}

void CellEditor::offerCorrections(const TurnSheet& sheet, const CellInput& input) const {
    const TurnAction& action = input.cell().actions.back();
    const EntryId id = sheet.entryOf(action).headline.id;
    std::vector<Pick> picks;
    if (const Table* step = input.step(); step != nullptr && sheet.requestOf(action).test == step->id) {
        picks.push_back({tr("Amend it"), {}, [self = *this, id, request = action.request] {
                             Document& document = self.pending_->document();
                             document.check(attempt([&] {
                                 amendStep(*self.pending_, *self.picker_,
                                           std::make_shared<Amendable>(orRefuse(document.history().amendable(id))),
                                           request);
                             }));
                         }});
    }
    picks.push_back({picks.empty() ? tr("Correct it…") : tr("Overrule it, or strike it out…"), {}, [self = *this, id] {
                         correct(*self.pending_, *self.picker_, CorrectionKind::Any, id);
                     }});
    if (input.step() != nullptr) {
        picks.push_back({tr("Add another"), {}, [self = *this, step = input.step()->id] {
                             takeStep(*self.pending_, *self.picker_, step);
                         }});
    }
    picks.size() == 1 ? picks.front().chosen()
                      : picker_->choose(toQString(sheet.resultOf(action).text), picks, Picker::Keys::Filter);
}

void CellEditor::ask(const TurnSheet& sheet, const CellInput& input, const TurnColumn& column, const Typed& typed,
                     const std::function<void()>& showFactors) const {
    using Which = TurnColumn::Kind;
    const QString title = toQString(input.name() + " · " + column.title);
    const bool inHand = pending_->testPreview() != nullptr;
    if (!input.cell().actions.empty() && !pending_->wanted()) {
        offerCorrections(sheet, input);
    } else if (column.kind == Which::Test && inHand) {
        askAboutTest(showFactors);
    } else if (column.kind == Which::Die && inHand) {
        askForDie(typed);
    } else if (column.kind == Which::Step && inHand) {
        takeStep(*pending_, *picker_, input.step()->id);
    } else if (column.kind == Which::Action && inHand) {
        const std::string test = column.ids.at(pending_->testPreview()->taker.combatant()->rules);
        picker_->choose(
            title,
            {{tr("Choose its factors, and then roll"),
              {},
              [self = *this, test, showFactors] {
                  showFactors();
                  beginAddOnTest(*self.pending_, *self.picker_, test);
              }},
             {tr("Roll it as it stands"), {}, [self = *this, test] { std::ignore = self.make(TestToRoll{test}); }}},
            Picker::Keys::Filter);
    } else if (input.cell().tick || column.kind == Which::Chit) {
        std::ignore = make(input.usual().value_or(CellEdit()));
    } else if (const std::vector<CellChoice> choices = input.choices(); !choices.empty()) {
        std::vector<Pick> picks;
        picks.reserve(choices.size());
        for (const CellChoice& each : choices) {
            picks.push_back(
                {toQString(each.label), toQString(each.typed), [typed, text = toQString(each.typed)] { typed(text); }});
        }
        picker_->choose(title, std::move(picks), Picker::Keys::Filter);
    } else {
        constexpr int most = 999;
        picker_->askNumber({title, 0, most, [typed](int count) {
                                typed(QString::number(count));
                                return QString();
                            }});
    }
}

void CellEditor::askForPlayer(const Body& body) const {
    Document& document = pending_->document();
    const QString known = toQString(document.state().playerOf(body));
    picker_->ask(tr("Who plays %1?").arg(toQString(document.state().nameOf(body))),
                 known.isEmpty() ? tr("The player’s name") : tr("Now %1. Leave it empty for no one.").arg(known),
                 [&document, body](const QString& name) {
                     return document.run(NamePlayer{{body, name.simplified().toStdString()}});
                 });
}

} // namespace standfast::ui
