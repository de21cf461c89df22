#pragma once

#include "base/shared.h"
#include "rules/subject.h"

#include <variant>

namespace standfast {

/// Who takes a test, as they then were: a combatant, on the roster or not; or a group, a side or the battle.
class Taker {
public:
    explicit Taker(Shared<Combatant> combatant) : who_(std::move(combatant)) {}
    Taker(Body body, std::string name) : who_(Shared(NamedBody{std::move(body), std::move(name)})) {}

    /// Good for as long as any copy of this lasts.
    [[nodiscard]] Subject subject() const {
        const auto* body = std::get_if<Shared<NamedBody>>(&who_);
        return body != nullptr ? Subject(&(*body)->body) : Subject(&*combatant());
    }
    [[nodiscard]] const std::string& name() const {
        return std::visit([](const auto& who) -> const std::string& { return who->name; }, who_);
    }
    /// None for a body.
    [[nodiscard]] CombatantId id() const { return subject().id(); }
    /// Only where it is one.
    [[nodiscard]] const Shared<Combatant>& combatant() const { return std::get<Shared<Combatant>>(who_); }

private:
    struct NamedBody {
        Body body;
        std::string name;
    };

    std::variant<Shared<Combatant>, Shared<NamedBody>> who_;
};

} // namespace standfast
