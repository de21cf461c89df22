#pragma once

#include "map/map_view.h"
#include "ui/document/document.h"

namespace standfast::ui {

/// Each shows only what is in `view`.
void openPlaceDialog(Document& document, const MapView& view, PlaceId place, QWidget* parent);
void openCalendarDialog(Document& document, QWidget* parent);
/// `typed` is what the list starts with.
void openRoadList(Document& document, const QString& typed, QWidget* parent);

/// The same edit, which also fixes each place that has no point where it is now drawn.
EditMap withPlacesFixed(const Situation& situation, EditMap edit);
/// Makes the picture at `path` the map's. It tells the player of a refusal.
void takeMapPicture(Document& document, const QString& path);

} // namespace standfast::ui
