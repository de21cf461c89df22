#include "ui/document/history.h"

#include "campaign/model/invariants.h"
#include "report/service_sheet.h"
#include "review/search_words.h"
#include "scenario/battle_start.h"

namespace standfast::ui {

Result<Entry> History::entry(EntryId id, Telling telling) const {
    const CampaignFile& file = session_->file();
    return attempt([&] { return telling == Telling::AsCorrected ? file.action(id).entry : file.entry(id); });
}

Result<std::vector<Headline>> History::headlines(EntryId first, EntryId last, Telling telling) const {
    return attempt([&] { return session_->file().headlines(first, last, telling); });
}

Result<std::vector<EntryId>> History::find(Search search) const {
    return attempt([&] { return session_->file().find(byWords(std::move(search), session_->situation())); });
}

Result<std::optional<Entry>> History::lastResult(EntryId before) const {
    return attempt([&]() -> std::optional<Entry> {
        const EntryId id = session_->file().latest({EntryKind::Test, EntryKind::Step, EntryKind::Roll}, before);
        const Entry found = id == 0 ? Entry() : session_->file().entry(id);
        const bool shown =
            !found.results.empty() && found.headline.battle == session_->situation().state().battle.number;
        return shown ? std::optional(found) : std::nullopt;
    });
}

Result<std::vector<Battle>> History::battles() const {
    return attempt([&] { return session_->file().battles(); });
}

Result<std::vector<ServiceRecord>> History::serviceRecordsOf(CombatantId who) const {
    return attempt([&] { return session_->file().serviceRecordsOf(who); });
}

Result<std::vector<std::pair<std::string, std::string>>>
History::summary(const std::vector<SuggestedTest>& owed) const {
    return attempt([&] { return campaignSummaryOf(*session_, owed); });
}

Result<ServiceHistory> History::serviceHistoryOf(const Combatant& combatant) const {
    return attempt([&] { return book_->historyOf(*session_, session_->file().battles(), combatant); });
}

Result<std::optional<Entry>> History::portraitOf(CombatantId who) const {
    return attempt([&] { return standfast::portraitOf(session_->file(), who); });
}

Result<void> History::writeServiceSheet(CombatantId who, PageWriter& page) const {
    return attempt([&] { standfast::writeServiceSheet(*session_, *book_, who, page); });
}

Result<Moment> History::moment(EntryId id) const {
    return attempt([&] {
        const Entry shown = id == 0 ? Entry() : session_->file().action(id).entry;
        const Situation before = orRefuse(session_->situationAsCorrected(shown.parent));
        Situation after = before;
        if (shown.corrects == 0 && counts(shown.headline.standing) && !shown.headline.undone) {
            session_->replay(after, shown);
        } else if (shown.headline.undone) {
            after = orRefuse(session_->situationAt(id));
        }
        requireInvariants(after, before.state());
        return Moment{shown.headline, before, after};
    });
}

Result<EntryId> History::momentAt(EntryId id) const {
    return attempt([&] { return standfast::momentAt(session_->file(), id); });
}

Result<EntryId> History::momentBeside(EntryId id, StepSize size, bool onward) const {
    return attempt([&] { return standfast::momentBeside(session_->file(), id, size, onward); });
}

Result<Story> History::story(const Battle& battle, const Progress& progress) const {
    return attempt([&] { return storyOf(BattleLog(*session_, battle), progress); });
}

Result<DiceTally> History::dice(const Progress& progress) const {
    return attempt([&] { return diceOf(*session_, progress); });
}

Result<void> History::writeReport(const ReportScope& scope, PageWriter& page, const Progress& progress) const {
    return attempt([&] { standfast::writeReport(*session_, scope, page, progress); });
}

Result<void> History::exportTo(std::ostream& out, std::string_view format, const ReportScope& scope,
                               const Progress& progress, PictureStore* store) const {
    return attempt([&] { standfast::exportTo(out, format, *session_, scope, progress, store); });
}

Result<Situation> History::handout() const {
    return attempt([&] { return handoutOf(*session_, session_->file().battles().back()); });
}

Result<std::string> History::scenario() const {
    return attempt([&] { return scenarioOf(*session_, session_->file().battles().back()); });
}

Result<TurnSheet> History::turnSheet() const {
    return attempt([&] {
        const CampaignFile& file = session_->file();
        const Situation& now = session_->situation();
        std::vector<Entry> entries;
        file.reading([&] {
            for (const EntryId id : file.find({.telling = Telling::AsCorrected,
                                               .battle = now.state().battle.number,
                                               .turn = now.state().turn.number,
                                               .kinds = {EntryKind::Test, EntryKind::Step}})) {
                entries.push_back(file.action(id).entry);
            }
        });
        Situation start = entries.empty() ? now : orRefuse(session_->situationAsCorrected(entries.front().parent));
        return TurnSheet(now, std::move(start), std::move(entries));
    });
}

} // namespace standfast::ui
