// Files that a release saved. They are never made again: every later version must open them as they are.

#include "base/text.h"
#include "formats/rule_file.h"
#include "support/scratch.h"
#include "support/shell.h"

#include <gmock/gmock.h>

#include <filesystem>
#include <string>

namespace standfast::test {

namespace {

TEST(SavedFormats, ACampaignOfFormatOneOpensWholeAndPlaysOn) {
    const Scratch scratch;
    const Shell old(scratch.write("old.standfast", bytesOf(sourcePath("tests/fixtures/format-1.standfast"))));
    const Json then = Json::parse(bytesOf(sourcePath("tests/fixtures/format-1.json")));
    // A later version may say more, but must say all that was said then.
    const Json now = Json{{"roster", old("roster")},
                          {"export", Json::parse(runCli(old.withFile(wordsOf("export --format json --undone"))).out)}}
                         .flatten();
    const Json expected = then.flatten();
    ASSERT_GT(expected.size(), 1000U);
    for (const auto& [key, value] : expected.items()) {
        ASSERT_EQ(now.value(key, Json()), value) << key;
    }
    EXPECT_EQ(old("verify").at("ok"), true);
    EXPECT_EQ(old("log --search bearn").at("entries").size(), old("log --search BÉARN").at("entries").size());
    old("redo");
    old("test 1 --who Hurons --seed 1");
    EXPECT_EQ(old("verify").at("ok"), true);
}

TEST(SavedFormats, RuleFilesOfFormatOneLoadAndGiveTheSameOdds) {
    int cases = 0;
    for (const char* id : {"bottle", "lone-warrior", "portable-wargame", "featherstone"}) {
        const std::string file = utf8(sourcePath(fmt::format("tests/fixtures/rule-format-1/{}.toml", id)));
        const Json first =
            Json::parse(split(bytesOf(sourcePath(fmt::format("tests/cases/{}.jsonl", id))), '\n').front());
        Words words{"odds", file, first.at("test")};
        for (const auto& [name, value] : first.at("inputs").items()) {
            words.push_back(name + "=" + (value.is_string() ? value.get<std::string>() : value.dump()));
        }
        EXPECT_EQ(jsonFrom(words).at("odds"), first.at("odds")) << id;
    }
    for (const auto& file : std::filesystem::directory_iterator(sourcePath("tests/fixtures/rule-format-1"))) {
        cases += static_cast<int>(parseRules(bytesOf(file.path())).has_value());
    }
    EXPECT_EQ(cases, 8);
}

} // namespace

} // namespace standfast::test
