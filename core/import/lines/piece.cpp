#include "import/lines/piece.h"

#include "base/lookup.h"
#include "base/text.h"
#include "import/numbers.h"
#include "import/vocabulary.h"

namespace standfast {
namespace {

constexpr int leastUnitSize = 8;

bool isYear(double value) {
    return value >= 1400 && value <= 2100;
}

class PieceReader {
public:
    PieceReader(const std::string& text, const RuleWords& words) : words_(&words), piece_{.text = text} {}

    Piece read() {
        const std::string english = englishWords(piece_.text);
        const std::string numbered = withNumeral(piece_.text);
        std::vector<NumberInText> numbers = numbersIn(numbered);
        if (readArrival(english, numbers) || readTimes(numbers)) {
            return piece_;
        }
        for (std::size_t index = 0; index < numbers.size(); ++index) {
            if (index + 1 < numbers.size() && readPair(numbers[index], numbers[index + 1])) {
                ++index;
            } else {
                const NumberInText& number = numbers[index];
                piece_.spare = !readNumber(number) || piece_.spare;
                piece_.mayBeSeveral =
                    piece_.mayBeSeveral || (!number.label && number.value > 1 && known_->units.ends(number.after));
            }
        }
        readMeanings(english);
        if (!known_->hidden.has(english) && !known_->inReserve.has(english)) {
            weighWhatIsLeft(numbered);
        }
        return piece_;
    }

private:
    bool readArrival(const std::string& english, const std::vector<NumberInText>& numbers) {
        const auto turn = std::ranges::find_if(numbers, [&](const NumberInText& each) {
            const bool ofTurn = known_->turn.ends(each.before) || known_->turn.isIn(each.after);
            const bool alone = known_->turn.has(each.before) && each.after.empty();
            return ofTurn && each.value <= latestArrival && (alone || known_->arrives.isIn(english));
        });
        if (turn == numbers.end()) {
            return false;
        }
        constexpr int usualWords = 4; // "arrives on turn 3"
        piece_.arrives = static_cast<int>(turn->value);
        piece_.spare = std::ranges::count(english, ' ') >= usualWords;
        return true;
    }

    /// "x2", "4 units".
    bool readTimes(const std::vector<NumberInText>& numbers) {
        const std::string text = lowered(replaced(piece_.text, "×", "x"));
        const bool times =
            numbers.size() == 1 &&
            ((text.find_first_not_of("0123456789x ") == std::string::npos && std::ranges::count(text, 'x') == 1) ||
             (numbers.front().before.empty() && known_->nameless.has(numbers.front().after)));
        piece_.copies = times ? static_cast<int>(std::min<double>(numbers.front().value, maxNumber)) : 0;
        return times;
    }

    /// "9 of 12", "4 bases of 6 figures", "3 groups of 8".
    bool readPair(const NumberInText& first, NumberInText second) {
        const bool share = first.share || first.after == "of" || first.after == "out of";
        if (first.label || second.label || (!share && !known_->of.ends(first.after))) {
            return false;
        }
        if (share && first.value > second.value) { // A strength and a rating, as in 13/3.
            NumberInText alone = first;
            alone.after = alone.plainAfter = "";
            readNumber(alone);
            piece_.spare = true;
            return true;
        }
        if (share) {
            second.before = first.before;
            second.plainBefore = first.plainBefore;
            const Variable* left = words_->rules().strength && readNumber(second) ? words_->mainCount() : nullptr;
            if (left == nullptr || piece_.amounts.empty() || piece_.amounts.back().field != left) {
                piece_.spare = true;
                return true;
            }
            Quantity now = piece_.amounts.back();
            now.value = first.value;
            piece_.amounts.back().field = &words_->rules().variable(words_->rules().strength->start);
            piece_.amounts.push_back(now);
            used_.push_back(first.after);
            return true;
        }
        second.before = second.plainBefore = "";
        used_.push_back(first.after);
        if (known_->separate.isIn(first.after)) {
            piece_.copies = static_cast<int>(std::min<double>(first.value, maxNumber));
            piece_.spare = !readNumber(second) || piece_.spare;
            return true;
        }
        piece_.mayBeSeveral = first.after == "x" && first.value > 1 && second.value >= leastUnitSize;
        const std::size_t had = piece_.amounts.size();
        second.value *= first.value;
        piece_.spare = !readNumber(second) || piece_.spare;
        if (piece_.amounts.size() == had) {
            readNumber(first);
        }
        return true;
    }

    [[nodiscard]] std::optional<RuleWords::NamedCount> countBeside(const NumberInText& number) const {
        const auto follows = [&](const std::string& name) {
            return (number.plainAfter + " ").starts_with(name + " ") || (number.after + " ").starts_with(name + " ");
        };
        const auto leads = [&](const std::string& name) {
            return (" " + number.plainBefore).ends_with(" " + name) || (" " + number.before).ends_with(" " + name);
        };
        const auto followsKind = [&](const std::string& name) { // "3 veteran bases"
            return (known_->sizes.has(name) || known_->men.has(name)) && hasPhrase(number.after, name);
        };
        auto found = words_->countNamed(follows);
        found = found || known_->equipment.starts(number.after) ? found : words_->countNamed(followsKind);
        return found ? found : words_->countNamed(leads);
    }

