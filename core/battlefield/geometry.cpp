#include "battlefield/geometry.h"

namespace standfast {
namespace {

constexpr int last = sectorsAcross - 1;

} // namespace

Outlook::Outlook(const State& state, SideId side)
    : fromFlank_(state.seatOf(side) % 4 > 1), turned_(state.seatOf(side) % 2 == 1) {}

int Outlook::depthOf(Sector sector) const {
    const int depth = fromFlank_ ? columnOfSector(sector) : last - rowOfSector(sector);
    return turned_ ? last - depth : depth;
}

int Outlook::wingOf(Sector sector) const {
    const int wing = fromFlank_ ? rowOfSector(sector) : columnOfSector(sector);
    return turned_ ? last - wing : wing;
}

Sector Outlook::at(int depth, int wing) const {
    const int deep = turned_ ? last - depth : depth;
    const int across = turned_ ? last - wing : wing;
    return fromFlank_ ? sectorAt(across, deep) : sectorAt(last - deep, across);
}

std::optional<Position> Outlook::retreat(Position from, int halves) const {
    if (halves == 1 && from.lean != Lean::Back) {
        return Position{from.sector, from.lean == Lean::Forward ? Lean::None : Lean::Back};
    }
    const int depth = depthOf(from.sector) - ((halves + 1) / 2);
    return depth < 0 ? std::nullopt : std::optional(Position{at(depth, wingOf(from.sector))});
}

} // namespace standfast
