#include "campaign/model/roster_index.h"
#include "rules/add_ons.h"

#include <algorithm>
#include <utility>

namespace standfast {
namespace {

bool readsAny(const Node& node, std::initializer_list<Op> ops) {
    return std::ranges::find(ops, node.op) != ops.end() ||
           std::ranges::any_of(node.operands, [&](const Expression& part) { return readsAny(*part, ops); });
}

std::pair<SideId, std::string> placeOf(const Subject& subject, const Node& sum) {
    return {subject.side(), sum.op == Op::Comrades ? subject.group() : ""};
}

} // namespace

RosterIndex& RosterIndex::operator=(const RosterIndex& other) {
    if (this != &other) {
        clear();
        links_ = other.links_;
    }
    return *this;
}

void RosterIndex::clear() {
    touched_.clear();
    sums_.clear();
    links_.reset();
}

void RosterIndex::note(const Event& event) {
    ++events_;
    const auto who = subjectOf(event);
    if (!who) {
        if (!std::holds_alternative<SideTested>(event) && !std::holds_alternative<BodyFieldSet>(event) &&
            !std::holds_alternative<BodyTested>(event) && !std::holds_alternative<PhraseKept>(event) &&
            !std::holds_alternative<StageSet>(event) && !std::holds_alternative<SecretKept>(event)) {
            clear();
        }
        return;
    }
    if (!sums_.empty()) {
        touched_.push_back(*who);
    }
    if (std::holds_alternative<CombatantAdded>(event) || std::holds_alternative<CombatantRestored>(event)) {
        links_.reset();
    } else if (const auto* set = std::get_if<FieldSet>(&event);
               links_ && set != nullptr && std::holds_alternative<CombatantId>(set->value)) {
        links_->edit()[std::get<CombatantId>(set->value)].insert(*who);
    }
}

void RosterIndex::update(Sum& sum, const State& state, const Node& node, const Scope& scope) const {
    Scope own = scope;
    own.optionsRead = &sum.optionsRead;
    const auto count = [&](const Combatant* member) {
        own.self = member;
        if (member != nullptr && (!node.owner.empty() || member->rules == scope.rules->id) &&
            (member->isPresent() || (member->isWithdrawn() && node.op != Op::Comrades)) &&
            (node.op != Op::Enemies || !member->hidden) &&
            // An add-on cannot tell who was lost in an earlier battle, so they are kept from it.
            (node.owner.empty() || !member->service.missing || !asFlag(hostFactOf(HostFact::Gone, own)))) {
            const Sum::Share share{&sum.totals[placeOf(member, node)], numberFrom(node.operands[0], own)};
            *share.total += share.value;
            sum.shares[member->id] = share;
        }
    };
    const auto recount = [&](CombatantId who) {
        if (const auto known = sum.shares.find(who); known != sum.shares.end()) {
            *known->second.total -= std::exchange(known->second.value, 0);
        }
        count(state.find(who));
    };
    const bool peered = sum.readsPeers && scope.peers != nullptr;
    const std::uint64_t serial = peered ? scope.peers->serial() : 0;
    const bool otherPeers = std::exchange(sum.peersSerial, serial) != serial;
    const bool morePeers = peered && sum.peersSeen.size() != scope.peers->all().size();
    if (!sum.eventsSeen || (sum.readsOthers && (sum.eventsSeen != events_ || otherPeers || morePeers))) {
        for (const auto& each : state.roster) {
            sum.eventsSeen ? recount(each->id) : count(&*each);
        }
    }
    if (otherPeers) {
        std::ranges::for_each(std::exchange(sum.peersSeen, {}), recount);
    }
    while (peered && sum.peersSeen.size() < scope.peers->all().size()) {
        recount(sum.peersSeen.emplace_back(scope.peers->all()[sum.peersSeen.size()].first));
    }
    for (; sum.touchedSeen < touched_.size(); ++sum.touchedSeen) {
        recount(touched_[sum.touchedSeen]);
    }
    sum.eventsSeen = events_;
}

int RosterIndex::sum(const State& state, const Node& node, const Scope& scope) {
    const auto place = placeOf(scope.self, node);
    if (node.op == Op::Comrades && place.second.empty()) {
        return 0;
    }
    const auto [known, fresh] = sums_.try_emplace(&node);
    Sum& sum = known->second;
    if (fresh) {
        sum.readsOthers = readsAny(node, {Op::Through, Op::LedBy, Op::SideField, Op::GroupField, Op::BattleField,
                                          Op::Host, Op::Reserve, Op::SideTests, Op::FirstChose, Op::LaterChose});
        sum.readsPeers = readsAny(node, {Op::Chose, Op::FirstChose, Op::LaterChose});
        sum.touchedSeen = touched_.size();
    }
    update(sum, state, node, scope);
    if (scope.optionsRead != nullptr) {
        scope.optionsRead->insert(sum.optionsRead.begin(), sum.optionsRead.end());
    }
    if (node.op == Op::Enemies) {
        long long others = 0;
        for (const auto& [whose, total] : sum.totals) {
            others += whose == place ? 0 : total;
        }
        return static_cast<int>(std::clamp<long long>(others, -maxNumber, maxNumber));
    }
    const long long& all = sum.totals[place];
    const auto own = node.op == Op::Comrades ? sum.shares.find(scope.self.id()) : sum.shares.end();
    const int ownShare = own != sum.shares.end() && own->second.total == &all ? own->second.value : 0;
    return static_cast<int>(std::clamp<long long>(all - ownShare, -maxNumber, maxNumber));
}

std::vector<CombatantId> RosterIndex::linkedTo(const State& state, CombatantId target) {
    if (!links_) {
        links_.emplace();
        for (const auto& each : state.roster) {
            for (const auto& field : each->fields) {
                if (const auto* link = std::get_if<CombatantId>(&field.second)) {
                    links_->edit()[*link].insert(each->id);
                }
            }
        }
    }
    const auto found = (*links_)->find(target);
    return found == (*links_)->end() ? std::vector<CombatantId>()
                                     : std::vector<CombatantId>(found->second.begin(), found->second.end());
}

} // namespace standfast
