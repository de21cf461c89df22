#include "base/text.h"
#include "map/calendar.h"
#include "map/road_list.h"
#include "session/session.h"
#include "support/shell.h"

namespace standfast::test {
namespace {

using namespace testing;

/// Ashby -2- Bridge -2- Corbeau -1- Dale -3- Eastmark, and a long way round from Ashby to Corbeau.
class MapTest : public CampaignTest {
public:
    MapTest() {
        for (const char* line :
             {"add Line --side Red", "add Guards --side Red", "add Levy --side Blue", "add Horde --side Blue"}) {
            run(std::string(line) + " --rules portable-wargame start=8");
        }
        for (const char* line :
             {"place Ashby --home Red", "place Bridge --worth 2", "place Corbeau", "place Dale",
              "place Eastmark --home Blue", "road Ashby Bridge --days 2", "road Bridge Corbeau --days 2",
              "road Corbeau Dale --days 1", "road Dale Eastmark --days 3", "road Ashby Corbeau --days 9",
              "calendar --start 1757-05-01", "force Van --at Ashby --who Line --commander Gage"}) {
            run(line);
        }
    }

    [[nodiscard]] Json named(const std::string& list, const std::string& name, const std::string& more = {}) const {
        for (const Json map = run("map " + more); const Json& each : map[list]) {
            if (each["name"] == name) {
                return each;
            }
        }
        return {};
    }
    [[nodiscard]] Json at(const std::string& force) const { return named("forces", force)["at"]; }
    [[nodiscard]] Json holder(const std::string& place) const { return named("places", place)["holder"]; }

    /// Van comes to Corbeau on day 5, where Host has been waiting.
    void meetAtCorbeau() const {
        run("force Host --at Corbeau --who Levy");
        run("march Van Corbeau");
        run("advance");
    }

