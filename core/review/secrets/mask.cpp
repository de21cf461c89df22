#include "review/secrets/mask.h"
#include "base/lookup.h"
#include "base/text.h"
#include "campaign/queries/secrecy.h"
#include "storage/command_json.h"

namespace standfast {
namespace {

/// U+2063, an invisible separator.
constexpr std::string_view disguise = "\u2063";

void disguiseAs(Combatant& combatant) {
    combatant.name = disguise;
    combatant.service.fought = false;
    combatant.service.atFinish.reset();
    if (combatant.isPresent()) {
        combatant.service.presence = Presence::Reserve;
    }
}

/// Takes out of an entry's words each line, or each part of one, that has any of some names in it.
class Censor {
public:
    explicit Censor(std::vector<std::string> names) : names_(std::move(names)) {}

    [[nodiscard]] bool objectsTo(const std::string& text) const {
        const std::string words = folded(text);
        return std::ranges::any_of(names_, [&](const std::string& name) {
            return text.find(name) != std::string::npos ||
                   (name != disguise && words.find(folded(name)) != std::string::npos);
        });
    }

    void cut(std::vector<std::string>& lines) const {
        std::erase_if(lines, [&](const std::string& line) { return objectsTo(line); });
    }

    void cut(std::string& text) const {
        if (objectsTo(text)) {
            std::vector<std::string> parts = split(replaced(text, " · ", "\n"), '\n');
            cut(parts);
            text = join(parts, " · ");
        }
    }

