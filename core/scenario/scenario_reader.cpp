#include "scenario/scenario_reader.h"

#include "base/lookup.h"
#include "base/max_number.h"
#include "base/messages.h"
#include "base/text.h"
#include "campaign/commands/battle_commands.h"
#include "campaign/commands/chance_commands.h"
#include "campaign/commands/roster_commands.h"
#include "campaign/tables/table_text.h"
#include "platform/disk.h"
#include "platform/files.h"
#include "rulefile/rule_file.h"

#include <algorithm>
#include <map>
#include <set>

namespace standfast {

namespace {

constexpr int mostTurns = 9999;

/// Plays each part of the file as the command that a player would give, so that it is checked in the same way.
class ScenarioReader {
public:
    explicit ScenarioReader(const std::vector<Problem>& problems) : problems_(&problems) {}

    Scenario read(TomlReader& file) {
        Scenario scenario{file.text("summary"), file.text("tips")};
        file.guard("tips", [&] { noteFrom(scenario.tips); });
        play(file, "name", DescribeBattle{1, {file.requiredText("name"), file.text("date"), file.text("notes")}});
        play(file, "briefing", PlanBattle{.briefs = {{.text = file.text("briefing")}}});
        play(file, "last_turn", PlanBattle{.lastTurn = file.number("last_turn", 0, 0, mostTurns)});
        readEach(file, "rules", &ScenarioReader::readRules);
        readEach(file, "side", &ScenarioReader::readSide);
        readBodyFields(file, {});
        readEach(file, "moves", &ScenarioReader::readMoves);
        readEach(file, "sector", &ScenarioReader::readSector);
        readEach(file, "objective", &ScenarioReader::readObjective);
        readEach(file, "table", &ScenarioReader::readChanceTable);
        file.allowTables(maxCombatants);
        readEach(file, "reminder", &ScenarioReader::readReminder);
        readEach(file, "blind", &ScenarioReader::readBlind);
        readEach(file, "combatant", &ScenarioReader::readCombatant);
        if (problems_->empty()) {
            linkAll(file);
        }
        readEach(file, "group", &ScenarioReader::readGroup);
        scenario.opening = Situation(draft_.state(), draft_.book());
        scenario.setUp = {draft_.book(), draft_.takeEvents()};
        return scenario;
    }

private:
    void readEach(TomlReader& file, std::string_view key, void (ScenarioReader::*readOne)(TomlReader&)) {
        file.each(key, [&](TomlReader& part) { (this->*readOne)(part); });
    }

    template <class Asked>
    void play(TomlReader& part, std::string_view key, const Asked& command) {
        part.guard(key, [&] { playCommand(draft_, command); });
    }

    /// None where the key is left out, or is at fault.
    SideId sideAt(TomlReader& part, std::string_view key) const {
        const std::string name = part.text(key);
        const Side* side = draft_.state().sideNamed(name);
        if (side == nullptr && part.node(key) != nullptr) {
            const std::vector<std::string> names = namesOfSides(draft_.state().sides);
            part.complain(key, translate("There is no side called {}.{} Name one that has a [[side]] of its own.",
                                         inQuotes(name), didYouMean(name, names)));
        }
        return side != nullptr ? side->id : SideId{};
    }

    /// None where the key is left out.
    static std::optional<Sector> sectorAt(TomlReader& part, std::string_view key) {
        return part.node(key) != nullptr ? std::optional(part.oneKeyOf<Sector>(key)) : std::nullopt;
    }

    /// Links are left out.
    static Values valuesIn(TomlReader& part, const std::vector<Variable>& variables, const std::string& what) {
        Values values;
        for (const std::string& id : part.unreadKeys()) {
            const Value given = part.value(id);
            part.guard(id, [&] {
                const Variable& variable = variableIn(variables, id, what);
                if (variable.kind != Kind::Link) {
                    const bool inWords = std::holds_alternative<std::string>(given) && variable.kind != Kind::Text;
                    const bool blank = inWords && asText(given).empty();
                    const Value value = inWords && !blank ? variable.read(asText(given)) : given;
                    variable.check(blank ? Value() : value);
                    values[id] = blank ? Value() : value;
                }
            });
        }
        return values;
    }

    void readRules(TomlReader& part) {
        const std::string id = part.requiredText("id");
        const std::string text = part.text("text");
        Rules rules;
        part.guard(text.empty() ? "id" : "text", [&] {
            if (text.empty() && !isBuiltIn(id)) {
                refuse("{} is not built in. Give the whole rule file as text, or one of {}.", inQuotes(id),
                       join(builtInIds(), ", "));
            }
            const Rules loaded = loadRules(text.empty() ? ruleSource(id) : text, translate("This rule set"));
            if (loaded->id != id) {
                refuse("These rules have the id {}. Give that as id.", inQuotes(loaded->id));
            }
            playCommand(draft_, SetOptions{loaded});
            rules = loaded;
        });
        if (!rules) {
            part.node("options");
            return;
        }
        firstHost_ = firstHost_.empty() && !rules->addOn ? id : firstHost_;
        part.each("options", [&](TomlReader& options) {
            play(part, "options",
                 SetOptions{rules, valuesIn(options, rules->options, translate("option of {}", rules->name))});
        });
    }

