#pragma once

#include "ui/document/page.h"
#include "ui/map_canvas/map_canvas.h"

#include <QCoreApplication>

namespace standfast::ui {

/// Asks what a change to the map needs, by mouse or by keys, and makes it.
class MapEditor {
    Q_DECLARE_TR_FUNCTIONS(MapEditor)

public:
    using WithForce = std::function<void(const Force&)>;
    using WithPlace = std::function<void(const Place&)>;

    MapEditor(const PageContext& context, MapCanvas& canvas)
        : context_(context), document_(context.document), canvas_(&canvas) {}

    /// Among those that the player knows all of. It does not ask where there is only one.
    void chooseForce(const QString& title, std::optional<ForceId> suggested, const WithForce& chosen) const;
    void choosePlace(const QString& title, const WithPlace& chosen) const;

    /// With no point, room is found for it.
    void addPlace(std::optional<MapPoint> point) const;
    void movePlace(PlaceId place, MapPoint to) const;
    /// By keys: to the left of another, above it, and so on.
    void nudgePlace(const Place& place) const;
    void askDays(PlaceId one, PlaceId other) const;
    void addRoad() const;
    void march(const Force& force) const;
    void putByHand(const std::string& force) const;
    void joinAnother(const Force& force) const;
    void formFromGroups() const;

    void open(const MapCanvas::Target& target) const;
    /// What can be done with it.
    [[nodiscard]] std::vector<Pick> picksFor(const MapCanvas::Target& target) const;

private:
    void run(const EditMap& edit) const;
    [[nodiscard]] const MapView& view() const { return canvas_->view(); }

    PageContext context_;
    Document* document_;
    MapCanvas* canvas_;
};

/// Offers the ways to start a map, or to start again on one that has no places.
void offerMaps(const PageContext& context, QWidget* parent);
void askForMapPicture(Document& document, QWidget* parent);

} // namespace standfast::ui
