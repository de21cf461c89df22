#include "cli/cli.h"
#include "session/diagnostics.h"

#include <iostream>

int main(int argc, char** argv) {
    standfast::startDiagnostics(standfast::logFolder(), "standfast-cli");
    return standfast::cli::run({argv + 1, argv + argc}, std::cout, std::cerr);
}
