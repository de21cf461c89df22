#include "story/narrative.h"

#include "base/lookup.h"
#include "base/text.h"
#include "story/battle_prose.h"
#include "story/map_prose.h"
#include "story/phase_prose.h"

namespace standfast {
namespace {

/// With its titles, a story stays within 350 words.
constexpr int mostWords = 315;
/// What need not be told is told only up to this many.
constexpr int enoughWords = 290;
constexpr int fewWords = 170;

struct Fullness {
    Detail detail = Detail::Full;
    int leastWeight = weightOfNews;
    bool survivors = false;
};

std::string digestOfPhase(const Phase& phase) {
    std::string all;
    for (const Happening& each : phase.happenings) {
        if (weightOf(each) > 1) {
            all += fmt::format("{} {} {} {} {};", static_cast<int>(each.kind), static_cast<int>(each.who),
                               static_cast<int>(each.side), static_cast<int>(each.blow.by), each.blow.lost);
        }
    }
    return digestOf(all);
}

class Narrator {
public:
    Narrator(const BattleFacts& facts, const Battle& battle, std::span<const MapView> days,
             const std::vector<Phase>& phases)
        : facts_(&facts), battle_(&battle), days_(days) {
        std::set<CombatantId> running;
        std::ranges::transform(phases, std::back_inserter(phases_),
                               [&](const Phase& each) { return episodesOf(each, running); });
    }

    [[nodiscard]] std::vector<Paragraph> tell(const Fullness& fullness, const StoryStyle& style) const {
        Phrasebook book(style.menPerFigure);
        const bool full = fullness.detail == Detail::Full;
        const int battle = battle_->number;
        std::vector<Paragraph> told{
            {.key = {battle, StoryPart::Marches}, .ours = marchesProse(*facts_, days_, book)},
            {.key = {battle, StoryPart::Opening}, .ours = openingProse(*facts_, full ? 4 : 2, book)}};
        for (const PhaseEpisodes& each : phases_) {
            const int turn = each.phase.firstTurn;
            std::string title =
                style.byTurn ? book.say("titles.turn", {{"turn", number(turn)}}) : titleOf(each, *facts_, book);
            if (title.empty() || std::ranges::count(told, title, &Paragraph::title) > 0) {
                title = book.say(plainTitleOf(each));
            }
            told.push_back({.key = {battle, style.byTurn ? StoryPart::Turn : StoryPart::Phase, turn},
                            .title = title,
                            .ours = proseOf(each, *facts_, fullness.detail, fullness.leastWeight, book),
                            .phase = each.phase});
        }
        told.push_back({{battle, StoryPart::Result},
                        book.say("titles.result"),
                        join({resultProse(*facts_, battle_->card, fullness.detail != Detail::Bare, book),
                              fullness.survivors ? survivorsProse(*facts_, book) : ""},
                             " ")});
        told.push_back(
            {{battle, StoryPart::Afterwards}, book.say("titles.afterwards"), afterwardsProse(*facts_, book)});
        return told;
    }

    /// All that must be told, as fully as there is room for; and then as much else as there is room for.
    [[nodiscard]] Fullness fullnessThatFits() const {
        const auto lengthAt = [&](const Fullness& fullness) {
            int words = 0;
            for (const Paragraph& each : tell(fullness, {})) {
                words += wordCount(each.ours);
            }
            return words;
        };
        Fullness fullness;
        for (const Detail less : {Detail::Brief, Detail::Bare}) {
            fullness.detail = lengthAt(fullness) > mostWords ? less : fullness.detail;
        }
        for (; fullness.leastWeight > 1; --fullness.leastWeight) {
            const bool thin = lengthAt(fullness) < fewWords;
            if (!thin && (fullness.leastWeight <= slightWeight + 1 ||
                          lengthAt({fullness.detail, fullness.leastWeight - 1}) > enoughWords)) {
                break;
            }
            if (thin && lengthAt({fullness.detail, fullness.leastWeight - 1}) > mostWords) {
                break;
            }
        }
        fullness.survivors = lengthAt(fullness) < fewWords;
        return fullness;
    }

private:
    [[nodiscard]] const char* plainTitleOf(const PhaseEpisodes& phase) const {
        if (&phase == phases_.data()) {
            return phases_.size() == 1 ? "titles.only" : "titles.first";
        }
        return &phase == &phases_.back() && facts_->isOver ? "titles.last" : "titles.middle";
    }

