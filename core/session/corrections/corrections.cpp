// Which entries can be corrected, and the one way in which they are: the battle is played again from there.

#include "base/lookup.h"
#include "base/text.h"
#include "campaign/commands/restate.h"
#include "campaign/model/invariants.h"
#include "narration/correction_text.h"
#include "narration/victory_text.h"
#include "session/corrections/replay.h"
#include "session/session.h"
#include "storage/entry_json.h"

#include <algorithm>
#include <map>
#include <utility>

namespace standfast {
namespace {

/// Formats 1 and 2 corrected by patching the present, and retold nothing.
bool isOldCorrection(const Entry& entry) {
    const EntryKind kind = entry.headline.kind;
    return entry.replaces != 0 && entry.corrects == 0 && (kind == EntryKind::Strike || !entry.requests.empty());
}

/// The number under which the action was first entered.
EntryId firstVersionOf(const CampaignFile& file, EntryId id) {
    for (Entry entry = file.entered(id);; entry = file.entered(entry.replaces)) {
        if (entry.corrects != 0) {
            return entry.corrects;
        }
        if (!isOldCorrection(entry) || entry.replaces >= entry.headline.id) {
            return entry.headline.id;
        }
    }
}

/// The action that entry `id` is a version of. Most are their own first version, and a long one is slow to read twice.
Retelling actionBehind(const CampaignFile& file, EntryId id) {
    Retelling told = file.action(id);
    const Entry& entry = told.entry;
    if (entry.corrects == 0 && !isOldCorrection(entry) && entry.headline.standing != Standing::Struck) {
        return told;
    }
    return file.action(firstVersionOf(file, id));
}

/// One action of the battle, with the edit that an old correction made to it.
struct Line {
    Retelling told;
    bool edited = false;
    bool struck = false;
};

/// The actions from `action` on, or from an earlier one that an old correction since then has changed.
std::map<EntryId, Line> scriptFrom(const CampaignFile& file, Retelling action, EntryId end = maxNumber) {
    const EntryId actionId = action.entry.headline.id;
    std::map<EntryId, Line> script;
    std::map<EntryId, EntryId> oldCorrections; // Each with its action.
    for (EntryId first = actionId; first < end;) {
        for (const EntryId id : file.find({.after = first - 1, .before = std::exchange(end, first)})) {
            Retelling told = id == actionId ? std::exchange(action, {}) : file.action(id);
            if (told.entry.corrects != 0) {
                continue;
            }
            if (isOldCorrection(told.entry)) {
                first = std::min(first, oldCorrections[id] = firstVersionOf(file, id));
            }
            told.entry.photo.clear();
            script[id] = {std::move(told)};
        }
    }
    for (const auto& [id, corrected] : oldCorrections) {
        Line& own = script.at(id);
        if (const auto found = script.find(corrected); found != script.end() && own.told.entry.requests.empty()) {
            found->second.struck = true;
        } else if (found != script.end()) {
            Entry& entry = found->second.told.entry;
            entry.requests = own.told.entry.requests;
            entry.results = own.told.entry.results;
            entry.reason = own.told.entry.reason;
            found->second.told.shownBy = id;
            found->second.edited = true;
        }
        own.struck = true;
        own.told.shownBy = 0;
    }
    return script;
}

void requireCorrectable(const Line& line, const State& now) {
    const Headline& headline = line.told.entry.headline;
    if (headline.undone || headline.standing == Standing::Struck || line.struck) {
        refuse("That entry no longer stands. If it is a test or a step that was struck out, put it back. Otherwise "
               "undo as far as that, or enter it again.");
    }
    if (headline.battle != now.battle.number) {
        refuse("That entry is of an earlier battle. Change the roster by hand, or rewind to it.");
    }
}

/// It did not count when the battle was last played, and may now: so it is as one that is set aside.
void markToPutBack(Entry& entry) {
    if (!canBePutBack(entry)) {
        refuse("Only a test or a step that was struck out can be put back. Enter anything else again.");
    }
    entry.headline.standing = Standing::SetAside;
}

std::map<EntryId, Line> scriptToCorrect(const CampaignFile& file, Line first, const State& now) {
    requireCorrectable(first, now);
    const EntryId action = first.told.entry.headline.id;
    std::map<EntryId, Line> script = scriptFrom(file, std::move(first.told));
    if (!script.contains(action)) {
        refuse("That note has been reworded or removed since. Choose the entry that took its place.");
    }
    requireCorrectable(script.at(action), now);
    for (const auto& [id, line] : script) {
        if (id != action && holdsEvent<StateRestored>(line.told.entry.events)) {
            refuse("Some entries since that one were lost, so the battle cannot be played again from there. Change the "
                   "roster by hand.");
        }
    }
    return script;
}

void requireAmendable(const Entry& entry) {
    const bool shortOfDice =
        entry.headline.kind == EntryKind::Aftermath && entry.headline.standing == Standing::Outdated;
    if (entry.requests.empty() && !shortOfDice) {
        refuse("Only a test or a step can be amended or overruled. {}",
               whyNotStrikable(entry).empty() ? translate("Strike this entry out, and make it again.")
                                              : translate("Undo this entry, or make the change afresh."));
    }
}

bool isToldAlike(const Entry& one, const Entry& other) {
    const auto wordsOf = [](const Entry& entry) {
        return std::tie(entry.headline.standing, entry.headline.text, entry.headline.detail, entry.changes,
                        entry.warnings, entry.reminders, entry.command, entry.results);
    };
    return wordsOf(one) == wordsOf(other) && eventsToJson(one.events) == eventsToJson(other.events);
}

bool setsUp(const Entry& entry) {
    return entry.headline.kind == EntryKind::Setup || entry.headline.kind == EntryKind::Roster;
}

std::string partOfAStep() {
    return translate("That is one part of a larger step, and cannot be struck out alone. Undo the whole step.");
}

void requireStrikable(const std::map<EntryId, Line>& script, EntryId action) {
    const Entry& entry = script.at(action).told.entry;
    const auto next = script.find(action + 1);
    const bool opensStep = setsUp(entry) && next != script.end() && next->second.told.entry.joinsLast;
    if (const std::string why = opensStep ? partOfAStep() : whyNotStrikable(entry); !why.empty()) {
        refuse("{}", why);
    }
}

void requireSidesApart(const State& state) {
    for (const Side& side : state.sides) {
        if (state.sideNamed(side.name) != &side) {
            refuse("That would leave two sides called {}. Rename the newer one first.", inQuotes(side.name));
        }
    }
}

/// Warns of what a correction does to the result of the battle, and of the campaign.
void tellOfResult(Entry& correction, const Situation& before, const Situation& after) {
    for (const auto& news : {doubtOfWinner(before, after), changeOfCampaignEnd(before, after)}) {
        if (news) {
            correction.warnings.push_back(*news);
        }
    }
}

Entry struckOut(Replay& replay, const Entry& was) {
    replay.leaveOut(was);
    Entry struck = was;
    struck.headline.standing = Standing::Struck;
    struck.replaces = 0;
    return struck;
}

} // namespace

std::string whyNotStrikable(const Entry& entry) {
    const EntryKind kind = entry.headline.kind;
    if (kind == EntryKind::Turn) {
        return translate(
            "A new turn cannot be struck out. Undo it, or rewind past it. For another event, roll on its table again.");
    }
    if (kind == EntryKind::Rewind || kind == EntryKind::Strike || kind == EntryKind::Removal) {
        return translate("A rewind, a removal or a striking out cannot be struck out. Undo it, or rewind past it. A "
                         "test or a step that was struck out can be put back.");
    }
    if (entry.replaces != 0 && contains(noteKinds, kind)) {
        return translate("An edit cannot be struck out. Edit the note again, or remove it.");
    }
    if (setsUp(entry) && entry.joinsLast) {
        return partOfAStep();
    }
    if (contains(mapKinds, kind)) {
        return translate(
            "Later marches depend on that, so it cannot be struck out. Undo it, or put it right on the map.");
    }
    if (kind == EntryKind::Move) {
        return translate("A side's move cannot be struck out. Hand the move back instead.");
    }
    if (holdsEvent<CombatantAdded, SideAdded, StateRestored>(entry.events)) {
        return translate("Later entries may depend on those whom that one added. Remove them from the roster instead.");
    }
    if (holdsEvent<TurnOrderSet>(entry.events)) {
        return translate("Later moves depend on that choice of who moves next. Choose again instead.");
    }
    if (kind == EntryKind::Setup && holdsEvent<StageSet>(entry.events)) {
        return translate("The end of a battle cannot be struck out. Fight on, or finish it again.");
    }
    if (entry.results.empty() && holdsEvent<BattleDescribed, RulesAdopted, RulesDropped>(entry.events)) {
        return translate("A battle's description or a change of rules cannot be struck out. Change it again instead.");
    }
    return {};
}

Situation Session::loadAsCorrected(EntryId id) const {
    EntryId asEntered = id;
    while (const EntryId retold = file_.firstRetoldSince(asEntered)) {
        asEntered = file_.entered(retold).parent;
    }
    const Situation sound = load(asEntered);
    Situation situation = sound;
    for (const EntryId each : file_.find({.telling = Telling::AsCorrected, .after = asEntered, .before = id + 1})) {
        replay(situation, file_.action(each).entry);
    }
    requireInvariants(situation, sound.state());
    return situation;
}

Result<Situation> Session::situationAsCorrected(EntryId id) const {
    return attempt([&] {
        Situation situation;
        file_.reading(
            [&] { situation = id != 0 && file_.entered(id).headline.undone ? load(id) : loadAsCorrected(id); });
        return situation;
    });
}

std::vector<Entry> Session::retoldForOldStrikes(const Battle& battle) const {
    EntryId first = maxNumber;
    for (const EntryId id :
         file_.find({.kinds = {EntryKind::Strike}, .after = battle.first, .before = battle.last + 1})) {
        if (const Entry strike = file_.action(id).entry; isOldCorrection(strike) && counts(strike.headline.standing)) {
            first = std::min(first, firstVersionOf(file_, id));
        }
    }
    const auto script =
        first == maxNumber ? std::map<EntryId, Line>() : scriptFrom(file_, file_.action(first), battle.last + 1);
    const auto isGap = [](const auto& line) { return holdsEvent<StateRestored>(line.second.told.entry.events); };
    if (script.empty() || std::ranges::any_of(script, isGap)) {
        return {};
    }
    Replay replay(*this, loadAsCorrected(script.begin()->second.told.entry.parent));
    std::vector<Entry> retold;
    for (const auto& [id, line] : script) {
        if (contains(noteKinds, line.told.entry.headline.kind) && !line.struck) {
            retold.push_back(file_.action(id).entry); // With its photo.
        } else {
            retold.push_back(line.struck ? struckOut(replay, line.told.entry) : replay.play(line.told.entry));
        }
    }
    return retold;
}

Result<Amendable> Session::amendable(EntryId id) const {
    return attempt([&] {
        const EntryId chosen = id != 0 ? id : file_.latest({EntryKind::Test}, head_.entry + 1);
        if (chosen == 0) {
            refuse("No test has been taken yet, so there is none to change.");
        }
        Line line{actionBehind(file_, chosen)};
        const EntryId action = line.told.entry.headline.id;
        if (line.told.entry.headline.replaced && counts(line.told.entry.headline.standing)) { // By an old correction.
            line = scriptToCorrect(file_, line, situation_.state()).at(action);
        }
        requireAmendable(line.told.entry);
        requireCorrectable(line, situation_.state());
        Draft before(loadAsCorrected(line.told.entry.parent));
        learnRules(before, line.told.entry.events);
        restateRules(before, line.told.entry.events); // A quick test brings its own.
        return Amendable{std::move(line.told.entry), before};
    });
}

Session::Corrected Session::playAgain(const Correction& correction, DiceSource& dice) const {
    const std::string reason = oneLine(correction.reason, translate("reason"));
    Line first{actionBehind(file_, correction.entry)};
    const EntryId action = first.told.entry.headline.id;
    const bool putsBack = std::holds_alternative<Correction::PutBack>(correction.edit);
    if (putsBack) {
        markToPutBack(first.told.entry);
    }
    const auto script = scriptToCorrect(file_, std::move(first), situation_.state());
    const Entry& corrected = script.at(action).told.entry;
    const Correction::Amend asItWas;
    const auto* amend = putsBack ? &asItWas : std::get_if<Correction::Amend>(&correction.edit);
    amend != nullptr ? requireAmendable(corrected) : requireStrikable(script, action);
    Replay replay(*this, loadAsCorrected(script.begin()->second.told.entry.parent));
    Corrected done;
    Entry version;
    Entry later; // Gathers what is to be said of the others.
    StaleOrders staleOrders;
    for (const auto& [id, line] : script) {
        const Entry& was = line.told.entry;
        const Situation before = replay.situation();
        const std::vector<const TestResult*> uncalledFor = replay.uncalledFor(was);
        tellOfEditsByHand(later, was, replay.asLastPlayed(), before);
        Entry is;
        if (id == action && amend != nullptr) {
            done.told = replay.amend(was, *amend, dice);
            if (!std::holds_alternative<Entry>(done.told)) {
                return done;
            }
            is = std::get<Entry>(std::move(done.told));
        } else {
            is = id == action || line.struck ? struckOut(replay, was) : replay.play(was);
        }
        EntryId shownBy = line.told.shownBy;
        if (id == action) {
            is.reason = reason;
            version = is;
            if (amend != nullptr) {
                shownBy = thisCorrection;
                markOverruled(is);
            }
        }
        tellOfLater(later, id == action ? is : was, is);
        tellOfUncalledFor(later, is, uncalledFor);
        staleOrders.tellOf(later, was, is);
        if (id == action || line.edited || !isToldAlike(is, was)) {
            auto indexRows = counts(is.headline.standing) ? indexRowsOf(is, before.state(), replay.situation())
                                                          : std::vector<EntryIndexRow>();
            done.retellings.push_back({std::move(is), shownBy, std::move(indexRows)});
        }
    }
    done.after = replay.situation();
    requireSidesApart(done.after.state());
    Entry entry = entryForCorrection(corrected, version, situation_, done.after);
    entry.replaces = script.at(action).told.shownBy;
    entry.outdated = std::move(later.outdated);
    entry.setAside = std::move(later.setAside);
    std::ranges::move(breaksBetween(situation_, done.after), std::back_inserter(entry.warnings));
    std::ranges::move(later.warnings, std::back_inserter(entry.warnings));
    tellOfResult(entry, situation_, done.after);
    done.told = std::move(entry);
    return done;
}

Result<Performed> Session::perform(const Correction& correction, DiceSource& dice) {
    return attempt([&] {
        Corrected done;
        transact([&] {
            catchUp();
            done = playAgain(correction, dice);
            if (auto* entry = std::get_if<Entry>(&done.told)) {
                entry->parent = head_.entry;
                entry->time = clock_();
                commit(*entry, std::move(done.after), done.retellings);
            }
        });
        return std::move(done.told);
    });
}

Result<Performed> Session::rehearse(const Correction& correction, DiceSource& dice) const {
    return attempt([&] { return playAgain(correction, dice).told; });
}

} // namespace standfast
