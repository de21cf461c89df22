#pragma once

#include "campaign/glance.h"

#include <QAbstractListModel>

namespace standfast::ui {

/// A side's heading, or a combatant under it.
struct RosterRow {
    SideId side{};
    std::optional<CombatantId> who; ///< None for a heading.
    std::string name;
    Glance glance;
    bool hidden = false;
    std::string change; ///< What has just changed, where the roster is of a past moment.
    // For a heading.
    bool moving = false;
    int owing = 0;
    std::vector<Said> notes;

    bool operator==(const RosterRow&) const = default;
};

class RosterModel : public QAbstractListModel {
    Q_OBJECT

public:
    explicit RosterModel(QObject* parent) : QAbstractListModel(parent) {}

    /// Marks whatever differs from `before`, if that is given.
    void present(Situation situation, std::optional<State> before = std::nullopt);

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override;

    [[nodiscard]] const RosterRow& row(const QModelIndex& index) const { return rows_.at(index.row()); }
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
    void refresh();
    [[nodiscard]] std::vector<RosterRow> build() const;

    Situation situation_;
    std::optional<State> before_;
    std::string filter_;
    std::vector<RosterRow> rows_;
};

} // namespace standfast::ui