    void readBodyFields(TomlReader& part, const Body& body) {
        part.each("fields", [&](TomlReader& byRules) {
            for (const RulesInUse& used : draft_.state().rules) {
                const RuleSet& rules = draft_.rules(used.id);
                byRules.each(used.id, [&](TomlReader& fields) {
                    for (const auto& each :
                         valuesIn(fields, rules.fieldsOf(body.level()),
                                  translate("field of {} in {}", shownText(body.level()), rules.name))) {
                        fields.guard(each.first, [&] { draft_.setField(body, rules, each.first, each.second); });
                    }
                });
            }
        });
    }

    void readSide(TomlReader& part) {
        const BriefEdit brief{SideId{draft_.state().lastSide + 1}, part.text("briefing"),
                              part.number("break_point", 0, 0, 100)};
        const NamePlayer named{{{brief.side}, part.text("player")}};
        part.node("fields");
        play(part, "name", AddSide{part.requiredText("name")});
        if (withId(draft_.state().sides, brief.side) != nullptr) {
            play(part, "briefing", PlanBattle{.briefs = {brief}});
            play(part, "player", named);
            readBodyFields(part, {brief.side});
        }
    }

    void readGroup(TomlReader& part) {
        part.require("side");
        const NamePlayer named{{{sideAt(part, "side"), part.requiredText("name")}, part.text("player")}};
        const Body& group = named.player.of;
        part.node("fields");
        if (groups_.contains(group)) {
            play(part, "player", named);
            readBodyFields(part, group);
        } else if (problems_->empty()) {
            part.complain(
                "name",
                translate(
                    "No one of that side is in a group called {}. Give its members that group among their fields.",
                    inQuotes(group.group)));
        }
    }

    void readMoves(TomlReader& part) {
        PlanBattle plan{.order = TurnOrder{part.oneKeyOf<TurnOrder::Mode>("order"), part.flag("by_group"),
                                           part.flag("end_card"), part.flag("own_draws")},
                        .orderNow = true};
        if (const SideId first = sideAt(part, "first"); first != SideId{}) {
            plan.firstSide = first;
        }
        play(part, "order", plan);
    }

    void readSector(TomlReader& part) {
        part.require("at");
        const SectorEdit edit{part.oneKeyOf<Sector>("at"), part.text("name"), part.oneKeyOf<Ground>("ground")};
        if (!sectors_.insert(edit.sector).second) {
            part.complain("at", translate("The sector {} is described twice. Remove one.", keyOf(edit.sector)));
        }
        play(part, "name", PlanBattle{.sectors = {edit}});
    }

    void readBlind(TomlReader& part) {
        part.require("side");
        part.require("sector");
        if (const BlindMove move{sideAt(part, "side"), {}, part.oneKeyOf<Sector>("sector")}; move.side != SideId{}) {
            play(part, "side", PlanBattle{.blinds = {move}});
        }
    }

    void readObjective(TomlReader& part) {
        const ObjectiveEdit edit{.name = part.requiredText("name"),
                                 .points = part.number("points", 1, 0, maxObjectivePoints),
                                 .holder = sideAt(part, "held_by"),
                                 .placing = Placing{sectorAt(part, "sector")}};
        if (draft_.state().battle.objectiveNamed(edit.name) != nullptr) {
            part.complain("name", translate("There is already an objective called {}. Choose another name.",
                                            inQuotes(edit.name)));
        }
        play(part, "name", PlanBattle{.objectives = {edit}});
    }

    void readChanceTable(TomlReader& part) {
        const std::string name = part.requiredText("name");
        const std::string lines = part.requiredText("lines");
        const bool deck = part.flag("deck");
        const auto timing = part.oneKeyOf<ChanceTable::Timing>("when");
        if (draft_.state().tableNamed(name) != nullptr) {
            part.complain("name", translate("There is already a table or a deck called {}. Choose another name.",
                                            inQuotes(name)));
        }
        part.guard("lines", [&] {
            ChanceTable table = (deck ? readDeck(lines) : readTable(lines)).table;
            table.name = name;
            table.timing = timing;
            play(part, "name", KeepTable{table});
        });
    }

    void readReminder(TomlReader& part) {
        part.require("turn");
        play(part, "turn",
             PlanBattle{.added = {{.turn = part.number("turn", 2, 2, mostTurns), .text = part.requiredText("text")}}});
    }

