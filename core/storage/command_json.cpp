#include "storage/command_json.h"

#include "storage/json_codec.h"

#include <tuple>

namespace standfast {

template <>
inline constexpr std::tuple savedKeys<PoolOfDice>{Key{"die", &PoolOfDice::die},
                                                  Key{"count", &PoolOfDice::count},
                                                  sparseKey("atLeast", &PoolOfDice::atLeast),
                                                  sparseKey("atMost", &PoolOfDice::atMost),
                                                  sparseKey("rerollUpTo", &PoolOfDice::rerollUpTo),
                                                  sparseKey("rerollFrom", &PoolOfDice::rerollFrom),
                                                  sparseKey("explodes", &PoolOfDice::explodes),
                                                  sparseKey("tensAndUnits", &PoolOfDice::tensAndUnits),
                                                  sparseKey("keep", &PoolOfDice::keep),
                                                  sparseKey("needsFaces", &PoolOfDice::needsFaces)};
template <>
inline constexpr std::tuple savedKeys<PoolRoll>{Key{"faces", &PoolRoll::faces}, Key{"value", &PoolRoll::value}};
template <>
inline constexpr std::tuple savedKeys<RolledPool>{Key{"pool", &RolledPool::pool}, Key{"dice", &RolledPool::dice},
                                                  Key{"result", &RolledPool::result}};
template <>
inline constexpr std::tuple savedKeys<RollAsRead>{Key{"table", &RollAsRead::table}, Key{"row", &RollAsRead::row},
                                                  Key{"pools", &RollAsRead::pools}};
template <>
inline constexpr std::tuple savedKeys<TestAsRead>{Key{"who", &TestAsRead::who}, Key{"test", &TestAsRead::test},
                                                  Key{"rolls", &TestAsRead::rolls}};
template <>
inline constexpr std::tuple savedKeys<TakeTests>{
    Key{"requests", &TakeTests::requests}, sparseKey("together", &TakeTests::together),
    sparseKey("secret", &TakeTests::secret), sparseKey("mover", &TakeTests::mover),
    sparseKey("readings", &TakeTests::readings)};
template <>
inline constexpr std::tuple savedKeys<Placing>{sparseKey("sector", &Placing::sector)};
template <>
inline constexpr std::tuple savedKeys<SectorEdit>{
    Key{"sector", &SectorEdit::sector}, sparseKey("name", &SectorEdit::name), sparseKey("ground", &SectorEdit::ground)};
template <>
inline constexpr std::tuple savedKeys<BlindMove>{Key{"side", &BlindMove::side}, sparseKey("from", &BlindMove::from),
                                                 Key{"to", &BlindMove::to}};
template <>
inline constexpr std::tuple savedKeys<EditCombatant>{Key{"who", &EditCombatant::who},
                                                     sparseKey("name", &EditCombatant::name),
                                                     sparseKey("side", &EditCombatant::side),
                                                     sparseKey("hidden", &EditCombatant::hidden),
                                                     Key{"fields", &EditCombatant::fields},
                                                     sparseKey("presence", &EditCombatant::presence),
                                                     sparseKey("plural", &EditCombatant::plural),
                                                     sparseKey("notes", &EditCombatant::notes),
                                                     sparseKey("promotes", &EditCombatant::promotes),
                                                     sparseKey("placing", &EditCombatant::placing)};
template <>
inline constexpr std::tuple savedKeys<EditMany>{Key{"edits", &EditMany::edits}};
template <>
inline constexpr std::tuple savedKeys<DuplicateCombatant>{Key{"who", &DuplicateCombatant::who}};
template <>
inline constexpr std::tuple savedKeys<RemoveCombatants>{Key{"who", &RemoveCombatants::who}};
template <>
inline constexpr std::tuple savedKeys<EditSide>{Key{"side", &EditSide::side}, sparseKey("name", &EditSide::name),
                                                Key{"fields", &EditSide::fields}};
template <>
inline constexpr std::tuple savedKeys<RemoveSide>{Key{"side", &RemoveSide::side}};
template <>
inline constexpr std::tuple savedKeys<SetBodyFields>{Key{"of", &SetBodyFields::of},
                                                     Key{"fields", &SetBodyFields::fields}};
template <>
inline constexpr std::tuple savedKeys<ObjectiveEdit>{Key{"name", &ObjectiveEdit::name},
                                                     sparseKey("points", &ObjectiveEdit::points),
                                                     sparseKey("holder", &ObjectiveEdit::holder),
                                                     sparseKey("newName", &ObjectiveEdit::newName),
                                                     sparseKey("removes", &ObjectiveEdit::removes),
                                                     sparseKey("placing", &ObjectiveEdit::placing)};
template <>
inline constexpr std::tuple savedKeys<BriefEdit>{Key{"side", &BriefEdit::side}, sparseKey("text", &BriefEdit::text),
                                                 sparseKey("breakPoint", &BriefEdit::breakPoint)};
template <>
inline constexpr std::tuple savedKeys<NamePlayer>{Key{"player", &NamePlayer::player}};
template <>
inline constexpr std::tuple savedKeys<UseChit>{Key{"who", &UseChit::who}};
template <>
inline constexpr std::tuple savedKeys<PlanBattle>{sparseKey("firstSide", &PlanBattle::firstSide),
                                                  sparseKey("lastTurn", &PlanBattle::lastTurn),
                                                  Key{"added", &PlanBattle::added},
                                                  Key{"removed", &PlanBattle::removed},
                                                  sparseKey("order", &PlanBattle::order),
                                                  sparseKey("orderNow", &PlanBattle::orderNow),
                                                  Key{"objectives", &PlanBattle::objectives},
                                                  Key{"briefs", &PlanBattle::briefs},
                                                  Key{"sectors", &PlanBattle::sectors},
                                                  Key{"blinds", &PlanBattle::blinds},
                                                  sparseKey("clearsField", &PlanBattle::clearsField)};
template <>
inline constexpr std::tuple savedKeys<KeepTable>{Key{"table", &KeepTable::table}, Key{"renames", &KeepTable::renames}};
template <>
inline constexpr std::tuple savedKeys<Aftermath>{Key{"action", &Aftermath::action},     Key{"who", &Aftermath::who},
                                                 sparseKey("count", &Aftermath::count), Key{"needs", &Aftermath::needs},
                                                 Key{"sides", &Aftermath::sides},       Key{"table", &Aftermath::table},
                                                 sparseKey("side", &Aftermath::side),   Key{"kept", &Aftermath::kept}};

template <>
inline constexpr std::tuple savedKeys<FinishBattle>{Key{"card", &FinishBattle::card}};
template <>
inline constexpr std::tuple savedKeys<Recuperate>{Key{"forces", &Recuperate::forces}};

namespace {

template <class Struct>
struct CommandType {
    std::string_view id;
};

/// Those that are worked out afresh when the battle is played again. A new turn is too, and needs nothing saved.
constexpr std::tuple commandTypes{CommandType<TakeTests>{"take-tests"},
                                  CommandType<EditCombatant>{"edit-combatant"},
                                  CommandType<EditMany>{"edit-many"},
                                  CommandType<DuplicateCombatant>{"duplicate-combatant"},
                                  CommandType<RemoveCombatants>{"remove-combatants"},
                                  CommandType<EditSide>{"edit-side"},
                                  CommandType<RemoveSide>{"remove-side"},
                                  CommandType<SetBodyFields>{"set-tracks"},
                                  CommandType<PlanBattle>{"plan-battle"},
                                  CommandType<KeepTable>{"keep-table"},
                                  CommandType<Aftermath>{"aftermath"},
                                  CommandType<FinishBattle>{"finish-battle"},
                                  CommandType<NamePlayer>{"name-player"},
                                  CommandType<UseChit>{"use-chit"},
                                  CommandType<Recuperate>{"recuperate"}};

} // namespace

std::string commandToJson(const Command& command) {
    std::string text;
    const auto write = [&]<class T>(const CommandType<T>& type) {
        if (const T* own = std::get_if<T>(&command)) {
            WrittenJson json{{"type", type.id}};
            addMembers(json, *own);
            text = dumped(json);
        }
    };
    std::apply([&](const auto&... types) { (write(types), ...); }, commandTypes);
    return text;
}

Command readCommand(std::string_view json) {
    return parsing(json, [](const ReadJson& object) {
        const auto& id = object.at("type").get_ref<const std::string&>();
        Command command;
        const auto read = [&]<class T>(const CommandType<T>& type) {
            if (type.id == id) {
                fromJson(object, command.emplace<T>());
            }
            return type.id == id;
        };
        if (!std::apply([&](const auto&... types) { return (read(types) || ...); }, commandTypes)) {
            refuse("It holds a command, {}, that its format does not have.", inQuotes(id));
        }
        return command;
    });
}

} // namespace standfast
