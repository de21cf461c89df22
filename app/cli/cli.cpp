#include "cli/cli.h"

#include "base/lookup.h"
#include "base/text.h"
#include "cli/commands.h"
#include "platform/diagnostics.h"

#include <CLI/CLI.hpp>
#include <spdlog/spdlog.h>

#include <algorithm>

namespace standfast::cli {
namespace {

constexpr int badInput = 2;
constexpr int failure = 1;

CommandList allCommands() {
    CommandList commands;
    for (const auto add : {addRuleCommands, addSheetCommand, addFileCommands, addRosterCommands, addViewCommand,
                           addImportCommand, addPlayCommands, addTurnCommands, addTableCommands, addCampaignCommands,
                           addScenarioCommands, addBattlefieldCommands, addMapCommands, addHistoryCommands}) {
        add(commands);
    }
    return commands;
}

/// CLI11 gives an option the next word whenever it has no value of its own, even if that word is another option.
std::vector<std::string> withPlainValues(const std::vector<std::string>& arguments, const CLI::App& command) {
    const auto optionIn = [&](const std::string& word) {
        return word.starts_with('-') ? command.get_option_no_throw(word.substr(0, word.find('='))) : nullptr;
    };
    std::vector<std::string> plain;
    auto word = arguments.begin();
    for (; word != arguments.end() && *word != "--"; ++word) {
        const CLI::Option* option = optionIn(*word);
        const bool takesValue = option != nullptr && option->get_items_expected_min() > 0;
        const std::size_t equals = word->find('=');
        if (takesValue && equals == word->size() - 1) {
            plain.insert(plain.end(), {word->substr(0, equals), ""});
        } else if (takesValue && equals == std::string::npos && word + 1 != arguments.end() &&
                   optionIn(word[1]) != nullptr) {
            refuse("{0} has no value. Give it one; or if {1} is its value, write {0}={1}.", *word, word[1]);
        } else {
            plain.push_back(*word);
        }
    }
    plain.insert(plain.end(), word, arguments.end());
    return plain;
}

int print(const Reply& reply, bool json, std::ostream& out, std::ostream& err) {
    out << (json && !reply.streamed ? reply.json.dump(-1, ' ', false, Json::error_handler_t::replace) + "\n"
                                    : reply.text)
        << std::flush;
    for (const std::string& warning : reply.warnings) {
        err << warning << '\n';
    }
    if (!out) {
        err << translate("The command was carried out, but its output could not be written. Check where it is going.")
            << '\n';
    }
    return out ? reply.status : failure;
}

} // namespace

int run(std::vector<std::string> arguments, std::ostream& out, std::ostream& err,
        const std::filesystem::path& backups) {
    CLI::App app("Standfast, an umpire's assistant for tabletop wargames.", "standfast-cli");
    BackupKeeper keeper(backups);
    Context context{.out = &out, .backups = &keeper};
    app.allow_windows_style_options(false)->require_subcommand(1)->set_version_flag(
        "--version", "Standfast " + std::string(version()));
    app.add_flag("--json", context.json, "Answer with one JSON object");
    const CommandList commands = allCommands();
    std::vector<std::string> names;
    for (const CommandList::Item& command : commands.items()) {
        Arguments declared(*app.add_subcommand(names.emplace_back(command.name), command.help));
        command.declare(declared.may("--json", context.json, "Answer with one JSON object"));
    }

    const auto ending = std::ranges::find(arguments, "--");
    const bool wantsJson = std::find(arguments.begin(), ending, "--json") != ending;
    const auto fail = [&](const Error& error, const std::string& help = {}) {
        const int status = error.fault == Fault::BadInput || error.fault == Fault::Damage ? badInput : failure;
        return print({.json = {{"error", error.message}, {"fault", keyOf(error.fault)}},
                      .warnings = {join({error.message, help}, "\n\n")},
                      .status = status},
                     wantsJson, out, err);
    };
    const auto named = std::ranges::find_if(arguments, [](const std::string& word) { return !word.starts_with('-'); });
    const std::string first = named == arguments.end() ? "" : *named;
    try {
        arguments = contains(names, first) ? withPlainValues(arguments, *app.get_subcommand(first)) : arguments;
        std::ranges::reverse(arguments); // CLI11 takes them from the back.
        app.parse(arguments);
        const auto command =
            std::ranges::find(commands.items(), app.get_subcommands().front()->get_name(), &CommandList::Item::name);
        const int status = print(command->run(context), context.json, out, err);
        keeper.finish();
        return status;
    } catch (const CLI::Success& asked) {
        return app.exit(asked, out, err);
    } catch (const CLI::ParseError& error) {
        if (!app.get_subcommands().empty()) {
            return fail({Fault::BadInput, error.what()}, app.help());
        }
        const std::string cause =
            first.empty() ? translate("No command was given.")
                          : translate("There is no command {}.{}", inQuotes(first), didYouMean(first, names));
        return fail({Fault::BadInput, cause + " " + translate("Choose {}.", listWithOr(names))});
    } catch (const Refusal& refusal) {
        return fail(refusal.error());
    } catch (const std::exception& unexpected) {
        spdlog::error("{} failed: {}", first, unexpected.what());
        return fail({Fault::Defect, translate("Standfast could not finish: {}", unexpected.what())});
    }
}

} // namespace standfast::cli