    [[nodiscard]] bool isKind(const std::string& after) const {
        const auto gives = [&](const Variable& field) {
            return field.rating && words_->meaningOf(field, after, RuleWords::Match::Within);
        };
        return !known_->equipment.isIn(after) && !known_->unit.isIn(after) && !known_->units.isIn(after) &&
               (namesTroops(after) || known_->sizes.has(after) || after.ends_with("men") ||
                std::ranges::any_of(words_->rules().fields, gives));
    }

    /// False if nothing takes it.
    bool readNumber(const NumberInText& number) {
        constexpr int leastCost = 20; // Fewer "points" are a strength, in rules that call it that.
        const auto named = number.label ? std::nullopt : countBeside(number);
        const bool priced =
            known_->costs.starts(number.after) || (number.after.empty() && known_->costs.has(number.before));
        if (priced && (!named || number.value >= leastCost || !words_->isStrength(*named->field))) {
            piece_.cost = std::max(piece_.cost.value_or(0), number.value);
            return false;
        }
        const bool inMen = known_->men.isIn(number.after) && !known_->troops.starts(number.after);
        const bool hasUnit = inMen || known_->sizes.isIn(number.after) || known_->sizes.ends(number.before);
        const bool bare =
            number.before.empty() && number.after.empty() && (words_->scalesMen() || !isYear(number.value));
        const bool ofKind = number.before.empty() && isKind(number.after);
        if (number.label || !(named || hasUnit || bare || ofKind)) {
            return false;
        }
        piece_.size = piece_.size.value_or(number.value);
        piece_.sizeHasUnit = piece_.sizeHasUnit || hasUnit || (named && !known_->troops.has(named->name));
        const Variable* main = bare || words_->rules().strength ? words_->mainCount() : nullptr;
        // Figures are no strength in rules that count bases, but men can be scaled to either.
        const bool otherUnit = hasUnit && !inMen && !known_->troops.isIn(number.after);
        if (!named && (main == nullptr || otherUnit)) {
            return false;
        }
        Quantity amount{main, number.value, bare ? Quantity::Basis::Bare : Quantity::Basis::Kind};
        if (named) {
            amount = {named->field, number.value, Quantity::Basis::Named, named->rank};
            used_.push_back(named->name);
        }
        if (inMen) {
            amount.basis = Quantity::Basis::Men;
            used_.emplace_back(known_->men.atStartOf(number.after));
        }
        piece_.amounts.push_back(amount);
        return true;
    }

    void readMeanings(const std::string& english) {
        const std::string plain = plainWords(piece_.text);
        const bool placed = known_->places.starts(known_->hidden.takenFrom(english)); // "behind the stockade"
        // Ratings have the first claim, and can be picked out from among other words.
        for (const bool ratings : {true, false}) {
            for (const Variable& field : words_->rules().fields) {
                const bool taken = !ratings && piece_.isUnderstood() && field.kind != Kind::Flag;
                if (field.rating != ratings || field.internal || taken) {
                    continue;
                }
                const auto opens = [&](const std::string& name) {
                    return plain == name || english == name || (contains(name, ' ') && plain.starts_with(name + " "));
                };
                const auto name = std::ranges::find_if(words_->names(field), opens);
                const bool within = ratings && !known_->attached.starts(english);
                const auto meaning =
                    field.kind == Kind::Flag && name != words_->names(field).end()
                        ? RuleWords::Meaning{true, *name}
                        : words_->meaningOf(field, plain,
                                            within || (placed && std::ranges::any_of(field.choices,
                                                                                     [](const Choice& each) {
                                                                                         return !each.aliases.empty();
                                                                                     }))
                                                ? RuleWords::Match::Within
                                                : RuleWords::Match::Whole);
                if (meaning) {
                    piece_.meanings[field.id] = meaning->value;
                    used_.push_back(meaning->phrase);
                }
            }
        }
    }

    void weighWhatIsLeft(std::string text) {
        std::ranges::replace_if(text, [](char letter) { return contains(digits, letter); }, ' ');
        std::vector<std::string> used = used_;
        std::ranges::transform(used_, std::back_inserter(used), englishWords);
        const Phrases taken(used);
        const std::string left = known_->of.takenFrom(
            known_->roughly.takenFrom(taken.takenFrom(englishWords(taken.takenFrom(plainWords(text))))));
        piece_.spare = piece_.spare || !left.empty();
        piece_.strange = !left.empty() && !onlyNamesTroops(left);
    }

    const RosterVocabulary* known_ = &vocabulary();
    const RuleWords* words_;
    Piece piece_;
    std::vector<std::string> used_; ///< The words that gave a field its value.
};

} // namespace

Piece readPiece(const std::string& text, const RuleWords& words) {
    return PieceReader(text, words).read();
}

} // namespace standfast
