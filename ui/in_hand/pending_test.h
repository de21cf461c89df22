#pragma once

#include "campaign/queries/bodies.h"
#include "campaign/queries/owed_tests.h"
#include "narration/test_preview.h"
#include "ui/document/document.h"
#include "ui/in_hand/parked_ticks.h"

namespace standfast::ui {

/// The test in hand: who takes it, what is ticked and which real dice have been typed. Only what the roster keeps
/// is saved without a roll.
class PendingTest : public QObject {
    Q_OBJECT

public:
    explicit PendingTest(Document& document);

    // What is ticked for those who are left waits for them until the turn ends.
    void select(const std::vector<CombatantId>& members);
    /// Takes in hand a side that has no one yet, as the one to add to.
    void selectEmptySide(SideId side);
    /// Null unless that is what is in hand.
    [[nodiscard]] const Side* emptySide() const;
    void beginQuick(const Rules& rules);
    void beginFree();
    void beginFor(const BodyTest& test);
    void beginTable(const std::string& name);
    void beginAmend(Amendable original);

    /// Adds a member to the group or leaves one out, keeping what is ticked.
    void toggleMember(CombatantId who);
    /// From now on factors go to this member alone, or with none to all.
    void adjust(std::optional<CombatantId> member);
    void chooseTest(const std::string& test, const Values& given = {});
    /// Values that the rules refuse are reported and dropped. `forgotten` go back to being pre-set.
    void give(const Values& values, const std::vector<std::string>& forgotten = {});
    void setFreeRoll(const std::string& dice, const std::string& label);
    void setSecret(bool secret);
    /// It lasts for one roll.
    void setTableModifier(int modifier);
    [[nodiscard]] int tableModifier() const {
        const auto* chosen = selection_.as<ChosenTable>();
        return chosen != nullptr ? chosen->modifier : 0;
    }
    /// Takes back the latest thing in hand: typed dice, then an amendment or ticks, then a group. False if none.
    bool backOut();

    /// With no faces, the program rolls whatever dice are left. Otherwise they are real dice, and more may be wanted.
    /// In an amendment they first take the place of the dice that it had.
    Result<void> roll(const TypedFaces& faces = {});
    /// Rolls every test that `side` owes, each with what is ticked for it.
    void rollOwed(SideId side, Owing owing);
    /// Writes the ticked roster fields without a roll. That happens by itself before anyone else is in hand, and before
    /// any other command.
    void keepFields();

    [[nodiscard]] Document& document() const { return *document_; }
    [[nodiscard]] bool isRosterTest() const { return selection_.isRosterTest(); }
    [[nodiscard]] bool isQuick() const { return selection_.as<QuickTest>() != nullptr && !selection_.original; }
    [[nodiscard]] bool isFreeRoll() const { return selection_.as<FreeDice>() != nullptr; }
    [[nodiscard]] const std::vector<CombatantId>& members() const { return selection_.members().who; }
    [[nodiscard]] std::optional<CombatantId> adjusting() const { return selection_.members().adjusting; }
    /// True for a free roll, a table or the test of a body, from which Esc goes back to whoever was in hand.
    [[nodiscard]] bool isAside() const { return !isRosterTest() && !isQuick() && !selection_.original; }
    [[nodiscard]] bool canRoll() const { return testPreview() != nullptr || isAside(); }
    [[nodiscard]] bool holds(const BodyTest& test) const {
        const auto* chosen = selection_.as<ChosenBody>();
        return chosen != nullptr && chosen->body == test.of && selection_.test == test.test->id;
    }
    /// Null unless one is in hand.
    [[nodiscard]] const TableInPlay* table() const {
        const auto* chosen = selection_.as<ChosenTable>();
        return chosen != nullptr ? document_->state().tableNamed(chosen->name) : nullptr;
    }
    [[nodiscard]] bool isSecret() const { return secret_; }
    [[nodiscard]] const FreeRoll& freeRoll() const { return free_; }
    [[nodiscard]] const std::optional<DieWanted>& wanted() const { return wanted_; }
    /// The real dice that have been typed for it so far.
    [[nodiscard]] const TypedFaces& faces() const { return faces_; }
    [[nodiscard]] const GroupPreview& preview() const { return preview_; }
    /// The preview of the member being adjusted, or of the first to test. Null with no one chosen.
    [[nodiscard]] const TestPreview* testPreview() const;
    /// True while factors go to several at once.
    [[nodiscard]] bool sharing() const { return preview_.tests.size() > 1 && !adjusting(); }
    /// An input's value and origin; nothing where it differs among those who share it.
    [[nodiscard]] std::optional<std::pair<Value, Origin>> valueOf(const Variable& input) const;
    /// What the rules suggest for the preview, given what is ticked.
    [[nodiscard]] SuggestedTest suggested() const;
    [[nodiscard]] std::string suggestedBecause() const;
    /// True for one who has yet to be drawn into the fight, until the umpire touches its test.
    [[nodiscard]] bool isIdle() const;
    /// The next side to move that owes any test, or null. Strictly, the side of whoever is in hand comes first.
    [[nodiscard]] const Side* sideThatOwes(Owing owing) const;
    /// Null unless one is being amended.
    [[nodiscard]] const Amendable* amended() const { return selection_.original.get(); }
    [[nodiscard]] bool hasFieldsToKeep() const { return !fieldsToKeep().edits.empty(); }

Q_SIGNALS:
    void changed();
    /// Someone or something else is now in hand. Comes after `changed`.
    void begun();

private:
    using Selection = TestSelection;

    void begin(const Selection& selection);
    void beginAside(const Selection& selection);
    bool update(Selection selection);
    [[nodiscard]] bool isInPlay(CombatantId who) const;
    /// What stays in hand once the campaign has changed.
    [[nodiscard]] Selection carriedOver() const;
    /// Whoever is in hand, with nothing ticked.
    [[nodiscard]] Selection unticked() const;
    void follow();
    /// Keeps the real dice typed so far, if the test as it now is would still want more.
    void followDice();
    void forgetDice();
    void tellSoon(const QString& text) const;
    [[nodiscard]] Situation situationFor(const Selection& selection) const;
    [[nodiscard]] Command command() const;
    [[nodiscard]] Correction correction() const;
    [[nodiscard]] EditMany fieldsToKeep() const;

    Document* document_;
    Selection selection_;
    Selection before_; ///< What an aside goes back to.
    Situation seen_;   ///< What the preview was made from.
    GroupPreview preview_;
    FreeRoll free_{.dice = "d6"};
    bool secret_ = false;
    SideId emptySide_{};
    ParkedTicks parked_;
    TypedFaces faces_;
    TypedFaces corrections_;
    std::optional<DieWanted> wanted_;
    bool rolling_ = false;
    bool keeping_ = false;
};

} // namespace standfast::ui
