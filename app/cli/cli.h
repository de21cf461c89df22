#pragma once

#include <filesystem>
#include <iosfwd>
#include <ostream>
#include <string>
#include <vector>

namespace standfast::cli {

/// Runs one command, given without the program's name. Returns 0, or 2 for bad input, or 1 for any other failure.
int run(std::vector<std::string> arguments, std::ostream& out, std::ostream& err,
        const std::filesystem::path& backups = {});

} // namespace standfast::cli
