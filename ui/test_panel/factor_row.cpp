#include "ui/test_panel/factor_row.h"

#include "base/lookup.h"
#include "base/text.h"
#include "campaign/queries/steps.h"
#include "ui/in_hand/steps.h"
#include "ui/theme/painting.h"
#include "ui/theme/qt_text.h"
#include "ui/theme/theme.h"
#include "ui/widgets/flow_layout.h"
#include "ui/widgets/picker.h"
#include "ui/widgets/screen_reader.h"
#include "ui/widgets/stepper.h"
#include "ui/widgets/widget_factory.h"

#include <QCheckBox>
#include <QHBoxLayout>
#include <QLineEdit>

#include <algorithm>

namespace standfast::ui {
namespace {

/// Shows what the test says, and only asks for a change when clicked. It keeps room for its ticked, bold text.
class TickBox : public QCheckBox {
public:
    TickBox(const QString& caption, const QString& name) : QCheckBox(asCaption(caption)) {
        setAccessibleName(name);
        setFocusPolicy(Qt::TabFocus);
        clickWhenToggled(this);
    }

    void tick(bool on) {
        if (on == isChecked()) {
            return;
        }
        showChecked(this, on);
        QFont weight;
        weight.setBold(on);
        setFont(weight);
    }

    [[nodiscard]] QSize sizeHint() const override {
        return {scaled(17) + 10 + textWidth(QString(text()).replace("&&", "&"), fontOf(14, true)), scaled(22)};
    }
    [[nodiscard]] QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void nextCheckState() override {}
};

/// It takes no room while it is empty. To hide it and show it again would lay out the whole window each time.
class OriginNote : public Label {
public:
    OriginNote() : Label({}, Role::Origin) {}

    [[nodiscard]] QSize sizeHint() const override { return text().isEmpty() ? QSize(0, 0) : Label::sizeHint(); }
    [[nodiscard]] QSize minimumSizeHint() const override { return Label::minimumSizeHint().boundedTo(sizeHint()); }
};

void showWorth(Label* label, int each, int total) {
    label->setText(each == 0 ? QString() : toQString(withSign(total != 0 ? total : each)));
    setRole(label, total != 0 ? Role::Bold : Role::Muted);
}

Label* makeWorth() {
    auto* worth = new Label;
    worth->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    worth->setWordWrap(false);
    worth->setMinimumWidth(scaled(26));
    return worth;
}

/// The main control, with the note of its origin beside it or, where that will not fit, beneath it.
QHBoxLayout* withOrigin(QWidget* control, Label* origin) {
    auto* flow = new FlowLayout(6, 0);
    flow->addWidget(control);
    flow->addWidget(origin);
    auto* row = makeRow(4);
    row->addLayout(flow, 1);
    return row;
}

class FlagRow : public FactorRow {
public:
    FlagRow(const Variable& variable, PendingTest& test, Picker& questions)
        : FactorRow(variable, test, questions),
          box_(new TickBox(toQString(variable.label), toQString(variable.label))) {
        auto* row = withOrigin(box_, originLabel());
        row->addWidget(worth_);
        arrange(row);
        connect(box_, &TickBox::clicked, this, [this] { give(!asFlag(value())); });
    }
    void press(bool /*back*/) override { give(!asFlag(value())); }

private:
    void display() override {
        box_->tick(asFlag(value()));
        showWorth(worth_, input().value, input().worth(value()));
    }

