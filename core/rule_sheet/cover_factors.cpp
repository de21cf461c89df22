// The cover that units keep, and the modifiers that it ticks for them.

#include "base/lookup.h"
#include "base/text.h"
#include "rule_sheet/factor_parts.h"
#include "rule_sheet/factor_writer.h"
#include "rule_sheet/sheet_words.h"
#include "rulefile/format_defaults.h"

#include <algorithm>

namespace standfast {
namespace {

/// The kind of the target's cover that a row of `test` is for, if any.
std::string targetsCoverIn(const SheetModifier& row, const SheetTest& test) {
    const bool ofEnemy = test.method == SheetTest::Method::Shooting
                             ? !says(row.words, "firers_cover")
                             : test.method == SheetTest::Method::Opposed &&
                                   (says(row.words, "names_enemy") || says(row.words, "attacking"));
    return ofEnemy && !says(row.words.substr(0, row.words.find('(')), "not_just_cover") ? coverIn(row.words) : "";
}

/// The same for the cover of the unit that takes the test.
std::string ownCoverIn(const SheetModifier& row) {
    return says(row.words, "negated") || says(row.words, "names_enemy") || says(row.words, "attacking")
               ? ""
               : coverIn(row.words);
}

bool hasRowForHardCover(const SheetTest& test) {
    return std::ranges::any_of(test.modifiers, [](const SheetModifier& each) { return coverIn(each.words) == "hard"; });
}

} // namespace

bool FactorWriter::tellsHardCover() const {
    return std::ranges::any_of(sheet_->tests, hasRowForHardCover);
}

std::string FactorWriter::keeperOf(const std::string& kind) const {
    for (const SheetTest& test : sheet_->tests) {
        for (const SheetModifier& each : test.modifiers) {
            if (each.kind == SheetModifier::Kind::Kept && ownCoverIn(each) == kind && !says(each.words, "defending") &&
                (!says(each.words, "any_cover") || !tellsHardCover())) {
                return folded(trimmed(each.words));
            }
        }
    }
    return {};
}

void FactorWriter::keepCover(const std::string& kind) {
    if (!keeperOf(kind).empty()) {
        return;
    }
    const std::string soft = tellsHardCover() ? translate("In soft cover") : translate("In cover");
    const std::string label = kind == "hard" ? translate("In hard cover") : soft;
    const std::string field = declare(
        "field", label, RulePart("field").put("label", label).put("type", keyOf(Kind::Flag)).put("resets", true));
    addOnce(covers_[kind], field);
    addOnce(line_, RulePart().put("when", field).put("text", lowered(label)).text());
}

std::string FactorWriter::tickByCover(const SheetModifier& modifier, const SheetTest& test, int side,
                                      const TestFactors& factors) {
    const bool shoots = test.method == SheetTest::Method::Shooting;
    const bool ofEnemy = !targetsCoverIn(modifier, test).empty();
    const std::string kind = ofEnemy || shoots ? targetsCoverIn(modifier, test) : ownCoverIn(modifier);
    if (kind.empty()) {
        return {};
    }
    keepCover(kind);
    const bool eitherKind = kind == "soft" && !says(modifier.words, "says_soft") && !hasRowForHardCover(test);
    const auto isIn = [&](const std::string& whose) {
        const std::string cover = sheetPart(eitherKind ? "in_any_cover" : "in_cover",
                                            {{"whose", whose.empty() ? whose : whose + "."}, {"kind", kind}});
        return whose.empty() ? cover : fmt::format("(has({}) and {})", whose, cover);
    };
    const std::string theirs = isIn(sheetPart("enemy"));
    const int holder = ofEnemy ? -side : side;
    if (test.method != SheetTest::Method::Opposed || !(ofEnemy || says(modifier.words, "defending"))) {
        return holder < 0 ? theirs : isIn({});
    }
    // One who charges defends nothing. Where both are in it, whoever begins the melee is taken to be attacking.
    const auto charges = [&](int whose) { return factors.charging.contains(whose) ? factors.charging.at(whose) : ""; };
    const std::string ours = fmt::format("{} and ({})", isIn({}), join({"not " + theirs, charges(-1)}, " or "));
    return join({holder < 0 ? theirs : ours, charges(holder)}, " and not ");
}

std::string FactorWriter::choiceByCover(const std::vector<SheetModifier>& rows, const SheetTest& test,
                                        const std::vector<std::string>& ids, bool hasNone) {
    std::map<std::string, std::string> idFor;
    std::string otherwise = hasNone ? formatDefaults().noneChoice : "";
    for (std::size_t index = 0; index < rows.size(); ++index) {
        if (const std::string kind = targetsCoverIn(rows[index], test); !kind.empty()) {
            idFor.emplace(kind, ids[index]);
        } else if (otherwise.empty() && worthOf(rows[index]) == noSave) {
            otherwise = ids[index];
        }
    }
    if (idFor.empty() || otherwise.empty() || test.method != SheetTest::Method::Shooting) {
        return {};
    }
    std::string preset = "'" + otherwise + "'";
    for (const auto& [kind, id] : idFor) {
        keepCover(kind);
        preset = sheetPart("choice_by_cover", {{"kind", kind}, {"id", id}, {"otherwise", preset}});
    }
    return preset;
}

std::string FactorWriter::cover() const {
    std::string cover = "'open'";
    for (const std::string kind : {"soft", "hard"}) {
        cover = covers_.contains(kind) ? fmt::format("if({}, '{}', {})", join(covers_.at(kind), " or "), kind, cover)
                                       : cover;
    }
    return cover;
}

} // namespace standfast
