// The campaign map at its limits, and whole campaigns that play themselves.

#include "bench/measures.h"
#include "support/set_campaign.h"
#include "ui/map_canvas/map_canvas.h"
#include "ui/theme/theme.h"

#include <QApplication>
#include <QMouseEvent>

namespace standfast::bench {
namespace {

/// A grid of places with roads between neighbours. Each side has half of the forces, on its own edge.
EditMap largestMap() {
    constexpr int across = 25;
    const auto nameOf = [](int place) { return "Place " + number(place); };
    EditMap edit;
    for (int place = 0; place < static_cast<int>(maxPlaces); ++place) {
        edit.places.push_back(
            {.name = nameOf(place), .point = MapPoint{60 + (place % across * 150), 60 + (place / across * 120)}});
        for (const int other : {place % across > 0 ? place - 1 : -1, place - across}) {
            if (other >= 0) {
                edit.roads.push_back({nameOf(place), nameOf(other), 1 + (place % 3)});
            }
        }
    }
    const int forces = static_cast<int>(maxForces);
    for (int force = 0; force < forces; ++force) {
        edit.forces.push_back({.name = "Force " + number(force),
                               .at = nameOf(force < forces / 2 ? force : static_cast<int>(maxPlaces) - forces + force),
                               .members = std::vector{CombatantId{(2 * force) + 1}, CombatantId{(2 * force) + 2}}});
    }
    return edit;
}

Session largestCampaign(const std::filesystem::path& path, DiceSource& dice) {
    const Situation forces = test::setBattle(static_cast<int>(maxForces), static_cast<int>(maxForces));
    SetUpBattle setUp{.sides = {"Red", "Blue"}};
    for (const auto& each : forces.state().roster) {
        setUp.combatants.push_back(
            {each->name, forces.sideName(each->side), forces.rulesInUse(each->rules), each->fields});
    }
    return orRefuse(Session::createWith(path, "", [&](Session& session) {
        const Rules generals = generalsFor(session.situation());
        orRefuse(session.perform(setUp, dice));
        orRefuse(session.perform(
            EditSide{test::blueSide, {}, {{generals->id, {{generals->programme()->flagField, true}}}}, generals},
            dice));
        orRefuse(session.perform(largestMap(), dice));
        for (int force = 0; force < static_cast<int>(maxForces) / 2; ++force) {
            orRefuse(session.perform(March{"Force " + number(force), "Place " + number(force + 200)}, dice));
        }
    }));
}

/// From each move of the mouse to its painted frame.
Series dragTimes(ui::MapCanvas& canvas, QPoint from) {
    const auto send = [&](QEvent::Type type, QPoint at) {
        QMouseEvent event(type, at, canvas.mapToGlobal(at), type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton,
                          Qt::LeftButton, {});
        QApplication::sendEvent(canvas.viewport(), &event);
        QApplication::processEvents();
        QApplication::processEvents();
    };
    Series times;
    send(QEvent::MouseButtonPress, from);
    for (int step = 1; step <= 100; ++step) {
        times.time([&] { send(QEvent::MouseMove, from + QPoint(3 * step, 2 * step)); });
    }
    send(QEvent::MouseButtonRelease, from);
    return times;
}

std::string wholeCampaignsTable() {
    constexpr int campaigns = 200;
    std::string table = "| 200 campaigns | ended | median battles | with 3 to 8 | fewest | most | median days | ended "
                        "on the last day |\n"
                        "| --- | ---: | ---: | ---: | ---: | ---: | ---: | ---: |\n";
    for (const MapRules::ReadyMap& ready : mapRules().ready) {
        Series battles;
        Series days;
        int ended = 0;
        int usual = 0;
        int timedOut = 0;
        for (int seed = 0; seed < campaigns; ++seed) {
            const test::WholeCampaign played = test::playWholeCampaign(ready, seed);
            battles.add(played.battles);
            days.add(played.days);
            ended += static_cast<int>(played.end.has_value());
            usual += static_cast<int>(played.battles >= 3 && played.battles <= 8);
            timedOut += static_cast<int>(played.end && played.end->cause == CampaignEnd::Cause::LastDay);
        }
        table += fmt::format("| {} | {} | {} | {} | {} | {} | {} | {} |\n", ready.id, ended, battles.median(), usual,
                             battles.at(1.0 / campaigns), battles.at(1), days.median(), timedOut);
    }
    return table;
}

} // namespace

std::string mapTable(const std::filesystem::path& folder) {
    RandomDice dice(1);
    ui::applyTheme(false, 100);
    ui::Document document(largestCampaign(folder / "map.standfast", dice), dice, ui::RuleLibrary({}));
    std::vector<std::pair<std::string, Series>> rows{{"a day passes and is saved", {}}};
    for (int day = 0; day < 21; ++day) {
        if (!openMeetings(document.situation()).empty()) {
            document.undo();
        }
        rows.front().second.time([&] { orRefuse(document.performAsOneStep(advanceBy(1))); });
    }
    ui::MapCanvas canvas(document);
    canvas.setUse(ui::MapCanvas::Use::Play);
    canvas.resize(940, 620);
    canvas.show();
    rows.emplace_back("the whole map is drawn afresh", Series());
    for (int round = 0; round < 11; ++round) {
        rows.back().second.time([&] {
            canvas.present(viewOf(document.situation(), {}));
            QApplication::processEvents();
        });
    }
    const auto [x, y] = middleOf(canvas.placing().forces.begin()->second.counter.box);
    rows.emplace_back("a frame of dragging a force", dragTimes(canvas, canvas.mapFromScene(x, y)));
    canvas.setUse(ui::MapCanvas::Use::Look);
    canvas.zoomBy(3);
    QApplication::processEvents();
    rows.emplace_back("a frame of dragging the map", dragTimes(canvas, {300, 200}));
    std::string table = "| 500 places and 200 forces | median ms | 99% ms |\n| --- | ---: | ---: |\n";
    for (const auto& [what, times] : rows) {
        table += fmt::format("| {} | {:.1f} | {:.1f} |\n", what, times.median(), times.at(0.99));
    }
    return table + "\n" + wholeCampaignsTable();
}

} // namespace standfast::bench
