#include "ui/map/force_dialog.h"

#include "base/lookup.h"
#include "base/text.h"
#include "campaign/queries/participation.h"
#include "map/map_rules.h"
#include "map/map_words.h"
#include "ui/theme/qt_text.h"
#include "ui/theme/theme.h"
#include "ui/widgets/form_dialog.h"
#include "ui/widgets/label.h"
#include "ui/widgets/widget_factory.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QListWidget>

namespace standfast::ui {
namespace {

class ForceDialog : public FormDialog {
    Q_DECLARE_TR_FUNCTIONS(ForceDialog)

public:
    /// `edit` has what is settled already, and `offered` are those who can be ticked.
    ForceDialog(Document& document, const QString& title, ForceEdit edit, const std::vector<CombatantId>& offered,
                QWidget* parent)
        : FormDialog(title, tr("Save"), parent), document_(&document), edit_(std::move(edit)) {
        name_->setText(toQString(edit_.name));
        commander_->setText(toQString(edit_.commander.value_or("")));
        for (const MapRules::Temper& each : mapRules().tempers) {
            temper_->addItem(toQString(each.id));
        }
        temper_->setCurrentText(toQString(edit_.temper.value_or("")));
        form()->addRow(new Label(tr("Name")), name_);
        if (!edit_.splitsFrom) {
            offerPlaces();
        }
        form()->addRow(new Label(tr("Commander")), wrapLayout(makeRow(8, {commander_, temper_})));
        form()->addRow(new Label(tr("Who is in it")), makeUnits(offered));
        name_->setFocus();
    }

    void offerDisbanding() {
        addButton(tr("Disband it"), [this] {
            if (tryTo([&] {
                    orRefuse(document_->perform(EditMap{.forces = {{.name = edit_.name, .disbands = true}}}));
                })) {
                reject();
            }
        });
    }

private:
    void offerPlaces() {
        at_ = makeList(tr("Stands at"));
        if (!edit_.name.empty() && !edit_.at) {
            at_->addItem(tr("On its road"));
        }
        for (const Place& each : document_->state().map->places) {
            at_->addItem(toQString(each.name), toQString(each.name));
        }
        at_->setCurrentIndex(std::max(0, at_->findData(toQString(edit_.at.value_or("")))));
        form()->addRow(new Label(tr("Stands at")), at_);
    }

    QWidget* makeUnits(const std::vector<CombatantId>& offered) {
        const Situation& situation = document_->situation();
        units_->setAccessibleName(tr("Who is in it"));
        units_->setMinimumSize(scaled(380), scaled(220));
        for (const CombatantId who : offered) {
            const Combatant* unit = situation.find(who);
            if (unit == nullptr) {
                continue;
            }
            const auto strength = strengthOf(situation.rules(unit->rules), *unit);
            auto* item = new QListWidgetItem(toQString(join({unit->name, situation.sideName(unit->side),
                                                             strength ? translate("{} strong", strength->first) : ""},
                                                            " · ")),
                                             units_);
            item->setData(Qt::UserRole, static_cast<int>(who));
            item->setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsUserCheckable);
            item->setCheckState(edit_.members && contains(*edit_.members, who) ? Qt::Checked : Qt::Unchecked);
        }
        // A click anywhere on a row ticks it, and not only one on its box.
        connect(units_, &QListWidget::itemPressed, this,
                [this](QListWidgetItem* item) { pressed_ = item->checkState(); });
        connect(units_, &QListWidget::itemClicked, this, [this](QListWidgetItem* item) {
            item->setCheckState(pressed_ == Qt::Checked ? Qt::Unchecked : Qt::Checked);
        });
        return units_;
    }

    void submit() override {
        const std::string name = name_->text().trimmed().toStdString();
        ForceEdit edit{.name = edit_.name.empty() ? name : edit_.name,
                       .newName = name,
                       .members = std::vector<CombatantId>(),
                       .splitsFrom = edit_.splitsFrom};
        if (name.empty() || (edit_.name.empty() && document_->state().map->forceNamed(name) != nullptr)) {
            refuse("A force needs a name that no other has. Give it another.");
        }
        for (int row = 0; row < units_->count(); ++row) {
            if (units_->item(row)->checkState() == Qt::Checked) {
                edit.members->push_back(CombatantId{units_->item(row)->data(Qt::UserRole).toInt()});
            }
        }
        if (edit.members->empty()) {
            refuse("No one is ticked. Tick those who are in it.");
        }
        if (const std::string place = at_ != nullptr ? at_->currentData().toString().toStdString() : "";
            !place.empty() && (edit_.name.empty() || place != edit_.at)) {
            edit.at = place;
        }
        if (edit_.commander || !commander_->text().isEmpty()) {
            edit.commander = commander_->text().toStdString();
        }
        edit.temper = temper_->currentText().toStdString();
        orRefuse(document_->perform(EditMap{.forces = {edit}}));
    }

    Document* document_;
    ForceEdit edit_;
    QLineEdit* name_ = makeField(tr("Name"), {});
    QComboBox* at_ = nullptr;
    QLineEdit* commander_ = makeField(tr("Commander"), tr("His name, if you like"));
    QComboBox* temper_ = makeList(tr("Temper"));
    QListWidget* units_ = new QListWidget;
    Qt::CheckState pressed_ = Qt::Unchecked;
};

} // namespace

void openNewForce(Document& document, std::optional<PlaceId> at, QWidget* parent) {
    const CampaignMap& map = *document.state().map;
    const std::vector<CombatantId> free = unassignedIn(document.situation());
    if (map.places.empty() || free.empty()) {
        document.tell(
            map.places.empty()
                ? ForceDialog::tr("A force must stand somewhere. Put a place on the map first.")
                : ForceDialog::tr("No one is left to form a force of. Add units to the roster, or split a force."),
            Tone::Caution);
        return;
    }
    (new ForceDialog(document, ForceDialog::tr("A new force"),
                     {.at = withKey(map.places, at.value_or(map.places.front().id))->name}, free, parent))
        ->open();
}

void openForce(Document& document, const Force& force, QWidget* parent) {
    std::vector<CombatantId> offered = force.members;
    std::ranges::copy(unassignedIn(document.situation()), std::back_inserter(offered));
    std::erase_if(offered, [&](CombatantId who) {
        const Combatant* unit = document.situation().find(who);
        return unit == nullptr || unit->side != force.side;
    });
    const ForceEdit edit{.name = force.name,
                         .at = force.at.isOnRoad()
                                   ? std::nullopt
                                   : std::optional(withKey(document.state().map->places, force.at.place)->name),
                         .members = force.members,
                         .commander = force.commander.name,
                         .temper = force.commander.temper};
    auto* dialog = new ForceDialog(document, toQString(force.name), edit, offered, parent);
    dialog->offerDisbanding();
    dialog->open();
}

void openSplit(Document& document, const Force& force, QWidget* parent) {
    const Commander second = force.seconds.empty() ? Commander() : force.seconds.back();
    (new ForceDialog(document, ForceDialog::tr("Split off from %1").arg(toQString(force.name)),
                     {.commander = second.name, .temper = second.temper, .splitsFrom = force.name}, force.members,
                     parent))
        ->open();
}

} // namespace standfast::ui
