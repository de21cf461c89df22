#pragma once

#include "session/session.h"

namespace standfast {

/// All that a campaign's history says of one combatant.
struct ServiceHistory {
    enum class Ending : std::uint8_t { Unknown, Won, Lost, Drawn };

    struct Award {
        std::string name;
        std::string battle; ///< Empty for one that the whole campaign has earned.

        [[nodiscard]] std::string inWords() const { return battle.empty() ? name : name + ": " + battle; }
    };

    struct Served {
        Battle battle;
        ServiceRecord record;
        Ending ending = Ending::Unknown;
        std::optional<int> strength; ///< At its start.
        bool destroyed = false;      ///< It ended with no strength left.
    };

    std::vector<Served> battles;
    std::vector<Award> honours;
    std::optional<int> experience;
    std::optional<int> promotionAt; ///< Nothing where it can rise no higher.
    std::string promotion;          ///< What it would become, if it has earned that.
};

/// Works out service histories. It remembers who was at each battle, which is the slow part.
class ServiceBook {
public:
    ServiceHistory historyOf(const Session& session, const std::vector<Battle>& battles, const Combatant& combatant);

private:
    struct Present {
        SideId side{};
        std::optional<int> strength;
        bool destroyed = false;
    };
    using Muster = std::map<CombatantId, Present>;

    const Muster& musterAt(const Session& session, const Battle& battle);

    std::map<int, std::pair<EntryId, Muster>> musters_; ///< By battle, each as of that battle's last entry.
};

/// Whom it has fought, by battle, under the names that they now have.
std::map<int, std::vector<std::string>> foesOf(const Session& session, CombatantId who);

/// The entry that holds its portrait.
std::optional<Entry> portraitOf(const CampaignFile& file, CombatantId who);

/// "3 battles · 14 tests · 5 lost · 1 rout · 1 rally".
std::string recordOf(const Situation& situation, const Combatant& combatant, const std::vector<ServiceRecord>& records);

} // namespace standfast
