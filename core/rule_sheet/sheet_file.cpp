#include "rule_sheet/sheet_file.h"

#include "base/result.h"
#include "base/text.h"
#include "rule_sheet/rule_part.h"
#include "rule_sheet/sheet_writer.h"
#include "rulefile/rule_file.h"
#include "rulefile/rule_text.h"
#include "rulefile/toml_reader.h"

#include <ranges>

namespace standfast {

namespace {

std::string firstLineFor(std::string_view rest) {
    return fmt::format("# Made from a quick-reference sheet ({}). Once it is changed here, it opens in the forms.\n",
                       digestOf(rest));
}

std::string cellsOf(const QuickReference& sheet) {
    std::string text =
        fmt::format("\n[sheet]\nusual = {}\ncounted = \"{}\"\n", sheet.usualStrength, keyOf(sheet.counted));
    for (const SheetState& state : sheet.states) {
        text += RulePart("sheet.state").put("name", state.name).put("lasts", keyOf(state.lasts)).text();
    }
    constexpr std::size_t mostDoubts = 200;
    for (const SheetDoubt& doubt : sheet.doubts | std::views::take(mostDoubts)) {
        text += RulePart("sheet.doubt").put("line", doubt.line).put("why", doubt.why).text();
    }
    for (const SheetTest& test : sheet.tests) {
        std::vector<std::string> modifiers;
        std::vector<std::string> results;
        modifiers.reserve(test.modifiers.size());
        results.reserve(test.results.size());
        for (const SheetModifier& each : test.modifiers) {
            modifiers.push_back(RulePart()
                                    .put("value", each.value)
                                    .put("words", each.words)
                                    .put("kind", keyOf(each.kind))
                                    .put("detail", each.detail)
                                    .text());
        }
        for (const SheetResult& each : test.results) {
            results.push_back(RulePart()
                                  .put("range", each.range)
                                  .put("words", each.words)
                                  .put("becomes", each.becomes)
                                  .put("loss", each.loses)
                                  .put("only", each.only)
                                  .text());
        }
        RulePart part("sheet.test");
        part.put("name", test.name)
            .put("dice", test.dice)
            .put("method", keyOf(test.method))
            .put("needs", test.target)
            .put("modifies_needs", test.modifiesTarget);
        part.put("best_on", test.bestOn)
            .put("worst_on", test.worstOn)
            .put("figures_per_die", test.figuresPerDie)
            .put("shares_modifiers", test.sharesModifiers);
        text += part.putList("modifiers", modifiers).putList("results", results).text();
    }
    return text;
}

SheetTest readSheetTest(TomlReader& reader) {
    SheetTest test{reader.text("name"),
                   reader.text("dice"),
                   reader.oneKeyOf<SheetTest::Method>("method"),
                   reader.text("needs"),
                   reader.flag("modifies_needs"),
                   reader.text("best_on"),
                   reader.text("worst_on"),
                   reader.text("figures_per_die"),
                   reader.flag("shares_modifiers")};
    reader.each("modifiers", [&](TomlReader& row) {
        test.modifiers.push_back(
            {row.text("value"), row.text("words"), row.oneKeyOf<SheetModifier::Kind>("kind"), row.text("detail")});
    });
    reader.each("results", [&](TomlReader& row) {
        test.results.push_back(
            {row.text("range"), row.text("words"), row.text("becomes"), row.text("loss"), row.text("only")});
    });
    return test;
}

} // namespace

SheetFile fileOfSheet(const QuickReference& sheet) {
    const std::string name = trimmed(sheet.name).empty() ? translate("My rules") : sheet.name;
    const std::string top =
        fmt::format("format = {}\nid = {}\nname = {}\nsource = {}\n", ruleFormat, tomlOf(Value(sheet.id)),
                    tomlOf(Value(name)), tomlOf(Value(translate("A player’s own sheet"))));
    const auto whole = [&](const std::string& rules) {
        const std::string rest = top + rules + cellsOf(sheet);
        return firstLineFor(rest) + rest;
    };
    const auto text = attempt([&] {
        std::string made = whole(rulesOfSheet(sheet));
        if (const auto rules = parseRules(made); !rules) {
            refuse("{}", rules.error().front().message);
        }
        return made;
    });
    return text ? SheetFile{*text} : SheetFile{whole({}), text.error().message};
}

std::optional<QuickReference> sheetInFile(const std::string& text) {
    std::vector<Problem> problems;
    const auto document = text.starts_with(firstLineFor(std::string_view(text).substr(text.find('\n') + 1)))
                              ? parseToml(text, problems)
                              : std::nullopt;
    if (!document) {
        return std::nullopt;
    }
    TomlReader file(*document, problems);
    QuickReference sheet{file.text("id"), file.text("name")};
    file.each("sheet", [&](TomlReader& reader) {
        sheet.usualStrength = reader.number("usual", sheet.usualStrength, 1, Variable().max);
        sheet.counted = reader.oneKeyOf<QuickReference::Counted>("counted");
        reader.each("state", [&](TomlReader& state) {
            sheet.states.push_back({state.text("name"), state.oneKeyOf<StateLasts>("lasts")});
        });
        reader.each("doubt",
                    [&](TomlReader& doubt) { sheet.doubts.push_back({doubt.text("line"), doubt.text("why")}); });
        reader.each("test", [&](TomlReader& test) { sheet.tests.push_back(readSheetTest(test)); });
    });
    return problems.empty() ? std::optional(std::move(sheet)) : std::nullopt;
}

} // namespace standfast
