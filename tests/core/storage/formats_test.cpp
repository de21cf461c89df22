// Files that a release saved. They are never made again: every later version must open them as they are.

#include "base/text.h"
#include "rulefile/rule_file.h"
#include "storage/backups.h"
#include "support/failing_disk.h"
#include "support/scratch.h"
#include "support/shell.h"

#include <gmock/gmock.h>

#include <SQLiteCpp/SQLiteCpp.h>
#include <filesystem>
#include <map>
#include <string>

namespace standfast::test {

namespace {

/// A later version may say more, but must say all that was said then.
void expectAllOf(const Json& then, const Json& now) {
    const Json expected = then.flatten();
    const Json said = now.flatten();
    for (const auto& [key, value] : expected.items()) {
        ASSERT_EQ(said.value(key, Json()), value) << key;
    }
}

class ReleasedFormat : public testing::TestWithParam<int> {};

TEST_P(ReleasedFormat, ItsCampaignOpensWholeAndPlaysOn) {
    const Scratch scratch;
    const std::string fixture = fmt::format("tests/fixtures/format-{}", GetParam());
    const Shell old(scratch.write("old.standfast", bytesOf(sourcePath(fixture + ".standfast"))));
    EXPECT_EQ(CampaignFile::open(pathFromUtf8(old.file())).head().format, GetParam());
    const Json then = Json::parse(bytesOf(sourcePath(fixture + ".json")));
    Json now{{"roster", old("roster")},
             {"export", Json::parse(runCli(old.withFile(wordsOf("export --format json --undone --secrets"))).out)}};
    if (then.contains("map")) {
        now["map"] = old("map");
    }
    ASSERT_GT(then.flatten().size(), 1000U);
    expectAllOf(then, now);
    EXPECT_EQ(old("verify").at("ok"), true);
    EXPECT_EQ(old("log --search bearn").at("entries").size(), old("log --search BÉARN").at("entries").size());
    old("redo");
    old("test 1 --who Hurons --seed 1");
    EXPECT_EQ(old("verify").at("ok"), true);
}

TEST_P(ReleasedFormat, ItsRuleFilesLoadAndGiveTheSameOdds) {
    int loaded = 0;
    int compared = 0;
    const std::string folder = fmt::format("tests/fixtures/rule-format-{}", GetParam());
    for (const auto& file : std::filesystem::directory_iterator(sourcePath(folder))) {
        loaded += static_cast<int>(parseRules(bytesOf(file.path())).has_value());
        const auto cases = sourcePath(fmt::format("tests/cases/{}.jsonl", utf8(file.path().stem())));
        if (!std::filesystem::exists(cases)) {
            continue;
        }
        const Json first = Json::parse(split(bytesOf(cases), '\n').front());
        Words words{"odds", utf8(file.path()), first.at("test")};
        for (const auto& [name, value] : first.at("inputs").items()) {
            words.push_back(name + "=" + (value.is_string() ? value.get<std::string>() : value.dump()));
        }
        EXPECT_EQ(jsonFrom(words).at("odds"), first.at("odds")) << file.path();
        ++compared;
    }
    const std::map<int, std::pair<int, int>> counts{{1, {8, 4}}, {2, {9, 6}}, {3, {9, 5}}};
    EXPECT_EQ(std::pair(loaded, compared), counts.at(GetParam()));
}

INSTANTIATE_TEST_SUITE_P(SavedFormats, ReleasedFormat, testing::Values(1, 2, 3));

TEST(SavedFormats, EachScenarioOfFormatOneSetsUpTheBattleThatItDid) {
    const Scratch scratch;
    for (const std::string name : {"fort-anne", "sandy-ford", "the-mill-road"}) {
        const std::string fixture = "tests/fixtures/scenario-format-1/" + name;
        const Shell game(scratch.path(name + ".standfast"));
        game("new");
        // Sandy Ford draws its first chit from a bag. This seed draws the one that its fixture has.
        jsonFrom(game.withFile({"scenario", utf8(sourcePath(fixture + ".scenario")), "--seed", "2"}));
        expectAllOf(Json::parse(bytesOf(sourcePath(fixture + ".json"))), game("roster"));
    }
}

TEST(SavedFormats, FormatOneIsLeftAsItIsUntilItIsWrittenAndThenBackedUpFirst) {
    const Scratch scratch;
    const std::string bytes = bytesOf(sourcePath("tests/fixtures/format-1.standfast"));
    const Shell old(scratch.write("old.standfast", bytes));
    const auto answers = [](const Shell& shell) {
        return Json{shell("log"), shell("log --notable"), shell("log --search the"), shell("battle"), shell("roster")};
    };
    const Json before = answers(old);
    EXPECT_EQ(old("verify").at("ok"), true);
    EXPECT_TRUE(bytesOf(pathFromUtf8(old.file())) == bytes);

    EXPECT_EQ(runCli(old.withFile({"redo"}), scratch.folder() / "backups").err, "");
    old("undo");
    EXPECT_EQ(CampaignFile::open(pathFromUtf8(old.file())).head().format, 3);
    EXPECT_EQ(answers(old), before);
    EXPECT_EQ(old("verify").at("ok"), true);
    const Backups::Copy copy = Backups(scratch.folder() / "backups").of(pathFromUtf8(old.file())).at(0);
    EXPECT_EQ(copy.occasion, Backups::Occasion::Upgrade);
    EXPECT_EQ(CampaignFile::open(copy.path).head().format, 1);
    EXPECT_EQ(answers(Shell(utf8(copy.path))), before);
}

TEST(SavedFormats, AnUpgradeDoesNotPassOffDamageAsSound) {
    const Scratch scratch;
    const Shell old(scratch.write("old.standfast", bytesOf(sourcePath("tests/fixtures/format-1.standfast"))));
    SQLite::Database(old.file(), SQLite::OPEN_READWRITE).exec("UPDATE entry SET text = 'Else' WHERE id = 3");
    for (const char* format : {"1", "2"}) {
        EXPECT_THAT(runCli(old.withFile({"verify"})).err, testing::HasSubstr("Entry 3 is not as it was saved"))
            << format;
        old("note More");
    }
}

TEST(SavedFormats, AnUpgradeThatRunsOutOfRoomLeavesFormatOneWhole) {
    const Scratch scratch;
    const std::string bytes = bytesOf(sourcePath("tests/fixtures/format-1.standfast"));
    int failures = 0;
    for (bool done = false; !done; ++failures) {
        const Shell old(scratch.write(fmt::format("old {}.standfast", failures), bytes));
        {
            const FailingDisk disk(FailingDisk::Failure::Full, failures * 61);
            done = runCli(old.withFile({"note", "More"})).status == 0;
        }
        EXPECT_EQ(old("verify").at("ok"), true);
        EXPECT_EQ(old.log().back() == "Note: More", done);
    }
    EXPECT_GT(failures, 3);
}

TEST(SavedFormats, ACampaignThatTheFirstReleaseCouldNotReopenOpensWhole) {
    const Scratch scratch;
    const Shell old(scratch.write("old.standfast", bytesOf(sourcePath("tests/fixtures/faults/overruled.standfast"))));
    EXPECT_EQ(old("verify").at("ok"), true);
    EXPECT_EQ(old("roster --at 3").at("sides").at(0).at("fields").at("morale"), 10);
    const std::size_t entries = old.log().size();
    old("next-turn");
    EXPECT_EQ(old.log().size(), entries + 1);
    EXPECT_EQ(old("verify").at("ok"), true);
}

TEST(SavedFormats, AD66OfRuleFormatOneIsTwoDiceAndOneOf66FacesCanStillBeAskedFor) {
    const Scratch scratch;
    const auto oddsWith = [&](const std::string& dice) {
        const std::string rules = scratch.write(
            "events.toml",
            "format = 1\nid = 'events'\nname = 'Events'\n[[test]]\nid = 'event'\nname = 'Event'\ndice = " + dice + R"(
results = [{ when = "score <= 16", outcome = "low" }, { outcome = "high" }]
[[outcome]]
id = "low"
label = "Low"
text = "Low"
[[outcome]]
id = "high"
label = "High"
text = "High"
)");
        return jsonFrom({"odds", rules, "event"}).at("odds").at("low");
    };
    EXPECT_EQ(oddsWith("'d66'"), "1/6");
    EXPECT_EQ(oddsWith("{ sides = 66 }"), "8/33");
}

} // namespace

} // namespace standfast::test
