#include "ui/player.h"

#include <gmock/gmock.h>

namespace standfast::test {
namespace {

class EditingACombatant : public Player {
public:
    EditingACombatant() {
        openAfter({"add Augustus --rules force-track --side Rome"});
        press("F2");
    }
};

TEST_F(EditingACombatant, ANameCanBeCalledSingular) {
    choose("Singular or plural", "Singular");
    press("Return");
    press("1 Return");
    EXPECT_THAT(saved().log().back(), testing::HasSubstr("Augustus shrugs off"));
}

using AddingACombatant = Player;

TEST_F(AddingACombatant, AClickOnAnEmptySideOffersThatSide) {
    openAfter({"add Augustus --rules force-track --side Rome", "add Antony --rules force-track --side Egypt",
               "remove Antony", "remove Augustus"});
    clickRow("Roster", "Egypt");
    click("+ Add");
    fill("Name", "Cleopatra");
    press("Return");
    EXPECT_EQ(saved()("roster").at("roster").at(0).at("side"), "Egypt");
}

TEST_F(EditingACombatant, ANameThatAnotherHasIsPointedOut) {
    saved()("add Antony --rules force-track --side Egypt");
    fill("Name", "antony");
    press("Return");
    EXPECT_THAT(notice(), testing::HasSubstr("2 on the roster are now called antony"));
}

TEST_F(EditingACombatant, WhatAnotherProgramChangedMeanwhileStays) {
    saved()("set Augustus --name Octavian --side Egypt --hidden yes");
    fill("Group", "Staff");
    press("Return");
    const Json kept = saved()("roster").at("roster").at(0);
    EXPECT_EQ(Json({kept["name"], kept["side"], kept["hidden"], kept["fields"]["group"]}),
              Json({"Octavian", "Egypt", true, "Staff"}));
}

} // namespace
} // namespace standfast::test
