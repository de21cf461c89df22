#include "ui/roster/roster_model.h"

#include "base/lookup.h"
#include "base/messages.h"
#include "base/text.h"
#include "campaign/queries/participation.h"
#include "narration/changes_text.h"
#include "ui/theme/qt_text.h"

#include <algorithm>

namespace standfast::ui {
namespace {

using RowKind = RosterPlace::Kind;

std::string changeTo(const Combatant& now, const State& before, const Situation& situation) {
    const Combatant* was = before.find(now.id);
    if (was == nullptr || !was->isPresent()) {
        return translate("joined");
    }
    if (was == &now) {
        return {};
    }
    std::vector<std::string> parts{was->name == now.name ? "" : translate("was {}", was->name)};
    for (const Variable& field : situation.rules(now.rules).fields) {
        if (const Value& old = valueOf(was->fields, field.id);
            !field.internal && old != valueOf(now.fields, field.id)) {
            parts.push_back(lowered(field.label) + " " + valueInWords(field, old, situation) + " → " +
                            valueInWords(field, valueOf(now.fields, field.id), situation));
        }
    }
    const std::string words = join(parts, " · ");
    return words.empty() && now.thisTurn.took.size() > was->thisTurn.took.size() ? translate("tested") : words;
}

} // namespace

RosterRow RosterModel::headingOf(const Side& side) const {
    const State& state = situation_.state();
    const Totals& totals = totals_.at(side.id);
    RosterRow row{.name = side.name,
                  .moving = state.sides.size() > 1 && !state.battle.isOver() && &side == state.sideToMove(),
                  .owing = owing_.contains(side.id) ? owing_.at(side.id) : 0,
                  .notes = sideNotesOf(situation_, side.id, totals.strength)};
    if (totals.waiting > 0) {
        row.notes.push_back({translate("{} in reserve", totals.waiting)});
    }
    return row;
}

RosterRow RosterModel::rowAt(RosterPlace place) const {
    const State& state = situation_.state();
    // A view may still ask about a row that is being removed.
    if (place.kind == RowKind::Side) {
        const Side* side = withId(state.sides, place.side);
        return side != nullptr ? headingOf(*side) : RosterRow();
    }
    const Combatant* member = state.find(place.who);
    if (member == nullptr) {
        return {};
    }
    if (place.kind == RowKind::Group) {
        const std::string group = asText(valueOf(member->fields, groupId));
        return {.name = join({group, state.playerOf({place.side, group})}, " · ")};
    }
    return {.name = member->name,
            .hidden = member->hidden,
            .remarks = member->notes,
            .change = before_ ? changeTo(*member, before_->state(), situation_) : "",
            .summary = rosterSummaryOf(situation_, *member)};
}

const RosterRow& RosterModel::row(const QModelIndex& index) const {
    const auto known = rows_.find(index.row());
    return known != rows_.end() ? known->second : rows_[index.row()] = rowAt(place(index));
}

void RosterModel::present(Situation situation, const std::vector<SuggestedTest>& owed,
                          std::optional<Situation> before) {
    owing_.clear();
    for (const SuggestedTest& each : owed) {
        ++owing_[situation.find(each.who)->side];
    }
    situation_ = std::move(situation);
    before_ = std::move(before);
    refresh();
}

int RosterModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(places_.size());
}

QVariant RosterModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid() || (role != Qt::DisplayRole && role != Qt::ToolTipRole && role != Qt::AccessibleTextRole)) {
        return {};
    }
    const RosterRow& shown = row(index);
    if (role == Qt::DisplayRole) {
        return toQString(shown.name);
    }
    const RosterSummary& summary = shown.summary;
    QStringList lines{toQString(shown.name), toQString(summary.line),
                      summary.badge ? toQString(summary.badge->text) : QString(), toQString(summary.action.text),
                      toQString(shown.remarks)};
    for (const TonedText& note : shown.notes) {
        lines << toQString(note.text);
    }
    lines << (summary.owes.empty() ? QString() : tr("Owes %1: %2").arg(toQString(summary.owes), toQString(summary.why)))
          << toQString(shown.change) << (summary.tested ? tr("Has tested this turn") : QString())
          << (shown.hidden ? tr("Hidden from the table display") : QString());
    lines.removeAll(QString());
    return role == Qt::ToolTipRole ? asTip(lines.join('\n')) : lines.join(". ");
}

Qt::ItemFlags RosterModel::flags(const QModelIndex& index) const {
    return index.isValid() && place(index).kind == RowKind::Combatant ? Qt::ItemIsEnabled | Qt::ItemIsSelectable
                                                                      : Qt::NoItemFlags;
}

QModelIndex RosterModel::firstCombatant(const std::function<bool(CombatantId)>& wanted) const {
    const auto found = std::ranges::find_if(
        places_, [&](const RosterPlace& each) { return each.kind == RowKind::Combatant && wanted(each.who); });
    return found == places_.end() ? QModelIndex() : index(static_cast<int>(found - places_.begin()));
}

QModelIndex RosterModel::indexOf(CombatantId who) const {
    return firstCombatant([who](CombatantId each) { return each == who; });
}

