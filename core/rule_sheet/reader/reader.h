#pragma once

#include "rule_sheet/sheet_reader.h"
#include "rule_sheet/sheet_rows.h"
#include "rule_sheet/statements.h"
#include "rule_sheet/test_in_hand.h"

#include <utility>

namespace standfast {

/// What the heading above a line makes of it.
struct SheetSection {
    enum class Of : std::uint8_t { Nothing, Occasions, Modifiers, Results, Saves, Distances };

    Of of = Of::Nothing;
    int sign = 0;  ///< For numbers that are printed without one.
    int value = 0; ///< For lines that have none.
    Modifies modifies = Modifies::Unsaid;
    std::string heading;
    bool oneOf = false;
    int rows = 0;
    std::vector<std::string> columns; ///< Headings, or with `across` ranges.
    bool across = false;
};

/// Goes down a sheet, and offers each statement to one reader after another. Each `read` function is true if it took
/// it.
class SheetReader {
public:
    SheetReader(const std::vector<std::string>& lines, std::vector<SheetState> states)
        : statements_(statementsIn(lines)), marks_(lines), sheet_{.states = std::move(states)} {}

    SheetReading read();

private:
    using LineKind = SheetLine::Kind;
    using Section = SheetSection;

    [[nodiscard]] const std::string& text() const { return line_->text; }
    [[nodiscard]] SheetTest& test() { return hand_.test; }

    /// "VII. CLOSING WITH THE ENEMY (D20)" gives "Closing with the enemy".
    static std::string titleIn(const std::string& heading);
    void readStatement();
    void finishTest();
    /// This line gives something to a test: to a new one, if `begins`.
    void claim(bool begins, LineKind kind, const std::string& reading);
    [[nodiscard]] bool isUnderNewTitle() const;
    /// "2. Melee", where the last such was 1.
    bool readNumberedTitle();
    bool readHeading();

    // In read_modifiers.cpp.
    void noteWhatIsModified();
    /// "Add to Morale:", or the end of "Roll 2D6 and subtract the following:".
    [[nodiscard]] std::optional<Section> signedList() const;
    /// "Minus", or "Add 2 to the roll for each of:".
    bool readListHeading();
    void addModifiers(ReadModifiers read);
    /// One under a heading that gives its sign, or its value too.
    bool readListedItem();
    bool readModifiers();
    bool takeLimits();
    /// "Household: 3+", or "Dash: Lancers 14, Dragoons 12".
    bool readNumbered();

    // In read_results.cpp.
    void addResults(std::vector<SheetResult> results);
    bool readTableAcross();
    /// A single number might be a modifier, or the number of a paragraph.
    [[nodiscard]] bool canBeResult(const SheetResult& result) const;
    bool readResultRow();
    /// A bulleted line under a result that has no bullet says more about it.
    bool readResultDetail();

    // In read_rolls.cpp.
    bool readNaturalRolls();
    void takeDice(const std::string& dice);
    bool takePassRule();
    bool readScoreRow();
    bool readRoll();
    void takeRestOfRoll();

    std::vector<Statement> statements_;
    LineMarks marks_;
    const Statement* line_ = nullptr;
    QuickReference sheet_;
    TestInHand hand_;
    Section section_;
    std::string title_; ///< Of the heading that no test has taken yet.
    int numberedTitles_ = 0;
    bool sharesNext_ = false;
};

} // namespace standfast
