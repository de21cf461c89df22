// Lines that say more of the combatant above them.

#include "base/lookup.h"
#include "base/messages.h"
#include "base/text.h"
#include "import/lines/line_roles.h"
#include "import/numbers.h"
#include "import/vocabulary.h"

namespace standfast {

namespace {

bool headsOthers(const ReadLine& line) {
    return echelonOf(line.words) > 0 || namesNation(line) || namesArmy(line) || vocabulary().sections.has(line.words);
}

} // namespace

void findProfiles(ReadLines& lines, const RuleWords& words) {
    ReadLine* owner = nullptr;
    for (ReadLine& line : lines) {
        const std::string& whole = line.parts.whole;
        const std::size_t colon = whole.find(':');
        const std::string label = colon == std::string::npos ? "" : plainWords(whole.substr(0, colon));
        const bool isField =
            !namesTroops(label) && words.countNamed([&](const std::string& name) { return name == label; });
        if (owner == nullptr || line.told || line.record || line.opensBlock ||
            !(isField || vocabulary().stats.has(label))) {
            owner = line.kind || line.record || headsOthers(line) || line.parts.cost() ? nullptr : &line;
            continue;
        }
        line.kind = LineKind::Detail;
        if (isField) {
            owner->parts.pieces.push_back(readPiece(tidied(replaced(whole, ":", " ")), words));
            weigh(*owner);
        } else if (const std::string rest = whole.substr(colon + 1);
                   namesTroops(englishWords(rest)) && !onlyNamesGear(rest)) {
            line.doubt = translate("it may be a unit");
        }
        owner->described = true;
    }
}

void findDetails(ReadLines& lines) {
    const ReadLine* unit = nullptr;
    for (ReadLine& line : lines) {
        const ListLine& parts = line.parts;
        const bool open = unit != nullptr && !line.told && !line.record && line.kind != LineKind::Detail;
        const bool uncounted = open && !line.measured && !parts.leading && !startsWithDigit(parts.name);
        const bool beneath = uncounted && isBeneath(line, *unit);
        const bool bracketed = open && parts.whole.starts_with('(') && parts.whole.ends_with(')') && !line.opensBlock;
        const bool gear = uncounted && (beneath || !line.opensBlock) && onlyNamesGear(parts.whole) &&
                          (beneath || !namesTroops(line.words) || contains(parts.whole, ','));
        if (bracketed || gear || (beneath && (startsSmall(parts.name) || !namesTroops(line.words) || line.kind))) {
            line.kind = LineKind::Detail;
            line.doubt = bracketed || gear || startsSmall(parts.name) || !line.reason.empty()
                             ? ""
                             : translate("it may be a unit");
        } else if (line.kind != LineKind::Detail) {
            const bool heads = headsOthers(line) || namesCommander(line);
            unit = line.kind.value_or(LineKind::Combatant) == LineKind::Combatant && line.measured && !line.record &&
                           !heads
                       ? &line
                       : nullptr;
        }
    }
}

} // namespace standfast
