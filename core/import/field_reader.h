#pragma once

#include "import/lines/list_line.h"

namespace standfast {

/// Gathers one combatant's fields. What is guessed is noted on the line, and what cannot stand is refused.
class FieldReader {
public:
    FieldReader(const RuleWords& words, const ImportPlan& plan, ImportPreview& preview, ImportedLine& line)
        : words_(&words), plan_(&plan), preview_(&preview), line_(&line) {}

    /// `exact` says that the column is the field's own, so that a value given by its own name stands.
    void readCell(const Variable& field, const std::string& text, bool exact);
    /// Of several numbers for one field, takes the likeliest.
    void readPieces(const std::vector<Piece>& pieces);
    /// Fills in what is still missing from the name, the plan's defaults and the rules.
    Values finish(const std::string& name);
    /// The words that fitted no field.
    [[nodiscard]] const std::vector<std::string>& spare() const { return spare_; }

private:
    void give(const Variable& field, const Value& value, const std::string& text);
    void readWording(const Piece& piece);
    void giveAmount(const Quantity& amount);
    [[nodiscard]] bool isBetter(const Quantity& amount, const Quantity& best) const;
    void takeArmFrom(const std::string& name, const Variable& field);

    const RuleWords* words_;
    const ImportPlan* plan_;
    ImportPreview* preview_;
    ImportedLine* line_;
    Values fields_;
    std::map<std::string, std::string> sources_; ///< The words that gave each choice, where an arm may displace it.
    std::vector<std::string> spare_;
    bool onFoot_ = false;
    std::string unknownType_; ///< Words that may give a rating, but are not known.
};

} // namespace standfast
