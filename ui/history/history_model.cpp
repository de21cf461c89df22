#include "ui/history/history_model.h"

#include "base/text.h"
#include "review/search_words.h"
#include "ui/theme/qt_text.h"

#include <algorithm>

namespace standfast::ui {

namespace {

/// A view works through all its rows whenever one is added, so even with no search it starts with only so many.
constexpr EntryId historyStretch = 2000;

} // namespace

HistoryModel::HistoryModel(const Document& document, QObject* parent)
    : QAbstractListModel(parent), document_(&document) {
    setSearch(std::nullopt);
    connect(document_, &Document::changed, this, &HistoryModel::refresh);
}

int HistoryModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : rows_;
}

Headline HistoryModel::headline(const QModelIndex& index) const {
    const EntryId page = isSearching() ? 1 : 16;
    constexpr std::size_t mostKept = 2048;
    const EntryId id = isSearching() ? found_.at(index.row()) : first_ + index.row();
    if (id == 0) {
        return {.kind = EntryKind::Turn, .text = tr("Turn 1").toStdString()};
    }
    if (!cache_.contains(id)) {
        if (cache_.size() > mostKept) {
            forgetRows();
        }
        const EntryId first = id - (id % page);
        for (const Headline& each : document_->orReport(document_->history().headlines(
                 first, first + page - 1, search_ ? search_->telling : Telling::FullLog))) {
            cache_[each.id] = each;
        }
    }
    const auto read = cache_.find(id);
    if (read == cache_.end()) {
        return cache_[id] = {.id = id, .text = tr("This entry cannot be read").toStdString(), .tone = Tone::Bad};
    }
    if (isScattered() && !retitled_.contains(id)) {
        retitled_[id] = titledAsSought(read->second);
    }
    return isScattered() ? retitled_[id] : read->second;
}

Headline HistoryModel::titledAsSought(Headline headline) const {
    if ((headline.kind != EntryKind::Test && headline.kind != EntryKind::Step) || ofOneTest_.contains(headline.id) ||
        showsAllSought(headline, words_)) {
        return headline;
    }
    const Entry entry = document_->orReport(document_->history().entry(headline.id, search_->telling));
    if (entry.requests.size() < 2) {
        ofOneTest_.insert(headline.id);
    } else if (const TestResult* sought = resultSought(entry, words_)) {
        headline.detail = std::exchange(headline.text, sought->text);
        headline.tone = sought->tone;
    }
    return headline;
}

QVariant HistoryModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid() || (role != Qt::DisplayRole && role != Qt::ToolTipRole && role != Qt::AccessibleTextRole)) {
        return {};
    }
    const Headline shown = headline(index);
    if (role == Qt::DisplayRole) {
        return toQString(shown.text);
    }
    const QString all = toQString(
        join({shown.undone ? tr("Undone").toStdString() : "", shortened(shown.text, 400), shown.detail}, "\n"));
    return role == Qt::ToolTipRole ? asTip(all) : all;
}

bool HistoryModel::isScattered() const {
    return search_ &&
           (!(search_->text + search_->test + search_->outcome).empty() || !search_->kinds.empty() ||
            search_->side != SideId{} || search_->who != CombatantId{} || search_->setAside == Search::SetAside::Only);
}

QModelIndex HistoryModel::indexOf(EntryId id) const {
    return index(static_cast<int>(isSearching() ? std::ranges::find(found_, id) - found_.begin() : id - first_));
}

std::vector<EntryId> HistoryModel::pageBeside(EntryId id, bool older) {
    constexpr int page = 60;
    Search search = *search_;
    search.most = page;
    search.newest = older;
    (older ? search.before : search.after) = id;
    const auto found = document_->history().find(search);
    if (!found) {
        failed_ = true;
        document_->reportUnreadable(found.error());
    }
    std::vector<EntryId> ids = found.value_or(std::vector<EntryId>());
    (older ? moreOlder_ : moreNewer_) = ids.size() == page;
    return ids;
}

int HistoryModel::extend(bool older) {
    if (!(older ? moreOlder_ : moreNewer_)) {
        return 0;
    }
    const std::vector<EntryId> more =
        isSearching() ? pageBeside(older ? found_.front() : found_.back(), older) : std::vector<EntryId>();
    const int count = static_cast<int>(isSearching() ? std::ssize(more) : std::min(first_, historyStretch));
    if (const int at = older ? 0 : rows_; count > 0) {
        beginInsertRows({}, at, at + count - 1);
        if (isSearching()) {
            found_.insert(found_.begin() + at, more.begin(), more.end());
        } else {
            first_ -= count;
            moreOlder_ = first_ > 0;
        }
        rows_ += count;
        endInsertRows();
    }
    return count;
}

void HistoryModel::reach(EntryId id) {
    around_ = id;
    if ((moreOlder_ && id < (isSearching() ? found_.front() : first_)) || (moreNewer_ && id > found_.back())) {
        setSearch(search_, id);
    }
}

void HistoryModel::setSearch(const std::optional<Search>& search, EntryId around) {
    beginResetModel();
    if (!search || !search_ || search->telling != search_->telling) {
        forgetRows();
    }
    retitled_.clear();
    search_ = search;
    words_ = byWords(search.value_or(Search()), document_->situation());
    around_ = around;
    found_.clear();
    failed_ = false;
    const EntryId count = document_->history().head().count;
    first_ = search ? 0 : std::max<EntryId>(0, std::min(around, count) - historyStretch);
    moreOlder_ = first_ > 0;
    moreNewer_ = false;
    if (search) {
        found_ = pageBeside(around + 1, true);
    }
    if (search && around < count) {
        std::ranges::copy(pageBeside(around, false), std::back_inserter(found_));
    }
    rows_ = static_cast<int>(search ? std::ssize(found_) : count + 1 - first_);
    endResetModel();
}

void HistoryModel::forgetRows() const {
    cache_.clear();
    retitled_.clear();
    ofOneTest_.clear();
}

void HistoryModel::refresh() {
    forgetRows();
    if (!awake_) {
        return;
    }
    if (const int rows = static_cast<int>(document_->history().head().count + 1 - first_);
        isSearching() || rows < rows_) {
        setSearch(search_, around_);
    } else {
        // Entries are never deleted, so rows are only added at the end.
        if (rows > rows_) {
            beginInsertRows({}, rows_, rows - 1);
            rows_ = rows;
            endInsertRows();
        }
        Q_EMIT dataChanged(index(0), index(rows_ - 1));
    }
}

} // namespace standfast::ui
