// Lines that hold more than one unit.

#include "base/lookup.h"
#include "base/text.h"
#include "import/lines/line_roles.h"
#include "import/numbers.h"
#include "import/vocabulary.h"
#include <cctype>

namespace standfast {
namespace {

/// "3 x Infantry", "2 batteries", "44th Foot (12)", but not "12 figures" or "veteran".
bool standsAlone(const ReadLine& item, const RuleWords& words) {
    const Piece whole = readPiece(item.parts.name, words);
    const bool counted = item.parts.copies || item.parts.leading;
    const Piece written = readPiece(item.parts.whole, words);
    const bool onlyNumbers =
        written.copies > 0 || (written.sizeHasUnit && !written.strange && written.meanings.empty() &&
                               !item.parts.copies && !namesTroops(item.words));
    return !onlyNumbers && !whole.sizeHasUnit && !whole.cost && !vocabulary().ranks.starts(item.words) &&
           (counted || (!startsSmall(item.parts.name) && (!whole.isUnderstood() || whole.strange || item.measured)));
}

std::size_t endOfLabel(const std::string& text, std::size_t start) {
    return std::min({text.find(": ", start), text.find(" - ", start), text.find(" – ", start)});
}

/// Also parts the last two items at "and", where a number follows it.
std::vector<std::string> listedIn(std::string text) {
    for (const std::string_view link : {" and ", " & ", " + ", " et ", " und "}) {
        for (std::size_t at = text.find(link); at != std::string::npos; at = text.find(link, at + 1)) {
            const bool bracketed = at > 0 && text[at - 1] == ')' && text.find('(', at) != std::string::npos &&
                                   !startsSmall(text.substr(at + link.size(), 16));
            if (bracketed || startsWithDigit(withNumeral(text.substr(at + link.size(), 16)))) {
                text.replace(at, link.size(), ", ");
            }
        }
    }
    return itemsIn(text.ends_with('.') ? text.substr(0, text.size() - 1) : text);
}

/// Puts a comma after a bracketed number where a stroke, a tab or another number follows it.
std::string withCommas(std::string text, bool tabbed) {
    for (std::size_t at = text.find(") ", 1); at != std::string::npos; at = text.find(") ", at + 1)) {
        const std::string_view rest = std::string_view(text).substr(at + 2);
        const bool stroke = rest.starts_with("/ ") || rest.starts_with("| ");
        if (startsWithDigit(text.substr(at - 1, 1)) && (stroke || tabbed || startsWithDigit(rest))) {
            text.replace(at + 1, stroke ? 2 : 0, ",");
        }
    }
    const auto countsAt = [&](std::size_t at) { // "1xCv 4xSp"
        const std::size_t end = text.find_first_not_of(digits, at);
        return end > at && end != std::string::npos && text[end] == 'x' && end + 1 < text.size() &&
               std::isupper(static_cast<unsigned char>(text[end + 1])) != 0;
    };
    for (std::size_t at = countsAt(0) ? text.find(' ') : std::string::npos; at != std::string::npos;
         at = text.find(' ', at + 2)) {
        if (countsAt(at + 1)) {
            text.insert(at, ",");
        }
    }
    return replaced(text, "). ", "), ");
}

/// What stands before the units of a line.
struct Label {
    std::optional<ReadLine> heading;
    bool known = false;    ///< Its words are those of a heading.
    std::size_t start = 0; ///< Of the units.
};

/// Of several in a row, as in "General Hay: 1st Brigade: ...", the last formation names the group.
Label labelOf(const ReadLine& line, const RuleWords& words) {
    const RosterVocabulary& known = vocabulary();
    const std::string& whole = line.parts.whole;
    Label label;
    for (std::size_t end = endOfLabel(whole, 0); end != std::string::npos; end = endOfLabel(whole, label.start)) {
        ReadLine part =
            readLine(*line.row, whole.substr(label.start, end - label.start), Splitting::Pieces, false, words);
        const bool heads = !part.parts.copies && (echelonOf(part.words) > 0 || known.sections.has(part.words) ||
                                                  known.nations.has(part.words) ||
                                                  (known.ranks.starts(part.words) && !namesTroops(part.words)));
        const bool listFollows =
            itemsIn(whole.substr(end + 1)).size() > 1 && !startsWithDigit(trimmed(whole.substr(end + 1)));
        if (!heads &&
            ((label.heading && !listFollows) || part.measured || namesTroops(part.words) || whole[end] != ':')) {
            break;
        }
        label.known = label.known || heads;
        label.start = whole.find(' ', end + 1) + 1;
        if (!label.heading || echelonOf(part.words) > 0) {
            label.heading = std::move(part);
        }
    }
    return label;
}

/// Empty unless the first of them could be a unit.
ReadLines itemsAfter(const Label& label, const ReadLine& line, const RuleWords& words) {
    ReadLines items;
    const bool tabbed = contains(trimmed(line.row->cells.front()), '\t');
    for (const std::string& text : listedIn(withCommas(line.parts.whole.substr(label.start), tabbed))) {
        ReadLine item = readLine(*line.row, text, Splitting::Pieces, false, words);
        if (standsAlone(item, words)) {
            item.text = shortened(text, maxLineLength);
            item.parts.indent = line.parts.indent + (label.heading ? 2 : 0);
            item.parts.bullets = line.parts.bullets;
            items.push_back(std::move(item));
        } else if (items.empty()) {
            break;
        } else {
            items.back().parts.pieces.push_back(readPiece(text, words));
            weigh(items.back());
        }
    }
    return items;
}

bool hasNumber(const ReadLine& item) {
    return item.parts.copies || (item.parts.leading && !item.measured && namesTroops(item.words)) ||
           (item.parts.size() && contains(item.parts.whole, '('));
}

bool isNamedAsUnit(const ReadLine& item) {
    return hasNumber(item) || namesTroops(item.words) || startsWithDigit(item.parts.name);
}

/// "3 regiments" has none.
bool hasOwnName(const ReadLine& item) {
    return item.parts.name != capitalised(item.parts.kind);
}

bool areUnits(const ReadLines& items, const Label& label, const ReadLine& line) {
    const auto isOrdinal = [](const ReadLine& each) {
        return startsWithDigit(each.parts.name) && !each.parts.leading && echelonOf(each.words) == 0;
    };
    if (!label.heading) {
        return (items.size() > 1 && std::ranges::all_of(items, hasNumber)) ||
               (items.size() > 2 && std::ranges::all_of(items, isOrdinal));
    }
    const bool counted =
        std::ranges::all_of(items, [](const ReadLine& each) { return each.parts.copies && hasOwnName(each); });
    if (items.size() > 1) {
        return counted || (label.known && std::ranges::count_if(items, isNamedAsUnit) * 2 >= std::ssize(items));
    }
    const ReadLine& only = items.front();
    const bool sized = label.known && line.parts.whole[label.start - 2] == ':' && only.measured &&
                       !onlyNamesTroops(only.words) && hasOwnName(only);
    return namesTroops(only.words) && (counted || sized);
}

/// A heading and its units, or several units, that share the line; or else just the line.
ReadLines unitsWithin(ReadLine line, const RuleWords& words) {
    if (line.parts.cost() || words.rules().individuals || vocabulary().titles.isIn(line.words)) {
        return {line};
    }
    const Label label = labelOf(line, words);
    ReadLines items = itemsAfter(label, line, words);
    if (items.empty() || !areUnits(items, label, line)) {
        if (std::ranges::count_if(items, isNamedAsUnit) > 2) {
            line.doubt = translate("it may hold several units; if so, give each a line");
        }
        return {line};
    }
    if (label.heading) {
        ReadLine& heading = *items.insert(items.begin(), *label.heading);
        heading.text = shortened(heading.parts.whole, maxLineLength);
        heading.parts.indent = line.parts.indent;
        heading.parts.bullets = line.parts.bullets;
        heading.kind = LineKind::Heading;
    }
    return items;
}

} // namespace

void partSharedLines(ReadLines& lines, const RuleWords& words) {
    ReadLines parted;
    for (const ReadLine& line : lines) {
        const bool open = !line.inTable && line.row->cells.size() <= 1 &&
                          line.kind.value_or(LineKind::Combatant) == LineKind::Combatant;
        for (ReadLine& each : open ? unitsWithin(line, words) : ReadLines{line}) {
            each.told = line.told && each.kind != LineKind::Heading;
            each.kind = each.kind ? each.kind : line.kind;
            parted.push_back(std::move(each));
        }
        if (parted.size() > lines.size() + maxCombatants) {
            refuseSoMany();
        }
    }
    lines = std::move(parted);
}

void refuseSoMany() {
    refuse("This roster has more than 10,000 combatants, which is the most that a game holds. Split it.");
}

} // namespace standfast
