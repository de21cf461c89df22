#pragma once

#include "campaign/model/situation.h"
#include "rules/combatant.h"
#include "rules/value.h"
#include "ui/document/document.h"

#include <QAbstractTableModel>

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace standfast::ui {

/// Every combatant as a row of a table, with a box for its presence: ticked, half ticked for a reserve, or empty.
class ForcesModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum class Purpose : std::uint8_t {
        Campaign,  ///< With service records.
        Aftermath, ///< With losses, and how each would start the next battle.
    };

    enum class Column : std::uint8_t { Name, Side, Group, Quality, Strength, State, Last };

    /// Whatever is left empty does not narrow it.
    struct Filter {
        enum class Showing : std::uint8_t { Standing, Everyone, InBattle, InReserve, Elsewhere, UnderStrength, Lost };

        Showing showing = Showing::Standing; ///< By default, all but those lost in an earlier battle.
        std::string words;                   ///< Each must be in its name, side, group, quality or state.
    };

    ForcesModel(Document& document, Purpose purpose, QObject* parent);

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    /// A column of -1 gives the order of the roster.
    void sort(int column, Qt::SortOrder order) override;
    void setFilter(Filter filter);

    [[nodiscard]] CombatantId who(int row) const { return rows_.at(row); }

private:
    void refresh();

    [[nodiscard]] std::string textAt(const Combatant& combatant, Column column) const;
    [[nodiscard]] bool passes(const Combatant& combatant) const;
    /// Between the battles of a map, it is the next meeting that says who is elsewhere.
    [[nodiscard]] std::string absenceShownOf(const Combatant& combatant) const;
    [[nodiscard]] std::string nextStartOf(const Combatant& combatant) const;

    Document* document_;
    Purpose purpose_;
    Filter filter_;
    std::optional<Column> sortedBy_;
    Qt::SortOrder order_ = Qt::AscendingOrder;
    std::vector<CombatantId> rows_;

    mutable std::optional<Situation> next_;
    mutable std::map<CombatantId, std::string> records_;
};

} // namespace standfast::ui
