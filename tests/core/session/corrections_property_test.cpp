// A game with slips that are corrected must come to the same as that game played rightly the first time.

#include "base/lookup.h"
#include "campaign/queries/participation.h"
#include "core/session/random_commands.h"
#include "report/report.h"
#include "rulefile/rule_file.h"
#include "storage/entry_json.h"
#include "support/property.h"
#include "support/shell.h"

#include <map>
#include <sstream>

namespace standfast::test {
namespace {

/// Hands out random dice, and remembers them.
class WatchedDice final : public DiceSource {
public:
    explicit WatchedDice(DiceSource& source) : source_(&source) {}

    std::optional<RolledDie> roll(const Die& die) override { return thrown.emplace_back(*source_->roll(die)); }

    std::vector<RolledDie> thrown;

private:
    DiceSource* source_;
};

/// What the umpire meant to enter, kept apart from anything that the campaign says of it.
struct Meant {
    Command command;
    std::vector<RolledDie> dice;
    std::vector<Rules> addOns; ///< Those that were in use.
    bool struck = false;
};

/// The same die draws another chit or card once a correction has changed what is left, so those are tested elsewhere.
/// A side that comes back has thrown no die for the initiative.
/// What a battle borrows to play itself is kept as it was, and is not chosen afresh.
/// Notes that are reworded go by the numbers of entries, which differ between the two games.
/// Days on the map stand as they passed, with what each side saw at the time.
bool isComparable(const Command& command) {
    const auto* plan = std::get_if<PlanBattle>(&command);
    const auto* table = std::get_if<KeepTable>(&command);
    return !std::holds_alternative<EditMap>(command) && !std::holds_alternative<BeginSelfPlay>(command) &&
           !std::holds_alternative<EndSelfPlay>(command) && !std::holds_alternative<EditNote>(command) &&
           !std::holds_alternative<RemoveSide>(command) && (plan == nullptr || !plan->order || !plan->order->draws()) &&
           (table == nullptr || !table->table.isDeck());
}

class TwoGames {
public:
    explicit TwoGames(const Rules& favoured) {
        SetUpBattle setUp;
        for (int recruit = 0; recruit < 6; ++recruit) {
            setUp.combatants.push_back(anyRecruit(recruit < 5 ? favoured : anyOf(builtInRules())));
        }
        play(setUp);
    }

    void step() {
        const auto done = attempt([&] {
            if (anyFrom(1, 5) == 1) {
                correct(anyCorrection(slipped_));
            } else if (const Command command = anyCommand(slipped_); isComparable(command)) {
                // A battle's outdated tests can be read again only while it lasts.
                if (std::holds_alternative<NextBattle>(command)) {
                    readAllAgain();
                }
                play(command);
            }
        });
        RC_LOG() << faultOf(done);
        RC_ASSERT(done || done.error().fault == Fault::BadInput);
    }

    [[nodiscard]] bool canGoOn() const { return slipped_.situation().state().roster.size() > 1; }
    [[nodiscard]] int corrections() const { return corrections_; }

    void compare() {
        readAllAgain();
        Session right = orRefuse(Session::create(pathFromUtf8(scratch_.path("right.standfast")), "Game"));
        for (const auto& [id, meant] : meant_) {
            const Entry now = slipped_.file().action(id).entry;
            RC_LOG() << id << ' ' << keyOf(now.headline.standing) << ": " << now.headline.text << '\n';
            RC_ASSERT(meant.struck == (now.headline.standing == Standing::Struck));
            if (!meant.struck) {
                playRightly(right, meant, now);
            }
            const State corrected = orRefuse(slipped_.situationAsCorrected(id)).state();
            RC_ASSERT(
                Json::diff(Json::parse(stateToJson(corrected)), Json::parse(stateToJson(right.situation().state())))
                    .dump() == "[]");
        }
        RC_ASSERT(slipped_.situation().state() == right.situation().state());
        RC_ASSERT(recordsOf(slipped_) == recordsOf(right));
        RC_ASSERT(storyOf(slipped_) == storyOf(right));
        RC_ASSERT(faultOf(slipped_.verify()) == std::string());
    }

private:
    void play(const Command& command) {
        WatchedDice dice(dice_);
        const Performed done = orRefuse(slipped_.perform(command, dice));
        if (const auto* entry = std::get_if<Entry>(&done)) {
            const auto* moves = entry->events.empty() ? nullptr : std::get_if<SideMoves>(&entry->events.front());
            const TakeTests move{.requests = entry->requests,
                                 .secret = entry->headline.secret,
                                 .rules =
                                     holdsEvent<RulesAdopted>(entry->events) && !slipped_.situation().addOns().empty()
                                         ? slipped_.situation().addOns().back()
                                         : nullptr,
                                 .mover = moves != nullptr ? moves->side : SideId{}};
            const bool programmed =
                std::holds_alternative<PlaySide>(command) || std::holds_alternative<CarryOut>(command);
            meant_[entry->headline.id] = {programmed ? move : command, dice.thrown, slipped_.situation().addOns()};
        }
    }

