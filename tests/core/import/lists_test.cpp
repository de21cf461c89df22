#include "core/import/import_fixture.h"

#include <gmock/gmock.h>

namespace standfast::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class Lists : public Import {
public:
    /// The first letter of each line's kind, with a question mark if it is doubtful. A skipped line is a dash.
    [[nodiscard]] std::string rolesIn(const std::string& text) const {
        std::string roles;
        const Json reply = preview(text);
        for (const Json& line : reply.at("lines")) {
            roles += line.at("kind") == "skipped" ? '-' : line.at("kind").get<std::string>().front();
            roles += line.at("doubtful") == true ? "?" : "";
        }
        return roles;
    }
};

TEST_F(Lists, EachFileFromTheFieldGivesTheRightCombatants) {
    for (const std::string folder : {"tests/rosters/field/", "tests/rosters/misread/"}) {
        const Json all = Json::parse(bytesOf(sourcePath(folder + "expected.json")));
        ASSERT_GE(all.size(), 16U);
        for (const auto& [name, expected] : all.items()) {
            const Json found = read(utf8(sourcePath(folder + name)), expected.at("args")).at("roster");
            ASSERT_EQ(found.size(), expected.at("roster").size()) << name;
            Json wanted = found;
            for (std::size_t index = 0; index < found.size(); ++index) {
                wanted[index].merge_patch(expected.at("roster")[index]);
            }
            EXPECT_EQ(found, wanted) << name;
        }
    }
}

TEST_F(Lists, EquipmentIsNoCauseForDoubtButAnUnknownTypeIs) {
    EXPECT_EQ(rolesIn("18 Marsh Spearmen\nShields, Light Armour\n\n12 Fen Archers\n- Bows\n"), "cdcd");
    EXPECT_EQ(rolesIn("Fen Folk (12, berserkers)\nDyke Men (12, shields)\n"), "c?c");
    EXPECT_EQ(rolesIn("Unit,Figures,Type\nDyke Men,12,Berserkers\n"), "-c?");
}

TEST_F(Lists, NoNumberIsSwallowedByAName) {
    EXPECT_EQ(preview("2xPikes 1xHorse 3xBows\n").at("roster").size(), 6U);
    EXPECT_EQ(rolesIn("Fen Foot\nMorale 7 for all of them\n").back(), '?');
    EXPECT_EQ(rolesIn("5 cannon\n"), "c?");
    EXPECT_EQ(rolesIn("Fen Foot (Good), a sergeant (II) + 7\n"), "c?");
    EXPECT_EQ(rolesIn("Saxon Foot (8)\nSaxon Horse (6)\nNorman Foot (8)\nNorman Horse (6)\n"), "ccc?c");
}

TEST_F(Lists, AClassIsNotTakenFromWhatIsDeniedAttachedOrSaidOfAnother) {
    const Json roster =
        preview("Fen Foot (12, not veteran)\n12 Marines with 1 gun\nRifles (10) and Guns (4)\n6 Hussars, in reserve\n")
            .at("roster");
    ASSERT_EQ(roster.size(), 5U);
    EXPECT_NE(roster[0]["fields"]["class"], "veteran");
    EXPECT_NE(roster[1]["fields"]["class"], "artillery");
    EXPECT_EQ(Json({roster[2]["fields"]["figures"], roster[3]["fields"]["class"], roster[4]["presence"]}),
              Json({10, "artillery", "reserve"}));
}

TEST_F(Lists, OneThatIsSaidToBeHiddenIs) {
    const Json roster =
        preview("Fen Rangers (12), hidden\nDyke Men (8) concealed in the woods\nTown Foot (10)\n").at("roster");
    EXPECT_EQ(Json({roster[0]["hidden"], roster[1]["hidden"], roster[2]["hidden"]}), Json({true, true, false}));
}

