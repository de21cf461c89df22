#include "models/history_model.h"

#include "base/text.h"
#include "document/qt_text.h"

namespace standfast::ui {

HistoryModel::HistoryModel(const Document& document, QObject* parent)
    : QAbstractListModel(parent), document_(&document), rows_(static_cast<int>(document.session().head().count) + 1) {
    connect(document_, &Document::changed, this, &HistoryModel::refresh);
}

int HistoryModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : rows_;
}

Headline HistoryModel::headline(const QModelIndex& index) const {
    constexpr EntryId page = 64;
    constexpr std::size_t mostKept = 2048;
    const EntryId id = isSearching() ? found_.at(index.row()) : index.row();
    if (id == 0) {
        return {.kind = EntryKind::Turn, .text = tr("Turn 1").toStdString()};
    }
    if (!cache_.contains(id)) {
        if (cache_.size() > mostKept) {
            cache_.clear();
        }
        const EntryId first = id - (id % page);
        const auto read = attempt([&] { return document_->session().file().headlines(first, first + page - 1); });
        for (const Headline& each : read.value_or(std::vector<Headline>())) {
            cache_[each.id] = each;
        }
    }
    return cache_
        .try_emplace(id, Headline{.id = id, .text = tr("This entry cannot be read").toStdString(), .tone = Tone::Bad})
        .first->second;
}

QVariant HistoryModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid() || (role != Qt::DisplayRole && role != Qt::ToolTipRole && role != Qt::AccessibleTextRole)) {
        return {};
    }
    const Headline shown = headline(index);
    if (role == Qt::DisplayRole) {
        return qs(shown.text);
    }
    const QString all =
        qs(join({shown.undone ? tr("Undone").toStdString() : "", shortened(shown.text, 400), shown.detail}, "\n"));
    return role == Qt::ToolTipRole ? asTip(all) : all;
}

std::vector<EntryId> HistoryModel::matches() const {
    return attempt([&] { return document_->session().file().find({.text = search_, .withUndone = true}); })
        .value_or(std::vector<EntryId>());
}

void HistoryModel::setSearch(const QString& text) {
    beginResetModel();
    search_ = text.trimmed().toStdString();
    found_ = isSearching() ? matches() : std::vector<EntryId>();
    rows_ = static_cast<int>(isSearching() ? std::ssize(found_) : document_->session().head().count + 1);
    endResetModel();
}

void HistoryModel::refresh() {
    cache_.clear();
    // Entries are never deleted or reworded, so rows are only ever added at the end.
    auto found = isSearching() ? matches() : std::vector<EntryId>();
    if (const auto rows = static_cast<int>(isSearching() ? std::ssize(found) : document_->session().head().count + 1);
        rows > rows_) {
        beginInsertRows({}, rows_, rows - 1);
        found_ = std::move(found);
        rows_ = rows;
        endInsertRows();
    }
    if (rows_ > 0) {
        Q_EMIT dataChanged(index(0), index(rows_ - 1));
    }
}

} // namespace standfast::ui
