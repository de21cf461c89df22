#include "story/plan_chart.h"

#include "base/lookup.h"
#include "base/side_colours.h"
#include "base/text.h"
#include "battlefield/geometry.h"
#include "narration/battle_plan.h"
#include "page/sketching.h"

namespace standfast {
namespace {

constexpr double sectorWidth = 220;
constexpr double counterHeight = 17;
constexpr double headingHeight = 22;
constexpr std::size_t mostInSector = 6;
constexpr std::array groundColours{"#eeedd8", "#d3e3bf", "#dedad3"};

std::string fitted(const std::string& text, const Pen& pen, double room) {
    std::string shorter = text;
    for (std::size_t letters = characterCount(text); letters > 2 && estimatedWidth(shorter, pen) > room; --letters) {
        shorter = shortened(text, letters - 1);
    }
    return shorter;
}

void drawSector(Chart& chart, const Box& area, const BattlePlan::Place& place) {
    chart.box(grown(area, -1), groundColours.at(static_cast<std::size_t>(place.ground)), 4);
    const Pen pen{"#3c3a32", 12, Pen::Anchor::Start, place.points > 0};
    chart.text(area.x + 8, area.y + 13, fitted(capitalised(place.name), pen, area.width - 44), pen);
    if (place.points > 0) {
        const double x = area.x + area.width - 26;
        const std::string colour(place.flag.value_or("#8b8672"));
        chart.line({{x, area.y + 5}, {x, area.y + 22}}, "#3c3a32", 1.4);
        chart.shapes.emplace_back(Chart::Polygon{{{x, area.y + 5}, {x + 18, area.y + 10}, {x, area.y + 15}}, colour});
    }
}

void drawCounters(Chart& chart, const Box& area, const std::vector<const BattlePlan::Counter*>& counters) {
    constexpr double width = 150;
    for (std::size_t index = 0; index < std::min(counters.size(), mostInSector); ++index) {
        const BattlePlan::Counter& each = *counters[index];
        const Box box{area.x + 8, area.y + headingHeight + 2 + (static_cast<double>(index) * (counterHeight + 2)),
                      width, counterHeight};
        const double middle = box.y + (counterHeight / 2);
        if (index + 1 == mostInSector && counters.size() > mostInSector) {
            chart.text(box.x, middle, translate("and {} more", counters.size() - index), {"#3c3a32", 11});
            break;
        }
        const std::string colour(each.colour);
        const bool running = each.state && each.state->tone == Tone::Bad;
        chart.box(box, colour, 4);
        if (running) {
            chart.box(grown(box, -1.2), "#ffffff", 3);
        }
        const Pen pen{running ? colour : "#ffffff", 11};
        chart.text(box.x + 5, middle, fitted(each.label, pen, width - 26), pen);
        chart.text(box.x + width - 5, middle, each.strength ? number(each.strength->first) : "",
                   {pen.colour, 11, Pen::Anchor::End, true});
    }
}

void drawKey(Chart& chart, const std::vector<std::string>& sides) {
    constexpr double height = 22;
    const Pen pen{"#6b685c", 11};
    const double middle = chart.height + (height / 2);
    const std::string marks = translate("Arrows are moves. A hollow counter is in trouble.");
    const double room = chart.width - estimatedWidth(marks, pen) - 12;
    double x = 2;
    for (int seat = 0; seat < std::ssize(sides); ++seat) {
        const std::string name = fitted(sides[seat], pen, (room / static_cast<double>(sides.size())) - 28);
        chart.box({x, middle - 5, 10, 10}, std::string(sideColour(sides, seat)), 2);
        chart.text(x + 14, middle, name, pen);
        x += estimatedWidth(name, pen) + 28;
    }
    chart.text(chart.width - 2, middle, marks, {pen.colour, pen.size, Pen::Anchor::End});
    chart.height += height;
}

} // namespace

Chart planChart(const Situation& then, const Phase& phase, const std::string& title) {
    const BattlePlan plan = planOfBattle(then, PlanFor::Players);
    BySector<std::vector<const BattlePlan::Counter*>> counters;
    std::array<double, sectorsAcross> heights{};
    for (const BattlePlan::Counter& each : plan.counters) {
        if (each.sector) {
            counters[*each.sector].push_back(&each);
        }
    }
    for (const Sector sector : allSectors) {
        const auto rows = static_cast<double>(std::clamp<std::size_t>(counters[sector].size(), 2, mostInSector));
        heights.at(rowOfSector(sector)) =
            std::max(heights.at(rowOfSector(sector)), headingHeight + 12 + (rows * (counterHeight + 2)));
    }
    const auto areaOf = [&](Sector sector) {
        const int row = rowOfSector(sector);
        return Box{columnOfSector(sector) * sectorWidth, (row > 0 ? heights[0] : 0) + (row > 1 ? heights[1] : 0),
                   sectorWidth, heights.at(row)};
    };
    Chart chart{title, sectorsAcross * sectorWidth, heights[0] + heights[1] + heights[2]};
    for (const Sector sector : allSectors) {
        drawSector(chart, areaOf(sector), plan.places.at(indexOf(sector)));
    }
    std::map<CombatantId, std::tuple<SideId, Sector, Sector>> moves;
    for (const Happening& each : phase.happenings) {
        if (each.kind == Happening::Kind::Move) {
            std::get<2>(moves.try_emplace(each.who, each.side, *each.from, *each.from).first->second) = *each.sector;
        }
    }
    std::set<std::tuple<SideId, Sector, Sector>> drawn;
    for (const auto& [who, move] : moves) {
        const auto [side, from, to] = move;
        if (from != to && withId(then.state().sides, side) != nullptr && drawn.insert(move).second) {
            // Arrows keep to the margin that the counters leave, and each side to its own lane in that.
            const int seat = then.state().seatOf(side);
            const auto laneOf = [&](Sector sector) {
                const Box area = areaOf(sector);
                return Point{area.x + 176 + (seat % 2 * 22), area.y + (area.height * 0.55) + (seat % 2 * 12)};
            };
            addArrow(chart.shapes, {towards(laneOf(from), laneOf(to), 5), towards(laneOf(to), laneOf(from), 5)},
                     {std::string(sideColour(plan.sides, seat)), "#ffffff", 3.6});
        }
    }
    for (const Sector sector : allSectors) {
        drawCounters(chart, areaOf(sector), counters[sector]);
    }
    drawKey(chart, plan.sides);
    return chart;
}

} // namespace standfast
