#include "bench/measures.h"
#include "document/preferences.h"
#include "pages/review_page.h"
#include "shell/main_window.h"

#include <QApplication>
#include <QCoreApplication>
#include <QDir>
#include <QFile>
#include <QProcess>
#include <QProcessEnvironment>
#include <QTemporaryDir>
#include <QTest>

#include <array>
#include <random>

namespace standfast::bench {

namespace {

/// Starts a program, and reads the time and the memory that it has taken once it says that it is painted.
void launch(const QString& program, const QStringList& arguments, const QString& home, Series& times, Series& memory) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* place : {"XDG_CONFIG_HOME", "STANDFAST_DATA_DIR", "STANDFAST_LOG_DIR"}) {
        environment.insert(place, home);
    }
    QProcess process;
    process.setProcessEnvironment(environment);
    times.time([&] {
        process.start(QDir(QCoreApplication::applicationDirPath()).filePath(program), arguments);
        if (!process.waitForReadyRead()) {
            breakDown("{} did not open its window.", program.toStdString());
        }
    });
    QFile status(QString("/proc/%1/status").arg(process.processId())); // Where there is none, memory reads as 0.
    const QString text = status.open(QFile::ReadOnly) ? QString(status.readAll()) : QString();
    memory.add(text.section("VmRSS:", 1).simplified().section(' ', 0, 0).toDouble() / 1024);
    process.kill();
    process.waitForFinished();
}

/// Until nothing is left to lay out or to paint.
void drain() {
    for (int pass = 0; pass < 3; ++pass) {
        QApplication::processEvents();
        QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
}

} // namespace

void measureLaunch(const std::filesystem::path& campaign, Figures& figures) {
    const QTemporaryDir home;
    std::array<Series, 2> times;
    std::array<Series, 2> memory;
    for (int round = 0; round < 15; ++round) {
        launch("standfast", {ui::textOf(campaign), "--announce"}, home.path(), times[0], memory[0]);
        launch("standfast-bare-window", {}, home.path(), times[1], memory[1]);
    }
    figures.insert(figures.end(), {{"launch to a painted window, ms", times[0].median()},
                                   {"a bare window, ms", times[1].median()},
                                   {"launch ÷ bare window", times[0].median() / times[1].median()},
                                   {"memory then, MB", memory[0].median()},
                                   {"a bare window, MB", memory[1].median()},
                                   {"memory ÷ bare window", memory[0].median() / memory[1].median()}});
}

void measureWindow(const std::filesystem::path& campaign, Figures& figures) {
    const QTemporaryDir home;
    ui::Preferences preferences({home.filePath("settings.ini"), home.path(), home.path()});
    RandomDice dice(1);
    ui::MainWindow window(preferences, dice);
    orRefuse(window.openFile(ui::textOf(campaign)));
    window.resize(1366, 768);
    window.show();
    window.activateWindow();
    // Play is timed once the day's backup is out of the way.
    if (!QTest::qWaitFor([&] { return window.isActiveWindow() && !window.campaign()->document().isBackingUp(); },
                         600'000)) {
        breakDown("The window did not become ready.");
    }
    const auto press = [&](Qt::Key key, const QString& text, Qt::KeyboardModifiers modifiers = {}) {
        QTest::sendKeyEvent(QTest::Click, window.windowHandle(), key, text, modifiers);
        drain();
    };
    for (const QChar letter : QString("/Black Jack")) {
        press(static_cast<Qt::Key>(letter.toUpper().unicode()), letter);
    }
    press(Qt::Key_Return, {});

    const Head& head = window.campaign()->document().session().head();
    const Head before = head;
    constexpr int rounds = 500;
    Series ticks;
    Series rolls;
    Series undos;
    for (int round = 0; round < rounds; ++round) {
        ticks.time([&] { press(Qt::Key_L, "l"); });
        rolls.time([&] { press(Qt::Key_Space, " "); });
        undos.time([&] { press(Qt::Key_Z, {}, Qt::ControlModifier); });
    }
    if (head.count != before.count + rounds || head.entry != before.entry) {
        breakDown("The keys did not roll and undo, so their times mean nothing.");
    }

    press(Qt::Key_2, {}, Qt::ControlModifier);
    auto& review = dynamic_cast<ui::ReviewPage&>(window.campaign()->page());
    window.findChild<ui::StoryView*>()->openEntry();
    std::mt19937 anywhere(1);
    Series jumps;
    for (int round = 0; round < 200; ++round) {
        jumps.time([&] {
            review.goTo(1 + static_cast<EntryId>(anywhere() % before.entry));
            drain();
        });
    }
    figures.insert(figures.end(), {{"key to painted outcome, median, ms", rolls.median()},
                                   {"key to painted outcome, 99%, ms", rolls.at(0.99)},
                                   {"ticking a factor, 99%, ms", ticks.at(0.99)},
                                   {"undo, 99%, ms", undos.at(0.99)},
                                   {"a jump to any moment, painted, 99%, ms", jumps.at(0.99)}});
}

} // namespace standfast::bench
