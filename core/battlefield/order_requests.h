#pragma once

#include "battlefield/orders.h"
#include "campaign/model/entry.h"

namespace standfast {

/// Puts a general's choices as the tests of his add-on that word them and carry them out.
class OrderRequests {
public:
    /// Refuses a side that has no general, or no battlefield for him.
    OrderRequests(const Situation& situation, SideId side);

    [[nodiscard]] const Tactics& tactics() const { return *addOn_->programme()->tactics; }
    [[nodiscard]] TestRequest ofSide(const std::string& test) const {
        return {.rules = addOn_->id, .test = test, .of = {side_}};
    }
    /// A test of his own, told how the battle stands.
    [[nodiscard]] TestRequest informed(TestRequest request, const Survey& survey) const;
    [[nodiscard]] TestRequest order(const ChosenOrder& chosen) const;
    /// Of a unit or of a blind.
    [[nodiscard]] TestRequest march(const ChosenOrder& chosen) const;
    [[nodiscard]] TestRequest spot(Sector blind) const;

private:
    /// Nothing is given that the test does not take, or would have anyway.
    void give(TestRequest& request, GroundInput input, Value value) const;
    [[nodiscard]] TestRequest worded(TestRequest request, const ChosenOrder& chosen) const;

    const Situation* situation_;
    Rules addOn_;
    SideId side_;
    Outlook outlook_;
};

} // namespace standfast
