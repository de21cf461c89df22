#include "ui/play/turns_dialog.h"

#include "base/text.h"
#include "campaign/queries/participation.h"
#include "decide/decide.h"
#include "narration/turn_text.h"
#include "ui/in_hand/real_dice.h"
#include "ui/theme/qt_text.h"
#include "ui/widgets/form_dialog.h"
#include "ui/widgets/label.h"
#include "ui/widgets/widget_factory.h"

#include <QCheckBox>
#include <QComboBox>
#include <QCoreApplication>
#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>
#include <QTimer>
#include <algorithm>

namespace standfast::ui {
namespace {

class TurnsDialog : public FormDialog {
    Q_DECLARE_TR_FUNCTIONS(TurnsDialog)

public:
    TurnsDialog(Document& document, Picker& picker, QWidget* parent)
        : FormDialog(tr("Turns and reminders"), tr("Save"), parent), document_(&document), picker_(&picker) {
        const State& state = document.state();
        for (const Side& side : state.sides) {
            first_->addItem(toQString(side.name), static_cast<int>(side.id));
            first_->setCurrentIndex(side.id == state.battle.firstSide ? first_->count() - 1 : first_->currentIndex());
        }
        connect(first_, &QComboBox::currentIndexChanged, this, [this] { firstChosen_ = true; });
        connect(first_, &QComboBox::activated, this, [this] { firstChosen_ = true; });
        last_->setSpecialValueText(tr("none"));
        last_->setValue(state.battle.lastTurn);
        turn_->setMinimum(state.turn.number + 1);
        arrives_->addItem(tr("No one"));
        for (const bool waiting : {true, false}) {
            for (const auto& each : state.roster) {
                if (waiting ? each->service.presence == Presence::Reserve : takesPart(document.situation(), *each)) {
                    arrives_->addItem(
                        (waiting ? tr("%1") : tr("%1 (goes into reserve until then)")).arg(toQString(each->name)),
                        static_cast<int>(each->id));
                }
            }
        }
        for (QWidget* part : std::initializer_list<QWidget*>{mode_, first_, last_, text_, turn_, arrives_}) {
            if (part == first_) {
                addOrderBoxes();
            }
            if (part == text_) {
                form()->addRow(new Label(tr("A NEW REMINDER"), Role::Heading));
            }
            form()->addRow(new Label(part->accessibleName()), part);
        }
        std::vector<Reminder> reminders = state.battle.reminders;
        std::ranges::stable_sort(reminders, {}, &Reminder::turn);
        for (const Reminder& reminder : reminders) {
            if (reminder.turn > state.turn.number) {
                list(reminder);
            }
        }
        addButton(tr("Add &another"), [this] { addAnother(); });
        connect(mode_, &QComboBox::currentIndexChanged, this, [this] { showOrder(); });
        showOrder();
        text_->setFocus();
    }

private:
    void addOrderBoxes() {
        const State& state = document_->state();
        for (const auto& row : enumTable<TurnOrder::Mode>) {
            mode_->addItem(toQString(shownText(row.value)));
        }
        mode_->setCurrentIndex(static_cast<int>(state.nextOrder.mode));
        const bool begun = !state.turn.draws.empty() || std::ranges::any_of(state.roster, [](const auto& each) {
            return !each->thisTurn.took.empty();
        });
        for (const auto& [box, on] : {std::pair{byGroup_, state.nextOrder.byGroup},
                                      {endCard_, state.nextOrder.endCard},
                                      {own_, state.nextOrder.ownDraws},
                                      {now_, !begun}}) {
            box->setAccessibleName(box->text());
            box->setChecked(on);
            connect(box, &QCheckBox::toggled, this, [this] { showOrder(); });
            form()->addRow(new QWidget, box);
        }
    }

    [[nodiscard]] TurnOrder order() const {
        const TurnOrder::Mode mode = enumTable<TurnOrder::Mode>.at(mode_->currentIndex()).value;
        const bool cards = mode == TurnOrder::Mode::Cards;
        return {mode, cards && byGroup_->isChecked(), cards && endCard_->isChecked(),
                mode != TurnOrder::Mode::Alternate && own_->isChecked()};
    }

