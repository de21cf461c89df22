#include "support/shell.h"

#include <gmock/gmock.h>

namespace standfast::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class KeptSecrets : public CampaignTest {
public:
    KeptSecrets() {
        run("add Foot --rules lone-warrior --side Crown start=12 engaged=yes");
        run("add Militia --rules lone-warrior --side Rebels start=10 engaged=yes");
        run("add Hurons --rules lone-warrior --side Rebels start=7 group=Woods --hidden yes");
        run("add Rifles --rules lone-warrior --side Rebels --presence reserve");
        run("use volleys");
        run("use generals");
        run("side Rebels blinds=3");
    }

    [[nodiscard]] std::string view(const std::string& more = {}) const {
        return run("view " + more).dump() + runCli(run.withFile(wordsOf("view " + more))).out;
    }
    /// Less the rule files in the JSON, which may use any word.
    [[nodiscard]] std::string exports(const std::string& more = {}) const {
        std::string all;
        for (const char* format : {"md", "md --story", "html", "bbcode", "csv --undone"}) {
            all += runCli(run.withFile(wordsOf("export --format " + (format + (" " + more))))).out;
        }
        Json data = run("export --format json --undone " + more);
        data.erase("rules");
        return all + data.dump();
    }
};

TEST_F(KeptSecrets, NoSecretRollShowsUntilTheUmpireShowsIt) {
    const std::string before = view();
    run("consult spot --side Rebels --dice 1,1 --secret");
    run("test volley --who Foot target=Militia shots=2 --dice 6,6 --secret");
    run("free-roll d6 --secret");
    EXPECT_EQ(view(), before);
    EXPECT_THAT(exports(), Not(HasSubstr("Rifles")));
    run("show-secrets");
    EXPECT_THAT(view(), AllOf(HasSubstr("Rifles"), HasSubstr("fired"), HasSubstr("8 of 10")));
}

TEST_F(KeptSecrets, AnOpenLossAfterASecretOneGivesTheStrengthThatThePlayersKnow) {
    run("test losses --who Militia lost=5 --secret");
    run("test losses --who Militia lost=1");
    EXPECT_THAT(view(), AllOf(HasSubstr("9 of 10"), Not(HasSubstr("4 of")), Not(HasSubstr("4 left"))));
    EXPECT_THAT(exports(), Not(HasSubstr("6 lost")));
    EXPECT_THAT(exports("--secrets"), HasSubstr("6 lost"));
}

TEST_F(KeptSecrets, TheViewNeverRulesFromATotalThatLeavesOutAHiddenUnit) {
    run("add Line --rules portable-wargame --side Blue start=3");
    const std::string alone = view();
    run("add Guard --rules portable-wargame --side Blue start=6 --hidden yes");
    EXPECT_EQ(view(), alone);
    run("test losses --who Line lost=1");
    EXPECT_THAT(view() + exports(), AllOf(HasSubstr("2 of 3"), Not(HasSubstr("xhausted"))));
    run("test losses --who Guard lost=2");
    EXPECT_THAT(view(), HasSubstr("exhausted: may not attack"));
}

TEST_F(KeptSecrets, AHitFromHidingShowsButNotWhoMadeIt) {
    run("add Line --rules portable-wargame --side Crown");
    run("add Guns --rules portable-wargame --side Rebels --hidden yes");
    run("test hit --who Line response=lose by=Guns");
    run("test hit --who Line response=retreat by=Guns --dice 1");
    EXPECT_THAT(view(), AllOf(HasSubstr("3 of 4"), HasSubstr("routing")));
    EXPECT_THAT(view() + exports(), Not(HasSubstr("Guns")));
}

TEST_F(KeptSecrets, FiguresThatComeOutOfHidingToJoinAUnitAreSeen) {
    run("aftermath merge --who Militia --who Hurons");
    run("test losses --who Militia lost=12");
    EXPECT_THAT(view(), AllOf(HasSubstr("5 of 17"), Not(HasSubstr("Hurons"))));
}

TEST_F(KeptSecrets, ANoteCannotNameAHiddenUnitByItsOldNameOrItsGroup) {
    run("set Hurons --name Mohawks");
    run("note \"The Hurons creep closer\"");
    run("note \"Woods is ready\"");
    EXPECT_THAT(exports(), AllOf(Not(HasSubstr("Hurons")), Not(HasSubstr("Woods"))));
}