TEST_F(Lists, ARealmIsTheSideOfItsName) {
    run("add Guard --rules lone-warrior --side Marn");
    run("add Scouts --rules lone-warrior --side American");
    EXPECT_EQ(preview("Americans\nRifles (6)\n").at("roster")[0]["side"], "American");
    EXPECT_EQ(preview("Duchy of Marn\nFusiliers (12)\n").at("roster")[0]["side"], "Marn");
}

TEST_F(Lists, EveryLineHasARoleAndADoubtfulOneSaysSo) {
    EXPECT_EQ(
        rolesIn(
            "The Battle of Crane Hill\n12 June 1809\n\nAustrian Army\nGeneral Orlo (+1)\n1st Brigade, Col. Veit (8)\n"
            "IR Lindau (24)\n  muskets and bayonets\nGrenz (16)\nThey will hold the ridge until it is dark.\nTotal "
            "40\n"),
        "--h-hcdc--");
    EXPECT_EQ(rolesIn("Foot (24)\nGeneral Lee (6)\nThere are also 2 batteries in the wood.\nHorse (8)\n"), "c-?-?c");
    EXPECT_EQ(rolesIn("Iron Brigade\nTexas Brigade\nStonewall Brigade\n"), "ccc");
    EXPECT_EQ(rolesIn("20th Maine\nIrish Brigade\n1st Minnesota\nReserve Corps\n9th Ohio\n"), "cc?cc?c");
    EXPECT_EQ(rolesIn("1st Foot (24)\nPortuguese\n2nd Foot (20)\nTotal Abstainers (12)\n"), "cc?c-?");
    EXPECT_EQ(rolesIn("My Army\nUnit,Figures\n1st Foot,24\n"), "--c");
    EXPECT_EQ(rolesIn("**1st Foot**\n**2nd Foot**\n"), "cc");
    EXPECT_EQ(rolesIn("1st Division - Moor [2]\nGuards Brigade (13)\nLine Brigade (12)\n"), "hcc");
    EXPECT_EQ(rolesIn("Hessians (20)\nColonel Hay's Regiment (24)\nMay's Dragoons (6)\nRifle Brigade (8)\n"), "cccc");
    EXPECT_EQ(rolesIn("Infantry - 3 units\n2 Celt warbands\n1 unit of Spearmen\n"), "hcc");
}

TEST_F(Lists, TwoArmiesBecomeTwoSidesButOneKeepsTheSideThatIsGiven) {
    EXPECT_THAT(units("British.\nFoot (20)\n\nThe French had the following:\nLa Reine (12)\n"),
                ElementsAre("Foot/British/irregular/20", "La Reine/French/irregular/12"));
    EXPECT_THAT(units("Army of the Lakes\nFoot (20)\nArmy of the Hills\nHorse (6)\n"),
                ElementsAre("Foot/Army of the Lakes/irregular/20", "Horse/Army of the Hills/cavalry/6"));
    EXPECT_THAT(units("French:\nFoot (20)\n"), ElementsAre("Foot/S/French/irregular/20"));
    const Json unknown =
        read(scratch.write("list", "Elves\nArchers (12)\n\nOrcs\nBoyz (20)\n"), {"--rules", "lone-warrior"});
    EXPECT_EQ(Json({unknown["roster"][0]["side"], unknown["roster"][1]["side"]}), Json({"Elves", "Orcs"}));
}

TEST_F(Lists, ArmiesUnderASideAreItsGroups) {
    EXPECT_THAT(
        units("Royalists\nOxford Army:\nFoot (20)\nWestern Army:\nPikes (10)\n\nParliament\nEastern Army:\nShot (8)\n"),
        ElementsAre("Foot/Royalists/Oxford Army/irregular/20", "Pikes/Royalists/Western Army/irregular/10",
                    "Shot/Parliament/Eastern Army/irregular/8"));
}

