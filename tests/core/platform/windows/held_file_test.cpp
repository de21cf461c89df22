// Files that another program holds, as a virus scanner or a sync program does.

#include "base/text.h"
#include "support/shell.h"

#include <windows.h>

#include <future>

namespace standfast::test {
namespace {

using testing::HasSubstr;

class HeldFile : public CampaignTest {
public:
    static HANDLE hold(const std::string& path, DWORD sharing) {
        HANDLE file =
            CreateFileW(pathFromUtf8(path).c_str(), GENERIC_READ, sharing, nullptr, OPEN_EXISTING, 0, nullptr);
        EXPECT_NE(file, INVALID_HANDLE_VALUE) << path;
        return file;
    }

    static std::future<void> holdForAMoment(const std::string& path, DWORD sharing) {
        return std::async(std::launch::async, [file = hold(path, sharing)] {
            Sleep(300);
            CloseHandle(file);
        });
    }
};

TEST_F(HeldFile, ACampaignIsWrittenOnceItIsLetGo) {
    for (const DWORD sharing : {0, FILE_SHARE_READ}) {
        const auto scanner = holdForAMoment(run.file(), sharing);
        run("note Kept");
        scanner.wait();
    }
    EXPECT_THAT(run.log(), testing::ElementsAre("Note: Kept", "Note: Kept"));
}

TEST_F(HeldFile, AReportIsReplacedOnceItIsLetGo) {
    run("note Kept");
    const std::string report = scratch.write("report.md", "old");
    const auto scanner = holdForAMoment(report, FILE_SHARE_READ);
    EXPECT_EQ(runCli(run.withFile({"export", "--format", "md", "-o", report})).err, "");
    scanner.wait();
    EXPECT_THAT(bytesOf(pathFromUtf8(report)), HasSubstr("Kept"));
}

TEST_F(HeldFile, OneThatIsNotLetGoIsNamedAsTheCauseAndLeftWhole) {
    const std::string list = scratch.write("army.csv", "Name,Side\nTom,Crew\n");
    HANDLE file = hold(list, 0);
    for (const Words& command :
         {Words{"import", list, "--rules", "bottle"}, {"export", "--format", "csv", "-o", list}}) {
        EXPECT_THAT(runCli(run.withFile(command)).err, HasSubstr("Another program is holding")) << command.front();
    }
    CloseHandle(file);
    EXPECT_EQ(bytesOf(pathFromUtf8(list)), "Name,Side\nTom,Crew\n");
}

using FileNames = CampaignTest;

TEST_F(FileNames, OneThatWindowsForbidsIsNamedAsTheCause) {
    for (const char* name : {"Ligny: 1815.standfast", "Who?.standfast", "NUL"}) {
        EXPECT_THAT(runCli({"new", scratch.path(name)}).err, HasSubstr("Windows does not allow")) << name;
    }
}

} // namespace
} // namespace standfast::test
