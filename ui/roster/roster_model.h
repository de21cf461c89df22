#pragma once

#include "campaign/queries/owed_tests.h"
#include "campaign/queries/per_combatant.h"
#include "narration/roster_summary.h"

#include <QAbstractListModel>
#include <array>

namespace standfast::ui {

/// A side's heading, a group's, or a combatant under them.
struct RosterRow {
    enum class Kind : std::uint8_t { Side, Group, Combatant };

    Kind kind = Kind::Combatant;
    SideId side{};
    std::optional<CombatantId> who; ///< None for a heading.
    std::string name;
    bool hidden = false;
    std::string remarks; ///< The player's notes on a combatant.
    std::string change;  ///< What has just changed, where the roster is of a past moment.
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

    [[nodiscard]] const RosterRow& row(const QModelIndex& index) const { return rows_.at(index.row()); }
    /// Worked out only for the rows that are looked at, so that a large roster costs little.
    [[nodiscard]] const RosterSummary& summary(const RosterRow& row) const;
    /// How many rows of that kind it has when nothing is filtered out.
    [[nodiscard]] int countOf(RosterRow::Kind kind) const { return counts_.at(static_cast<std::size_t>(kind)); }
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
        const Combatant* combatant = nullptr; ///< `listings_` keeps it alive.
        std::string_view group;
        bool listed = false;
        bool waits = false; ///< In reserve.
        FieldStrength strength;
    };

    static Listing listingOf(const Situation& situation, const Combatant& combatant);
    void refresh();
    [[nodiscard]] std::vector<RosterRow> build();
    void addSide(const Side& side, const std::vector<const Listing*>& members, std::vector<RosterRow>& rows);

    Situation situation_;
    std::optional<Situation> before_;
    PerCombatant<Listing> listings_{listingOf};
    std::map<SideId, int> owing_;
    mutable std::map<CombatantId, RosterSummary> summaries_;
    std::string filter_;
    std::array<int, 3> counts_{};
    std::vector<RosterRow> rows_;
};

} // namespace standfast::ui
