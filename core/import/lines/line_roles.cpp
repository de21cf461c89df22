#include "import/lines/line_roles.h"

#include "base/lookup.h"
#include "base/text.h"
#include "import/numbers.h"
#include "import/vocabulary.h"

#include <set>

namespace standfast {
namespace {

bool isShouted(const std::string& name) {
    return name == uppered(name) && name != lowered(name);
}

bool isCounted(const ReadLine& line) {
    return line.parts.copies && !line.parts.countFollows;
}

bool namesFormation(const ReadLine& line) {
    return echelonOf(line.words) > 0 && !isCounted(line);
}

/// "Cavalry", or "Heavy infantry - 9 units".
bool namesSection(const ReadLine& line) {
    return (vocabulary().sections.has(line.words) || (line.parts.countFollows && onlyNamesTroops(line.words))) &&
           !isCounted(line);
}

bool namesRank(const Piece& piece) {
    return vocabulary().ranks.starts(englishWords(piece.text));
}

/// "Cavalry", and then "6th Dragoons".
bool isOfSameArm(const ReadLine& section, const ReadLine& unit) {
    return !onlyNamesTroops(unit.words) && !namesSection(unit) &&
           std::ranges::any_of(vocabulary().troopsByArm,
                               [&](const Phrases& arm) { return arm.isIn(section.words) && arm.isIn(unit.words); });
}

/// Tells units from headings, by each line's neighbours and by the shape of the rest.
class HeadingFinder {
public:
    HeadingFinder(ReadLines& lines, const ImportPlan& plan) : plan_(&plan) {
        for (ReadLine& line : lines) {
            if (line.isListed()) {
                listed_.push_back(&line);
            }
        }
        int bareOpeners = 0;
        int bareWithin = 0;
        int within = 0;
        int described = 0;
        for (std::size_t index = 0; index < listed_.size(); ++index) {
            const ReadLine& line = *listed_[index];
            described += static_cast<int>(!line.isBare());
            bareOpeners += static_cast<int>(opens(index) && line.isBare());
            within += static_cast<int>(!opens(index));
            bareWithin += static_cast<int>(!opens(index) && line.isBare() &&
                                           (line.parts.pieces.empty() || !plan.rules->individuals));
            const bool leads = line.isBare() && (startsAfresh(index) || line.parts.marked) && next(index) != nullptr;
            hasFormations_ =
                hasFormations_ || (leads && echelonOf(line.words) > 0 &&
                                   (line.parts.marked || echelonOf(next(index)->words) < echelonOf(line.words)));
            hasNations_ = hasNations_ || (leads && (namesNation(line) || namesArmy(line)));
        }
        described_ = described * 3 >= static_cast<int>(listed_.size()) && described > 0;
        blocksHaveHeadings_ = bareOpeners >= 2 && within > 0 && bareWithin * 4 <= within;
        blocks_ = bareOpeners;
        for (const std::string& side : plan.sides) {
            sides_.insert(plainWords(side));
            sides_.insert(coreOfSide(englishWords(side)));
            sides_.insert(plainWords(side) + "s");
        }
        sides_.insert(plainWords(plan.side));
    }

    void run() {
        // From the end, as a heading needs something beneath it.
        for (std::size_t index = listed_.size(); index-- > 0;) {
            if (!listed_[index]->kind) {
                ReadLine& line = *listed_[index];
                line.kind = roleOf(index);
                if (line.kind == LineKind::Heading && line.doubt.empty() && numbersIn(line.parts.name).size() > 2) {
                    line.doubt = translate("it may be a unit");
                }
            }
        }
    }

private:
    [[nodiscard]] const ReadLine* next(std::size_t index) const {
        return index + 1 < listed_.size() ? listed_[index + 1] : nullptr;
    }

    [[nodiscard]] bool opens(std::size_t index) const {
        const ReadLine* line = listed_[index];
        return index == 0 || line->opensBlock ||
               (listed_[index - 1] + 1 != line && (line - 1)->kind == LineKind::Skipped);
    }