    void cut(TestResult& result) const {
        cut(result.instruction);
        cut(result.changes);
        cut(result.warnings);
        for (RollBreakdown& breakdown : result.breakdowns) {
            cut(breakdown.whose);
            cut(breakdown.arithmetic);
        }
    }

private:
    std::vector<std::string> names_;
};

/// A reminder is told when its turn comes, and not when it is set.
bool setsReminders(const Entry& entry) {
    return entry.headline.kind == EntryKind::Setup && holdsEvent<ReminderAdded, ReminderRemoved>(entry.events) &&
           !holdsEvent<CombatantAdded>(entry.events);
}

bool isUmpiresPlan(const Event& event) {
    const auto* briefed = std::get_if<BriefSet>(&event);
    return std::holds_alternative<ReminderAdded>(event) || (briefed != nullptr && briefed->brief.side != SideId{});
}

bool isInstructedByTotals(const TestResult& result, const Situation& after) {
    const Rules& rules = after.rulesInUse(result.rules);
    const Outcome* outcome = rules ? withId(rules->outcomes, result.outcome) : nullptr;
    const Table* test = rules ? withId(rules->tables, result.test) : nullptr;
    const auto inRow = [&](const Row& row) { return row.outcome == result.outcome && readsTotals(row.instruction); };
    return outcome != nullptr && !result.instruction.empty() &&
           (readsTotals(outcome->instruction) || (test != nullptr && std::ranges::any_of(test->rows, inRow)));
}

/// A total of those in sight would be false, and one of them all would tell of the rest.
void dropInstructionsFromTotals(Entry& entry, const Situation& after) {
    for (TestResult& result : entry.results) {
        if (isInstructedByTotals(result, after)) {
            Censor({std::exchange(result.instruction, {})}).cut(entry.headline.detail);
        }
    }
}

/// False where the test only mentions whoever is given as `link`, as it does the one who caused a hit.
bool actsOn(const std::string& link, const RuleSet& rules, const Table& test) {
    const auto reads = [&](const Expression& whom) {
        return anyPartOf(whom, [&](const Node& part) { return part.name == link; });
    };
    const auto anyFalls = [&](const std::vector<Effect>& effects) {
        return std::ranges::any_of(effects, reads, &Effect::link);
    };
    const auto acts = [&](const Table* table) {
        return contains(table->neededLinks, link) || anyFalls(table->effects) ||
               std::ranges::any_of(table->rows, reads, &Row::other);
    };
    return std::ranges::any_of(rules.tablesFrom(test), acts) || acts(&test) ||
           std::ranges::any_of(rules.outcomesOf(test), anyFalls, &Outcome::effects);
}

void dropVeiledDice(Entry& entry, const Situation& after) {
    for (TestRequest& request : entry.requests) {
        const Rules& rules = after.rulesInUse(request.rules);
        if (const Table* test = rules ? withId(rules->tables, request.test) : nullptr;
            test != nullptr && test->veiled) {
            request.kept.clear();
        }
    }
    std::erase_if(entry.events, [&](const Event& event) {
        const auto* set = std::get_if<BodyFieldSet>(&event);
        return set != nullptr && isVeiledField(after, set->of, set->rules, set->field);
    });
}

} // namespace

bool Mask::isLinkToUnseen(const Value& value) const {
    const auto* link = std::get_if<CombatantId>(&value);
    return link != nullptr && covers(*link);
}

bool Mask::isAboutUnseen(const Event& event) const {
    const auto* added = std::get_if<ReminderAdded>(&event);
    return covers((added != nullptr ? added->reminder.arrives : subjectOf(event)).value_or(CombatantId{}));
}

Draw Mask::shown(const Draw& draw, const State& state) const {
    const auto isSeenInGroup = [&](const auto& each) {
        return !covers(each->id) && each->isPresent() && bodyOf(*each, Level::Group) == Body{draw.side, draw.group};
    };
    const bool seen = draw.who ? !covers(*draw.who) : std::ranges::any_of(state.roster, isSeenInGroup);
    return seen ? draw : Draw{draw.side};
}

bool Mask::isAllUnseen(const Body& body, const State& state) const {
    return body.level() == Level::Group && shown({body.side, {}, body.group}, state).group.empty();
}

std::set<Body> Mask::unseenGroupsIn(const State& state) const {
    std::set<Body> groups;
    for (const CombatantId who : unseen_) {
        if (const Combatant* combatant = state.find(who)) {
            groups.insert(Subject(combatant).body());
        }
    }
    std::erase_if(groups, [&](const Body& each) { return !isAllUnseen(each, state); });
    return groups;
}

bool Mask::isByUnseen(const TestRequest& request, const State& state) const {
    return request.who ? covers(*request.who)
                       : request.of.level() == Level::Group && unseenGroupsIn(state).contains(request.of);
}

void Mask::dropUnseenGroups(Entry& entry, const State& state) const {
    for (const Body& group : unseenGroupsIn(state)) {
        std::erase_if(entry.events, [&](const Event& event) {
            return std::visit(
                Overloaded{[&](const BodyFieldSet& set) { return set.of == group; },
                           [&](const BodyTested& tested) { return tested.of == group; },
                           [&](const GroupRenamed& renamed) { return Body{renamed.group.side, renamed.name} == group; },
                           [](const auto& /*other*/) { return false; }},
                event);
        });
        if (std::erase_if(entry.requests, [&](const TestRequest& each) { return each.of == group; }) > 0) {
            std::erase_if(entry.results, [&](const TestResult& each) { return !each.who && each.name == group.group; });
            Censor({group.group}).cut(entry.headline.detail);
        }
        const auto isItsChange = [&](const std::string& line) { return line.starts_with(group.group + ":"); };
        std::erase_if(entry.changes, isItsChange);
        for (TestResult& result : entry.results) {
            std::erase_if(result.changes, isItsChange);
        }
    }
}

std::vector<std::string> Mask::namesIn(const Situation& situation) const {
    std::vector<std::string> names(formerNames_.begin(), formerNames_.end());
    for (const CombatantId who : unseen_) {
        if (const Combatant* combatant = situation.find(who)) {
            names.push_back(combatant->name);
        }
    }
    std::ranges::transform(unseenGroupsIn(situation.state()), std::back_inserter(names), &Body::group);
    return names;
}

bool Mask::isNamedIn(const std::string& typed, const Situation& situation) const {
    if (typed.empty()) {
        return false;
    }
    const std::vector<std::string> names = namesIn(situation);
    const std::string said = " " + plainWords(typed);
    const auto isTelltale = [&](const std::string& word) {
        constexpr std::size_t shortest = 4;
        const auto hasIt = [&](const std::string& text) {
            return (" " + plainWords(text)).find(" " + word) != std::string::npos;
        };
        const auto isSeenWithIt = [&](const auto& each) { return !covers(each->id) && hasIt(each->name); };
        return word.size() >= shortest && said.find(" " + word) != std::string::npos &&
               std::ranges::none_of(situation.state().roster, isSeenWithIt) &&
               std::ranges::none_of(situation.state().sides, hasIt, &Side::name);
    };
    return Censor(names).objectsTo(typed) || std::ranges::any_of(split(plainWords(join(names, " ")), ' '), isTelltale);
}

void Mask::dropTypedNames(Entry& entry, const Situation& after) const {
    if (isNamedIn(entry.reason, after)) {
        Censor({std::exchange(entry.reason, {})}).cut(entry.headline.detail);
    }
    for (TestRequest& request : entry.requests) {
        const std::string reason = asText(valueOf(request.given, reasonId));
        if (!isNamedIn(reason, after)) {
            continue;
        }
        request.given.erase(std::string(reasonId));
        for (TestResult& result : entry.results) {
            for (Factor& factor : result.factors) {
                factor.label = factor.label.ends_with(reason) ? capitalised(factor.term) : factor.label;
            }
        }
    }
}

Situation Mask::disguised(const Situation& situation) const {
    State state = situation.state();
    // With some unseen, the players could not tell when a side breaks.
    std::erase_if(state.battle.briefs, [](const Brief& each) { return each.side != SideId{}; });
    for (Draw& draw : state.turn.draws) {
        draw = shown(draw, state);
    }
    for (auto& each : state.roster) {
        if (covers(each->id) && (each->name != disguise || each->isPresent() || each->service.fought)) {
            disguiseAs(each.edit());
        }
    }
    return state == situation.state() ? situation : Situation(std::move(state), situation.book());
}

Situation Mask::without(const Situation& situation) const {
    State state = disguised(situation).state();
    std::erase_if(state.roster, [&](const auto& each) { return covers(each->id); });
    std::erase_if(state.battle.reminders, [&](const Reminder& each) {
        return each.turn > state.turn.number || (each.arrives && covers(*each.arrives));
    });
    std::erase_if(state.players, [&](const PlayerName& each) { return isAllUnseen(each.of, situation.state()); });
    // The umpire's own notes may tell of anyone.
    state.battle.card.notes.clear();
    for (auto& each : state.roster) {
        if (!each->notes.empty()) {
            each.edit().notes.clear();
        }
    }
    const auto leadsToUnseen = [&](const auto& field) { return isLinkToUnseen(field.second); };
    for (auto& each : state.roster) {
        if (std::ranges::any_of(each->fields, leadsToUnseen) ||
            std::ranges::any_of(each->thisTurn.inputs, leadsToUnseen)) {
            for (auto& field : each.edit().fields) {
                field.second = leadsToUnseen(field) ? Value() : field.second;
            }
            std::erase_if(each.edit().thisTurn.inputs, leadsToUnseen);
        }
    }
    for (auto& each : state.roster) {
        if (each->thisTurn.order) {
            each.edit().thisTurn.order.reset();
        }
    }
    for (const BodyState& body : situation.state().battle.bodies) {
        const bool allUnseen = isAllUnseen(body.of, state);
        state.battle.editBody(body.of, body.rules, [&](BodyState& kept) {
            kept = allUnseen ? BodyState{body.of, body.rules} : kept;
            std::erase_if(kept.fields, [&](const auto& field) {
                return isVeiledField(situation, body.of, body.rules, field.first);
            });
        });
    }
    return {std::move(state), situation.book()};
}

Entry Mask::toPlay(Entry entry, const Situation& before) const {
    std::erase_if(entry.events, [&](const Event& event) {
        return isAboutUnseen(event) && !std::holds_alternative<CombatantAdded>(event);
    });
    for (Event& event : entry.events) {
        if (auto* drawn = std::get_if<MoveDrawn>(&event)) {
            drawn->draw = shown(drawn->draw, before.state());
        }
    }
    for (TestRequest& request : entry.requests) {
        const Rules& rules = before.rulesInUse(request.rules);
        const Table* test = rules ? withId(rules->tables, request.test) : nullptr;
        // What befalls one in plain sight is seen, though not who did it.
        if (test != nullptr && std::erase_if(request.given, [&](const auto& given) {
                                   return isLinkToUnseen(given.second) &&
                                          withId(rules->inputs, given.first) != nullptr &&
                                          !actsOn(given.first, *rules, *test);
                               }) > 0) {
            entry.command.clear();
        }
    }
    if (entry.command.empty() || !entry.requests.empty()) {
        return entry;
    }
    const auto isUnseen = [&](CombatantId who) { return covers(who); };
    Command command = readCommand(entry.command);
    bool unplayed = false;
    std::visit(Overloaded{[&](EditCombatant& edit) { edit = covers(edit.who) ? EditCombatant{edit.who} : edit; },
                          [&](EditMany& many) {
                              std::erase_if(many.edits, [&](const EditCombatant& edit) { return covers(edit.who); });
                          },
                          [&](Aftermath& aftermath) {
                              // Figures that join or leave a unit in plain sight are seen to.
                              unplayed = std::erase_if(aftermath.who, isUnseen) > 0 &&
                                         aftermath.action == Aftermath::Action::Merge;
                          },
                          [&](const UseChit& chit) { unplayed = covers(chit.who); },
                          [&](PlanBattle& plan) {
                              std::erase_if(plan.added, [&](const Reminder& each) {
                                  return each.arrives && covers(*each.arrives);
                              });
                          },
                          [](const auto& /*other*/) {}},
               command);
    // A copy is added just as it was, whoever it was made from.
    entry.command = unplayed || std::holds_alternative<DuplicateCombatant>(command) ? "" : commandToJson(command);
    return entry;
}

void Mask::dropUnseen(std::vector<TestRequest>& requests) const {
    std::erase_if(requests, [&](const TestRequest& each) { return each.who && covers(*each.who); });
    for (TestRequest& request : requests) {
        std::erase_if(request.given, [&](const auto& given) { return isLinkToUnseen(given.second); });
        if (request.order && covers(request.order->target.value_or(CombatantId{}))) {
            request.order.reset();
        }
    }
}

std::optional<Entry> Mask::toTell(Entry entry, const Situation& after) const {
    std::vector<std::string> names{std::string(disguise)};
    // What was not worked out afresh still has the words that it was entered with.
    for (const CombatantId who : unseen_) {
        if (const Combatant* combatant = after.find(who);
            combatant != nullptr &&
            std::ranges::none_of(entry.requests, [](const TestRequest& each) { return each.who.has_value(); })) {
            names.push_back(combatant->name);
        }
    }
    const auto namesUnseenPlayer = [&](const Event& event) {
        const auto* named = std::get_if<PlayerNamed>(&event);
        return named != nullptr && isAllUnseen(named->player.of, after.state());
    };
    if (setsReminders(entry) || (entry.events.size() == 1 && namesUnseenPlayer(entry.events.front()))) {
        return std::nullopt;
    }
    const Censor censor(std::move(names));
    const bool addsUnseen = std::ranges::any_of(entry.events, [&](const Event& event) {
        return std::holds_alternative<CombatantAdded>(event) && isAboutUnseen(event);
    });
    std::erase_if(entry.events, [&](const Event& event) {
        const auto* set = std::get_if<FieldSet>(&event);
        return isAboutUnseen(event) || std::holds_alternative<OrderSet>(event) || isUmpiresPlan(event) ||
               namesUnseenPlayer(event) || (set != nullptr && isLinkToUnseen(set->value));
    });
    dropUnseen(entry.requests);
    const bool hadResults = isToldByResults(entry);
    dropUnseenGroups(entry, after.state());
    dropTypedNames(entry, after);
    dropInstructionsFromTotals(entry, after);
    std::erase_if(entry.results, [&](const TestResult& each) {
        return (each.who && covers(*each.who)) || censor.objectsTo(each.text + each.via) ||
               (each.kind == ResultKind::FreeRoll && isNamedIn(each.text, after));
    });
    for (TestResult& result : entry.results) {
        result.foe = result.foe && covers(*result.foe) ? std::nullopt : result.foe;
        result.wouldBe.reset();
        censor.cut(result);
    }
    if (addsUnseen && entry.headline.kind == EntryKind::Roster) {
        const auto seen = std::ranges::count_if(
            entry.events, [](const Event& event) { return std::holds_alternative<CombatantAdded>(event); });
        entry.headline.text = seen == 0 ? "" : counted(seen, "{} combatant joined", "{} combatants joined");
    }
    censor.cut(entry.headline.text);
    censor.cut(entry.headline.detail);
    for (std::vector<std::string>* lines : {&entry.changes, &entry.warnings, &entry.reminders}) {
        censor.cut(*lines);
    }
    for (Event& event : entry.events) {
        if (auto* described = std::get_if<BattleDescribed>(&event)) {
            censor.cut(described->card.notes);
        }
    }
    dropVeiledDice(entry, after);
    if (entry.headline.text.empty() || (hadResults && entry.results.empty()) || isNamedIn(entry.note, after) ||
        (entry.portraitOf && covers(*entry.portraitOf))) {
        return std::nullopt;
    }
    return entry;
}

} // namespace standfast
