#include "report/charts.h"

#include "base/text.h"
#include "campaign/queries/owed_tests.h"
#include "campaign/queries/participation.h"
#include "narration/roster_summary.h"
#include <functional>

namespace standfast {
namespace {

constexpr double chartWidth = 640;
constexpr double namesWidth = 150;
constexpr double rowHeight = 21;
using Anchor = Pen::Anchor;

/// Every turn, or of a very long battle an even spread that ends with the last.
std::vector<const TurnEnd*> turnsShown(const Story& story) {
    constexpr std::size_t most = 24;
    const std::size_t count = std::min(story.turns.size(), most);
    std::vector<const TurnEnd*> shown;
    for (std::size_t index = 1; index <= count; ++index) {
        shown.push_back(&story.turns[(index * story.turns.size() / count) - 1]);
    }
    return shown;
}

std::size_t lettersIn(const Box& cell) {
    constexpr double letterWidth = 5.8;
    return static_cast<std::size_t>(std::max(2.0, (cell.width - 4) / letterWidth));
}

double columnWidth(const std::vector<const TurnEnd*>& turns) {
    return std::min(130.0, (chartWidth - namesWidth) / static_cast<double>(turns.size()));
}

/// A name in full, on as many lines as it takes from `top` down. Gives where they end.
double drawInFull(Chart& drawing, double left, double top, const std::string& name, const Pen& pen,
                  double right = chartWidth) {
    constexpr double lineHeight = 17;
    // The widest letters are as wide as the type is high, and most are little over half that.
    const auto widthOf = [&](std::string_view words) {
        const auto narrow =
            std::ranges::count_if(words, [](char letter) { return letter >= ' ' && (letter < 'A' || letter > 'Z'); });
        return pen.size * (static_cast<double>(characterCount(words)) - (0.38 * static_cast<double>(narrow)));
    };
    for (std::string_view rest = name; !rest.empty(); top += lineHeight) {
        std::size_t end = rest.size();
        while (end > 1 && (widthOf(rest.substr(0, end)) > right - left || !isUtf8(rest.substr(0, end)))) {
            --end;
        }
        const std::size_t space = end < rest.size() ? rest.rfind(' ', end) : std::string_view::npos;
        end = space != std::string_view::npos && space > 0 ? space : end;
        drawing.text(left, top + (lineHeight / 2), std::string(rest.substr(0, end)), pen);
        rest = trimmed(rest.substr(end));
    }
    return top;
}

/// The name of the next row, which it makes room for. Gives the top of that row.
double addRow(Chart& drawing, const std::string& name, const PageColours& colours) {
    const double top = drawing.height;
    drawing.height =
        std::max(top + rowHeight, drawInFull(drawing, 0, top + 2, name, {colours.text}, namesWidth + 8) + 2);
    return top;
}

/// The title, and the turns beside or beneath it. Gives where the rows start.
double drawTurns(Chart& drawing, const std::string& title, const std::vector<const TurnEnd*>& turns,
                 const PageColours& colours) {
    constexpr std::size_t roomBeside = 12;
    const double step = columnWidth(turns);
    const double below = drawInFull(drawing, 0, 2, title, {colours.accent, 12, Anchor::Start, true});
    const double top = characterCount(title) <= roomBeside ? 0 : below;
    for (std::size_t column = 0; column < turns.size(); ++column) {
        drawing.text(namesWidth + (step * (static_cast<double>(column) + 0.5)), top + (rowHeight / 2),
                     step > 44 ? translate("turn {}", turns[column]->turn) : number(turns[column]->turn),
                     {colours.muted, 11, Anchor::Middle});
    }
    return top + rowHeight;
}

void drawCell(Chart& drawing, const Box& cell, const TurnEnd& turn, CombatantId who, const PageColours& colours) {
    const Combatant* then = turn.situation.find(who);
    if (then == nullptr || !then->isPresent()) {
        return;
    }
    const RosterSummary summary = rosterSummaryOf(turn.situation, *then);
    const Tone tone = summary.badge ? summary.badge->tone : Tone::Neutral;
    const std::string status = summary.badge ? summary.badge->text : "";
    const std::string left = summary.strength && !summary.gone ? number(summary.strength->first) : "";
    const bool marked = tone != Tone::Neutral || summary.gone;
    const std::size_t room = lettersIn(cell);
    const std::string both = join({left, status}, " ");
    drawing.box(cell, marked ? colours.of(tone) : colours.field, 3);
    drawing.text(cell.x + (cell.width / 2), cell.y + (cell.height / 2),
                 characterCount(both) <= room ? both : shortened(status.empty() ? left : status, room),
                 {marked ? colours.onTone : colours.muted, 10, Anchor::Middle});
    drawing.spot(cell, turn.entry, join({then->name, translate("turn {}", turn.turn), summary.line, status}, " · "));
}

/// A row for each field of the battle, and one for each table that is consulted in every turn.
std::vector<Chart> trackCharts(const Story& story, const PageColours& colours) {
    using Row = std::pair<std::string, std::function<std::string(const State&)>>;
    std::vector<Row> rows;
    for (const RulesInUse& used : story.ending().state().rules) {
        for (const Variable& field : story.ending().rules(used.id).battleFields) {
            if (field.internal) {
                continue;
            }
            rows.emplace_back(field.label, [&](const State& state) {
                return field.describe(valueOr(state.fieldsOf({}, used.id), field.id, field.initial));
            });
        }
    }
    for (const TableInPlay& each : story.ending().state().tables) {
        rows.emplace_back(each.table->name, [&](const State& state) {
            const TableInPlay* then = state.tableNamed(each.table->name);
            const auto* line =
                then != nullptr && then->turn == state.turn.number ? then->table->lineFor(then->shown) : nullptr;
            return line != nullptr && (then->table->timing != ChanceTable::Timing::Asked || !state.battle.isOver())
                       ? line->text
                       : "";
        });
    }
    const std::vector<const TurnEnd*> turns = turnsShown(story);
    std::erase_if(rows, [&](const auto& row) {
        return std::ranges::all_of(turns,
                                   [&](const TurnEnd* turn) { return row.second(turn->situation.state()).empty(); });
    });
    if (rows.empty()) {
        return {};
    }
    const double step = columnWidth(turns);
    Chart drawing{translate("The battle by turn"), chartWidth};
    drawing.height = drawTurns(drawing, translate("The battle"), turns, colours);
    for (const auto& [name, wordsIn] : rows) {
        const double top = addRow(drawing, name, colours);
        for (std::size_t column = 0; column < turns.size(); ++column) {
            const Box cell{namesWidth + (step * static_cast<double>(column)), top + 1, step - 2, rowHeight - 2};
            const std::string words = wordsIn(turns[column]->situation.state());
            drawing.box(cell, colours.field, 3);
            drawing.text(cell.x + (cell.width / 2), cell.y + (cell.height / 2), shortened(words, lettersIn(cell)),
                         {colours.muted, 10, Anchor::Middle});
            drawing.spot(cell, turns[column]->entry,
                         join({name, translate("turn {}", turns[column]->turn), words}, " · "));
        }
    }
    drawing.height += 4;
    return {drawing};
}

} // namespace

Chart strengthChart(const Story& story, const PageColours& colours) {
    const std::vector<const TurnEnd*> turns = turnsShown(story);
    const Box plot{44, 12, chartWidth - 70, 150};
    const double step = plot.width / static_cast<double>(turns.size());
    const auto heightOf = [&](double share) { return plot.y + (plot.height * (1 - share)); };
    Chart drawing{translate("Strength by turn"), chartWidth, plot.y + plot.height + 28};
    for (const double share : {0.0, 0.5, 1.0}) {
        drawing.line({{plot.x, heightOf(share)}, {plot.x + plot.width, heightOf(share)}}, colours.line, 1);
        drawing.text(plot.x - 8, heightOf(share), percent(share), {colours.muted, 11, Anchor::End});
    }
    drawing.text(plot.x, plot.y + plot.height + 16, translate("start"), {colours.muted, 11, Anchor::Middle});
    std::vector<std::string> words(turns.size());
    std::size_t drawn = 0;
    const State& ending = story.ending().state();
    const std::vector<std::string> names = namesOfSides(ending.sides);
    for (const Side& side : ending.sides) {
        std::vector<std::pair<double, double>> points{{plot.x, heightOf(1)}};
        FieldStrength strength;
        for (std::size_t index = 0; index < turns.size(); ++index) {
            strength = sideStrength(turns[index]->situation, side.id);
            points.emplace_back(plot.x + (step * static_cast<double>(index + 1)),
                                heightOf(strength.start > 0 ? 1.0 * strength.inTheFight / strength.start : 1));
            words[index] =
                join({words[index], translate("{} {} of {}", side.name, strength.inTheFight, strength.start)}, " · ");
        }
        if (strength.start == 0) {
            continue;
        }
        const std::string& colour = colours.sides.at(colourPlaceOf(names, ending.seatOf(side.id)));
        const bool dashed = drawn++ % 2 == 1;
        const auto trace = [&](const std::vector<std::pair<double, double>>& along) {
            drawing.line(along, colour, 2.5, dashed ? 7 : 0);
            for (const auto& [x, y] : along) {
                drawing.box({x - 3.5, y - 3.5, 7, 7}, colour, dashed ? 0 : 3.5);
            }
        };
        trace(points);
        trace({{plot.x, drawing.height + 9}, {plot.x + 28, drawing.height + 9}});
        drawing.height =
            drawInFull(drawing, plot.x + 40, drawing.height,
                       translate("{}: {} of {} in the fight", side.name, strength.inTheFight, strength.start),
                       {colour, 12, Anchor::Start, true}) +
            2;
    }
    for (std::size_t index = 0; index < turns.size(); ++index) {
        const double x = plot.x + (step * static_cast<double>(index + 1));
        drawing.text(x, plot.y + plot.height + 16,
                     step > 44 ? translate("turn {}", turns[index]->turn) : number(turns[index]->turn),
                     {colours.muted, 11, Anchor::Middle});
        drawing.spot({x - (step / 2), 0, index + 1 < turns.size() ? step : (step / 2) + std::min(step / 2, 22.0),
                      plot.y + plot.height + 28},
                     turns[index]->entry, translate("Turn {}: {}", turns[index]->turn, words[index]));
    }
    return drawing;
}

std::vector<Chart> statusCharts(const Story& story, const PageColours& colours) {
    constexpr std::size_t rowsEach = 24;
    constexpr std::size_t mostCharts = 10;

    const std::vector<const TurnEnd*> turns = turnsShown(story);
    const double step = columnWidth(turns);
    const Situation& ending = story.ending();
    std::vector<Chart> charts = trackCharts(story, colours);
    for (const Side& side : ending.state().sides) {
        std::vector<const Combatant*> members;
        ending.forEachOn(side.id, [&](const Combatant& each) {
            if (takesPart(ending, each)) {
                members.push_back(&each);
            }
        });
        for (std::size_t first = 0; first < std::min(members.size(), rowsEach * mostCharts); first += rowsEach) {
            const std::size_t count = std::min(rowsEach, members.size() - first);
            Chart drawing{translate("{}: status by turn", side.name), chartWidth};
            const bool cut = first + count < members.size() && first + count == rowsEach * mostCharts;
            const double start = drawTurns(
                drawing,
                cut ? translate("{}, with {} more not shown", side.name, members.size() - first - count) : side.name,
                turns, colours);
            drawing.height = start;
            for (std::size_t row = 0; row < count; ++row) {
                const double top = addRow(drawing, members[first + row]->name, colours);
                for (std::size_t column = 0; column < turns.size(); ++column) {
                    drawCell(drawing,
                             {namesWidth + (step * static_cast<double>(column)), top + 1, step - 2, rowHeight - 2},
                             *turns[column], members[first + row]->id, colours);
                }
            }
            drawing.height += 4;
            charts.push_back(drawing);
        }
    }
    return charts;
}

std::vector<Chart> chartsOf(const Story& story, const PageColours& colours) {
    std::vector<Chart> charts = statusCharts(story, colours);
    charts.insert(charts.begin(), strengthChart(story, colours));
    return charts;
}

Chart facesChart(const DiceTally::OfDie& die, const PageColours& colours) {
    constexpr double floor = 62;
    constexpr double tallest = 44;
    const double step = std::min(48.0, (chartWidth - 90) / static_cast<double>(die.seen.size()));
    double most = 1;
    for (const auto& [face, count] : die.seen) {
        most = std::max({most, static_cast<double>(count), die.expected(face)});
    }
    Chart drawing{die.title(), chartWidth, floor + 20};
    std::vector<std::pair<double, double>> expected;
    double x = 0;
    for (const auto& [face, count] : die.seen) {
        const double height = std::max(1.0, tallest * static_cast<double>(count) / most);
        drawing.box({x + (step * 0.1), floor - height, step * 0.8, height}, colours.sides.front(), 2);
        expected.insert(expected.end(), {{x, floor - (tallest * die.expected(face) / most)},
                                         {x + step, floor - (tallest * die.expected(face) / most)}});
        if (step > 18) {
            drawing.text(x + (step / 2), floor + 10, number(face), {colours.text, 11, Anchor::Middle, true});
            drawing.text(x + (step / 2), 8, fmt::format("{}×", count), {colours.muted, 10, Anchor::Middle});
        }
        x += step;
    }
    drawing.line(expected, colours.sides.at(1), 1.5, 4);
    drawing.text(x + 8, expected.back().second, translate("expected"), {colours.sides.at(1), 11});
    return drawing;
}

} // namespace standfast
