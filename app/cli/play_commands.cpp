#include "cli/commands.h"

#include "base/lookup.h"
#include "base/text.h"
#include "campaign/queries/bodies.h"
#include "campaign/queries/moves.h"
#include "campaign/queries/owed_tests.h"
#include "narration/roster_summary.h"

#include <algorithm>

namespace standfast::cli {
namespace {

void give(TestRequest& request, const std::vector<std::string>& pairs, const Situation& situation) {
    const RuleSet& rules = situation.rules(request.rules);
    const Table& test = rules.offered(request.test);
    for (const auto& [id, value] :
         readValues(pairs, [&](std::string_view name) -> const Variable& { return rules.givenTo(test, name); })) {
        request.given[id] = value;
    }
}

TestRequest& requestOf(std::vector<TestRequest>& requests, const std::string& name, const State& state) {
    const auto found = std::ranges::find(requests, std::optional(state.named(name).id), &TestRequest::who);
    if (found == requests.end()) {
        refuse("{} is not in this test. Name one who is.", inQuotes(name));
    }
    return *found;
}

/// The factors of a test.
struct GivenArguments {
    std::vector<std::string> shared;
    std::vector<std::string> own;

    void declare(Arguments& arguments) {
        arguments.values(shared).may("--for", own, "NAME:name=value, for one of a group alone");
    }

    void giveTo(std::vector<TestRequest>& requests, const Situation& situation) const {
        for (TestRequest& request : requests) {
            give(request, shared, situation);
        }
        for (const std::string& each : own) {
            const std::size_t colon = each.rfind(':', each.find('='));
            if (colon == std::string::npos) {
                refuse("--for cannot be {}. Write it as NAME:name=value.", inQuotes(each));
            }
            TestRequest& first = requestOf(requests, each.substr(0, colon), situation.state());
            // A general's move can hold several tests for one unit. The input says which is meant.
            const std::string input = each.substr(colon + 1, each.find('=') - colon - 1);
            const auto meant = std::ranges::find_if(requests, [&](const TestRequest& request) {
                return request.who == first.who && !request.order &&
                       contains(situation.rules(request.rules).offered(request.test).inputs, input);
            });
            give(meant != requests.end() ? *meant : first, {each.substr(colon + 1)}, situation);
        }
    }
};

/// What amending and overruling have in common.
struct RevisionArguments {
    std::optional<std::string> entry;
    std::string reason;
    DiceArguments dice;

    void declare(Arguments& arguments) {
        arguments.may("--entry", entry, "A test or step of this battle other than the last test")
            .may("--reason", reason, "Why")
            .dice(dice);
    }

    [[nodiscard]] Amendable find(const Session& session) const {
        return orRefuse(session.amendable(readCount(entry, "--entry")));
    }
};

struct TestCommand {
    std::string file;
    std::string test;
    GivenArguments given;
    DiceArguments dice;
    bool secret = false;
    std::vector<std::string> who;

    void declare(Arguments& arguments) {
        given.declare(arguments.file(file).test(test));
        arguments.dice(dice).secret(secret).needs("--who", who, "Who takes it; repeat for a group");
    }

    [[nodiscard]] Reply run(const Context& context) const {
        Session session = context.open(file);
        TakeTests command{.together = who.size() > 1, .secret = secret};
        for (const Combatant* combatant : session.situation().state().allNamed(who)) {
            command.requests.push_back(
                {.who = combatant->id, .rules = rulesOffering(session.situation(), *combatant, test).id, .test = test});
        }
        given.giveTo(command.requests, session.situation());
        return context.perform(session, command, dice);
    }
};

struct DueCommand {
    std::string file;

    void declare(Arguments& arguments) { arguments.file(file); }

