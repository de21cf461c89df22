#include "dialogs/campaign_dialog.h"

#include "document/paths.h"
#include "document/qt_text.h"
#include "widgets/buttons.h"
#include "widgets/parts.h"

#include <QComboBox>
#include <QDir>
#include <QFileDialog>
#include <QFormLayout>
#include <QLineEdit>

#include <utility>

namespace standfast::ui {

CampaignDialog::CampaignDialog(const QString& title, const QString& verb, const QString& name,
                               const Preferences& preferences, Make make, QWidget* parent)
    : FormDialog(title, verb, parent), make_(std::move(make)), folder_(preferences.campaignFolder()),
      name_(makeField(tr("Name"), {})), place_(new Label({}, "small")) {
    name_->setMaxLength(maxLineLength);
    auto* change = new Button(tr("Change the folder…"), Button::Shape::Link);
    form()->addRow(new Label(tr("Name")), name_);
    form()->addRow(new Label(tr("Saved as")), holding(makeColumn(0, {place_, change})));
    connect(change, &Button::clicked, this, &CampaignDialog::browse);
    connect(name_, &QLineEdit::textChanged, this, [this] { place_->say(QDir::toNativeSeparators(path())); });
    name_->setText(name);
    name_->selectAll();
    name_->setFocus();
}

void CampaignDialog::askForSidesAndRules(std::vector<Rules> offered) {
    offered_ = std::move(offered);
    rules_ = makeList(tr("Rules"));
    for (const Rules& rules : offered_) {
        rules_->addItem(qs(rules->name));
    }
    auto* summary = new Label({}, "small");
    const auto describe = [this, summary](int index) {
        summary->say(tr("%1. You can mix in other rules later.").arg(qs(offered_.at(index)->summary)));
    };
    connect(rules_, &QComboBox::currentIndexChanged, summary, describe);
    form()->insertRow(1, new Label(tr("Rules")), rules_);
    form()->insertRow(2, QString(), summary);
    describe(0);
    setTabOrder(name_, rules_);
    QWidget* previous = rules_;
    for (const auto& [label, usual] : {std::pair{tr("First side"), tr("Red")}, {tr("Second side"), tr("Blue")}}) {
        QLineEdit* side = sides_.emplace_back(makeField(label, {}));
        side->setText(usual);
        form()->insertRow(2 + static_cast<int>(sides_.size()), new Label(label), side);
        setTabOrder(std::exchange(previous, side), side);
    }
}

QString CampaignDialog::path() const {
    return freshPath(folder_, name_->text());
}

void CampaignDialog::browse() {
    auto* browser = new QFileDialog(this, tr("Choose a folder"), folder_);
    browser->setAttribute(Qt::WA_DeleteOnClose);
    browser->setFileMode(QFileDialog::Directory);
    connect(browser, &QFileDialog::fileSelected, this, [this](const QString& folder) {
        folder_ = folder;
        place_->say(QDir::toNativeSeparators(path()));
    });
    browser->open();
}

void CampaignDialog::submit() {
    Muster muster;
    for (const QLineEdit* side : sides_) {
        if (const std::string name = oneLine(side->text().toStdString(), say("name of the side")); !name.empty()) {
            muster.sides.push_back(name);
        }
    }
    if (rules_ != nullptr) {
        muster.rules.push_back({.rules = offered_.at(rules_->currentIndex())});
    }
    make_(path(), name_->text().simplified(), muster);
}

} // namespace standfast::ui
