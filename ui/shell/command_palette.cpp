#include "ui/shell/command_palette.h"

#include "ui/widgets/buttons.h"

#include <QCoreApplication>

#include <algorithm>

namespace standfast::ui {

void openPalette(Picker& picker, const Actions& actions, std::vector<Pick> further) {
    std::vector<Pick> picks;
    for (const auto& [menu, list] : actions.byMenu()) {
        for (QAction* action : list) {
            if (action->isEnabled() && action != actions["view.palette"]) {
                picks.push_back({action->iconText(), menu, [action] { action->trigger(); }, keyOf(action)});
            }
        }
    }
    std::ranges::move(further, std::back_inserter(picks));
    picker.choose(QCoreApplication::translate("CommandPalette", "What would you like to do?"), std::move(picks),
                  Picker::Keys::Filter);
}

} // namespace standfast::ui
