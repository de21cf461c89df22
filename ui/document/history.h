#pragma once

#include "campaign/queries/owed_tests.h"
#include "report/report.h"
#include "review/campaign_summary.h"
#include "review/map_history.h"
#include "review/secrets/campaign_secrets.h"
#include "review/secrets/players_view.h"
#include "review/service_history.h"
#include "story/tallies.h"
#include "turn_sheet/turn_sheet.h"

namespace standfast::ui {

/// An entry with the game on either side of it, as corrected.
struct Moment {
    Headline headline;
    Situation before;
    Situation after;
};

/// All that a page may read of a campaign's past. Reading can fail, and each answer says whether it did.
class History {
public:
    History(const Session& session, ServiceBook& book) : session_(&session), book_(&book) {}

    [[nodiscard]] const Head& head() const { return session_->head(); }

    [[nodiscard]] Result<Entry> entry(EntryId id, Telling telling = Telling::FullLog) const;
    /// Entries `first` to `last`, undone ones too.
    [[nodiscard]] Result<std::vector<Headline>> headlines(EntryId first, EntryId last,
                                                          Telling telling = Telling::FullLog) const;
    /// Oldest first. Its text is read as `byWords` does.
    [[nodiscard]] Result<std::vector<EntryId>> find(Search search) const;
    /// This battle's newest test, step or roll that stands before entry `before`.
    [[nodiscard]] Result<std::optional<Entry>> lastResult(EntryId before) const;
    /// The test or step of which `id` is a version, or the last test if that is 0, provided that it can be amended.
    [[nodiscard]] Result<Amendable> amendable(EntryId id) const { return session_->amendable(id); }
    [[nodiscard]] Result<Performed> rehearse(const Correction& correction, DiceSource& dice) const {
        return session_->rehearse(correction, dice);
    }
    [[nodiscard]] Result<Entry> noteToEdit(EntryId id) const { return session_->noteToEdit(id); }
    [[nodiscard]] Result<std::vector<Battle>> battles() const;
    [[nodiscard]] Result<std::vector<ServiceRecord>> serviceRecordsOf(CombatantId who) const;
    [[nodiscard]] Result<ServiceHistory> serviceHistoryOf(const Combatant& combatant) const;
    [[nodiscard]] Result<std::optional<Entry>> portraitOf(CombatantId who) const;
    [[nodiscard]] Result<void> writeServiceSheet(CombatantId who, PageWriter& page) const;
    [[nodiscard]] Result<std::vector<std::pair<std::string, std::string>>>
    summary(const std::vector<SuggestedTest>& owed) const;

    [[nodiscard]] Result<TurnSheet> turnSheet() const;
    [[nodiscard]] Result<Moment> moment(EntryId id) const;
    [[nodiscard]] Result<EntryId> momentAt(EntryId id) const;
    [[nodiscard]] Result<EntryId> momentBeside(EntryId id, StepSize size, bool onward) const;

    [[nodiscard]] Result<PlayersView> viewFor(Onlooker& onlooker) const {
        return attempt([&] { return onlooker.look(*session_); });
    }

    [[nodiscard]] Result<std::vector<MapView>> mapsBetween(int firstDay, int lastDay, const Viewer& viewer) const {
        return attempt([&] { return standfast::mapsBetween(*session_, firstDay, lastDay, viewer); });
    }
    [[nodiscard]] Result<std::shared_ptr<const std::string>> pictureOf(const MapSheet& sheet) const {
        return attempt([&] { return standfast::pictureOf(session_->file(), sheet); });
    }

    // These may take long.
    [[nodiscard]] Result<Story> story(const Battle& battle, const Progress& progress) const;
    [[nodiscard]] Result<CampaignSecrets> campaignSecrets() const {
        return attempt([&] { return CampaignSecrets(*session_); });
    }
    [[nodiscard]] Result<DiceTally> dice(const Progress& progress) const;
    [[nodiscard]] Result<Tallies> tallies(const std::vector<Battle>& battles, const Progress& progress) const {
        return attempt([&] { return talliesOf(*session_, battles, progress); });
    }
    /// The text of a scenario: the present battle, as it stood at its start.
    [[nodiscard]] Result<std::string> scenario() const;
    [[nodiscard]] Result<Situation> handout() const;
    [[nodiscard]] Result<void> writeReport(const ReportScope& scope, PageWriter& page, const Progress& progress) const;
    [[nodiscard]] Result<void> exportTo(std::ostream& out, std::string_view format, const ReportScope& scope,
                                        const Progress& progress, PictureStore* store) const;

private:
    const Session* session_;
    ServiceBook* book_;
};

} // namespace standfast::ui
