#include "session/sample_campaign.h"

#include "campaign/glance.h"
#include "formats/samples.h"

namespace standfast {

void playSampleCampaign(Session& session) {
    const SampleCampaign sample = builtInCampaign();
    RandomDice dice(sample.seed);
    const auto play = [&](const Command& command, const std::vector<int>& faces = {}) {
        TypedDice typed(faces, &dice);
        orRefuse(session.perform(command, typed));
    };
    orRefuse(session.inBulk([&] {
        play(sample.opening.muster);
        for (const Scene& scene : sample.scenes) {
            if (std::holds_alternative<NextTurn>(scene.command)) {
                for (auto owed = owedTests(session.situation()); !owed.empty(); owed = owedTests(session.situation())) {
                    play(TakeTests{.orders = {{.who = owed.front().who, .test = owed.front().test->id}}});
                }
            }
            play(scene.command, scene.faces);
        }
    }));
}

} // namespace standfast
