#pragma once

#include "map/map_layout.h"

#include <memory>
#include <span>

namespace standfast {

/// As they stand they suit paper.
struct MapColours {
    std::string paper = "#f1ead6";
    std::string plate = "#fbf8ee"; ///< Behind words.
    std::string road = "#a08a63";
    std::string text = "#2b2a26";
    std::string muted = "#6d6450";
    std::string alarm = "#b3372f";
    double lift = 0; ///< How much lighter a side's colour must be to show as a line.

    static MapColours byNight() { return {"#262b2a", "#1a1f22", "#8d8268", "#ece8dc", "#b0a994", "#f08278", 0.45}; }
    [[nodiscard]] std::string inkOf(std::string_view side) const;
};

/// The way that a force went, as far as it was seen to.
struct Trek {
    SideId side{};
    std::vector<Whereabouts> stops;
    ForceId force{};
};

/// Of views that follow one another.
std::vector<Trek> treksIn(std::span<const MapView> days);

/// The marches still to come are dashed, and `treks` solid. It leaves out the player's own picture, which goes behind.
Shapes drawMap(const MapView& view, const MapLayout& layout, const MapColours& colours,
               const std::vector<Trek>& treks = {});
void drawCounter(Shapes& shapes, const MapView& view, const MapLayout& layout, const MapView::Counter& force,
                 const MapColours& colours);
void drawMarch(Shapes& shapes, const MapView& view, const MapLayout& layout, const Trek& trek,
               const MapColours& colours, bool toCome);

/// All of it, for a page. `picture` is a JPEG file's bytes, or null.
Chart mapChart(const MapView& view, const std::vector<Trek>& treks, const std::shared_ptr<const std::string>& picture);

} // namespace standfast
