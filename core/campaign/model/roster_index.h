#pragma once

#include "campaign/model/event.h"
#include "rules/expression/scope.h"

#include <unordered_map>

namespace standfast {

/// Answers the two questions that would each take a pass over the roster. It makes that pass once, and from then on
/// looks again only at those whom events touch, so that a test of many takes time in step with their number.
/// It is only a cache. A copy of it starts with no sums, and shares what is known of links.
class RosterIndex {
public:
    RosterIndex() = default;
    RosterIndex(const RosterIndex& other) : links_(other.links_) {}
    RosterIndex& operator=(const RosterIndex& other);
    ~RosterIndex() = default;

    /// Every event that is applied to the state must pass through here.
    void note(const Event& event);
    void clear();

    /// What `total()` or `comrades()` comes to for `scope.self`.
    int sum(const State& state, const Node& node, const Scope& scope);
    /// All who have, or have had, a link to `target`, in roster order.
    std::vector<CombatantId> linkedTo(const State& state, CombatantId target);

private:
    struct Sum {
        struct Share {
            long long* total = nullptr;
            int value = 0;
        };
        bool readsOthers = false; ///< Then any event may change any share.
        bool readsPeers = false;
        std::optional<std::size_t> eventsSeen;
        std::size_t touchedSeen = 0;
        std::uint64_t peersSerial = 0;
        std::vector<CombatantId> peersSeen;
        std::map<std::pair<SideId, std::string>, long long> totals; ///< By side, and for comrades by group.
        std::unordered_map<CombatantId, Share> shares;
        std::set<std::string> optionsRead;
    };

    void update(Sum& sum, const State& state, const Node& node, const Scope& scope) const;

    std::size_t events_ = 0;
    std::vector<CombatantId> touched_;
    std::map<const Node*, Sum> sums_;
    std::optional<Shared<std::unordered_map<CombatantId, std::set<CombatantId>>>> links_;
};

} // namespace standfast
