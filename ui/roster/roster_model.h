#pragma once

#include "campaign/queries/owed_tests.h"
#include "campaign/queries/per_combatant.h"
#include "narration/roster_summary.h"

#include <QAbstractListModel>
#include <array>

namespace standfast::ui {

/// Whose row it is: a side's heading, a group's, or a combatant under them.
struct RosterPlace {
    enum class Kind : std::uint8_t { Side, Group, Combatant };

    Kind kind = Kind::Combatant;
    SideId side{};
    CombatantId who{}; ///< For a group's heading, its first member.

    bool operator==(const RosterPlace&) const = default;
};

/// What a row shows.
struct RosterRow {
    std::string name;
    bool hidden = false;
    std::string remarks; ///< The player's notes on a combatant.
    std::string change;  ///< What has just changed, where the roster is of a past moment.
    RosterSummary summary;
    // For a side's heading.
    bool moving = false;
    int owing = 0;
    std::vector<TonedText> notes;

    bool operator==(const RosterRow&) const = default;
};

class RosterModel : public QAbstractListModel {
    Q_OBJECT

public:
    explicit RosterModel(QObject* parent) : QAbstractListModel(parent) {}

    /// Marks whatever differs from `before`, if that is given.
    void present(Situation situation, const std::vector<SuggestedTest>& owed,
                 std::optional<Situation> before = std::nullopt);

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override;

    [[nodiscard]] RosterPlace place(const QModelIndex& index) const { return places_.at(index.row()); }
    /// Worked out only for the rows that are looked at, so that a large roster costs little.
    [[nodiscard]] const RosterRow& row(const QModelIndex& index) const;
    /// How many rows of that kind it has when nothing is filtered out.
    [[nodiscard]] int countOf(RosterPlace::Kind kind) const { return counts_.at(static_cast<std::size_t>(kind)); }
    [[nodiscard]] QModelIndex indexOf(CombatantId who) const;
    [[nodiscard]] QModelIndex firstChanged() const;

    /// Keeps only the combatants whose name or group holds `text`, ignoring case and accents.
    void setFilter(const QString& text);
    /// The one that the filter most likely means: a whole name, then the start of a name, then of a word.
    [[nodiscard]] std::optional<CombatantId> bestMatch() const;

Q_SIGNALS:
    /// Bracket each refresh, so that a view can tell rows going from the player choosing.
    void refreshing();
    void refreshed();

private:
    /// How one combatant shows in the list, and what it adds to its side's heading.
    struct Listing {
        CombatantId who{};
        SideId side{};
        std::string group;
        bool listed = false;
        bool waits = false; ///< In reserve.
        FieldStrength strength;
    };

    /// What a side's heading counts.
    struct Totals {
        FieldStrength strength;
        int waiting = 0;
    };

    static Listing listingOf(const Situation& situation, const Combatant& combatant);
    void refresh();
    [[nodiscard]] std::vector<RosterPlace> build();
    void addSide(SideId side, const std::vector<const Listing*>& members, std::vector<RosterPlace>& places);
    void moveRowsTo(const std::vector<RosterPlace>& fresh);
    [[nodiscard]] QModelIndex firstCombatant(const std::function<bool(CombatantId)>& wanted) const;
    [[nodiscard]] RosterRow rowAt(RosterPlace place) const;
    [[nodiscard]] RosterRow headingOf(const Side& side) const;

    Situation situation_;
    std::optional<Situation> before_;
    PerCombatant<Listing> listings_{listingOf};
    std::map<SideId, int> owing_;
    std::map<SideId, Totals> totals_;
    std::string filter_;
    std::array<int, 3> counts_{};
    std::vector<RosterPlace> places_;
    mutable std::map<int, RosterRow> rows_; ///< Those that have been looked at, by number.
};

} // namespace standfast::ui