    void showOrder() {
        const TurnOrder::Mode mode = order().mode;
        form()->setRowVisible(byGroup_, mode == TurnOrder::Mode::Cards);
        form()->setRowVisible(endCard_, mode == TurnOrder::Mode::Cards);
        form()->setRowVisible(own_, mode != TurnOrder::Mode::Alternate);
        form()->setRowVisible(now_, order() != document_->state().nextOrder);
        form()->setRowVisible(first_, mode == TurnOrder::Mode::Alternate);
        refit();
    }

    void list(const Reminder& reminder) {
        if (kept_.empty()) {
            form()->addRow(new Label(tr("STILL TO COME (UNTICK TO REMOVE)"), Role::Heading));
        }
        const QString words = toQString(shortened(reminderInWords(reminder, document_->state()), 60));
        auto* box = new QCheckBox(asCaption(tr("Turn %1: %2").arg(reminder.turn).arg(words)));
        box->setAccessibleName(words);
        box->setChecked(true);
        form()->addRow(box);
        kept_.emplace_back(reminder.id, box);
    }

    void addAnother() {
        const bool adding = !text_->text().trimmed().isEmpty() || arrives_->currentIndex() > 0;
        if (adding && tryTo([this] { orRefuse(document_->perform(PlanBattle{.added = added()})); })) {
            list(document_->state().battle.reminders.back());
            text_->clear();
            arrives_->setCurrentIndex(0);
            refit();
        }
        text_->setFocus();
    }

    [[nodiscard]] std::vector<Reminder> added() const {
        Reminder reminder{.turn = turn_->value(), .text = text_->text().simplified().toStdString()};
        if (arrives_->currentIndex() > 0) {
            reminder.arrives = CombatantId{arrives_->currentData().toInt()};
        }
        return reminder.text.empty() && !reminder.arrives ? std::vector<Reminder>() : std::vector{reminder};
    }

    void submit() override {
        PlanBattle plan{.lastTurn = last_->value(),
                        .added = added(),
                        .order = order(),
                        .orderNow = !now_->isHidden() && now_->isChecked()};
        // Left alone, it is no choice of the first side: a battle that plays itself then dices for that.
        if (firstChosen_) {
            plan.firstSide = SideId{first_->currentData().toInt()};
        }
        for (const auto& [id, box] : kept_) {
            if (!box->isChecked()) {
                plan.removed.push_back(id);
            }
        }
        if (plan.orderNow && order().ownDraws) {
            TypedDice none({});
            std::ignore =
                decide(document_->situation(), plan, none); // So that a fault shows here, before the question.
            QTimer::singleShot(0, picker_,
                               [document = document_, picker = picker_, plan] { moveOn(*document, *picker, plan); });
        } else {
            orRefuse(document_->perform(plan));
        }
    }

    Document* document_;
    Picker* picker_;
    QComboBox* mode_ = makeList(tr("Who moves next"));
    QCheckBox* byGroup_ = new QCheckBox(tr("One card for each group"));
    QCheckBox* endCard_ = new QCheckBox(tr("One more card ends the turn"));
    QCheckBox* own_ = new QCheckBox(tr("We roll or draw at the table"));
    QCheckBox* now_ = new QCheckBox(tr("Start in this turn"));
    QComboBox* first_ = makeList(tr("Moves first"));
    bool firstChosen_ = false;
    QSpinBox* last_ = makeNumber(tr("Last turn"), 0, 9999, 0);
    QLineEdit* text_ = makeField(tr("Remind me"), tr("Such as: night falls"));
    QSpinBox* turn_ = makeNumber(tr("On turn"), 2, 9999, 2);
    QComboBox* arrives_ = makeList(tr("Who arrives"));
    std::vector<std::pair<int, QCheckBox*>> kept_;
};

} // namespace

void openTurnsDialog(Document& document, Picker& picker, QWidget* parent) {
    (new TurnsDialog(document, picker, parent))->open();
}

} // namespace standfast::ui
