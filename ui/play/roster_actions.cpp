#include "ui/play/roster_actions.h"

#include "base/lookup.h"
#include "campaign/commands/group_names.h"
#include "campaign/queries/participation.h"
#include "ui/play/options_dialog.h"
#include "ui/roster/combatant_dialog.h"
#include "ui/roster/edit_many.h"
#include "ui/theme/qt_text.h"
#include "ui/widgets/picker.h"

#include <QCoreApplication>

namespace standfast::ui {
namespace {

class RosterCommands {
    Q_DECLARE_TR_FUNCTIONS(RosterCommands)

public:
    RosterCommands(PendingTest& pending, Picker& picker, QWidget* page)
        : pending_(&pending), document_(&pending.document()), picker_(&picker), page_(page) {}

    [[nodiscard]] std::vector<Actions::Spec> specs() const {
        const auto run = [this](void (RosterCommands::*command)() const) {
            return [self = *this, command] { (self.*command)(); };
        };
        return {
            {"group.all", tr("Test the whole group"), {"G"}, run(&RosterCommands::selectGroup)},
            {"group.toggle", tr("Add to the group, or leave out…"), {","}, run(&RosterCommands::toggleMember)},
            {"group.next", tr("Adjust the next of the group"), {"."}, run(&RosterCommands::adjustNext)},
            {"roster.add", tr("Add a character or unit…"), {"+", "Ins"}, run(&RosterCommands::add)},
            {"roster.edit", tr("Edit…"), {"F2"}, run(&RosterCommands::edit)},
            {"roster.duplicate", tr("Duplicate"), {"Ctrl+D"}, run(&RosterCommands::duplicate)},
            {"roster.hide",
             tr("Hide from the table display, or reveal"),
             {"Ctrl+Shift+H"},
             run(&RosterCommands::toggleHidden)},
            {"roster.remove", tr("Remove"), {"Del"}, run(&RosterCommands::remove)},
            {"roster.reserve", tr("Send to the reserve"), {}, [self = *this] { self.send(Presence::Reserve); }},
            {"roster.arrive", tr("Bring on a reserve…"), {}, run(&RosterCommands::bringOn)},
            {"roster.elsewhere",
             tr("Send elsewhere, out of this battle"),
             {},
             [self = *this] { self.send(Presence::Elsewhere); }},
            {"group.rename", tr("Rename this group…"), {}, run(&RosterCommands::renameGroup)},
            {"rules.options", tr("Options of the rules…"), {"Ctrl+,"}, run(&RosterCommands::options)},
        };
    }

private:
    [[nodiscard]] const Combatant* chosen() const {
        const TestPreview* testPreview = pending_->testPreview();
        return testPreview != nullptr && testPreview->onRoster ? document_->state().find(testPreview->taker.id())
                                                               : nullptr;
    }

    void selectGroup() const { pending_->select(groupOf(document_->situation(), *chosen())); }

    void renameGroup() const {
        const auto group = bodyOf(*chosen(), Level::Group);
        if (!group) {
            document_->tell(tr("%1 is in no group. F2 puts it in one.").arg(toQString(chosen()->name)));
            return;
        }
        picker_->ask(
            tr("A new name for %1").arg(toQString(group->group)), tr("Its reserves and its player go with it"),
            [document = document_, group = *group](const QString& name) {
                return document->check(attempt([&] {
                    orRefuse(document->perform(renamingOf(document->state(), group, name.simplified().toStdString())));
                }));
            });
    }

    void toggleMember() const {
        std::vector<Pick> picks;
        for (const auto& each : document_->state().roster) {
            if (each->rules == chosen()->rules && takesPart(document_->situation(), *each)) {
                const bool member = contains(pending_->members(), each->id);
                picks.push_back({toQString(each->name), toQString(document_->situation().sideName(each->side)),
                                 [pending = pending_, who = each->id] { pending->toggleMember(who); },
                                 member ? tr("leave out") : tr("add")});
            }
        }
        picker_->choose(tr("Add to the group, or leave out"), std::move(picks), Picker::Keys::Filter);
    }

