#pragma once

#include "campaign/command.h"
#include "campaign/draft.h"

namespace standfast {

Entry carryOut(Draft& draft, const AddCombatant& command);
Entry carryOut(Draft& draft, const EditCombatant& command);
Entry carryOut(Draft& draft, const EditMany& command);
Entry carryOut(Draft& draft, const Enlist& command);
Entry carryOut(Draft& draft, const DuplicateCombatant& command);
Entry carryOut(Draft& draft, const RemoveCombatants& command);
Entry carryOut(Draft& draft, const AddSide& command);
Entry carryOut(Draft& draft, const EditSide& command);
Entry carryOut(Draft& draft, const RemoveSide& command);
Entry carryOut(Draft& draft, const SetOptions& command);
Entry carryOut(Draft& draft, const Muster& command);

} // namespace standfast
