#include "base/text.h"
#include "base/words.h"
#include "rules/scope.h"

#include <algorithm>

namespace standfast {
namespace {

/// Goes by the name's head word: "Dragoons" and "Chasseurs de Béarn" are plural, "44th Foot" is not.
bool namesMany(std::string_view name) {
    std::string head = lowered(name);
    for (const std::string_view tail : {",", "(", " of ", " de ", " du ", " des "}) {
        head.resize(std::min(head.find(tail), head.size()));
    }
    head.erase(head.find_last_not_of(" 0123456789") + 1);
    return head.ends_with("men") || (head.ends_with('s') && !head.ends_with("ss") && !head.ends_with("corps"));
}

} // namespace

std::string word(const Wording& wording, const Scope& scope) {
    std::string words;
    bool many = false;
    for (const Wording::Part& part : wording.parts) {
        if (!part.expression) {
            words += many && part.plural ? *part.plural : part.text;
            continue;
        }
        const Value value = evaluate(part.expression, scope);
        if (part.expression->type == Type::Number) {
            many = asNumber(value) != 1;
            words += number(asNumber(value));
        } else {
            many = !scope.rules->individuals && namesMany(asText(value));
            words += asText(value);
        }
    }
    return words;
}

std::vector<Said> remarksIn(const std::vector<Remark>& remarks, const Scope& scope) {
    std::vector<Said> said;
    for (const Remark& remark : remarks) {
        if (holds(remark.when, scope)) {
            said.push_back({word(remark.text, scope), remark.tone});
        }
    }
    return said;
}

} // namespace standfast