    void adjustNext() const {
        const auto& all = pending_->preview().tests;
        const auto next = pending_->adjusting() ? pending_->testPreview() - all.data() + 1 : 0;
        pending_->adjust(next < std::ssize(all) ? std::optional(all[next].taker.id()) : std::nullopt);
    }

    void add() const {
        auto* dialog = new CombatantDialog(*document_, chosen(), false, page_);
        if (const Side* side = pending_->emptySide()) {
            dialog->suggestSide(side->id);
        }
        QObject::connect(dialog, &CombatantDialog::added, pending_, [pending = pending_](CombatantId who) {
            if (pending->document().state().combatant(who)->isPresent()) {
                pending->select({who});
            }
        });
        dialog->open();
    }

    void edit() const {
        pending_->keepFields();
        openEditing(*document_, pending_->adjusting() ? std::vector{chosen()->id} : pending_->members(), page_);
    }

    void duplicate() const {
        if (document_->run(DuplicateCombatant{chosen()->id})) {
            pending_->select({document_->state().roster.back()->id});
        }
    }

    void toggleHidden() const {
        const std::vector<CombatantId> who = pending_->adjusting() ? std::vector{chosen()->id} : pending_->members();
        const bool hidden =
            std::ranges::any_of(who, [&](CombatantId id) { return !document_->state().combatant(id)->hidden; });
        EditMany command;
        for (const CombatantId id : who) {
            command.edits.push_back({.who = id, .hidden = hidden});
        }
        document_->run(command);
    }

    void remove() const {
        const auto removed = document_->perform(RemoveCombatants{pending_->members()});
        if (const auto* entry = document_->check(removed) ? std::get_if<Entry>(&*removed) : nullptr) {
            document_->tell(tr("%1. Undo takes that back.").arg(toQString(entry->headline.text)));
        }
    }

    void send(Presence presence) const {
        if (placeAll(*document_, pending_->members(), presence)) {
            document_->tell(tr("The Campaign tab lists those who are not present, and brings them back."));
        }
    }

    void bringOn() const {
        std::vector<Pick> picks;
        for (const auto& each : document_->state().roster) {
            if (each->service.presence == Presence::Reserve) {
                picks.push_back({toQString(each->name), toQString(document_->situation().sideName(each->side)),
                                 [self = *this, who = each->id] {
                                     if (placeAll(*self.document_, {who}, Presence::Present)) {
                                         self.pending_->select({who});
                                     }
                                 }});
            }
        }
        picker_->choose(tr("Who comes on?"), std::move(picks), Picker::Keys::Filter);
    }

    void options() const {
        std::vector<Rules> all;
        for (const RulesInUse& used : document_->state().rules) {
            all.push_back(document_->situation().rulesInUse(used.id));
        }
        if (pending_->isQuick()) {
            all = {pending_->testPreview()->rules};
        }
        std::vector<Pick> picks;
        picks.reserve(all.size());
        for (const Rules& rules : all) {
            picks.push_back({toQString(rules->name), {}, [self = *this, rules] {
                                 openOptionsDialog(*self.document_, rules, self.page_);
                             }});
        }
        if (picks.empty()) {
            document_->tell(tr("No rules are in use yet. Add a character or unit first."));
        } else if (picks.size() == 1) {
            picks.front().chosen();
        } else {
            picker_->choose(tr("The options of which rules?"), std::move(picks), Picker::Keys::Digits);
        }
    }

    PendingTest* pending_;
    Document* document_;
    Picker* picker_;
    QWidget* page_;
};

} // namespace

std::vector<Actions::Spec> rosterActions(PendingTest& pending, Picker& picker, QWidget* page) {
    return RosterCommands(pending, picker, page).specs();
}

} // namespace standfast::ui
