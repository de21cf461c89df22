#include "ui/campaign/campaign_actions.h"

#include "campaign/queries/victory.h"
#include "import/roster_csv.h"
#include "narration/victory_text.h"
#include "page/page_writer.h"
#include "report/reference_sheet.h"
#include "report/roster_sheet.h"
#include "ui/campaign/aftermath_dialog.h"
#include "ui/campaign/battle_dialog.h"
#include "ui/campaign/diary_dialog.h"
#include "ui/document/paths.h"
#include "ui/document/sheet_output.h"
#include "ui/import/import_dialog.h"
#include "ui/pages/printing.h"
#include "ui/pages/rich_page.h"
#include "ui/review/report_dialog.h"
#include "ui/roster/side_dialog.h"
#include "ui/theme/qt_text.h"
#include "ui/widgets/file_dialogs.h"

#include <QClipboard>
#include <QCoreApplication>
#include <QGuiApplication>
#include <QMimeData>
#include <algorithm>
#include <memory>

namespace standfast::ui {

namespace {

class CampaignCommands {
    Q_DECLARE_TR_FUNCTIONS(CampaignCommands)

public:
    CampaignCommands(const PageContext& context, QWidget* parent)
        : context_(context), document_(context.document), parent_(parent) {}

    [[nodiscard]] std::vector<Actions::Spec> specs() const {
        const auto run = [this](void (CampaignCommands::*command)() const) {
            return [self = *this, command] { (self.*command)(); };
        };
        return {
            {"battle.finish",
             tr("Finish the battle, or open its aftermath…"),
             {"Ctrl+Shift+F", "Ctrl+Shift+Return"},
             run(&CampaignCommands::finish)},
            {"battle.resume",
             tr("Fight on, in a battle that is over"),
             {},
             [document = document_] { document->run(FightOn{}); }},
            {"battle.report", tr("The report of this battle…"), {}, run(&CampaignCommands::report)},
            {"battle.describe", tr("Name this battle, or add notes to it…"), {}, run(&CampaignCommands::describe)},
            {"diary.open",
             tr("Diary…"),
             {"Ctrl+Shift+J"},
             [self = *this] { openDiary(*self.document_, self.parent_); }},
            {"roster.import", tr("Paste or import a list…"), {"Ctrl+I"}, run(&CampaignCommands::bringIn)},
            {"roster.paste", tr("Import what is on the clipboard…"), {"Ctrl+V"}, run(&CampaignCommands::paste)},
            {"roster.copy", tr("Copy a force from another game…"), {}, run(&CampaignCommands::copyForce)},
            {"roster.export", tr("Export the roster as CSV…"), {}, run(&CampaignCommands::exportRoster)},
            {"roster.print", tr("Print roster sheets…"), {}, run(&CampaignCommands::print)},
            {"roster.pdf", tr("Save roster sheets as PDF…"), {}, run(&CampaignCommands::savePdf)},
            {"side.add", tr("Add a side…"), {}, run(&CampaignCommands::addSide)},
            {"side.edit", tr("Rename or edit a side…"), {}, run(&CampaignCommands::editSide)},
        };
    }

private:
    void openAftermath() const {
        auto* dialog = new AftermathDialog(*document_, parent_);
        if (document_->state().map->sheet.inUse) {
            QObject::connect(dialog, &QDialog::accepted, (*context_.actions)["tab.map"], &QAction::trigger);
        }
        dialog->open();
    }

    void report() const { openReport(context_, document_->state().battle.number, parent_); }

    void finish() const { document_->state().battle.isOver() ? openAftermath() : askWinner(); }

    void askWinner() const {
        const Situation& situation = document_->situation();
        const BattleCard known = withLikelyWinner(situation, document_->state().battle.card);
        std::vector<Pick> picks;
        int current = 0;
        const auto offer = [&](const QString& text, SideId winner, bool drawn) {
            BattleCard card = known;
            card.winner = winner;
            card.drawn = drawn;
            current = card == known ? static_cast<int>(picks.size()) : current;
            const bool suggested = card == known && known != document_->state().battle.card;
            picks.push_back({text,
                             toQString(join({winner == SideId{} ? "" : standingInWords(situation, winner),
                                             suggested ? translate("suggested") : ""},
                                            " · ")),
                             [self = *this, card] { self.askResult(card); }});
        };
        for (const Side& side : document_->state().sides) {
            offer(toQString(side.name), side.id, false);
        }
        offer(tr("A draw"), {}, true);
        offer(tr("Not decided"), {}, false);
        context_.picker->choose(tr("Finish the battle. Who won?"), std::move(picks), Picker::Keys::Digits, current);
    }

