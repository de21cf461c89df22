#include "import/lines/list_line.h"

#include "base/lookup.h"
#include "base/text.h"
#include "import/lines/line_parts.h"
#include "import/numbers.h"
#include "import/vocabulary.h"

namespace standfast {
namespace {

constexpr auto none = std::string::npos;

void takeBullets(std::string& text, ListLine& line, bool numbered) {
    while (dropPrefix(text, {". "})) {
        ++line.bullets;
    }
    const bool doubled = text.size() > 1 && text[0] == text[1];
    const bool wrapped = text.size() > 1 && text.front() == text.back();
    if (dropPrefix(text, {"◦", "o\t"})) {
        line.bullets += line.indent > 0 ? 2 : 1;
    } else if (dropPrefix(text, {"•", "▪", "●", "·", "‣", "■", "–", "—", "\uF0B7"}) ||
               (!doubled && !wrapped && dropPrefix(text, {"-", "*", "+ ", ">"}))) {
        ++line.bullets;
    }
    dropPrefix(text, {"[x] ", "[X] ", "[ ] "});
    if (const std::size_t end = text.find_first_not_of(digits);
        numbered && end > 0 && end != none && (text[end] == '.' || text[end] == ')') && !isWithinNumber(text, end) &&
        (text[end] == ')' || !vocabulary().ordinalNouns.has(firstWord(plainWords(text.substr(end)))))) {
        text = trimmed(text.substr(end + 1));
        line.bullets = std::max(line.bullets, 1);
    }
}

void takeMarks(std::string& text, ListLine& line) {
    const auto wrappedIn = [&](std::string_view mark) {
        return text.size() > 2 * mark.size() && text.starts_with(mark) && text.ends_with(mark);
    };
    if (wrappedIn("**") || wrappedIn("+") || wrappedIn("-") || text.starts_with("# ") || text.starts_with("##") ||
        text.starts_with("==") || text.starts_with("++") || text.ends_with(':')) {
        line.marked = true;
        text.erase(0, text.find_first_not_of("#=*+- "));
        text.erase(text.find_last_not_of("#=*+-: ") + 1);
    }
    text = tidied(replaced(replaced(text, "**", ""), "++", ""));
}

/// With a semicolon wherever the writer left a gap: a tab, a run of spaces or of dots, or a dash or colon before a
/// number.
std::string withGapsMarked(std::string text) {
    for (const std::string_view gap : {"\t", "   ", "...", "…"}) {
        text = replaced(text, gap, "; ");
    }
    for (std::size_t at = text.find_first_of(":-", 1); at != none; at = text.find_first_of(":-", at + 1)) {
        const bool spacedAfter = text.substr(at + 1, 1) == " ";
        const bool spacedBefore = text[at - 1] == ' ';
        const auto number = numbersIn(text.substr(at - 1, 8));
        const bool beforeNumber =
            startsWithDigit(trimmed(text.substr(at + 1, 2))) && !number.empty() && !number.front().label;
        if (beforeNumber && !isWithinNumber(text, at) &&
            (text[at] == ':' ? !spacedAfter : spacedAfter != spacedBefore)) {
            text.replace(at, 1, text[at] == ':' ? ": " : "; ");
        }
    }
    return text;
}

std::vector<std::string> phrasesIn(std::string text) {
    for (const std::string_view mark : {" - ", " – ", " — ", " @ ", " = ", "): ", "]: "}) {
        text = replaced(text, mark, ";");
    }
    std::vector<std::string> phrases(1);
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (contains(std::string_view("()[];|"), text[at]) || (text[at] == ',' && !isWithinNumber(text, at))) {
            phrases.emplace_back();
        } else if (!contains(std::string_view(".: "), text[at]) || !phrases.back().empty()) {
            phrases.back() += text[at];
        }
    }
    std::ranges::transform(phrases, phrases.begin(), tidied);
    std::erase_if(phrases, [](const std::string& phrase) { return plainWords(phrase).empty(); });
    return phrases;
}

/// "A leader with 2 groups of Rangers" gives "2 groups of Rangers; A leader".
std::string withLeaderLast(const std::string& text) {
    const std::size_t with = attachmentIn(text);
    const std::size_t start = with == none ? none : text.find(' ', with + 1);
    if (start == none || !vocabulary().ranks.isIn(englishWords(text.substr(0, with))) ||
        namesTroops(englishWords(text.substr(0, with)))) {
        return text;
    }
    const std::string troops = text.substr(start + 1);
    const bool counted = startsWithDigit(withNumeral(troops)) || troops.starts_with("a ");
    return counted && namesTroops(englishWords(troops))
               ? troops.substr(0, troops.find_last_not_of('.') + 1) + "; " + text.substr(0, with)
               : text;
}

/// In "Tom, Nerve: 3" the word before the colon is the field's, and no part of the name.
std::string withFieldNameKept(std::string text, const RuleWords& words) {
    const std::size_t colon = text.find(": ");
    const std::size_t space = colon == none ? none : text.rfind(' ', colon);
    if (space == none || space == 0 || !startsWithDigit(text.substr(colon + 2, 1))) {
        return text;
    }
    const std::string word = plainWords(text.substr(space, colon - space));
    if (words.countNamed([&](const std::string& name) { return name == word; }) && !namesTroops(englishWords(word)) &&
        !vocabulary().sections.has(word)) {
        text.erase(colon, 1).insert(space, contains(std::string_view(",;)"), text[space - 1]) ? "" : ";");
    }
    return text;
}

/// "Attached: Jaegers (8)" gives "Jaegers (8); Attached". So too for the rank of a person.
std::string withLabelLast(const std::string& text, const RuleWords& words) {
    const std::size_t colon = text.find(": ");
    const std::string label = colon == none ? "" : englishWords(text.substr(0, colon));
    const bool ranks = words.rules().individuals && (vocabulary().ranks.has(label) || vocabulary().leaders.has(label));
    if (!ranks && !vocabulary().attached.has(label)) {
        return text;
    }
    const std::string rest = text.substr(colon + 2);
    return startsSmall(rest) || (ranks && startsWithDigit(rest)) ? text : rest + "; " + text.substr(0, colon);
}

/// Takes the "A1" from "A1 = Silas Crake".
std::string takeTag(std::string& text, const RuleWords& words) {
    constexpr std::size_t longestTag = 4;
    const std::size_t end =
        std::min(text.find(" = "), words.rules().individuals ? std::min(text.find(": "), text.find(" - ")) : none);
    if (end > longestTag) {
        return {};
    }
    std::string tag = text.substr(0, end);
    const std::string rest(trimmed(text.substr(end + 2)));
    if ((tag.size() > 1 && tag.find_first_of(digits) == none) || rest.empty() || startsSmall(rest) ||
        wholeNumber(firstWord(rest))) {
        return {};
    }
    text = rest;
    return tag;
}

template <class Member>
auto firstGiven(const std::vector<Piece>& pieces, Member member) {
    const auto found = std::ranges::find_if(pieces, [&](const Piece& each) { return static_cast<bool>(each.*member); });
    return found == pieces.end() ? Piece().*member : (*found).*member;
}

} // namespace

