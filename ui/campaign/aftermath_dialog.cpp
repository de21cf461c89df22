#include "ui/campaign/aftermath_dialog.h"

#include "base/text.h"
#include "campaign/queries/programmed.h"
#include "ui/campaign/aftermath_results.h"
#include "ui/campaign/battle_dialog.h"
#include "ui/campaign/diary_dialog.h"
#include "ui/roster/edit_many.h"
#include "ui/roster/table_dialog.h"
#include "ui/theme/qt_text.h"
#include "ui/widgets/buttons.h"

#include <QComboBox>
#include <QFormLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QScrollArea>
#include <QSpinBox>

namespace standfast::ui {

AftermathDialog::AftermathDialog(Document& document, QWidget* parent)
    : WideDialog(tr("After %1").arg(toQString(shortened(document.battleTitle(), 60))), tr("Close"), parent),
      document_(&document), table_(new ForcesTable(document, ForcesModel::Purpose::Aftermath)),
      picker_(new Picker(this)), winner_(makeWinnerList(document.state(), document.state().battle.card)),
      tables_(makeList(tr("Your table"))), result_(makeField(tr("Result"), tr("How it ended"))),
      name_(makeField(tr("Next battle"), tr("Its name"))),
      date_(makeField(tr("Its date"), tr("In the game’s own calendar"))),
      count_(makeNumber(tr("How many, for each"), 0, 9999, 0)), needs_(makeNumber(tr("Recovers on"), 1, maxSides, 4)),
      sides_(makeNumber(tr("Rolling a"), 2, maxSides, 6)),
      faces_(makeField(tr("Your own dice"), tr("Optional: 4,2,6"))) {
    result_->setText(toQString(document.state().battle.card.result));
    name_->setText(toQString(document.state().battle.next.name));
    date_->setText(toQString(document.state().battle.next.date));
    QFormLayout* form = makeForm();
    auto* ending = makeRow(8, {winner_, result_});
    ending->setStretch(0, 1);
    ending->setStretch(1, 3);
    form->addRow(new Label(tr("Who won")), wrapLayout(ending));
    form->addRow(new Label(tr("Next battle")), wrapLayout(makeRow(8, {name_, date_})));
    QWidget* presence = table_->makePresenceButtons();
    auto* left = makeColumn(8, {wrapLayout(form), presence, table_, new AftermathResults(document)});
    left->setStretch(2, 1);
    auto* body = makeRow(10, {cardOf(left), makeDeeds()});
    body->setStretch(0, 3);
    body->setStretch(1, 1);
    setBody(wrapLayout(body));
    // On a map, the next meeting says when the next battle is and who is in it.
    const bool onMap = document.state().map->sheet.inUse;
    addMainButton(onMap ? tr("Back to the map") : tr("Start the next battle"), [this, onMap] {
        keepTyped();
        if (!onMap) {
            orRefuse(document_->perform(NextBattle{nextCard()}));
        }
    });
    for (QLineEdit* field : {result_, name_, date_}) {
        connect(field, &QLineEdit::editingFinished, this, [this] { tryTo([this] { keepTyped(); }); });
    }
    connect(winner_, &QComboBox::activated, this, [this] { tryTo([this] { keepResult(); }); });
    connect(document_, &Document::changed, this, &AftermathDialog::offerTables);
    offerTables();
    connect(document_, &Document::told, this, &AftermathDialog::tell);
    connect(document_, &Document::committed, this, [this](const Entry& entry) {
        const bool shownAbove = entry.results.size() > 1 || entry.headline.kind == EntryKind::Setup;
        const std::string more = join({join(entry.reminders, " "), join(entry.warnings, " ")}, " ");
        tell(toQString(join({entry.headline.text, shownAbove ? more : entry.headline.detail}, ": ")),
             entry.warnings.empty() ? Tone::Good : Tone::Caution);
    });
    tell(tr("Losses and wounds carry over, and the rest resets. Untick those who will be elsewhere."));
    name_->setFocus();
    if (onMap) {
        form->setRowVisible(1, false);
        presence->hide();
        table_->setFocus();
        tell(tr("Losses and wounds carry over. A force that rests in a place of its own side regains some."));
    }
}

QWidget* AftermathDialog::makeDeeds() {
    using Action = Aftermath::Action;
    const auto button = [this](const QString& caption, Action action, const QString& help) {
        Button* made = makeButton(caption, Button::Shape::Chip, [this, action] { tryTo([&] { care(action); }); });
        made->setToolTip(asTip(help));
        return made;
    };
    const auto rowsOf = [](std::initializer_list<QWidget*> parts) {
        QFormLayout* form = makeForm();
        form->setRowWrapPolicy(QFormLayout::WrapLongRows);
        for (QWidget* part : parts) {
            form->addRow(new Label(part->accessibleName()), part);
        }
        return wrapLayout(form);
    };
    count_->setSpecialValueText(tr("all"));
    needs_->setSuffix(tr(" or more"));
    sides_->setPrefix("d");
    Button* change = makeButton(tr("Change quality or rating…"), Button::Shape::Chip,
                                [this] { tryTo([this] { openEditing(*document_, chosen(), this); }); });
    auto* column = makeColumn(
        5,
        {new Label(tr("FOR THOSE CHOSEN"), Role::Heading),
         flowOf({new Label(tr("None of this is a published rule."), Role::Small),
                 makeButton(tr("Choose everyone"), Button::Shape::Link, [this] { table_->selectAll(); })},
                0),
         rowsOf({count_}),
         flowOf({button(tr("Recover"), Action::Recover, tr("Gives back this battle’s losses, or heals a wound.")),
                 button(tr("Replacements"), Action::Replace,
                        tr("Adds strength, up to the most that it has ever started with.")),
                 button(tr("Taken prisoner"), Action::Capture,
                        tr("Counts losses as prisoners. A character leaves the roster until he returns.")),
                 button(tr("Commander taken"), Action::CaptureCommander,
                        tr("The one who is with a unit, a character, or a programmed general.")),
                 button(tr("Prisoners return"), Action::Release, tr("Gives back those that the enemy holds."))}),
         makeRule(), rowsOf({needs_, sides_, faces_}),
         flowOf({button(tr("Roll to recover"), Action::RollToRecover,
                        tr("One die for each lost figure or point, or for a wound."))}),
         rowsOf({tables_}),
         flowOf(
             {button(tr("Roll for each"), Action::Table,
                     tr("A line that ends in [recover], [recover half], [recover 2], [prisoner], [reserve] or [dead] "
                        "does that.")),
              makeButton(tr("Roll an event"), Button::Shape::Chip, [this] { tryTo([this] { rollOnTable(false); }); }),
              makeButton(tr("Paste a table…"), Button::Shape::Link,
                         [this] {
                             openTableDialog(
                                 *document_, {},
                                 [this](const std::string& name) { tables_->setCurrentText(toQString(name)); }, this);
                         })},
             4),
         makeRule(), flowOf({button(tr("Merge"), Action::Merge, tr("The first of them takes in the rest.")), change}),
         makeRule(),
         flowOf(
             {makeButton(
                  tr("Undo"), Button::Shape::Link,
                  [this, opened = document_->history().head().entry] {
                      document_->history().head().entry > opened
                          ? document_->undo()
                          : tell(tr("Nothing more was done on this sheet. Close it to undo the battle’s own entries."),
                                 Tone::Caution);
                  }),
              makeButton(tr("Redo"), Button::Shape::Link, [this] { document_->redo(); }),
              makeButton(tr("Write in the diary"), Button::Shape::Link, [this] { writeInDiary(*document_, this); })},
             0)});
    column->addStretch();
    return cardOf(makeColumn(0, {makeScroller(wrapLayout(column))}));
}

std::vector<CombatantId> AftermathDialog::chosen() const {
    std::vector<CombatantId> who = table_->chosen();
    if (who.empty()) {
        refuse("No one is chosen. Click a row to highlight it; Ctrl or Shift adds more. The ticks only say who fights "
               "next.");
    }
    return who;
}

void AftermathDialog::offerTables() {
    const QString kept = tables_->currentText();
    QStringList names;
    for (const TableInPlay& each : document_->state().tables) {
        names << toQString(each.table->name);
    }
    tables_->clear();
    tables_->addItems(names);
    tables_->setCurrentIndex(static_cast<int>(std::max<qsizetype>(0, names.indexOf(kept))));
    tables_->setPlaceholderText(tr("None yet"));
}

void AftermathDialog::rollOnTable(bool forEach) {
    if (tables_->count() == 0) {
        refuse("There is no table yet. Paste one of your own first.");
    }
    carryOut({.action = Aftermath::Action::Table,
              .who = forEach ? chosen() : std::vector<CombatantId>(),
              .table = tables_->currentText().toStdString()});
}

void AftermathDialog::captureCommander() {
    const Situation& situation = document_->situation();
    std::vector<Pick> picks;
    const auto offer = [&](const QString& who, const QString& detail, const Aftermath& command) {
        picks.push_back({who, detail, [this, command] { tryTo([&] { carryOut(command); }); }});
    };
    for (const CombatantId who : table_->chosen()) {
        const Combatant& combatant = *situation.state().combatant(who);
        const RuleSet& rules = situation.rules(combatant.rules);
        if (const bool attached = !rules.hosting.commanderField.empty(); attached || rules.individuals) {
            offer(toQString(combatant.name), attached ? tr("the commander who is with it") : QString(),
                  {Aftermath::Action::CaptureCommander, {who}});
        }
    }
    for (const Side& side : situation.state().sides) {
        if (const std::string name = generalsNameOf(situation, side.id); !name.empty()) {
            offer(toQString(name), toQString(side.name),
                  {.action = Aftermath::Action::CaptureCommander, .side = side.id});
        }
    }
    if (picks.empty()) {
        refuse("No commander is chosen. Click his row, or that of the unit that he is with. Where your rules keep no "
               "commanders, use Taken prisoner.");
    }
    picker_->choose(tr("Who is taken?"), std::move(picks), Picker::Keys::Digits);
}

void AftermathDialog::care(Aftermath::Action action) {
    if (action == Aftermath::Action::Table) {
        rollOnTable(true);
    } else if (action == Aftermath::Action::CaptureCommander) {
        captureCommander();
    } else {
        carryOut({action, chosen(), count_->value() == 0 ? std::nullopt : std::optional(count_->value()),
                  action == Aftermath::Action::RollToRecover ? needs_->value() : 1, sides_->value()});
    }
}

void AftermathDialog::carryOut(const Aftermath& command) {
    const std::string warning = secondRollWarning(document_->situation(), command);
    if (warning.empty()) {
        perform(command);
        return;
    }
    const auto anyway = [this](const Aftermath& chosen) { return [this, chosen] { tryTo([&] { perform(chosen); }); }; };
    Aftermath rest = command;
    std::erase_if(rest.who, [&](CombatantId who) { return document_->state().combatant(who)->service.rolledFor; });
    picker_->choose(toQString(warning),
                    {rest.who.empty() ? Pick{tr("Leave it as it is"), {}, [] {}}
                                      : Pick{tr("Roll only for the others"), {}, anyway(rest)},
                     {tr("Roll again for them all"), {}, anyway(command)}},
                    Picker::Keys::Digits);
}

void AftermathDialog::perform(const Aftermath& command) {
    const bool rolls = command.action == Aftermath::Action::RollToRecover || command.action == Aftermath::Action::Table;
    const TypedFaces faces = readFaces(rolls ? faces_->text().toStdString() : "");
    const Performed done =
        orRefuse(document_->perform(command, faces, faces.empty() ? Document::Rest::Roll : Document::Rest::Ask));
    if (const auto* wanted = std::get_if<DieWanted>(&done)) {
        refuse("Another {} is needed, for {}. Add its face to your own dice.", wanted->die.name(),
               wanted->name.empty() ? wanted->title : wanted->name);
    }
    if (std::holds_alternative<Unchanged>(done)) {
        tell(tr("That would change nothing for those chosen."), Tone::Caution);
    }
    faces_->clear();
}

void AftermathDialog::keepResult() {
    BattleCard card = withWinner(document_->state().battle.card, *winner_);
    card.result = result_->text().toStdString();
    orRefuse(document_->perform(DescribeBattle{document_->state().battle.number, card}));
}

BattleCard AftermathDialog::nextCard() const {
    return {.name = name_->text().toStdString(), .date = date_->text().toStdString()};
}

void AftermathDialog::keepTyped() {
    if (result_->isModified()) {
        keepResult();
    }
    if (name_->isModified() || date_->isModified()) {
        orRefuse(document_->perform(DescribeNextBattle{nextCard()}));
    }
    for (QLineEdit* field : {result_, name_, date_}) {
        field->setModified(false);
    }
}

void AftermathDialog::keyPressEvent(QKeyEvent* event) {
    // Enter starts the next battle, but not from a field that is about something else, or is being typed in.
    const bool enter = isEnter(*event) && !event->modifiers().testFlag(Qt::ControlModifier);
    if (enter && (faces_->hasFocus() || needs_->hasFocus() || sides_->hasFocus())) {
        tryTo([this] { care(Aftermath::Action::RollToRecover); });
    } else if (enter && (count_->hasFocus() || winner_->hasFocus() || tables_->hasFocus() || result_->hasFocus() ||
                         name_->isModified() || date_->isModified())) {
        focusNextChild();
    } else {
        WideDialog::keyPressEvent(event);
    }
}

void AftermathDialog::reject() {
    document_->check(attempt([this] { keepTyped(); }));
    WideDialog::reject();
}

} // namespace standfast::ui
