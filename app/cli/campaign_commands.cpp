#include "base/lookup.h"
#include "base/text.h"
#include "campaign/queries/owed_tests.h"
#include "campaign/queries/participation.h"
#include "campaign/queries/programmed.h"
#include "campaign/queries/victory.h"
#include "cli/commands.h"
#include "narration/turn_text.h"
#include "report/report.h"
#include "review/campaign_summary.h"
#include "review/service_history.h"
#include "rulefile/rule_file.h"
#include "story/tallies.h"

namespace standfast::cli {
namespace {

struct CardArguments {
    std::optional<std::string> name;
    std::optional<std::string> date;
    std::optional<std::string> notes;

    void declare(Arguments& arguments) {
        arguments.may("--name", name, "The battle's name")
            .may("--date", date, "Its date in the game")
            .may("--notes", notes, "What it is about");
    }

    /// What was not given stays as it was.
    [[nodiscard]] BattleCard over(const BattleCard& was) const {
        return {name.value_or(was.name),
                date.value_or(was.date),
                notes.value_or(was.notes),
                was.result,
                was.winner,
                was.drawn};
    }
};

struct EndingArguments {
    std::optional<std::string> result;
    std::optional<std::string> winner;

    void declare(Arguments& arguments) {
        arguments.may("--result", result, "How it ended")
            .may("--winner", winner, "A side, or draw; empty for not yet known");
    }

    /// What was not given stays as it was.
    [[nodiscard]] BattleCard over(BattleCard card, const State& state) const {
        card.result = result.value_or(card.result);
        if (winner) {
            card.drawn = state.sideNamed(*winner) == nullptr && lowered(*winner) == "draw";
            card.winner = card.drawn || winner->empty() ? SideId{} : readSide(*winner, state);
        }
        return card;
    }
};

struct FinishCommand {
    std::string file;
    EndingArguments ending;

    void declare(Arguments& arguments) { ending.declare(arguments.file(file)); }

    [[nodiscard]] Reply run(const Context& context) const {
        Session session = context.open(file);
        const State before = session.situation().state();
        const BattleCard given = ending.over(before.battle.card, before);
        const BattleCard card =
            ending.winner || before.battle.isOver() ? given : withLikelyWinner(session.situation(), given);
        Reply reply = context.perform(session, FinishBattle{card});
        const Side* winner = withId(before.sides, card.winner);
        reply.json["winner"] = winner != nullptr ? Json(winner->name) : Json();
        for (const std::string& line : generalsRevealed(session.situation())) {
            reply.json["generals"].push_back(line);
            reply.line(line);
        }
        return reply;
    }
};

struct FightOnCommand {
    std::string file;

    void declare(Arguments& arguments) { arguments.file(file); }

    [[nodiscard]] Reply run(const Context& context) const { return context.perform(file, FightOn{}); }
};

struct NextBattleCommand {
    std::string file;
    CardArguments card;
    DiceArguments dice;

    void declare(Arguments& arguments) { card.declare(arguments.file(file).dice(dice)); }

    [[nodiscard]] Reply run(const Context& context) const {
        Session session = context.open(file);
        return context.perform(session, NextBattle{card.over(session.situation().state().battle.next)}, dice);
    }
};

struct BattleCommand {
    std::string file;
    CardArguments given;
    EndingArguments ending;
    std::optional<std::string> which;

    void declare(Arguments& arguments) {
        given.declare(arguments.file(file));
        ending.declare(arguments);
        arguments.may("--battle", which, "By default, the present one");
    }

    [[nodiscard]] Reply run(const Context& context) const {
        Session session = context.open(file);
        const auto number = static_cast<int>(readCount(which, "--battle", session.situation().state().battle.number));
        const Battle was = battlesIn(session.file(), {.battle = number}).back();
        const BattleCard card = ending.over(given.over(was.card), session.situation().state());
        Reply reply = card == was.card ? Reply() : context.perform(session, DescribeBattle{was.number, card});
        reply.text.clear();
        const State& state = session.situation().state();
        const std::vector<Battle> battles = session.file().battles();
        for (const Battle& battle : battles) {
            const Side* side = withId(state.sides, battle.card.winner);
            reply.json["battles"].push_back({{"number", battle.number},
                                             {"name", battle.card.name},
                                             {"date", battle.card.date},
                                             {"notes", battle.card.notes},
                                             {"ending", battle.card.result},
                                             {"winner", side != nullptr ? Json(side->name) : Json()},
                                             {"drawn", battle.card.drawn}});
            reply.line(fmt::format("{:>3}  {}", battle.number,
                                   join({battle.title(), battle.card.date, resultInWords(battle.card, state)}, " · ")));
        }
        if (const std::string tally = tallyOf(battles, state); !tally.empty()) {
            reply.line(translate("Battles won: {}", tally));
        }
        for (const std::string& line : state.battle.isOver() || state.battle.card.isDecided()
                                           ? generalsRevealed(session.situation())
                                           : std::vector<std::string>()) {
            reply.json["generals"].push_back(line);
            reply.line(line);
        }
        return reply;
    }
};

struct AftermathCommand {
    std::string file;
    std::string deed;
    std::vector<std::string> who;
    std::optional<std::string> count;
    std::optional<std::string> needs;
    std::optional<std::string> sides;
    std::string table;
    std::optional<std::string> side;
    DiceArguments dice;

