#include "shell/main_window.h"

#include "document/qt_text.h"
#include "shell/campaign_dialog.h"
#include "shell/help_dialogs.h"
#include "shell/play_page.h"
#include "shell/start_page.h"
#include "widgets/notice.h"
#include "widgets/theme.h"

#include <QActionGroup>
#include <QCloseEvent>
#include <QDir>
#include <QFile>
#include <QFileDialog>
#include <QFileInfo>
#include <QGuiApplication>
#include <QScreen>
#include <QStyleHints>

#include <tuple>

namespace standfast::ui {
namespace {

std::filesystem::path withFolder(const QString& path) {
    QDir().mkpath(QFileInfo(path).absolutePath()); // If this fails, making the file says so.
    return pathOf(path);
}

} // namespace

MainWindow::MainWindow(Preferences& preferences, DiceSource& dice) : preferences_(&preferences), dice_(&dice) {
    addCampaignActions();
    addViewActions();
    applyLook();
    setWindowIcon(appIcon());
    setMinimumSize(640, 480);
    if (!restoreGeometry(preferences.layout("window"))) {
        resize(QSize(1366, 768).boundedTo(screen()->availableSize()));
    }
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    connect(QGuiApplication::styleHints(), &QStyleHints::colorSchemeChanged, this, &MainWindow::applyLook);
#endif
    showStart();
}

MainWindow::~MainWindow() {
    delete takeCentralWidget(); // While the actions that it refers to are still here.
}

void MainWindow::addCampaignActions() {
    actions_.add(
        this, tr("Campaign"),
        {
            {"campaign.new", tr("New campaign…"), {"Ctrl+N"}, [this] { askForNew(); }},
            {"campaign.open", tr("Open a campaign…"), {"Ctrl+O"}, [this] { askForFile(); }},
            {"campaign.copy", tr("Save a copy, or keep a quick test…"), {"Ctrl+Shift+S"}, [this] { askForCopy(); }},
            {"campaign.close", tr("Back to the first screen"), {"Ctrl+W"}, [this] { showStart(); }},
            {"campaign.quit", tr("Quit"), {"Ctrl+Q"}, [this] { close(); }},
        });
}

void MainWindow::addViewActions() {
    const auto scaleTo = [this](int percent) {
        preferences_->setScale(percent);
        applyLook();
    };
    const auto look = [this](Look chosen) {
        return [this, chosen] {
            preferences_->setLook(chosen);
            applyLook();
        };
    };
    constexpr int step = 10;
    actions_.add(
        this, tr("View"),
        {
            {"view.larger",
             tr("Larger text"),
             {"Ctrl++", "Ctrl+="},
             [=, this] { scaleTo(preferences_->scale() + step); }},
            {"view.smaller", tr("Smaller text"), {"Ctrl+-"}, [=, this] { scaleTo(preferences_->scale() - step); }},
            {"view.usual", tr("Usual size of text"), {"Ctrl+0"}, [=] { scaleTo(100); }},
            {"look.system", tr("Theme of the system"), {}, look(Look::System)},
            {"look.light", tr("Light theme"), {}, look(Look::Light)},
            {"look.dark", tr("Dark theme"), {}, look(Look::Dark)},
        });
    auto* looks = new QActionGroup(this);
    for (const char* id : {"look.system", "look.light", "look.dark"}) {
        looks->addAction(actions_[id])->setCheckable(true);
    }
    looks->actions().at(static_cast<int>(preferences_->look()))->setChecked(true);
    actions_.add(this, tr("Help"),
                 {
                     {"help.keys",
                      tr("Sheet of keys"),
                      {"F1"},
                      [this] {
                          const PlayPage* page = playPage();
                          const Prospect* prospect = page != nullptr ? page->setup().prospect() : nullptr;
                          openKeySheet(page != nullptr ? page->allActions() : actions_,
                                       prospect != nullptr ? prospect->rules.get() : nullptr, this);
                      }},
                     {"help.about", tr("About Standfast"), {}, [this] { openAbout(this); }},
                 });
}

void MainWindow::applyLook() {
    const Look look = preferences_->look();
    applyTheme(look == Look::System ? systemIsDark() : look == Look::Dark, preferences_->scale());
    if (centralWidget() != nullptr && playPage() == nullptr) {
        showStart();
    }
}

PlayPage* MainWindow::playPage() const {
    return qobject_cast<PlayPage*>(centralWidget());
}

void MainWindow::setPage(QWidget* page) {
    setCentralWidget(page); // The old page is deleted later, as one of its buttons may be the cause.
    page->show();
    page->setFocus();
    for (const char* id : {"campaign.copy", "campaign.close"}) {
        actions_[id]->setEnabled(playPage() != nullptr);
    }
}

void MainWindow::showStart() {
    auto* page = new StartPage(actions_, *preferences_);
    connect(page, &StartPage::quickTestChosen, this, &MainWindow::startQuickTest);
    connect(page, &StartPage::sampleChosen, this, &MainWindow::openSample);
    connect(page, &StartPage::fileChosen, this, &MainWindow::openFile);
    setWindowTitle(tr("Standfast"));
    setPage(page);
}

void MainWindow::play(Session session, const Rules& quick) {
    if (!quick) {
        preferences_->addRecentFile(textOf(session.file().path()));
    }
    setWindowTitle(tr("%1 – Standfast").arg(qs(session.name()).replace("[*]", "[*][*]")));
    setPage(new PlayPage(std::move(session), *dice_, quick, actions_, *preferences_));
}

Result<void> MainWindow::reporting(const std::function<void()>& work) {
    auto done = attempt(work);
    if (PlayPage* page = playPage()) {
        page->document().check(done);
    } else if (!done) {
        qobject_cast<StartPage*>(centralWidget())->notice().say(qs(done.error().message), Tone::Bad);
    }
    return done;
}

Result<void> MainWindow::openFile(const QString& path) {
    return reporting([&] { play(orRefuse(Session::open(pathOf(path)))); });
}

void MainWindow::startQuickTest(const Rules& rules) {
    std::ignore = reporting([&] {
        // Its history has a file like any other, so that it too survives a restart.
        const QString path = preferences_->quickTestPath();
        auto session = Session::open(pathOf(path));
        if (!session && session.error().fault != Fault::Machine) {
            QFile::rename(path, freshPath(QFileInfo(path).absolutePath(), tr("Unreadable quick test")));
            session = Session::create(withFolder(path), tr("Quick test").toStdString());
        }
        play(orRefuse(std::move(session)), rules);
    });
}

void MainWindow::create(const QString& path, const QString& name, const std::vector<Command>& opening) {
    Session session = orRefuse(Session::create(withFolder(path), name.toStdString()));
    orRefuse(session.inBulk([&] {
        for (const Command& command : opening) {
            orRefuse(session.perform(command, *dice_));
        }
    }));
    play(std::move(session));
}

void MainWindow::openSample(const Sample& sample) {
    std::ignore = reporting([&] {
        const QString path = freshPath(preferences_->campaignFolder(), qs(sample.name));
        create(path, qs(sample.name), {sample.muster, AddNote{sample.briefing}});
        playPage()->document().tell(qs(sample.briefing) + "\n\n" + tr("F1 shows the keys."));
    });
}

void MainWindow::askForNew() {
    const auto make = [this](const QString& path, const QString& name, const Muster& muster) {
        create(path, name, {muster});
    };
    auto* dialog = new CampaignDialog(tr("New campaign"), tr("Start"), tr("My campaign"), *preferences_, make, this);
    dialog->askForSidesAndRules();
    dialog->open();
}

void MainWindow::askForFile() {
    auto* browser = new QFileDialog(this, tr("Open a campaign"), preferences_->campaignFolder(),
                                    tr("Standfast campaigns (*%1);;All files (*)").arg(qs(campaignEnding)));
    browser->setAttribute(Qt::WA_DeleteOnClose);
    browser->setFileMode(QFileDialog::ExistingFile);
    connect(browser, &QFileDialog::fileSelected, this, &MainWindow::openFile);
    browser->open();
}

void MainWindow::askForCopy() {
    const bool quick = playPage()->isQuick();
    const auto make = [this, quick](const QString& path, const QString& name, const Muster& /*none*/) {
        Document& document = playPage()->document();
        document.session().file().copyTo(withFolder(path),
                                         (name.isEmpty() ? QFileInfo(path).completeBaseName() : name).toStdString());
        if (quick) {
            // The history has moved to the campaign. Its old file goes once the page has let go of it.
            const QPointer<PlayPage> old = playPage();
            play(orRefuse(Session::open(pathOf(path))));
            connect(old, &QObject::destroyed, [scratch = preferences_->quickTestPath()] { QFile::remove(scratch); });
        } else if (!document.isSaved()) {
            play(orRefuse(Session::open(pathOf(path))));
        }
        playPage()->document().tell(tr("Saved as %1").arg(QDir::toNativeSeparators(path)));
    };
    const QString name = quick ? tr("My campaign") : qs(playPage()->document().session().name());
    (new CampaignDialog(quick ? tr("Keep as a campaign") : tr("Save a copy"), quick ? tr("Keep") : tr("Save"), name,
                        *preferences_, make, this))
        ->open();
}

void MainWindow::closeEvent(QCloseEvent* event) {
    preferences_->setLayout("window", saveGeometry());
    QMainWindow::closeEvent(event);
}

} // namespace standfast::ui
