#pragma once

#include "document/document.h"

#include <QAbstractListModel>

namespace standfast::ui {

/// Every entry, undone ones too, under a first row for the start of the campaign. Reads the file a page at a time.
class HistoryModel : public QAbstractListModel {
    Q_OBJECT

public:
    explicit HistoryModel(const Document& document, QObject* parent = nullptr);

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;

    [[nodiscard]] Headline headline(const QModelIndex& index) const;
    /// Keeps only the entries that hold `text`.
    void setSearch(const QString& text);
    [[nodiscard]] bool isSearching() const { return !search_.empty(); }

private:
    void refresh();
    [[nodiscard]] std::vector<EntryId> matches() const;

    const Document* document_;
    std::string search_;
    std::vector<EntryId> found_;
    int rows_;
    mutable std::map<EntryId, Headline> cache_;
};

} // namespace standfast::ui
