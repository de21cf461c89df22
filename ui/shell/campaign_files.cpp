// Opening, making, copying and restoring campaign files.

#include "base/text.h"
#include "battlefield/rolled_scenario.h"
#include "map/forces.h"
#include "platform/disk.h"
#include "scenario/sample_campaign.h"
#include "scenario/samples.h"
#include "ui/battlefield/battlefield_actions.h"
#include "ui/document/paths.h"
#include "ui/rule_sheet/own_rules_dialog.h"
#include "ui/shell/campaign_file_dialog.h"
#include "ui/shell/main_window.h"
#include "ui/shell/once_painted.h"
#include "ui/shell/rescue_dialog.h"
#include "ui/theme/qt_text.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/progress.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>

#include <chrono>

namespace standfast::ui {

namespace {

QString nameOfTodaysGame() {
    return MainWindow::tr("Game of %1").arg(QLocale().toString(QDate::currentDate(), MainWindow::tr("d MMMM yyyy")));
}

QString folderNote(const Preferences& preferences) {
    const QString folder = preferences.campaignFolder();
    return folder == preferences.usualCampaignFolder()
               ? QString()
               : "\n" + MainWindow::tr("Documents cannot be written to, so this is saved in %1. Save a copy puts it "
                                       "wherever you choose.")
                            .arg(QDir::toNativeSeparators(folder));
}

} // namespace

Result<void> MainWindow::openFile(const QString& path) {
    if (isScenarioFile(path)) {
        return playScenario([&] { return loadScenario(pathOf(path)); });
    }
    return take(path, Session::open(pathOf(path)));
}

Result<void> MainWindow::take(const QString& path, Result<Session> session) {
    if (!session && isScenarioFile(path)) {
        return openFile(path);
    }
    // One that has gone, or has been wiped, cannot say that it was a campaign. Its backups do.
    if (!session && (session.error().fault == Fault::Damage ||
                     (session.error().fault == Fault::BadInput && !preferences_->backups().of(pathOf(path)).empty()))) {
        if (centralWidget() == nullptr) {
            showStart();
        }
        QTimer::singleShot(0, this, [this, path, damage = session.error()] { offerRescue(path, damage); });
        return tl::make_unexpected(session.error());
    }
    return reporting([&] {
        play(orRefuse(std::move(session)));
        campaign()->play().showSummary();
        oncePainted(*campaign(), [this, path, document = &campaign()->document()] {
            if (preferences_->backups().areAheadOf(document->session().file())) {
                offerRescue(
                    path,
                    Error{
                        Fault::Replaced,
                        translate(
                            "This file lacks play that it had when you last played it. Another copy may have taken its "
                            "place, as can happen in a synced folder. Restore your game as a new file, or cancel to "
                            "play on in this one.")});
            }
        });
    });
}

void MainWindow::offerRescue(const QString& path, const std::optional<Error>& damage) {
    openRescue(
        path, damage, *preferences_,
        [this](Session session, const QString& message) {
            play(std::move(session));
            campaign()->document().tell(message, Tone::Good);
        },
        this);
}

void MainWindow::startQuickTest(const Rules& rules) {
    std::ignore = reporting([&] {
        // Its history has a file like any other, so that it too survives a restart.
        const QString path = preferences_->quickTestPath();
        auto session = Session::open(pathOf(path));
        if (!session && session.error().fault != Fault::Machine) {
            const QString aside = freshPath(QFileInfo(path).absolutePath(), tr("Unreadable quick test"));
            std::ignore = moveToNewName(pathOf(path), pathOf(aside));
            session = Session::create(withFolder(path), tr("Quick test").toStdString());
        }
        play(orRefuse(std::move(session)), rules);
    });
}

void MainWindow::create(const QString& path, const QString& name, const std::function<void(Session&)>& begin) {
    play(orRefuse(Session::createWith(withFolder(path), name.toStdString(), begin)));
}

Result<void> MainWindow::playScenario(const std::function<Scenario()>& read) {
    return reporting([&] {
        const Scenario scenario = read();
        const QString name = toQString(scenario.name());
        create(freshPath(preferences_->campaignFolder(), name), name, [&](Session& session) {
            orRefuse(session.perform(scenario.setUp, *dice_));
            if (!trimmed(scenario.tips).empty()) {
                orRefuse(session.perform(AddNote{.text = scenario.tips, .isTip = true}, *dice_));
            }
        });
        constexpr std::size_t room = 280;
        const std::string briefing = shortened(scenario.opening.state().battle.briefOf({}).text, room);
        campaign()->document().tell(
            toQString(join({briefing, scenario.tips, translate("F1 shows the keys.")}, "\n\n")) +
            folderNote(*preferences_));
    });
}

void MainWindow::playRolledScenario() {
    std::vector<Scenario> samples = sampleScenarios();
    std::erase_if(samples, [](const Scenario& each) { return !rulesOnOffer(each.opening, {}).front()->strength; });
    std::ignore = reporting([&] {
        const Scenario& forces =
            samples.at(dice_->roll({static_cast<int>(samples.size())}).value_or(RolledDie{.face = 1}).face - 1);
        const QString name = tr("Solo game of %1").arg(QLocale().toString(QDate::currentDate(), tr("d MMMM yyyy")));
        create(freshPath(preferences_->campaignFolder(), name), name, [&](Session& session) {
            orRefuse(session.perform(forces.setUp, *dice_));
            orRefuse(session.performAsOneStep(rollScenario, *dice_));
        });
        campaign()->document().tell(rolledScenarioInWords(campaign()->document().situation()) +
                                    folderNote(*preferences_));
    });
}

void MainWindow::openSampleCampaign(std::size_t index) {
    std::ignore = reporting([&] {
        const QString name = toQString(sampleCampaignOpenings().at(index).name());
        create(freshPath(preferences_->campaignFolder(), name), name,
               [&](Session& session) { playSampleCampaign(session, index); });
        campaign()->turnTo(isBetweenBattles(campaign()->document().state()) ? CampaignView::Tab::Map
                                                                            : CampaignView::Tab::Campaign);
        if (const QString note = folderNote(*preferences_); !note.isEmpty()) {
            campaign()->document().tell(note.trimmed(), Tone::Caution);
        }
    });
}

void MainWindow::askForNew() {
    const auto make = [this](const QString& path, const QString& typed, const SetUpBattle& setUp) {
        create(path, typed, [&](Session& session) { orRefuse(session.perform(setUp, *dice_)); });
    };
    const QString name = nameOfTodaysGame();
    auto* dialog = new CampaignFileDialog(tr("New game"), tr("Start"), name, *preferences_, make, this);
    dialog->askForSidesAndRules(preferences_->library().all());
    dialog->open();
}

void MainWindow::makeOwnRules() {
    std::ignore = reporting([this] {
        auto* dialog = OwnRulesDialog::onNewFile(preferences_->library(), tr("Play"), this);
        connect(dialog, &QDialog::rejected, this, &MainWindow::showStart);
        connect(dialog, &QDialog::accepted, this, [this, dialog] {
            std::ignore = reporting([&] {
                const QString name = nameOfTodaysGame();
                create(freshPath(preferences_->campaignFolder(), name), name, [&](Session& session) {
                    orRefuse(session.perform(SetUpBattle{.rules = {{.rules = dialog->rules()}}}, *dice_));
                });
                QTimer::singleShot(0, campaign(),
                                   [action = campaign()->page().allActions()["roster.import"]] { action->trigger(); });
            });
        });
        dialog->open();
    });
}

void MainWindow::askForCopy() {
    const bool quick = campaign()->play().isQuick();
    const bool moving = !campaign()->document().isSaved();
    const auto make = [this, quick, moving](const QString& path, const QString& typed, const SetUpBattle& /*none*/) {
        const QString name = typed.isEmpty() ? QFileInfo(path).completeBaseName() : typed;
        Document& document = campaign()->document();
        if (moving) {
            document.continueInCopy(path, name);
            preferences_->addRecentFile(path);
            return;
        }
        {
            const auto still = document.pauseWatching();
            withProgress(this, tr("Copying the game"), [&](const Progress& progress) {
                document.session().saveCopy(withFolder(path), name.toStdString(), progress);
            });
        }
        if (quick) {
            // The history has moved to the campaign. Its old file goes once the page has let go of it.
            connect(campaign(), &QObject::destroyed,
                    [scratch = preferences_->quickTestPath()] { removeFile(pathOf(scratch)); });
            play(orRefuse(Session::open(pathOf(path))));
        }
        campaign()->document().tell(tr("Saved as %1").arg(QDir::toNativeSeparators(path)));
    };
    const QString title = quick ? tr("Keep as a game") : tr("Save a copy");
    const QString name = quick ? tr("My game") : toQString(campaign()->document().name());
    (new CampaignFileDialog(moving ? tr("Carry on in a copy") : title, quick ? tr("Keep") : tr("Save"), name,
                            *preferences_, make, this))
        ->open();
}

void MainWindow::askWhatIf(EntryId entry) {
    const auto make = [this, entry](const QString& path, const QString& name, const SetUpBattle& /*none*/) {
        {
            Document& document = campaign()->document();
            const auto still = document.pauseWatching();
            withProgress(this, tr("Copying the game"), [&](const Progress& progress) {
                orRefuse(document.session().branch(entry, withFolder(path), name.toStdString(), progress));
            });
        }
        play(orRefuse(Session::open(pathOf(path))));
        campaign()->document().tell(tr("This is a copy, to play on from that moment. The game itself is as it was."));
    };
    const QString name = tr("%1 (what if)").arg(toQString(shortened(campaign()->document().name(), 100)));
    (new CampaignFileDialog(tr("What if: play on in a copy"), tr("Play on"), name, *preferences_, make, this))->open();
}

} // namespace standfast::ui