TEST_F(Lists, CountsAndSizesAreToldApart) {
    EXPECT_THAT(units("Two groups of 8 Rangers\nA leader with a group of Marines\n"),
                ElementsAre("Rangers 1/S/irregular/8", "Rangers 2/S/irregular/8", "Marines/S/irregular/12"));
    EXPECT_THAT(units("Fusiliers: two groups of 8\nHussars, 3 squadrons of 4\nRifles (1 Co.) 6 figures\n"),
                ElementsAre("Fusiliers 1/S/irregular/8", "Fusiliers 2/S/irregular/8", "Hussars/S/cavalry/12",
                            "Rifles/S/irregular/6"));
    EXPECT_THAT(units("24 Spearmen\n6 Knights\n"), ElementsAre("Spearmen/S/irregular/24", "Knights/S/cavalry/6"));
    EXPECT_THAT(units("5 Virginia Infantry\n27 Virginia Infantry\n"),
                ElementsAre("5 Virginia Infantry/S/irregular/12", "27 Virginia Infantry/S/irregular/12"));
    EXPECT_THAT(
        units("Foot (20) 600 men\nJagers +1 (10)\nDragoons: 6/1/4+/3\nMilitia 9/12\n"),
        ElementsAre("Foot/S/irregular/20", "Jagers/S/irregular/10", "Dragoons/S/cavalry/6", "Militia/S/militia/9"));
    EXPECT_THAT(units("Foot (1800)\nJäger, 200 Truppen\n", "--men-per-figure 50"),
                ElementsAre("Foot/S/irregular/36", "Jäger/S/irregular/4"));
    EXPECT_THAT(units("Infantry: 2 units, 8 figures each\nHusaren à 8 Figuren\nRifles, Strength: 6\n"),
                ElementsAre("Infantry 1/S/irregular/8", "Infantry 2/S/irregular/8", "Husaren/S/cavalry/8",
                            "Rifles/S/irregular/6"));
    EXPECT_EQ(rolesIn("Foot: 3 x 24\nLeft Horn - 3 warbands (12)\n"), "c?c?");
    EXPECT_EQ(units("Half a dozen units of levies\n").size(), 6U);
    EXPECT_EQ(units("2 brigades each of 3 regiments of Foot\n").size(), 6U);
}

TEST_F(Lists, ALineCanHoldSeveralUnits) {
    EXPECT_THAT(units("General Hay: 1st Brigade: 2nd Foot (20), 5th Foot (16)\nAdam: 1* Rifles, 1* Horse Battery\n"),
                ElementsAre("2nd Foot/S/1st Brigade/irregular/20", "5th Foot/S/1st Brigade/irregular/16",
                            "Rifles/S/Adam/irregular/12", "Horse Battery/S/Adam/artillery/4"));
    EXPECT_THAT(units("Attached: Jaegers (8)\nReinforcements: 2nd Foot (20)\n"),
                ElementsAre("Jaegers/S/irregular/8", "2nd Foot/S/Reinforcements/irregular/20"));
    EXPECT_THAT(units("1st Battalion, 24th Foot (20)\n"), ElementsAre("1st Battalion, 24th Foot/S/irregular/20"));
}

TEST_F(Lists, TheArmWinsAndFrenchAndGermanAreKnown) {
    EXPECT_THAT(
        units("Guard Lancer (elite, 6)\nDragoons (dismounted, veteran)\nCannon's Rangers\nFoot (20, with a gun)\n"),
        ElementsAre("Guard Lancer/S/cavalry/6", "Dragoons/S/veteran/12", "Cannon's Rangers/S/irregular/12",
                    "Foot/S/irregular/20"));
    EXPECT_THAT(
        units("Aile gauche\n5e Hussards, 300 hommes\n\n1. Brigade\nGrenadierbataillon Puttkamer 600 Mann\n",
              "--men-per-figure 50"),
        ElementsAre("5e Hussards/S/Aile gauche/cavalry/6", "Grenadierbataillon Puttkamer/S/1. Brigade/veteran/12"));
    EXPECT_THAT(units("Unité;Camp;Qualité;Effectif\nBéarn;Roi;vétérans;14\n"), ElementsAre("Béarn/Roi/veteran/14"));
    EXPECT_THAT(units("Einheit;Seite;Typ;Stärke\nZieten;Blau;Husaren;8\n"), ElementsAre("Zieten/Blau/cavalry/8"));
}

