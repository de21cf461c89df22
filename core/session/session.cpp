#include "session/session.h"

#include "base/lookup.h"
#include "base/text.h"
#include "campaign/commands/presence.h"
#include "campaign/model/invariants.h"
#include "campaign/queries/programmed.h"
#include "narration/changes_text.h"
#include "platform/disk.h"
#include "platform/files.h"
#include "rulefile/rule_file.h"
#include "storage/command_json.h"

#include <spdlog/spdlog.h>

#include <chrono>
#include <tuple>

namespace standfast {
namespace {

/// Takes back the last entry with all that it joins, and answers with that entry's headline.
Headline undoStep(CampaignFile& file) {
    const EntryId last = file.head().entry;
    Headline headline = file.headlines(last, last).at(0);
    for (bool more = true; more;) {
        const EntryId undone = file.head().entry;
        file.undo();
        more = undone != 0 && file.entered(undone).joinsLast;
    }
    return headline;
}

/// Brings back the next entry with all that join it, and answers with the headline of the last of them.
Headline redoStep(CampaignFile& file) {
    Headline headline;
    for (bool more = true; more;) {
        headline = file.entry(file.head().redo).headline;
        file.redo();
        const EntryId next = file.head().redo;
        more = next != 0 && file.entered(next).joinsLast;
    }
    return headline;
}

/// The last of the entries that are undone together with that one.
EntryId endOfStep(const CampaignFile& file, EntryId id, EntryId count) {
    while (id < count && file.entered(id + 1).joinsLast) {
        ++id;
    }
    return id;
}

} // namespace

std::int64_t systemClock() {
    return std::chrono::duration_cast<std::chrono::seconds>(std::chrono::system_clock::now().time_since_epoch())
        .count();
}

Session::Session(CampaignFile file, Clock clock)
    : file_(std::move(file)), clock_(std::move(clock)), name_(file_.name()) {
    file_.reading([&] { catchUp(); });
    spdlog::info("Opened {} at entry {} of {}", utf8(file_.path()), head_.entry, head_.count);
}

Result<Session> Session::create(const std::filesystem::path& path, const std::string& name, Clock clock) {
    return attempt([&] {
        std::string title = oneLine(name, translate("name of the game"));
        if (title.empty()) {
            title = shortened(decodeText(utf8(path.stem())), maxLineLength);
        }
        return Session(CampaignFile::create(path, title), std::move(clock));
    });
}

Result<Session> Session::createWith(const std::filesystem::path& path, const std::string& name,
                                    const std::function<void(Session&)>& begin) {
    Result<void> begun;
    {
        Result<Session> made = create(path, name);
        begun = made ? made->inBulk([&] { begin(*made); }) : Result<void>();
        if (begun) {
            return made;
        }
    }
    removeFile(path);
    return tl::make_unexpected(begun.error());
}

Result<Session> Session::open(const std::filesystem::path& path, Clock clock) {
    return attempt([&] {
        Session opened(CampaignFile::open(path), std::move(clock));
        clearOldDrafts(opened.file_.path().parent_path());
        return opened;
    });
}

void Session::learnRules(Situation& situation, const RulesInUse& used, const CampaignFile& source) const {
    if (situation.book().contains(used.digest)) {
        return;
    }
    const auto known = situation_.book().find(used.digest);
    situation.learn(used.digest, known != situation_.book().end()
                                     ? known->second
                                     : loadSavedRules(source.ruleText(used.digest),
                                                      translate("The rule set {} in this game", inQuotes(used.id))));
}

void Session::learnRules(Situation& situation, const CampaignFile& source) const {
    for (const RulesInUse& used : situation.state().rules) {
        learnRules(situation, used, source);
    }
}

void Session::learnRules(Situation& situation, const std::vector<Event>& events) const {
    for (const Event& event : events) {
        if (const auto* adopted = std::get_if<RulesAdopted>(&event)) {
            learnRules(situation, {adopted->rules, adopted->digest}, file_);
        }
    }
}

void Session::remember(EntryId id, const Situation& situation) const {
    constexpr std::size_t most = 32;
    recent_.emplace_front(id, situation);
    recent_.resize(std::min(recent_.size(), most));
}

const Situation* Session::recall(EntryId id) const {
    const auto known = std::ranges::find(recent_, id, &std::pair<EntryId, Situation>::first);
    if (known == recent_.end()) {
        return nullptr;
    }
    std::rotate(recent_.begin(), known, known + 1);
    return &recent_.front().second;
}

Situation Session::load(EntryId id) const {
    if (const Situation* known = recall(id)) {
        return *known;
    }
    Situation sound; // Whoever is as he was there needs no second check.
    const auto nearby = [&](EntryId at) {
        const Situation* known = recall(at);
        sound = known != nullptr ? *known : sound;
        return known != nullptr ? &known->state() : nullptr;
    };
    Situation loaded(file_.stateAt(id, nearby), situation_.book());
    if (const auto checked = attempt([&] {
            learnRules(loaded, file_);
            requireInvariants(loaded, sound.state());
            settleOldReserves(loaded);
        });
        !checked) {
        if (checked.error().fault != Fault::BadInput) {
            throw Refusal(checked.error());
        }
        refuseDamaged(file_.path(), checked.error().message);
    }
    remember(id, loaded);
    return loaded;
}

void Session::replay(Situation& situation, const Entry& entry) const {
    situation.replay(entry.events);
    learnRules(situation, file_);
    settleOldReserves(situation);
}

bool Session::catchUp() {
    const Head now = file_.head();
    if (now == head_) {
        return false;
    }
    requireOwnHistory(file_);
    situation_ = load(now.entry);
    if (mirror_ && now.format != head_.format) {
        keepMirror();
    }
    head_ = now;
    return true;
}

void Session::transact(const std::function<void()>& work) {
    const bool outermost = !writing_;
    if (outermost) {
        file_.hasMoved() ? reopen() : file_.dropCache();
        upgrade();
    }
    const Head headBefore = head_;
    const Situation before = situation_;
    const std::size_t backupsBefore = dueBackups_.size();
    writing_ = true;
    try {
        file_.writing([&] {
            if (outermost) {
                file_.requireWhole();
                requireOwnHistory(file_);
            }
            work();
        });
    } catch (...) {
        stepFrom_.reset();
        // The ids of entries that were rolled back will be used again.
        std::erase_if(recent_, [&](const auto& each) { return each.first > headBefore.count; });
        head_ = headBefore;
        situation_ = before;
        dueBackups_.resize(backupsBefore);
        writing_ = !outermost;
        throw;
    }
    writing_ = !outermost;
    if (outermost && mirror_) {
        mirror_->follow(file_, head_);
    }
}

void Session::commit(Entry& entry, Situation after, const std::vector<Retelling>& retellings) {
    const std::vector<EntryIndexRow> indexRows = indexRowsOf(entry, situation_.state(), after);
    const std::vector<Event> fixed = oldReservesFixed(after.state());
    after.replay(fixed);
    entry.events.insert(entry.events.end(), fixed.begin(), fixed.end());
    append(entry, std::move(after), indexRows, retellings);
}

void Session::append(Entry& entry, Situation after, const std::vector<EntryIndexRow>& indexRows,
                     const std::vector<Retelling>& retellings) {
    if (const auto sound = attempt([&] { requireInvariants(after, situation_.state()); }); !sound) {
        spdlog::error("Refused to save \"{}\": {}", entry.headline.text, sound.error().message);
        throw Refusal(
            {Fault::Defect, translate("That would leave a game that Standfast could not open again, so nothing "
                                      "has changed. Make the change by hand on the roster. The cause: {}",
                                      sound.error().message)});
    }
    for (const RulesInUse& used : after.state().rules) {
        if (const RulesInUse* was = withId(situation_.state().rules, used.id);
            was == nullptr || was->digest != used.digest) {
            file_.keepRules(used.digest, after.rules(used.id).text);
        }
    }
    head_ = file_.append(head_, entry, indexRows, after.state(), retellings);
    remember(entry.headline.id, after);
    situation_ = std::move(after);
}

Result<Performed> Session::perform(const Command& command, DiceSource& dice) {
    return attempt([&] {
        Performed performed;
        transact([&] {
            catchUp();
            requireStillApplies(command);
            Decision decision = decide(situation_, command, dice);
            performed = narrate(situation_, command, decision);
            if (auto* entry = std::get_if<Entry>(&performed)) {
                entry->parent = head_.entry;
                entry->time = clock_();
                entry->joinsLast = stepFrom_.value_or(head_.entry) != head_.entry;
                entry->command = entry->requests.empty() ? commandToJson(command) : "";
                if (const auto* taken = std::get_if<TakeRules>(&command);
                    taken != nullptr && situation_.rulesInUse(taken->rules->id)) {
                    dueBackups_.push_back({Backups::Occasion::Upgrade, clock_(), head_.entry});
                } else if (std::holds_alternative<NextBattle>(command)) {
                    dueBackups_.push_back({Backups::Occasion::Battle, clock_()});
                }
                commit(*entry, std::move(decision.after));
            }
        });
        return performed;
    });
}

Result<Headline> Session::step(bool back) {
    return attempt([&] {
        Headline moved;
        transact([&] {
            // Undo is aimed at what the player sees, so it must not fall on something that they have not.
            if (file_.head() != head_) {
                refuse("Another program has just changed this game. Look at its history, and try again.");
            }
            if ((back ? head_.entry : head_.redo) == 0) {
                refuse("{}", back ? translate("There is nothing to undo.") : translate("There is nothing to redo."));
            }
            moved = back ? undoStep(file_) : redoStep(file_);
            catchUp();
        });
        return moved;
    });
}

Result<Headline> Session::undo() {
    return step(true);
}

Result<Headline> Session::redo() {
    return step(false);
}

Result<Entry> Session::rewind(EntryId target) {
    return attempt([&] {
        Entry entry{.parent = target, .time = clock_()};
        transact([&] {
            catchUp();
            const std::string text =
                target == 0 ? translate("the start of the game") : file_.entry(target).headline.text;
            if (target == head_.entry) {
                refuse("The game already stands just after that entry. Choose an earlier one.");
            }
            Situation then = load(target);
            if (const EntryId last = endOfStep(file_, target, head_.count);
                last != target && programmedSides(then) != programmedSides(load(last))) {
                refuse("That moment is inside a battle that played itself. Choose the entry before that began, or "
                       "one after it.");
            }
            entry.headline = {.battle = then.state().battle.number,
                              .turn = then.state().turn.number,
                              .kind = EntryKind::Rewind,
                              .text = translate("Rewound to turn {}", then.state().turn.number),
                              .detail = target == 0 ? text : translate("after: {}", text)};
            entry.changes = changesBetween(situation_.state(), then);
            if (const EntryId mended = file_.firstRetoldSince(target)) {
                entry.warnings.push_back(translate("This also takes back corrections that were made later, from entry "
                                                   "{} on. Make them again if they should stand.",
                                                   mended));
            }
            commit(entry, std::move(then));
        });
        return entry;
    });
}

Result<void> Session::inBulk(const std::function<void()>& work) {
    return attempt([&] { transact(work); });
}

Result<Entry> Session::performAsOneStep(const Script& script, DiceSource& dice) {
    Entry last;
    const Result<void> done = inBulk([&] {
        catchUp();
        stepFrom_ = head_.entry;
        script(
            situation_,
            [&](const Command& each) {
                if (Performed performed = orRefuse(perform(each, dice)); std::holds_alternative<Entry>(performed)) {
                    last = std::get<Entry>(std::move(performed));
                }
            },
            dice);
    });
    stepFrom_.reset();
    return done.map([&] { return last; });
}

Result<Situation> Session::situationAt(EntryId id) const {
    return attempt([&] { return load(id == 0 ? id : file_.entered(id).headline.id); });
}

Result<Rules> Session::findRules(std::string_view idOrPath) const {
    return attempt([&] {
        const Rules own = situation_.rulesInUse(idOrPath);
        return own ? own : loadRules(ruleSource(idOrPath), idOrPath);
    });
}

} // namespace standfast
