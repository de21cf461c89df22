#pragma once

#include "base/result.h"
#include "campaign/decide.h"
#include "storage/campaign_file.h"

namespace standfast {

/// Seconds since 1970, UTC.
using Clock = std::function<std::int64_t()>;
std::int64_t systemClock();

/// What came of a command. An Entry has been committed by the time that anyone sees it.
using Performed = std::variant<Unchanged, DieWanted, Entry>;

/// An open campaign, and the one path by which it is written: decide, commit, and only then show.
class Session {
public:
    /// An empty `name` is taken from the path.
    static Result<Session> create(const std::filesystem::path& path, const std::string& name,
                                  Clock clock = systemClock);
    static Result<Session> open(const std::filesystem::path& path, Clock clock = systemClock);

    [[nodiscard]] const std::string& name() const { return name_; }
    [[nodiscard]] const Situation& situation() const { return situation_; }
    [[nodiscard]] const Head& head() const { return head_; }
    /// For reading the history.
    [[nodiscard]] const CampaignFile& file() const { return file_; }

    /// First takes in whatever another program has written, so that the command is decided on the present state.
    Result<Performed> perform(const Command& command, DiceSource& dice);
    /// Each gives the entry that it took back or brought back.
    Result<Headline> undo();
    Result<Headline> redo();
    /// Goes back to just after `target`, by an entry that can itself be undone.
    Result<Entry> rewind(EntryId target);
    /// Commits everything that `work` performs as one transaction, or none of it.
    Result<void> inBulk(const std::function<void()>& work);
    /// Takes in what another program has written. True if there was anything.
    Result<bool> refresh();

    /// The test at `id`, or the last if that is 0, provided that it can still be amended or overruled.
    [[nodiscard]] Result<Revisable> revisable(EntryId id = 0) const;
    [[nodiscard]] Result<Situation> situationAt(EntryId id) const;
    /// The campaign's own copy where it has a rule set of that id; otherwise a built-in one, or a file's.
    [[nodiscard]] Result<Rules> findRules(std::string_view idOrPath) const;
    /// What is wrong with the file, or with its checkpoints against its history.
    [[nodiscard]] std::vector<std::string> verify() const;

private:
    Session(CampaignFile file, Clock clock);
    [[nodiscard]] Situation load(EntryId id) const;
    bool catchUp();
    void transact(const std::function<void()>& work);
    void requireRevisable(const Headline& headline) const;
    void commit(Entry& entry, Situation after);
    Result<Headline> step(bool back);

    CampaignFile file_;
    Clock clock_;
    std::string name_;
    Head head_{.revision = -1};
    Situation situation_;
};

} // namespace standfast