    void declare(Arguments& arguments) {
        arguments.file(file)
            .needs("DEED", deed, listWithOr(keysOf<Aftermath::Action>()))
            .may("--table", table, "For table: one of your own; with no --who, it is rolled once")
            .may("--side", side, "For capture-commander: takes that side's programmed general")
            .several("--who", who, "One or more; in a merger the first takes in the rest")
            .may("--count", count, "For each; by default as many as can be")
            .may("--needs", needs, "A roll to recover succeeds on this or more; 4 by default")
            .may("--sides", sides, "The faces of its die; 6 by default")
            .dice(dice);
    }

    [[nodiscard]] Reply run(const Context& context) const {
        const auto action = fromKey<Aftermath::Action>(deed);
        if (!action) {
            refuse("There is no deed {}. Choose {}.", inQuotes(deed), listWithOr(keysOf<Aftermath::Action>()));
        }
        Session session = context.open(file);
        Aftermath care{.action = *action, .table = table};
        if (side && who.empty() && action == Aftermath::Action::CaptureCommander) {
            care.side = readSide(*side, session.situation().state());
        } else if (who.empty() && action != Aftermath::Action::Table) {
            refuse("--who is required. Name those whom it is for.");
        }
        care.needs = static_cast<int>(readCount(needs, "--needs", care.needs));
        care.sides = static_cast<int>(readCount(sides, "--sides", care.sides));
        if (count) {
            care.count = static_cast<int>(readCount(count, "--count"));
        }
        for (const Combatant* combatant : session.situation().state().allNamed(who)) {
            care.who.push_back(combatant->id);
        }
        return context.perform(session, care, dice);
    }
};

struct RecordCommand {
    std::string file;
    std::string name;

    void declare(Arguments& arguments) { arguments.file(file).name(name); }

    [[nodiscard]] Reply run(const Context& context) const {
        const Session session = context.open(file);
        const Situation& situation = session.situation();
        const Combatant& combatant = situation.state().named(name);
        const std::vector<ServiceRecord> records = session.file().serviceRecordsOf(combatant.id);
        Reply reply{.json = {{"name", combatant.name},
                             {"battles", battlesFought(situation, combatant)},
                             {"record", Json::array()}}};
        const std::vector<Battle> battles = session.file().battles();
        int inflicted = 0;
        for (const ServiceRecord& each : records) {
            const auto battle = std::ranges::find(battles, each.battle, &Battle::number);
            const int caused = battle == battles.end() ? 0 : talliesOf(session, {*battle})[combatant.id].inflicted;
            inflicted += caused;
            reply.json["record"].push_back({{"battle", each.battle},
                                            {"inflicted", caused},
                                            {"tests", each.tests},
                                            {"losses", each.losses},
                                            {"routs", each.routs},
                                            {"rallies", each.rallies}});
        }
        const ServiceHistory history = ServiceBook().historyOf(session, battles, combatant);
        const auto first = history.battles.empty() ? std::nullopt : history.battles.front().strength;
        std::vector<std::string> foes;
        for (const auto& inBattle : foesOf(session, combatant.id)) {
            std::ranges::copy_if(inBattle.second, std::back_inserter(foes),
                                 [&](const std::string& foe) { return !contains(foes, foe); });
        }
        std::vector<std::string> honours;
        std::ranges::transform(history.honours, std::back_inserter(honours), &ServiceHistory::Award::inWords);
        reply.json.update({{"first_strength", first ? Json(*first) : Json()},
                           {"foes", foes},
                           {"honours", honours},
                           {"experience", history.experience ? Json(*history.experience) : Json()},
                           {"promotion", history.promotion.empty() ? Json() : Json(history.promotion)}});
        reply.line(join({combatant.name + ": " + recordOf(situation, combatant, records),
                         inflicted == 0 ? "" : translate("Losses inflicted: {}", inflicted),
                         foes.empty() ? "" : translate("Fought against: {}", join(foes, ", ")), join(honours, "; "),
                         history.promotion.empty() ? "" : translate("Has earned promotion to {}", history.promotion)},
                        "\n"));
        return reply;
    }
};

struct TakeRulesCommand {
    std::string file;
    std::string ruleSet;

    void declare(Arguments& arguments) { arguments.file(file).rules(ruleSet); }

    [[nodiscard]] Reply run(const Context& context) const {
        Session session = context.open(file);
        return context.perform(session, TakeRules{loadRules(ruleSource(ruleSet), ruleSet)});
    }
};

struct UseCommand {
    std::string file;
    std::string ruleSet;
    bool stop = false;

    void declare(Arguments& arguments) { arguments.file(file).rules(ruleSet).may("--stop", stop, "Put it away again"); }
    [[nodiscard]] Reply run(const Context& context) const {
        Session session = context.open(file);
        const Rules rules = orRefuse(session.findRules(ruleSet));
        if (!rules->addOn) {
            refuse("{} is a rule set, not an add-on. Add a combatant who plays by it instead.", rules->name);
        }
        return context.perform(session, stop ? Command(DropAddOn{rules->id}) : TakeRules{rules});
    }
};

} // namespace

void addCampaignCommands(CommandList& commands) {
    commands.add<FinishCommand>("finish", "End the battle");
    commands.add<FightOnCommand>("fight-on", "Take up a battle that is over");
    commands.add<NextBattleCommand>("next-battle", "Start the next battle");
    commands.add<BattleCommand>("battle", "List the battles, or describe one");
    commands.add<AftermathCommand>("aftermath", "Care for combatants after a battle");
    commands.add<RecordCommand>("record", "Show a service record");
    commands.add<UseCommand>("use", "Take an add-on into the campaign");
    commands.add<TakeRulesCommand>("take-rules", "Take a new version of a rule set");
}

} // namespace standfast::cli
