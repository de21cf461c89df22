#include "ui/test_panel/factor_row.h"

#include "base/lookup.h"
#include "base/text.h"
#include "narration/changes_text.h"
#include "ui/in_hand/steps.h"
#include "ui/in_hand/test_pickers.h"
#include "ui/theme/qt_text.h"
#include "ui/theme/theme.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/flow_layout.h"
#include "ui/widgets/widget_factory.h"

#include <algorithm>

namespace standfast::ui {
namespace {

/// A choice with too many values for a row of boxes. Where its choices word the test's outcomes, it shows those.
class MenuRow : public FactorRow {
public:
    MenuRow(const Variable& variable, PendingTest& test, Picker& questions) : FactorRow(variable, test, questions) {
        words_->setTextFormat(Qt::RichText);
        auto* content = makeRow(8, {words_, originLabel(), makeKeyCap(toQString(variable.key)), makeChevron()});
        content->setStretch(0, 1);
        content->setContentsMargins(12, 7, 10, 7);
        auto* tile = new Tile(content, Tile::Ground::Field);
        tile->setAccessibleName(toQString(variable.label));
        connect(tile, &Tile::clicked, this, [this] { offer(); });
        arrange(makeRow(0, {tile}));
    }
    void press(bool /*back*/) override { offer(); }

private:
    [[nodiscard]] std::vector<std::pair<const Outcome*, std::string>> outcomesWordedBy(const Choice& choice) const {
        std::vector<std::pair<const Outcome*, std::string>> worded;
        for (const Outcome& outcome : pending().testPreview()->rules->outcomes) {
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
        const Rules rules = pending().testPreview()->rules;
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
                {toQString(capitalised(choice.label)), toQString(join(options, " / ")),
                 [test = &pending(), chosen = Values{{input().id, choice.id}}, typed] { test->give(chosen, typed); }});
        }
        const RulesInUse* used = withId(pending().document().state().rules, rules->id);
        auto phrases = used != nullptr ? used->phrases : std::vector<Values>();
        std::ranges::reverse(phrases);
        for (const Values& phrase : phrases) {
            std::vector<std::string> texts;
            texts.reserve(typed.size());
            for (const std::string& id : typed) {
                texts.push_back(asText(valueOf(phrase, id)));
            }
            if (const std::string text = join(texts, " / "); !text.empty()) {
                picks.push_back({toQString(text), FactorRow::tr("typed before"),
                                 [test = &pending(), chosen = phrase, id = input().id] { test->give(chosen, {id}); }});
            }
        }
        picker().choose(toQString(input().label), std::move(picks), Picker::Keys::Digits, current);
    }

    Label* words_ = new Label;
};

class LinkRow : public FactorRow {
public:
    LinkRow(const Variable& variable, PendingTest& test, Picker& questions) : FactorRow(variable, test, questions) {
        auto* flow = new FlowLayout(4, 0);
        flow->addWidget(new Label(toQString(variable.label)));
        flow->addWidget(target_);
        flow->addWidget(originLabel());
        arrange(flow);
        connect(target_, &Button::clicked, this, [this] { offer(); });
    }
    void press(bool /*back*/) override { offer(); }

private:
    void display() override {
        target_->setCaption(toQString(valueInWords(input(), value(), pending().document().situation())));
        target_->setAccessibleName(toQString(input().label));
    }

    void offer() {
        const auto choose = [test = &pending(), id = input().id](const Value& target) { test->give({{id, target}}); };
        auto picks = linkPicks(pending().document().situation(), pending().testPreview()->taker.subject(),
                               *ownRulesOf(pending()), input(), value(), choose);
        picks.push_back({FactorRow::tr("No one"), {}, [choose] { choose({}); }});
        picker().choose(toQString(input().label), std::move(picks), Picker::Keys::Filter);
    }

    Button* target_ = new Button(QString(), Button::Shape::List);
};

} // namespace

FactorRow* makeMenuRow(const Variable& input, PendingTest& pending, Picker& picker) {
    return new MenuRow(input, pending, picker);
}

FactorRow* makeLinkRow(const Variable& input, PendingTest& pending, Picker& picker) {
    return new LinkRow(input, pending, picker);
}

} // namespace standfast::ui
