#include "base/lookup.h"
#include "base/text.h"
#include "import/lines/line_roles.h"
#include "import/vocabulary.h"

#include <set>

namespace standfast {
namespace {

constexpr int leastUsualSize = 8;

/// "Spearmen with shields" and "Line Infantry" can be counted, but not "Virginia Infantry" or "Commando".
bool isCountable(const std::string& name) {
    const std::vector<std::string> words = split(plainWords(name), ' ');
    const auto end = std::ranges::find_if(
        words, [](const std::string& word) { return vocabulary().attached.has(word) || vocabulary().of.has(word); });
    const std::string head = join(std::vector(words.begin(), end), " ");
    return head.ends_with('s') || head.ends_with("men") ||
           onlyNamesTroops(vocabulary().nations.takenFrom(englishWords(head)));
}

void takeAsSize(ReadLine& line, const ListLine::LooseNumber& number, const RuleWords& words) {
    line.parts.pieces.insert(line.parts.pieces.begin(), readPiece(std::to_string(number.value), words));
    line.parts.name = number.name;
    weigh(line);
}

void takeAsCount(ReadLine& line, const ListLine::LooseNumber& number) {
    line.parts.copies = number.value;
    line.parts.name = number.name;
    weigh(line);
}

void settleLeading(const std::vector<ReadLine*>& all, bool othersCount, const RuleWords& words) {
    std::set<int> values;
    int countable = 0;
    int largest = 0;
    bool sequence = true; // "1 Platoon", "2 Platoon"
    for (const ReadLine* line : all) {
        const auto& [value, name] = *line->parts.leading;
        values.insert(value);
        countable += static_cast<int>(isCountable(name));
        largest = line->parts.size() ? largest : std::max(largest, value);
        sequence = sequence && name == all.front()->parts.leading->name;
    }
    sequence = sequence && all.size() > 1 && values.size() == all.size();
    const bool repeats = values.size() < all.size();
    const bool counting =
        !sequence && (countable * 2 >= static_cast<int>(all.size()) || (repeats && values.contains(1)));
    const bool sizes = counting && largest >= leastUsualSize && !words.rules().individuals;
    for (ReadLine* line : all) {
        const ListLine::LooseNumber number = *line->parts.leading;
        const bool each = vocabulary().each.isIn(plainWords(line->parts.whole));
        const bool plainly =
            othersCount || repeats || each || onlyNamesTroops(englishWords(number.name)) || words.rules().individuals;
        // Where the rules have no strength, a size would only be lost, and a small number is likelier to be a count.
        const bool usable = words.rules().strength || (number.value >= leastUsualSize && isCountable(number.name));
        const bool few = number.value < leastUsualSize;
        const bool sized = line->parts.size().has_value();
        if (!sized && ((sizes && usable) || (counting && line->parts.copies))) { // The latter for "2 x 6 Hussars".
            takeAsSize(*line, number, words);
        } else if (counting && !line->parts.copies && (sized ? plainly && few : few || !sizes)) {
            takeAsCount(*line, number);
            if (!othersCount && !repeats && !each && number.value > 1) {
                line->doubt = translate("{0} was taken for so many of them; for a strength write ({0})", number.value);
            }
        } else if (!sequence) {
            line->doubt =
                translate("{0} stays in its name; for that many write {0}x, or for a strength ({0})", number.value);
        }
    }
}

/// "Grenadiers 24" has a size, but "Battery 2" and "Regiment No 14" have none.
void settleTrailing(const std::vector<ReadLine*>& all, std::size_t unmeasured, const RuleWords& words) {
    std::set<std::string> names;
    std::set<int> values;
    for (const ReadLine* line : all) {
        const std::string name = englishWords(line->parts.trailing->name);
        const bool designates = vocabulary().unit.ends(name) || lastWord(name).size() <= 2;
        if (!designates) {
            names.insert(name);
        }
        values.insert(line->parts.trailing->value);
    }
    if (all.size() < 2 || names.size() * 4 < all.size() * 3 || all.size() * 2 < unmeasured ||
        words.mainCount() == nullptr || (values.contains(1) && values.contains(2) && names.size() < all.size())) {
        if (!words.rules().strength || names.size() != all.size()) {
            return;
        }
        for (ReadLine* line : all) {
            if (const int value = line->parts.trailing->value; value >= leastUsualSize && line->doubt.empty()) {
                line->doubt = translate("{0} stays in its name; for a strength write ({0})", value);
            }
        }
        return;
    }
    for (ReadLine* line : all) {
        const ListLine::LooseNumber number = *line->parts.trailing;
        takeAsSize(*line, number, words);
        if (values.size() == all.size()) {
            line->doubt = translate("{} may be part of its name", number.value);
        }
    }
}

/// In "4 units (64)" the size is that of all four, if each such size divides evenly and some are too large for one.
void shareTotals(ReadLines& lines, const RuleWords& words) {
    constexpr int mostUsualSize = 36;
    std::vector<std::pair<ReadLine*, Piece*>> all;
    bool large = false;
    for (ReadLine& line : lines) {
        const auto size =
            std::ranges::find_if(line.parts.pieces, [](const Piece& each) { return each.size.has_value(); });
        if (line.kind || line.parts.copies < 2 || line.parts.kind.empty() || size == line.parts.pieces.end()) {
            continue;
        }
        const int total = wholeNumber(size->text).value_or(-1);
        if (total % line.parts.copies.value_or(1) != 0 || !line.parts.whole.ends_with("(" + size->text + ")")) {
            return;
        }
        large = large || total > mostUsualSize;
        all.emplace_back(&line, &*size);
    }
    for (const auto& [line, size] : large&& all.size() > 2 ? all : decltype(all)()) {
        line->doubt = translate("{} was shared among them", size->text);
        *size = readPiece(std::to_string(wholeNumber(size->text).value_or(0) / line->parts.copies.value_or(1)), words);
    }
}

} // namespace

void settleLooseNumbers(ReadLines& lines, const RuleWords& words) {
    std::vector<ReadLine*> leading;
    std::vector<ReadLine*> trailing;
    std::size_t open = 0;
    bool othersCount = false;
    for (ReadLine& line : lines) {
        if (line.kind.value_or(LineKind::Combatant) != LineKind::Combatant || (line.kind && !line.told)) {
            continue;
        }
        const bool formation = echelonOf(line.words) > 0;
        open += formation ? 0 : 1;
        othersCount = othersCount || line.parts.copies;
        if (line.parts.leading && !formation) {
            leading.push_back(&line);
        } else if (line.parts.trailing && !formation && !line.parts.size()) {
            trailing.push_back(&line);
        }
    }
    settleLeading(leading, othersCount, words);
    settleTrailing(trailing, open, words);
    shareTotals(lines, words);
}

} // namespace standfast