    /// A correction throws no new dice for a table that comes back. It keeps to the side that a name meant at the time,
    /// and to the side that was handed the move. So no game played rightly can match one in which these were struck
    /// out.
    [[nodiscard]] bool isBeyondCompare(const Correction& correction) const {
        const auto found = meant_.find(correction.entry);
        if (found == meant_.end()) {
            return false;
        }
        const Command& command = found->second.command;
        const auto* side = std::get_if<EditSide>(&command);
        const auto* tests = std::get_if<TakeTests>(&command);
        const bool handedOn = tests != nullptr && tests->mover != SideId{} &&
                              std::holds_alternative<Correction::StrikeOut>(correction.edit) &&
                              std::any_of(found, meant_.end(), [](const auto& later) {
                                  return std::holds_alternative<NextSide>(later.second.command);
                              });
        return std::holds_alternative<RemoveTable>(command) || (side != nullptr && side->name) || handedOn;
    }

    void correct(const Correction& correction) {
        if (isBeyondCompare(correction)) {
            return;
        }
        const Performed done = orRefuse(slipped_.perform(correction, dice_));
        const auto* entry = std::get_if<Entry>(&done);
        if (entry == nullptr) {
            return;
        }
        ++corrections_;
        Meant& meant = meant_.at(entry->corrects);
        meant.struck = std::holds_alternative<Correction::StrikeOut>(correction.edit);
        auto* tests = std::get_if<TakeTests>(&meant.command);
        const auto* amend = std::get_if<Correction::Amend>(&correction.edit);
        if (tests == nullptr || amend == nullptr) {
            return;
        }
        for (const TestRequest& asked : amend->requests) {
            for (TestRequest& request : tests->requests) {
                request.given = isFor(request, asked) ? asked.given : request.given;
            }
        }
    }

    void readAllAgain() {
        const Search outdated{
            .telling = Telling::AsCorrected, .outdated = true, .battle = slipped_.situation().state().battle.number};
        for (auto ids = slipped_.file().find(outdated); !ids.empty(); ids = slipped_.file().find(outdated)) {
            // With its new outcome, a test may set off something that the rules refuse.
            if (!slipped_.perform(Correction{ids.front(), Correction::Amend()}, dice_)) {
                correct({ids.front(), Correction::StrikeOut()});
            }
            RC_ASSERT(!contains(slipped_.file().find(outdated), ids.front()));
        }
    }

    static bool isFor(const TestRequest& one, const TestRequest& other) {
        return one.who == other.who && one.test == other.test && one.of == other.of && one.order == other.order;
    }

    static bool isAway(const Situation& situation, const TestRequest& request) {
        const Combatant* who = request.who ? situation.find(*request.who) : nullptr;
        const auto isAbsent = [&](const auto& given) {
            const auto* id = std::get_if<CombatantId>(&given.second);
            const Combatant* other = id != nullptr ? situation.find(*id) : nullptr;
            return other != nullptr && (!other->isPresent() || (request.test == "melee" && isGone(situation, *other)));
        };
        return std::ranges::any_of(request.given, isAbsent) ||
               (request.who && (who == nullptr || !takesPart(situation, *who) || isGone(situation, *who)));
    }