    void askResult(const BattleCard& known) const {
        context_.picker->ask(tr("How did it end?"),
                             known.result.empty() ? tr("In your own words, if you like") : toQString(known.result),
                             [self = *this, known](const QString& result) {
                                 BattleCard card = known;
                                 card.result = result.trimmed().isEmpty() ? card.result : result.toStdString();
                                 const bool finished = self.document_->run(FinishBattle{card});
                                 if (finished) { // Once this question has gone.
                                     QTimer::singleShot(0, self.parent_, [self] {
                                         self.document_->state().map->sheet.inUse ? self.openAftermath()
                                                                                  : self.askWhatNext();
                                     });
                                 }
                                 return finished;
                             });
    }

    void askWhatNext() const {
        context_.picker->choose(tr("The battle is over. What next?"),
                                {{tr("See its report"), {}, [self = *this] { self.report(); }},
                                 {tr("Go on to another battle"), tr("Losses and wounds carry over"),
                                  [self = *this] { self.openAftermath(); }},
                                 {tr("Play it again"), tr("From its start, as a new game"),
                                  [again = (*context_.actions)["scenario.again"]] { again->trigger(); }},
                                 {tr("Stop for today"), tr("It is saved. Back to the first screen."),
                                  [close = (*context_.actions)["campaign.close"]] { close->trigger(); }}},
                                Picker::Keys::Digits);
    }

    void describe() const {
        openBattleDialog(*document_,
                         {.number = document_->state().battle.number, .card = document_->state().battle.card}, parent_);
    }

    void bringIn() const { (new ImportDialog(*document_, {}, parent_))->open(); }

    void paste() const {
        const QMimeData* data = QGuiApplication::clipboard()->mimeData();
        data == nullptr ? bringIn() : importFrom(*document_, *data, parent_);
    }

    void copyForce() const {
        askForFile(parent_, tr("Copy a force from"), tr("Standfast games (*%1)").arg(toQString(campaignEnding)),
                   context_.preferences->campaignFolder(), [self = *this](const QString& path) {
                       if (const auto other = Session::open(pathOf(path)); self.document_->check(other)) {
                           self.chooseForce(other->name(), other->situation());
                       }
                   });
    }

    void chooseForce(const std::string& campaign, const Situation& other) const {
        const auto pick = [&](const QString& name, std::optional<SideId> side) {
            return Pick{name, {}, [self = *this, campaign, other, side] {
                            auto* dialog = new ImportDialog(*self.document_, rulesOnOffer(other, {}), self.parent_);
                            dialog->open();
                            dialog->takeText(toQString(rosterAsCsv(other, side)), toQString(campaign));
                        }};
        };
        std::vector<Pick> picks;
        std::ranges::transform(other.state().sides, std::back_inserter(picks),
                               [&](const Side& side) { return pick(toQString(side.name), side.id); });
        picks.push_back(pick(tr("Every side"), std::nullopt));
        context_.picker->choose(tr("Which force of %1?").arg(toQString(campaign)), std::move(picks),
                                Picker::Keys::Digits);
    }

    [[nodiscard]] QString title() const { return tr("%1 roster").arg(toQString(document_->name())); }

    [[nodiscard]] PageContent sheets() const {
        return [name = document_->name(), situation = document_->situation()](PageWriter& page) {
            writeRosterSheet(name, situation, page);
        };
    }

    void exportRoster() const {
        saveText(context_, fileNameOf(title()) + ".csv",
                 rosterAsCsv(document_->situation(), std::nullopt, csvSeparator()), parent_);
    }

    void print() const { printSheet(context_, sheets(), parent_); }

    void savePdf() const { saveSheet(context_, title(), sheets(), parent_); }

    void addSide() const {
        context_.picker->ask(tr("Add a side"), tr("Its name"), [document = document_](const QString& name) {
            return document->run(AddSide{name.toStdString()});
        });
    }

    void editSide() const {
        std::vector<Pick> picks;
        for (const Side& side : document_->state().sides) {
            picks.push_back({toQString(side.name), {}, [self = *this, id = side.id] {
                                 openSideDialog(*self.document_, id, self.parent_);
                             }});
        }
        context_.picker->choose(tr("Which side?"), std::move(picks), Picker::Keys::Digits);
    }

    PageContext context_;
    Document* document_;
    QWidget* parent_;
};

} // namespace

std::vector<Actions::Spec> campaignActions(const PageContext& context, QWidget* parent) {
    return CampaignCommands(context, parent).specs();
}

void importFrom(Document& document, const QMimeData& data, QWidget* parent) {
    const QString path = fileIn(data);
    const QString text = data.text();
    auto* dialog = new ImportDialog(document, {}, parent);
    dialog->open();
    QTimer::singleShot(0, dialog,
                       [dialog, path, text] { path.isEmpty() ? dialog->takeText(text) : dialog->takeFile(path); });
}

} // namespace standfast::ui
