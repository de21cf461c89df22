#pragma once

#include "campaign/model/entry.h"
#include "rules/expression/expression.h"
#include "storage/search.h"
#include "ui/document/document.h"

#include <QAbstractListModel>

#include <map>
#include <optional>
#include <set>
#include <vector>

namespace standfast::ui {

/// Every entry, undone ones too, under a first row for the start of the campaign; or else what a search finds.
/// Either way it reads the file a page at a time.
class HistoryModel : public QAbstractListModel {
    Q_OBJECT

public:
    explicit HistoryModel(const Document& document, QObject* parent = nullptr);

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] Headline headline(const QModelIndex& index) const;
    /// Invalid where that entry is not among the rows.
    [[nodiscard]] QModelIndex indexOf(EntryId id) const;

    /// Holds a page of what `search` finds on either side of entry `around`. With no search, a long stretch up to the
    /// end.
    void setSearch(const std::optional<Search>& search, EntryId around = maxNumber);
    [[nodiscard]] bool isSearching() const { return search_.has_value(); }
    /// True if the search could not be made, so that having no rows means nothing.
    [[nodiscard]] bool hasFailed() const { return failed_; }
    /// True where the starts of turns are not among the rows, so that each row must say when it was.
    [[nodiscard]] bool isScattered() const;
    /// Takes in another page at one end, and gives the number of rows added.
    int extend(bool older);
    /// Moves the pages held so that they span `id`, if they do not.
    void reach(EntryId id);
    /// One that is out of sight need not follow the document. Set its search again on waking it.
    void setAwake(bool awake) { awake_ = awake; }

private:
    /// A group's entry takes its title from the one of them that the search was for.
    [[nodiscard]] Headline titledAsSought(Headline headline) const;
    void forgetRows() const;
    void refresh();
    [[nodiscard]] std::vector<EntryId> pageBeside(EntryId id, bool older);

    const Document* document_;
    std::optional<Search> search_;
    Search words_; ///< That search, word by word.
    EntryId around_ = 0;
    std::vector<EntryId> found_;
    EntryId first_ = 0; ///< With no search, the entry in the first row.
    bool moreOlder_ = false;
    bool moreNewer_ = false;
    int rows_ = 0;
    bool awake_ = true;
    bool failed_ = false;
    mutable std::map<EntryId, Headline> cache_; ///< As read, which holds from one search to the next.
    mutable std::map<EntryId, Headline> retitled_;
    mutable std::set<EntryId> ofOneTest_; ///< No search retitles these, so they need not be read again at each key.
};

} // namespace standfast::ui
