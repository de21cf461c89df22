#include "base/lookup.h"
#include "base/text.h"
#include "rulefile/rule_file.h"
#include "support/shell.h"

#include <algorithm>
#include <set>
#include <sstream>

namespace standfast::test {
namespace {

namespace fs = std::filesystem;

void forEachLine(const std::string& folder, const std::function<void(const fs::path&, const std::string&)>& visit) {
    int files = 0;
    for (const auto& file : fs::recursive_directory_iterator(sourcePath(folder))) {
        if (file.path().extension() == ".h" || file.path().extension() == ".cpp") {
            ++files;
            std::istringstream text(bytesOf(file.path()));
            for (std::string line; std::getline(text, line);) {
                visit(file.path(), line);
            }
        }
    }
    EXPECT_GT(files, 0) << folder;
}

/// "rules" for core/rules/expression/parser.h, and "ui/play" for ui/test_panel/roll_bar.h, as includes spell them.
std::string folderOf(const std::string& included) {
    return included.substr(0, included.find('/', included.starts_with("ui/") ? 3 : 0));
}

TEST(Layout, IncludesPointOneWay) {
    const Words lowestFirst = split(
        "base platform page dice rules rulefile campaign battlefield map decide narration import rule_sheet storage "
        "session "
        "turn_sheet review story report scenario ui/theme ui/widgets ui/pages ui/document ui/plan ui/map_canvas "
        "ui/history "
        "ui/roster "
        "ui/help "
        "ui/import ui/review ui/campaign ui/scenario ui/in_hand ui/test_panel ui/turn_sheet ui/battlefield "
        "ui/play ui/map ui/rule_trial ui/rule_sheet ui/rules ui/display ui/shell cli gui",
        ' ');
    const auto rank = [&](const std::string& layer) {
        return std::ranges::find(lowestFirst, layer) - lowestFirst.begin();
    };
    for (const std::string top : {"core", "ui", "app"}) {
        forEachLine(top, [&](const fs::path& path, const std::string& line) {
            const std::string own =
                folderOf(path.lexically_relative(sourcePath(top == "ui" ? "" : top)).generic_string());
            ASSERT_TRUE(contains(lowestFirst, own)) << path;
            const std::string start = "#include \"";
            if (line.starts_with(start)) {
                EXPECT_LE(rank(folderOf(line.substr(start.size()))), rank(own)) << path << ": " << line;
            }
            EXPECT_FALSE((top == "core" || own == "cli") && line.starts_with("#include <Q")) << path << ": " << line;
        });
    }
}

TEST(Layout, PagesReadThePastOnlyThroughHistory) {
    forEachLine("ui", [](const fs::path& path, const std::string& line) {
        const fs::path folder = path.parent_path().filename();
        EXPECT_TRUE(folder == "document" || folder == "shell" || line.find("session()") == std::string::npos)
            << path << ": " << line;
    });
}

TEST(Layout, NoRuleSetFactorOrOutcomeIsNamedInCode) {
    std::set<std::string> ids;
    std::vector<Rules> all = builtInRules();
    all.insert(all.end(), builtInAddOns().begin(), builtInAddOns().end());
    for (const Rules& rules : all) {
        ids.insert(rules->id);
        for (const auto& some : {idsOf(rules->outcomes), idsOf(rules->inputs), idsOf(rules->options)}) {
            ids.insert(some.begin(), some.end());
        }
    }
    ids.erase(std::string(modifierId));
    ids.erase(std::string(reasonId));
    // Words of the formats that a rule set also happens to use as ids: a tag, a saved key of a battle's card, two
    // of the facts that a host declares, the values of a flag, two words of pasted tables, and a key of lookups.
    for (const char* word : {"rout", "result", "cover", "opponent", "yes", "no", "better", "worse", "by"}) {
        ids.erase(word);
    }
    for (const char* top : {"core", "ui"}) {
        forEachLine(top, [&](const fs::path& path, const std::string& line) {
            for (const std::string& id : ids) {
                EXPECT_EQ(line.find('"' + id + '"'), std::string::npos) << path << ": " << line;
            }
        });
    }
}

} // namespace
} // namespace standfast::test
