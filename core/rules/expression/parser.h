#pragma once

#include "rules/expression/type_check.h"

namespace standfast {

/// Parses and type-checks, or refuses. docs/programmers/rule-files.md gives the grammar.
Expression parseExpression(std::string_view source, const Vocabulary& vocabulary, const Reads& allowed);
TextTemplate parseTextTemplate(std::string_view source, const Vocabulary& vocabulary, const Reads& allowed);

} // namespace standfast
