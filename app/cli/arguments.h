#pragma once

#include <optional>
#include <string>
#include <vector>

namespace CLI {
class App;
class Option;
} // namespace CLI

namespace standfast::cli {

struct DiceArguments {
    std::optional<std::string> faces;
    std::optional<std::string> seed;
};

/// Takes the declaration of one command's arguments, each with the member that is to hold it. Names in capitals are
/// given by position.
class Arguments {
public:
    explicit Arguments(CLI::App& command) : command_(&command) {}

    Arguments& may(const std::string& name, bool& target, const std::string& help);
    Arguments& may(const std::string& name, std::string& target, const std::string& help);
    Arguments& may(const std::string& name, std::optional<std::string>& target, const std::string& help);
    Arguments& may(const std::string& name, std::vector<std::string>& target, const std::string& help);

    template <class Target>
    Arguments& needs(const std::string& name, Target& target, const std::string& help) {
        return may(name, target, help).requireLast();
    }

    // Those that many commands have.
    Arguments& file(std::string& target);
    Arguments& rules(std::string& target, const std::string& name = "RULES");
    Arguments& test(std::string& target);
    Arguments& name(std::string& target);
    /// For a command with no name=value, so that one --who can take several names.
    Arguments& several(const std::string& name, std::vector<std::string>& target, const std::string& help);
    Arguments& values(std::vector<std::string>& target);
    Arguments& secret(bool& target);
    Arguments& dice(DiceArguments& target);
    Arguments& narrowing(std::optional<std::string>& battle, bool& notable);

private:
    Arguments& requireLast();

    CLI::App* command_;
    CLI::Option* last_ = nullptr;
};

} // namespace standfast::cli
