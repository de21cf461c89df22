// standfast-bench [ENTRIES...] [roster]: times what a player waits for, with those lengths and with a large roster.
// standfast-bench growth: times tests of 800 and of 8,000.
// standfast-bench corrections: times correcting the first of 500 entries.
// standfast-bench battles: times battles that play themselves.
// standfast-bench odds: times the odds of large rolls.
// standfast-bench make FILE ENTRIES|roster: writes one of them. docs/programmers/performance.md gives the method.

#include "base/result.h"
#include "base/text.h"
#include "bench/long_campaign.h"
#include "bench/measures.h"
#include "campaign/model/entry.h"
#include "platform/console.h"
#include "platform/diagnostics.h"
#include "session/session.h"
#include "ui/shell/application.h"
#include "ui/theme/qt_text.h"

#include <QApplication>
#include <QGuiApplication>
#include <QTemporaryDir>

#include <algorithm>
#include <filesystem>
#include <iostream>
#include <string>
#include <vector>

namespace standfast::bench {

namespace {

int countIn(const std::string& text) {
    const int count = wholeNumber(text).value_or(-1);
    if (count < 0) {
        refuse("Use standfast-bench [ENTRIES...] [roster], standfast-bench growth, corrections, battles or odds, or "
               "standfast-bench make FILE N.");
    }
    return count;
}

Subject makeSubject(const std::string& kind, const std::filesystem::path& path) {
    const bool large = kind == "roster";
    Subject subject{large ? "roster of 2000" : kind + " entries", path};
    Series making;
    making.time([&] { makeCampaign(path, large ? 1000 : std::max(100, countIn(kind)), large ? 2000 : 0); });
    subject.note("making it, s", making.median() / 1000);
    subject.note("its file, MB", static_cast<double>(std::filesystem::file_size(path)) / 1e6);
    return subject;
}

void printTable(const std::vector<Subject>& subjects) {
    std::string titles = "| on " + QGuiApplication::platformName().toStdString() + " |";
    std::string rule = "| --- |";
    for (const Subject& subject : subjects) {
        titles += fmt::format(" {} |", subject.title);
        rule += " ---: |";
    }
    std::cout << titles << '\n' << rule;
    for (std::size_t row = 0; row < subjects.front().figures.size(); ++row) {
        std::cout << "\n| " << subjects.front().figures[row].first << " |";
        for (const Subject& subject : subjects) {
            const double figure = subject.figures[row].second;
            std::cout << fmt::format(" {:.{}f} |", figure, figure < 10 ? 2 : 1);
        }
    }
}

void printOddsTable() {
    std::cout << "| odds before the roll | ms |\n| --- | ---: |\n";
    for (const auto& [what, time] :
         {std::pair{"60 dice through hit, re-roll and save",
                    volleyOddsTime("volley", {{"shots", 60}, {"reroll_ones", true}, {"save", 4}})},
          {"100 dice against 100 in a melee", volleyOddsTime("fight", {{"ours", 100}, {"theirs", 100}})},
          {"a group of 50 men", groupOddsTime()}}) {
        std::cout << fmt::format("| {} | {:.2f} |\n", what, time);
    }
    std::cout << '\n';
}

void run(int argc, char** argv) {
    startDiagnostics({}, "standfast-bench");
    std::vector<std::string> arguments(argv + 1, argv + argc);
    if (arguments.size() == 3 && arguments[0] == "make") {
        makeSubject(arguments[2], pathFromUtf8(arguments[1]));
        return;
    }
    const QTemporaryDir folder;
    const bool everything = arguments.empty();
    if (everything || arguments == std::vector<std::string>{"odds"}) {
        printOddsTable();
    }
    if (everything || arguments == std::vector<std::string>{"growth"}) {
        std::cout << growthTable(ui::pathOf(folder.path())) << '\n';
    }
    if (everything || arguments == std::vector<std::string>{"corrections"}) {
        std::cout << correctionsTable(ui::pathOf(folder.path())) << '\n';
    }
    if (everything || arguments == std::vector<std::string>{"battles"}) {
        std::cout << battlesTable(ui::pathOf(folder.path())) << '\n';
    }
    if (arguments.size() == 1 && (arguments[0] == "odds" || arguments[0] == "battles" ||
                                  arguments[0] == "corrections" || arguments[0] == "growth")) {
        return;
    }
    arguments = everything ? std::vector<std::string>{"map", "1000", "100000", "1000000", "roster"} : arguments;
    for (const std::string& kind : arguments) {
        countIn(kind == "roster" || kind == "map" ? "0" : kind); // Before the minutes that it takes to make the others.
    }
    if (!hasDisplay()) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
    }
    ui::logQtMessages();
    const QApplication application(argc, argv);
    if (std::erase(arguments, "map") > 0) {
        std::cout << mapTable(ui::pathOf(folder.path())) << '\n';
    }
    if (arguments.empty()) {
        return;
    }

    std::vector<Subject> subjects;
    for (const std::string& kind : arguments) {
        std::cerr << "Making " << kind << "…\n";
        subjects.push_back(
            makeSubject(kind, ui::pathOf(folder.filePath(QString::number(subjects.size()) + ".standfast"))));
    }
    std::cerr << "Measuring…\n";
    measureLaunches(subjects);
    measureSearches(subjects);
    measureRolls(subjects);
    std::ranges::for_each(subjects, measureWindow);
    printTable(subjects);
    std::cout << '\n';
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