bool dropPrefix(std::string& text, std::initializer_list<std::string_view> prefixes) {
    const auto found =
        std::ranges::find_if(prefixes, [&](std::string_view prefix) { return text.starts_with(prefix); });
    if (found != prefixes.end()) {
        text = trimmed(text.substr(found->size()));
    }
    return found != prefixes.end();
}

std::size_t attachmentIn(const std::string& text) {
    std::size_t at = text.find(' ');
    while (at != none && !vocabulary().attached.has(plainWords(firstWord(std::string_view(text).substr(at + 1))))) {
        at = text.find(' ', at + 1);
    }
    return at;
}

std::optional<double> ListLine::size() const {
    return firstGiven(pieces, &Piece::size);
}

std::optional<double> ListLine::cost() const {
    const auto dearest = std::ranges::max_element(pieces, {}, &Piece::cost);
    return dearest == pieces.end() ? std::nullopt : dearest->cost;
}

int ListLine::arrives() const {
    return firstGiven(pieces, &Piece::arrives);
}

ListLine splitLine(std::string_view text, Splitting splitting, bool numbered, const RuleWords& words) {
    constexpr int tabWidth = 4;
    ListLine line;
    for (const char letter : text.substr(0, text.find_first_not_of(" \t"))) {
        line.indent += letter == '\t' ? tabWidth : 1;
    }
    std::string rest(trimmed(text));
    takeBullets(rest, line, numbered);
    line.whole = rest;
    takeMarks(line.whole, line);
    rest = splitting == Splitting::Pieces ? withGapsMarked(rest) : rest;
    takeMarks(rest, line);
    if (const std::string tag = splitting == Splitting::Pieces ? takeTag(rest, words) : ""; !tag.empty()) {
        line.pieces.push_back({.text = tag, .spare = true});
    }
    rest = splitting == Splitting::Pieces && !words.rules().individuals ? withLeaderLast(rest) : rest;
    rest = splitting == Splitting::Pieces ? withLabelLast(withFieldNameKept(rest, words), words) : rest;
    const std::size_t end = splitting == Splitting::Pieces ? endOfName(rest, words) : rest.size();
    line.name = trimmed(rest.substr(0, end));
    takeCounts(line, splitting, words);
    if (splitting == Splitting::NameOnly) {
        return line;
    }

    for (const Piece& piece : piecesIn(rest.substr(end), words)) {
        line.pieces.push_back(piece);
        if (piece.copies > 0) {
            line.copies = piece.copies;
            line.countFollows = true;
        }
    }
    if (const auto last = contains(line.name, ' ') && startsWithDigit(lastWord(line.name))
                              ? wholeNumber(lastWord(line.name))
                              : std::nullopt) {
        line.trailing = {*last, line.name.substr(0, line.name.rfind(' '))};
    }
    return line;
}

std::vector<Piece> piecesIn(const std::string& text, const RuleWords& words) {
    std::vector<Piece> pieces;
    bool afterCommander = false;
    for (const std::string& phrase : phrasesIn(text)) {
        constexpr int mostRating = 10;
        Piece piece = readPiece(phrase, words);
        const bool hisRating = afterCommander && wholeNumber(phrase).value_or(maxNumber) <= mostRating;
        afterCommander = !words.rules().individuals && vocabulary().ranks.starts(englishWords(phrase));
        pieces.push_back(hisRating || (afterCommander && !piece.sizeHasUnit && piece.meanings.empty())
                             ? Piece{.text = phrase, .spare = true}
                             : std::move(piece));
    }
    return pieces;
}

std::vector<std::string> itemsIn(const std::string& text) {
    std::vector<std::string> items(1);
    int depth = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char letter = text[at];
        depth = std::max(0, depth + static_cast<int>(letter == '(' || letter == '[') -
                                static_cast<int>(letter == ')' || letter == ']'));
        if (depth == 0 && (letter == ';' || (letter == ',' && !isWithinNumber(text, at)))) {
            items.emplace_back();
        } else {
            items.back() += letter;
        }
    }
    std::ranges::transform(items, items.begin(), tidied);
    std::erase(items, "");
    return items;
}

} // namespace standfast
