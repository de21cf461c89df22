// Copying a campaign entry by entry: what can be read of a damaged one, or what is fit to send of a sound one.

#include "base/text.h"
#include "campaign/commands/presence.h"
#include "campaign/model/invariants.h"
#include "rulefile/rule_file.h"
#include "session/session.h"

namespace standfast {

namespace {

void blank(Entry& note) {
    note.headline.text = translate("A note or a photo that is not in this copy");
    note.headline.detail.clear();
    note.note.clear();
    note.date.clear();
    note.photo.clear();
}

} // namespace

void Session::saveCopy(const std::filesystem::path& path, const std::string& name, const Progress& progress) const {
    std::set<EntryId> blanked;
    for (const EntryId id : file_.find({.setAside = Search::SetAside::Too, .kinds = noteKinds})) {
        if (const Headline note = file_.entry(id).headline; note.undone || note.replaced) {
            blanked.insert(id);
        }
    }
    if (blanked.empty()) {
        file_.copyTo(path, name, progress);
        return;
    }
    orRefuse(createWith(path, name, [&](Session& fresh) {
        if (fresh.copyHistory(file_, head_, progress, blanked) > 0 || fresh.head_.count < head_.count) {
            refuse("Part of this game cannot be read, so no copy was made. Restore a backup, and copy that.");
        }
    }));
}

std::string Recovery::inWords() const {
    const State& state = session.situation().state();
    if (entries == 0 && !resumed) {
        return translate(
            "None of its history can be read. What was left has been saved: its rules, and any names and notes "
            "of its battles. A backup may hold more.");
    }
    const std::string saved = lost > 0 ? translate("Recovered {} of the {} entries.", entries, entries + *lost)
                                       : translate("Recovered {}.", counted(entries, "{} entry", "{} entries"));
    return join({saved, lost ? "" : translate("There may have been more."),
                 impaired == 0 ? ""
                               : counted(impaired, "{} of them has lost its words, its dice or its photo.",
                                         "{} of them have lost their words, their dice or their photo."),
                 resumed ? translate("The game itself was saved as it stood, at battle {}, turn {}.",
                                     state.battle.number, state.turn.number)
                         : translate("The game stands at battle {}, turn {}.", state.battle.number, state.turn.number)},
                " ");
}

Result<Recovery> Session::recover(const std::filesystem::path& damaged, const std::filesystem::path& to,
                                  const Progress& progress) {
    return attempt([&] {
        const CampaignFile source = CampaignFile::openDamaged(damaged);
        std::optional<Result<Recovery>> recovery;
        const auto salvage = [&] {
            const auto head = attempt([&] { return source.head(); });
            if (!head && head.error().fault == Fault::Machine) {
                throw Refusal(head.error()); // Locked or out of reach, which says nothing of what is in it.
            }
            EntryId entries = 0;
            EntryId impaired = 0;
            bool resumed = false;
            const std::string name = attempt([&] { return oneLine(source.name(), ""); }).value_or("");
            Session session = orRefuse(createWith(to, name, [&](Session& fresh) {
                impaired = fresh.copyHistory(source, head, progress);
                entries = fresh.head_.count;
                resumed = head && head->entry > entries && fresh.copyPresent(source, head->entry);
                if (fresh.head_.count == 0) {
                    fresh.copyRemnants(source);
                }
                if (fresh.head_.count == 0) {
                    refuse("None of the history in {} can be read. Restore a backup, or open another copy.",
                           utf8(damaged));
                }
            }));
            return Recovery{std::move(session), entries, head ? std::optional(head->count - entries) : std::nullopt,
                            resumed, impaired};
        };
        // One view of it throughout. SQLite may complain of the damage once more as that ends.
        const auto viewed = attempt([&] { source.reading([&] { recovery = attempt(salvage); }); });
        if (!recovery) {
            throw Refusal(viewed.error());
        }
        return orRefuse(std::move(*recovery));
    });
}

Situation Session::salvaged(State state, const CampaignFile& source) const {
    Situation made(std::move(state), situation_.book());
    for (const RulesInUse& used : made.state().rules) {
        // Its copy of a published rule set need not be readable.
        const auto same = std::ranges::find(builtInRules(), used.digest, &RuleSet::digest);
        if (same != builtInRules().end() && !made.book().contains(used.digest)) {
            made.learn(used.digest, *same);
        }
    }
    learnRules(made, source);
    requireInvariants(made);
    settleOldReserves(made);
    return made;
}

bool Session::copyPresent(const CampaignFile& source, EntryId head) {
    const auto present = attempt([&] { return salvaged(source.stateAt(head), source); });
    if (present) {
        resumeFrom(*present, source.path(), translate("Some entries before this could not be read"));
    }
    return present.has_value();
}

void Session::copyRemnants(const CampaignFile& source) {
    TypedDice none({});
    for (const std::string& text : attempt([&] { return source.ruleTexts(); }).value_or(std::vector<std::string>())) {
        if (const auto rules = attempt([&] { return loadSavedRules(text, ""); })) {
            orRefuse(perform(TakeRules{*rules}, none));
        }
    }
    for (const auto& [battle, card] :
         attempt([&] { return source.battleCards(); }).value_or(std::map<int, BattleCard>())) {
        const std::string words = join({battleTitle(battle, card), card.date, card.result, card.notes}, " · ");
        if (const auto note = attempt([&] { return noteFrom(shortened(words, maxNoteLength)); })) {
            orRefuse(perform(AddNote{*note}, none));
        }
    }
}

EntryId Session::copyHistory(const CampaignFile& source, const Result<Head>& head, const Progress& progress,
                             const std::set<EntryId>& blanked) {
    EntryId standing = 0;
    EntryId impaired = 0;
    // Each entry builds on those before it, so the first that is lost ends the history.
    for (EntryId id = 1;; ++id) {
        progress(id, head ? head->count : maxNumber);
        auto found = attempt([&] { return source.salvage(id); });
        if (!found || found->entry.parent >= id) {
            break;
        }
        Entry* entry = &found->entry;
        std::vector<Retelling> retellings;
        auto after = attempt([&] {
            retellings = source.retellingsBy(id);
            Situation next = load(entry->parent);
            next.replay(entry->events);
            return salvaged(next.state(), source);
        });
        if (!after) {
            break;
        }
        if (blanked.contains(id) || blanked.contains(entry->corrects)) {
            blank(*entry);
        }
        for (Retelling& each : retellings) {
            if (blanked.contains(each.entry.headline.id)) {
                blank(each.entry);
            }
        }
        const EntryId displaced = entry->headline.kind == EntryKind::Rewind
                                      ? attempt([&] { return source.displacedBy(id); }).value_or(head_.entry)
                                      : entry->parent;
        if (displaced != head_.entry) {
            file_.moveHead(displaced);
            catchUp();
        }
        const std::vector<EntryIndexRow> indexRows = indexRowsOf(*entry, situation_.state(), *after);
        append(*entry, std::move(*after), indexRows, retellings);
        standing = entry->headline.undone ? standing : id;
        impaired += found->whole ? 0 : 1;
    }
    file_.moveHead(head && head->entry <= head_.count ? head->entry : standing);
    catchUp();
    return impaired;
}

} // namespace standfast
