#pragma once

#include "campaign/model/situation.h"

namespace standfast {

/// True once it is out of this battle, by its rules.
bool isGone(const Situation& situation, const Combatant& combatant);
/// True while it is running, by the badge that it wears.
bool isBroken(const Situation& situation, const Combatant& combatant);

/// False for one that is not present, or that was lost in an earlier battle.
bool takesPart(const Situation& situation, const Combatant& combatant);
/// True once it has lost strength in this battle, or been put out of it.
bool hasSuffered(const Situation& situation, const Combatant& combatant);
/// True for one that takes part, or did until it was withdrawn.
bool countsForSide(const Situation& situation, const Combatant& combatant);
/// True where this battle goes on its record.
bool hasHadAPart(const Situation& situation, const Combatant& combatant);
/// This one too, if it has had a part in it.
int battlesFought(const Situation& situation, const Combatant& combatant);
/// What it has left and what it started with; nothing where its rules have no strength.
std::optional<std::pair<int, int>> strengthOf(const RuleSet& rules, const Combatant& combatant);
/// The same, where one with no strength counts as one of one.
std::pair<int, int> countedStrengthOf(const Situation& situation, const Combatant& combatant);
/// 0 for unhurt, and one more for each worse wound.
int woundOf(const RuleSet& rules, const Combatant& combatant);

/// The strength that it had left when it, or its force on the map, gave itself up; 0 if it has not.
int surrenderedOf(const Situation& situation, const Combatant& combatant);
/// All of it that the enemy holds.
int prisonersOf(const Situation& situation, const Combatant& combatant);
/// What a promotion would make it. Blank where its rules have nothing higher.
Value nextRankOf(const RuleSet& rules, const Combatant& combatant);

/// What the aftermath can work with, for one combatant.
struct RecoverableLoss {
    int recoverable = 0; ///< Strength lost in this battle and not taken prisoner, or steps of a wound.
    int full = 0;        ///< The strength that replacements can bring it up to.
};
RecoverableLoss recoverableLossOf(const RuleSet& rules, const Combatant& combatant);

/// True for a third side that has no one in this battle. It does not move, and cannot win.
bool sitsOut(const State& state, SideId side);

/// One member of `side` for each rule set that it plays, through whom those rules speak of the side.
std::vector<const Combatant*> representativesOf(const Situation& situation, SideId side);

/// What one combatant, or a whole side, counts for. One with no strength counts as one, until it is broken.
struct FieldStrength {
    int inTheFight = 0;
    int onTheTable = 0; ///< The strength of one that is broken still counts.
    int start = 0;

    FieldStrength& operator+=(const FieldStrength& other);
};

FieldStrength fieldStrengthOf(const Situation& situation, const Combatant& combatant);
FieldStrength sideStrength(const Situation& situation, SideId side);

/// The first reminder that is still to bring it on; null where it is not in reserve, or has none.
const Reminder* arrivalOf(const State& state, CombatantId who);

} // namespace standfast
