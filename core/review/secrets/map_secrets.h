#pragma once

#include "campaign/model/entry.h"
#include "map/map_view.h"

namespace standfast {

/// Keeps what a campaign's map still holds secret out of a report or an export.
class MapSecrets {
public:
    /// With none kept.
    MapSecrets() = default;
    explicit MapSecrets(const Situation& now);

    [[nodiscard]] const Viewer& reader() const { return reader_; }
    [[nodiscard]] bool keepsAny() const { return reader_.sides.has_value(); }
    /// True for the marches of an umpire's players. Those of a solo player are his own to tell.
    [[nodiscard]] bool hides(const Entry& entry) const;

    // The map as it truly is comes out of data altogether.
    [[nodiscard]] State without(State state) const;
    [[nodiscard]] std::vector<Event> without(std::vector<Event> events) const;

private:
    Viewer reader_;
};

} // namespace standfast