TEST_F(KeptSecrets, OneTelltaleWordOfAHiddenNameHoldsBackANoteOrAFreeRoll) {
    run("set Hurons --name \"Morgan Militia\"");
    run("note \"morgan’s men are behind the barn\"");
    run("note \"The Militia are late\"");
    run("free-roll d6 --label \"Does Morgan see them\"");
    EXPECT_THAT(exports(), AllOf(Not(HasSubstr("barn")), Not(HasSubstr("Morgan")), HasSubstr("are late")));
    EXPECT_THAT(run("view").dump(), Not(HasSubstr("Morgan")));
}

TEST_F(KeptSecrets, WhatIsHiddenAfterABattleStaysOutOfItsReport) {
    run("add Scout --rules lone-warrior --side Rebels --hidden yes --presence elsewhere");
    run("note \"The Scout waits\"");
    run("finish --winner Crown");
    EXPECT_THAT(exports(), Not(HasSubstr("Scout")));
    run("add Spy --rules lone-warrior --side Rebels start=9 --hidden yes");
    run("free-roll d6 --label Traitor --secret");
    run("note \"The Spy will land\"");
    const auto kept = AllOf(HasSubstr("Hurons"), Not(HasSubstr("Spy")), Not(HasSubstr("Traitor")));
    EXPECT_THAT(exports(), kept);
    EXPECT_THAT(exports("--secrets"), AllOf(HasSubstr("Spy"), HasSubstr("Traitor")));
    run("next-battle");
    EXPECT_THAT(exports(), kept);
    run("finish --winner Crown");
    EXPECT_THAT(exports(), AllOf(HasSubstr("Spy"), HasSubstr("Traitor")));
}

TEST_F(KeptSecrets, AHiddenUnitIsNeitherNamedNorCountedButItsFireIsFelt) {
    run("turn-order bag --now --dice 1");
    EXPECT_THAT(view(), HasSubstr("To draw: 1 Rebels"));
    run("turn-order cards --groups --now --dice 3");
    EXPECT_THAT(view(), HasSubstr("Rebels to move"));
    run("add Guns --rules portable-wargame --side Rebels group=Woods --hidden yes");
    run("test volley --who Foot target=Guns shots=1 --dice 6");
    run("test fire --who Hurons target=Foot lost=2");
    run("note \"The Hurons creep closer\"");
    run("next-turn --dice 3");
    EXPECT_THAT(view(), HasSubstr("10 of 12"));
    EXPECT_THAT(view() + view("--side Crown") + exports(), AllOf(Not(HasSubstr("Hurons")), Not(HasSubstr("Woods")),
                                                                 Not(HasSubstr("Guns")), Not(HasSubstr("Rifles"))));
    EXPECT_THAT(view("--side Rebels"), AllOf(HasSubstr("Hurons"), HasSubstr("Rifles")));
    EXPECT_THAT(exports("--secrets"), HasSubstr("Hurons"));
    run("finish");
    EXPECT_THAT(exports(), HasSubstr("Hurons"));
    EXPECT_THAT(view(), Not(HasSubstr("Hurons")));
}

TEST_F(KeptSecrets, AReserveThatIsStillToComeIsInNoExport) {
    jsonFrom(run.withFile({"import", scratch.write("list.txt", "Lancers (cavalry, 6), arrives turn 2\n"), "--rules",
                           "lone-warrior", "--side", "Rebels"}));
    EXPECT_THAT(exports(), Not(HasSubstr("Lancers")));
    run("next-turn");
    EXPECT_THAT(exports(), HasSubstr("Lancers"));
}

TEST_F(KeptSecrets, AGeneralsTemperIsInNoExportUntilTheBattleIsOver) {
    run("side Rebels programmed=yes temper=secret");
    run("play-side --seed 1");
    run("battle --winner Crown");
    const auto data = [&](const std::string& more) {
        Json all = run("export --format json " + more);
        all.erase("rules");
        return all;
    };
    const auto holdsTemper = [](const Json& all) { return all.dump().find("secret_temper") != std::string::npos; };
    EXPECT_FALSE(holdsTemper(data("")));
    EXPECT_TRUE(holdsTemper(data("--secrets")));
    const Json entries = data("").at("entries");
    EXPECT_FALSE(entries.at(entries.size() - 2).at("orders").at(0).contains("kept"));
    run("finish");
    EXPECT_TRUE(holdsTemper(data("")));
}

} // namespace

} // namespace standfast::test
