#pragma once

#include "base/result.h"
#include "campaign/model/entry.h"
#include "campaign/queries/entry_index.h"
#include "storage/search.h"

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>

namespace standfast {

inline constexpr std::string_view campaignEnding = ".standfast";

/// Where the history stands.
struct Head {
    EntryId entry = 0;         ///< The last entry that stands.
    EntryId redo = 0;          ///< The entry that redo would bring back, or 0.
    EntryId count = 0;         ///< Of all entries, undone ones too.
    std::int64_t revision = 0; ///< Goes up with every write, by any program.
    std::string history;       ///< A digest of all its entries.
    int format = 0;

    bool operator==(const Head&) const = default;
};

/// An action as a correction has played it again. The entry has the number under which it was first entered.
struct Retelling {
    Entry entry;
    EntryId shownBy = 0; ///< The entry that stands for it in the full log: itself, its last amendment, or none.
    std::vector<EntryIndexRow> indexRows;
};

/// For `Retelling::shownBy`: the correction that is being saved.
inline constexpr EntryId thisCorrection = -1;

/// An entry of a damaged file, less whatever of it is not as it was saved.
struct SalvagedEntry {
    Entry entry;
    bool whole = true;
};

[[noreturn]] void refuseDamaged(const std::filesystem::path& path, std::string_view cause);

[[noreturn]] void refuseVanished(const std::filesystem::path& path);

/// What SQLite keeps beside a campaign during a write, and leaves there after a crash.
std::filesystem::path journalOf(const std::filesystem::path& campaign);
/// A path in `folder` that is not in use, called `stem` or that with a number.
std::filesystem::path unusedPath(const std::filesystem::path& folder, const std::string& stem, std::string_view ending);

struct Connection;

/// One campaign's SQLite file. It knows nothing of the rules. Every method refuses, in a player's words, on failure.
class CampaignFile {
public:
    /// Never overwrites.
    static CampaignFile create(const std::filesystem::path& path, const std::string& name);
    /// Leaves untouched a file that is no campaign, or is from a newer release.
    static CampaignFile open(const std::filesystem::path& path);

    /// For reading whatever still can be of a damaged file.
    static CampaignFile openDamaged(const std::filesystem::path& path);

    CampaignFile(CampaignFile&& other) noexcept;
    CampaignFile& operator=(CampaignFile&& other) noexcept;
    ~CampaignFile();

    [[nodiscard]] const std::filesystem::path& path() const;
    [[nodiscard]] std::string name() const;
    [[nodiscard]] Head head() const;
    /// True if play could have led from `earlier` to what the file now holds.
    [[nodiscard]] bool continues(const Head& earlier) const;
    /// True if it has every entry that a copy had at `earlier`, whether or not they stand.
    [[nodiscard]] bool holdsEntriesOf(const Head& earlier) const;
    /// How many entries, from the first on, this file and `other` have in common.
    [[nodiscard]] EntryId entriesSharedWith(const CampaignFile& other) const;
    [[nodiscard]] bool isOfOlderFormat() const;

    /// A second connection, for another thread.
    [[nodiscard]] CampaignFile reopened() const;
    /// A complete copy in a temporary file, which goes when it does. It answers to the same path.
    [[nodiscard]] CampaignFile temporaryCopy(const Progress& progress = {}) const;
    /// For a copy: its writes outlast the program, but need not outlast a power cut, so play never waits for the disk.
    void writeLightly();
    /// Brings a copy up to date with `original`, which must continue it.
    void takeIn(const CampaignFile& original);
    /// SQLite trusts what it has read while the count of writes is the same, as it can be in another copy of the file.
    void dropCache() const;

    /// Runs `work` holding the write lock, and commits all that it wrote or none. Calls may nest.
    void writing(const std::function<void()>& work);
    /// Runs `work` against one unchanging view of the file.
    void reading(const std::function<void()>& work) const;

    // These go inside `writing`.
    void upgrade();
    /// Numbers the entry, makes it the head, and leaves nothing to redo. `was` is the head as it stands, and the new
    /// one is returned. `after` may be kept as a checkpoint.
    Head append(const Head& was, Entry& entry, const std::vector<EntryIndexRow>& indexRows, const State& after,
                const std::vector<Retelling>& retellings);
    void moveHead(EntryId to);
    void forgetRedo();
    void undo();
    void redo();
    void keepRules(const std::string& digest, const std::string& text);