    /// Whether the line comes first of all, after a gap, or straight after what can only be a heading.
    [[nodiscard]] bool startsAfresh(std::size_t index) const {
        if (opens(index)) {
            return true;
        }
        const ReadLine& before = *listed_[index - 1];
        return before.isBare() &&
               (before.parts.marked || namesNation(before) || namesArmy(before) || namesCommander(before) ||
                vocabulary().titles.isIn(before.words) || echelonOf(before.words) > echelonOf(listed_[index]->words));
    }

    /// Whether its number stands for all the units that follow it: their count, their cost or their strength.
    [[nodiscard]] bool sumsWhatFollows(std::size_t index) const {
        constexpr int leastSum = 10;
        const ListLine& own = listed_[index]->parts;
        double count = 0;
        double cost = 0;
        double size = 0;
        std::size_t at = index + 1;
        constexpr std::size_t mostMembers = 40;
        const bool possible = own.countFollows || own.cost() || startsAfresh(index);
        const std::size_t end = possible ? std::min(listed_.size(), at + mostMembers) : at;
        for (; at < end && listed_[at]->kind == LineKind::Combatant && echelonOf(listed_[at]->words) == 0 &&
               (at == index + 1 || !listed_[at]->opensBlock);
             ++at) {
            const ListLine& parts = listed_[at]->parts;
            count += parts.copies.value_or(1);
            cost += parts.cost().value_or(0) * parts.copies.value_or(1);
            size += parts.size().value_or(0) * parts.copies.value_or(1);
        }
        const double all = own.size().value_or(0);
        const bool counts = own.countFollows && !own.size() && own.copies == count && listed_[at - 1]->parts.copies;
        // A formation may have men that the list leaves out.
        const bool covers =
            all == size || (echelonOf(listed_[index]->words) > 0 && size > 0 && all >= size * 0.9 && all <= size * 1.5);
        return at > index + 2 && (counts || own.cost() == cost || (all >= leastSum && covers && startsAfresh(index)));
    }

    /// Units follow it, or smaller headings do.
    [[nodiscard]] bool hasMembers(std::size_t index) const {
        const ReadLine& line = *listed_[index];
        const ReadLine* after = next(index);
        if (after == nullptr || after->parts.indent + 2 <= line.parts.indent) {
            return false;
        }
        if (isBeneath(*after, line)) {
            return true;
        }
        if (line.closesBlock && !startsAfresh(index) && !line.parts.marked) {
            return false;
        }
        const int echelon = echelonOf(line.words);
        if (after->kind == LineKind::Combatant) {
            const bool alike = line.parts.marked && after->parts.marked;
            return !alike && (echelon == 0 || echelon != echelonOf(after->words) || after->measured != line.measured ||
                              line.parts.marked);
        }
        return echelon > echelonOf(after->words) || !namesTroops(line.words);
    }

    LineKind commanderRole(std::size_t index) {
        constexpr int mostForCommander = 6;
        ReadLine& line = *listed_[index];
        const ReadLine* after = next(index);
        if (after != nullptr && isBeneath(*after, line)) {
            return LineKind::Heading;
        }
        if (line.parts.size() > mostForCommander && std::ranges::any_of(line.parts.pieces, [](const Piece& each) {
                return each.sizeHasUnit || each.size > 10;
            })) {
            line.doubt = translate("it may be a commander, and no unit");
            return LineKind::Combatant;
        }
        const bool underHeading = index > 0 && listed_[index - 1]->isBare() && startsAfresh(index - 1);
        if (!line.measured && opens(index) && index > 0 && !underHeading && after != nullptr &&
            after->kind == LineKind::Combatant && !line.closesBlock) {
            return LineKind::Heading;
        }
        line.reason = translate("A commander.");
        if (namesTroops(englishWords(line.parts.whole))) {
            line.doubt = translate("it may tell of units; if so, give each a line");
        } else if (line.measured) {
            line.doubt = translate("treat it as a combatant if your rules give a commander a strength");
        }
        return LineKind::Skipped;
    }

