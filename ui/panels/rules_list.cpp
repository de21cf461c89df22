#include "panels/rules_list.h"

#include "document/qt_text.h"
#include "formats/rule_file.h"
#include "widgets/buttons.h"
#include "widgets/flow_layout.h"
#include "widgets/parts.h"

#include <QScrollArea>

#include <utility>

namespace standfast::ui {

RulesList::RulesList(TestSetup& setup, const Actions& actions) {
    setProperty("role", "card");
    auto* list = makeColumn(6, {new Label(tr("RULE SETS"), "heading")});
    bool starters = false;
    for (const Rules& rules : setup.document().library().all()) {
        if (rules->starter && !std::exchange(starters, true)) {
            list->addSpacing(6);
            list->addWidget(new Label(tr("STARTERS FOR HOUSE RULES"), "heading"));
        }
        auto* words = makeColumn(0, {new Label(qs(rules->name), "strong"), new Label(qs(rules->summary), "small")});
        words->setContentsMargins(10, 5, 8, 6);
        auto* tile = new Tile(words, Tile::Ground::Card);
        tile->setAccessibleName(qs(rules->name));
        connect(tile, &Tile::clicked, &setup, [&setup, rules] { setup.beginQuick(rules); });
        connect(&setup, &TestSetup::changed, tile, [&setup, tile, rules] {
            tile->setChosen(setup.prospect() != nullptr && setup.prospect()->rules->digest == rules->digest);
        });
        list->addWidget(tile);
    }
    list->addStretch();
    auto* footer = new FlowLayout(0, 0);
    footer->addWidget(new Button(actions["campaign.copy"], Button::Shape::Link, tr("Keep as a campaign")));
    footer->addWidget(new Button(actions["rules.options"], Button::Shape::Link, tr("Options")));
    setLayout(makeColumn(4, {makeScroller(holding(list)), makeRule(), holding(footer)}));
    layout()->setContentsMargins(10, 12, 10, 6);
}

} // namespace standfast::ui
