#include "ui/map/war_panel.h"

#include "base/lookup.h"
#include "base/text.h"
#include "campaign/queries/programmed.h"
#include "map/calendar.h"
#include "map/map_words.h"
#include "narration/turn_text.h"
#include "ui/theme/qt_text.h"
#include "ui/theme/theme.h"
#include "ui/widgets/widget_factory.h"

#include <QBoxLayout>
#include <ranges>

namespace standfast::ui {
namespace {

/// "Crown 34 against Rebels 40".
std::string oddsOf(const MapView& view, const Meeting& meeting) {
    std::vector<std::string> sides;
    for (const SideId side : std::views::reverse(meeting.sides)) {
        int strength = 0;
        for (const MapView::Counter& each : view.forces) {
            strength += each.at == meeting.at && each.side == side ? each.strength : 0;
        }
        sides.push_back(fmt::format("{} {}", view.nameOf(side), strength));
    }
    return join(sides, translate(" against "));
}

std::string hintFor(const MapView& view, const Situation& situation, bool drawing) {
    if (view.places.size() < 2 || view.roads.empty()) {
        return translate("Name two places or more, and join them with roads.");
    }
    if (view.forces.empty()) {
        return translate("Now put the forces on the map.");
    }
    if (drawing) {
        return translate("Put each force where it starts. Then turn off Draw the map, to march.");
    }
    const bool marching = std::ranges::any_of(view.forces, [&](const MapView::Counter& each) {
        return each.known && !each.known->route.empty() && programmeOf(situation, each.side) == nullptr;
    });
    return marching ? translate("Days will pass until a force arrives, or meets the enemy.")
                    : translate("Drag a force to a place, and then advance.");
}

} // namespace

WarPanel::WarPanel(const Document& document, const Actions& actions)
    : document_(&document), drawing_(actions["map.draw"]), date_(new Label({}, Role::Title)),
      score_(new Label({}, Role::Small)), standing_(new Label), forces_(new LineList(tr("Forces on the map"))),
      news_(new Label({}, Role::Compact)) {
    const auto button = [&](const char* id, Button::Shape shape, const QString& caption = {}) {
        return new Button(actions[id], shape, caption, true);
    };
    onward_ = flowOf({button("map.advance", Button::Shape::Primary, tr("Advance")),
                      button("map.day", Button::Shape::Chip, tr("One day")),
                      button("map.week", Button::Shape::Chip, tr("A week"))});
    meeting_ = flowOf({button("map.fight", Button::Shape::Primary, tr("Fight")),
                       button("map.withdraw", Button::Shape::Chip, tr("Withdraw")),
                       button("map.resolve", Button::Shape::Chip, tr("Settle by dice")),
                       button("map.callOff", Button::Shape::Link, tr("Call it off"))});
    battle_ = flowOf(
        {makeButton(tr("To the battle"), Button::Shape::Primary, [play = actions["tab.play"]] { play->trigger(); }),
         button("map.resolve", Button::Shape::Chip, tr("Settle by dice"))});
    ended_ = flowOf({button("map.chronicle", Button::Shape::Primary, tr("The chronicle"))});
    afterBattle_ = flowOf({new Button(actions["battle.report"], Button::Shape::Link, tr("The battle’s report")),
                           new Button(actions["battle.finish"], Button::Shape::Link, tr("Its aftermath"))},
                          0);
    groups_ = button("map.groups", Button::Shape::Chip);
    date_->setObjectName("date");
    score_->setObjectName("worth held");
    standing_->setObjectName("standing");
    news_->setObjectName("news");
    forces_->setMinimumHeight(scaled(110));
    forces_->setFocusPolicy(Qt::TabFocus); // A click leaves the letter keys with the page.
    auto* column = makeColumn(6, {wrapLayout(makeColumn(0, {date_, score_})), standing_, onward_, meeting_, battle_,
                                  ended_, makeRule(), forces_,
                                  flowOf({groups_, button("map.march", Button::Shape::Link, tr("March")),
                                          button("map.force", Button::Shape::Link, tr("Change")),
                                          button("map.form", Button::Shape::Link, tr("Add"))},
                                         0),
                                  makeRule(), news_, afterBattle_,
                                  flowOf({new Button(actions["diary.open"], Button::Shape::Link, tr("Diary")),
                                          new Button(actions["map.calendar"], Button::Shape::Link, tr("Calendar")),
                                          new Button(actions["map.send"], Button::Shape::Link, tr("Print or save"))},
                                         0)});
    column->setStretchFactor(forces_, 1);
    setLayout(makeColumn(0, {cardOf(makeColumn(0, {makeScroller(wrapLayout(column))}))}));
}

void WarPanel::present(const MapView& view, std::optional<ForceId> chosen) {
    const Calendar& calendar = view.calendar;
    date_->setText(toQString(capitalised(dateInWords(calendar, calendar.day))));
    score_->setText(toQString(join({translate("Worth of places held: {}", worthInWords(view)),
                                    calendar.last == 0 || endOf(document_->situation())
                                        ? ""
                                        : counted(calendar.last - calendar.day, "{} day left", "{} days left")},
                                   " · ")));
    showStanding(view);
    showForces(view, chosen);
    // The news is the umpire's, and may tell of more than one side knows.
    showNews(!view.inSight || playerOf(document_->situation()).sides);
}

void WarPanel::showStanding(const MapView& view) {
    const Situation& situation = document_->situation();
    const std::vector<Meeting> meetings = openMeetings(situation);
    const auto end = endOf(situation);
    const bool fighting = !isBetweenBattles(situation.state());
    std::string words = hintFor(view, situation, drawing_->isChecked());
    if (fighting) {
        words = translate("{} is being fought.", document_->battleTitle());
    } else if (!meetings.empty()) {
        const MapView all = viewOf(situation, {});
        words = translate("{}: {}.", meetingInWords(all, meetings.front()), oddsOf(all, meetings.front()));
    } else if (end) {
        words = endInWords(viewOf(situation, {}), *end);
    }
    standing_->setText(breakable(toQString(words)));
    setRole(standing_, meetings.empty() && !end ? Role::Muted : Role::Bold);
    onward_->setVisible(meetings.empty() && !end && !fighting);
    meeting_->setVisible(!meetings.empty() && !fighting);
    battle_->setVisible(fighting);
    ended_->setVisible(end.has_value());
}

void WarPanel::showForces(const MapView& view, std::optional<ForceId> chosen) {
    forces_->restart();
    for (const Side& side : view.sides) {
        bool headed = false;
        for (const MapView::Counter& each : view.forces) {
            if (each.side != side.id) {
                continue;
            }
            if (!std::exchange(headed, true)) {
                forces_->addHeading(toQString(side.name));
            }
            const std::string strength = each.full > each.strength
                                             ? translate("{} ({} when rested)", each.strength, each.full)
                                             : number(each.strength);
            forces_->addLine(
                toQString(join({each.name, strength, each.known ? each.known->commander.name : ""}, " · ")),
                toQString(capitalised(doingInWords(view, each))), [this, id = each.id] { Q_EMIT forceChosen(id); });
            if (each.id == chosen) {
                forces_->markLast();
            }
        }
    }
    const auto free = std::ssize(unassignedIn(document_->situation()));
    groups_->setCaption(toQString(counted(free, "Make a force of {} unit", "Make forces of {} units")));
    groups_->setVisible(free > 0 && !view.places.empty());
}

void WarPanel::showNews(bool ofDays) {
    constexpr std::size_t mostLines = 3;
    const History history = document_->history();
    const BattleState& battle = document_->state().battle;
    const bool justFought =
        battle.meeting && battle.isOver() && battle.meeting->day == document_->state().map->calendar.day;
    std::vector<std::string> lines;
    if (justFought) {
        lines = {join({document_->battleTitle(), resultInWords(battle.card, document_->state())}, ": ")};
    } else if (ofDays) {
        constexpr EntryId reach = 2000; // So that a campaign with no news costs no more for being long.
        for (const EntryId id : document_->orReport(history.find(
                 {.kinds = {EntryKind::Days}, .after = history.head().entry - reach, .most = 1, .newest = true}))) {
            lines = split(document_->orReport(history.entry(id)).note, '\n');
        }
    }
    lines.erase(lines.begin(), lines.end() - static_cast<std::ptrdiff_t>(std::min(mostLines, lines.size())));
    news_->showText(breakable(toQString(shortened(join(lines, "\n"), 330))));
    afterBattle_->setVisible(justFought);
}

} // namespace standfast::ui
