#include "base/markup.h"
#include "base/result.h"
#include "base/text.h"
#include "campaign/commands/command.h"
#include "campaign/model/entry.h"
#include "dice/dice_source.h"
#include "page/page_writer.h"
#include "platform/files.h"
#include "report/reference_sheet.h"
#include "report/report.h"
#include "review/story.h"
#include "rulefile/rule_edits.h"
#include "rulefile/rule_file.h"
#include "rulefile/rule_text.h"
#include "rules/value.h"
#include "session/session.h"
#include "storage/search.h"
#include "support/property.h"
#include "support/scratch.h"
#include "support/shell.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <filesystem>
#include <regex>
#include <sstream>
#include <string>
#include <vector>

namespace standfast::test {

namespace {

using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

class Reports : public CampaignTest {
public:
    [[nodiscard]] std::string exported(const std::string& format, const std::string& more = "") const {
        return runCli(run.withFile(wordsOf("export --format " + format + " " + more))).out;
    }
    [[nodiscard]] Session open() const { return orRefuse(Session::open(pathFromUtf8(run.file()))); }

    [[nodiscard]] Words found(const Search& search) const {
        Words texts;
        forEachEntry(open().file(), search, [&](const Entry& entry) { texts.push_back(entry.headline.text); });
        return texts;
    }
};

TEST_F(Reports, PlayersTextStaysTextInEveryFormat) {
    run("add \"=cmd|<script>Béarn\" --rules lone-warrior --side \"+[b]<i>&\" group=@x");
    run("test 1 --who c1 --dice 1");
    run("note \"[x](y) <img src=z> *bold* [url]q[/url]\"");
    run("battle --name </title><u> --notes \"# not a heading\"");
    EXPECT_THAT(exported("html"), AllOf(HasSubstr("&lt;script&gt;Béarn"), HasSubstr("<svg"), Not(HasSubstr("<script")),
                                        Not(HasSubstr("<i>")), Not(HasSubstr("<img src=z")), Not(HasSubstr("<u>"))));
    EXPECT_THAT(exported("md"), AllOf(HasSubstr("Béarn"), Not(HasSubstr("[x](y)")), Not(HasSubstr(" <img")),
                                      Not(HasSubstr(" *bold*")), Not(HasSubstr("\n# not"))));
    EXPECT_THAT(exported("bbcode"), AllOf(HasSubstr("Béarn"), Not(HasSubstr("[url]"))));
    EXPECT_EQ(Json::parse(exported("json")).at("entries").size(), 4U);
    EXPECT_THAT(exported("csv"), AllOf(testing::StartsWith(std::string(byteOrderMark)), HasSubstr("'=cmd")));
    EXPECT_FALSE(std::regex_search(exported("csv"), std::regex("(,|,\"|\n)[=+@]")));
}

TEST_F(Reports, AReserveThatNeverCameIsCountedAsItWasAtTheFinish) {
    run("add Line --rules portable-wargame --side Red start=8");
    run("add Guards --rules portable-wargame --side Red start=6");
    run("add Depot --rules portable-wargame --side Red start=3");
    run("add Levy --rules portable-wargame --side Blue start=8");
    run("set Guards --presence reserve");
    run("set Depot --presence elsewhere");
    run("next-turn");
    run("finish --winner Red");
    const std::string standing = "8 of 8 still in the fight · 6 more in reserve";
    EXPECT_THAT(exported("md"), HasSubstr(standing));
    run("set Guards --presence present");
    run("set Depot --presence reserve");
    EXPECT_THAT(exported("md"), HasSubstr(standing));
}

TEST_F(Reports, CsvHasARowForEachResultOfAGroup) {
    run("add Tom --rules bottle --side Crew bottle=3");
    run("add Ned --rules bottle --side Crew bottle=4");
    run("test nerve --who Tom --who Ned --dice 9,1");
    EXPECT_EQ(std::ranges::count(exported("csv"), '\n'), 5);
    run("undo");
    EXPECT_EQ(std::ranges::count(exported("csv"), '\n'), 3);
    EXPECT_EQ(std::ranges::count(exported("csv", "--undone"), '\n'), 5);
}

TEST_F(Reports, AFailedExportLeavesTheOldFileAndNoOther) {
    const std::string path = scratch.write("report.html", "old");
    run("note one");
    EXPECT_THROW(writeFile(pathFromUtf8(path),
                           [&](std::ostream& out) {
                               exportTo(out, "html", open(), {}, {[](double /*share*/) { refuse("Cancelled."); }});
                           }),
                 Refusal);
    EXPECT_EQ(bytesOf(pathFromUtf8(path)), "old");
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(scratch.folder()), {}), 2);
    EXPECT_THAT(run.refusal("export --format md -o \"" + run.file() + "\""), HasSubstr("would be lost"));
}

