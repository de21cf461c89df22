#include "campaign/commands/chance_commands.h"
#include "base/lookup.h"
#include "base/result.h"
#include "base/text.h"
#include "campaign/commands/late_inputs.h"
#include "campaign/queries/moves.h"
#include "campaign/queries/participation.h"
#include "campaign/tables/leads.h"
#include "campaign/tables/printed_rolls.h"
#include "dice/dice_expression.h"

#include <algorithm>

namespace standfast {

namespace {

/// Going by how they start, so that a mended spelling still counts.
std::ptrdiff_t wordsInCommon(const std::string& one, const std::string& other) {
    constexpr std::size_t stem = 3;
    const std::string others = " " + plainWords(other);
    return std::ranges::count_if(split(plainWords(one), ' '), [&](const std::string& word) {
        return word.size() > stem && others.find(" " + word.substr(0, stem)) != std::string::npos;
    });
}

/// The cards of `deck` that are out: each that was, by its words or else by its place.
std::vector<int> drawnAfterRewording(const TableInPlay& was, const ChanceTable& deck) {
    std::vector<int> drawn;
    const auto& old = was.table->lines;
    for (const int card : was.drawn) {
        const ChanceTable::Line& line = *was.table->lineFor(card);
        const auto hasRoom = [&](const ChanceTable::Line& each) { return !contains(drawn, each.to); };
        auto now =
            std::ranges::find_if(deck.lines, [&](const auto& each) { return each.text == line.text && hasRoom(each); });
        if (now == deck.lines.end() && std::ranges::count(deck.lines, line.text, &ChanceTable::Line::text) == 0) {
            // The first line that has gone has become the first that is new, and so on.
            const auto isNewTo = [](const auto& others) {
                return [&others](const ChanceTable::Line& each) {
                    return std::ranges::count(others, each.text, &ChanceTable::Line::text) == 0;
                };
            };
            auto place = std::count_if(old.begin(), old.begin() + (&line - old.data()), isNewTo(deck.lines));
            now =
                std::ranges::find_if(deck.lines, [&](const auto& each) { return isNewTo(old)(each) && place-- == 0; });
            // But a new line that has some of its words, or as many cards, is likelier.
            const auto likeness = [&](const ChanceTable::Line& each) {
                return isNewTo(old)(each) && hasRoom(each)
                           ? (2 * wordsInCommon(line.text, each.text)) +
                                 static_cast<int>(each.to - each.from == line.to - line.from)
                           : 0;
            };
            if (const auto likest = std::ranges::max_element(deck.lines, {}, likeness);
                likeness(*likest) > (now != deck.lines.end() ? likeness(*now) : 0)) {
                now = likest;
            }
        }
        if (now != deck.lines.end() && hasRoom(*now)) {
            drawn.push_back(now->from + static_cast<int>(std::ranges::count_if(
                                            drawn, [&](int out) { return out >= now->from && out <= now->to; })));
        }
    }
    return drawn;
}

/// Each step gives false once a die is wanted.
class ChanceRunner {
public:
    ChanceRunner(Draft& draft, DiceSource& dice) : draft_(&draft), dice_(&dice) {}

    bool consult(const Consult& command, int depth = 0) {
        chainStart_ = depth == 0 ? results_.consulted.size() : chainStart_;
        const TableInPlay& kept = draft_->state().table(command.name);
        const ChanceTable& table = *kept.table;
        if (command.modifier != 0 && table.isDeck()) {
            refuse("{} is a deck, and takes no modifier. Leave that out.", inQuotes(table.name));
        }
        Consulted& done = results_.consulted.emplace_back(Consulted{.table = kept.table, .modifier = command.modifier});
        if (table.isDeck()) {
            done.cards = kept.cardsToDraw();
            done.shuffled = kept.cardsLeft() == 0;
        }
        done.rolled = rollExpression(
            table.isDeck()
                ? DiceExpression{.terms = {DiceTerm{.pool = {.die = {.sides = static_cast<int>(done.cards.size())}}}}}
                : parseDiceExpression(table.dice),
            *dice_);
        if (const auto die = done.rolled.wanted()) {
            return want(*die);
        }
        done.roll =
            table.isDeck() ? done.cards.at(done.rolled.total - 1) : table.rollFor(done.rolled.total + command.modifier);
        const std::string text = table.lineFor(done.roll)->text;
        const std::vector<Lead> next = leadsIn(text, draft_->state(), table);
        for (const Lead& lead : next) {
            if (lead.conditional) {
                done.leftToPlayer.push_back(lead.table);
            }
        }
        // Dice beside the name of a table are that table's.
        for (const DiceInText& each : next.empty() ? diceNamedIn(text) : std::vector<DiceInText>()) {
            if (const auto die =
                    done.within.emplace_back(rollExpression(parseDiceExpression(each.notation), *dice_)).wanted()) {
                return want(*die);
            }
        }
        if (done.shuffled) {
            draft_->record(DeckShuffled{table.name});
        }
        draft_->record(TableConsulted{table.name, done.roll, command.secret});
        constexpr std::size_t mostInAChain = 10;
        return std::ranges::all_of(next, [&](const Lead& lead) {
            return !command.leadsOn || lead.conditional || results_.consulted.size() - chainStart_ >= mostInAChain ||
                   consult({lead.table, command.secret, lead.modifier}, depth + 1);
        });
    }

    bool draw() {
        std::vector<Draw> left = drawsLeft(*draft_);
        const Die die{.sides = static_cast<int>(left.size())};
        if (left.empty()) {
            return true;
        }
        const auto rolled = dice_->roll(die);
        if (!rolled) {
            results_.drawingFrom = std::move(left);
            return want(die);
        }
        draft_->record(MoveDrawn{left.at(rolled->face - 1)});
        return true;
    }

