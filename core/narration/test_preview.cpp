#include "narration/test_preview.h"
#include "campaign/queries/offered_inputs.h"
#include "narration/result_text.h"

#include <algorithm>

namespace standfast {
namespace {

TestPreview testPreviewOf(const Draft& draft, const Participant& participant, const TakeTests& command,
                          const Peers& peers) {
    TestPreview testPreview{.taker = participant.taker(draft),
                            .onRoster = participant.request.who.has_value(),
                            .rules = participant.rules,
                            .test = participant.test};
    const PreparedTest prepared = prepareTest(*participant.rules, *participant.test, testPreview.taker.subject(),
                                              participant.request.given, draft, &peers);
    testPreview.inputs = prepared.inputs;
    testPreview.origins = prepared.origins;
    testPreview.forecast = attempt([&] { return forecastOf(prepared, effortForEach(command.requests.size())); });
    const bool rolls = !testPreview.forecast || !testPreview.forecast->dice.empty();
    testPreview.shown = offeredInputs(prepared, command.together, rolls);
    if (testPreview.onRoster) {
        testPreview.warnings = warningsOf(prepared);
    }
    return testPreview;
}

} // namespace

GroupPreview previewOf(const Situation& situation, const TakeTests& command) {
    Draft draft(situation);
    const std::vector<Participant> participants = participantsIn(draft, command);
    const Peers peers(leadersAmong(participants));
    GroupPreview preview;
    for (const Participant& participant : participants) {
        preview.tests.push_back(testPreviewOf(draft, participant, command, peers));
    }
    if (command.together && participants.size() > 1 && participants.size() <= maxGroupForOdds &&
        !participants.front().test->aim.empty()) {
        if (auto odds = attempt([&] { return groupOddsOf(draft, participants); })) {
            preview.group = std::move(*odds);
        }
    }
    return preview;
}

} // namespace standfast
