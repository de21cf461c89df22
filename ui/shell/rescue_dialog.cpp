#include "ui/shell/rescue_dialog.h"

#include "base/text.h"
#include "ui/document/paths.h"
#include "ui/theme/qt_text.h"
#include "ui/theme/theme.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/form_dialog.h"
#include "ui/widgets/line_list.h"
#include "ui/widgets/progress.h"
#include "ui/widgets/widget_factory.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QDir>
#include <QFileInfo>
#include <QFormLayout>
#include <QWidget>

#include <algorithm>

namespace standfast::ui {

namespace {

bool isFatal(const std::optional<Error>& damage) {
    return damage && damage->fault != Fault::Replaced;
}

class RescueDialog : public FormDialog {
    Q_DECLARE_TR_FUNCTIONS(RescueDialog)

public:
    RescueDialog(QString path, const std::optional<Error>& damage, const Preferences& preferences,
                 std::function<void(Session, const QString&)> play, QWidget* parent)
        : FormDialog(isFatal(damage) ? tr("This game cannot be opened") : tr("Restore a backup"),
                     isFatal(damage) ? tr("Make a new file") : tr("Restore"), parent),
          path_(std::move(path)), folder_(preferences.campaignFolder()), play_(std::move(play)),
          list_(new LineList(tr("Ways back"))) {
        auto* words = new Label(damage ? toQString(damage->message)
                                       : tr("A backup opens as a new file, and this game stays as it is."));
        words->setObjectName("cause");
        form()->addRow(words);
        if (damage && damage->fault == Fault::Damage) {
            list_->addLine(tr("Recover what can be read"),
                           tr("Its history as far as the damage, and the game as it stood if that is whole"), {});
            copies_.emplace_back();
        }
        std::vector<Backups::Copy> backups = preferences.backups().of(pathOf(path_));
        // The mirror is the best way back from trouble. With none, it is only the game as it stands.
        std::ranges::stable_partition(backups, [&](const Backups::Copy& copy) {
            return (copy.occasion == Backups::Occasion::Mirror) == damage.has_value();
        });
        for (const Backups::Copy& copy : backups) {
            list_->addLine(
                timeInWords(QDateTime::fromSecsSinceEpoch(copy.time)) + " · " + placeIn(copy.path),
                tr("%1 · game begun %2")
                    .arg(toQString(shownText(copy.occasion)), timeInWords(QDateTime::fromSecsSinceEpoch(copy.begun))),
                {});
            copies_.push_back(copy.path);
        }
        list_->setFixedHeight((std::clamp(list_->count(), 1, 4) * scaled(64)) + 4);
        list_->setCurrentRow(0);
        form()->addRow(list_);
        list_->setFocus();
    }

private:
    static QString placeIn(const std::filesystem::path& backup) {
        return attempt([&] {
                   const CampaignFile file = CampaignFile::open(backup);
                   const Headline last = file.entry(file.head().entry).headline;
                   return tr("%1, turn %2, %3: %4")
                       .arg(toQString(shortened(file.battles().back().title(), 24)))
                       .arg(last.turn)
                       .arg(toQString(counted(file.head().count, "{} entry", "{} entries")),
                            toQString(shortened(last.text, 40)));
               })
            .value_or(tr("it cannot be read"));
    }

    void submit() override {
        if (copies_.empty()) {
            refuse("This game has no backup yet. One is made each day that it is opened, and as each battle begins.");
        }
        const std::filesystem::path& copy = copies_.at(std::max(0, list_->currentRow()));
        const QString name =
            (copy.empty() ? tr("%1 (recovered)") : tr("%1 (restored)")).arg(QFileInfo(path_).completeBaseName());
        const QString fresh = freshPath(folder_, name);
        std::optional<Session> session;
        QString account;
        withProgress(this, windowTitle(), [&](const Progress& progress) {
            if (copy.empty()) {
                Recovery recovery = orRefuse(Session::recover(pathOf(path_), withFolder(fresh), progress));
                account = toQString(recovery.inWords());
                session = std::move(recovery.session);
                return;
            }
            const CampaignFile backup = CampaignFile::open(copy);
            backup.requireSound(CampaignFile::Check::PagesAndIndexes, progress);
            backup.copyTo(withFolder(fresh), translate("{} (restored)", shortened(backup.name(), 100)), progress);
            session = orRefuse(Session::open(pathOf(fresh)));
            account = tr("Restored %1.").arg(toQString(counted(session->head().count, "{} entry", "{} entries")));
        });
        play_(std::move(*session), tr("%1 You are now in %2.").arg(account, QDir::toNativeSeparators(fresh)));
    }

    QString path_;
    QString folder_;
    std::function<void(Session, const QString&)> play_;
    LineList* list_;
    std::vector<std::filesystem::path> copies_; ///< An empty one stands for recovery.
};

} // namespace

void openRescue(const QString& path, const std::optional<Error>& damage, const Preferences& preferences,
                const std::function<void(Session, const QString& message)>& play, QWidget* parent) {
    (new RescueDialog(path, damage, preferences, play, parent))->open();
}

} // namespace standfast::ui