    bool rollInitiative() {
        std::vector<SideId> sides;
        std::vector<SideId> absent;
        for (const Side& side : draft_->state().sides) {
            if (sitsOut(draft_->state(), side.id)) {
                absent.push_back(side.id);
            } else {
                results_.initiative.emplace_back(sides.emplace_back(side.id), std::vector<RolledDie>());
            }
        }
        std::vector<SideId> ranked;
        if (!rank(sides, ranked)) {
            return false;
        }
        ranked.insert(ranked.end(), absent.begin(), absent.end());
        draft_->record(InitiativeSettled{ranked});
        return true;
    }

    Resolved finish() { return {std::move(results_), wanted_}; }

private:
    bool want(const Die& die) {
        wanted_ = die;
        return false;
    }

    /// Those who tie roll again, among themselves.
    bool rank(const std::vector<SideId>& sides, std::vector<SideId>& ranked) {
        if (sides.size() == 1) {
            ranked.push_back(sides.front());
            return true;
        }
        std::map<int, std::vector<SideId>, std::greater<>> byFace;
        for (const SideId side : sides) {
            const auto rolled = dice_->roll({});
            if (!rolled) {
                results_.rolling = side;
                return want({});
            }
            std::ranges::find(results_.initiative, side, [](const auto& each) {
                return each.first;
            })->second.push_back(*rolled);
            byFace[rolled->face].push_back(side);
        }
        return std::ranges::all_of(byFace, [&](const auto& tied) { return rank(tied.second, ranked); });
    }

    Draft* draft_;
    DiceSource* dice_;
    ChanceResults results_;
    std::size_t chainStart_ = 0;
    std::optional<Die> wanted_;
};

} // namespace

void playCommand(Draft& draft, const KeepTable& command) {
    const State& state = draft.state();
    ChanceTable table = command.table;
    table.name = oneLine(table.name, translate("name of the table"));
    if (table.name.empty()) {
        refuse("The table has no name. Type one.");
    }
    const TableInPlay* named = state.tableNamed(table.name);
    const TableInPlay* was = command.renames.empty() ? named : &state.table(command.renames);
    if (named != nullptr && named != was) {
        refuse("There is already a table or a deck called {}. Choose another name.", inQuotes(named->table->name));
    }
    if (was == nullptr && state.tables.size() >= maxTables) {
        refuse("A game holds at most {} tables and decks. Remove one first.", maxTables);
    }

    TableInPlay kept =
        was != nullptr && was->table->lines == table.lines && was->table->dice == table.dice ? *was : TableInPlay();
    if (was != nullptr && was->table->lines != table.lines && was->table->isDeck() && table.isDeck()) {
        kept.drawn = drawnAfterRewording(*was, table);
        kept.turn = was->turn;
    }
    kept.table = Shared(std::move(table));
    if (was != nullptr && kept == *was) {
        return;
    }
    if (was != nullptr && named == nullptr) {
        draft.record(TableRemoved{was->table->name});
    }
    draft.record(TableKept{std::move(kept)});
}

void playCommand(Draft& draft, const RemoveTable& command) {
    draft.record(TableRemoved{draft.state().table(command.name).table->name});
}

void playCommand(Draft& draft, const ShuffleDeck& command) {
    const TableInPlay& kept = draft.state().table(command.name);
    if (!kept.table->isDeck()) {
        refuse("{} is a table, so there is nothing to shuffle. Choose a deck.", inQuotes(kept.table->name));
    }
    if (!kept.drawn.empty()) {
        draft.record(DeckShuffled{kept.table->name});
    }
}

Resolved consult(Draft& draft, const Consult& command, DiceSource& dice) {
    ChanceRunner runner(draft, dice);
    runner.consult(command);
    if (command.secret) {
        draft.record(SecretKept{});
    }
    return runner.finish();
}

Resolved handOn(Draft& draft, const NextSide& command, DiceSource& dice) {
    const State& state = draft.state();
    if (command.back && state.turn.order.draws()) {
        refuse("A draw cannot be handed back. Undo it instead.");
    }
    if (command.back && state.sideToMove() == state.firstToMove()) {
        refuse("No side has moved before this one in this turn. To start with another, choose who moves first.");
    }
    if (!command.back && !hasNextMove(draft)) {
        refuse("{} Go on to the next turn.", state.turn.order.draws()
                                                 ? translate("Nothing is left to draw in this turn.")
                                                 : translate("Every side has moved in this turn."));
    }
    ChanceRunner runner(draft, dice);
    if (state.turn.order.draws()) {
        endSpentMoves(draft);
        runner.draw();
    } else {
        handMoveTo(draft, (command.back ? sideThatMovedLast(state) : sidesStillToMove(state).front())->id,
                   command.back);
    }
    draft.reach(Stage::Fighting);
    return runner.finish();
}

Resolved openTurn(Draft& draft, bool tables, DiceSource& dice) {
    const State& state = draft.state();
    ChanceRunner runner(draft, dice);
    bool going = state.turn.order.mode == TurnOrder::Mode::Initiative && state.sides.size() > 1
                     ? runner.rollInitiative()
                     : runner.draw();
    for (const TableInPlay& each : state.tables) {
        going = going &&
                (!tables || each.table->timing != ChanceTable::Timing::EachTurn || runner.consult({each.table->name}));
    }
    return runner.finish();
}

} // namespace standfast