    TickBox* box_;
    Label* worth_ = makeWorth();
};

class CountRow : public FactorRow {
public:
    CountRow(const Variable& variable, PendingTest& test, Picker& questions)
        : FactorRow(variable, test, questions),
          stepper_(new Stepper(toQString(variable.label), variable.min, variable.max)) {
        // A rating or a strength is always there, so it has nothing to tick.
        const bool ticks = variable.lasts != Lasts::Kept && variable.min <= 0 && variable.max > 0 &&
                           (variable.value != 0 || !variable.preset);
        box_ = ticks ? new TickBox(toQString(variable.label), toQString(variable.label)) : nullptr;
        auto* row =
            withOrigin(ticks ? static_cast<QWidget*>(box_) : new Label(toQString(variable.label)), originLabel());
        row->addWidget(stepper_);
        row->addWidget(worth_);
        arrange(row);
        connect(stepper_, &Stepper::stepped, this, [this](int count) { give(count); });
        if (ticks) {
            connect(box_, &TickBox::clicked, this, [this] { give(asNumber(value()) == 0 ? 1 : 0); });
            connect(&test, &PendingTest::begun, this, [this] { stepper_->setVisible(asNumber(value()) != 0); });
            stepper_->hide();
        }
    }
    void press(bool back) override {
        if (!back && isStrength()) { // That is typed, and the digits must not be taken for a die.
            stepper_->setFocus(Qt::TabFocusReason);
        } else {
            give(input().fitted(asNumber(value()) + (back ? -1 : 1)));
        }
    }

private:
    [[nodiscard]] bool isStrength() const {
        const TestPreview* test = pending().testPreview();
        const auto strength = test != nullptr ? test->rules->strength : std::nullopt;
        return strength && (input().id == strength->left || input().id == strength->start);
    }

    void display() override {
        const int count = asNumber(value());
        if (box_ != nullptr) {
            box_->tick(count != 0);
        }
        // Once ticked it stays, or it would vanish under the mouse on the way from +1 to −1.
        stepper_->setHidden(stepper_->isHidden() && box_ != nullptr && count == 0);
        stepper_->setValue(count);
        showWorth(worth_, input().min < 0 && count == 0 ? 0 : input().value, input().worth(count));
    }

    TickBox* box_ = nullptr;
    Stepper* stepper_;
    Label* worth_ = makeWorth();
};

class ChoiceRow : public FactorRow {
public:
    ChoiceRow(const Variable& variable, PendingTest& test, Picker& questions)
        : FactorRow(variable, test, questions), name_(new Label(toQString(variable.label))) {
        auto* boxes = new FlowLayout(8, 0);
        const bool worthSomething =
            std::ranges::any_of(variable.choices, [](const Choice& choice) { return choice.value != 0; });
        for (const Choice& choice : variable.choices) {
            if (&choice == variable.choices.data() && variable.firstIsNone) {
                continue;
            }
            const std::string caption = join({choice.label, worthSomething ? withSign(choice.value) : ""}, " ");
            auto* box = new TickBox(toQString(caption), toQString(variable.label + ": " + choice.label));
            setRole(box, Role::OneOfSeveral);
            connect(box, &TickBox::clicked, this, [this, id = choice.id] {
                const bool clears = asText(value()) == id && boxes_.size() < input().choices.size();
                give(clears ? input().choices.front().id : id);
            });
            boxes->addWidget(box);
            boxes_.emplace_back(choice.id, box);
        }
        addFurtherAnswers(*boxes);
        name_->setMinimumHeight(scaled(22));
        auto* column = makeColumn(0);
        column->addLayout(withOrigin(name_, originLabel()));
        column->addLayout(boxes);
        arrange(column);
    }

    void press(bool back) override {
        if (const Table* step = recorderOf(pending(), input()); step != nullptr && !back) {
            takeStep(pending(), picker(), step->id);
            return;
        }
        const auto& choices = input().choices;
        const Choice* current = withId(choices, asText(value()));
        const auto index = static_cast<std::size_t>(current != nullptr ? current - choices.data() : 0);
        give(choices[(index + (back ? choices.size() - 1 : 1)) % choices.size()].id);
    }

private:
    /// Those of the step that records it, for which it has no choice of its own.
    void addFurtherAnswers(QLayout& boxes) {
        const RuleSet& rules = *pending().testPreview()->rules;
        const Table* step = stepRecording(rules, input().id);
        const Variable* answer = step != nullptr ? answerOf(rules, *step) : nullptr;
        if (answer == nullptr) {
            return;
        }
        for (const Choice& choice : answer->choices) {
            if (withId(input().choices, choice.id) == nullptr) {
                auto* box = new TickBox(toQString(lowered(choice.label)), toQString(choice.label));
                setRole(box, Role::OneOfSeveral);
                connect(box, &TickBox::clicked, this, [this, id = step->id, given = Values{{answer->id, choice.id}}] {
                    takeStep(pending(), picker(), id, given);
                });
                boxes.addWidget(further_.emplace_back(box));
            }
        }
    }

