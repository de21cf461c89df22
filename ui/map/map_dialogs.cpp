#include "ui/map/map_dialogs.h"

#include "base/lookup.h"
#include "base/text.h"
#include "battlefield/geometry.h"
#include "map/calendar.h"
#include "map/place_layout.h"
#include "map/road_list.h"
#include "ui/history/photo.h"
#include "ui/roster/table_dialog.h"
#include "ui/theme/qt_text.h"
#include "ui/theme/theme.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/form_dialog.h"
#include "ui/widgets/label.h"
#include "ui/widgets/text_box.h"
#include "ui/widgets/widget_factory.h"

#include <QComboBox>
#include <QFormLayout>
#include <QGridLayout>
#include <QImage>
#include <QLineEdit>
#include <QSpinBox>

namespace standfast::ui {
namespace {

QComboBox* makeSideOrNone(const QString& name, const std::vector<Side>& sides, SideId chosen) {
    QComboBox* list = makeList(name);
    list->addItem(FormDialog::tr("No one"), 0);
    for (const Side& side : sides) {
        list->addItem(toQString(side.name), static_cast<int>(side.id));
    }
    list->setCurrentIndex(list->findData(static_cast<int>(chosen)));
    return list;
}

class PlaceDialog : public FormDialog {
    Q_DECLARE_TR_FUNCTIONS(PlaceDialog)

public:
    PlaceDialog(Document& document, const MapView& view, const Place& place, QWidget* parent)
        : FormDialog(toQString(place.name), tr("Save"), parent), document_(&document), was_(place),
          worth_(makeNumber(tr("Worth"), 0, maxWorth, place.worth)),
          holder_(makeSideOrNone(tr("Held by"), view.sides, place.holder)),
          home_(makeSideOrNone(tr("The home of"), view.sides, place.home)), ground_(makeGround()) {
        name_->setText(toQString(place.name));
        for (QWidget* part : std::initializer_list<QWidget*>{name_, worth_, holder_, home_}) {
            form()->addRow(new Label(part->accessibleName()), part);
        }
        form()->addRow(new Label(tr("A side that loses its home loses the campaign."), Role::Small));
        Button* setOut = makeButton(tr("Set out its battlefield"), Button::Shape::Link, [this] { showGround(); });
        form()->addRow(flowOf({setOut}));
        form()->addRow(ground_);
        connect(setOut, &Button::clicked, setOut->parentWidget(), &QWidget::hide);
        ground_->hide();
        addButton(tr("Take it off the map"), [this] {
            if (tryTo(
                    [&] { orRefuse(document_->perform(EditMap{.places = {{.name = was_.name, .removes = true}}})); })) {
                reject();
            }
        });
        name_->setFocus();
    }

private:
    QWidget* makeGround() {
        auto* grid = new QGridLayout;
        grid->setContentsMargins(0, 0, 0, 0);
        for (const Sector sector : allSectors) {
            const Terrain terrain = was_.ground.empty() ? Terrain() : was_.ground[indexOf(sector)];
            const QString where = toQString(shownText(sector));
            auto& [name, cover] = sectors_[sector] = {makeField(tr("Name of %1").arg(where), where),
                                                      makeList(tr("Ground of %1").arg(where))};
            name->setText(toQString(terrain.name));
            name->setMinimumWidth(scaled(150));
            for (const auto& row : enumTable<Ground>) {
                cover->addItem(toQString(shownText(row.value)));
            }
            cover->setCurrentIndex(static_cast<int>(terrain.ground));
            grid->addLayout(makeColumn(2, {name, cover}), rowOfSector(sector), columnOfSector(sector));
        }
        return wrapLayout(grid);
    }

    void showGround() {
        ground_->show();
        sectors_[allSectors.front()].first->setFocus();
        refit();
    }

    void submit() override {
        const auto changed = [](const QComboBox* list, SideId was) {
            const SideId chosen{list->currentData().toInt()};
            return chosen == was ? std::nullopt : std::optional(chosen);
        };
        PlaceEdit edit{.name = was_.name,
                       .newName = name_->text().toStdString(),
                       .worth = worth_->value(),
                       .holder = changed(holder_, was_.holder),
                       .home = changed(home_, was_.home)};
        if (!ground_->isHidden()) {
            edit.ground.emplace();
            for (const auto& [name, cover] : sectors_.values) {
                edit.ground->push_back({name->text().toStdString(), static_cast<Ground>(cover->currentIndex())});
            }
        }
        orRefuse(document_->perform(EditMap{.places = {edit}}));
    }

    Document* document_;
    Place was_;
    BySector<std::pair<QLineEdit*, QComboBox*>> sectors_;
    QLineEdit* name_ = makeField(tr("Name"), {});
    QSpinBox* worth_;
    QComboBox* holder_;
    QComboBox* home_;
    QWidget* ground_;
};

class CalendarDialog : public FormDialog {
    Q_DECLARE_TR_FUNCTIONS(CalendarDialog)

public:
    CalendarDialog(Document& document, QWidget* parent)
        : FormDialog(tr("The calendar"), tr("Save"), parent), document_(&document) {
        const Calendar& calendar = document.state().map->calendar;
        start_->setText(calendar.start ? toQString(dateInWords(calendar, 1)) : QString());
        last_->setText(calendar.last == 0 ? QString() : QString::number(calendar.last));
        every_->setValue(calendar.every);
        offerTables(calendar.events);
        for (QWidget* part : std::initializer_list<QWidget*>{start_, last_, events_, every_}) {
            form()->addRow(new Label(part->accessibleName()), part);
        }
        addButton(tr("Paste a table…"), [this] {
            openTableDialog(*document_, {}, [this](const std::string& name) { offerTables(name); }, this);
        });
        start_->setFocus();
    }

private:
    void offerTables(const std::string& chosen) {
        events_->clear();
        events_->addItem(tr("None"));
        for (const TableInPlay& each : document_->state().tables) {
            events_->addItem(toQString(each.table->name), toQString(each.table->name));
        }
        events_->setCurrentIndex(std::max(0, events_->findData(toQString(chosen))));
    }

