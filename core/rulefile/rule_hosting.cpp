#include "rulefile/rule_hosting.h"
#include "base/lookup.h"
#include "base/result.h"
#include "rulefile/format_defaults.h"

namespace standfast {

namespace {

std::vector<std::string> inputsOfKind(const RuleSet& rules, const Table& step, Kind kind) {
    std::vector<std::string> ids = step.inputs;
    std::erase_if(ids, [&](const std::string& id) {
        return id == modifierId || rules.variable(id).kind != kind || rules.variable(id).lasts == Lasts::Kept;
    });
    return ids;
}

/// Its inputs are the first of each kind that it has. Nothing where it lacks one.
HostStep hostStepOf(const RuleSet& rules, const Table& step, Kind kind, bool withOther) {
    const auto links = inputsOfKind(rules, step, Kind::Link);
    const auto inputs = inputsOfKind(rules, step, kind);
    if (inputs.empty() || links.empty() == withOther ||
        (kind == Kind::Choice && rules.variable(inputs.front()).choices.size() != 3)) {
        return {};
    }
    return {step.id, withOther ? links.front() : "", inputs.front()};
}

void readSteps(TomlReader& reader, RuleSet& rules, const Vocabulary& vocabulary) {
    const auto read = [&](const char* key, HostStep& step, Kind kind, bool withOther, const std::string& wanted) {
        if (const Table* named =
                withId(rules.tables, RuleParts(reader, vocabulary).reference(key, idsOf(rules.tables)))) {
            step = hostStepOf(rules, *named, kind, withOther);
            if (step.step.empty()) {
                reader.complain(key,
                                translate("{} cannot serve for this. Give it these inputs: {}.", named->name, wanted));
            }
        }
    };
    read("losses_step", rules.hosting.losses, Kind::Count, false, translate("a count, and no link"));
    read("fire_step", rules.hosting.fire, Kind::Count, true, translate("a link and a count"));
    read("melee_step", rules.hosting.melee, Kind::Choice, true,
         translate("a link, and a choice of three for won, drawn and lost"));
}

void readRanks(TomlReader& reader, RuleSet& rules, const Vocabulary& vocabulary) {
    Hosting& hosting = rules.hosting;
    hosting.rankField = RuleParts(reader, vocabulary).reference("rank", idsOf(rules.fields));
    for (const std::string& rank : hosting.rankField.empty() ? std::vector<std::string>() : reader.texts("ranks")) {
        // One that the field has lost is passed over, so that a house version is free to change its ratings.
        if (const auto value = attempt([&] { return rules.variable(hosting.rankField).read(rank); })) {
            hosting.ranks.push_back(*value);
        }
    }
}

void readGround(TomlReader& reader, RuleSet& rules, const Vocabulary& vocabulary) {
    constexpr Reads withOutcome{.combatant = true, .outcome = true, .roster = true};
    RuleParts parts(reader, vocabulary);
    Hosting& hosting = rules.hosting;
    hosting.mounted = parts.condition("mounted", aboutCombatant);
    hosting.guns = parts.condition("guns", aboutCombatant);
    hosting.mayFire = parts.condition("may_fire", withOutcome);
    hosting.approached = parts.effects("approached", aboutCombatant);
    reader.each("moves", [&](TomlReader& item) {
        item.require("move");
        hosting.moves.push_back(
            {RuleParts(item, vocabulary).condition("when", withOutcome), item.oneKeyOf<OwnMove>("move")});
    });
    const auto idsOfRole = [&](Table::Role role) {
        std::vector<std::string> ids;
        std::ranges::transform(rules.withRole(role), std::back_inserter(ids), &Table::id);
        return ids;
    };
    hosting.range = parts.reference("range", idsOf(rules.inputs));
    hosting.charging = parts.reference("charging", idsOf(rules.inputs));
    hosting.afterLosses = parts.reference("after_losses", idsOfRole(Table::Role::Test));
    if (std::string step = parts.reference("leave_step", idsOfRole(Table::Role::Step)); !step.empty()) {
        hosting.leaveStep = std::move(step);
    }
}

} // namespace

void readHosting(TomlReader& file, RuleSet& rules, const Vocabulary& vocabulary) {
    for (const Table* step : rules.withRole(Table::Role::Step)) {
        if (step->key == formatDefaults().lossesKey && rules.strength) {
            rules.hosting.losses = hostStepOf(rules, *step, Kind::Count, false);
        } else if (step->key == formatDefaults().leaveKey) {
            rules.hosting.leaveStep = step->id;
        }
    }
    file.each("host", [&](TomlReader& reader) {
        RuleParts parts(reader, vocabulary);
        for (const HostFact fact : declaredFacts) {
            if (Expression said = parts.valueFor(keyOf(fact), variableFor(fact), aboutCombatant)) {
                rules.hosting.facts[fact] = std::move(said);
            }
        }
        rules.hosting.outcomeIsOrder = reader.flag("outcome_is_order");
        rules.hosting.orders = parts.conditionals("orders", aboutCombatant);
        rules.hosting.surrendered = parts.condition("surrendered", aboutCombatant);
        rules.hosting.commanderField = parts.reference("commander", idsOf(rules.fields));
        readRanks(reader, rules, vocabulary);
        readSteps(reader, rules, vocabulary);
        readGround(reader, rules, vocabulary);
    });
}

void findAttacks(RuleSet& rules) {
    for (const Table* test : rules.testsOf(Level::Combatant)) {
        std::vector<Effect> effects = test->effects;
        for (const Outcome* outcome : rules.outcomesOf(*test)) {
            std::ranges::copy(outcome->effects, std::back_inserter(effects));
        }
        const auto harmsOther = std::ranges::find_if(effects, [&](const Effect& each) {
            return each.lose && each.link && each.link->op == Op::Input && rules.variable(each.link->name).enemy;
        });
        const bool harmsSelf = std::ranges::any_of(effects, [&](const Effect& each) {
            return each.target == Effect::Target::Self &&
                   (each.lose ||
                    std::ranges::any_of(each.set, [&](const auto& set) { return set.first == rules.statusField; }));
        });
        if (AttackTest& attack = harmsSelf ? rules.melee : rules.fire;
            harmsOther != effects.end() && attack.test.empty()) {
            attack = {test->id, harmsOther->link->name};
        }
    }
}

void readAddOn(TomlReader& file, RuleSet& rules) {
    if (!file.flag("add_on")) {
        return;
    }
    AddOn& addOn = rules.addOn.emplace();
    for (const std::string& need : file.texts("needs")) {
        if (const auto fact = fromKey<HostFact>(need)) {
            addOn.needs.push_back(*fact);
        } else {
            file.complain("needs", translate("An add-on cannot need {}. Choose {}.", inQuotes(need),
                                             listWithOr(keysOf<HostFact>())));
        }
    }
}

} // namespace standfast