    [[nodiscard]] Reply run(const Context& context) const {
        const Session session = context.open(file);
        Reply reply{.json = {{"due", Json::array()}}};
        for (const SuggestedTest& owed : owedTests(session.situation())) {
            const Combatant& combatant = *session.situation().state().combatant(owed.who);
            const std::string reason = reasonFor(owed, session.situation(), combatant);
            reply.json["due"].push_back({{"id", idText(owed.who)},
                                         {"name", combatant.name},
                                         {"side", session.situation().sideName(combatant.side)},
                                         {"test", owed.test->id},
                                         {"reason", reason}});
            reply.line(combatant.name + ": " + join({owed.test->title, reason}, " · "));
        }
        const State& state = session.situation().state();
        const auto list = [&](const Body& body, const std::string& test, const std::string& title) {
            reply.json["due"].push_back({{"id", nullptr},
                                         {"name", state.nameOf(body)},
                                         {"side", session.situation().sideName(body.side)},
                                         {"test", test},
                                         {"reason", translate("once a turn")}});
            reply.line(state.nameOf(body) + ": " + title);
        };
        for (const BodyTest& owed : owedBodyTests(session.situation())) {
            list(owed.of, owed.test->id, owed.test->title);
        }
        for (const TableInPlay* owed : owedTables(state)) {
            list({}, owed->table->name, owed->table->name);
        }
        if (reply.text.empty()) {
            reply.line(translate("No one owes a test."));
        }
        return reply;
    }
};

struct RollDueCommand {
    std::string file;
    DiceArguments dice;
    bool secret = false;
    std::optional<std::string> sideName;

    void declare(Arguments& arguments) {
        arguments.file(file).dice(dice).secret(secret).may("--side", sideName, "By default, the side to move");
    }

    [[nodiscard]] Reply run(const Context& context) const {
        Session session = context.open(file);
        const State& state = session.situation().state();
        const Side* side = sideName ? state.sideNamed(*sideName) : state.sideToMove();
        if (side == nullptr) {
            refuse("There is no side called {}. The roster command lists them.", inQuotes(sideName.value_or("")));
        }
        const TakeTests command{.requests = owedRequests(session.situation(), side->id), .secret = secret};
        if (command.requests.empty()) {
            refuse("No one on the side {} owes a test. The due command shows who does.", inQuotes(side->name));
        }
        return context.perform(session, command, dice);
    }
};

struct FreeRollCommand {
    std::string file;
    std::string notation;
    DiceArguments dice;
    bool secret = false;
    std::string label;

    void declare(Arguments& arguments) {
        arguments.file(file)
            .needs("DICE", notation, "Such as 2d6+1")
            .dice(dice)
            .secret(secret)
            .may("--label", label, "What they are for");
    }

    [[nodiscard]] Reply run(const Context& context) const {
        return context.perform(file, FreeRoll{notation, label, secret}, dice);
    }
};

struct AmendCommand {
    std::string file;
    GivenArguments given;
    RevisionArguments revision;
    std::string faces;

    void declare(Arguments& arguments) {
        given.declare(arguments.file(file));
        arguments.may("--faces", faces, "Faces in place of mistyped ones, from its first die on");
        revision.declare(arguments);
    }

    /// With no entry named it is the last test, unless only the last step takes what is given.
    [[nodiscard]] Amendable meant(const Session& session) const {
        const auto takesGiven = [&](const Amendable& found) {
            std::vector<TestRequest> requests = found.entry.requests;
            return attempt([&] { given.giveTo(requests, found.before); }).has_value();
        };
        const EntryId step = session.file().latest({EntryKind::Step}, session.head().entry + 1);
        if (const auto test = session.amendable(); !revision.entry && step != 0 && !(test && takesGiven(*test))) {
            if (auto found = session.amendable(step); found && takesGiven(*found) && faces.empty()) {
                return std::move(*found);
            }
        }
        return revision.find(session);
    }

    [[nodiscard]] Reply run(const Context& context) const {
        Session session = context.open(file);
        const Amendable found = meant(session);
        Correction::Amend edit{found.entry.requests, readFaces(faces)};
        given.giveTo(edit.requests, found.before);
        return context.perform(session, Correction{found.entry.headline.id, edit, revision.reason}, revision.dice);
    }
};

struct OverruleCommand {
    std::string file;
    std::string outcome;
    std::vector<std::string> who;
    RevisionArguments revision;

