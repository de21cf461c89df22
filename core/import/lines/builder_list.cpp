// The text that army builders export. Each unit has a cost, and the lines beneath it list its models and their arms.

#include "base/lookup.h"
#include "base/text.h"
#include "import/lines/line_roles.h"
#include "import/numbers.h"
#include "import/vocabulary.h"

#include <span>

namespace standfast {
namespace {

/// Marked with more than a colon, or named as a part of an army.
bool isSection(const ReadLine& line) {
    const std::string_view text = trimmed(line.text);
    return (line.parts.marked && contains(std::string_view("+#="), text.front())) ||
           (vocabulary().sections.has(line.words) && !line.parts.size() && !line.parts.copies);
}

bool isPriced(const ReadLine& line) {
    return line.isListed() && line.parts.cost().has_value();
}

bool sharesWord(const std::string& first, const std::string& second) {
    constexpr std::size_t stem = 5;
    const std::string others = " " + plainWords(second);
    return std::ranges::any_of(split(plainWords(first), ' '), [&](const std::string& word) {
        const std::string start = word.substr(0, std::min(stem, word.size() - (word.ends_with('s') ? 1 : 0)));
        return start.size() >= 3 && others.find(" " + start) != std::string::npos;
    });
}

/// Something listed under a unit, which may be its models or what they carry.
struct Part {
    std::string name;
    std::optional<int> count;
    bool equipped = false;
};

std::vector<Part> partsOf(const ReadLine& unit, std::span<const ReadLine> details, const RuleWords& words) {
    std::vector<Part> parts;
    const auto add = [&](const ListLine& line, bool equipped) {
        parts.push_back({line.leading ? line.leading->name : line.name,
                         line.leading ? line.leading->value : line.copies, equipped});
    };
    if (const std::size_t colon = std::min(unit.parts.whole.find("]: "), unit.parts.whole.find("): "));
        colon != std::string::npos) {
        for (const std::string& item : itemsIn(unit.parts.whole.substr(colon + 3))) {
            add(splitLine(item, Splitting::Pieces, false, words), false);
        }
    }
    for (std::size_t index = 0; index < details.size(); ++index) {
        const ListLine& line = details[index].parts;
        const bool alone = line.copies &&
                           std::ranges::none_of(parts, [](const Part& each) { return each.count.has_value(); }) &&
                           sharesWord(unit.parts.name, line.name);
        if ((line.depth() <= details.front().parts.depth() || alone) && line.depth() > unit.parts.depth()) {
            add(line, line.whole.find(": ") != std::string::npos || line.marked ||
                          (!line.copies && vocabulary().leaders.ends(plainWords(line.name))) ||
                          (index + 1 < details.size() && details[index + 1].parts.depth() > line.depth()));
        }
    }
    return parts;
}

int modelsAmong(const std::vector<Part>& parts, const std::string& unit) {
    constexpr int leastMany = 3;
    const auto isModel = [&](const Part& part) {
        return sharesWord(unit, part.name) ||
               (part.equipped && (part.count || vocabulary().leaders.isIn(plainWords(part.name))));
    };
    std::int64_t models = 0;
    int most = 0;
    bool counted = false;
    for (const Part& part : parts) {
        const bool counts = isModel(part) && (part.count || part.equipped);
        models += counts ? part.count.value_or(1) : 0;
        counted = counted || (counts && part.count);
        most = std::max(most, part.count.value_or(0));
    }
    const auto listed = std::ranges::count_if(parts, [&](const Part& part) { return part.equipped && isModel(part); });
    if (counted || listed > 1) {
        return static_cast<int>(std::min<std::int64_t>(models, maxNumber));
    }
    return most >= leastMany ? std::min(most, maxNumber) + static_cast<int>(listed) : 1;
}

void countModels(ReadLine& unit, std::span<const ReadLine> details, const RuleWords& words) {
    ListLine& parts = unit.parts;
    // What follows the cost is arms and rules, whose numbers and words say nothing of the unit itself.
    const auto cost = std::ranges::find_if(parts.pieces, [](const Piece& each) { return each.cost.has_value(); });
    std::for_each(cost, parts.pieces.end(),
                  [](Piece& each) { each = {.text = each.text, .cost = each.cost, .spare = true}; });
    if (const std::size_t comma = parts.name.find(", ");
        comma != std::string::npos && startsWithDigit(lastWord(parts.whole))) {
        const ListLine first = splitLine(parts.name.substr(0, comma), Splitting::Pieces, false, words);
        parts.pieces.insert(parts.pieces.begin(), {.text = parts.name.substr(comma + 2), .spare = true});
        parts.name = first.name;
        parts.leading = first.leading;
    }
    if (parts.size()) {
        return;
    }
    const bool hadCount = parts.times;
    int models = 0;
    if (parts.leading) {
        models = parts.leading->value;
        parts.name = parts.leading->name;
    } else {
        models =
            parts.times && parts.copies > 1 ? *parts.copies : modelsAmong(partsOf(unit, details, words), parts.name);
        parts.copies = parts.times ? std::nullopt : parts.copies;
    }
    const bool untold = models == 1 && !parts.leading && parts.name.ends_with('s') && !hadCount;
    if (!untold && (words.rules().strength || models > 1)) {
        Piece size = readPiece(std::to_string(models), words);
        parts.pieces.insert(parts.pieces.begin(),
                            words.rules().strength ? size : Piece{.text = size.text, .spare = true});
    }
}

ReadLines::iterator endOfDetails(ReadLines::iterator unit, ReadLines& lines) {
    return std::find_if(unit + 1, lines.end(), [](const ReadLine& line) { return line.kind != LineKind::Detail; });
}

bool isDetailOf(const ReadLine& unit, const ReadLine& line) {
    if (line.parts.depth() > unit.parts.depth()) {
        return !plainWords(line.text).empty();
    }
    const bool remark =
        !line.parts.cost() || (line.isListed() && startsSmall(line.parts.name) && !startsSmall(unit.parts.name));
    return !line.opensBlock && remark && !plainWords(line.text).empty() && !(line.isListed() && isSection(line));
}

void takeAsDetail(ReadLine& line, const ReadLine& unit) {
    const auto counts = [](const NumberInText& each) {
        return !each.label && each.after.ends_with('s') && !vocabulary().of.starts(each.after);
    };
    const bool counted = line.parts.leading || std::ranges::any_of(numbersIn(line.parts.whole), counts);
    line.kind = LineKind::Detail;
    line.doubt =
        counted && line.parts.depth() <= unit.parts.depth() && !line.parts.times ? translate("it may be a unit") : "";
}

/// For a line that is under no unit.
void settleOwnLine(ReadLine& line, const RuleWords& words) {
    const bool labelled = line.parts.whole.find(": ") <= line.parts.name.size();
    const bool overUnits = line.isBare() && !line.parts.leading && line.parts.pieces.empty() && line.opensBlock &&
                           !line.closesBlock && isPriced(*(&line + 1));
    if (isSection(line) || overUnits) {
        line.kind = LineKind::Heading;
        line.parts.whole = line.parts.name;
    } else if (line.parts.cost() > 0 &&
               (!labelled || startsWithDigit(line.parts.name.substr(line.parts.name.size() - 1)))) {
        if (labelled) { // "Char1: 1x Captain (80 pts)"
            line.parts =
                splitLine(line.parts.whole.substr(line.parts.whole.find(": ") + 2), Splitting::Pieces, false, words);
        }
        line.kind = LineKind::Combatant;
    } else if (!namesNation(line) && !namesArmy(line)) {
        line.skip(translate("It has no cost, as the units of this list have."));
        line.doubt = line.measured || line.parts.leading ? translate("it may be a unit") : "";
    }
}

/// The name of the list costs as much as all its units.
void skipTitles(ReadLines& lines) {
    const auto isUnit = [](const ReadLine& line) { return line.kind == LineKind::Combatant; };
    for (auto first = std::ranges::find_if(lines, isUnit); first != lines.end() && !first->told;
         first = std::find_if(first, lines.end(), isUnit)) {
        constexpr int mostTitles = 12;
        double rest = 0;
        int others = 0;
        for (auto each = first + 1; each != lines.end(); ++each) {
            const bool smaller = isUnit(*each) && each->parts.cost() < first->parts.cost().value_or(0) * 0.9;
            rest += smaller ? each->parts.cost().value_or(0) : 0;
            others += static_cast<int>(smaller);
        }
        const bool beforeSections = std::none_of(lines.begin(), first, [](const ReadLine& each) {
            return each.kind == LineKind::Heading && vocabulary().sections.has(each.words);
        });
        const bool armed = first + 1 != lines.end() && (first + 1)->parts.depth() > first->parts.depth();
        const bool sections =
            std::any_of(first, lines.end(), [](const ReadLine& each) { return each.kind == LineKind::Heading; });
        if (first - lines.begin() > mostTitles || !beforeSections || armed || first->parts.leading ||
            first->parts.size() || first->parts.copies || others < (sections ? 1 : 2) ||
            first->parts.cost() < rest * 0.9) {
            return;
        }
        std::for_each(first, endOfDetails(first, lines), [](ReadLine& each) { each.skip(translate("A title.")); });
    }
}

} // namespace

void findUnmarkedCosts(ReadLines& lines) {
    constexpr int leastUsualCost = 30;
    double whole = 0;
    double sum = 0;
    std::vector<Piece*> bare;
    for (ReadLine& line : lines) {
        whole = std::max(whole, line.parts.cost().value_or(0));
        if (const auto numbers = numbersIn(line.parts.whole);
            !numbers.empty() && vocabulary().totals.isIn(line.words) && vocabulary().costs.isIn(line.words)) {
            whole = std::max(whole, numbers.front().value); // "Total points: 450/500"
            continue;
        }
        for (Piece& piece : line.parts.pieces) {
            if (const auto number = wholeNumber(piece.text); number && !line.parts.cost()) {
                sum += *number;
                bare.push_back(&piece);
            }
        }
    }
    if (bare.size() < 3 || sum < leastUsualCost * static_cast<double>(bare.size()) || sum < whole * 0.6 ||
        sum > whole * 1.1) {
        return;
    }
    for (Piece* piece : bare) {
        *piece = {.text = piece->text, .cost = wholeNumber(piece->text), .spare = true};
    }
    for (std::size_t index = 1; index < lines.size(); ++index) { // A cost may have a line of its own.
        const auto words = split(lines[index].words, ' ');
        if (const auto cost = lines[index].parts.leading;
            cost && words.size() == 2 && vocabulary().costs.has(words[1]) && !lines[index - 1].parts.cost()) {
            lines[index - 1].parts.pieces.push_back(
                {.text = lines[index].parts.whole, .cost = cost->value, .spare = true});
        }
    }
    std::ranges::for_each(lines, weigh);
}

bool isFromBuilder(const ReadLines& lines) {
    int priced = 0;
    int signs = 0;
    for (std::size_t index = 0; index < lines.size(); ++index) {
        const ReadLine& line = lines[index];
        if (!line.record && line.parts.cost()) {
            const bool detailed = index + 1 < lines.size() && !line.closesBlock &&
                                  lines[index + 1].parts.bullets > line.parts.bullets &&
                                  !lines[index + 1].parts.cost() && !lines[index + 1].parts.size();
            ++priced;
            signs += static_cast<int>(
                detailed ||
                std::ranges::any_of(line.parts.pieces,
                                    [](const Piece& each) { return each.cost && wholeNumber(each.text); }) ||
                line.text.find_first_of("[|") != std::string::npos || line.text.starts_with("++") ||
                line.text.find("pts): ") != std::string::npos || (line.parts.times && line.parts.copies == 1));
        }
    }
    return signs > 0 && signs * 3 >= priced;
}

void settleBuilderList(ReadLines& lines, const RuleWords& words) {
    const ReadLine* unit = nullptr;
    for (ReadLine& line : lines) {
        if (!line.told && unit != nullptr && isDetailOf(*unit, line)) {
            takeAsDetail(line, *unit);
            continue;
        }
        if (!line.kind) {
            settleOwnLine(line, words);
        }
        unit = line.kind == LineKind::Combatant ? &line : nullptr;
    }
    skipTitles(lines);
    for (auto each = lines.begin(); each != lines.end(); ++each) {
        if (each->kind == LineKind::Combatant) {
            countModels(*each, {each + 1, endOfDetails(each, lines)}, words);
            weigh(*each);
        }
    }
}

} // namespace standfast
