#include "import/lines/read_line.h"

#include "base/text.h"
#include "import/vocabulary.h"

namespace standfast {

ReadLine readLine(const SheetRow& row, std::string_view text, Splitting splitting, bool numbered,
                  const RuleWords& words) {
    // A line far longer than any name is cut here, and refused later for its name.
    ReadLine line{.row = &row,
                  .text = shortened(tidied(join(row.cells, " | ")), maxLineLength),
                  .parts = splitLine(shortened(text, 4 * maxLineLength), splitting, numbered, words)};
    weigh(line);
    return line;
}

void weigh(ReadLine& line) {
    line.words = englishWords(line.parts.name);
    line.described = line.record || std::ranges::any_of(line.parts.pieces, [](const Piece& each) {
                         return each.isUnderstood() && each.arrives == 0 && (each.size || !each.strange);
                     });
    line.measured = line.record || line.parts.size() || line.parts.cost() || line.parts.copies;
}

void markBlocks(ReadLines& lines) {
    const auto gapBefore = [&](std::size_t index) { return lines[index].row->line - lines[index - 1].row->line; };
    std::size_t spaced = 0;
    for (std::size_t index = 1; index < lines.size(); ++index) {
        spaced += gapBefore(index) == 1 ? 0 : 1;
    }
    const int usual = spaced > 2 && spaced * 5 >= (lines.size() - 1) * 4 ? 2 : 1;
    for (std::size_t index = 0; index < lines.size(); ++index) {
        lines[index].opensBlock = index == 0 || gapBefore(index) > usual;
        lines[index].closesBlock = index + 1 == lines.size() || gapBefore(index + 1) > usual;
    }
}

} // namespace standfast