    void submit() override {
        const std::string start = start_->text().trimmed().toStdString();
        const std::string last = last_->text().trimmed().toStdString();
        const Calendar dated{.start = start.empty() ? std::nullopt : std::optional(readDate(start))};
        orRefuse(document_->perform(
            EditMap{.calendar = {start, last.empty() ? 0 : readDay(dated, last),
                                 events_->currentData().toString().toStdString(), every_->value()}}));
    }

    Document* document_;
    QLineEdit* start_ = makeField(tr("The first day"), tr("Such as 1 May 1757"));
    QLineEdit* last_ = makeField(tr("The last day"), tr("A date, or the number of a day"));
    QComboBox* events_ = makeList(tr("Your table of events"));
    QSpinBox* every_ = makeNumber(tr("Days between its rolls"), 1, 365, 7);
};

class RoadListDialog : public FormDialog {
    Q_DECLARE_TR_FUNCTIONS(RoadListDialog)

public:
    RoadListDialog(Document& document, const QString& typed, QWidget* parent)
        : FormDialog(tr("A list of roads"), tr("Add them"), parent), document_(&document) {
        list_->setAccessibleName(tr("Roads"));
        list_->setPlaceholderText(tr("Ashby - Lorne Bridge 2"));
        list_->setTabChangesFocus(true);
        list_->setMinimumSize(scaled(440), scaled(240));
        auto* read = new Label({}, Role::Small);
        read->setObjectName("roads read");
        connect(list_, &QPlainTextEdit::textChanged, read, [this, read] { read->setText(toQString(summary())); });
        form()->addRow(
            new Label(tr("A line for each road: its two places, and the days that it takes. Ctrl+Enter adds them.")));
        form()->addRow(list_);
        form()->addRow(read);
        list_->setPlainText(typed);
        list_->setFocus();
    }

private:
    [[nodiscard]] EditMap asRead() const {
        return readRoadList(list_->toPlainText().toStdString(), *document_->state().map);
    }

    [[nodiscard]] std::string summary() const {
        const Result<EditMap> edit = attempt([&] { return asRead(); });
        if (!edit) {
            return list_->toPlainText().trimmed().isEmpty() ? "" : edit.error().message;
        }
        constexpr std::size_t mostListed = 16;
        std::vector<std::string> names;
        std::ranges::transform(edit->places, std::back_inserter(names), &PlaceEdit::name);
        return join({counted(std::ssize(edit->roads), "{} road.", "{} roads."),
                     names.empty() ? "" : translate("New places: {}.", listWithAnd(names, mostListed))},
                    " ");
    }

    void submit() override { orRefuse(document_->perform(withPlacesFixed(document_->situation(), asRead()))); }

    Document* document_;
    QPlainTextEdit* list_ = new TextBox;
};

} // namespace

void openPlaceDialog(Document& document, const MapView& view, PlaceId place, QWidget* parent) {
    (new PlaceDialog(document, view, *withKey(view.places, place), parent))->open();
}

void openCalendarDialog(Document& document, QWidget* parent) {
    (new CalendarDialog(document, parent))->open();
}

void openRoadList(Document& document, const QString& typed, QWidget* parent) {
    (new RoadListDialog(document, typed, parent))->open();
}

EditMap withPlacesFixed(const Situation& situation, EditMap edit) {
    const auto fix = [](const CampaignMap& map, EditMap& into, std::size_t at) {
        const auto points = pointsOf(map.places, map.roads, map.sheet.height);
        for (const Place& each : map.places) {
            if (!each.point) {
                into.places.insert(into.places.begin() + static_cast<std::ptrdiff_t>(at),
                                   {.name = each.name, .point = points.at(each.id)});
            }
        }
    };
    fix(*situation.state().map, edit, 0);
    TypedDice none({});
    fix(*decide(situation, edit, none).after.state().map, edit, edit.places.size());
    return edit;
}

void takeMapPicture(Document& document, const QString& path) {
    document.check(attempt([&] {
        constexpr int sharpest = 2400;
        std::string jpeg = photoFrom(path, sharpest);
        jpeg = jpeg.size() > maxPhotoBytes ? photoFrom(path) : jpeg;
        const QSize size = QImage::fromData(QByteArray::fromStdString(jpeg), "JPEG").size();
        const CampaignMap& map = *document.state().map;
        EditMap edit{.picture = MapPicture{std::move(jpeg), sheetWidth * size.height() / size.width()}};
        // Places keep their share of the sheet, so that none falls off a picture of another shape.
        for (const auto& [id, point] : pointsOf(map.places, map.roads, map.sheet.height)) {
            edit.places.push_back({.name = withKey(map.places, id)->name,
                                   .point = MapPoint{point.x, point.y * edit.picture->height / map.sheet.height}});
        }
        orRefuse(document.perform(edit));
    }));
}

} // namespace standfast::ui