QModelIndex RosterModel::firstChanged() const {
    return firstCombatant([this](CombatantId who) {
        return before_ && !changeTo(*situation_.state().combatant(who), before_->state(), situation_).empty();
    });
}

void RosterModel::setFilter(const QString& text) {
    filter_ = folded(text.trimmed().toStdString());
    refresh();
}

std::optional<CombatantId> RosterModel::bestMatch() const {
    std::optional<CombatantId> best;
    int bestRank = -1;
    for (const RosterPlace& each : places_) {
        if (each.kind != RowKind::Combatant) {
            continue;
        }
        const std::string name = " " + folded(situation_.state().combatant(each.who)->name) + "\n";
        const auto has = [&](const std::string& part) {
            return static_cast<int>(name.find(part) != std::string::npos);
        };
        const int rank = has(filter_) + has(" " + filter_) +
                         (static_cast<int>(name.starts_with(" " + filter_)) * (1 + has(filter_ + "\n")));
        if (rank > bestRank) {
            best = each.who;
            bestRank = rank;
        }
    }
    return best;
}

RosterModel::Listing RosterModel::listingOf(const Situation& situation, const Combatant& combatant) {
    return {combatant.id,
            combatant.side,
            asText(valueOf(combatant.fields, groupId)),
            takesPart(situation, combatant),
            combatant.service.presence == Presence::Reserve && !isGone(situation, combatant),
            fieldStrengthOf(situation, combatant)};
}

void RosterModel::addSide(SideId side, const std::vector<const Listing*>& members, std::vector<RosterPlace>& places) {
    // Those in no group come first, and then each group where its first member is.
    std::map<std::string_view, std::size_t> numbers{{"", 0}};
    std::vector<std::vector<const Listing*>> groups(1);
    Totals& totals = totals_[side] = {};
    auto last = numbers.begin(); // Most are in the same group as the one before.
    for (const Listing* each : members) {
        totals.strength += each->strength;
        totals.waiting += static_cast<int>(each->waits);
        if (!each->listed) {
            continue;
        }
        last = last->first == each->group ? last : numbers.try_emplace(each->group, groups.size()).first;
        groups.resize(numbers.size());
        ++counts_.at(static_cast<std::size_t>(RowKind::Combatant));
        if (filter_.empty() ||
            folded(situation_.state().combatant(each->who)->name + "\n" + each->group).find(filter_) !=
                std::string::npos) {
            groups[last->second].push_back(each);
        }
    }
    counts_.at(static_cast<std::size_t>(RowKind::Group)) += static_cast<int>(groups.size()) - 1;
    ++counts_.at(static_cast<std::size_t>(RowKind::Side));
    std::erase_if(groups, [](const auto& group) { return group.empty(); });
    if (filter_.empty() || !groups.empty()) {
        places.push_back({RowKind::Side, side});
    }
    for (const auto& group : groups) {
        if (!group.front()->group.empty()) {
            places.push_back({RowKind::Group, side, group.front()->who});
        }
        for (const Listing* each : group) {
            places.push_back({RowKind::Combatant, side, each->who});
        }
    }
}

std::vector<RosterPlace> RosterModel::build() {
    std::map<SideId, std::vector<const Listing*>> members;
    for (const Listing& each : listings_.in(situation_)) {
        members[each.side].push_back(&each);
    }
    std::vector<RosterPlace> places;
    places.reserve(places_.size());
    counts_ = {};
    for (const Side& side : situation_.state().sides) {
        addSide(side.id, members[side.id], places);
    }
    return places;
}

void RosterModel::moveRowsTo(const std::vector<RosterPlace>& fresh) {
    // Rows keep their places at both ends; only the stretch between is replaced.
    const auto front = std::ranges::mismatch(places_, fresh).in1 - places_.begin();
    const auto back =
        std::mismatch(places_.rbegin(), places_.rend() - front, fresh.rbegin(), fresh.rend() - front).first -
        places_.rbegin();
    if (const auto end = std::ssize(places_) - back; end > front) {
        beginRemoveRows({}, static_cast<int>(front), static_cast<int>(end - 1));
        places_.erase(places_.begin() + front, places_.begin() + end);
        rows_.clear();
        endRemoveRows();
    }
    if (const auto end = std::ssize(fresh) - back; end > front) {
        beginInsertRows({}, static_cast<int>(front), static_cast<int>(end - 1));
        places_.insert(places_.begin() + front, fresh.begin() + front, fresh.begin() + end);
        rows_.clear();
        endInsertRows();
    }
}

void RosterModel::refresh() {
    constexpr std::size_t mostCompared = 100; // Past that it is quicker to paint what is in view afresh.
    Q_EMIT refreshing();
    const std::map<int, RosterRow> seen = std::exchange(rows_, {});
    if (const std::vector<RosterPlace> fresh = build(); fresh != places_ || seen.size() > mostCompared) {
        moveRowsTo(fresh);
        if (!places_.empty()) {
            Q_EMIT dataChanged(index(0), index(rowCount() - 1));
        }
    } else {
        for (const auto& [number, was] : seen) {
            if (row(index(number)) != was) {
                Q_EMIT dataChanged(index(number), index(number));
            }
        }
    }
    Q_EMIT refreshed();
}

} // namespace standfast::ui