TEST_F(Lists, BuildersGiveModelsAndNeverPoints) {
    EXPECT_THAT(units("===\nFens [300 pts]\n===\n\n++ Core Units [300 pts] ++\n\nReeve [100 pts]\n- Axe\n\n20 Spearmen "
                      "[200 pts]\n- Shields\n"),
                ElementsAre("Reeve/S/Core Units/irregular/1", "Spearmen/S/Core Units/irregular/20"));
    EXPECT_THAT(units("Fens [400 pts]\n\n20 Spearmen, Shields - 200\n10 Archers, Bows - 90\n12 Slingers - 110\n"),
                ElementsAre("Spearmen/S/irregular/20", "Archers/S/irregular/10", "Slingers/S/irregular/12"));
    EXPECT_THAT(units("2x Wardens [5] Q4+ D4+ | 120pts | Tough(3)\n5x Pikes (A1), 5x Slings (12\", A1)\n"),
                ElementsAre("Wardens 1/S/irregular/5", "Wardens 2/S/irregular/5"));
    EXPECT_THAT(
        units("+ Troops +\n\nWarden Squad [5 PL, 100pts]\n. 4x Warden: 4x Pike, 4x Sling\n. Warden Sergeant: Axe\n\n"
              "Bowmen [90pts]: Musician, 16x Bowman\n\n++ Total: [190pts] ++\n"),
        ElementsAre("Warden Squad/S/Troops/irregular/5", "Bowmen/S/Troops/irregular/16"));
    EXPECT_THAT(units("Char1: 1x Reeve (60 pts): Axe\n10x Wardens (120 pts): 10 with Pike\n"),
                ElementsAre("Reeve/S/irregular/1", "Wardens/S/irregular/10"));
    const Json points = read(scratch.write("list", "Foot (120 points)\nGuards (3 points)\n"),
                             wordsOf("--rules portable-wargame --side S"));
    EXPECT_EQ(Json({points["roster"][0]["fields"]["sp"], points["roster"][1]["fields"]["sp"]}), Json({4, 3}));
}

TEST_F(Lists, SpareWordsGoToNotesAndAReserveArrivesOnItsTurn) {
    const std::string list =
        scratch.write("list", "Rangers (1 Co.), 8 figures, rifles, in ambush\nHurons, 12 Indians (arrive turn 2)\n");
    const Json roster = run("import \"" + list + "\" --rules lone-warrior --side S").at("roster");
    EXPECT_EQ(roster[0]["notes"], "1 Co., rifles");
    EXPECT_EQ(roster[0]["fields"]["in_ambush"], true);
    EXPECT_EQ(roster[1]["reserve"], true);
    EXPECT_THAT(run("next-turn")["reminders"].dump(), HasSubstr("Hurons"));
    EXPECT_EQ(run("roster")["roster"][1]["reserve"], false);
}

TEST_F(Lists, ABracketOfSeveralThingsEndsTheNameWhateverFollowsIt) {
    EXPECT_THAT(units("Jaegers (militia, 16) hidden\nGuards (veteran, 18) in reserve\n"),
                ElementsAre("Jaegers/S/militia/16", "Guards/S/veteran/18"));
}

TEST_F(Lists, UnitsArePartedByAStrokeATabOrAWordProcessorsBreak) {
    for (const std::string between : {" / ", " | ", "\t", "\v", "\f", "\u2028"}) {
        EXPECT_THAT(units("Alder Foot (8)\n8th Foot (24)" + between + "Birch Foot (20)\n"),
                    ElementsAre("Alder Foot/S/irregular/8", "8th Foot/S/irregular/24", "Birch Foot/S/irregular/20"))
            << between;
    }
}

} // namespace
} // namespace standfast::test
