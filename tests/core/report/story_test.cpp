#include "base/text.h"
#include "page/drawing.h"
#include "support/shell.h"

namespace standfast::test {
namespace {

using namespace testing;

class StoryReport : public CampaignTest {
public:
    StoryReport() {
        for (const char* unit : {"Grenadiers --side Crown", "Hessians --side Crown", "Fusiliers --side Crown",
                                 "Minutemen --side Rebels", "Riflemen --side Rebels"}) {
            run(fmt::format("add {} --rules lone-warrior", unit));
        }
    }

    [[nodiscard]] std::string story(const std::string& more = {}) const {
        return run("export --format bbcode --story " + more)["text"];
    }
};

TEST_F(StoryReport, AnEngagementIsToldOnceWithItsLossesSummedAndRoutineStaysOut) {
    run("test fire --who Grenadiers target=Minutemen lost=2");
    run("test fire --who Minutemen target=Grenadiers lost=1");
    run("test fire --who Grenadiers target=Minutemen lost=3");
    run("free-roll 2d6");
    EXPECT_THAT(story(), HasSubstr("The Grenadiers traded fire with the Minutemen, losing one figure to five.\n"));
    EXPECT_THAT(story("--men 20"), HasSubstr("losing 20 men to 100."));
    EXPECT_THAT(story(), Not(AnyOf(HasSubstr("joined"), HasSubstr("Free roll"), HasSubstr("2d6"))));
    EXPECT_EQ(run("record Grenadiers")["record"][0]["inflicted"], 5);
    EXPECT_EQ(run("record Hessians")["record"][0]["inflicted"], 0);
}

TEST_F(StoryReport, TheAmbushLeadsAndEachTurnCanHaveItsOwnParagraph) {
    run("set Riflemen in_ambush=yes");
    run("test losses --who Fusiliers lost=1");
    run("test 16 --who Riflemen --dice 1");
    run("test fire --who Riflemen target=Hessians lost=6");
    run("next-turn");
    run("test losses --who Hessians lost=4");
    run("test 10 --who Hessians --dice 12");
    EXPECT_THAT(story(),
                HasSubstr("The ambush[/b]\nThe Riflemen sprang their ambush on the Hessians, who lost six figures."));
    EXPECT_THAT(story("--by-turn"), HasSubstr("Turn 2[/b]\nThe Hessians lost four of their six figures"));
    EXPECT_THAT(story(), AllOf(HasSubstr("scattered."),
                               HasSubstr("The Crown had lost 11 of 36 figures, and the Rebels none of 24.")));
}

TEST_F(StoryReport, AnAmbushIsNotCreditedWithWhatOthersDid) {
    run("set Riflemen in_ambush=yes");
    run("test losses --who Hessians lost=2");
    run("test fire --who Minutemen target=Hessians lost=2");
    run("test 16 --who Riflemen --dice 1");
    run("test fire --who Riflemen target=Hessians lost=3");
    EXPECT_THAT(story(), AllOf(HasSubstr("their ambush on the Hessians."), HasSubstr("lost seven")));
}

TEST_F(StoryReport, WhatWasOverruledOrStruckOutIsNotToldButWhatIsMarkedIs) {
    run("test 1 --who Hessians --dice 1");
    run("overrule close-order");
    run("strike " + run("test losses --who Riflemen lost=5")["entry"].dump());
    run("free-roll 1d6 --dice 4 --label Fog");
    run("note Fog --bookmark");
    EXPECT_THAT(story(),
                AllOf(HasSubstr("closed ranks"), Not(HasSubstr("charge")), Not(HasSubstr("five")), HasSubstr(": 4.")));
}

TEST_F(StoryReport, TheDiaryStandsAtItsDatesAndSectionsCanBeLeftOut) {
    run(R"(battle --date "9 May 1757")");
    run("test losses --who Riflemen lost=3");
    run(R"(note "We bury the dead" --date "12 May")");
    run(R"(note "We set out" --date "2 May")");
    run("test losses --who Hessians lost=1");
    run("finish --winner Crown");
    run("aftermath recover --who Riflemen --count 2");
    EXPECT_THAT(story(),
                HasSubstr("Afterwards[/b]\nThe Rebels made good two figures.\n\n[b]12 May[/b]\nWe bury the dead"));
    EXPECT_LT(story().find("We set out"), story().find("brought"));
    EXPECT_THAT(story("--without notes --without forces"),
                AllOf(Not(HasSubstr("bury")), Not(HasSubstr("Forces")), HasSubstr("Crown won")));
    EXPECT_THAT(run.refusal("export --format md --without maps"), HasSubstr("no section"));
    EXPECT_THAT(run.refusal("export --format csv --story"), HasSubstr("no story"));
}

TEST_F(StoryReport, AForumsTablesKeepTheirColumns) {
    EXPECT_THAT(story(),
                ContainsRegex("\\[code\\]\nName        What it is +Began with +Lost +At the end\nGrenadiers  \\w"));
}

TEST_F(StoryReport, MarkdownsChartsAreFilesBesideItAndNameEachSideInFull) {
    const std::string side = "The Honourable Company of Merchants of the East";
    jsonFrom(run.withFile({"side", "Crown", "--name", side}));
    jsonFrom(run.withFile({"export", "--format", "md", "-o", scratch.path("My (first) war.md")}));
    const std::string text = bytesOf(scratch.folder() / "My (first) war.md");
    EXPECT_THAT(text, Not(HasSubstr("data:")));
    int naming = 0;
    for (const auto& file : std::filesystem::directory_iterator(scratch.folder() / "My (first) war-pictures")) {
        EXPECT_THAT(text, HasSubstr("(My%20%28first%29%20war-pictures/" + utf8(file.path().filename()) + ")"));
        const std::string svg = bytesOf(file.path());
        naming += static_cast<int>(svg.find(side, svg.find("</title>")) != std::string::npos);
    }
    EXPECT_EQ(naming, 2);
}

TEST(Emblem, TheIconsFileIsWhatTheWindowPaints) {
    EXPECT_EQ(trimmed(bytesOf(sourcePath("resources/icons/standfast.svg"))), svgOf(emblem()));
}

} // namespace
} // namespace standfast::test
