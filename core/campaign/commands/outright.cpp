#include "campaign/commands/outright.h"

namespace standfast {

Values overwrittenAmong(const Values& given, const Values& fields, const RuleSet& rules) {
    Values overwritten;
    for (const Effect& effect : rules.always) {
        if (effect.changed.empty() || !effect.because.empty()) {
            continue;
        }
        for (const auto& [id, expression] : effect.set) {
            if (given.contains(id) && given.at(id) != valueOf(fields, id) && rules.variable(id).kind == Kind::Choice) {
                overwritten.emplace(id, given.at(id));
            }
        }
    }
    return overwritten;
}

} // namespace standfast
