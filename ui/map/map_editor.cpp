#include "ui/map/map_editor.h"

#include "base/lookup.h"
#include "base/text.h"
#include "map/calendar.h"
#include "map/force_edits.h"
#include "map/map_words.h"
#include "map/place_layout.h"
#include "map/ready_maps.h"
#include "map/road_net.h"
#include "ui/history/photo.h"
#include "ui/map/force_dialog.h"
#include "ui/map/map_dialogs.h"
#include "ui/theme/qt_text.h"

#include <QTimer>

namespace standfast::ui {
namespace {

/// Once the question that led to it has gone.
void next(QObject* owner, const std::function<void()>& ask) {
    QTimer::singleShot(0, owner, ask);
}

bool edited(Document& document, const EditMap& edit) {
    return document.check(attempt([&] { orRefuse(document.perform(withPlacesFixed(document.situation(), edit))); }));
}

} // namespace

void MapEditor::run(const EditMap& edit) const {
    edited(*document_, edit);
}

void MapEditor::chooseForce(const QString& title, std::optional<ForceId> suggested, const WithForce& chosen) const {
    std::vector<Pick> picks;
    int current = 0;
    for (const MapView::Counter& each : view().forces) {
        if (each.known) {
            current = each.id == suggested ? static_cast<int>(picks.size()) : current;
            picks.push_back({toQString(each.name), toQString(doingInWords(view(), each)),
                             [chosen, force = *each.known] { chosen(force); }});
        }
    }
    if (picks.empty()) {
        document_->tell(tr("You have no force on the map. Form one first."), Tone::Caution);
    } else if (picks.size() == 1) {
        picks.front().chosen();
    } else {
        context_.picker->choose(title, std::move(picks), Picker::Keys::Digits, current);
    }
}

void MapEditor::choosePlace(const QString& title, const WithPlace& chosen) const {
    std::vector<Pick> picks;
    std::ranges::transform(view().places, std::back_inserter(picks), [&](const Place& each) {
        return Pick{toQString(each.name), toQString(placeInWords(view(), each)), [chosen, each] { chosen(each); }};
    });
    picks.empty() ? document_->tell(tr("The map has no places yet. Add one first."), Tone::Caution)
                  : context_.picker->choose(title, std::move(picks), Picker::Keys::Filter);
}

void MapEditor::addPlace(std::optional<MapPoint> point) const {
    context_.picker->ask(tr("A new place"), tr("Its name"), [self = *this, point](const QString& name) {
        if (self.document_->state().map->placeNamed(name.toStdString()) != nullptr) {
            self.document_->tell(tr("There is a place called %1 already. Give this one another name.").arg(name),
                                 Tone::Caution);
            return false;
        }
        return edited(*self.document_, {.places = {{.name = name.toStdString(), .point = point}}});
    });
}

void MapEditor::movePlace(PlaceId place, MapPoint to) const {
    run({.places = {{.name = view().nameOf(place), .point = to}}});
}

void MapEditor::nudgePlace(const Place& place) const {
    constexpr int step = 60;
    const MapPoint from = pointsOf(view().places, view().roads, view().sheet.height).at(place.id);
    const auto way = [&](const QString& text, int across, int down) {
        return Pick{text, {}, [self = *this, place, to = MapPoint{from.x + (across * step), from.y + (down * step)}] {
                        self.movePlace(place.id, to);
                        next(self.canvas_, [self, place] { self.nudgePlace(place); });
                    }};
    };
    context_.picker->choose(
        tr("Move %1. Esc leaves it there.").arg(toQString(place.name)),
        {way(tr("West"), -1, 0), way(tr("East"), 1, 0), way(tr("North"), 0, -1), way(tr("South"), 0, 1)},
        Picker::Keys::Digits);
}

void MapEditor::askDays(PlaceId one, PlaceId other) const {
    const RoadEdit removal{view().nameOf(one), view().nameOf(other)};
    Picker::NumberQuestion question{
        tr("How many days from %1 to %2?").arg(toQString(removal.one), toQString(removal.other)), 1, maxRoadDays,
        [self = *this, removal](int days) {
            self.run({.roads = {{removal.one, removal.other, days}}});
            return QString();
        }};
    if (withKey(view().roads, std::pair(std::min(one, other), std::max(one, other))) != nullptr) {
        question.others.push_back(
            {tr("Remove the road"), {}, [self = *this, removal] { self.run({.roads = {removal}}); }, "R"});
    }
    context_.picker->askNumber(std::move(question));
}

void MapEditor::addRoad() const {
    choosePlace(tr("A road from where?"), [self = *this](const Place& from) {
        self.choosePlace(tr("From %1 to where?").arg(toQString(from.name)),
                         [self, one = from.id](const Place& to) { self.askDays(one, to.id); });
    });
}

void MapEditor::march(const Force& force) const {
    const Routes routes = RoadNet(view().places, view().roads).routesFrom(force.at);
    std::multimap<int, Pick> nearestFirst;
    for (const Place& each : view().places) {
        if (const int days = routes.daysTo(each.id).value_or(0); days > 0) {
            const std::string detail =
                translate("{}, due {} · {}", counted(days, "{} day", "{} days"),
                          briefDate(view().calendar, view().calendar.day + days), placeInWords(view(), each));
            nearestFirst.emplace(
                days, Pick{toQString(each.name), toQString(detail),
                           [document = document_, order = March{force.name, each.name}] { document->run(order); }});
        }
    }
    std::vector<Pick> picks;
    std::ranges::transform(nearestFirst, std::back_inserter(picks), [](const auto& each) { return each.second; });
    if (!force.route.empty()) {
        picks.push_back({tr("Halt"), tr("It stays where it is"),
                         [document = document_, order = March{force.name}] { document->run(order); }});
    }
    picks.empty()
        ? document_->tell(tr("No road leads from where %1 stands. Draw one first.").arg(toQString(force.name)),
                          Tone::Caution)
        : context_.picker->choose(tr("Where does %1 march to?").arg(toQString(force.name)), std::move(picks),
                                  Picker::Keys::Digits);
}

void MapEditor::putByHand(const std::string& force) const {
    choosePlace(tr("Put %1 where?").arg(toQString(force)), [self = *this, force](const Place& place) {
        self.run({.forces = {{.name = force, .at = place.name}}});
    });
}

void MapEditor::joinAnother(const Force& force) const {
    std::vector<Pick> picks;
    for (const MapView::Counter& each : view().forces) {
        if (each.known && each.id != force.id && each.side == force.side && each.at == force.at) {
            picks.push_back({toQString(each.name), toQString(commanderInWords(each.known->commander)),
                             [self = *this, edit = ForceEdit{.name = force.name, .joins = each.name}] {
                                 self.run({.forces = {edit}});
                             }});
        }
    }
    picks.empty()
        ? document_->tell(
              tr("No other force of its side is where %1 is. March one there first.").arg(toQString(force.name)),
              Tone::Caution)
        : context_.picker->choose(tr("%1 becomes part of which force?").arg(toQString(force.name)), std::move(picks),
                                  Picker::Keys::Digits);
}

void MapEditor::formFromGroups() const {
    if (const auto forces = attempt([&] { return forcesFromGroups(document_->situation()); });
        document_->check(forces)) {
        run({.forces = *forces});
    }
}

void MapEditor::open(const MapCanvas::Target& target) const {
    std::visit(Overloaded{[](MapPoint) {}, [&](PlaceId place) { openPlaceDialog(*document_, view(), place, canvas_); },
                          [&](const Road& road) { askDays(road.one, road.other); },
                          [&](ForceId id) {
                              if (const auto& known = withKey(view().forces, id)->known) {
                                  openForce(*document_, *known, canvas_);
                              }
                          }},
               target);
}

std::vector<Pick> MapEditor::picksFor(const MapCanvas::Target& target) const {
    const auto change = [&](const QString& text) {
        return Pick{text, {}, [self = *this, target] { self.open(target); }};
    };
    if (const auto* point = std::get_if<MapPoint>(&target)) {
        return {{tr("A new place here…"), {}, [self = *this, at = *point] { self.addPlace(at); }}};
    }
    if (const auto* place = std::get_if<PlaceId>(&target)) {
        return {change(tr("Its name, worth or holder…")), {tr("A new force here…"), {}, [self = *this, at = *place] {
                                                               openNewForce(*self.document_, at, self.canvas_);
                                                           }}};
    }
    if (std::holds_alternative<Road>(target)) {
        return {change(tr("Its days, or remove it…"))};
    }
    const MapView::Counter& counter = *withKey(view().forces, std::get<ForceId>(target));
    const Pick byHand{tr("Move it by hand…"), {}, [self = *this, name = counter.name] { self.putByHand(name); }};
    if (!counter.known) {
        return view().isInView(counter) ? std::vector{byHand} : std::vector<Pick>();
    }
    const Force& force = *counter.known;
    return {{tr("March to…"), {}, [self = *this, force] { self.march(force); }},
            change(tr("Its units and commander…")),
            {tr("Split it…"), {}, [self = *this, force] { openSplit(*self.document_, force, self.canvas_); }},
            {tr("Join another force…"), {}, [self = *this, force] { self.joinAnother(force); }},
            byHand};
}

void askForMapPicture(Document& document, QWidget* parent) {
    askForPhoto(parent, [&document](const QString& path) { takeMapPicture(document, path); });
}

void offerMaps(const PageContext& context, QWidget* parent) {
    Document* document = context.document;
    std::vector<Pick> picks;
    std::ranges::transform(mapRules().ready, std::back_inserter(picks), [&](const MapRules::ReadyMap& each) {
        return Pick{toQString(each.name), toQString(each.summary),
                    [document, &each] { document->check(document->performAsOneStep(readyMapScript(each))); }};
    });
    picks.push_back({MapEditor::tr("Your own picture…"), MapEditor::tr("A scan, a photo or any map that you have"),
                     [=] { askForMapPicture(*document, parent); }});
    picks.push_back({MapEditor::tr("A list of roads…"), MapEditor::tr("Ashby - Lorne Bridge 2"),
                     [=] { openRoadList(*document, {}, parent); }});
    picks.push_back(
        {MapEditor::tr("A plain sheet"), MapEditor::tr("Click to name each place"), [=] { document->run(EditMap{}); }});
    context.picker->choose(MapEditor::tr("What will the map start from?"), std::move(picks), Picker::Keys::Digits);
}

} // namespace standfast::ui
