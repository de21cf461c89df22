#include "ui/campaign/forces_model.h"

#include "base/lookup.h"
#include "campaign/queries/owed_tests.h"
#include "campaign/queries/participation.h"
#include "map/forces.h"
#include "narration/roster_summary.h"
#include "review/service_history.h"
#include "review/story.h"
#include "ui/theme/qt_text.h"

namespace standfast::ui {

namespace {

std::string stateOf(const Situation& situation, const Combatant& combatant) {
    const RosterSummary summary = rosterSummaryOf(situation, combatant);
    const int held = combatant.service.presence == Presence::Prisoner ? 0 : prisonersOf(situation, combatant);
    const bool inLine = !summary.strength && qualityOf(situation.rules(combatant.rules), combatant).empty();
    return join({summary.badge ? summary.badge->text : "", inLine && !summary.badge ? summary.line : "",
                 held > 0 ? counted(held, "{} prisoner", "{} prisoners") : "",
                 isBlank(combatant.service.commanderHeld) ? "" : translate("commander a prisoner")},
                " · ");
}

/// Puts "2nd Foot" before "10th Foot", whatever the locale.
std::string sortKeyOf(std::string_view text) {
    std::string key;
    for (const std::string& word : split(plainWords(text), ' ')) {
        const std::size_t digits = std::min(word.find_first_not_of("0123456789"), word.size());
        key += (digits > 0 ? fmt::format("{:03}", digits) : "") + word + " ";
    }
    return key;
}

std::string absenceOf(const Combatant& combatant) {
    return combatant.isPresent() ? "" : lowered(shownText(combatant.service.presence));
}

std::string strengthInWords(const Situation& situation, const Combatant& combatant) {
    const auto strength = strengthOf(situation.rules(combatant.rules), combatant);
    return strength ? translate("{} of {}", strength->first, strength->second) : "";
}

} // namespace

ForcesModel::ForcesModel(Document& document, Purpose purpose, QObject* parent)
    : QAbstractTableModel(parent), document_(&document), purpose_(purpose) {
    connect(document_, &Document::changed, this, &ForcesModel::refresh);
    connect(document_, &Document::changed, this, [this] { Q_EMIT headerDataChanged(Qt::Horizontal, 0, 0); });
    refresh();
}

void ForcesModel::refresh() {
    next_.reset();
    records_.clear();
    std::vector<CombatantId> fresh;
    for (const Side& side : document_->state().sides) {
        for (const auto& each : document_->state().roster) {
            if (each->side == side.id && passes(*each)) {
                fresh.push_back(each->id);
            }
        }
    }
    if (sortedBy_) {
        std::map<CombatantId, std::string> keys;
        for (const CombatantId who : fresh) {
            keys[who] =
                sortKeyOf(attempt([&] { return textAt(*document_->state().combatant(who), *sortedBy_); }).value_or(""));
        }
        std::ranges::stable_sort(fresh, [&](CombatantId one, CombatantId other) {
            return order_ == Qt::AscendingOrder ? keys[one] < keys[other] : keys[other] < keys[one];
        });
    }
    if (fresh != rows_ && std::set(fresh.begin(), fresh.end()) == std::set(rows_.begin(), rows_.end())) {
        Q_EMIT layoutAboutToBeChanged(); // Those who are chosen stay so.
        for (const QModelIndex& held : persistentIndexList()) {
            const auto row = std::ranges::find(fresh, who(held.row())) - fresh.begin();
            changePersistentIndex(held, index(static_cast<int>(row), held.column()));
        }
        rows_ = std::move(fresh);
        Q_EMIT layoutChanged();
    } else if (fresh != rows_) {
        beginResetModel();
        rows_ = std::move(fresh);
        endResetModel();
    } else if (!rows_.empty()) {
        Q_EMIT dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
    }
    Q_EMIT headerDataChanged(Qt::Horizontal, 0, columnCount() - 1);
}

bool ForcesModel::passes(const Combatant& combatant) const {
    using Showing = Filter::Showing;
    const Situation& situation = document_->situation();
    const auto isUnderStrength = [&] {
        const RuleSet& rules = situation.rules(combatant.rules);
        const auto strength = strengthOf(rules, combatant);
        return strength ? strength->first < recoverableLossOf(rules, combatant).full : woundOf(rules, combatant) > 0;
    };
    const Showing showing = filter_.showing;
    if ((showing == Showing::Standing && combatant.service.missing && prisonersOf(situation, combatant) == 0 &&
         isGone(situation, combatant)) ||
        (showing == Showing::InBattle && !takesPart(situation, combatant)) ||
        (showing == Showing::InReserve && combatant.service.presence != Presence::Reserve) ||
        (showing == Showing::Elsewhere && !combatant.isAway()) ||
        (showing == Showing::UnderStrength && !isUnderStrength()) ||
        (showing == Showing::Lost && !isGone(situation, combatant))) {
        return false;
    }
    if (filter_.words.empty()) {
        return true;
    }
    std::string all;
    for (const Column column : {Column::Name, Column::Side, Column::Group, Column::Quality, Column::State}) {
        all += folded(textAt(combatant, column)) + "\n";
    }
    return std::ranges::all_of(split(folded(filter_.words), ' '),
                               [&](const std::string& word) { return all.find(word) != std::string::npos; });
}

void ForcesModel::sort(int column, Qt::SortOrder order) {
    sortedBy_ = column < 0 ? std::nullopt : std::optional(static_cast<Column>(column));
    order_ = order;
    refresh();
}

void ForcesModel::setFilter(Filter filter) {
    filter_ = std::move(filter);
    refresh();
}

int ForcesModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(rows_.size());
}

int ForcesModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(Column::Last) + 1;
}

QVariant ForcesModel::headerData(int section, Qt::Orientation orientation, int role) const {
    const bool now = purpose_ == Purpose::Campaign;
    const State& state = document_->state();
    const QString ticked = state.battle.isOver() ? tr("In the next battle") : tr("In this battle");
    const QStringList titles{isBetweenBattles(state) ? tr("Name") : ticked,
                             tr("Side"),
                             state.map->forces.empty() ? tr("Group") : tr("Force"),
                             tr("Quality"),
                             tr("Strength"),
                             tr("State"),
                             now ? tr("Service record") : tr("It will start with")};
    return role == Qt::DisplayRole && orientation == Qt::Horizontal ? titles.value(section) : QVariant();
}

std::string ForcesModel::absenceShownOf(const Combatant& combatant) const {
    const bool mapDecides =
        isBetweenBattles(document_->state()) && contains(presenceChoices, combatant.service.presence);
    return mapDecides ? "" : absenceOf(combatant);
}

std::string ForcesModel::nextStartOf(const Combatant& combatant) const {
    if (!next_) {
        TypedDice none({});
        next_ = decide(document_->situation(), NextBattle{}, none).after;
    }
    const Combatant& then = *next_->state().combatant(combatant.id);
    const auto strength = strengthOf(next_->rules(then.rules), then);
    const int missing = strength ? then.service.full - strength->first : 0;
    return join({absenceShownOf(combatant), strength ? number(strength->first) : "", stateOf(*next_, then),
                 missing > 0 ? translate("{} under strength", missing) : ""},
                " · ");
}

std::string ForcesModel::textAt(const Combatant& combatant, Column column) const {
    const Situation& situation = document_->situation();
    switch (column) {
    case Column::Name:
        return combatant.name;
    case Column::Side:
        return situation.sideName(combatant.side);
    case Column::Group:
        if (const auto& forces = situation.state().map->forces; !forces.empty()) {
            const auto own = std::ranges::find_if(forces, [&](const Force& each) {
                return each.side == combatant.side && contains(each.members, combatant.id);
            });
            return own == forces.end() ? "" : own->name;
        }
        return asText(valueOf(combatant.fields, groupId));
    case Column::Quality:
        return qualityOf(situation.rules(combatant.rules), combatant);
    case Column::Strength:
        return strengthInWords(situation, combatant);
    case Column::State:
        return join({purpose_ == Purpose::Campaign ? absenceShownOf(combatant) : "", stateOf(situation, combatant)},
                    " · ");
    case Column::Last:
        break;
    }
    if (purpose_ == Purpose::Aftermath) {
        return nextStartOf(combatant);
    }
    if (!records_.contains(combatant.id)) {
        records_[combatant.id] =
            recordOf(situation, combatant, orRefuse(document_->history().serviceRecordsOf(combatant.id)));
    }
    return records_.at(combatant.id);
}

QVariant ForcesModel::data(const QModelIndex& index, int role) const {
    const Combatant* combatant = index.isValid() ? document_->state().find(who(index.row())) : nullptr;
    if (combatant != nullptr && role == Qt::CheckStateRole && index.column() == 0 &&
        !isBetweenBattles(document_->state())) {
        if (combatant->isAway()) {
            return Qt::Unchecked;
        }
        return combatant->isPresent() ? Qt::Checked : Qt::PartiallyChecked;
    }
    if (combatant == nullptr || (role != Qt::DisplayRole && role != Qt::ToolTipRole)) {
        return {};
    }
    const auto read = attempt([&] { return textAt(*combatant, static_cast<Column>(index.column())); });
    if (!read) {
        document_->reportUnreadable(read.error());
    }
    const QString text = read ? toQString(*read) : tr("This could not be read");
    return role == Qt::ToolTipRole ? asTip(text) : text;
}

Qt::ItemFlags ForcesModel::flags(const QModelIndex& index) const {
    return QAbstractTableModel::flags(index) | (index.column() == 0 ? Qt::ItemIsUserCheckable : Qt::NoItemFlags);
}

bool ForcesModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (role != Qt::CheckStateRole || !index.isValid()) {
        return false;
    }
    const Presence presence = value.toInt() == Qt::Checked ? Presence::Present : Presence::Elsewhere;
    return document_->run(EditCombatant{.who = who(index.row()), .presence = presence});
}

} // namespace standfast::ui
