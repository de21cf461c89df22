#include "base/messages.h"
#include "base/text.h"
#include "rules/expression/scope.h"
#include "rules/expression/work_budget.h"

#include <algorithm>

namespace standfast {
namespace {

/// Sure to hold more characters than a text may come to.
constexpr std::size_t mostBytes = 4 * maxTextLength;

bool soundsPlural(std::string_view name, const PluralRule& rule) {
    std::string head = lowered(name);
    for (const std::string& tail : rule.headEndsAt) {
        head.resize(std::min(head.find(tail), head.size()));
    }
    head.erase(head.find_last_not_of(" 0123456789") + 1);
    const auto endsIt = [&](const std::string& ending) { return head.ends_with(ending); };
    return std::ranges::any_of(rule.endings, endsIt) && std::ranges::none_of(rule.exceptions, endsIt);
}

/// The combatant whose name an expression gives, if it gives one.
const Combatant* namedBy(const Node& node, Scope scope) {
    if (node.op == Op::If) {
        return namedBy(*node.operands[holds(node.operands[0], scope) ? 1 : 2], scope);
    }
    if (node.op == Op::Through) {
        const Value link = evaluate(node.operands[0], scope);
        const auto* id = std::get_if<CombatantId>(&link);
        scope.self = id != nullptr ? scope.roster->find(*id) : nullptr;
        return scope.self.combatant() == nullptr ? nullptr : namedBy(*node.operands[1], scope);
    }
    return node.op == Op::Name ? scope.self.combatant() : nullptr;
}

bool isPlural(const Node& node, const std::string& text, const Scope& scope) {
    if (const Combatant* named = namedBy(node, scope); named != nullptr && named->plural != Plural::ByName) {
        return named->plural == Plural::Yes;
    }
    return !scope.rules->individuals && soundsPlural(text, scope.rules->plurals);
}

} // namespace

bool takesPluralVerb(const Scope& scope) {
    return isPlural({.op = Op::Name}, scope.name(), scope);
}

std::string renderText(const TextTemplate& textTemplate, const Scope& scope) {
    std::string words;
    bool many = false;
    for (const TextTemplate::Part& part : textTemplate.parts) {
        if (words.size() > mostBytes) {
            break;
        }
        if (!part.expression) {
            words += many && part.plural ? *part.plural : part.text;
            continue;
        }
        const Value value = evaluate(part.expression, scope);
        if (part.expression->type == Type::Number) {
            many = asNumber(value) != 1;
            words += number(asNumber(value));
        } else {
            many = isPlural(*part.expression, asText(value), scope);
            words += asText(value);
        }
    }
    return shortened(words, maxTextLength);
}

std::vector<TonedText> renderTexts(const std::vector<ConditionalText>& conditionals, const Scope& scope,
                                   std::size_t most) {
    std::vector<TonedText> said;
    std::size_t length = 0;
    for (const ConditionalText& conditional : conditionals) {
        if (said.size() < most && length < maxTextLength && holds(conditional.when, scope)) {
            said.push_back({renderText(conditional.text, scope), conditional.tone});
            length += said.back().text.size();
        }
    }
    return said;
}

} // namespace standfast
