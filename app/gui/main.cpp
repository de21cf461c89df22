#include "platform/console.h"
#include "platform/diagnostics.h"
#include "platform/folders.h"
#include "platform/process.h"
#include "ui/shell/application.h"
#include "ui/shell/launch.h"
#include "ui/shell/main_window.h"
#include "ui/shell/once_painted.h"
#include "ui/theme/qt_text.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QGuiApplication>
#include <QTemporaryDir>

#include <algorithm>
#include <future>
#include <iostream>
#include <tuple>

namespace {

using namespace standfast;

constexpr int badInput = 2;

int fail(const QString& message, int status) {
    std::cerr << message.toStdString() << '\n';
    return status;
}

int takeScreenshot(const QString& file, const QString& picture) {
    // It leaves the player's settings and list of recent files alone.
    const QTemporaryDir scratch;
    ui::Preferences preferences({scratch.filePath("settings.ini"), scratch.path(), scratch.path()});
    RandomDice dice;
    ui::MainWindow window(preferences, dice);
    if (const auto opened = file.isEmpty() ? Result<void>() : window.openFile(file); !opened) {
        return fail(QString::fromStdString(opened.error().message),
                    opened.error().fault == Fault::Machine ? 1 : badInput);
    }
    window.resize(1366, 768);
    window.show();
    for (int pass = 0; pass < 3; ++pass) {
        QApplication::processEvents(); // Each layout that settles can unsettle the one around it.
    }
    if (!window.grab().save(picture, "PNG")) {
        return fail(
            QApplication::translate("main", "%1 could not be written. Check that its folder exists and allows writing.")
                .arg(picture),
            1);
    }
    return 0;
}

QString translationFolder() {
    return QCoreApplication::applicationDirPath() + "/translations";
}

/// Where the one argument is a campaign, as it is after a double click, this starts to read it at once.
std::future<Result<Session>> startCore(int& argc, char** argv, bool headless) {
    const QCoreApplication early(argc, argv); // It knows the program's folder, and the encoding of its arguments.
    ui::translateCore(translationFolder());
    QStringList words = QCoreApplication::arguments().mid(1);
    words.removeAll("--announce");
    if (headless || words.size() != 1 || words.front().isEmpty() || words.front().startsWith('-')) {
        return {};
    }
    return ui::readAhead(words.front());
}

} // namespace

int main(int argc, char** argv) {
    // Only for a flag: a window that shares a terminal is closed with it.
    if (std::ranges::any_of(argumentsOf(argc, argv), [](const std::string& word) { return word.starts_with('-'); })) {
        borrowTerminal();
    }
    growHeapInLargeSteps();
    startDiagnostics(logFolder(), "standfast");
    ui::logQtMessages();
    const bool headless = !hasDisplay();
    if (headless) {
        qputenv("QT_QPA_PLATFORM", "offscreen"); // Enough for --screenshot, --help and --version.
    }
    auto reading = startCore(argc, argv, headless);
    ui::Application application(argc, argv);
    QApplication::setApplicationName("Standfast");
    QGuiApplication::setDesktopFileName("standfast");
    QApplication::setApplicationVersion(QString::fromStdString(std::string(version())));
    ui::translateWindow(translationFolder());

    QCommandLineParser arguments;
    arguments.setApplicationDescription(
        QApplication::translate("main", "An umpire's assistant for tabletop wargames."));
    arguments.addHelpOption();
    arguments.addVersionOption();
    arguments.addPositionalArgument("FILE", QApplication::translate("main", "A campaign to open."), "[FILE]");
    arguments.addOption(
        {"screenshot", QApplication::translate("main", "Save a picture of the window, and exit."), "PNG"});
    arguments.addOption({"announce", QApplication::translate("main", "Print a line once the window is painted.")});
    if (!arguments.parse(QApplication::arguments()) || arguments.positionalArguments().size() > 1) {
        return fail((arguments.errorText() + "\n" + arguments.helpText()).trimmed(), badInput);
    }
    // On Windows, Qt would answer a pipe with a message box.
    if (arguments.isSet("help") || arguments.isSet("version")) {
        std::cout << (arguments.isSet("help") ? arguments.helpText().toStdString()
                                              : "Standfast " + std::string(version()) + "\n");
        return 0;
    }
    arguments.process(application);
    const QString file = arguments.positionalArguments().value(0);
    if (arguments.isSet("screenshot")) {
        return takeScreenshot(file, arguments.value("screenshot"));
    }
    if (headless) {
        return fail(
            QApplication::translate(
                "main",
                "There is no display to open a window on. Start Standfast from a desktop, or use standfast-cli."),
            1);
    }

    ui::Preferences preferences(ui::UserFolders::usual());
    RandomDice dice;
    ui::MainWindow window(preferences, dice, file, std::move(reading));
    if (arguments.isSet("announce")) {
        ui::oncePainted(window, [] { std::cout << "painted\n" << std::flush; });
    }
    application.onFileOpen([&](const QString& path) { std::ignore = window.openFile(path); });
    window.present();
    return QApplication::exec();
}
