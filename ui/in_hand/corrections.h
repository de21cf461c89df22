#pragma once

#include "ui/in_hand/pending_test.h"
#include "ui/widgets/picker.h"

#include <cstdint>
#include <vector>

namespace standfast::ui {

enum class CorrectionKind : std::uint8_t {
    Any, ///< The umpire is asked which.
    Amend,
    Overrule,
    Strike,
    PutBack,
    ReadAgain
};

/// Asks whatever that kind of correction needs, and makes it. With an `entry` of 0 it is of the last test or step, or
/// for reading again the first that is outdated.
void correct(PendingTest& pending, Picker& picker, CorrectionKind kind, EntryId entry);

/// Makes it, and asks for any further dice that it needs. Refuses bad input.
void performAsking(Document& document, Picker& picker, const Correction& correction, const TypedFaces& faces = {});

/// True where `entry` is a test or a step of this battle that is struck out, or is the striking out of one.
bool offersPutBack(const Document& document, const Entry& entry);

/// The actions of this battle whose dice would now read otherwise, oldest first.
std::vector<EntryId> outdatedIn(const Document& document);

} // namespace standfast::ui
