#pragma once

#include "campaign/model/situation.h"

#include <map>

namespace standfast {

/// One of the patterns in resources/story, as "fight.lost", filled in. It throws for a key that is not there.
using Blanks = std::vector<std::pair<std::string_view, std::string>>;

/// Words one story. Where a pattern has variants, it takes each in turn.
class Phrasebook {
public:
    /// With `menPerFigure` above 0, figures are told as men.
    explicit Phrasebook(int menPerFigure = 0) : men_(menPerFigure) {}

    std::string say(std::string_view key, const Blanks& blanks = {}, bool plural = false);

    /// "six", or "40".
    [[nodiscard]] static std::string numberInWords(int number);
    /// Of a strength: in men, where they were asked for.
    [[nodiscard]] std::string count(int strength) const { return numberInWords(strength * std::max(1, men_)); }
    /// The same, for one that stands beside `other`: both are in words, or both in digits.
    [[nodiscard]] std::string countBeside(int strength, int other) const;
    /// What that many are called, where `noun` is their rules' word.
    std::string nounFor(int strength, const std::string& noun);
    /// "six figures".
    std::string amount(int strength, const std::string& noun);
    /// "a, b and c", or "a, b and four more".
    std::string list(std::vector<std::string> names, std::size_t most);

    /// "this, that, and the other".
    std::string series(std::vector<std::string> clauses);
    /// "General Corvin" the first time, and "Corvin" from then on.
    std::string commanderName(const std::string& name);

    /// "the Rifles" and "the 44th Foot", but "Tom", "Rogers’ Rangers" and "Line 2".
    std::string unitName(const std::string& name, bool isPerson);
    /// "the Rebels" and "the Crown", but "Red" and "Prussia".
    std::string sideName(const std::string& name);

private:
    int men_;
    std::map<std::string, std::size_t, std::less<>> used_;
    std::map<std::string, std::set<std::string>> commanders_; ///< By surname.
};

/// A name as it stands within a sentence: "the mill" for "The mill".
std::string withinSentence(const std::string& name);
/// With a capital and a full stop.
std::string sentenceOf(const std::string& words);
/// Each that is not empty, as a sentence.
std::string paragraphOf(const std::vector<std::string>& sentences);
int wordCount(const std::string& text);

} // namespace standfast
