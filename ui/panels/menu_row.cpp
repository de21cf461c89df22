#include "panels/factor_row.h"

#include "base/lookup.h"
#include "base/text.h"
#include "document/qt_text.h"
#include "panels/choosing.h"
#include "widgets/buttons.h"
#include "widgets/flow_layout.h"
#include "widgets/parts.h"
#include "widgets/theme.h"

namespace standfast::ui {
namespace {

/// A choice with too many values for a row of boxes. Where its choices word the test's outcomes, it shows those.
class MenuRow : public FactorRow {
public:
    MenuRow(const Variable& variable, TestSetup& test, Picker& picker) : FactorRow(variable, test), picker_(&picker) {
        words_->setTextFormat(Qt::RichText);
        auto* content = makeRow(8, {words_, originLabel(), makeKeyCap(qs(variable.key)), new Label("▾", "muted")});
        content->setStretch(0, 1);
        content->setContentsMargins(12, 7, 10, 7);
        auto* tile = new Tile(content, Tile::Ground::Field);
        tile->setAccessibleName(qs(variable.label));
        connect(tile, &Tile::clicked, this, [this] { offer(); });
        arrange(makeRow(0, {tile}));
    }
    void press(bool /*back*/) override { offer(); }

private:
    [[nodiscard]] std::vector<std::pair<const Outcome*, std::string>> outcomesWordedBy(const Choice& choice) const {
        std::vector<std::pair<const Outcome*, std::string>> worded;
        for (const Outcome& outcome : setup().prospect()->rules->outcomes) {
            if (const std::string words = asText(valueOf(choice.columns, outcome.id)); !words.empty()) {
                worded.emplace_back(&outcome, words);
            }
        }
        return worded;
    }

    void display() override {
        const Choice* choice = withId(input().choices, asText(value()));
        if (choice == nullptr) {
            return;
        }
        const auto coloured = [](const std::string& text, Tone tone) {
            return QString("<b style='color:%1'>%2</b>&nbsp; ").arg(Colours::current().of(tone).name(), escaped(text));
        };
        QStringList parts;
        for (const auto& [outcome, words] : outcomesWordedBy(*choice)) {
            parts << coloured(outcome->label, outcome->tone) + escaped(words);
        }
        const bool plain = parts.isEmpty() || varies();
        words_->setText(plain ? coloured(input().label, Tone::Neutral) + (varies() ? "" : escaped(choice->label))
                              : parts.join(QString("&nbsp;").repeated(8) + " "));
    }

    void offer() {
        const Rules rules = setup().prospect()->rules;
        std::vector<std::string> typed;
        for (const Variable& other : rules->inputs) {
            if (other.rememberIn == input().id) {
                typed.push_back(other.id);
            }
        }
        std::vector<Pick> picks;
        int current = 0;
        for (const Choice& choice : input().choices) {
            std::vector<std::string> options;
            for (const auto& worded : outcomesWordedBy(choice)) {
                options.push_back(worded.second);
            }
            current = choice.id == asText(value()) ? static_cast<int>(picks.size()) : current;
            picks.push_back(
                {qs(capitalised(choice.label)), qs(join(options, " / ")),
                 [test = &setup(), chosen = Values{{input().id, choice.id}}, typed] { test->give(chosen, typed); }});
        }
        const RulesInUse* used = withId(setup().document().state().rules, rules->id);
        auto phrases = used != nullptr ? used->phrases : std::vector<Values>();
        std::ranges::reverse(phrases);
        for (const Values& phrase : phrases) {
            std::vector<std::string> texts;
            texts.reserve(typed.size());
            for (const std::string& id : typed) {
                texts.push_back(asText(valueOf(phrase, id)));
            }
            if (const std::string text = join(texts, " / "); !text.empty()) {
                picks.push_back({qs(text), FactorRow::tr("typed before"),
                                 [test = &setup(), chosen = phrase, id = input().id] { test->give(chosen, {id}); }});
            }
        }
        picker_->choose(qs(input().label), std::move(picks), Picker::Keys::Digits, current);
    }

    Picker* picker_;
    Label* words_ = new Label;
};

class LinkRow : public FactorRow {
public:
    LinkRow(const Variable& variable, TestSetup& test, Picker& picker) : FactorRow(variable, test), picker_(&picker) {
        auto* flow = new FlowLayout(4, 0);
        flow->addWidget(new Label(qs(variable.label)));
        flow->addWidget(target_);
        flow->addWidget(originLabel());
        arrange(flow);
        connect(target_, &Button::clicked, this, [this] { offer(); });
    }
    void press(bool /*back*/) override { offer(); }

private:
    void display() override {
        target_->setCaption(qs(setup().document().situation().describe(input(), value())) + " ▾");
        target_->setAccessibleName(qs(input().label));
    }

    void offer() {
        const auto choose = [test = &setup(), id = input().id](const Value& target) { test->give({{id, target}}); };
        auto picks =
            linkPicks(setup().document().situation(), *setup().prospect()->combatant, input(), value(), choose);
        picks.push_back({FactorRow::tr("No one"), {}, [choose] { choose({}); }});
        picker_->choose(qs(input().label), std::move(picks), Picker::Keys::Filter);
    }

    Picker* picker_;
    Button* target_ = new Button(QString(), Button::Shape::Link);
};

} // namespace

FactorRow* makeMenuRow(const Variable& input, TestSetup& setup, Picker& picker) {
    return new MenuRow(input, setup, picker);
}

FactorRow* makeLinkRow(const Variable& input, TestSetup& setup, Picker& picker) {
    return new LinkRow(input, setup, picker);
}

} // namespace standfast::ui