    void display() override {
        for (QWidget* box : further_) {
            box->setVisible(recorderOf(pending(), input()) != nullptr);
        }
        for (const auto& [id, box] : boxes_) {
            box->tick(!varies() && id == asText(value()));
        }
        setRole(name_, input().worth(value()) != 0 ? Role::Bold : Role::Body);
    }

    Label* name_;
    std::vector<std::pair<std::string, TickBox*>> boxes_;
    std::vector<QWidget*> further_;
};

class TextRow : public FactorRow {
public:
    TextRow(const Variable& variable, PendingTest& test, Picker& questions)
        : FactorRow(variable, test, questions), field_(makeField(toQString(variable.label), toQString(variable.help))) {
        field_->setMaxLength(maxLineLength);
        auto* row = makeRow(8, {new Label(toQString(variable.label)), field_, originLabel()});
        row->setStretch(1, 1);
        arrange(row);
        setFocusProxy(field_);
        connect(field_, &QLineEdit::textEdited, this,
                [this](const QString& text) { give(text.simplified().toStdString()); });
    }
    void press(bool /*back*/) override { field_->setFocus(); }

private:
    void display() override {
        if (field_->text().simplified() != toQString(asText(value()))) {
            field_->setText(toQString(asText(value())));
        }
    }

    QLineEdit* field_;
};

} // namespace

FactorRow* FactorRow::make(const Variable& input, PendingTest& pending, Picker& picker) {
    switch (input.kind) {
    case Kind::Flag:
        return new FlagRow(input, pending, picker);
    case Kind::Count:
        return new CountRow(input, pending, picker);
    case Kind::Choice:
        return input.menu ? makeMenuRow(input, pending, picker) : new ChoiceRow(input, pending, picker);
    case Kind::Link:
        return makeLinkRow(input, pending, picker);
    case Kind::Text:
        break;
    }
    return new TextRow(input, pending, picker);
}

FactorRow::FactorRow(const Variable& input, PendingTest& pending, Picker& picker)
    : input_(&input), pending_(&pending), picker_(&picker), origin_(new OriginNote), help_(new Label({}, Role::Small)) {
    const std::map<Lasts, QString> lasts{{Lasts::Test, tr("Lasts for this test.")},
                                         {Lasts::Turn, tr("Remembered until the turn ends.")},
                                         {Lasts::Kept, tr("Kept on the roster.")}};
    QStringList help{toQString(input.help), lasts.at(input.lasts)};
    if (!input.ruling.empty()) {
        help << tr("Our ruling: %1").arg(toQString(input.ruling));
    }
    setToolTip(asTip(help.join('\n').trimmed()));
    setAccessibleName(toQString(input.label));
    setAccessibleDescription(help.join(' '));
    setObjectName(toQString(input.id));
}

void FactorRow::arrange(QLayout* content) {
    auto* row = makeRow(7);
    if (!input_->key.empty() && !input_->menu) {
        auto* key = makeColumn(0, {makeKeyCap(toQString(input_->key))});
        key->setContentsMargins(0, scaled(2), 0, 0);
        key->addStretch();
        row->addLayout(key);
    }
    auto* beside = makeColumn(0);
    beside->addLayout(content);
    beside->addWidget(help_);
    help_->hide();
    row->addLayout(beside, 1);
    setLayout(row);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
}

void FactorRow::showHelp() {
    help_->setContentsMargins(0, 0, 0, scaled(6));
    help_->showText(input_->kind == Kind::Text ? QString() : toQString(input_->help));
}

void FactorRow::refresh() {
    const auto current = pending_->valueOf(*input_);
    QString origin;
    if (!current) {
        origin = tr("varies");
    } else if (input_->kind != Kind::Text && input_->kind != Kind::Link) {
        switch (current->second) {
        case Origin::Roster:
            origin = tr("from the roster");
            break;
        case Origin::Turn:
            origin = tr("this turn");
            break;
        case Origin::Preset:
            origin = tr("worked out");
            break;
        case Origin::Default:
        case Origin::Given:
            break;
        }
    }
    origin_->setText(origin);
    display();
}

Value FactorRow::value() const {
    const auto current = pending_->valueOf(*input_);
    return current ? current->first : input_->initial;
}

void FactorRow::give(const Value& value) {
    giveFactor(*pending_, *picker_, *input_, value);
}

} // namespace standfast::ui
