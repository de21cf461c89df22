#pragma once

#include "rulefile/rule_parts.h"

namespace standfast {

/// An add-on's [programmed], once its tests have been read.
std::optional<Programme> readProgramme(TomlReader& file, const RuleSet& rules, const Vocabulary& vocabulary);

/// An add-on's [experience] and each [[honour]].
std::optional<Merits> readMerits(TomlReader& file, Vocabulary vocabulary);

} // namespace standfast
