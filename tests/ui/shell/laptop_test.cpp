#include "base/text.h"
#include "ui/player.h"
#include "ui/theme/qt_text.h"

#include <QAccessible>
#include <QDir>
#include <QFile>
#include <QLocale>
#include <gmock/gmock.h>

namespace standfast::test {

namespace {

using testing::HasSubstr;
using testing::StartsWith;

using OnALaptop = Player;

TEST_F(OnALaptop, AFactorTickedThroughAScreenReaderCounts) {
    openAfter({"add Foot --rules lone-warrior --side Crown start=12"});
    QAccessible::queryAccessibleInterface(control("Terrain: soft cover"))
        ->actionInterface()
        ->doAction(QAccessibleActionInterface::toggleAction());
    press("Ctrl+Return");
    EXPECT_EQ(saved()("roster")["roster"][0]["fields"]["terrain"], "soft");
}

TEST_F(OnALaptop, ASampleOpensWhereDocumentsCannotBeWritten) {
    const QString usual = preferences->usualCampaignFolder();
    QDir(usual).removeRecursively();
    QDir().mkpath(QFileInfo(usual).path());
    ASSERT_TRUE(QFile(usual).open(QFile::WriteOnly)) << "a file takes the place of the folder";
    openSample("Moonfleet Cove");
    EXPECT_FALSE(saved()("roster").at("roster").empty());
    EXPECT_THAT(saved().file(), testing::Not(StartsWith(usual.toStdString())));
}

TEST_F(OnALaptop, APhotoThatCannotBeReadIsNotTakenForARoster) {
    openSample("Moonfleet Cove");
    for (const char* name : {"table.heic", "table.webp"}) {
        drop(scratch.write(name, std::string("\0\0\0\30ftypheic", 12)));
        EXPECT_THAT(notice(), HasSubstr("Save it as a JPEG")) << name;
    }
}

TEST_F(OnALaptop, CsvHasSemicolonsWhereTheDecimalMarkIsAComma) {
    openSample("Moonfleet Cove");
    const QLocale usual;
    QLocale::setDefault(QLocale(QLocale::German));
    press("Ctrl+3");
    click("Export as CSV");
    const std::string path = scratch.write("forces.csv", "");
    QFile::remove(ui::toQString(path));
    giveFile(path);
    QLocale::setDefault(usual);
    EXPECT_THAT(bytesOf(pathFromUtf8(path)), HasSubstr("Black Jack;"));
}

TEST_F(OnALaptop, ACopyHasNoNoteThatWasTakenBack) {
    openAfter({"add Foot --rules lone-warrior --side Crown start=12", "note Regrettable", "undo", "note Unkind",
               "strike 3", "note Keepsake", "test losses --who Foot lost=1"});
    command("Save a copy");
    fill("Name", "Sent");
    press("Return");
    const std::string path = preferences->campaignFolder().toStdString() + "/Sent.standfast";
    const std::string bytes = bytesOf(pathFromUtf8(path));
    EXPECT_NE(bytes.find("Keepsake"), std::string::npos);
    EXPECT_EQ(bytes.find("Regrettable"), std::string::npos);
    EXPECT_EQ(bytes.find("Unkind"), std::string::npos);
    EXPECT_EQ(jsonFrom({"roster", path}).at("roster"), saved()("roster").at("roster"));
    EXPECT_FALSE(jsonFrom({"verify", path}).contains("error"));
}

} // namespace

} // namespace standfast::test
