#include "ui/shell/start_page.h"

#include "rulefile/rule_file.h"
#include "scenario/sample_campaign.h"
#include "ui/pages/chart_painting.h"
#include "ui/shell/command_palette.h"
#include "ui/shell/header_bar.h"
#include "ui/theme/qt_text.h"
#include "ui/theme/theme.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/flow_layout.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/widget_factory.h"

#include <QBoxLayout>
#include <QDateTime>
#include <QDir>
#include <QFileInfo>
#include <QResizeEvent>
#include <QScrollArea>
#include <QVBoxLayout>

namespace standfast::ui {
namespace {

Tile* makeChoice(const QString& name, const QString& about, const QString& tag = {}) {
    auto* title = new FlowLayout(8, 0);
    title->addWidget(new Label(name, Role::Bold));
    title->addWidget(new Label(tag, Role::Origin));
    auto* words = makeColumn(1, {wrapLayout(title), new Label(about, Role::Muted)});
    words->addStretch();
    words->setContentsMargins(18, 9, 14, 10);
    auto* tile = new Tile(words, Tile::Ground::Card);
    tile->setAccessibleName(name);
    tile->setAccessibleDescription(about);
    return tile;
}

QVBoxLayout* makeSection(const QString& title, const QString& about) {
    auto* column =
        makeColumn(8, {wrapLayout(makeColumn(0, {new Label(title, Role::Title), new Label(about, Role::Muted)}))});
    column->setAlignment(Qt::AlignTop);
    return column;
}

} // namespace

StartPage::StartPage(const Actions& actions, const Preferences& preferences) : actions_(&actions) {
    auto* header = new QFrame;
    setRole(header, Role::Header);
    auto* emblem = new QLabel;
    emblem->setPixmap(appIcon().pixmap(QSize(72, 72), devicePixelRatioF()));
    auto* menu = new Button(tr("Menu"), Button::Shape::OnHeader);
    connect(menu, &Button::clicked, this, [&actions, menu] { openMenu(actions, menu); });
    auto* help = new Button(actions["help.manual"], Button::Shape::OnHeader, tr("Help"));
    auto* banner = makeRow(
        18, {emblem,
             wrapLayout(makeColumn(0, {new Label(tr("Standfast"), Role::Brand),
                                       new Label(tr("An umpire’s assistant for tabletop wargames"), Role::Large)})),
             help, menu});
    banner->setStretch(1, 1);
    banner->setContentsMargins(56, 22, 44, 22);
    header->setLayout(banner);

    columns_ = makeRow(36);
    for (QWidget* section :
         {makeQuickTests(preferences), makeGames(actions, preferences), makeCampaigns(actions, preferences)}) {
        columns_->addWidget(section, 1);
    }
    auto* content = makeColumn(0, {header, wrapLayout(columns_)});
    content->addStretch(1);
    setLayout(makeColumn(0, {makeScroller(wrapLayout(content))}));
    setTabOrder(findChildren<Tile*>().back(), help);
    setTabOrder(help, menu);
    setFocusPolicy(Qt::ClickFocus);
    notice_ = new Notice(this);
    picker_ = new Picker(this);
}

void StartPage::openPalette() {
    std::vector<Pick> choices;
    for (Tile* tile : findChildren<Tile*>()) {
        choices.push_back({tile->accessibleName(), {}, [tile] { tile->click(); }});
    }
    ui::openPalette(*picker_, *actions_, std::move(choices));
}

QWidget* StartPage::makeQuickTests(const Preferences& preferences) {
    auto* column = makeSection(tr("Quick test"), tr("Pick the rules and roll. No roster needed."));
    for (const Rules& rules : preferences.library().all()) {
        if (!rules->starter) {
            Tile* tile = makeChoice(toQString(rules->name), toQString(rules->summary));
            connect(tile, &Tile::clicked, this, [this, rules] { Q_EMIT quickTestChosen(rules); });
            column->addWidget(tile);
        }
    }
    Tile* sheet = makeChoice(tr("Your own rules"), tr("Paste or type their quick-reference sheet"));
    connect(sheet, &Tile::clicked, this, &StartPage::ownRulesChosen);
    column->addWidget(sheet);
    Tile* own = makeChoice(tr("House rules"), tr("Read, print or change any of these"));
    connect(own, &Tile::clicked, this, &StartPage::rulesChosen);
    column->addWidget(own);
    column->addStretch(1);
    return wrapLayout(column);
}

QWidget* StartPage::makeGames(const Actions& actions, const Preferences& preferences) {
    auto* column = makeSection(tr("A game"), tr("One battle, with your own forces or ready to play."));
    column->addWidget(
        flowOf({new Button(actions["campaign.new"], Button::Shape::Primary),
                makeButton(tr("Roll a solo scenario"), Button::Shape::Link, [this] { Q_EMIT rollChosen(); })},
               10));
    for (const QFileInfo& file :
         QDir(preferences.scenarioFolder()).entryInfoList({"*" + toQString(scenarioEnding)}, QDir::Files, QDir::Time)) {
        Tile* tile =
            makeChoice(file.completeBaseName(), tr("Saved %1").arg(timeInWords(file.lastModified())), tr("Your own"));
        connect(tile, &Tile::clicked, this, [this, path = file.filePath()] { Q_EMIT fileChosen(path); });
        column->addWidget(tile);
    }
    for (const Scenario& sample : sampleScenarios()) {
        Tile* tile = makeChoice(toQString(sample.name()), toQString(sample.summary),
                                toQString(rulesOnOffer(sample.opening, {}).front()->name));
        connect(tile, &Tile::clicked, this, [this, &sample] { Q_EMIT sampleChosen(sample); });
        column->addWidget(tile);
    }
    column->addStretch(1);
    return wrapLayout(column);
}

QWidget* StartPage::makeCampaigns(const Actions& actions, const Preferences& preferences) {
    auto* column = makeSection(tr("A campaign"), tr("Battles on a map. Any game can become one."));
    std::size_t index = 0;
    for (const Scenario& campaign : sampleCampaignOpenings()) {
        Tile* tile = makeChoice(toQString(campaign.name()), toQString(campaign.summary));
        connect(tile, &Tile::clicked, this, [this, own = index++] { Q_EMIT sampleCampaignChosen(own); });
        column->addWidget(tile);
    }
    auto* heading = makeRow(10, {new Label(tr("Your games"), Role::Title),
                                 new Button(actions["campaign.open"], Button::Shape::Link, tr("Open…"))});
    heading->addStretch(1);
    column->addSpacing(10);
    column->addWidget(wrapLayout(heading));
    constexpr int mostShown = 4;
    const QStringList recent = preferences.recentFiles().mid(0, mostShown);
    for (const QString& path : recent) {
        const QFileInfo file(path);
        Tile* tile = makeChoice(file.completeBaseName(),
                                file.exists() ? tr("Last played %1").arg(timeInWords(file.lastModified()))
                                              : tr("Not found. It has a backup."));
        tile->setAccessibleName(tr("Carry on with %1").arg(file.completeBaseName()));
        tile->setToolTip(asTip(QDir::toNativeSeparators(path)));
        connect(tile, &Tile::clicked, this, [this, path] { Q_EMIT fileChosen(path); });
        column->addWidget(tile);
    }
    if (preferences.recentFiles().size() > mostShown) {
        column->addWidget(new Button(actions["campaign.open"], Button::Shape::Link, tr("Earlier games…")), 0,
                          Qt::AlignLeft);
    }
    if (recent.isEmpty()) {
        column->addWidget(new Label(tr("Those that you play will be listed here."), Role::Small));
    }
    column->addStretch(1);
    return wrapLayout(column);
}

void StartPage::resizeEvent(QResizeEvent* event) {
    const bool narrow = width() < scaled(1100);
    const int margin = narrow ? 20 : 56;
    columns_->setSpacing(narrow ? 16 : 36);
    columns_->setContentsMargins(margin, narrow ? 10 : 20, margin, 12);
    columns_->setDirection(width() < scaled(760) ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    QWidget::resizeEvent(event);
}

} // namespace standfast::ui
