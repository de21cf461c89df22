#include "ui/shell/campaign_file_dialog.h"

#include "ui/document/paths.h"
#include "ui/theme/qt_text.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/widget_factory.h"

#include <QComboBox>
#include <QDir>
#include <QFileDialog>
#include <QFormLayout>
#include <QLineEdit>

#include <utility>

namespace standfast::ui {

CampaignFileDialog::CampaignFileDialog(const QString& title, const QString& verb, const QString& name,
                                       const Preferences& preferences, Make make, QWidget* parent)
    : FormDialog(title, verb, parent), make_(std::move(make)), folder_(preferences.campaignFolder()),
      name_(makeField(tr("Name"), {})), place_(new Label({}, Role::Small)) {
    name_->setMaxLength(maxLineLength);
    auto* change = new Button(tr("Change the folder…"), Button::Shape::Link);
    form()->addRow(new Label(tr("Name")), name_);
    form()->addRow(new Label(tr("Saved as")), wrapLayout(makeColumn(0, {place_, change})));
    connect(change, &Button::clicked, this, &CampaignFileDialog::browse);
    connect(name_, &QLineEdit::textChanged, this, [this] {
        place_->showText(QDir::toNativeSeparators(path()));
        refit();
    });
    name_->setText(name);
    name_->selectAll();
    name_->setFocus();
}

void CampaignFileDialog::askForSidesAndRules(std::vector<Rules> offered) {
    offered_ = std::move(offered);
    rules_ = makeList(tr("Rules"));
    for (const Rules& rules : offered_) {
        rules_->addItem(toQString(rules->name));
    }
    auto* summary = new Label({}, Role::Small);
    const auto describe = [this, summary](int index) {
        summary->showText(tr("%1. You can mix in other rules later.").arg(toQString(offered_.at(index)->summary)));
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

QString CampaignFileDialog::path() const {
    return freshPath(folder_, name_->text());
}

void CampaignFileDialog::browse() {
    auto* browser = new QFileDialog(this, tr("Choose a folder"), folder_);
    browser->setAttribute(Qt::WA_DeleteOnClose);
    browser->setFileMode(QFileDialog::Directory);
    connect(browser, &QFileDialog::fileSelected, this, [this](const QString& folder) {
        folder_ = folder;
        place_->showText(QDir::toNativeSeparators(path()));
    });
    browser->open();
}

void CampaignFileDialog::submit() {
    SetUpBattle setUp;
    for (const QLineEdit* side : sides_) {
        if (const std::string name = oneLine(side->text().toStdString(), translate("name of the side"));
            !name.empty()) {
            setUp.sides.push_back(name);
        }
    }
    if (rules_ != nullptr) {
        setUp.rules.push_back({.rules = offered_.at(rules_->currentIndex())});
    }
    make_(path(), name_->text().simplified(), setUp);
}

} // namespace standfast::ui
