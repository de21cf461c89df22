#include "review/map_history.h"

#include "base/text.h"

#include <ranges>

namespace standfast {

std::vector<MapView> mapsBetween(const Session& session, int firstDay, int lastDay, const Viewer& viewer) {
    const CampaignFile& file = session.file();
    const std::vector<EntryId> stretches = file.find({.telling = Telling::AsCorrected, .kinds = {EntryKind::Days}});
    const auto endsEarlier = [&](EntryId id) {
        return orRefuse(session.situationAt(id)).state().map->calendar.day < firstDay;
    };
    std::vector<MapView> views;
    for (auto id = std::ranges::partition_point(stretches, endsEarlier); id != stretches.end(); ++id) {
        const Entry entry = file.action(*id).entry;
        const Situation before = orRefuse(session.situationAsCorrected(entry.parent));
        CampaignMap map = *before.state().map;
        if (map.calendar.day > lastDay) {
            break;
        }
        if (map.calendar.day >= firstDay) {
            views.push_back(viewOf(before, viewer));
        }
        for (const Event& event : entry.events) {
            if (const auto* change = std::get_if<MapChanged>(&event)) {
                applyChange(map, *change);
                if (change->calendar && map.calendar.day >= firstDay && map.calendar.day <= lastDay) {
                    State then = before.state();
                    then.map = Shared(map);
                    views.push_back(
                        viewOf(map, before.state().sides, strengthsOf({std::move(then), before.book()}), viewer));
                }
            }
        }
    }
    if (const int today = session.situation().state().map->calendar.day; today >= firstDay && today <= lastDay) {
        views.push_back(viewOf(session.situation(), viewer));
    }
    return views;
}

std::shared_ptr<const std::string> pictureOf(const CampaignFile& file, const MapSheet& sheet) {
    if (sheet.picture.empty()) {
        return nullptr;
    }
    const std::vector<EntryId> ids = file.find({.kinds = {EntryKind::MapPicture}});
    for (const EntryId id : std::views::reverse(ids)) {
        if (Entry entry = file.entered(id); digestOf(entry.photo) == sheet.picture) {
            return std::make_shared<const std::string>(std::move(entry.photo));
        }
    }
    return nullptr;
}

} // namespace standfast