    void declare(Arguments& arguments) {
        arguments.file(file)
            .needs("OUTCOME", outcome, "The id of the one to stand")
            .may("--who", who, "Whose, in a group");
        revision.declare(arguments);
    }

    [[nodiscard]] Reply run(const Context& context) const {
        Session session = context.open(file);
        const Amendable found = revision.find(session);
        const Situation& situation = found.before;
        Correction::Amend command{found.entry.requests};
        if (command.requests.empty()) {
            refuse("Only a test or a step can be overruled. Strike this entry out, and make it again.");
        }
        // A programmed move holds a plan, and both a test and an order for one unit. The outcome says which is meant.
        const auto meant = [&](std::optional<CombatantId> whose) {
            return std::ranges::find_if(command.requests, [&](const TestRequest& request) {
                const RuleSet& rules = situation.rules(request.rules);
                return request.who == whose &&
                       contains(rules.outcomesOf(rules.offered(request.test)), withId(rules.outcomes, outcome));
            });
        };
        if (const auto own = meant(std::nullopt); who.empty() && own != command.requests.end()) {
            own->forced = outcome;
        } else if (who.empty() && command.requests.size() > 1) {
            refuse("Several took that test. Say whose outcome to overrule, with --who.");
        } else if (who.empty()) {
            command.requests.front().forced = outcome;
        }
        for (const std::string& name : who) {
            const auto own = meant(situation.state().named(name).id);
            (own != command.requests.end() ? *own : requestOf(command.requests, name, situation.state())).forced =
                outcome;
        }
        return context.perform(session, Correction{found.entry.headline.id, command, revision.reason}, revision.dice);
    }
};

struct StrikeCommand {
    std::string file;
    std::optional<std::string> entry;
    std::optional<std::string> named;
    std::string reason;

    void declare(Arguments& arguments) {
        arguments.file(file)
            .may("ENTRY", entry, "Its number in the log")
            .may("--entry", named, "The same")
            .may("--reason", reason, "Why");
    }

    [[nodiscard]] Reply run(const Context& context) const {
        if (entry.has_value() == named.has_value()) {
            refuse("Give the number of one entry to strike out. The log command shows them.");
        }
        Session session = context.open(file);
        return context.perform(session,
                               Correction{readCount(entry ? entry : named, "ENTRY"), Correction::StrikeOut(), reason});
    }
};

struct PutBackCommand {
    std::string file;
    std::string entry;
    std::string reason;
    DiceArguments dice;

    void declare(Arguments& arguments) {
        arguments.file(file).needs("ENTRY", entry, "Its number in the log").may("--reason", reason, "Why").dice(dice);
    }

    [[nodiscard]] Reply run(const Context& context) const {
        Session session = context.open(file);
        return context.perform(session, Correction{readCount(entry, "ENTRY"), Correction::PutBack(), reason}, dice);
    }
};

struct ShowSecretsCommand {
    std::string file;

    void declare(Arguments& arguments) { arguments.file(file); }
    [[nodiscard]] Reply run(const Context& context) const { return context.perform(file, ShowSecrets{}); }
};

} // namespace

void addPlayCommands(CommandList& commands) {
    commands.add<TestCommand>("test", "Take a test or a step, alone or as a group");
    commands.add<DueCommand>("due", "Show who still owes a test this turn");
    commands.add<RollDueCommand>("roll-due", "Roll every test that a side owes");
    commands.add<FreeRollCommand>("free-roll", "Roll any dice, and log them");
    commands.add<AmendCommand>("amend", "Change what was entered for a test or a step, or read its dice again");
    commands.add<OverruleCommand>("overrule", "Set aside the last test's outcome");
    commands.add<StrikeCommand>("strike", "Take back one earlier entry, and keep the later ones");
    commands.add<PutBackCommand>("put-back", "Have a test or a step that was struck out count again");
    commands.add<ShowSecretsCommand>("show-secrets", "Let the table display show what secret rolls have done");
}

} // namespace standfast::cli
