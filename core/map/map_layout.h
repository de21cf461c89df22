#pragma once

#include "map/map_view.h"
#include "page/sketching.h"

namespace standfast {

/// Where everything on a map goes at one scale, with no label over another. Labels keep their size at any scale, so
/// those that find no room come back as the map is enlarged.
struct MapLayout {
    struct Label {
        Box box;
        std::string text;
        std::string more; ///< The second line of a counter that is out of date.
    };

    struct PlaceMark {
        Point middle;
        double radius = 0;
        std::optional<Label> name;
    };

    struct ForceMark {
        Point stands;
        Label counter; ///< It has no text where there was room only for a dot.
    };

    double scale = 1;
    int textSize = 13;
    Box sheet;
    std::map<PlaceId, PlaceMark> places;
    std::map<ForceId, ForceMark> forces;
    std::vector<Label> days; ///< Of roads.

    [[nodiscard]] Point pointOf(const MapView& view, const Whereabouts& at) const;
    /// The same, for a spot that may have left the map since.
    [[nodiscard]] bool has(const MapView& view, const Whereabouts& at) const;
    [[nodiscard]] Pen namePen() const { return {{}, textSize, Pen::Anchor::Middle, true}; }
    [[nodiscard]] Pen counterPen() const { return {{}, textSize - 1, Pen::Anchor::Middle, true}; }
    [[nodiscard]] Pen smallPen() const { return {{}, textSize - 2, Pen::Anchor::Middle}; }
};

/// The sheet and all its places, in the units of a `MapPoint`.
Box extentOf(const MapView& view);

MapLayout layOutMap(const MapView& view, double scale, int textSize, const TextMeasure& widthOf = estimatedWidth);

} // namespace standfast