    /// In a general's move, an order that is overruled is not carried out, and an attack that is dropped calls for no
    /// test.
    static bool isCalledOff(const TestRequest& request, const Entry& move, const std::vector<TestRequest>& dropped) {
        const auto overrules = [&](const TestRequest& each) {
            return each.who == request.who && each.order && !each.forced.empty();
        };
        const auto aimsAtIt = [&](const TestRequest& each) { return each.order && each.order->target == request.who; };
        return request.who && ((request.order && std::ranges::any_of(move.requests, overrules)) ||
                               std::ranges::any_of(dropped, aimsAtIt));
    }

    /// With the dice that lie on the table in the end, and the umpire's last word on each outcome.
    static void playRightly(Session& right, Meant meant, const Entry& now) {
        TypedDice none({});
        auto* tests = std::get_if<TakeTests>(&meant.command);
        if (tests != nullptr) {
            tests->capsLosses = true;
            std::vector<TestRequest> left = now.requests; // One move may hold the same test twice.
            std::vector<TestRequest> dropped;
            std::erase_if(tests->requests, [&](TestRequest& request) {
                const auto taken =
                    std::ranges::find_if(left, [&](const TestRequest& each) { return isFor(each, request); });
                if (taken != left.end() && counts(now.headline.standing)) {
                    request.kept = taken->kept;
                    request.forced = taken->forced;
                    left.erase(taken);
                    return false;
                }
                RandomDice any(1);
                const TakeTests alone{.requests = {request}, .capsLosses = true};
                RC_ASSERT(isAway(right.situation(), request) || isCalledOff(request, now, dropped) ||
                          !attempt([&] { decide(right.situation(), alone, any); }) || tests->together);
                dropped.push_back(request);
                return true;
            });
            // A test brings its add-on with it, where the one that first did so has been struck out.
            for (const Rules& addOn : meant.addOns) {
                const bool used = std::ranges::count(tests->requests, addOn->id, &TestRequest::rules) > 0;
                tests->rules = used && !right.situation().rulesInUse(addOn->id) ? addOn : tests->rules;
            }
            meant.dice.clear();
        } else if (!now.results.empty()) {
            meant.dice = diceOf(now, meant);
        }
        KeptDice dice(meant.dice, none);
        const auto done = right.perform(meant.command, dice);
        RC_LOG() << faultOf(done);
        RC_ASSERT(!done || !std::holds_alternative<DieWanted>(*done) || !counts(now.headline.standing));
    }

    static std::vector<RolledDie> diceOf(const Entry& now, const Meant& meant) {
        if (!std::holds_alternative<Aftermath>(meant.command)) {
            return meant.dice;
        }
        std::vector<RolledDie> dice;
        for (const TestResult& result : now.results) {
            std::ranges::copy(result.dice(), std::back_inserter(dice));
        }
        std::ranges::for_each(dice, [](RolledDie& die) { die.stage.clear(); });
        return dice;
    }

    static std::string recordsOf(const Session& session) {
        std::string all;
        for (const auto& each : session.situation().state().roster) {
            for (const auto& [battle, tests, losses, routs, rallies] : session.file().serviceRecordsOf(each->id)) {
                all += tests + losses + routs + rallies == 0
                           ? ""
                           : fmt::format("{} in {}: {} {} {} {}\n", each->name, battle, tests, losses, routs, rallies);
            }
        }
        return all;
    }

    /// With its charts, forces and honours. It is the umpire's: what the players are told has a property of its own.
    static std::string storyOf(const Session& session) {
        std::ostringstream page;
        exportTo(page, "html", session, {.story = true, .secrets = Secrets::Shown});
        return page.str();
    }

    Scratch scratch_;
    Session slipped_ = orRefuse(Session::create(pathFromUtf8(scratch_.path("slipped.standfast")), "Game"));
    RandomDice dice_{anyFrom(0, 1000)};
    std::map<EntryId, Meant> meant_;
    int corrections_ = 0;
};

TEST(RandomCorrections, ComeToTheSameAsTheGamePlayedRightlyTheFirstTime) {
    std::uint64_t stream = 0;
    for (const Rules& favoured : builtInRules()) {
        int corrections = 0;
        forAll(2,
               [&] {
                   TwoGames games(favoured);
                   for (int step = 0; step < 90 && games.canGoOn(); ++step) {
                       games.step();
                   }
                   games.compare();
                   corrections += games.corrections();
               },
               {.shrinks = false, .stream = stream++});
        EXPECT_GE(corrections, 3) << favoured->id;
    }
}

} // namespace

} // namespace standfast::test
