// Winners, notes that are reworded, honours, and the aftermath's own tables.
#include "support/shell.h"

namespace standfast::test {
namespace {

using namespace testing;

class Chronicle : public CampaignTest {
public:
    Chronicle() {
        run("add Rifles --side Red --rules portable-wargame quality=poor commander=good");
        run("add Lancers --side Blue --rules portable-wargame");
    }

    void keepTable(const std::string& name, const std::string& lines) const {
        jsonFrom(run.withFile({"table", name, scratch.write("table.txt", lines)}));
    }

    [[nodiscard]] std::string exported(const std::string& how) const { return run("export --format " + how).dump(); }
};

TEST_F(Chronicle, EachBattleKeepsItsWinnerAndNamesakesAreToldApart) {
    run("battle --name Ligny --winner red");
    run("next-battle --name Ligny");
    run("battle --winner draw");
    run("battle --battle 1 --date June");
    run("side Red --name Crimson");
    const Json battles = run("battle")["battles"];
    EXPECT_EQ(battles[0]["winner"], "Crimson");
    EXPECT_EQ(battles[1]["winner"], nullptr);
    EXPECT_THAT(exported("md"),
                AllOf(HasSubstr("Crimson 1, Blue 0, 1 drawn"), HasSubstr("battle 1"), HasSubstr("battle 2")));
    EXPECT_THAT(run.refusal("battle --winner Green"), HasSubstr("Choose Crimson or Blue"));
    EXPECT_EQ(run("battle --battle 1 --winner=")["battles"][0]["winner"], nullptr);
}

TEST_F(Chronicle, ARewordedNoteLeavesNoOldWordsAndKeepsItsPlace) {
    const std::string id = run("note Mistkae")["entry"].dump();
    run("next-turn");
    run("note Later");
    run("next-battle");
    run("edit-note " + id + " Secnod");
    run("edit-note " + id + " Mended");
    for (const std::string& text :
         {run("log").dump(), exported("md"), exported("html --story"), exported("csv"), exported("json")}) {
        EXPECT_THAT(text, AllOf(HasSubstr("Mended"), Not(HasSubstr("Mistkae")), Not(HasSubstr("Secnod"))));
    }
    EXPECT_THAT(run("log --search Mistkae")["entries"], IsEmpty());
    EXPECT_LT(exported("md").find("Mended"), exported("md").find("Later"));
    EXPECT_EQ(run("edit-note " + id + " Mended")["changed"], false);
    run("edit-note " + id + " --remove");
    EXPECT_THAT(exported("md"), Not(HasSubstr("Mended")));
    EXPECT_THAT(run.refusal("edit-note " + id + " Again"), HasSubstr("removed"));
    EXPECT_THAT(run.refusal("edit-note 1 Words"), HasSubstr("not a note"));
    run("undo");
    EXPECT_THAT(exported("md"), HasSubstr("Mended"));
    EXPECT_EQ(run("verify")["ok"], true);
}

TEST_F(Chronicle, AUnitThatWasDestroyedWinsNoBattleHonour) {
    run("test hit --who Rifles by=Lancers response=retreat --dice 6");
    run("test losses --who Rifles lost=4");
    run("finish --winner Red");
    EXPECT_THAT(run("record Rifles")["honours"], testing::IsEmpty());
}

TEST_F(Chronicle, HonoursAndAPromotionComeFromTheRecord) {
    for (const char* battle : {"Ford", "Mill"}) {
        run("test hit --who Rifles by=Lancers response=retreat --dice 6");
        run("test losses --who Rifles lost=1");
        EXPECT_EQ(run("record Rifles")["promotion"], nullptr);
        run(fmt::format("battle --name {} --winner Red", battle));
        run("next-battle");
    }
    const Json record = run("record Rifles");
    EXPECT_EQ(record["first_strength"], 4);
    EXPECT_THAT(record["honours"], ElementsAre("Battle honour: Ford", "Battle honour: Mill"));
    EXPECT_THAT(exported("html --story"), HasSubstr("Battle honour: Ford, Mill"));
    EXPECT_EQ(record["promotion"], "average");
    EXPECT_THAT(run("record Lancers")["foes"], ElementsAre("Rifles"));
    EXPECT_EQ(run.fields("Rifles")["quality"], "poor");
    run("set Rifles --promote");
    EXPECT_EQ(run.fields("Rifles")["quality"], "average");
    EXPECT_EQ(run("record Rifles")["promotion"], nullptr);

    const std::string own = scratch.write("own.toml", "format = 2\nid = 'own'\nname = 'Own'\nadd_on = true\n"
                                                      "honour = [{ name = 'Bloodied', when = 'losses >= 2' }]\n");
    jsonFrom(run.withFile({"use", own}));
    EXPECT_THAT(run("record Rifles")["honours"], ElementsAre("Bloodied"));
}

TEST_F(Chronicle, TheAftermathRollsOnAPlayersTableAndWarnsOfASecondRoll) {
    keepTable("Stragglers",
              "1-2 Gone for good\n3-4 Some drift back [recover half]\n5 Taken [prisoner]\n6 All return [Recover]\n");
    run("test losses --who Rifles lost=3");
    run("test losses --who Lancers lost=2");
    const Json first = run("aftermath table --table Stragglers --who Rifles --who Lancers --dice 3,5");
    EXPECT_EQ(first["results"][0]["text"], "Rifles: Some drift back (2 recovered)");
    EXPECT_EQ(first["results"][0]["dice"][0]["face"], 3);
    EXPECT_THAT(first["warnings"], IsEmpty());
    EXPECT_EQ(run.fields("Rifles")["sp"], 3);
    EXPECT_EQ(run("roster")["roster"][1]["prisoners"], 2);
    EXPECT_THAT(run("aftermath roll --who Rifles --dice 1")["warnings"].dump(), HasSubstr("already been rolled"));
    EXPECT_EQ(run("aftermath table --table Stragglers --dice 1")["results"][0]["text"], "Gone for good");
    run("next-battle");
    run("test losses --who Rifles lost=1");
    EXPECT_THAT(run("aftermath roll --who Rifles --dice 1")["warnings"], IsEmpty());
}

TEST_F(Chronicle, AWoundedManCanDieOfIt) {
    keepTable("Fate", "1-3 Dies in the night [dead]\n4-6 Mends [recover]\n");
    run("add Tom --side Red --rules bottle bottle=3 wound=heavy");
    run("aftermath table --table Fate --who Tom --dice 2");
    EXPECT_EQ(run.fields("Tom")["status"], "out");
}

TEST_F(Chronicle, ACommanderIsTakenAndComesBack) {
    run("aftermath capture-commander --who Rifles");
    EXPECT_EQ(run.fields("Rifles")["commander"], "none");
    EXPECT_THAT(run.refusal("aftermath capture-commander --who Lancers"), HasSubstr("No commander"));
    run("next-battle");
    run("aftermath release --who Rifles");
    EXPECT_EQ(run.fields("Rifles")["commander"], "good");

    run("use generals");
    run("side Blue programmed=yes general=Ney temper=rash");
    EXPECT_THAT(run("aftermath capture-commander --side Blue")["text"].get<std::string>(),
                HasSubstr("Ney taken prisoner"));
    EXPECT_EQ(run("roster")["sides"][1]["fields"]["temper"], "secret");
}

using GeneralInTheStory = CampaignTest;

TEST_F(GeneralInTheStory, IsAPrisonerOnlyIfHeWasTaken) {
    for (const char* line : {"add Foot --rules lone-warrior --side Red", "add Levy --rules lone-warrior --side Blue",
                             "use generals", "side Blue programmed=yes general=Ney", "test losses --who Levy lost=3",
                             "finish --winner Red", "side Blue general="}) {
        run(line);
    }
    EXPECT_THAT(run("export --format md --story").dump(), testing::Not(HasSubstr("taken prisoner")));
    run("undo");
    run("aftermath capture-commander --side Blue");
    EXPECT_THAT(run("export --format md --story").dump(), HasSubstr("Ney was taken prisoner"));
}

} // namespace
} // namespace standfast::test