    void readCombatant(TomlReader& part) {
        part.require("side");
        const std::string rules = part.text("rules", firstHost_);
        AddCombatant added{.name = part.requiredText("name"),
                           .side = draft_.sideName(sideAt(part, "side")),
                           .rules = draft_.rulesInUse(rules),
                           .hidden = part.flag("hidden"),
                           .presence =
                               part.oneKeyOf<Presence>("presence", {keyOf(Presence::Present), keyOf(Presence::Reserve),
                                                                    keyOf(Presence::Elsewhere)}),
                           .plural = part.oneKeyOf<Plural>("plural"),
                           .notes = part.text("notes"),
                           .sector = sectorAt(part, "sector")};
        Reminder arrival{.turn = part.number("arrives", 0, 1, mostTurns), .text = part.text("arrival_text")};
        if (!added.rules) {
            part.node("fields");
            part.complain("rules",
                          translate("It plays by no rules that this scenario has. Add a [[rules]] with their id."));
            return;
        }
        const std::size_t known = problems_->size();
        part.each("fields", [&](TomlReader& fields) {
            added.fields = valuesIn(fields, added.rules->fields, translate("roster field of {}", added.rules->name));
        });
        if (added.side.empty() || problems_->size() > known) {
            return;
        }
        part.guard("name", [&] {
            playCommand(draft_, added);
            const Combatant joined = *draft_.state().roster.back();
            // What the file says outright wins over what the rules made of it on joining.
            draft_.setFields(joined.id, added.fields);
            draft_.setHidden(joined.id, part.flag("hidden", joined.hidden));
            groups_.insert({joined.side, asText(valueOf(joined.fields, groupId))});
            named_[folded(joined.name)].push_back(joined.id);
            named_[idText(joined.id)].push_back(joined.id);
            if (arrival.turn > 1) {
                arrival.arrives = joined.id;
                play(part, "arrives", PlanBattle{.added = {arrival}});
            }
        });
    }

    void link(CombatantId who, const Variable& field, const std::string& name) {
        stated_.emplace(who, field.id);
        if (name.empty()) {
            return;
        }
        const std::vector<CombatantId>& alike = named_[folded(trimmed(name))];
        const CombatantId target = alike.size() == 1 ? alike.front() : draft_.state().named(name).id;
        std::ignore = draft_.linked(draft_.rules(draft_.find(who)->rules), who, {{field.id, target}});
        draft_.record(FieldSet{who, field.id, target});
        if (field.mutual) {
            toReturn_.push_back({target, field.id, who});
        }
    }

    /// Once all have joined, so that a link can name one who comes later in the file.
    void linkAll(TomlReader& file) {
        int place = 0;
        file.peek("combatant", [&](TomlReader& part) {
            const CombatantId who{++place};
            part.peek("fields", [&](TomlReader& fields) {
                for (const Variable& field : draft_.rules(draft_.find(who)->rules).fields) {
                    if (field.kind == Kind::Link && fields.node(field.id) != nullptr) {
                        fields.guard(field.id, [&] { link(who, field, fields.text(field.id)); });
                    }
                }
            });
        });
        for (const FieldSet& each : toReturn_) {
            if (stated_.emplace(each.who, each.field).second) {
                draft_.record(each);
            }
        }
    }

    const std::vector<Problem>* problems_;
    Draft draft_{Situation()};
    std::string firstHost_;
    std::set<Body> groups_;
    std::set<Sector> sectors_;
    std::map<std::string, std::vector<CombatantId>> named_;
    std::set<std::pair<CombatantId, std::string>> stated_;
    std::vector<FieldSet> toReturn_;
};

} // namespace

Scenario readScenarioAnd(std::string_view bytes, std::string_view origin,
                         const std::function<void(TomlReader&, const Scenario&)>& readRest) {
    if (bytes.size() > maxScenarioBytes) {
        refuse("{} is larger than 8 MB, so it is no scenario. Choose another file.", origin);
    }
    const std::string text = decodeText(bytes);
    if (contains(text, '\0')) {
        refuse("{} is not text, so it is no scenario. Choose a file that Standfast saved as one.", origin);
    }
    std::vector<Problem> problems;
    Scenario scenario;
    if (const auto document = parseToml(text, problems)) {
        TomlReader file(*document, problems);
        if (file.node("scenario") == nullptr) {
            refuse("{} is no scenario: it lacks the line scenario = {}. Add that, or choose another file.", origin,
                   scenarioFormat);
        }
        if (file.number("scenario", 1, 1, maxNumber) > scenarioFormat) {
            refuse("{} was saved by a newer Standfast. Update this one to play it.", origin);
        }
        scenario = ScenarioReader(problems).read(file);
        readRest(file, scenario);
        file.finish();
    }
    if (!problems.empty()) {
        refuseProblems(origin, problems);
    }
    return scenario;
}

Scenario readScenario(std::string_view bytes, std::string_view origin) {
    return readScenarioAnd(bytes, origin, [](TomlReader& /*file*/, const Scenario& /*read*/) {});
}

Scenario loadScenario(const std::filesystem::path& path) {
    return readScenario(readPlayersFile(path, maxScenarioBytes), inQuotes(utf8(path.filename())));
}

} // namespace standfast