    [[nodiscard]] std::string ruleText(const std::string& digest) const;
    /// Every rule file that is as it was saved.
    [[nodiscard]] std::vector<std::string> ruleTexts() const;
    // Each of these refuses what is not as it was saved.
    /// Just as it was entered. The events of these, one after another, give the state.
    [[nodiscard]] Entry entered(EntryId id) const;
    /// Its events in the very words that were saved, whichever release saved them.
    [[nodiscard]] std::string savedEvents(EntryId id) const;
    /// As the full log shows it: with the words and results that later corrections have given it.
    [[nodiscard]] Entry entry(EntryId id) const;
    /// The action that was first entered as `id`, as corrected. Its index rows are left out.
    [[nodiscard]] Retelling action(EntryId id) const;

    [[nodiscard]] std::vector<Retelling> retellingsBy(EntryId correction) const;
    /// The first action up to entry `id` that a standing correction after `id` has retold; or 0.
    [[nodiscard]] EntryId firstRetoldSince(EntryId id) const;
    /// Refuses only if its events, or its place in the history, are not as they were saved.
    [[nodiscard]] SalvagedEntry salvage(EntryId id) const;
    /// The head that an entry took over from, and that undoing it goes back to.
    [[nodiscard]] EntryId displacedBy(EntryId id) const;
    /// The entry that stands in the place of `id`, or 0.
    [[nodiscard]] EntryId replacementOf(EntryId id) const;
    /// When the first entry was made, or 0. It tells two campaigns apart that have had the same path.
    [[nodiscard]] std::int64_t begun() const;
    /// Entries `first` to `last`, undone ones too.
    [[nodiscard]] std::vector<Headline> headlines(EntryId first, EntryId last,
                                                  Telling telling = Telling::FullLog) const;
    /// Oldest first.
    [[nodiscard]] std::vector<EntryId> find(const Search& search) const;
    /// They are read once for each head.
    [[nodiscard]] std::vector<Battle> battles() const;
    /// The last that was written of each battle, undone or not. It needs none of the history.
    [[nodiscard]] std::map<int, BattleCard> battleCards() const;
    /// For each battle in which anything is recorded of `who`.
    [[nodiscard]] std::vector<ServiceRecord> serviceRecordsOf(CombatantId who) const;
    /// The newest recent entry before `before` that stands, is not replaced and is of one of `kinds`; or 0.
    [[nodiscard]] EntryId latest(const std::vector<EntryKind>& kinds, EntryId before) const;

    /// The state after an entry, where the caller has it already; otherwise null.
    using KnownStates = std::function<const State*(EntryId)>;
    /// Replays from the nearest state that is known, or kept as a checkpoint.
    [[nodiscard]] State stateAt(EntryId id, const KnownStates& known = {}) const;
    enum class Check : std::uint8_t { Pages, PagesAndIndexes };
    /// Refuses if SQLite finds anything wrong with the file. It reads all of it.
    void requireSound(Check check, Progress progress = {}) const;
    /// A temporary copy. Refuses if anything in it is not as it was saved, or if undo or redo would go astray.
    [[nodiscard]] CampaignFile checkedCopy(const Progress& progress = {}) const;
    /// Refuses if the file has been cut short. It goes inside `reading`.
    void requireWhole() const;
    /// True while another program is writing, so that a read would have to wait.
    [[nodiscard]] bool isHeld() const;
    /// True once the path leads to another file than the one that is open, or to none.
    [[nodiscard]] bool hasMoved() const;
    /// Refuses if the file has gone, is read-only or has no room. It writes nothing, so it is no promise.
    void requireWritable() const;
    /// A complete copy under a new name. Never overwrites.
    void copyTo(const std::filesystem::path& path, const std::string& name, const Progress& progress = {}) const;

private:
    /// `location` is the path itself, or empty for a temporary file.
    CampaignFile(const std::filesystem::path& path, const std::string& location);
    void transact(const char* begin, const std::function<void()>& work) const;
    void copyInto(CampaignFile& copy, const Progress& progress) const;
    void markStanding(EntryId leaving, EntryId joining);
    [[nodiscard]] std::vector<Battle> readBattles(EntryId last) const;
    void sealHead();
    /// It builds the search indexes afresh, so it is for a temporary copy.
    void requireUnaltered(const Progress& progress);

    std::unique_ptr<Connection> file_;
    mutable std::pair<std::optional<Head>, std::vector<Battle>> battles_;
};

} // namespace standfast
