// standfast-bench [ENTRIES...]: times what a player waits for, on campaigns of those lengths.
// standfast-bench make FILE N: writes a long campaign. docs/performance.md gives the method.

#include "base/result.h"
#include "base/text.h"
#include "bench/long_campaign.h"
#include "bench/measures.h"
#include "campaign/entry.h"
#include "document/qt_text.h"
#include "session/diagnostics.h"
#include "session/session.h"
#include "shell/application.h"

#include <QApplication>
#include <QGuiApplication>
#include <QTemporaryDir>

#include <algorithm>
#include <filesystem>
#include <iostream>
#include <optional>
#include <string>
#include <vector>

namespace standfast::bench {

namespace {

Figures measure(EntryId entries, int roster) {
    const QTemporaryDir folder;
    const std::filesystem::path path = ui::pathOf(folder.filePath("bench.standfast"));
    std::optional<Session> session;
    Series making;
    making.time([&] { session = makeCampaign(path, entries, roster); });
    Figures figures{{"making it, s", making.median() / 1000},
                    {"its file, MB", static_cast<double>(std::filesystem::file_size(path)) / 1e6}};
    measureLaunch(path, figures);
    measureSearches(*session, figures);
    measureRolls(*session, figures);
    session.reset();
    measureWindow(path, figures);
    return figures;
}

int countIn(const std::string& text) {
    const int count = wholeNumber(text).value_or(-1);
    if (count < 0) {
        refuse("Use standfast-bench [ENTRIES...], or standfast-bench make FILE N.");
    }
    return count;
}

void run(int argc, char** argv) {
    startDiagnostics({}, "standfast-bench");
    std::vector<std::string> arguments(argv + 1, argv + argc);
    if (arguments.size() == 3 && arguments[0] == "make") {
        makeCampaign(pathFromUtf8(arguments[1]), countIn(arguments[2]));
        return;
    }
    arguments = arguments.empty() ? std::vector<std::string>{"1000", "100000", "1000000"} : arguments;
    std::ranges::for_each(arguments, countIn);
    if (!ui::hasDisplay()) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
    }
    ui::logQtMessages();
    const QApplication application(argc, argv);

    std::vector<Figures> columns;
    std::cout << "| on " << QGuiApplication::platformName().toStdString() << " |" << std::flush;
    for (const std::string& entries : arguments) {
        columns.push_back(measure(std::max(100, countIn(entries)), 0));
        std::cout << " " << entries << " entries |" << std::flush;
    }
    columns.push_back(measure(1000, 2000));
    std::cout << " roster of 2000 |\n| --- |";
    for (std::size_t column = 0; column < columns.size(); ++column) {
        std::cout << " ---: |";
    }
    for (std::size_t row = 0; row < columns.front().size(); ++row) {
        std::cout << "\n| " << columns.front()[row].first << " |";
        for (const Figures& column : columns) {
            std::cout << fmt::format(" {:.{}f} |", column[row].second, column[row].second < 10 ? 2 : 1);
        }
    }
    std::cout << fmt::format("\n\nGroup odds for 50 men: {:.1f} ms.\n", groupOddsTime());
}

} // namespace

} // namespace standfast::bench

int main(int argc, char** argv) {
    try {
        standfast::bench::run(argc, argv);
        return 0;
    } catch (const std::exception& failure) {
        std::cerr << failure.what() << '\n';
        return 2;
    }
}
