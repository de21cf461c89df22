#include "cli/arguments.h"

#include <CLI/CLI.hpp>

namespace standfast::cli {

Arguments& Arguments::may(const std::string& name, bool& target, const std::string& help) {
    last_ = command_->add_flag(name, target, help);
    return *this;
}

Arguments& Arguments::may(const std::string& name, std::string& target, const std::string& help) {
    last_ = command_->add_option(name, target, help);
    return *this;
}

Arguments& Arguments::may(const std::string& name, std::optional<std::string>& target, const std::string& help) {
    last_ =
        command_->add_option_function<std::string>(name, [&target](const std::string& given) { target = given; }, help);
    return *this;
}

Arguments& Arguments::may(const std::string& name, std::vector<std::string>& target, const std::string& help) {
    last_ = command_->add_option(name, target, help);
    if (name.starts_with('-')) {
        last_->allow_extra_args(false); // Or --who would swallow the name=value after it.
    }
    return *this;
}

Arguments& Arguments::several(const std::string& name, std::vector<std::string>& target, const std::string& help) {
    may(name, target, help).last_->allow_extra_args();
    return *this;
}

Arguments& Arguments::requireLast() {
    last_->required();
    return *this;
}

Arguments& Arguments::file(std::string& target) {
    return needs("FILE", target, "The campaign");
}

Arguments& Arguments::rules(std::string& target, const std::string& name) {
    return needs(name, target, "A built-in id, or the path of a rule file");
}

Arguments& Arguments::test(std::string& target) {
    return needs("TEST", target, "An id that the rules command lists");
}

Arguments& Arguments::name(std::string& target) {
    return needs("NAME", target, "A name, or an id such as c3");
}

Arguments& Arguments::values(std::vector<std::string>& target) {
    return may("VALUES", target, "Any number of name=value");
}

Arguments& Arguments::secret(bool& target) {
    return may("--secret", target, "Keep it off the table display");
}

Arguments& Arguments::dice(DiceArguments& target) {
    return may("--dice", target.faces,
               "The faces of real dice, in the order rolled: 7,3. =4 says that 4 of a handful passed")
        .may("--seed", target.seed, "Makes the program's own dice repeatable");
}

Arguments& Arguments::narrowing(std::optional<std::string>& battle, bool& notable) {
    return may("--battle", battle, "Only this battle").may("--notable", notable, "Leave out routine results");
}

} // namespace standfast::cli
