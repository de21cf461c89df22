#pragma once

#include "cli/context.h"
#include "cli/reading.h"

namespace standfast::cli {

/// Every command, in the order that the help lists them.
class CommandList {
public:
    struct Item {
        std::string name;
        std::string help;
        std::function<void(Arguments&)> declare;
        std::function<Reply(const Context&)> run;
    };

    /// `Typed` is a struct of the command's arguments, with `declare(Arguments&)` and `run(const Context&)`.
    template <class Typed>
    void add(std::string name, std::string help) {
        const auto typed = std::make_shared<Typed>();
        items_.push_back({std::move(name), std::move(help),
                          [typed](Arguments& arguments) { typed->declare(arguments); },
                          [typed](const Context& context) { return typed->run(context); }});
    }

    [[nodiscard]] const std::vector<Item>& items() const { return items_; }

private:
    std::vector<Item> items_;
};

void addRuleCommands(CommandList& commands);
void addFileCommands(CommandList& commands);
void addRosterCommands(CommandList& commands);
void addViewCommand(CommandList& commands);
void addImportCommand(CommandList& commands);
void addPlayCommands(CommandList& commands);
void addTurnCommands(CommandList& commands);
void addTableCommands(CommandList& commands);
void addCampaignCommands(CommandList& commands);
void addScenarioCommands(CommandList& commands);
void addBattlefieldCommands(CommandList& commands);
void addMapCommands(CommandList& commands);
void addSheetCommand(CommandList& commands);
void addHistoryCommands(CommandList& commands);

} // namespace standfast::cli
