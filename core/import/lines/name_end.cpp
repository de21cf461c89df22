#include "base/lookup.h"
#include "base/text.h"
#include "import/lines/line_parts.h"
#include "import/numbers.h"
#include "import/vocabulary.h"

namespace standfast {
namespace {

constexpr auto none = std::string::npos;

class NameFinder {
public:
    NameFinder(const std::string& text, const RuleWords& words) : text_(&text), words_(&words), end_(text.size()) {
        for (const std::string_view mark : {" - ", " – ", " — ", ": ", " @ ", " = ", " | ", "; "}) {
            end_ = std::min(end_, text.find(mark));
        }
        for (std::size_t at = text.find_first_of("([", 1); at < end_; at = text.find_first_of("([", at + 1)) {
            end_ = bracketEndsName(at) ? at : end_;
        }
        for (std::size_t at = text.find_first_of(", "); at < end_; at = text.find_first_of(", ", at + 1)) {
            if (text[at] == ',' ? commaEndsName(at) : spaceEndsName(at)) {
                end_ = at;
            }
        }
    }

    [[nodiscard]] std::size_t end() const { return end_; }

private:
    [[nodiscard]] std::string phraseAfter(std::size_t at) const {
        return std::string(trimmed(text_->substr(at + 1, std::min(end_, text_->find(", ", at + 1)) - at - 1)));
    }

    /// One within the name, as in "42nd (Highland) Foot", does not.
    [[nodiscard]] bool bracketEndsName(std::size_t open) const {
        const std::size_t close = std::min(text_->find_first_of(")]", open), text_->size());
        const std::size_t next = text_->find_first_not_of(' ', close + 1);
        if (next >= end_ || contains(std::string_view("([,:.+"), (*text_)[next])) {
            return true;
        }
        const Piece after = readPiece(text_->substr(next, end_ - next), *words_);
        const auto measures = [&](const std::string& item) {
            const Piece within = readPiece(item, *words_);
            return within.cost || (within.size && (within.sizeHasUnit || *within.size >= 4 || (*text_)[open] == '[' ||
                                                   startsSmall(after.text)));
        };
        const std::vector<std::string> items = itemsIn(text_->substr(open + 1, close - open - 1));
        return std::ranges::any_of(items, measures) || (items.size() > 1 && startsSmall(after.text)) || after.size ||
               after.cost ||
               (after.isUnderstood() && (startsSmall(after.text) || !after.spare) && !namesTroopsAfter(open, after));
    }

    /// "1st (Royal) Dragoons": an ordinal is no name by itself.
    [[nodiscard]] bool namesTroopsAfter(std::size_t open, const Piece& after) const {
        return startsWithDigit(*text_) && !contains(trimmed(text_->substr(0, open)), ' ') && !startsSmall(after.text);
    }

    [[nodiscard]] bool commaEndsName(std::size_t at) const {
        const bool inThousands = isWithinNumber(*text_, at) &&
                                 text_->substr(at + 1, 3).find_first_not_of(digits) == none && at + 3 < text_->size();
        const std::string phrase = phraseAfter(at);
        const Piece piece = readPiece(phrase, *words_);
        const auto numbers = numbersIn(phrase);
        const bool counts =
            startsWithDigit(phrase) &&
            (vocabulary().equipment.isIn(numbers.front().after) || vocabulary().units.isIn(numbers.front().after) ||
             (vocabulary().unit.has(numbers.front().after) && startsSmall(lastWord(phrase))));
        const bool remark =
            startsSmall(phrase) && !startsSmall(*text_) && !vocabulary().nameLinks.starts(plainWords(phrase));
        const bool ordinal = startsWithDigit(phrase) && numbers.front().label;
        return !inThousands && !ordinal &&
               (counts || remark || phrase.starts_with('+') || piece.size || piece.cost || piece.arrives > 0 ||
                vocabulary().ranks.starts(englishWords(phrase)) || (piece.isUnderstood() && !piece.strange));
    }

    [[nodiscard]] bool spaceEndsName(std::size_t at) const {
        const std::string phrase = phraseAfter(at);
        const std::size_t number = phrase.find_first_of(digits);
        const std::string lead = phrase.substr(0, number);
        const std::string before = englishWords(text_->substr(0, at));
        if (const std::string english = englishWords(phrase);
            startsSmall(phrase) && !startsSmall(*text_) &&
            ((vocabulary().hidden.starts(english) && !vocabulary().places.ends(before)) ||
             (vocabulary().attached.starts(english) && vocabulary().gear.ends(english) &&
              !vocabulary().attached.ends(before)))) {
            return true;
        }
        if (number == none || vocabulary().of.ends(before) || before.find_first_not_of("0123456789 ") == none) {
            return phrase.starts_with("in ") && readPiece(phrase, *words_).isUnderstood();
        }
        const bool approaches = vocabulary().roughly.takenFrom(englishWords(lead)).empty();
        if (!approaches && !startsSmall(phrase)) {
            return false;
        }
        const Piece piece = readPiece(phrase, *words_);
        if (!approaches) {
            const std::string english = englishWords(lead);
            if (vocabulary().of.has(english)) { // "Landwehr de 24 figurines", but not "2 regiments of 24 figures".
                return piece.sizeHasUnit && !vocabulary().unit.ends(before) && !vocabulary().units.ends(before);
            }
            return (piece.arrives > 0 && vocabulary().arrives.starts(english)) ||
                   (piece.sizeHasUnit && !contains(english, ' ') && !piece.spare);
        }
        const std::size_t word = phrase.find(' ', number);
        return lead == "+" ||
               (piece.size && word == none && contains(phrase, '/') &&
                wholeNumber(phrase.substr(0, phrase.find('/'))) > 3) ||
               piece.sizeHasUnit || piece.cost || piece.copies > 0 ||
               (piece.size &&
                (!lead.empty() || (word != none && startsSmall(phrase.substr(word)) && !startsSmall(*text_))));
    }

    const std::string* text_;
    const RuleWords* words_;
    std::size_t end_;
};

} // namespace

std::size_t endOfName(const std::string& text, const RuleWords& words) {
    return NameFinder(text, words).end();
}

} // namespace standfast
