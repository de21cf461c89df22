#include "storage/entry_json.h"

#include "base/lookup.h"
#include "base/max_number.h"
#include "base/result.h"
#include "storage/json_codec.h"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <ranges>
#include <utility>

namespace standfast {
namespace {

/// Formats 1 and 2 do not say what a result is of.
ResultKind kindInFormat2(const TestResult& result, EntryKind entry) {
    if (result.title.empty()) {
        return ResultKind::FreeRoll;
    }
    if (entry == EntryKind::Aftermath) {
        return result.title == "Recovery" ? ResultKind::Recovery : ResultKind::Table;
    }
    return result.side.empty() ? ResultKind::Table : ResultKind::Initiative;
}

/// The saved type of a BodyFieldSet for a side, which has the key "side" in place of "of".
constexpr std::string_view sideFieldSet = "side-field-set";

Event eventFrom(const ReadJson& json) {
    const auto& id = json.at("type").get_ref<const std::string&>();
    const int version = json.at("version").get<int>();
    if (id == sideFieldSet && version == 1) {
        BodyFieldSet set{{json.at("side").get<SideId>()}};
        fromJson(json, set);
        return set;
    }
    Event event;
    const auto read = [&]<class T>(const EventType<T>& type) {
        if (type.id != id || version > type.version) {
            return false;
        }
        fromJson(json, event.emplace<T>());
        return true;
    };
    if (!std::apply([&](const auto&... types) { return (read(types) || ...); }, eventTypes)) {
        refuse("It holds an event, {}, that its format does not have.", inQuotes(id));
    }
    return event;
}

CombatantId idAfter(const Combatant& combatant) {
    return CombatantId{(static_cast<int>(combatant.id) % maxNumber) + 1};
}

/// Even those that are usually left out, as it will be read over `like`.
template <HasKeys T>
WrittenJson membersThatDiffer(const T& value, const T& like) {
    WrittenJson json = WrittenJson::object();
    const auto add = [&]<class Member>(const Key<T, Member>& key) {
        // A service with no presence would be read as one of an older format.
        if (value.*key.member != like.*key.member || std::is_same_v<Member, Presence>) {
            json[key.name] = toJson(value.*key.member);
        }
    };
    std::apply([&](const auto&... keys) { (add(keys), ...); }, savedKeys<T>);
    return json;
}

/// The members of `combatant` that differ from those of `like`, and of its fields only those that do.
WrittenJson differenceOf(const Combatant& combatant, const Combatant& like) {
    WrittenJson json = WrittenJson::object();
    const auto add = [&]<class Member>(const Key<Combatant, Member>& key) {
        if (combatant.*key.member == like.*key.member) {
            return;
        }
        if constexpr (std::is_same_v<Member, Values>) {
            Values differing;
            std::ranges::set_difference(combatant.*key.member, like.*key.member,
                                        std::inserter(differing, differing.end()));
            json[key.name] = toJson(differing);
        } else if constexpr (HasKeys<Member>) {
            WrittenJson& holder = key.name != nullptr ? json[key.name] : json;
            holder.update(membersThatDiffer(combatant.*key.member, like.*key.member));
        } else {
            json[key.name] = toJson(combatant.*key.member);
        }
    };
    std::apply([&](const auto&... keys) { (add(keys), ...); }, savedKeys<Combatant>);
    return json;
}

} // namespace

std::string eventsToJson(const std::vector<Event>& events) {
    WrittenJson::array_t list;
    list.reserve(events.size());
    for (const Event& event : events) {
        std::visit(
            [&]<class T>(const T& each) {
                const auto& type = std::get<EventType<T>>(eventTypes);
                WrittenJson::object_t object;
                object.reserve(2 + std::tuple_size_v<decltype(savedKeys<T>)>);
                object.emplace_back("type", type.id);
                object.emplace_back("version", type.version);
                addMembers(list.emplace_back(std::move(object)), each);
            },
            event);
        if (const auto* set = std::get_if<BodyFieldSet>(&event); set != nullptr && set->of.level() == Level::Side) {
            list.back().erase("of");
            list.back().update({{"type", sideFieldSet}, {"side", set->of.side}});
        }
    }
    return dumped(std::move(list));
}

std::vector<Event> readEvents(std::string_view json) {
    return parsing(json, [](const ReadJson& list) {
        std::vector<Event> events;
        events.reserve(list.size());
        for (const ReadJson& event : list.get_ref<const ReadJson::array_t&>()) {
            events.push_back(eventFrom(event));
        }
        return events;
    });
}

std::string bodyToJson(const Entry& entry) {
    return dumped(toJson(entry));
}

void readBody(std::string_view json, Entry& entry) {
    parsing(json, [&](const ReadJson& body) { fromJson(body, entry); });
    for (TestResult& result : entry.results) {
        if (result.kind == ResultKind::Test && result.test.empty()) {
            result.kind = kindInFormat2(result, entry.headline.kind);
        }
    }
}

std::string stateToJson(const State& state) {
    return dumped(toJson(state));
}

std::string checkpointToJson(State state) {
    const auto roster = std::exchange(state.roster, {});
    WrittenJson json = toJson(state);
    WrittenJson::array_t differences;
    std::map<std::string, std::size_t> lastOf; // By rule set.
    for (const auto& each : roster) {
        const auto [last, first] = lastOf.try_emplace(each->rules, differences.size());
        const Combatant& like = *roster[last->second];
        const auto has = [](const Values& all, const Values& some) {
            return std::ranges::includes(std::views::keys(all), std::views::keys(some));
        };
        const bool whole = first || !has(each->fields, like.fields) ||
                           !has(each->thisTurn.inputs, like.thisTurn.inputs) || !like.thisTurn.carried.empty() ||
                           !like.thisTurn.early.empty();
        differences.push_back(whole ? toJson(*each) : differenceOf(*each, like));
        if (!whole) {
            WrittenJson& difference = differences.back();
            // Most are like the one just before, and have the next id. That goes without saying.
            if (last->second + 2 != differences.size()) {
                difference["like"] = last->second;
            }
            if (each->id == idAfter(like)) {
                difference.erase("id");
            }
        }
        last->second = differences.size() - 1;
    }
    json["differences"] = std::move(differences);
    return dumped(json);
}

State readState(std::string_view json) {
    // Each is taken as it is parsed, so that a large roster is never held as JSON too.
    std::vector<Shared<Combatant>> differing;
    bool inDifferences = false;
    const auto take = [&](int depth, ReadJson::parse_event_t event, const ReadJson& part) {
        if (depth == 1 && event == ReadJson::parse_event_t::key) {
            inDifferences = part == "differences";
        }
        if (!inDifferences || depth != 2 || event != ReadJson::parse_event_t::object_end) {
            return true;
        }
        const std::size_t like = part.contains("rules") ? SIZE_MAX : part.value("like", differing.size() - 1);
        Combatant combatant = like < differing.size() ? *differing[like] : Combatant();
        combatant.id = idAfter(combatant);
        fromJson(part, combatant);
        differing.emplace_back(std::move(combatant));
        return false;
    };
    State state;
    parsing(
        json,
        [&](const ReadJson& whole) {
            fromJson(whole, state);
            if (!whole.contains("stage") && state.battle.stage != Stage::Fighting) {
                refuse("Only its history can say how far that battle had gone.");
            }
        },
        take);
    std::ranges::move(differing, std::back_inserter(state.roster));
    return state;
}

} // namespace standfast