    [[nodiscard]] bool isTitle(std::size_t index) const {
        const ReadLine& line = *listed_[index];
        const ReadLine* after = next(index);
        const bool titled = vocabulary().titles.isIn(line.words) && !line.parts.size();
        const bool apart =
            index == 0 && after != nullptr && line.isBare() && !line.parts.marked && !isBeneath(*after, line) &&
            echelonOf(line.words) == 0 && !vocabulary().sections.has(line.words) && !namesTroops(line.words) &&
            ((line.closesBlock && described_ && !blocksStandApart()) || namesNation(*after) || namesArmy(*after));
        return !line.record && (titled || apart);
    }

    /// Whether another line stands alone between gaps as the first does, so that both are headings.
    [[nodiscard]] bool blocksStandApart() const {
        return listed_[1]->kind == LineKind::Combatant &&
               std::any_of(listed_.begin() + 1, listed_.end(), [](const ReadLine* each) {
                   return each->kind == LineKind::Heading && each->opensBlock && each->closesBlock &&
                          echelonOf(each->words) == 0;
               });
    }

    LineKind roleOf(std::size_t index) {
        ReadLine& line = *listed_[index];
        const ReadLine* after = next(index);
        if (!line.described && !line.record &&
            (sides_.contains(plainWords(line.parts.name)) ||
             (namesArmy(line) && !line.measured && sides_.contains(coreOfSide(line.words))))) {
            return LineKind::Side;
        }
        const bool nation = namesNation(line);
        if ((nation || namesArmy(line)) && after != nullptr) {
            const bool apart = startsAfresh(index) || line.parts.marked || hasNations_;
            if ((namesArmy(line) && (apart || described_)) || isBeneath(*after, line) ||
                (line.measured ? sumsWhatFollows(index) || after->kind != LineKind::Combatant
                               : apart && (line.parts.bullets == 0 || after->parts.bullets == 0))) {
                return LineKind::Heading;
            }
        }
        if (isTitle(index)) {
            line.reason = translate("A title.");
            return LineKind::Skipped;
        }
        if (!plan_->rules->individuals && namesCommander(line)) {
            return commanderRole(index);
        }
        if (!hasMembers(index)) {
            return roleWithoutMembers(line);
        }
        return isHeading(index) ? LineKind::Heading : LineKind::Combatant;
    }

    [[nodiscard]] LineKind roleWithoutMembers(ReadLine& line) const {
        if (line.parts.marked && line.isBare() && !namesTroops(line.words) && !line.parts.whole.empty() &&
            line.text.ends_with(':')) {
            line.doubt = translate("nothing is listed under it");
            return LineKind::Heading;
        }
        if (described_ && line.isBare() && !namesTroops(line.words) &&
            (!plan_->rules->individuals || line.parts.pieces.empty())) {
            line.doubt = translate("it says less than the other lines, and may be no unit");
        }
        return LineKind::Combatant;
    }

    /// For a line that has others after it which could be its members.
    bool isHeading(std::size_t index) {
        ReadLine& line = *listed_[index];
        const ReadLine& after = *next(index);
        if (line.measured) {
            return isMeasuredHeading(index);
        }
        if (line.parts.marked || isBeneath(after, line)) {
            line.doubt = !namesFormation(line) && !namesSection(line) && namesTroops(line.words)
                             ? translate("it may be a unit")
                             : "";
            return true;
        }
        if (namesFormation(line) && std::ranges::any_of(line.parts.pieces, namesRank)) {
            return true;
        }
        if (line.described) {
            return false;
        }
        if (namesSection(line) && isOfSameArm(line, after)) {
            line.doubt = hasFormations_ || startsAfresh(index) ? "" : translate("it may be a unit");
            return true;
        }
        return namesFormation(line) ? isFormationHeading(index)
                                    : (line.parts.bullets == 0 || after.parts.bullets == 0) && isBareHeading(index);
    }

    bool isMeasuredHeading(std::size_t index) {
        ReadLine& line = *listed_[index];
        const ReadLine& after = *next(index);
        const bool larger =
            startsAfresh(index) && echelonOf(after.words) > 0 && echelonOf(after.words) < echelonOf(line.words);
        const bool written = !line.record && (line.parts.marked || line.parts.countFollows || larger);
        if (namesFormation(line) && (written || isBeneath(after, line))) {
            return true;
        }
        const bool sums = !line.record && (namesFormation(line) || namesSection(line)) && sumsWhatFollows(index);
        if (sums && line.parts.size()) {
            line.doubt = translate("it may be a unit");
        }
        return sums;
    }