    void programmeBlue() const {
        run("use generals");
        run("side Blue programmed=yes");
    }
};

TEST_F(MapTest, AnEnemyCountsNeitherHiddenUnitsNorSecretLosses) {
    run("set Horde --hidden yes");
    run("force Host --at Corbeau --who Levy --who Horde");
    run("march Van Corbeau");
    run("advance");
    EXPECT_EQ(named("forces", "Host", "--side Blue")["strength"], 16);
    EXPECT_EQ(named("forces", "Host", "--side Red")["strength"], 8);
    run("meet fight");
    run("test losses --who Levy lost=3 --secret");
    EXPECT_EQ(named("forces", "Host", "--side Red")["strength"], 8);
    run("finish --winner Red");
    EXPECT_EQ(named("forces", "Host", "--side Red")["strength"], 5);
}

TEST_F(MapTest, AThirdSideThatIsFarAwayNeitherMovesInTheBattleNorChangesWhoWins) {
    run("add Wolves --side Green --rules portable-wargame");
    run("force Pack --at Eastmark --who Wolves");
    meetAtCorbeau();
    run("meet fight");
    run("next-side");
    EXPECT_THAT(run.refusal("next-side"), HasSubstr("Every side has moved"));
    run("test losses --who Levy lost=5");
    run("finish");
    EXPECT_EQ(run("battle")["battles"][0]["winner"], "Red");
    EXPECT_EQ(at("Van"), "Corbeau");
}

TEST_F(MapTest, FightingOnTakesBackASurrender) {
    run("force Van --at Dale");
    run("force Host --at Eastmark --who Levy");
    run("force Rear --at Dale --who Guards");
    run("march Van Eastmark");
    run("advance");
    run("meet fight");
    run("finish --winner Red");
    EXPECT_EQ(run("map")["campaign_winner"], "Red");
    run("fight-on");
    EXPECT_EQ(named("forces", "Host")["strength"], 8);
    run("finish --winner Blue");
    EXPECT_EQ(run("map")["over"], false);
}

TEST_F(MapTest, AChangeOfWinnerBringsBackAForceThatWasSplitOff) {
    run("force Host --at Corbeau --who Levy --who Horde");
    run("march Van Corbeau");
    run("advance");
    run("meet fight");
    run("force Wing --from Host --who Horde");
    run("finish --winner Red");
    EXPECT_NE(at("Wing"), "Corbeau");
    run("battle --winner Blue");
    EXPECT_EQ(at("Wing"), "Corbeau");
    EXPECT_EQ(at("Host"), "Corbeau");
}

TEST_F(MapTest, OneWhomTheAftermathKeepsOutMissesTheNextMeeting) {
    jsonFrom(run.withFile({"table", "Hurts", scratch.write("table.txt", "1-6 Sick [reserve]")}));
    run("force Host --at Corbeau --who Levy --who Horde");
    for (const char* line : {"march Van Corbeau", "advance", "meet fight", "finish --winner Red",
                             "aftermath table --table Hurts --who Levy"}) {
        run(line);
    }
    run("march Van " + at("Host").get<std::string>());
    run("advance");
    run("meet fight");
    EXPECT_THAT(run("view").dump(), AllOf(HasSubstr("Horde"), Not(HasSubstr(R"("name":"Levy")"))));
}

TEST_F(MapTest, TheGeneralWhomThePlayerNamedLeadsTheFirstForceThatFights) {
    meetAtCorbeau();
    programmeBlue();
    run("side Blue general=Waller temper=bold");
    run("meet fight");
    EXPECT_THAT(named("forces", "Host").dump(), AllOf(HasSubstr("Waller"), HasSubstr("bold")));
}

TEST_F(MapTest, TheMusterForAMeetingIsNotStruckOutAlone) {
    meetAtCorbeau();
    const auto muster = run.log().size() + 1;
    run("meet fight");
    EXPECT_THAT(run.refusal("strike " + std::to_string(muster)), HasSubstr("one part of a larger step"));
}

TEST_F(MapTest, ACorrectionThatTakesAwayTheReasonForAVictorySaysSo) {
    meetAtCorbeau();
    run("meet fight");
    const std::string loss = run("test losses --who Levy lost=5")["entry"].dump();
    run("finish");
    EXPECT_THAT(run("amend lost=1 --entry " + loss)["warnings"].dump(), HasSubstr("Red is still given as the winner"));
}

TEST_F(MapTest, ACorrectionThatWipesOutTheWinnerSaysSo) {
    meetAtCorbeau();
    run("meet fight");
    const std::string loss = run("test losses --who Line lost=7")["entry"].dump();
    run("finish --winner Red");
    EXPECT_THAT(run("amend lost=8 --entry " + loss)["warnings"].dump(), HasSubstr("Red is still given as the winner"));
}

TEST_F(MapTest, AForceTakesTheQuickestRouteAndThePlacesOnIt) {
    EXPECT_EQ(run("march Van Dale")["days"], 5);
    EXPECT_EQ(run("advance --days 1")["day"], 2);
    EXPECT_EQ(at("Van"), nullptr);
    const Json arrived = run("advance");
    EXPECT_EQ(arrived["day"], 6);
    EXPECT_EQ(arrived["date"], "1757-05-06");
    EXPECT_EQ(at("Van"), "Dale");
    EXPECT_EQ(holder("Bridge"), "Red");
    EXPECT_THAT(run.log().back(), HasSubstr("3 May: Van takes Bridge."));
    run("undo");
    EXPECT_EQ(run("map")["day"], 2);
    EXPECT_EQ(run("march Van Ashby")["days"], 1);
}

TEST_F(MapTest, ThoseWhoWouldPassOnARoadMeetAndNoDayPassesUntilThatIsSettled) {
    run("force Van --at Corbeau");
    run("force Host --at Dale --who Levy");
    run("march Van Eastmark");
    run("march Host Bridge");
    EXPECT_EQ(run("advance")["meetings"],
              Json::parse(R"([{"at":null,"between":["Corbeau","Dale"],"forces":["Van","Host"]}])"));
    EXPECT_THAT(run.refusal("advance"), HasSubstr("meeting between Corbeau and Dale is settled"));
    run("meet withdraw --side Blue");
    EXPECT_EQ(at("Host"), "Dale");
    EXPECT_EQ(run("advance")["meetings"][0]["at"], "Dale");
}

TEST_F(MapTest, AFightHasThoseWhoMetAndItsLoserFallsBack) {
    meetAtCorbeau();
    run("meet fight");
    const Json roster = run("roster");
    Words presence;
    std::ranges::transform(roster["roster"], std::back_inserter(presence),
                           [](const Json& each) { return each["presence"]; });
    EXPECT_THAT(presence, ElementsAre("present", "elsewhere", "present", "elsewhere"));
    EXPECT_EQ(roster["roster"][0]["sector"], "near-centre");
    EXPECT_THAT(run.refusal("advance"), HasSubstr("Finish it first"));
    EXPECT_THAT(run.refusal("force Van --at Ashby"), HasSubstr("out of the battle"));
    run("finish --winner Blue");
    EXPECT_EQ(at("Van"), "Bridge");
    EXPECT_EQ(named("forces", "Van")["commander"]["lost"], 1);
    EXPECT_THAT(run("export --format md")["text"].get<std::string>(),
                AllOf(HasSubstr("Battle of Corbeau"), HasSubstr("5 May 1757")));

    run("battle --winner Red");
    EXPECT_EQ(at("Van"), "Corbeau");
    EXPECT_EQ(at("Host"), "Dale");
    EXPECT_EQ(holder("Corbeau"), "Red");
    EXPECT_EQ(named("forces", "Van")["commander"]["lost"], 0);
    run("fight-on");
    EXPECT_EQ(at("Host"), "Corbeau");
    EXPECT_EQ(holder("Corbeau"), "Blue");
}

TEST_F(MapTest, OnceAHomeHasFallenNoFurtherDayCanChangeTheResult) {
    run("force Van --at Dale");
    run("force Host --at Bridge --who Levy");
    run("march Van Eastmark");
    run("advance");
    run("march Host Ashby");
    EXPECT_THAT(run.refusal("advance"), HasSubstr("won by Red"));
    run("place Eastmark --home none");
    EXPECT_EQ(run("advance")["day"], 6);
}

TEST_F(MapTest, AHiddenForceThatHasRestedIsSeenAtTheStrengthWithWhichItWillFight) {
    run("set Levy sp=4");
    run("place Corbeau --holder Blue");
    run("force Host --at Corbeau --who Levy");
    programmeBlue();
    for (const char* other : {"Ashby", "Bridge", "Dale"}) {
        run(std::string("road Corbeau --remove ") + other);
    }
    run("advance --days 15");
    EXPECT_EQ(named("forces", "Host")["strength"], 6);
    run("force Van --at Bridge");
    run("road Corbeau Bridge --days 1");
    EXPECT_EQ(named("forces", "Host", "--side Red")["strength"], 6);
}

TEST_F(MapTest, AForceThatIsAllHiddenIsNotSeen) {
    run("force Ambush --at Ashby --who Levy");
    EXPECT_THAT(run("map --side Red").dump(), HasSubstr("Ambush"));
    run("undo");
    run("set Levy --hidden yes");
    run("force Ambush --at Ashby --who Levy");
    EXPECT_THAT(run("map --side Red").dump(), Not(HasSubstr("Ambush")));
}

TEST_F(MapTest, LossesFromBeforeTheFirstBattleAreNoPartOfItsStory) {
    run("set Levy sp=5");
    run("set Horde sp=1");
    meetAtCorbeau();
    EXPECT_THAT(run.refusal("fight-out"), HasSubstr("Forces have met"));
    run("meet fight");
    run("finish --winner Red");
    EXPECT_THAT(run("export --format md --story")["text"].get<std::string>(),
                AllOf(Not(HasSubstr("Horde")), Not(HasSubstr("lost three")), HasSubstr("them with five")));
}

TEST_F(MapTest, ASideThatWaitedMovesFirst) {
    meetAtCorbeau();
    run("meet fight");
    EXPECT_THAT(run("view").dump(), HasSubstr("Blue to move"));
}

TEST_F(MapTest, TheStoryTellsOfAMeetingThatCameToNoBattle) {
    const auto story = [&] { return run("export --format md --story --secrets")["text"].get<std::string>(); };
    meetAtCorbeau();
    run("meet withdraw --side Red");
    run("march Host Bridge");
    run("advance");
    run("meet fight");
    run("finish --winner Blue");
    EXPECT_THAT(story(), HasSubstr("had already met near Corbeau, and parted without a fight"));
    run("march Host Ashby");
    run("advance");
    run("meet fight");
    run("finish --winner Red");
    EXPECT_THAT(story(), Not(HasSubstr("near Bridge")));
}

TEST_F(MapTest, UnitsMergeOnlyWhereTheyStandTogetherAndTheirForceLasts) {
    run("force Rear --at Dale --who Guards");
    run("force Host --at Eastmark --who Levy");
    EXPECT_THAT(run.refusal("aftermath merge --who Line Guards"), HasSubstr("not in the same place"));
    run("aftermath merge --who Horde Levy");
    EXPECT_EQ(named("forces", "Host")["who"], Json::parse(R"(["Horde"])"));
    EXPECT_THAT(run.refusal("force Ghosts --from Host --who Levy"), HasSubstr("who can still fight"));
}

TEST_F(MapTest, ARewindCannotLeaveThePlayersSideWithTheGeneralWhoSettledItsBattle) {
    meetAtCorbeau();
    run("meet resolve --seed 1");
    Session session = orRefuse(Session::open(pathFromUtf8(run.file())));
    EXPECT_THAT(faultOf(session.rewind(session.head().entry - 2)), HasSubstr("played itself"));
    EXPECT_EQ(faultOf(session.rewind(3)), "");
}

TEST_F(MapTest, AfterADrawTheLastToComeFallsBack) {
    meetAtCorbeau();
    run("meet fight");
    EXPECT_EQ(run("finish")["winner"], nullptr);
    EXPECT_EQ(at("Van"), "Bridge");
    EXPECT_EQ(at("Host"), "Corbeau");
}

TEST_F(MapTest, ASecondDefeatDrivesAForceFurtherBackAndNotPastItsPursuer) {
    meetAtCorbeau();
    run("meet withdraw --side Red");
    run("march Host Bridge");
    run("advance");
    run("meet withdraw --side Red");
    EXPECT_EQ(at("Van"), "Ashby");
}

TEST_F(MapTest, ALoserWithNowhereToGoSurrendersAndThatEndsTheCampaign) {
    run("force Van --at Dale");
    run("force Rear --at Dale --who Guards");
    run("force Host --at Eastmark --who Levy Horde");
    run("march Van Eastmark");
    run("advance");
    EXPECT_THAT(run.refusal("meet withdraw --side Blue"), HasSubstr("nowhere to withdraw"));
    run("meet fight");
    run("finish --winner Red");
    EXPECT_THAT(run.log().back(), HasSubstr("Host has nowhere to go, and surrenders."));
    EXPECT_EQ(named("forces", "Host"), nullptr);
    EXPECT_EQ(run("roster")["roster"][2]["presence"], "prisoner");
    EXPECT_EQ(run("map")["campaign_winner"], "Red");
    run("battle --winner Blue");
    EXPECT_EQ(run("roster")["roster"][2]["presence"], "present");
    EXPECT_EQ(run("map")["over"], false);
}

TEST_F(MapTest, ACorrectionSaysThatItEndsTheCampaignOrLetsItGoOn) {
    meetAtCorbeau();
    run("meet fight");
    const std::string loss = run("test losses --who Levy lost=2")["entry"].dump();
    run("finish --winner Red");
    EXPECT_THAT(run("amend lost=8 --entry " + loss)["warnings"].dump(), HasSubstr("over, and is won by Red"));
    EXPECT_THAT(run("amend lost=2 --entry " + loss)["warnings"].dump(), HasSubstr("no longer over"));
}

TEST_F(MapTest, WhereBothSidesAreDestroyedItIsTheLosersDefeatThatIsTold) {
    run("place Eastmark --worth 9");
    meetAtCorbeau();
    run("meet fight");
    run("test losses --who Levy lost=8");
    run("test losses --who Line lost=8");
    run("finish --winner Blue");
    EXPECT_THAT(run("export --format md --story")["text"].get<std::string>(),
                HasSubstr("Red had no force left in the field. Blue had won"));
}

TEST_F(MapTest, TheLastDayIsSettledByTheWorthOfPlaces) {
    run("force Host --at Eastmark --who Levy");
    run("calendar --last 6");
    run("march Van Bridge");
    run("advance");
    const Json last = run("advance --days 30");
    EXPECT_EQ(last["day"], 6);
    EXPECT_EQ(last["campaign_winner"], "Red");
    EXPECT_THAT(run.refusal("advance"), HasSubstr("last day was 6 May 1757"));
}

TEST_F(MapTest, RestIsWorkedOutAfreshWhenTheBattleIsCorrected) {
    meetAtCorbeau();
    run("meet fight");
    const Json loss = run("test losses --who Line lost=5");
    run("finish --winner Red");
    run("advance --days 14");
    EXPECT_EQ(run.fields("Line")["sp"], 5);
    run("amend --entry " + loss["entry"].dump() + " lost=7");
    EXPECT_EQ(run.fields("Line")["sp"], 3);
    EXPECT_EQ(run("map")["day"], 19);
    run("march Van Ashby");
    run("advance");
    run("advance --days 7");
    EXPECT_EQ(run.fields("Line")["sp"], 5) << "twice as fast at home";
    run("verify");
}

TEST_F(MapTest, AForceThatWasDestroyedByASlipComesBackWithTheCorrection) {
    meetAtCorbeau();
    run("force Reserve --at Eastmark --who Horde");
    run("meet fight");
    const Json loss = run("test losses --who Levy lost=8");
    run("finish --winner Red");
    run("advance --days 1");
    EXPECT_EQ(named("forces", "Host"), nullptr);
    run("strike " + loss["entry"].dump());
    EXPECT_EQ(at("Host"), "Dale");
}

TEST_F(MapTest, ALossThatACorrectionAddsHasTheRestOfTheDaysSince) {
    meetAtCorbeau();
    run("meet fight");
    const Json loss = run("test losses --who Line lost=1");
    run("finish --winner Red");
    for (int week = 0; week < 3; ++week) {
        run("advance --days 7");
    }
    run("march Van Dale");
    run("amend --entry " + loss["entry"].dump() + " lost=5");
    EXPECT_EQ(named("forces", "Van")["strength"], 6);
    run("advance");
    EXPECT_EQ(run.fields("Line")["sp"], 6);
    run("verify");
}

TEST_F(MapTest, ACorrectionCannotDestroyAForceThatHasMarchedSince) {
    meetAtCorbeau();
    run("meet fight");
    const std::string amend = "amend lost=8 --entry " + run("test losses --who Levy lost=2")["entry"].dump();
    run("finish --winner Red");
    run("march Host Eastmark");
    run("advance");
    EXPECT_THAT(run.refusal(amend), HasSubstr("destroy Host, which has marched since. Undo or rewind"));
    run("undo");
    EXPECT_THAT(run(amend)["warnings"].dump(), HasSubstr("won by Red"));
}

TEST_F(MapTest, ACorrectionCannotBringBackAForceWhereItsEnemyHasMarchedSince) {
    meetAtCorbeau();
    run("force Reserve --at Eastmark --who Horde");
    run("meet fight");
    const Json loss = run("test losses --who Levy lost=8");
    run("finish --winner Red");
    run("march Van Dale");
    run("advance");
    EXPECT_THAT(run.refusal("strike " + loss["entry"].dump()), HasSubstr("bring back Host, where its enemy"));
}

TEST_F(MapTest, ForcesSplitAndJoinAndKeepTheirCommanders) {
    run("force Rear --at Ashby --who Guards --commander Howe --temper bold");
    run("force Rear --join Van");
    EXPECT_EQ(named("forces", "Van")["who"], Json({"Line", "Guards"}));
    run("force Flank --from Van --who Guards");
    EXPECT_EQ(named("forces", "Flank")["commander"]["name"], "Howe");
    EXPECT_EQ(named("forces", "Flank")["commander"]["temper"], "bold");
    EXPECT_EQ(named("forces", "Van")["who"], Json({"Line"}));
}

TEST_F(MapTest, EachProgrammedForceIsLedByItsOwnCommander) {
    programmeBlue();
    run("force Host --at Ashby --who Levy --commander Vaudreuil --temper rash");
    run("force Reserve --at Eastmark --who Horde --commander Bougainville --temper timid");
    run("road Ashby Bridge --remove");
    run("road Ashby Corbeau --remove");
    run("advance");
    run("meet fight");
    EXPECT_THAT(run("roster")["sides"][1].dump(), AllOf(HasSubstr("Vaudreuil"), HasSubstr("rash")));
    EXPECT_EQ(named("forces", "Reserve")["commander"]["name"], "Bougainville");
}

TEST_F(MapTest, ASideKnowsOnlyWhatItSeesAndWhereItLastSawTheRest) {
    run("road Ashby Corbeau --remove");
    run("force Host --at Bridge --who Levy");
    run("march Host Eastmark");
    run("advance");
    const Json known = named("forces", "Host", "--side Red");
    EXPECT_EQ(known["at"], "Bridge");
    EXPECT_EQ(known["seen"], 1);
    EXPECT_EQ(holder("Dale"), "Blue");
    EXPECT_EQ(named("places", "Dale", "--side Red")["holder"], nullptr);
    EXPECT_EQ(named("forces", "Van", "--side Red")["seen"], 7);
}

TEST_F(MapTest, NothingGivesAwayAProgrammedMarchUntilTheCampaignEnds) {
    programmeBlue();
    run("force Host --at Eastmark --who Levy Horde");
    run("place Dale --name Hideout");
    const auto mentions = [&](const std::string& line) {
        const std::string text = run(line).dump();
        return split(replaced(text, "Hideout", "\n"), '\n').size();
    };
    const Words outputs{"log", "roster", "view", "export --format md", "export --format csv", "export --format json"};
    std::vector<std::size_t> before;
    std::ranges::transform(outputs, std::back_inserter(before), mentions);
    run("advance --days 3 --seed 1");
    ASSERT_EQ(at("Host"), "Hideout");
    for (std::size_t index = 0; index < outputs.size(); ++index) {
        EXPECT_EQ(mentions(outputs[index]), before[index]) << outputs[index];
    }
    EXPECT_THAT(run("export --format json").dump(), Not(HasSubstr("\"trail\"")));
    EXPECT_THAT(run("export --format json --secrets").dump(), HasSubstr("\"trail\""));
}

TEST_F(MapTest, AnUmpiresReportLeavesOutHisPlayersMarches) {
    run("march Van Dale");
    EXPECT_THAT(run("export --format md")["text"].get<std::string>(), Not(HasSubstr("marches to")));
    EXPECT_THAT(run("export --format md --secrets")["text"].get<std::string>(), HasSubstr("Van marches to Dale"));
}

TEST_F(MapTest, AnUmpiresReportDoesNotTellWhichForceHasRested) {
    run("set Line sp=4");
    run("advance --days 14");
    EXPECT_THAT(run("export --format md")["text"].get<std::string>(), Not(HasSubstr("Rest makes good")));
    EXPECT_THAT(run("export --format md --secrets")["text"].get<std::string>(), HasSubstr("Rest makes good"));
}

TEST_F(MapTest, ThePlayersTableIsRolledOnAndGoesInTheDiary) {
    jsonFrom(run.withFile({"table", "Events", scratch.write("events.txt", "1-6 Rain\n")}));
    run("calendar --events Events --every 2");
    run("advance --days 5");
    EXPECT_THAT(run.log().back(),
                AllOf(HasSubstr("3 May: "), HasSubstr("5 May: "), HasSubstr("Rain"), Not(HasSubstr("4 May"))));
}

TEST_F(MapTest, BadInputNamesItsCauseAndChangesNothing) {
    run("place Island");
    EXPECT_THAT(run.refusal("march Van Island"), HasSubstr("no road leads there"));
    EXPECT_THAT(run.refusal("road Ashby Brige --days 2"), HasSubstr("Did you mean"));
    EXPECT_THAT(run.refusal("road Ashby Ashby --days 2"), HasSubstr("to itself"));
    EXPECT_THAT(run.refusal("road Ashby Dale --days 100"), HasSubstr("from 1 to 99"));
    EXPECT_THAT(run.refusal("force Rear --at Ashby --who Line"), HasSubstr("Line is in Van already"));
    EXPECT_THAT(run.refusal("force Rear --at Ashby --who Guards Levy"), HasSubstr("one side"));
    EXPECT_THAT(run.refusal("calendar --start 1757-02-30"), HasSubstr("cannot be read as a date"));
    EXPECT_THAT(run.refusal("meet fight"), HasSubstr("No forces have met"));
    EXPECT_THAT(run.refusal("advance --days 0"), HasSubstr("From 1 to"));
}

TEST_F(MapTest, APictureIsKeptInTheFileAndOneTooLargeIsRefused) {
    Session session = orRefuse(Session::open(pathFromUtf8(run.file())));
    TypedDice none({});
    const std::string jpeg = "\xFF\xD8\xFF picture";
    EXPECT_THAT(faultOf(session.perform(EditMap{.picture = MapPicture{jpeg + std::string(maxPhotoBytes, ' ')}}, none)),
                HasSubstr("at most 2 MB"));
    orRefuse(session.perform(EditMap{.picture = MapPicture{jpeg}}, none));
    EXPECT_EQ(orRefuse(Session::open(pathFromUtf8(run.file()))).file().entered(session.head().entry).photo, jpeg);
    run("verify");
}

TEST(Dates, TheyAreReadAsPeopleWriteThem) {
    for (const char* typed : {"1757-05-01", "1 May 1757", "1st of may, 1757", "May 1, 1757", "1757/5/1"}) {
        EXPECT_EQ(dateInWords({.start = readDate(typed)}, 32), "1 June 1757") << typed;
    }
    EXPECT_THAT(faultOf(attempt([] { readDate("1/5/1757"); })), HasSubstr("1 May 1757"));
    EXPECT_EQ(readDay({.start = readDate("20 July 1757")}, "10 August"), 22);
    EXPECT_EQ(readDay({.start = readDate("30 December 1757")}, "Jan 2"), 4);
}

TEST(RoadList, ItIsReadAsPeopleWriteIt) {
    for (const char* line : {"Ashby - Lorne Bridge 2", "• Ashby – Lorne Bridge: 2 days", "Ashby,Lorne Bridge,2",
                             "Ashby\tLorne Bridge\t2\r", "Roads:\n1. Ashby to Lorne Bridge (2)",
                             "Ashby-Lorne Bridge 2d", "| Ashby | Lorne Bridge | 2 |", "Ashby - Lorne Bridge - 2"}) {
        const EditMap edit = readRoadList(line, {});
        ASSERT_EQ(edit.roads.size(), 1U) << line;
        EXPECT_EQ(fmt::format("{}|{}|{}", edit.roads[0].one, edit.roads[0].other, *edit.roads[0].days),
                  "Ashby|Lorne Bridge|2")
            << line;
    }
    EXPECT_EQ(readRoadList("Saint-Malo - Hill 60 3", {}).roads.at(0).other, "Hill 60");
    EXPECT_THAT(faultOf(attempt([] { readRoadList("A - B 2\nA - B - C 4", {}); })), HasSubstr("Line 2"));
    EXPECT_THAT(faultOf(attempt([] { readRoadList("A - B 2\nB - A 3", {}); })), HasSubstr("other days"));
    EXPECT_THAT(faultOf(attempt([] { readRoadList("A - B 2 days by ferry", {}); })), HasSubstr("after its number"));
    EXPECT_THAT(faultOf(attempt([] { readRoadList("A - B 1.5", {}); })), HasSubstr("whole days"));
}

TEST(SampleCampaign, TheWarOfTheLakesCanBePlayedOnToItsEnd) {
    const Scratch scratch;
    const Shell run(scratch.path("lakes.standfast"));
    run("sample");
    run("finish --winner British");
    EXPECT_EQ(run("march \"Webb’s Army\" Sault")["days"], 3);
    for (int step = 0; step < 20 && run("map")["over"] == false; ++step) {
        run(run("map")["meetings"].empty() ? "advance --seed 1" : "meet resolve --seed 1");
    }
    EXPECT_EQ(run("map")["over"], true);
}

} // namespace
} // namespace standfast::test
