#pragma once

#include "map/map_view.h"
#include "ui/document/document.h"

namespace standfast::ui {

// Each must be given only a force that the player knows all of.
void openNewForce(Document& document, std::optional<PlaceId> at, QWidget* parent);
void openForce(Document& document, const Force& force, QWidget* parent);
void openSplit(Document& document, const Force& force, QWidget* parent);

} // namespace standfast::ui
