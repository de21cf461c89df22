#pragma once

#include "cli/reply.h"

namespace standfast::cli {

// Without a campaign.
Reply listRules(const Request& request);
Reply checkRules(const Request& request);
Reply showOdds(const Request& request);
Reply rollAlone(const Request& request);

// The file as a whole.
Reply newCampaign(const Request& request);
Reply makeSample(const Request& request);
Reply exportCampaign(const Request& request);
Reply verify(const Request& request);
Reply recover(const Request& request);

// The roster.
Reply addCombatant(const Request& request);
Reply setFields(const Request& request);
Reply removeCombatant(const Request& request);
Reply editSide(const Request& request);
Reply setOptions(const Request& request);
Reply showRoster(const Request& request);

// Play.
Reply takeTest(const Request& request);
Reply showDue(const Request& request);
Reply rollDue(const Request& request);
Reply rollFreely(const Request& request);
Reply amend(const Request& request);
Reply overrule(const Request& request);
Reply addNote(const Request& request);
Reply nextSide(const Request& request);
Reply nextTurn(const Request& request);

// The campaign.
Reply importRoster(const Request& request);
Reply nextBattle(const Request& request);
Reply describeBattle(const Request& request);
Reply aftermath(const Request& request);
Reply showRecord(const Request& request);
Reply takeRules(const Request& request);

// The history.
Reply undo(const Request& request);
Reply redo(const Request& request);
Reply rewindTo(const Request& request);
Reply showLog(const Request& request);

} // namespace standfast::cli