TEST_F(Reports, TurningPointsAreFound) {
    run("add Levy --rules portable-wargame --side Red quality=poor sp=4");
    run("add Line --rules portable-wargame --side Red quality=average sp=4");
    run("add Foot --rules lone-warrior --side Blue class=veteran figures=12");
    run("set Levy sp=1");
    run("set Foot figures=6 status=retreating");
    run("test 10 --who Foot --dice 10");
    run("add Tom --rules bottle --side Crew bottle=1");
    run("test nerve --who Tom --dice 1");
    Words titles;
    const Session session = open();
    for (const TurningPoint& point : storyOf({session, session.file().battles().at(0)}).turningPoints) {
        titles.push_back(point.title);
    }
    EXPECT_THAT(titles, ElementsAre("Exhausted", "Half strength", "First to break", "Against the odds"));
}

TEST_F(Reports, FiltersNarrowTheHistory) {
    run("add Tom --rules bottle --side Crew bottle=3");
    run("add Ned --rules bottle --side Law bottle=3");
    run("test nerve --who Tom --dice 1");
    run("next-turn");
    run("test nerve --who Ned --dice 9");
    run("overrule safe --reason Fog");
    run("note gone");
    run("undo");
    const std::vector<EntryKind> tests{EntryKind::Test};
    EXPECT_THAT(found({.turn = 1, .kinds = tests}), ElementsAre("Tom stays in cover"));
    EXPECT_THAT(found({.side = SideId{1}, .test = "bottle/nerve"}), ElementsAre("Tom stays in cover"));
    EXPECT_THAT(found({.who = CombatantId{2}, .outcome = "bottle/dangerous"}), ElementsAre(HasSubstr("leaves cover")));
    EXPECT_THAT(found({.notable = true}),
                testing::AllOf(Contains("Tom stays in cover"), Not(Contains(HasSubstr("joined")))));
    EXPECT_THAT(found({.setAside = Search::SetAside::Only}),
                ElementsAre(HasSubstr("leaves cover"), HasSubstr("Ned stays"), "Note: gone"));
}

TEST_F(Reports, SearchFindsTheSameThroughItsIndexAsByReading) {
    const Words pieces{"Légère", "LEGERE", "100%", "a_b", "\"x\"", "NEAR(", "*", " OR ", "l'é", "\\", "-"};
    Session session = open();
    RandomDice dice(1);
    Words notes;
    orRefuse(session.inBulk([&] {
        for (std::size_t count = 0; count < 600; ++count) {
            notes.push_back("n" + pieces[count % pieces.size()] + pieces[count / 55] + "n");
            orRefuse(session.perform(AddNote{notes.back()}, dice));
        }
    }));
    forAll(100, [&] {
        const std::string text = anyOf(pieces) + (anyFrom(0, 1) == 0 ? "" : anyOf(pieces));
        const auto wanted = std::ranges::count_if(
            notes, [&](const std::string& note) { return folded(note).find(folded(text)) != std::string::npos; });
        RC_ASSERT(std::ssize(session.file().find({.text = text})) == wanted);
    });
}

TEST_F(Reports, TheSampleCampaignIsThreeLinkedBattlesAndItsReportHasEveryPart) {
    const Shell sample(scratch.path("sample.standfast"));
    sample("sample");
    EXPECT_EQ(sample("battle").at("battles").size(), 3U);
    EXPECT_EQ(sample("verify").at("ok"), true);
    const std::string report = runCli(sample.withFile(wordsOf("export --format html"))).out;
    for (const char* part : {"Forces and losses", "Result: French won", "Turning points", "Turn 5", "Aftermath", "<svg",
                             "Were the dice fair?"}) {
        EXPECT_THAT(report, HasSubstr(part));
    }
    EXPECT_FALSE(std::regex_search(report, std::regex("(src|href)=\"[^d]"))) << "it needs no other file";
}

TEST_F(Reports, TheReferenceSheetShowsHouseChangesAndMarksOurRulings) {
    RuleText house(ruleSource("bottle"));
    house.set(addPart(house, "input", "At night") / "value", "2");
    std::ostringstream sheet;
    writeReferenceSheet(*loadRules(house.text(), ""), {}, true, *PageWriter::make(PageWriter::Format::Html, sheet));
    EXPECT_THAT(sheet.str(), AllOf(HasSubstr("At night</span></td><td>+2"), HasSubstr("own rulings")));
}

TEST_F(Reports, TheWholeReferenceSheetGivesADilemmasOptionsWithoutTheStorysWords) {
    std::ostringstream sheet;
    writeReferenceSheet(*loadRules(ruleSource("bottle"), ""), {}, false,
                        *PageWriter::make(PageWriter::Format::Html, sheet));
    EXPECT_THAT(sheet.str(), HasSubstr("Charge (charges / stays put)"));
}

} // namespace

} // namespace standfast::test
