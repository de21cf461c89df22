#include "review/secrets/campaign_secrets.h"
#include "campaign/queries/secrecy.h"

namespace standfast {

namespace {

Mask newcomersIn(const State& state) {
    std::set<CombatantId> newcomers;
    for (const auto& each : state.roster) {
        if (each->hidden && each->service.battles == 0 && !(state.battle.isOver() && each->service.fought)) {
            newcomers.insert(each->id);
        }
    }
    return Mask(std::move(newcomers));
}

} // namespace

CampaignSecrets::CampaignSecrets(const Session& session)
    : now_(session.situation()), reader_(now_.state().map->sheet.inUse ? readerOf(now_) : Viewer()) {
    // While the first battle is being fought, it keeps its own secrets.
    if (const BattleState& battle = now_.state().battle; battle.isOver() || battle.number > 1) {
        newcomers_ = newcomersIn(now_.state());
        findRollsSinceLastBattle(session);
    }
}

void CampaignSecrets::findRollsSinceLastBattle(const Session& session) {
    const std::vector<Battle> battles = session.file().battles();
    const Battle& last = battles.at(battles.size() - (now_.state().battle.isOver() ? 1 : 2));
    lastBattle_ = last.number;
    const Situation ending = orRefuse(session.situationAt(last.last));
    bool unshown = ending.state().battle.hasSecrets;
    if (!ending.state().battle.isOver() || (!unshown && newcomers_.isEmpty())) {
        return;
    }
    for (lastFinish_ = last.last; lastFinish_ > last.first;) {
        const Entry entry = session.file().entered(lastFinish_);
        if (holdsEvent<StageSet>(entry.events)) {
            return;
        }
        unshown = unshown && !holdsEvent<SecretsShown>(entry.events);
        if (unshown && isSecretRoll(entry.headline)) {
            rolls_.insert(lastFinish_);
        }
        lastFinish_ = entry.parent;
    }
}

std::optional<Entry> CampaignSecrets::told(Entry entry) const {
    if (rolls_.contains(entry.headline.id)) {
        return std::nullopt;
    }
    const auto isAboutThem = [&](const Event& event) { return newcomers_.isAboutUnseen(event); };
    const bool isRecent =
        entry.headline.id > lastFinish_ || (!entry.note.empty() && entry.headline.battle >= lastBattle_);
    const bool mayTell = (isRecent && !newcomers_.isEmpty()) || std::ranges::any_of(entry.events, isAboutThem);
    return mayTell ? newcomers_.toTell(std::move(entry), now_) : std::move(entry);
}

bool CampaignSecrets::hidesMarches(const Entry& entry) const {
    return keepsMap() && reader_.sides->empty() && entry.headline.secret && holdsEvent<MapChanged>(entry.events);
}

State CampaignSecrets::without(State state) const {
    if (keepsMap()) {
        state.map = {};
        state.battle.meeting.reset();
    }
    std::erase_if(state.roster, [&](const auto& each) { return newcomers_.covers(each->id); });
    return state;
}

std::vector<Event> CampaignSecrets::without(std::vector<Event> events) const {
    std::erase_if(events, [&](const Event& each) {
        return keepsMap() && (std::holds_alternative<MapChanged>(each) || std::holds_alternative<MeetingJoined>(each));
    });
    for (Event& event : events) {
        if (auto* whole = std::get_if<StateRestored>(&event)) {
            whole->state = without(whole->state);
        } else if (auto* rest = std::get_if<RestOfStateRestored>(&event)) {
            rest->state = without(rest->state);
        }
    }
    return events;
}

} // namespace standfast
