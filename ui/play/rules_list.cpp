#include "ui/play/rules_list.h"

#include "rulefile/rule_file.h"
#include "ui/theme/qt_text.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/flow_layout.h"
#include "ui/widgets/widget_factory.h"

#include <QScrollArea>

#include <utility>

namespace standfast::ui {

RulesList::RulesList(PendingTest& pending, const Actions& actions) : pending_(&pending), list_(makeColumn(6)) {
    setRole(this, Role::Card);
    auto* list = makeColumn(6, {new Label(tr("RULE SETS"), Role::Heading), wrapLayout(list_)});
    list->addStretch();
    auto* footer = new FlowLayout(0, 0);
    footer->addWidget(new Button(actions["campaign.copy"], Button::Shape::Link, tr("Keep as a game")));
    footer->addWidget(new Button(actions["rules.options"], Button::Shape::Link, tr("Options")));
    setLayout(makeColumn(4, {makeScroller(wrapLayout(list)), makeRule(), wrapLayout(footer)}));
    layout()->setContentsMargins(10, 12, 10, 6);
}

// The player may have made or changed some rules on another tab.
void RulesList::showEvent(QShowEvent* event) {
    QFrame::showEvent(event);
    PendingTest& pending = *pending_;
    const std::vector<Rules> all = pending.document().library().all();
    if (std::ranges::equal(all, shown_, {}, &RuleSet::digest, &RuleSet::digest)) {
        return;
    }
    shown_ = all;
    clearLayout(list_);
    bool starters = false;
    for (const Rules& rules : all) {
        if (rules->starter && !std::exchange(starters, true)) {

            list_->addWidget(new Label(tr("STARTERS FOR HOUSE RULES"), Role::Heading));
        }
        auto* words = makeColumn(
            0, {new Label(toQString(rules->name), Role::Bold), new Label(toQString(rules->summary), Role::Small)});
        words->setContentsMargins(10, 5, 8, 6);
        auto* tile = new Tile(words, Tile::Ground::Card);
        tile->setAccessibleName(toQString(rules->name));
        connect(tile, &Tile::clicked, &pending, [&pending, rules] { pending.beginQuick(rules); });
        const auto follow = [&pending, tile, rules] {
            tile->setChosen(pending.testPreview() != nullptr && pending.testPreview()->rules->digest == rules->digest);
        };
        connect(&pending, &PendingTest::changed, tile, follow);
        follow();
        list_->addWidget(tile);
    }
}

} // namespace standfast::ui
