#include "ui/play/solo_actions.h"

#include "base/lookup.h"
#include "base/text.h"
#include "campaign/queries/programmed.h"
#include "narration/entry_text.h"
#include "rulefile/rule_file.h"
#include "ui/roster/field_form.h"
#include "ui/theme/qt_text.h"
#include "ui/widgets/form_dialog.h"
#include "ui/widgets/label.h"
#include "ui/widgets/widget_factory.h"

#include <QComboBox>
#include <QFormLayout>

#include <ranges>

namespace standfast::ui {
namespace {

struct SoloText {
    Q_DECLARE_TR_FUNCTIONS(SoloText)
};

/// The campaign's own add-on that `serves`, or else the built-in one.
Rules addOnThat(const Situation& situation, bool (*serves)(const Rules&)) {
    const auto own = std::ranges::find_if(situation.addOns(), serves);
    return own != situation.addOns().end() ? *own : *std::ranges::find_if(builtInAddOns(), serves);
}

class GeneralDialog : public FormDialog {
public:
    GeneralDialog(Document& document, QWidget* parent)
        : FormDialog(SoloText::tr("A programmed general"), SoloText::tr("Save"), parent), document_(&document),
          addOn_(addOnThat(document.situation(), [](const Rules& each) { return each->programme() != nullptr; })) {
        const Side* programmed = programmedSideToPlay(document.situation());
        for (const Side& side : document.state().sides) {
            side_->addItem(toQString(side.name), static_cast<int>(side.id));
        }
        side_->setCurrentIndex(programmed != nullptr ? side_->findData(static_cast<int>(programmed->id))
                                                     : side_->count() - 1);
        form()->addRow(new Label(side_->accessibleName()), side_);
        fields_ = makeFieldForm(this, *form(), addOn_->sideFields, standing());
        form()->addRow(new Label(
            SoloText::tr(
                "F5 then plays his move. The general is Standfast’s own, and is no part of any published rules."),
            Role::Small));
        connect(side_, &QComboBox::currentIndexChanged, this, [this] { fields_->reset(standing()); });
        side_->setFocus();
    }

private:
    [[nodiscard]] SideId side() const { return SideId{side_->currentData().toInt()}; }

    [[nodiscard]] Values standing() const {
        Values values = withDefaults(addOn_->sideFields, document_->state().fieldsOf({side()}, addOn_->id));
        values[addOn_->programme()->flagField] = true;
        return values;
    }

    void submit() override {
        Values values = fields_->touched();
        values.emplace(addOn_->programme()->flagField, true);
        orRefuse(document_->perform(EditSide{.side = side(), .fields = {{addOn_->id, values}}, .addOn = addOn_}));
    }

    Document* document_;
    Rules addOn_;
    QComboBox* side_ = makeList(SoloText::tr("Side"));
    FieldForm* fields_ = nullptr;
};

std::optional<Entry> lastMoveOf(const Document& document, SideId side) {
    const State& state = document.state();
    const History history = document.history();
    const std::vector<EntryId> ids = document.orReport(history.find({.telling = Telling::AsCorrected,
                                                                     .battle = state.battle.number,
                                                                     .turn = state.turn.number,
                                                                     .kinds = {EntryKind::Test}}));
    for (const EntryId id : std::views::reverse(ids)) {
        Entry entry = document.orReport(history.entry(id, Telling::AsCorrected));
        if (!entry.headline.replaced && isProgrammedMove(entry) && entry.requests.front().of.side == side) {
            return entry;
        }
    }
    return std::nullopt;
}

/// Goes through a test's inputs of text and of choice, one question at a time.
struct Questioner {
    PageContext context;
    Rules rules;
    const Table* test = nullptr;
    Values given;

    void askFrom(std::size_t place) const {
        if (place == test->inputs.size()) {
            take();
            return;
        }
        const Variable& input = rules->variable(test->inputs[place]);
        const auto answer = [self = *this, id = input.id, place](const std::string& value) {
            Questioner next = self;
            next.given[id] = value;
            next.askFrom(place + 1);
        };
        if (input.kind == Kind::Choice) {
            std::vector<Pick> picks;
            picks.reserve(input.choices.size());
            for (const Choice& choice : input.choices) {
                picks.push_back({toQString(capitalised(choice.label)), {}, [answer, id = choice.id] { answer(id); }});
            }
            context.picker->choose(
                toQString(input.label), std::move(picks), Picker::Keys::Digits,
                static_cast<int>(withId(input.choices, asText(input.initial)) - input.choices.data()));
        } else if (input.kind == Kind::Text && input.id != reasonId) {
            context.picker->ask(toQString(test->name), toQString(input.help),
                                [document = context.document, answer](const QString& text) {
                                    const auto line =
                                        attempt([&] { return oneLine(text.toStdString(), translate("text")); });
                                    if (document->check(line)) {
                                        answer(*line);
                                    }
                                    return line.has_value();
                                });
        } else {
            askFrom(place + 1);
        }
    }

    void take() const {
        const auto done = context.document->perform(
            TakeTests{.requests = {{.rules = rules->id, .test = test->id, .given = given}}, .rules = rules});
        if (const auto* entry = context.document->check(done) ? std::get_if<Entry>(&*done) : nullptr) {
            const TestResult& result = entry->results.front();
            context.document->tell(toQString(join({result.text, result.instruction, detailOf(result)}, "\n")));
        }
    }
};

} // namespace

void openGeneralDialog(Document& document, QWidget* parent) {
    if (document.state().sides.empty()) {
        document.tell(SoloText::tr("There is no side to hand over yet. Add the forces first."));
    } else {
        (new GeneralDialog(document, parent))->open();
    }
}

std::optional<Entry> playProgrammedSide(Document& document, bool secret, bool again, QWidget* parent) {
    const Side* side = programmedSideToPlay(document.situation());
    if (side == nullptr) {
        openGeneralDialog(document, parent);
        return std::nullopt;
    }
    const SideId id = side->id;
    const auto move = attempt([&] { return programmedMoveOf(document.situation(), id); });
    if (!document.check(move)) {
        return std::nullopt;
    }
    if (again || (!move->again && !move->outOfTurn)) {
        document.run(PlaySide{id, secret});
        return std::nullopt;
    }
    std::optional<Entry> last = lastMoveOf(document, id);
    const QString name = toQString(side->name);
    document.tell(
        move->again
            ? SoloText::tr("%1 has had its move for this turn, and here it is again. Shift+F5 plays it once more.")
                  .arg(name)
            : SoloText::tr(
                  "Nothing more has been drawn for %1. Ctrl+Right draws, and Shift+F5 moves all the rest of it.")
                  .arg(name));
    return last;
}

void askAnywhere(const PageContext& context) {
    const Rules rules = addOnThat(context.document->situation(), [](const Rules& each) {
        return std::ranges::any_of(each->tables, &Table::anywhere);
    });
    Questioner{context, rules, &*std::ranges::find_if(rules->tables, &Table::anywhere)}.askFrom(0);
}

} // namespace standfast::ui
