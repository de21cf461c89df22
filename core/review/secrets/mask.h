#pragma once

#include "campaign/model/entry.h"
#include "campaign/model/situation.h"

#include <optional>
#include <set>
#include <utility>

namespace standfast {

/// Keeps some combatants, and a veiled general's rolls, out of a state or an entry.
class Mask {
public:
    explicit Mask(std::set<CombatantId> unseen = {}, std::set<std::string> formerNames = {})
        : unseen_(std::move(unseen)), formerNames_(std::move(formerNames)) {}

    [[nodiscard]] bool isEmpty() const { return unseen_.empty(); }
    [[nodiscard]] bool covers(CombatantId who) const { return unseen_.contains(who); }

    /// The unseen stay on the roster, so that what others do to them can be played. But they count for nothing, and
    /// have a name by which any sentence that tells of them can be found.
    [[nodiscard]] Situation disguised(const Situation& situation) const;
    /// With no trace of them.
    [[nodiscard]] Situation without(const Situation& situation) const;
    /// What is left to play of `entry` once nothing is said or done about them. `before` is the true situation.
    [[nodiscard]] Entry toPlay(Entry entry, const Situation& before) const;
    /// An entry that was played among the disguised, less all that tells of them; nothing if that is all that it does.
    /// `after` is the true situation.
    [[nodiscard]] std::optional<Entry> toTell(Entry entry, const Situation& after) const;

    bool operator==(const Mask&) const = default;
    /// By one who is unseen, or by a group of whom all are.
    [[nodiscard]] bool isByUnseen(const TestRequest& request, const State& state) const;
    [[nodiscard]] bool isAboutUnseen(const Event& event) const;

private:
    void dropUnseen(std::vector<TestRequest>& requests) const;
    [[nodiscard]] bool isLinkToUnseen(const Value& value) const;
    /// By which the umpire's own words may tell of them: their names, now and before, and those of their own groups.
    [[nodiscard]] std::vector<std::string> namesIn(const Situation& situation) const;
    /// True for one of those names, and for any longer word of one that nothing in sight has in its own name.
    [[nodiscard]] bool isNamedIn(const std::string& typed, const Situation& situation) const;
    [[nodiscard]] std::set<Body> unseenGroupsIn(const State& state) const;
    /// Takes out what groups that are wholly unseen did, and what became of their fields.
    void dropUnseenGroups(Entry& entry, const State& state) const;
    /// Takes out the umpire's own words wherever they name one who is unseen.
    void dropTypedNames(Entry& entry, const Situation& after) const;
    [[nodiscard]] bool isAllUnseen(const Body& body, const State& state) const;
    /// A card of the unseen says only whose side is to move.
    [[nodiscard]] Draw shown(const Draw& draw, const State& state) const;

    std::set<CombatantId> unseen_;
    std::set<std::string> formerNames_;
};

} // namespace standfast
