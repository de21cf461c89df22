#include "base/lookup.h"
#include "formats/rule_file.h"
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

TEST(Layout, IncludesPointOneWay) {
    const Words lowestFirst{"base",    "dice",   "rules",    "campaign", "formats", "roster", "storage",
                            "session", "review", "document", "widgets",  "models",  "panels", "dialogs",
                            "editor",  "pages",  "shell",    "cli",      "gui"};
    const auto rank = [&](const std::string& layer) {
        return std::ranges::find(lowestFirst, layer) - lowestFirst.begin();
    };
    for (const std::string top : {"core", "ui", "app"}) {
        forEachLine(top, [&](const fs::path& path, const std::string& line) {
            const std::string own = path.parent_path().filename().string();
            ASSERT_TRUE(contains(lowestFirst, own)) << path;
            const std::string start = "#include \"";
            if (line.starts_with(start)) {
                EXPECT_LE(rank(line.substr(start.size(), line.find('/') - start.size())), rank(own))
                    << path << ": " << line;
            }
            EXPECT_FALSE((top == "core" || own == "cli") && line.starts_with("#include <Q")) << path << ": " << line;
            EXPECT_FALSE(own == "models" && line.starts_with("#include \"widgets/")) << path << ": " << line;
        });
    }
}

TEST(Layout, NoRuleSetFactorOrOutcomeIsNamedInCode) {
    std::set<std::string> ids;
    for (const Rules& rules : builtInRules()) {
        ids.insert(rules->id);
        for (const auto& some : {idsOf(rules->outcomes), idsOf(rules->inputs), idsOf(rules->options)}) {
            ids.insert(some.begin(), some.end());
        }
    }
    ids.erase(std::string(modifierId));
    ids.erase(std::string(reasonId));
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
