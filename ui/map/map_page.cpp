#include "ui/map/map_page.h"

#include "base/lookup.h"
#include "base/text.h"
#include "campaign/queries/programmed.h"
#include "map/calendar.h"
#include "map/campaign_end.h"
#include "map/map_words.h"
#include "map/meeting_battle.h"
#include "map/meetings.h"
#include "map/road_list.h"
#include "platform/files.h"
#include "ui/document/sheet_output.h"
#include "ui/history/photo.h"
#include "ui/map/force_dialog.h"
#include "ui/map/map_dialogs.h"
#include "ui/play/solo_actions.h"
#include "ui/review/report_dialog.h"
#include "ui/theme/qt_text.h"
#include "ui/theme/theme.h"
#include "ui/widgets/widget_factory.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>
#include <QTimer>

namespace standfast::ui {
namespace {

void writeMapSheet(const std::string& title, const MapView& view, const Chart& chart, PageWriter& page) {
    page.begin(title);
    page.paragraph(join({capitalised(dateInWords(view.calendar, view.calendar.day)),
                         translate("Worth of places held: {}", worthInWords(view))},
                        " · "),
                   PageWriter::ParagraphStyle::Aside);
    page.chart(chart);
    PageWriter::Rows rows;
    for (const MapView::Counter& each : view.forces) {
        rows.push_back({each.name, view.nameOf(each.side), number(each.strength), capitalised(doingInWords(view, each)),
                        each.known ? commanderInWords(each.known->commander) : ""});
    }
    page.table(
        {translate("Force"), translate("Side"), translate("Strength"), translate("Where"), translate("Commander")},
        rows);
    page.end();
}

} // namespace

MapPage::MapPage(const PageContext& context)
    : Page(context), canvas_(new MapCanvas(document())), editor_(context, *canvas_), viewers_(new QComboBox),
      hint_(new Label({}, Role::Small)) {
    addPlayActions();
    addDrawingActions();
    ownActions().include(*context.actions);
    panel_ = new WarPanel(document(), allActions());
    auto* row = makeRow(10, {makeSheet(), panel_});
    row->setStretch(0, 72);
    row->setStretch(1, 28);
    setLayout(row);
    setFocusProxy(canvas_);
    setDrawing(document().state().map->forces.empty());
    refresh();

    connect(&document(), &Document::changed, this, &MapPage::refresh);
    connect(viewers_, &QComboBox::activated, this, &MapPage::refresh);
    connect(panel_, &WarPanel::forceChosen, this, &MapPage::choose);
    connect(canvas_, &MapCanvas::dragged, this, &MapPage::drop);
    connect(canvas_, &MapCanvas::opened, this, [this](const MapCanvas::Target& target) { editor_.open(target); });
    connect(canvas_, &MapCanvas::clicked, this, [this](const MapCanvas::Target& target) {
        if (const auto* force = std::get_if<ForceId>(&target)) {
            choose(*force);
            panel_->present(canvas_->view(), chosen_);
        } else if (const auto* point = std::get_if<MapPoint>(&target);
                   point != nullptr && allActions()["map.draw"]->isChecked()) {
            editor_.addPlace(*point);
        }
    });
    connect(canvas_, &MapCanvas::menuAsked, this, [this](const MapCanvas::Target& target, QPoint onScreen) {
        auto* menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        for (const Pick& each : editor_.picksFor(target)) {
            menu->addAction(asCaption(each.text), this,
                            [this, chosen = each.chosen] { QTimer::singleShot(0, this, chosen); });
        }
        menu->isEmpty() ? menu->deleteLater() : menu->popup(onScreen);
    });
}

void MapPage::addPlayActions() {
    const auto advance = [this](std::optional<int> days) {
        return [this, days] {
            setDrawing(false);
            play(advanceBy(days));
        };
    };
    const auto change = [this] {
        editor_.chooseForce(tr("Which force?"), chosen_, [this](const Force& force) {
            context().picker->choose(toQString(force.name), editor_.picksFor(force.id), Picker::Keys::Digits);
        });
    };
    ownActions().add(
        this, tr("Marches and meetings"),
        {
            {"map.advance", tr("Advance to the next meeting or arrival"), {"Space"}, advance(std::nullopt)},
            {"map.day", tr("Let one day pass"), {"1"}, advance(1)},
            {"map.week", tr("Let a week pass"), {"7"}, advance(7)},
            {"map.march",
             tr("March a force to a place…"),
             {"M"},
             [this] {
                 editor_.chooseForce(tr("Which force marches?"), chosen_,
                                     [this](const Force& force) { editor_.march(force); });
             }},
            {"map.force", tr("Change, split, join or move a force…"), {"C"}, change},
            {"map.form", tr("Form a force…"), {"A"}, [this] { openNewForce(document(), {}, this); }},
            {"map.groups",
             tr("Make forces of the roster’s groups"),
             {"G"},
             [this] {
                 editor_.formFromGroups();
                 setDrawing(canvas_->view().calendar.day == 1);
             }},
            {"map.fight", tr("Fight this meeting on the table"), {"F"}, [this] { play(fightMeeting); }},
            {"map.withdraw", tr("Withdraw from this meeting"), {"W"}, [this] { withdraw(); }},
            {"map.resolve", tr("Settle this meeting by dice"), {"S"}, [this] { play(resolveMeeting); }},
            {"map.callOff", tr("Call off this meeting"), {}, [this] { document().run(AvoidBattle{}); }},
            {"map.programmed", tr("Who is programmed…"), {}, [this] { openGeneralDialog(document(), this); }},
            {"map.send", tr("Print or save the map…"), {}, [this] { send(); }},
            {"map.chronicle", tr("Read the campaign’s chronicle…"), {}, [this] { openReport(context(), 0, this); }},
        });
}

void MapPage::addDrawingActions() {
    const auto paste = [this] {
        const QString text = QGuiApplication::clipboard()->text();
        openRoadList(document(), text.contains('\n') || text.contains(" - ") ? text : QString(), this);
    };
    ownActions().add(
        this, tr("Drawing the map"),
        {
            {"map.draw", tr("Draw the map"), {"D"}, [this] { setDrawing(allActions()["map.draw"]->isChecked()); }},
            {"map.place", tr("Add a place…"), {"P"}, [this] { editor_.addPlace({}); }},
            {"map.road", tr("Add, change or remove a road…"), {"R"}, [this] { editor_.addRoad(); }},
            {"map.edit",
             tr("Change a place: its name, worth, holder or battlefield…"),
             {"E"},
             [this] {
                 editor_.choosePlace(tr("Change which place?"), [this](const Place& place) { editor_.open(place.id); });
             }},
            {"map.nudge",
             tr("Move a place on the sheet…"),
             {},
             [this] {
                 editor_.choosePlace(tr("Move which place?"),
                                     [this](const Place& place) { editor_.nudgePlace(place); });
             }},
            {"map.list", tr("Paste a list of roads…"), {"L"}, paste},
            {"map.picture",
             tr("Put your own picture behind the map…"),
             {},
             [this] { askForMapPicture(document(), this); }},
            {"map.plain",
             tr("Go back to a plain sheet"),
             {},
             [this] {
                 document().run(EditMap{.picture = MapPicture{.height = document().state().map->sheet.height}});
             }},
            {"map.calendar",
             tr("The calendar: dates, last day and events…"),
             {},
             [this] { openCalendarDialog(document(), this); }},
            {"map.zoomIn", tr("Zoom in on the map"), {"+", "="}, [this] { canvas_->zoomBy(1.5); }},
            {"map.zoomOut", tr("Zoom out from the map"), {"-"}, [this] { canvas_->zoomBy(1 / 1.5); }},
            {"map.fit", tr("Show the whole map"), {"0"}, [this] { canvas_->fit(); }},
            {"map.reveal", tr("Show the enemy’s secret marches"), {}, [this] { refresh(); }},
            {"map.away", tr("Put the map away"), {}, [this] { document().run(EditMap{.putsAway = true}); }},
        });
    allActions()["map.draw"]->setCheckable(true);
    allActions()["map.reveal"]->setCheckable(true);
}

QWidget* MapPage::makeSheet() {
    const auto link = [this](const char* id, const QString& caption, bool key = true) {
        return new Button(allActions()[id], Button::Shape::Link, caption, key);
    };
    viewers_->setAccessibleName(tr("As seen by"));
    viewers_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    viewers_->setFocusPolicy(Qt::TabFocus);
    auto* bar = makeRow(6, {new Button(allActions()["map.draw"], Button::Shape::Chip, {}, true), hint_, viewers_,
                            link("map.zoomOut", "−", false), link("map.zoomIn", "+", false),
                            link("map.fit", tr("Whole map"), false)});
    bar->setStretchFactor(hint_, 1);
    tools_ = flowOf({link("map.place", tr("Add a place")), link("map.road", tr("Add a road")),
                     link("map.edit", tr("Change a place")), link("map.list", tr("Paste a list")),
                     link("map.picture", tr("Your picture")), link("map.programmed", tr("Who is programmed"))},
                    0);
    auto* column = makeColumn(6, {wrapLayout(bar), tools_, canvas_});
    column->setStretchFactor(canvas_, 1);
    return cardOf(column);
}

void MapPage::setDrawing(bool drawing) {
    const bool changes = tools_->isHidden() == drawing;
    allActions()["map.draw"]->setChecked(drawing);
    canvas_->setUse(drawing ? MapCanvas::Use::Draw : MapCanvas::Use::Play);
    tools_->setVisible(drawing);
    hint_->setText(drawing ? tr("Click to name a place. Drag between two for a road. Drag a force to put it anywhere. "
                                "Double-click to change.")
                           : tr("Drag a force to a place to march there. A right click offers more."));
    if (changes) {
        refresh();
    }
}

Viewer MapPage::viewer() const {
    const SideId side{viewers_->currentData().toInt()};
    if (side != SideId{}) {
        return {std::vector{side}};
    }
    // Until the first day has passed, the player is setting out the enemy too.
    const bool open = document().state().map->calendar.day == 1 || allActions()["map.reveal"]->isChecked();
    return open ? Viewer() : playerOf(document().situation());
}

void MapPage::offerViewers() {
    const Situation& situation = document().situation();
    const bool secret = playerOf(situation).sides.has_value();
    const QVariant chosen = viewers_->currentData();
    viewers_->clear();
    viewers_->addItem(tr("Everything"), 0);
    for (const Side& side : situation.state().sides) {
        if (!secret) {
            viewers_->addItem(tr("What %1 knows").arg(toQString(shortened(side.name, 24))), static_cast<int>(side.id));
        }
    }
    viewers_->setCurrentIndex(std::max(0, viewers_->findData(chosen)));
    viewers_->setVisible(!secret && !situation.state().map->forces.empty());
    allActions().enable({"map.reveal"}, secret, tr("Nothing on the map is being kept from you."));
}

void MapPage::refresh() {
    const bool met = !openMeetings(document().situation()).empty();
    // Days would rest those who are still on the table.
    const bool busy = document().state().battle.stage == Stage::Fighting && !isFightingMeeting(document().state());
    const QString finishFirst = tr("A battle is still being fought. Finish it on the Play tab first.");
    allActions().enable({"map.fight", "map.withdraw", "map.resolve", "map.callOff"}, met && !busy,
                        met ? finishFirst : tr("No forces have met."));
    allActions().enable(
        {"map.advance", "map.day", "map.week"}, !endOf(document().situation()) && !busy,
        busy ? finishFirst
             : tr("The campaign is over. To play on, change a holder, form a force or give it a later last day."));
    if (!isVisible()) {
        return;
    }
    offerViewers();
    canvas_->present(viewOf(document().situation(), viewer()));
    canvas_->highlight(chosen_);
    panel_->present(canvas_->view(), chosen_);
    allActions().enable({"map.plain"}, !canvas_->view().sheet.picture.empty(), tr("The map has no picture."));
}

void MapPage::showEvent(QShowEvent* event) {
    refresh();
    Page::showEvent(event);
}

void MapPage::choose(ForceId force) {
    canvas_->highlight(chosen_ = force);
}

void MapPage::drop(const MapCanvas::Target& from, const MapCanvas::Target& to) {
    const MapView& view = canvas_->view();
    const auto* onto = std::get_if<PlaceId>(&to);
    if (const auto* place = std::get_if<PlaceId>(&from); place != nullptr && onto == nullptr) {
        editor_.movePlace(*place, std::get<MapPoint>(to));
    } else if (place != nullptr && *place != *onto) {
        editor_.askDays(*place, *onto);
    } else if (place == nullptr && onto != nullptr) {
        const std::string force = withKey(view.forces, std::get<ForceId>(from))->name;
        chosen_ = std::get<ForceId>(from);
        document().run(allActions()["map.draw"]->isChecked()
                           ? Command(EditMap{.forces = {{.name = force, .at = view.nameOf(*onto)}}})
                           : March{force, view.nameOf(*onto)});
    }
}

void MapPage::play(const Script& script) {
    const EntryId before = document().history().head().count;
    if (!document().check(document().performAsOneStep(script))) {
        return;
    }
    // What a step has to tell the player may be in any of its entries.
    std::vector<std::string> words;
    for (const EntryId id : document().orReport(
             document().history().find({.kinds = {EntryKind::Days, EntryKind::Setup}, .after = before}))) {
        if (const Entry entry = document().orReport(document().history().entry(id));
            holdsEvent<StageSet>(entry.events) && holdsEvent<MapChanged>(entry.events)) {
            words.push_back(join({entry.headline.text, entry.headline.detail}, ": "));
        } else if (entry.headline.kind == EntryKind::Days) {
            std::ranges::copy(entry.reminders, std::back_inserter(words));
        }
    }
    if (!words.empty()) {
        document().tell(toQString(join(words, "\n")));
    }
}

void MapPage::withdraw() {
    const Situation& situation = document().situation();
    std::vector<Pick> picks;
    for (const SideId side : firstMeeting(situation).sides) {
        if (playerOf(situation).knowsAllOf(side)) {
            picks.push_back(
                {toQString(situation.sideName(side)), {}, [this, side] { document().run(AvoidBattle{side}); }});
        }
    }
    picks.size() == 1 ? picks.front().chosen()
                      : context().picker->choose(tr("Which side withdraws?"), std::move(picks), Picker::Keys::Digits);
}

void MapPage::send() {
    const Situation& situation = document().situation();
    const Viewer player = playerOf(situation);
    std::vector<std::pair<std::string, Viewer>> readers{{document().name(), player}};
    for (const Side& side : situation.state().sides) {
        if (!player.sides) {
            readers.emplace_back(translate("What {} knows", side.name), Viewer{std::vector{side.id}});
        }
    }
    std::vector<Pick> picks;
    for (const auto& [name, reader] : readers) {
        const MapView view = viewOf(situation, reader);
        const Chart chart = mapChart(view, {}, document().orReport(document().history().pictureOf(view.sheet)));
        const QString title = toQString(translate("{}, {}", name, dateInWords(view.calendar, view.calendar.day)));
        const PageContent sheet = [heading = name, view, chart](PageWriter& page) {
            writeMapSheet(heading, view, chart, page);
        };
        const QString whose = reader == player ? tr("The whole map") : toQString(name);
        picks.push_back(
            {tr("%1: save as a picture").arg(whose), {}, [=, this] { savePicture(context(), title, {chart}, this); }});
        picks.push_back(
            {tr("%1: save as PDF").arg(whose), {}, [=, this] { saveSheet(context(), title, sheet, this); }});
        picks.push_back({tr("%1: print").arg(whose), {}, [=, this] { printSheet(context(), sheet, this); }});
    }
    context().picker->choose(tr("Print or save the map"), std::move(picks), Picker::Keys::Digits);
}

bool MapPage::takeFile(const QString& path) {
    if (isPicture(path)) {
        takeMapPicture(document(), path);
        return true;
    }
    if (!path.endsWith(".txt", Qt::CaseInsensitive)) {
        return false;
    }
    if (const auto text = attempt([&] { return decodeText(readPlayersFile(pathOf(path), maxRoadListBytes)); });
        document().check(text)) {
        openRoadList(document(), toQString(*text), this);
    }
    return true;
}

std::vector<Pick> MapPage::furtherPicks() {
    std::vector<Pick> picks;
    for (const MapView::Counter& each : canvas_->view().forces) {
        if (each.known) {
            picks.push_back({tr("March %1…").arg(toQString(each.name)), toQString(doingInWords(canvas_->view(), each)),
                             [this, force = *each.known] { editor_.march(force); }});
        }
    }
    return picks;
}

} // namespace standfast::ui