    const BattleFacts* facts_;
    const Battle* battle_;
    std::span<const MapView> days_;
    std::vector<PhaseEpisodes> phases_;
};

/// The last that begins in that turn or before it; or failing that, the first of that part.
Paragraph* paragraphFor(std::vector<Paragraph>& told, StoryPart part, int turn) {
    Paragraph* found = nullptr;
    for (Paragraph& each : told) {
        found = each.key.part == part && (found == nullptr || each.key.turn <= turn) ? &each : found;
    }
    return found;
}

void placeNotes(std::vector<Paragraph>& told, const BattleFacts& facts, StoryPart fight,
                const std::vector<Passage>& passages) {
    std::set<const Paragraph*> retitled;
    for (const NoteInBattle& note : facts.notes) {
        Paragraph* place = paragraphFor(told, note.turn == maxNumber ? StoryPart::Afterwards : fight, note.turn);
        place = note.turn == 0 || place == nullptr ? paragraphFor(told, StoryPart::Opening, 0) : place;
        const auto moved =
            std::ranges::find_if(passages, [&](const Passage& each) { return contains(each.photos, note.id); });
        if (moved != passages.end()) {
            Paragraph* chosen = paragraphFor(told, moved->key.turn > 0 ? fight : moved->key.part, moved->key.turn);
            place = chosen != nullptr ? chosen : place;
        }
        if (note.kind == EntryKind::Note || note.kind == EntryKind::Photo) {
            place->notes.push_back(note);
        } else if (note.kind == EntryKind::Bookmark && place->phase && !note.words.empty() &&
                   retitled.insert(place).second) {
            place->title = fight == StoryPart::Turn ? place->title + ": " + note.words : note.words;
        }
    }
}

/// His words are never dropped: where their paragraph has gone, they follow the opening.
void takeOwnWords(std::vector<Paragraph>& told, StoryPart fight, const std::vector<Passage>& passages) {
    for (const Passage& each : passages) {
        if (!each.words || (each.key.turn > 0 && each.key.part != fight)) {
            continue;
        }
        Paragraph* place = paragraphFor(told, each.key.part, each.key.turn);
        if (place == nullptr && each.words->empty()) {
            continue;
        }
        if (place == nullptr) {
            place = &*told.insert(told.begin() + 2, {.key = each.key});
        }
        place->outdated = place->outdated || place->facts != each.facts;
        place->own = join({place->own.value_or(""), *each.words}, "\n");
        place->ownKeys.push_back(each.key);
    }
}

} // namespace

std::vector<Paragraph> narrativeOf(const BattleFacts& facts, const Battle& battle, std::span<const MapView> days,
                                   const std::vector<Passage>& passages, const StoryStyle& style) {
    std::vector<Passage> own;
    std::ranges::copy_if(passages, std::back_inserter(own),
                         [&](const Passage& each) { return each.key.battle == battle.number; });
    std::set<int> kept;
    for (const Passage& each : own) {
        if (each.key.part == StoryPart::Phase && each.words) {
            kept.insert(each.key.turn);
        }
    }
    const Narrator narrator(facts, battle, days,
                            style.byTurn ? turnsOf(facts.happenings) : phasesOf(facts.happenings, kept));
    std::vector<Paragraph> told =
        narrator.tell(style.byTurn ? Fullness{.leastWeight = 1} : narrator.fullnessThatFits(), style);
    Phrasebook plain;
    const std::map<StoryPart, std::string> around{{StoryPart::Marches, marchesProse(facts, days, plain)},
                                                  {StoryPart::Opening, openingProse(facts, SIZE_MAX - 1, plain)},
                                                  {StoryPart::Result, resultProse(facts, battle.card, false, plain)},
                                                  {StoryPart::Afterwards, afterwardsProse(facts, plain)}};
    for (Paragraph& each : told) {
        each.facts = each.phase ? digestOfPhase(*each.phase) : digestOf(around.at(each.key.part));
    }
    const StoryPart fight = style.byTurn ? StoryPart::Turn : StoryPart::Phase;
    takeOwnWords(told, fight, own);
    placeNotes(told, facts, fight, own);
    return told;
}

} // namespace standfast
