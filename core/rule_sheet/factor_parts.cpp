#include "rule_sheet/factor_parts.h"

#include "base/lookup.h"
#include "base/result.h"
#include "base/text.h"
#include "campaign/tables/pasted_lines.h"
#include "campaign/tables/printed_rolls.h"
#include "rule_sheet/result_lines.h"
#include "rule_sheet/rule_part.h"
#include "rule_sheet/sheet_words.h"

namespace standfast {

int worthOf(const SheetModifier& modifier) {
    const std::string value = withPlainDashes(std::string(trimmed(modifier.value)));
    if (modifier.kind == SheetModifier::Kind::Save && says(value, "no_save")) {
        return noSave;
    }
    const auto count = countIn(value.ends_with('+') ? value.substr(0, value.size() - 1) : value);
    if (!count || std::abs(*count) > mostWorth) {
        refuse("{} has no value that can be read. Give it a number from -{} to +{}.", inQuotes(modifier.words),
               mostWorth, mostWorth);
    }
    return *count;
}

std::string coverIn(const std::string& words) {
    if (says(words, "hard_cover")) {
        return "hard";
    }
    return says(words, "soft_cover") ? "soft" : "";
}

std::string forSide(const std::string& words, int side) {
    return side < 0 ? translate("Enemy: {}", lowered(words)) : words;
}

std::string workedFactor(const std::string& label, const std::string& value) {
    return RulePart().put("label", label).put("value", value).text();
}

std::string enemysFactor(const std::string& label, const std::string& value) {
    return RulePart()
        .put("label", forSide(label, -1))
        .put("when", "has(" + sheetPart("enemy") + ")")
        .put("value", sheetPart("enemy") + "." + value)
        .text();
}

void addOnce(std::vector<std::string>& list, const std::string& item) {
    if (!contains(list, item)) {
        list.push_back(item);
    }
}

} // namespace standfast
