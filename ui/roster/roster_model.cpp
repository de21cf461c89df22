#include "ui/roster/roster_model.h"

#include "base/messages.h"
#include "base/text.h"
#include "campaign/queries/participation.h"
#include "narration/changes_text.h"
#include "ui/theme/qt_text.h"

#include <algorithm>

namespace standfast::ui {
namespace {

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

bool samePlace(const RosterRow& a, const RosterRow& b) {
    return a.kind == b.kind && a.side == b.side && a.who == b.who;
}

} // namespace

const RosterSummary& RosterModel::summary(const RosterRow& row) const {
    const CombatantId who = row.who.value_or(CombatantId{});
    if (const Combatant* combatant = situation_.find(who); combatant != nullptr && !summaries_.contains(who)) {
        summaries_[who] = rosterSummaryOf(situation_, *combatant);
    }
    return summaries_[who];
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
    return parent.isValid() ? 0 : static_cast<int>(rows_.size());
}

QVariant RosterModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid() || (role != Qt::DisplayRole && role != Qt::ToolTipRole && role != Qt::AccessibleTextRole)) {
        return {};
    }
    const RosterRow& shown = row(index);
    if (role == Qt::DisplayRole) {
        return toQString(shown.name);
    }
    const RosterSummary& summary = this->summary(shown);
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
    return index.isValid() && row(index).who ? Qt::ItemIsEnabled | Qt::ItemIsSelectable : Qt::NoItemFlags;
}

QModelIndex RosterModel::indexOf(CombatantId who) const {
    const auto found = std::ranges::find(rows_, std::optional(who), &RosterRow::who);
    return found == rows_.end() ? QModelIndex() : index(static_cast<int>(found - rows_.begin()));
}

QModelIndex RosterModel::firstChanged() const {
    return index(static_cast<int>(
        std::ranges::find_if(rows_, [](const RosterRow& row) { return !row.change.empty(); }) - rows_.begin()));
}

void RosterModel::setFilter(const QString& text) {
    filter_ = folded(text.trimmed().toStdString());
    refresh();
}

std::optional<CombatantId> RosterModel::bestMatch() const {
    std::optional<CombatantId> best;
    int bestRank = -1;
    for (const RosterRow& each : rows_) {
        const std::string name = " " + folded(each.name) + "\n";
        const auto has = [&](const std::string& part) {
            return static_cast<int>(name.find(part) != std::string::npos);
        };
        const int rank = has(filter_) + has(" " + filter_) +
                         (static_cast<int>(name.starts_with(" " + filter_)) * (1 + has(filter_ + "\n")));
        if (each.who && rank > bestRank) {
            best = each.who;
            bestRank = rank;
        }
    }
    return best;
}

RosterModel::Listing RosterModel::listingOf(const Situation& situation, const Combatant& combatant) {
    const auto* group = std::get_if<std::string>(&valueOf(combatant.fields, groupId));
    return {&combatant, group != nullptr ? *group : std::string_view(), takesPart(situation, combatant),
            combatant.service.presence == Presence::Reserve && !isGone(situation, combatant),
            fieldStrengthOf(situation, combatant)};
}

void RosterModel::addSide(const Side& side, const std::vector<const Listing*>& members, std::vector<RosterRow>& rows) {
    const State& state = situation_.state();
    // Those in no group come first, and then each group where its first member is.
    std::map<std::string_view, std::size_t> places{{"", 0}};
    std::vector<std::vector<const Listing*>> groups(1);
    FieldStrength strength;
    int waiting = 0;
    for (const Listing* each : members) {
        strength += each->strength;
        waiting += static_cast<int>(each->waits);
        if (!each->listed) {
            continue;
        }
        const std::size_t place = places.try_emplace(each->group, groups.size()).first->second;
        groups.resize(places.size());
        ++counts_.at(static_cast<std::size_t>(RosterRow::Kind::Combatant));
        if (filter_.empty() ||
            folded(each->combatant->name + "\n" + std::string(each->group)).find(filter_) != std::string::npos) {
            groups[place].push_back(each);
        }
    }
    counts_.at(static_cast<std::size_t>(RosterRow::Kind::Group)) += static_cast<int>(groups.size()) - 1;
    ++counts_.at(static_cast<std::size_t>(RosterRow::Kind::Side));
    std::erase_if(groups, [](const auto& group) { return group.empty(); });
    if (filter_.empty() || !groups.empty()) {
        rows.push_back({.kind = RosterRow::Kind::Side,
                        .side = side.id,
                        .name = side.name,
                        .moving = state.sides.size() > 1 && !state.battle.isOver() && &side == state.sideToMove(),
                        .owing = owing_[side.id],
                        .notes = sideNotesOf(situation_, side.id, strength)});
        if (waiting > 0) {
            rows.back().notes.push_back({translate("{} in reserve", waiting)});
        }
    }
    for (const auto& group : groups) {
        if (const std::string name(group.front()->group); !name.empty()) {
            rows.push_back({.kind = RosterRow::Kind::Group,
                            .side = side.id,
                            .name = join({name, state.playerOf({side.id, name})}, " · ")});
        }
        for (const Listing* each : group) {
            const Combatant& member = *each->combatant;
            rows.push_back({.side = side.id,
                            .who = member.id,
                            .name = member.name,
                            .hidden = member.hidden,
                            .remarks = member.notes,
                            .change = before_ ? changeTo(member, before_->state(), situation_) : ""});
        }
    }
}

std::vector<RosterRow> RosterModel::build() {
    const State& state = situation_.state();
    std::map<SideId, std::vector<const Listing*>> members;
    for (const Listing& each : listings_.in(situation_)) {
        members[each.combatant->side].push_back(&each);
    }
    std::vector<RosterRow> rows;
    rows.reserve(std::max(rows_.size(), state.roster.size() + state.sides.size()));
    counts_ = {};
    for (const Side& side : state.sides) {
        addSide(side, members[side.id], rows);
    }
    return rows;
}

void RosterModel::refresh() {
    Q_EMIT refreshing();
    std::vector<RosterRow> fresh = build();
    // Rows keep their places at both ends; only the stretch between is replaced.
    const auto front = std::ranges::mismatch(rows_, fresh, samePlace).in1 - rows_.begin();
    const auto back =
        std::mismatch(rows_.rbegin(), rows_.rend() - front, fresh.rbegin(), fresh.rend() - front, samePlace).first -
        rows_.rbegin();
    if (const auto end = std::ssize(rows_) - back; end > front) {
        beginRemoveRows({}, static_cast<int>(front), static_cast<int>(end - 1));
        rows_.erase(rows_.begin() + front, rows_.begin() + end);
        endRemoveRows();
    }
    if (const auto end = std::ssize(fresh) - back; end > front) {
        beginInsertRows({}, static_cast<int>(front), static_cast<int>(end - 1));
        rows_.insert(rows_.begin() + front, fresh.begin() + front, fresh.begin() + end);
        endInsertRows();
    }
    const std::map<CombatantId, RosterSummary> seen = std::exchange(summaries_, {});
    for (int at = 0; at < std::ssize(rows_); ++at) {
        RosterRow& row = rows_[at];
        const auto shown = row.who ? seen.find(*row.who) : seen.end();
        if (row != fresh[at] || (shown != seen.end() && shown->second != summary(row))) {
            row = std::move(fresh[at]);
            Q_EMIT dataChanged(index(at), index(at));
        }
    }
    Q_EMIT refreshed();
}

} // namespace standfast::ui
