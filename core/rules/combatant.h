#pragma once

#include "base/messages.h"
#include "rules/position.h"
#include "rules/value.h"

#include <algorithm>
#include <optional>
#include <set>

namespace standfast {

enum class Presence : std::uint8_t {
    Present,
    Reserve,   ///< Near at hand, and may come on: by an arrival, or from behind a blind.
    Elsewhere, ///< It has no part in this battle.
    Prisoner,
    Merged, ///< Into another unit. It keeps its record.
};

template <>
inline constexpr auto enumTable<Presence> = std::to_array<EnumRow<Presence>>({
    {Presence::Present, "present", translatable("Present")},
    {Presence::Reserve, "reserve", translatable("In reserve")},
    {Presence::Elsewhere, "elsewhere", translatable("Elsewhere")},
    {Presence::Prisoner, "prisoner", translatable("A prisoner")},
    {Presence::Merged, "merged", translatable("Merged away")},
});

/// Those that the umpire chooses among. The rest come of an aftermath.
inline constexpr std::array presenceChoices{Presence::Present, Presence::Reserve, Presence::Elsewhere};

/// Where a combatant stands in the campaign, whatever its rules.
struct ServiceStatus {
    Presence presence = Presence::Present;
    /// Once the battle is over `presence` is for the next one. Where that has changed it, this is what it was.
    std::optional<Presence> atFinish;
    bool oldReserve = false; ///< Format 1 or 2 said only that it was not present; see `settleOldReserves`.
    bool missing = false;    ///< It was already out of action when this battle began.
    bool fought = false;     ///< It has had a part in this battle, whether or not it is still present.
    int battles = 0;         ///< Those that it took part in before this one.
    int full = 0;            ///< The most that it has started an earlier battle with.
    int prisoners = 0;       ///< Of its strength, held by the enemy.
    int captured = 0;        ///< Of this battle's losses, those that were taken prisoner.
    bool rolledFor = false;  ///< Dice have been thrown for this battle's losses.
    int promotions = 0;
    Value commanderHeld; ///< What its commander's field was, until the enemy took him.

    bool operator==(const ServiceStatus&) const = default;
};

/// Whether a combatant's name takes a plural verb.
enum class Plural : std::uint8_t { ByName, No, Yes };

template <>
inline constexpr auto enumTable<Plural> = std::to_array<EnumRow<Plural>>({
    {Plural::ByName, "auto", translatable("Judged by its ending")},
    {Plural::No, "no", translatable("Singular")},
    {Plural::Yes, "yes", translatable("Plural")},
});

/// How a test that has been taken is remembered. `addOn` is empty for one of the combatant's own rules.
inline std::string takenKey(const std::string& addOn, const std::string& test) {
    return addOn.empty() ? test : addOn + "/" + test;
}

inline bool holdsTestOf(const std::string& addOn, const std::set<std::string>& took) {
    return std::ranges::any_of(took, [&](const std::string& test) {
        return addOn.empty() ? test.find('/') == std::string::npos : test.starts_with(addOn + "/");
    });
}

/// What a combatant has that ends with the turn.
struct CombatantTurn {
    Values inputs;
    Values carried; ///< That part of `inputs` which came from the turn before, and lasts until its side has moved.
    Values early;   ///< `inputs` as they stood once its side had moved.
    std::set<std::string> took; ///< Its tests, each by its `takenKey`.
    std::string outcome;        ///< The id of its latest, if any.
    std::optional<Order> order; ///< Its general's, until that is carried out.
    bool marched = false;       ///< The program has moved it.

    bool operator==(const CombatantTurn&) const = default;
};

/// What a combatant has that ends with the battle.
struct CombatantBattle {
    std::set<std::string> took;
    int statusTurn = 1; ///< The turn in which its status was last set.
    std::optional<Position> position;

    bool operator==(const CombatantBattle&) const = default;
};

/// A character or a unit. Its rule set says what the fields mean.
struct Combatant {
    CombatantId id{};
    std::string name;
    SideId side{};
    std::string rules;
    bool hidden = false; ///< Kept off the table display.
    Plural plural = Plural::ByName;
    Values fields;
    CombatantTurn thisTurn;
    CombatantBattle thisBattle;
    ServiceStatus service;
    std::string notes;

    [[nodiscard]] bool isPresent() const { return service.presence == Presence::Present; }
    /// Present; or, in a battle that is over, so when it ended.
    [[nodiscard]] bool isOnTheField() const { return service.atFinish.value_or(service.presence) == Presence::Present; }
    /// Neither present nor in reserve.
    [[nodiscard]] bool isAway() const { return !isPresent() && service.presence != Presence::Reserve; }
    /// It fought in this battle until the umpire took it out, so its losses still count for its side.
    [[nodiscard]] bool isWithdrawn() const {
        const Presence place = service.atFinish.value_or(service.presence);
        return service.fought && (place == Presence::Reserve || place == Presence::Elsewhere);
    }

    /// Whether it has taken a test of its own rules in this turn.
    [[nodiscard]] bool hasTested() const { return holdsTestOf({}, thisTurn.took); }

    bool operator==(const Combatant&) const = default;
};

} // namespace standfast
