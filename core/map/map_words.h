#pragma once

#include "map/campaign_end.h"
#include "map/map_view.h"

namespace standfast {

/// "at Ashby", or "between Ashby and Lorne".
std::string whereInWords(const MapView& view, const Whereabouts& at);
/// "at Ashby", "marching to Lorne, due 5 May", or "last seen at Sault, 3 May".
std::string doingInWords(const MapView& view, const MapView::Counter& counter);
/// "Colonel Gage, bold, 2 won and 1 lost".
std::string commanderInWords(const Commander& commander);
/// "Worth 3 · held by Crown · the home of Crown".
std::string placeInWords(const MapView& view, const Place& place);
/// "Gage’s column meets the Sault garrison at Sault".
std::string meetingInWords(const MapView& view, const Meeting& meeting);
/// "Crown 5, Rebels 3", by the worth of the places that he takes each to hold.
std::string worthInWords(const MapView& view);
/// "The campaign is over. Crown has won, as …".
std::string endInWords(const MapView& view, const CampaignEnd& end);

/// What he has learnt between two looks at the map, a sentence for each thing.
std::vector<std::string> newsBetween(const MapView& before, const MapView& after);

} // namespace standfast