    /// A brigade may itself be a unit, as it is likely to be among its peers.
    bool isFormationHeading(std::size_t index) {
        ReadLine& line = *listed_[index];
        const bool afterPeer = !opens(index) && listed_[index - 1]->isBare() &&
                               echelonOf(listed_[index - 1]->words) == echelonOf(line.words);
        if (afterPeer || !(startsAfresh(index) || described_ || hasFormations_)) {
            line.doubt = translate("it may be a heading");
            return false;
        }
        const bool amongUnits = !opens(index) && line.isBare() && listed_[index - 1]->measured && next(index)->measured;
        if (!startsAfresh(index) && (!hasFormations_ || !(startsWithDigit(line.parts.name) || amongUnits))) {
            line.doubt = translate("it may be a unit");
        }
        return true;
    }

    bool isBareHeading(std::size_t index) {
        ReadLine& line = *listed_[index];
        const ReadLine& after = *next(index);
        const bool section = namesSection(line);
        const bool troops = namesTroops(line.words);
        const bool shouted = isShouted(line.parts.name) && !isShouted(after.parts.name) && line.parts.pieces.empty() &&
                             (opens(index) || (described_ && line.parts.name.size() > 4));
        if (section && (shouted || (startsAfresh(index) && (described_ || blocks_ >= 2) &&
                                    !(after.isBare() && onlyNamesTroops(after.words))))) {
            return true;
        }
        if (!section && !troops && (shouted || headsBlock(index))) {
            line.doubt = blocksHaveHeadings_ ? "" : translate("it may be a unit");
            return true;
        }
        if (namesNation(line) || (described_ && !troops && !startsWithDigit(line.parts.name))) {
            line.doubt = translate("it may be a heading");
        }
        return false;
    }

    [[nodiscard]] bool headsBlock(std::size_t index) const {
        const ReadLine& after = *next(index);
        const bool needsSide = plan_->side.empty() && (described_ || blocks_ >= 2);
        return opens(index) && !startsWithDigit(listed_[index]->parts.name) &&
               (blocksHaveHeadings_ || needsSide || (after.kind == LineKind::Heading && !listed_[index]->closesBlock) ||
                (described_ && listed_[index]->closesBlock && !after.closesBlock));
    }

    const ImportPlan* plan_;
    std::vector<ReadLine*> listed_;
    std::set<std::string> sides_;
    bool described_ = false; ///< Many lines say more than a name, so one that does not stands out.
    bool blocksHaveHeadings_ = false;
    int blocks_ = 0;             ///< That start with a bare name.
    bool hasFormations_ = false; ///< One plainly heads some units, so another is likely to.
    bool hasNations_ = false;    ///< Likewise.
};

} // namespace

bool isBeneath(const ReadLine& lower, const ReadLine& upper) {
    return lower.parts.indent >= upper.parts.indent + 2 ||
           (lower.parts.bullets > upper.parts.bullets && lower.parts.indent >= upper.parts.indent);
}

bool namesCommander(const ReadLine& line) {
    const std::string words = line.parts.leading ? englishWords(line.parts.leading->name) : line.words;
    const std::string rest = vocabulary().ranks.takenFrom(words);
    const bool ranked = vocabulary().ranks.starts(vocabulary().nations.takenFrom(words));
    return !line.record && ranked && !namesTroops(rest) && !hasPhrase(rest, "s") && echelonOf(rest) == 0;
}

void settleRoles(ReadLines& lines, const ImportPlan& plan, const RuleWords& words) {
    markBlocks(lines);
    findUnmarkedCosts(lines);
    findProfiles(lines, words);
    const bool built = isFromBuilder(lines);
    if (!built) {
        partSharedLines(lines, words);
        markBlocks(lines);
    }
    skipAsides(lines);
    if (built) {
        settleBuilderList(lines, words);
    }
    settleLooseNumbers(lines, words);
    findDetails(lines);
    HeadingFinder(lines, plan).run();
    settleSides(lines, plan);
}

} // namespace standfast
