#include "rules/expression/type_check.h"

#include "base/lookup.h"
#include "base/result.h"

#include <algorithm>
#include <array>

namespace standfast {
namespace {

void requireAmong(const std::vector<std::string>& texts, const std::vector<std::string>& known) {
    for (const std::string& text : texts) {
        if (!contains(known, text)) {
            refuse("{} is not one of the choices.{} Choose {}.", inQuotes(text), didYouMean(text, known),
                   listWithOr(known));
        }
    }
}

/// Catches a misspelt choice, which would otherwise just never match.
void requireComparable(const Expression& left, const Expression& right) {
    requireType(right, left->type);
    if (left->texts && right->texts && (left->op == Op::Constant) != (right->op == Op::Constant)) {
        const bool leftIsLiteral = left->op == Op::Constant;
        requireAmong(leftIsLiteral ? *left->texts : *right->texts, leftIsLiteral ? *right->texts : *left->texts);
    }
}

void requireAll(const std::vector<Expression>& operands, Type type) {
    for (const Expression& operand : operands) {
        requireType(operand, type);
    }
}

struct Function {
    std::string_view id;
    Op op;
    std::size_t least;
    std::size_t most;
};

constexpr std::array functions{
    Function{"if", Op::If, 3, 3},
    Function{"min", Op::Min, 2, 2},
    Function{"max", Op::Max, 2, 2},
    Function{"abs", Op::Abs, 1, 1},
    Function{"clamp", Op::Clamp, 3, 3},
    Function{"round", Op::Round, 1, 1},
    Function{"round_up", Op::RoundUp, 1, 1},
    Function{"round_down", Op::RoundDown, 1, 1},
    Function{"has", Op::Has, 1, 1},
    Function{"total", Op::Total, 1, 1},
    Function{"comrades", Op::Comrades, 1, 1},
    Function{"facing", Op::Facing, 1, 1},
    Function{"enemies", Op::Enemies, 1, 1},
    Function{"reserve", Op::Reserve, 1, 1},
    Function{"led_by", Op::LedBy, 1, 1},
    Function{"took", Op::Took, 1, 1},
    Function{"took_this_battle", Op::TookThisBattle, 1, 1},
    Function{"chose", Op::Chose, 1, 1},
    Function{"first_chose", Op::FirstChose, 1, 1},
    Function{"later_chose", Op::LaterChose, 1, 1},
    Function{"highest", Op::Highest, 1, 2},
    Function{"lowest", Op::Lowest, 1, 2},
    Function{"at_most", Op::CountAtMost, 2, 2},
    Function{"at_least", Op::CountAtLeast, 2, 2},
};

void requireDice(std::string_view function, const Node& first, const Vocabulary& vocabulary) {
    if (first.op != Op::Pool) {
        refuse("{0}() reads dice. Name them first, as in {0}(roll, 2).", function);
    }
    if (vocabulary.facesRead != nullptr) {
        vocabulary.facesRead->insert(asNumber(first.constant));
    }
}

} // namespace

Expression finished(Node node) {
    for (const Expression& operand : node.operands) {
        for (bool Reads::* part : {&Reads::combatant, &Reads::inputs, &Reads::factors, &Reads::dice, &Reads::score,
                                   &Reads::outcome, &Reads::roster, &Reads::amounts}) {
            node.reads.*part = node.reads.*part || operand->reads.*part;
        }
        node.depth = std::max(node.depth, operand->depth + 1);
        node.size = std::min(node.size + operand->size, maxExpressionSize + 1);
    }
    if (node.depth > maxExpressionDepth || node.size > maxExpressionSize) {
        refuse("This is more than {} levels deep or {} parts long. Make it simpler.", maxExpressionDepth,
               maxExpressionSize);
    }
    return std::make_shared<const Node>(std::move(node));
}

Expression literal(Value value) {
    Node node{.type = typeOf(value), .constant = std::move(value)};
    if (node.type == Type::Text) {
        node.texts = {{asText(node.constant)}};
    }
    return finished(std::move(node));
}

Expression operation(Op op, std::vector<Expression> operands) {
    Node node{.op = op, .type = Type::Flag, .operands = std::move(operands)};
    if (op == Op::Not || op == Op::And || op == Op::Or) {
        requireAll(node.operands, Type::Flag);
    } else if (op == Op::Equal || op == Op::NotEqual || op == Op::In) {
        requireType(node.operands[0], node.operands[0]->type);
        for (std::size_t index = 1; index < node.operands.size(); ++index) {
            requireComparable(node.operands[0], node.operands[index]);
        }
    } else {
        requireAll(node.operands, Type::Number);
        node.type = op >= Op::Less && op <= Op::AtLeast ? Type::Flag : Type::Number;
    }
    return finished(std::move(node));
}

Expression call(std::string_view function, std::vector<Expression> operands, const Vocabulary& vocabulary) {
    const Function* known = withId(functions, function);
    if (known == nullptr) {
        refuse("There is no function {}. Choose {}.", inQuotes(function), listWithOr(idsOf(functions)));
    }
    if (operands.size() < known->least || operands.size() > known->most) {
        refuse("{}() was given {} values in its brackets. Give it {}.", function, operands.size(), known->most);
    }
    Node node{.op = known->op, .operands = std::move(operands), .owner = vocabulary.rules->owner()};
    const Expression first = node.operands[0];
    if (node.op >= Op::Round && node.op <= Op::RoundDown) {
        if (first->op != Op::Divide) {
            refuse("{0}() rounds a division. Write it as {0}(a / b).", function);
        }
        node.operands = first->operands;
        return finished(std::move(node));
    }
    requireType(first, first->type);
    if (node.op == Op::If) {
        const Expression& yes = node.operands[1];
        const Expression& no = node.operands[2];
        requireType(first, Type::Flag);
        requireAll({yes, no}, node.type = yes->type);
        if (yes->texts && no->texts) {
            node.texts = yes->texts;
            node.texts->insert(node.texts->end(), no->texts->begin(), no->texts->end());
        }
    } else if (node.op == Op::Has) {
        node.type = Type::Flag;
    } else if (node.op >= Op::Total && node.op <= Op::Enemies) {
        requireType(first, first->type == Type::Flag ? Type::Flag : Type::Number);
        requireWithin(first, {.combatant = true});
        // The sum is of the side, so it may stand where no one combatant is meant.
        Node sum = *finished(node);
        sum.reads = {.combatant = node.op == Op::Comrades || node.op == Op::Facing, .roster = true};
        return std::make_shared<const Node>(std::move(sum));
    } else if (node.op == Op::Reserve) {
        requireType(first, Type::Number);
        node.type = Type::Link;
        node.reads.roster = true;
    } else if (node.op == Op::LedBy) {
        requireType(first, node.type = Type::Flag);
        requireWithin(first, {.combatant = true});
        node.reads = {.combatant = true, .roster = true};
    } else if (node.op >= Op::Took && node.op <= Op::LaterChose) {
        requireType(first, Type::Text);
        requireAmong(first->texts.value_or(std::vector<std::string>{}),
                     node.op <= Op::TookThisBattle ? vocabulary.tests : vocabulary.outcomes);
        node.type = node.op == Op::LaterChose ? Type::Number : Type::Flag;
        node.reads.combatant = true;
    } else {
        requireAll(node.operands, Type::Number);
        if (node.op >= Op::Highest) {
            requireDice(function, *first, vocabulary);
        }
    }
    return finished(std::move(node));
}

Type typeOf(const Value& value) {
    return std::visit(Overloaded{[](bool) { return Type::Flag; }, [](int) { return Type::Number; },
                                 [](const std::string&) { return Type::Text; }, [](const auto&) { return Type::Link; }},
                      value);
}

Type typeOf(Kind kind) {
    switch (kind) {
    case Kind::Flag:
        return Type::Flag;
    case Kind::Count:
        return Type::Number;
    case Kind::Choice:
    case Kind::Text:
        return Type::Text;
    case Kind::Link:
        break;
    }
    return Type::Link;
}

void requireType(const Expression& expression, Type type) {
    if (expression->op == Op::Divide) {
        refuse("Say how to round this division: round(a / b), round_up(a / b) or round_down(a / b).");
    }
    if (expression->type != type) {
        refuse("Here is {} where {} is needed.", shownText(expression->type), shownText(type));
    }
}

void requireFits(const Expression& expression, const Variable& variable) {
    requireType(expression, typeOf(variable.kind));
    if (variable.kind == Kind::Choice) {
        if (!expression->texts) {
            refuse("{} must be one of its choices, not free text. Choose {}.", variable.id,
                   listWithOr(idsOf(variable.choices)));
        }
        requireAmong(*expression->texts, idsOf(variable.choices));
    }
}

void requireWithin(const Expression& expression, const Reads& allowed) {
    const auto require = [&](bool Reads::* part, std::string_view what) {
        if (expression->reads.*part && !(allowed.*part)) {
            refuse("This uses {}, which cannot be used here. Leave that out.", translateWith(what, {}));
        }
    };
    require(&Reads::combatant, translatable("one combatant's fields"));
    require(&Reads::inputs, translatable("the inputs of a test"));
    require(&Reads::factors, translatable("the sum of factors"));
    require(&Reads::dice, translatable("the dice"));
    require(&Reads::amounts, translatable("an amount that the dice give"));
    require(&Reads::score, translatable("the score"));
    require(&Reads::outcome, translatable("the outcome"));
    require(&Reads::roster, translatable("a total over the roster"));
}

} // namespace standfast
