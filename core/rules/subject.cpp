#include "rules/subject.h"

#include "rules/rule_set.h"

namespace standfast {

std::string Subject::group() const {
    if (combatant_ != nullptr) {
        return asText(valueOf(combatant_->fields, groupId));
    }
    return group_ != nullptr ? *group_ : "";
}

std::optional<Body> bodyOf(const Subject& subject, Level level) {
    const Body body{level == Level::Battle ? SideId{} : subject.side(), level == Level::Group ? subject.group() : ""};
    return body.level() == level ? std::optional(body) : std::nullopt;
}

} // namespace standfast
