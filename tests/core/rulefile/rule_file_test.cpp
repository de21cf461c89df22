#include "decide/decide.h"
#include "narration/test_preview.h"
#include "rulefile/rule_file.h"
#include "support/property.h"
#include "support/scratch.h"

#include <gmock/gmock.h>

namespace standfast::test {
namespace {

using testing::HasSubstr;

constexpr const char* small = R"(format = 1
id = "small"
name = "Légère"
[[input]]
id = "night"
type = "flag"
value = -1
[[test]]
id = "hold"
name = "Hold"
inputs = ["night"]
dice = "d6"
results = [{ when = "score >= 4", outcome = "holds" },
  { outcome = "holds" }]
[[outcome]]
id = "holds"
label = "Holds"
text = "{name} holds"
)";

std::string withFirst(std::string text, const std::string& from, const std::string& to) {
    return text.replace(text.find(from), from.size(), to);
}

TEST(RuleFile, EachFaultHasItsLineAndItsCure) {
    struct Fault {
        const char* from;
        const char* to;
        int line;
        const char* message;
    };
    ASSERT_TRUE(parseRules(small));
    for (const Fault& fault : std::initializer_list<Fault>{
             {"format = 1", "format = 4", 1, "newer Standfast"},
             {"value = -1", "valeu = -1", 7, "Did you mean 'value'?"},
             {"value = -1", "value = \"one\"", 7, "whole number"},
             {"value = -1", "key = \"N\"", 7, "cannot be a key"},
             {"value = -1", "type = \"count\"", 7, "not valid TOML"},
             {"[[test]]", "[[input]]\nid = \"night\"\ntype = \"flag\"\n[[test]]", 9, "already in use"},
             {"[\"night\"]", "[\"nihgt\"]", 11, "Did you mean 'night'?"},
             {"\"d6\"", "\"101d6\"", 12, "1 to 100 dice"},
             {"\"d6\"", "{ sides = 1001 }", 12, "from 1 to 1000"},
             {"score >= 4", "scor >= 4", 13, "Did you mean 'score'?"},
             {"score >= 4", "score + 4", 13, "where yes or no is needed"},
             {"{ outcome", "{ when = \"night\", outcome", 13, "no result"},
             {"when = \"score >= 4\", ", "", 14, "never be reached"},
             {"{ outcome = \"holds\"", "{ then = \"hold\"", 13, "loop"},
             {"{ outcome = \"holds\"", "{ outcome = \"hold\"", 14, "Did you mean 'holds'?"},
             {"{name} holds", "{name holds", 18, "closing }"},
             {"score >= 4", "roll >= 7", 13, "never be reached"},
             {"{ outcome", "{ when = \"score <= 2\", outcome", 13, "such as 3"},
             {"[[test]]", "[[band]]\nid = \"low\"\n[[test]]", 9, "band 'low' can never be reached"},
             {"[[test]]", "[[outcome]]\nid = \"runs\"\nlabel = \"R\"\ntext = \"r\"\n[[test]]", 9,
              "outcome 'runs' can never be reached"},
             {"value = -1",
              "key = \"A\"\n[[step]]\nid = \"s\"\nname = \"S\"\nkey = \"A\"\nresults = [{ outcome = \"holds\" }]", 7,
              "used twice"},
         }) {
        SCOPED_TRACE(fault.to);
        const auto rules = parseRules(withFirst(small, fault.from, fault.to));
        ASSERT_FALSE(rules);
        EXPECT_EQ(rules.error().front().line, fault.line);
        EXPECT_THAT(rules.error().front().message, HasSubstr(fault.message));
    }
}

TEST(RuleFile, ReadsTheSameAfterNotepadHasSavedIt) {
    std::string windows;
    for (const char letter : withFirst(small, "Légère", "L\xE9g\xE8re")) {
        windows += letter == '\n' ? std::string("\r\n") : std::string(1, letter);
    }
    std::string wide = "\xFF\xFE";
    for (const char letter : windows) {
        wide += {letter, '\0'};
    }
    for (const std::string& bytes : {windows, wide, std::string("\xEF\xBB\xBF") + small}) {
        EXPECT_EQ(loadRules(bytes, "")->digest, loadRules(small, "")->digest);
    }
}

TEST(RuleFile, PastTheSizeLimitIsRefused) {
    const auto rules = parseRules(small + std::string(maxRuleFileBytes, '\n'));
    ASSERT_FALSE(rules);
    EXPECT_THAT(rules.error().front().message, HasSubstr("at most 1 MB"));
}

TEST(RuleFile, EveryBuiltInFactorHasHelpAndAKey) {
    ASSERT_EQ(builtInRules().size(), 8U);
    for (const Rules& rules : builtInRules()) {
        for (const Table* test : rules->withRole(Table::Role::Test)) {
            for (const std::string& id : test->inputs) {
                const Variable& input = rules->variable(id);
                EXPECT_NE(input.help, "") << id;
                EXPECT_EQ(input.key.empty(), input.kind == Kind::Text) << id;
            }
        }
    }
}

TEST(RuleFile, EveryExampleInTheManualLoads) {
    int loaded = 0;
    for (const char* name : {"docs/programmers/rule-files.md", "docs/house-rules.md"}) {
        const std::string page = bytesOf(sourcePath(name));
        const std::string fence = "```toml\n";
        std::string whole;
        for (auto at = page.find(fence); at != std::string::npos; at = page.find(fence, at + 1)) {
            // An example with no format line adds to the one before it.
            const std::string example = page.substr(at + fence.size(), page.find("```", at + 1) - at - fence.size());
            whole = (example.starts_with("format") ? "" : whole) + example;
            EXPECT_NO_THROW(loadRules(whole, name)) << example;
            ++loaded;
        }
    }
    EXPECT_GE(loaded, 3);
}

TEST(RuleFile, AChainOfThirtyTwoRollsIsTheMost) {
    const auto chainOf = [](int rolls) {
        std::string text = withFirst(small, "{ outcome = \"holds\"", "{ then = \"t2\"");
        for (int roll = 2; roll <= rolls; ++roll) {
            text += fmt::format("[[table]]\nid = 't{}'\nname = 'T'\ndice = 'd6'\nresults = [{{ {} }}]\n", roll,
                                roll == rolls ? "outcome = 'holds'" : fmt::format("then = 't{}'", roll + 1));
        }
        return parseRules(text);
    };
    EXPECT_TRUE(chainOf(32));
    EXPECT_THAT(chainOf(33).error().front().message, HasSubstr("more than 32"));
}

TEST(RuleFile, AMutatedFileIsRefusedWithALineOrPlays) {
    int played = 0;
    forAll(250, [&] {
        std::string text = anyOf(builtInRules())->text;
        const auto lineAt = [&](int offset) { return text.find('\n', offset) + 1; };
        const std::size_t at = lineAt(anyFrom(0, static_cast<int>(text.size()) - 2));
        if (anyFrom(0, 1) == 0) {
            text.erase(at, text.find('\n', at) - at);
        } else {
            text[anyFrom(0, static_cast<int>(text.size()) - 1)] = anyOf(std::string("09-\"'{}[]=,.a\n\xFF"));
        }
        const auto rules = parseRules(text);
        if (!rules) {
            RC_ASSERT(rules.error().front().line >= 1);
            return;
        }
        Values required;
        for (const Variable& field : (*rules)->fields) {
            required[field.id] = field.kind == Kind::Count ? field.fitted(2) : field.initial;
        }
        RandomDice dice(1);
        const TakeTests quick{
            .requests = {{.rules = (*rules)->id, .test = (*rules)->tables.front().id, .given = required}},
            .rules = *rules};
        played += attempt([&] { return decide({}, quick, dice); }) ? 1 : 0;
    });
    EXPECT_GT(played, 30);
}

} // namespace
} // namespace standfast::test
