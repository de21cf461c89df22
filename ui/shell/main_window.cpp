#include "ui/shell/main_window.h"

#include "rulefile/rule_file.h"
#include "ui/document/paths.h"
#include "ui/help/help_dialogs.h"
#include "ui/help/manual_dialog.h"
#include "ui/in_hand/steps.h"
#include "ui/pages/chart_painting.h"
#include "ui/play/play_page.h"
#include "ui/shell/launch.h"
#include "ui/shell/once_painted.h"
#include "ui/shell/start_page.h"
#include "ui/theme/qt_text.h"
#include "ui/theme/theme.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/notice.h"

#include <QActionGroup>
#include <QCloseEvent>
#include <QDragEnterEvent>
#include <QDropEvent>
#include <QGuiApplication>
#include <QScreen>
#include <QStyleHints>

#include <QKeyEvent>
#include <QMimeData>
#include <chrono>
#include <tuple>

namespace standfast::ui {

MainWindow::MainWindow(Preferences& preferences, DiceSource& dice, const QString& path,
                       std::future<Result<Session>> reading)
    : preferences_(&preferences), dice_(&dice) {
    addCampaignActions();
    addViewActions();
    applyLook();
    QTimer::singleShot(std::chrono::milliseconds(400), this,
                       [this] { setWindowIcon(appIcon()); }); // After the first paint.
    setMinimumSize(640, 480);
    setAcceptDrops(true);
    if (!restoreGeometry(preferences.layout("window"))) {
        resize(QSize(1366, 768).boundedTo(screen()->availableSize()));
    }
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    connect(QGuiApplication::styleHints(), &QStyleHints::colorSchemeChanged, this, &MainWindow::applyLook);
#endif
    if (reading.valid()) {
        // What needs no campaign is done first.
        QWidget::create();
        warmUpWhile(reading);
        reading.wait();
        const Undercoat undercoat(*this);
        std::ignore = take(path, reading.get());
    } else if (!path.isEmpty()) {
        std::ignore = take(path, Session::open(pathOf(path)));
    } else {
        showStart();
    }
}

MainWindow::~MainWindow() {
    delete takeCentralWidget(); // While the actions that it refers to are still here.
}

void MainWindow::addCampaignActions() {
    actions_.add(
        this, tr("Game"),
        {
            {"campaign.new", tr("New game…"), {"Ctrl+N", "Ctrl+G"}, [this] { askForNew(); }},
            {"campaign.open",
             tr("Open a game or a scenario…"),
             {"Ctrl+O"},
             [this] {
                 askForFile(
                     this, tr("Open a game or a scenario"),
                     tr("Games and scenarios (*%1 *%2)").arg(toQString(campaignEnding), toQString(scenarioEnding)),
                     preferences_->campaignFolder(), [this](const QString& path) { std::ignore = openFile(path); });
             }},
            {"campaign.copy", tr("Save a copy, or keep a quick test…"), {"Ctrl+Shift+S"}, [this] { askForCopy(); }},
            {"scenario.again",
             tr("Play this battle again, as a new game"),
             {},
             [this] {
                 std::ignore = playScenario([this] {
                     return readScenario(orRefuse(campaign()->document().history().scenario()),
                                         translate("This battle"));
                 });
             }},
            {"campaign.restore",
             tr("Restore a backup…"),
             {},
             [this] { offerRescue(textOf(campaign()->document().session().file().path()), std::nullopt); }},
            {"campaign.close", tr("Close, and go back to the first screen"), {"Ctrl+W"}, [this] { showStart(); }},
            {"campaign.quit", tr("Quit"), {"Ctrl+Q"}, [this] { close(); }},
        });
}

void MainWindow::addViewActions() {
    const auto scaleTo = [this](int percent) {
        preferences_->setScale(percent);
        applyLook();
    };
    const auto look = [this](ThemeChoice chosen) {
        return [this, chosen] {
            preferences_->setLook(chosen);
            applyLook();
        };
    };
    constexpr int step = 10;
    actions_.add(
        this, tr("View"),
        {
            {"view.palette",
             tr("Command palette…"),
             {"Ctrl+K"},
             [this] {
                 campaign() != nullptr ? campaign()->openPalette()
                                       : qobject_cast<StartPage*>(centralWidget())->openPalette();
             }},
            {"view.larger",
             tr("Larger text"),
             {"Ctrl++", "Ctrl+="},
             [=, this] { scaleTo(preferences_->scale() + step); }},
            {"view.smaller", tr("Smaller text"), {"Ctrl+-"}, [=, this] { scaleTo(preferences_->scale() - step); }},
            {"view.usual", tr("Usual size of text"), {"Ctrl+0"}, [=] { scaleTo(100); }},
            {"look.system", tr("Theme of the system"), {}, look(ThemeChoice::System)},
            {"look.light", tr("Light theme"), {}, look(ThemeChoice::Light)},
            {"look.dark", tr("Dark theme"), {}, look(ThemeChoice::Dark)},
        });
    auto* looks = new QActionGroup(this);
    for (const char* id : {"look.system", "look.light", "look.dark"}) {
        looks->addAction(actions_[id])->setCheckable(true);
    }
    looks->actions().at(static_cast<int>(preferences_->look()))->setChecked(true);
    actions_.add(this, tr("Help"),
                 {
                     {"help.manual", tr("Manual"), {"Shift+F1"}, [this] { openManual(this); }},
                     {"help.keys",
                      tr("Sheet of keys"),
                      {"F1"},
                      [this] {
                          const CampaignView* view = campaign();
                          const TestPreview* testPreview = view != nullptr && &view->page() == &view->play()
                                                               ? view->play().pending().testPreview()
                                                               : nullptr;
                          std::vector<Rules> inPlay;
                          if (testPreview != nullptr) {
                              inPlay = view->play().pending().document().situation().addOns();
                              inPlay.insert(inPlay.begin(), ownRulesOf(view->play().pending()));
                          }
                          openKeySheet(view != nullptr ? view->page().allActions() : actions_, inPlay, this);
                      }},
                     {"help.about", tr("About Standfast"), {}, [this] { openAbout(this); }},
                 });
}

void MainWindow::applyLook() {
    const ThemeChoice look = preferences_->look();
    applyTheme(look == ThemeChoice::System ? systemIsDark() : look == ThemeChoice::Dark, preferences_->scale());
    if (centralWidget() != nullptr && campaign() == nullptr) {
        showStart();
    }
}

void MainWindow::present() {
    // A small screen has no room for the title bar as well.
    const QSize room = screen()->availableSize() - QSize(8, 40);
    preferences_->layout("window").isEmpty() && size() != size().boundedTo(room) ? showMaximized() : show();
}

CampaignView* MainWindow::campaign() const {
    return qobject_cast<CampaignView*>(centralWidget());
}

void MainWindow::setPage(QWidget* page) {
    setCentralWidget(page); // The old page is deleted later, as one of its buttons may be the cause.
    page->show();
    page->setFocus();
    for (const char* id : {"campaign.copy", "campaign.restore", "campaign.close"}) {
        actions_[id]->setEnabled(campaign() != nullptr);
    }
    actions_["scenario.again"]->setEnabled(campaign() != nullptr && !campaign()->play().isQuick());
}

void MainWindow::showStart() {
    auto* page = new StartPage(actions_, *preferences_);
    connect(page, &StartPage::quickTestChosen, this, &MainWindow::startQuickTest);
    connect(page, &StartPage::sampleChosen, this,
            [this](const Scenario& sample) { std::ignore = playScenario([&] { return sample; }); });
    connect(page, &StartPage::fileChosen, this, &MainWindow::openFile);
    connect(page, &StartPage::sampleCampaignChosen, this, &MainWindow::openSampleCampaign);
    connect(page, &StartPage::rollChosen, this, &MainWindow::playRolledScenario);
    connect(page, &StartPage::ownRulesChosen, this, &MainWindow::makeOwnRules);
    connect(page, &StartPage::rulesChosen, this, [this] {
        startQuickTest(builtInRules().front());
        if (campaign() != nullptr) {
            campaign()->turnTo(CampaignView::Tab::Rules);
        }
    });
    setWindowTitle(tr("Standfast"));
    setPage(page);
}

void MainWindow::play(Session session, const Rules& quick) {
    if (!quick) {
        session.backUpTo(preferences_->backups());
    }
    setWindowTitle(tr("%1 – Standfast").arg(toQString(session.name()).replace("[*]", "[*][*]")));
    auto* view = new CampaignView(std::move(session), *dice_, quick, actions_, *preferences_, this);
    connect(view, &CampaignView::whatIfAsked, this, &MainWindow::askWhatIf);
    connect(view, &CampaignView::otherCopyChosen, this, &MainWindow::openFile, Qt::QueuedConnection);
    if (!quick) {
        const auto remember = [this, view] {
            preferences_->addRecentFile(textOf(view->document().session().file().path()));
        };
        oncePainted(*view, remember); // It waits for the disk.
        connect(&view->document(), &Document::replaced, this, remember);
        view->document().backUp();
    }
    setPage(view);
}

Result<void> MainWindow::reporting(const std::function<void()>& work) {
    auto done = attempt(work);
    if (centralWidget() == nullptr) {
        showStart();
    }
    if (CampaignView* view = campaign()) {
        view->document().check(done);
    } else if (!done) {
        qobject_cast<StartPage*>(centralWidget())->notice().showText(toQString(done.error().message), Tone::Bad);
    }
    return done;
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(!fileIn(*event->mimeData()).isEmpty() ||
                       (campaign() != nullptr && event->mimeData()->hasText()));
}

void MainWindow::dropEvent(QDropEvent* event) {
    const QString path = fileIn(*event->mimeData());
    if (campaign() == nullptr || isScenarioFile(path) ||
        path.endsWith(toQString(campaignEnding), Qt::CaseInsensitive)) {
        std::ignore = openFile(path);
    } else {
        campaign()->take(*event->mimeData());
    }
}

void MainWindow::keyPressEvent(QKeyEvent* event) {
    // A shortcut that the layout of the keyboard has disguised.
    if (QAction* action = actions_.actionFor(*event)) {
        std::ignore = press(action, *event);
    } else {
        QMainWindow::keyPressEvent(event);
    }
}

void MainWindow::closeEvent(QCloseEvent* event) {
    preferences_->setLayout("window", saveGeometry());
    QMainWindow::closeEvent(event);
}

} // namespace standfast::ui
