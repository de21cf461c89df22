#include "base/lookup.h"
#include "base/text.h"
#include "import/lines/line_roles.h"
#include "import/vocabulary.h"

#include <set>

namespace standfast {
namespace {

using Headings = std::vector<ReadLine*>;

std::size_t distinctAmong(const Headings& headings) {
    std::set<std::string> names;
    std::ranges::transform(headings, std::inserter(names, names.end()), &ReadLine::words);
    return names.size();
}

Headings those(const Headings& headings, const std::function<bool(const ReadLine&)>& wanted) {
    Headings found;
    std::ranges::copy_if(headings, std::back_inserter(found), [&](const ReadLine* each) { return wanted(*each); });
    return found;
}

Headings outermost(const Headings& headings) {
    int top = maxNumber;
    for (const ReadLine* each : headings) {
        top = std::min(top, each->parts.depth());
    }
    return those(headings, [&](const ReadLine& each) { return each.parts.depth() <= top + 1; });
}

/// Where one heading comes straight after another and is written otherwise, those that are written as the first is.
Headings ofOuterStyle(const Headings& headings) {
    const auto styleOf = [](const ReadLine& line) {
        return std::tuple(line.parts.marked, line.parts.depth(), line.parts.name == uppered(line.parts.name));
    };
    const auto outer = std::ranges::adjacent_find(headings, [&](const ReadLine* one, const ReadLine* next) {
        return one + 1 == next && styleOf(*one) != styleOf(*next);
    });
    const Headings alike = those(
        headings, [&](const ReadLine& each) { return outer != headings.end() && styleOf(each) == styleOf(**outer); });
    return alike.size() > 1 ? alike : headings;
}

/// "+ Engines of War +" is a section, as "+ Core +" is.
bool isMarkedAs(const ReadLine& heading, const Headings& others) {
    const auto markOf = [](const ReadLine* line) { return line->text.substr(0, line->text.find_first_not_of("+#=")); };
    return !markOf(&heading).empty() && !others.empty() && markOf(&heading) == markOf(others.front());
}

/// A list with no heading for a side may still be of two: its first lines name one nation, and the rest another.
void doubtSecondNation(ReadLines& lines) {
    std::vector<std::pair<ReadLine*, std::string>> naming;
    for (ReadLine& line : lines) {
        if (line.kind == LineKind::Side || line.record) {
            return;
        }
        const std::vector<std::string> words = split(englishWords(line.parts.whole), ' ');
        const auto nation =
            std::ranges::find_if(words, [](const std::string& word) { return vocabulary().nations.has(word); });
        if (line.kind == LineKind::Combatant && nation != words.end()) {
            naming.emplace_back(&line, *nation);
        }
    }
    const auto second =
        std::ranges::find_if(naming, [&](const auto& each) { return each.second != naming.front().second; });
    if (second - naming.begin() > 1 && naming.end() - second > 1 &&
        std::all_of(second, naming.end(), [&](const auto& each) { return each.second == second->second; })) {
        second->first->doubt = translate("if another side starts here, put its name on a line above");
    }
}

bool isOpenHeading(const ReadLine& line) {
    return line.kind == LineKind::Heading && !line.told;
}

void doubtNationsAmong(const Headings& headings) {
    for (ReadLine* each : headings) {
        if (each->kind == LineKind::Heading && vocabulary().nations.isIn(each->words)) {
            each->doubt = translate("it may be a side");
        }
    }
}

bool couldNameSide(const ReadLine& heading) {
    return echelonOf(heading.words) == 0 && !vocabulary().sections.has(heading.words) && !namesTroops(heading.words) &&
           !vocabulary().ranks.starts(heading.words) && !vocabulary().hidden.has(heading.words) &&
           heading.parts.depth() < 2;
}

/// Where a side has several armies, its own heading stands just above the first of them.
Headings aboveArmies(const Headings& headings, const Headings& armies) {
    const Headings above = those(headings, [&](const ReadLine& each) {
        return !namesArmy(each) && couldNameSide(each) && contains(armies, &each + 1);
    });
    const bool leads = distinctAmong(above) >= 2 && above.front() < armies.front() && armies.size() > above.size();
    return leads ? above : Headings();
}

void makeSides(const Headings& headings, const std::string& doubt = {}) {
    for (ReadLine* each : headings) {
        each->kind = LineKind::Side;
        each->doubt = doubt;
    }
}

} // namespace

bool namesNation(const ReadLine& line) {
    const RosterVocabulary& known = vocabulary();
    const std::string rest = known.fillers.takenFrom(known.armies.takenFrom(known.nations.takenFrom(line.words)));
    const bool lettered = known.armies.starts(line.words) && !contains(rest, ' ') && rest.size() <= 1 &&
                          lastWord(line.words).size() == 1; // "Side A"
    return !line.record && !line.parts.copies && (lettered || (known.nations.isIn(line.words) && rest.empty()));
}

bool namesArmy(const ReadLine& line) {
    const RosterVocabulary& known = vocabulary();
    const std::string rest = known.armies.takenFrom(known.realms.takenFrom(line.words));
    const bool ofNation = known.nations.starts(known.fillers.takenFrom(line.words));
    const bool anArmy = (known.formations.front().isIn(line.words) || known.realms.isIn(line.words)) &&
                        !known.titles.starts(line.words);
    return !line.record && !line.parts.copies && rest != line.words && !known.fillers.takenFrom(rest).empty() &&
           (ofNation || anArmy) && echelonOf(rest) == 0 && !namesTroops(rest) && !known.sections.has(rest) &&
           !known.ranks.has(rest);
}

std::string sideNameFrom(std::string text, const std::vector<std::string>& known) {
    text = replaced(text, "**", "");
    const bool abbreviated = text.find('.') + 1 < text.size();
    if (const std::size_t last = text.find_last_not_of(abbreviated ? ",;: " : ".,;: "); last != std::string::npos) {
        text.erase(last + 1);
    }
    const std::string words = plainWords(text);
    const auto same = std::ranges::find_if(known, [&](const std::string& each) {
        return folded(each) == folded(text) || (plainWords(each) == words && !words.empty() && each.ends_with('.'));
    });
    return same == known.end() ? text : *same;
}

std::string sideOfSameNation(const std::string& heading, const std::vector<std::string>& sides) {
    const auto nationIn = [](const std::string& name) {
        const std::string core = coreOfSide(englishWords(name));
        return core.substr(0, core.size() - (core.ends_with('s') ? 1 : 0)); // "Americans" are "American".
    };
    const std::string nation = nationIn(heading);
    return !contains(sides, heading) && !nation.empty() && std::ranges::count(sides, nation, nationIn) == 1
               ? *std::ranges::find(sides, nation, nationIn)
               : heading;
}

void settleSides(ReadLines& lines, const ImportPlan& plan) {
    Headings headings;
    for (ReadLine& line : lines) {
        if (isOpenHeading(line)) {
            headings.push_back(&line);
        }
    }
    const bool unitsFirst =
        std::ranges::find(lines, LineKind::Combatant, &ReadLine::kind) < std::ranges::find_if(lines, isOpenHeading);
    const bool wanted = plan.side.empty() || plan.sideIsGuess;
    const bool anyAlready =
        std::ranges::any_of(lines, [](const ReadLine& each) { return each.kind == LineKind::Side; });
    const Headings armies = those(headings, namesArmy);
    const Headings named =
        outermost(those(headings, [](const ReadLine& each) { return namesArmy(each) || namesNation(each); }));
    const Headings sections =
        those(headings, [](const ReadLine& each) { return vocabulary().sections.has(each.words); });
    const Headings unknown = ofOuterStyle(
        those(headings, [&](const ReadLine& each) { return couldNameSide(each) && !isMarkedAs(each, sections); }));
    const std::string doubt = translate("it may be only a group within a side");
    if (const Headings above = aboveArmies(headings, armies); !above.empty()) {
        makeSides(above);
    } else if (distinctAmong(armies) >= 2) {
        makeSides(armies);
    } else if (const std::size_t count = distinctAmong(named); count == 2 || (count > 0 && (wanted || anyAlready))) {
        // One army that is followed at once by a nation is made of contingents.
        const bool contingents =
            count > 1 && armies.size() == 1 && armies.front() == named.front() && named[0] + 1 == named[1];
        makeSides(contingents ? armies : named, count > 2 && !contingents ? doubt : "");
        if (count == 1 && wanted && !anyAlready && unknown.size() <= 2) { // "British" and "Pathans"
            makeSides(those(unknown, [](const ReadLine& each) { return each.kind == LineKind::Heading; }), doubt);
        }
    } else if (!unitsFirst && !anyAlready && (plan.side.empty() || (wanted && distinctAmong(unknown) == 2))) {
        makeSides(unknown, distinctAmong(unknown) == 2 && plan.side.empty() ? "" : doubt);
    }
    if (unitsFirst && !anyAlready) {
        doubtNationsAmong(unknown);
    }
    doubtSecondNation(lines);
}

} // namespace standfast
