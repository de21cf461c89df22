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

TEST_F(StoryReport, ATurnIsAParagraphOfWhoDidWhatToWhom) {
    run("test engage --who Hessians --who Fusiliers");
    run("test fire --who Grenadiers target=Minutemen lost=2");
    run("test losses --who Minutemen lost=1");
    run("test 4 --who Minutemen --dice 1");
    run("free-roll 2d6");
    EXPECT_THAT(story(),
                HasSubstr("[b]Turn 1[/b]\nThe Hessians and the Fusiliers come into action. Meanwhile, the Grenadiers "
                          "fire on the Minutemen, who lose 3 figures but fire a double volley.\n"));
    EXPECT_THAT(story(), Not(AnyOf(HasSubstr("joined"), HasSubstr("Free roll"), HasSubstr("Stand, and fire"),
                                   HasSubstr("d12"))));
    EXPECT_THAT(run("export --format bbcode")["text"].get<std::string>(), HasSubstr("joined"));
}

TEST_F(StoryReport, TheTurningPointLeadsAndARoutedUnitIsNotInTheFight) {
    run("test engage --who Hessians");
    run("set Riflemen figures=2");
    run("test 10 --who Riflemen --dice 12");
    EXPECT_THAT(
        story(),
        HasSubstr(
            "This turn leaves half of the Rebels force lost or falling back. The Riflemen lose 10 figures and scatter: "
            "the first of either side to break. Meanwhile, the Hessians"));
    EXPECT_THAT(story(), HasSubstr("Rebels · 12 of 24 still in the fight"));
}

TEST_F(StoryReport, WhatWasOverruledOrStruckOutIsNotTold) {
    run("test 1 --who Hessians --dice 1");
    run("overrule close-order");
    run("strike " + run("test losses --who Riflemen lost=5")["entry"].dump());
    EXPECT_THAT(story(), AllOf(HasSubstr("close order"), Not(HasSubstr("charge")), Not(HasSubstr("lose 5"))));
}

TEST_F(StoryReport, TheDiaryFollowsItsBattleAndSectionsCanBeLeftOut) {
    run("test losses --who Riflemen lost=3");
    run("battle --winner Crown");
    run("aftermath recover --who Riflemen --count 2");
    run(R"(note "We bury the dead" --date "4 May")");
    EXPECT_THAT(
        story(),
        HasSubstr("Afterwards[/b]\nSome losses are made good: 2 for the Riflemen.\n\n[b]4 May[/b]\nWe bury the dead"));
    EXPECT_THAT(story("--without notes --without forces"),
                AllOf(Not(HasSubstr("bury")), Not(HasSubstr("Forces")), HasSubstr("Crown won")));
    EXPECT_THAT(run.refusal("export --format md --without maps"), HasSubstr("no section"));
    EXPECT_THAT(run.refusal("export --format csv --story"), HasSubstr("no story"));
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
