#include "import/import_plan.h"

#include "base/lookup.h"
#include "base/markup.h"
#include "base/text.h"
#include "import/field_reader.h"
#include "import/lines/line_parts.h"
#include "import/lines/line_roles.h"
#include "import/numbers.h"
#include "import/roster_csv.h"
#include "import/sheet_lines.h"
#include "import/side_by_side.h"
#include "import/table_columns.h"
#include "import/vocabulary.h"

#include <span>

namespace standfast {
namespace {

/// "Marines with 1 gun" are marines.
std::string withoutAttached(const std::string& name) {
    const std::string head = name.substr(0, attachmentIn(name));
    return namesTroops(englishWords(head)) ? head : name;
}

bool saysInReserve(const Piece& piece) {
    return vocabulary().inReserve.starts(plainWords(piece.text));
}

/// The 6 of "Division of 6 regulars", but not of "No 6 Company".
std::string numberWithin(const std::string& name) {
    const std::vector<std::string> words = split(name, ' ');
    for (std::size_t at = 1; at + 1 < words.size(); ++at) {
        if (wholeNumber(words[at]) && startsSmall(words[at + 1])) {
            return words[at];
        }
    }
    return {};
}

std::string shapeOf(const ReadLine& line) {
    const ListLine& parts = line.parts;
    return fmt::format("{} {:d}{:d}{:d}{:d}{:d}{:d}{:d}{:d}", parts.depth(), parts.marked,
                       line.opensBlock && !line.measured, line.measured, parts.leading.has_value(), parts.pieces.size(),
                       startsWithDigit(parts.name) && !line.measured, parts.name == uppered(parts.name),
                       contains(parts.whole, ':'));
}

class Importer {
public:
    Importer(const Sheet& sheet, const ImportPlan& plan) : plan_(&plan), table_(sheet, plan, wordsOf(plan.rules)) {}

    ImportPreview run(const Progress& progress) {
        preview_.columns = table_.columns();
        preview_.warnings = table_.warnings();
        const ReadLines lines = linesOf(table_, *plan_, wordsOf(plan_->rules), progress);
        for (auto each = lines.begin(); each != lines.end(); ++each) {
            progress(lines.size() + (each - lines.begin()), 2 * lines.size());
            const auto others = each->kind == LineKind::Combatant
                                    ? std::find_if(each + 1, lines.end(),
                                                   [](const ReadLine& line) { return line.kind != LineKind::Detail; })
                                    : each + 1;
            preview_.lines.push_back(place(*each, {each + 1, others}));
        }
        resolveLinks();
        return std::move(preview_);
    }

private:
    const RuleWords& wordsOf(const Rules& rules) {
        return words_.try_emplace(rules.get(), *rules, *plan_).first->second;
    }

    /// It says so in a remark or a cell, or its heading does.
    [[nodiscard]] bool isHidden(const ReadLine& line) const {
        const auto says = [](const std::string& text) {
            return vocabulary().hidden.starts(englishWords(shortened(text, maxLineLength)));
        };
        const bool inCell =
            line.record && !table_.isExact() && std::ranges::any_of(line.row->cells, [&](const std::string& cell) {
                return says(cell) && tidied(cell) != line.parts.whole;
            });
        return inCell || std::ranges::any_of(line.parts.pieces, says, &Piece::text) ||
               (line.kind == LineKind::Heading && vocabulary().hidden.has(line.words)) ||
               (!formations_.empty() && formations_.back().hidden);
    }

    [[nodiscard]] int arrivalOf(const ReadLine& line) const {
        return line.parts.arrives() > 0 || formations_.empty() ? line.parts.arrives() : formations_.back().arrives;
    }

    void followHeadings(const ReadLine& line) {
        // A line that is indented no further than a heading whose members were is no longer under it.
        while (!formations_.empty() && line.isListed() && line.parts.indent <= formations_.back().indent &&
               (formations_.back().nested || line.kind == LineKind::Heading)) {
            formations_.pop_back();
        }
        if (!formations_.empty() && line.isListed() && line.parts.indent >= formations_.back().indent + 2) {
            formations_.back().nested = true;
        }
        if (line.kind == LineKind::Side) {
            side_ = sideNamed(sideOfSameNation(line.parts.name, plan_->sides));
            formations_.clear();
        } else if (line.kind == LineKind::Heading) {
            formations_.push_back(
                {shortened(line.parts.arrives() > 0 ? line.parts.name : line.parts.whole, maxLineLength),
                 line.parts.indent, arrivalOf(line), isHidden(line)});
        }
    }

    std::string sideNamed(const std::string& text) {
        constexpr std::size_t mostCompared = 50;
        std::string name = table_.isExact() ? text : sideNameFrom(text, sides_);
        if (sides_.size() < mostCompared && !contains(sides_, name)) {
            sides_.push_back(name);
        }
        return name;
    }

    /// A blank in a column of sides may mean the side above, or the one that is given for rows that name none.
    std::string sideOf(const SheetRow& row, ImportedLine& line) {
        if (const std::string cell = table_.cellFor(row, sideColumn); !cell.empty()) {
            sideAbove_ = sideNamed(cell);
            return sideAbove_;
        }
        if (sideAbove_.empty() || sideAbove_ == side_) {
            return side_;
        }
        line.doubt = translate("its side is blank");
        return side_.empty() || plan_->sideIsGuess ? sideAbove_ : side_;
    }

    ImportedLine place(const ReadLine& read, std::span<const ReadLine> details) {
        ImportedLine line{.line = read.row->line,
                          .text = read.text,
                          .kind = read.kind.value_or(LineKind::Skipped),
                          .doubt = read.doubt,
                          .shape = shapeOf(read)};
        followHeadings(read);
        if (line.kind == LineKind::Combatant) {
            if (const auto done = attempt([&] { readCombatants(line, read, details); }); !done) {
                return {.line = line.line,
                        .text = line.text,
                        .reason = done.error().message,
                        .doubt = translate("it looks like a combatant"),
                        .shape = line.shape};
            }
        } else if (line.kind == LineKind::Skipped) {
            line.reason = read.reason;
        } else if (line.kind == LineKind::Detail) {
            line.reason = translate("It goes to the notes of the combatant above.");
        }
        if (read.row->hidden) {
            line.notes.push_back(translate("this row is hidden in the spreadsheet"));
        }
        for (const int column : read.row->dates) {
            if (line.kind == LineKind::Combatant && !table_.isSpare(column) &&
                std::cmp_not_equal(column, table_.columnFor(notesColumn))) {
                line.doubt = translate("the spreadsheet holds {} as a date; if you typed something else, format that "
                                       "cell as text and type it again",
                                       cellAt(*read.row, column));
            }
        }
        std::vector<AddCombatant>& all = preview_.command.combatants;
        all.insert(all.end(), line.combatants.begin(), line.combatants.end());
        if (all.size() > maxCombatants) {
            refuseSoMany();
        }
        return line;
    }

    [[nodiscard]] Rules rulesFor(const SheetRow& row) const {
        const std::string given = plainWords(table_.cellFor(row, rulesColumn));
        const auto names = [&](const Rules& rules) {
            return plainWords(rules->id) == given || plainWords(rules->name) == given;
        };
        const auto other = std::ranges::find_if(plan_->others, names);
        if (table_.isExact() && !given.empty() && !names(plan_->rules) && other == plan_->others.end()) {
            refuse("It plays by {}, which this game lacks. Add those rules first.",
                   inQuotes(table_.cellFor(row, rulesColumn)));
        }
        return names(plan_->rules) || other == plan_->others.end() ? plan_->rules : *other;
    }

    /// A number such as 6.125 reads as thousands, unless its column shows that mark to be a decimal point.
    [[nodiscard]] std::string numberCell(const SheetRow& row, std::size_t column, ImportedLine& line) const {
        std::string text = cellAt(row, column);
        const std::size_t mark = text.find_first_not_of(digits);
        if (mark == 0 || mark == std::string::npos || mark + 4 != text.size() || !amountIn(text)) {
            return text;
        }
        if (text[mark] == '.' && table_.decimalMark(column) == 0 && plan_->menPerFigure == 1 && text.back() != '0') {
            line.doubt = translate("{} was read as a decimal; if it is in men, set men per figure", text);
            return text + "0";
        }
        return text[mark] == table_.decimalMark(column) ? text + "0" : text;
    }

    using Links = std::vector<std::pair<std::string, std::string>>;

    /// Gives the words of the columns that fit no field.
    std::vector<std::string> readCells(const SheetRow& row, const RuleSet& rules, FieldReader& fields, Links& links,
                                       ImportedLine& line) const {
        std::vector<std::string> spare;
        for (std::size_t column = 0; table_.isTable() && column < std::min(row.cells.size(), table_.columns().size());
             ++column) {
            const auto& [title, target, isSpare] = table_.columns()[column];
            const Variable* field = withId(rules.fields, table_.isExact() ? title : target);
            const bool counts = field != nullptr && field->kind == Kind::Count;
            const std::string text =
                shortened(counts ? numberCell(row, column, line) : cellAt(row, column), 2 * maxLineLength);
            if (text.empty()) {
                continue;
            }
            if (isSpare || (counts && contains(row.dates, static_cast<int>(column)))) {
                spare.push_back(translate("{}: {}", title, text));
            } else if (field != nullptr && field->kind == Kind::Link) {
                links.emplace_back(field->id, text);
            } else if (field != nullptr) {
                fields.readCell(*field, text, table_.isExact() || plainWords(title) == plainWords(field->id));
            }
        }
        return spare;
    }

    static Presence presenceIn(const std::string& cell, bool reserve) {
        const std::string words = plainWords(cell);
        if (words.empty()) {
            return reserve ? Presence::Reserve : Presence::Present;
        }
        for (const auto& row : enumTable<Presence>) {
            if (words == keyOf(row.value) || words == plainWords(shownText(row.value))) {
                return contains(presenceChoices, row.value) ? row.value : Presence::Elsewhere;
            }
        }
        refuse("Its presence cannot be {}. Write present, reserve or elsewhere.", inQuotes(cell));
    }

    void readCombatants(ImportedLine& line, const ReadLine& read, std::span<const ReadLine> details) {
        const SheetRow& row = *read.row;
        const auto flag = [&](std::string_view target) {
            return vocabulary().yes.has(plainWords(table_.cellFor(row, target)));
        };

        const auto renamed = plan_->names.find({line.line, line.text});
        AddCombatant added{
            .name = oneLine(renamed != plan_->names.end() ? renamed->second : read.parts.name, translate("name")),
            .side = oneLine(sideOf(row, line), translate("name of the side")),
            .rules = rulesFor(row),
            .hidden = flag(hiddenColumn) || isHidden(read),
            .presence = presenceIn(table_.cellFor(row, presenceColumn),
                                   flag(reserveColumn) || std::ranges::any_of(read.parts.pieces, saysInReserve)),
            .plural = fromKey<Plural>(lowered(table_.cellFor(row, pluralColumn))).value_or(Plural::ByName),
            .notes = noteFrom(wholeCellAt(row, table_.columnFor(notesColumn)))};
        if (added.name.empty()) {
            refuse("It has no name.");
        }
        if (added.side.empty()) {
            refuse("It names no side. Give a side for rows that name none.");
        }
        FieldReader fields(wordsOf(added.rules), *plan_, preview_, line);
        Links links;
        std::vector<std::string> spare = readCells(row, *added.rules, fields, links, line);
        fields.readPieces(read.parts.pieces);
        added.fields =
            fields.finish(table_.isExact() ? "" : join({withoutAttached(read.parts.name), read.parts.kind}, " "));
        if (Value& group = added.fields[std::string(groupId)]; asText(group).empty() && !formations_.empty()) {
            group = formations_.back().name;
        }
        if (!fields.spare().empty()) {
            line.notes.push_back(translate("to its notes: {}", shortened(join(fields.spare(), ", "), maxLineLength)));
        }
        spare.insert(spare.begin(), {added.notes, join(fields.spare(), ", ")});
        std::ranges::transform(details, std::back_inserter(spare),
                               [](const ReadLine& each) { return each.parts.whole; });
        added.notes = noteFrom(shortened(join(spare, "\n"), maxNoteLength));
        addCopies(line, read, added, links);
    }

    /// Why a number on the line may not mean what it was taken to.
    [[nodiscard]] std::string doubtAboutNumbers(const ReadLine& read, const AddCombatant& added, double copies) const {
        constexpr int manyCopies = 6;
        constexpr int leastUsualCost = 40;
        const ListLine& parts = read.parts;
        if (const std::string_view first = firstWord(added.name);
            contains(first, '-') && startsWithDigit(first) &&
            first.find_first_not_of("0123456789-") == std::string_view::npos) {
            return translate("it may be a line of a table of rolls, which is no roster");
        }
        const bool severalGuns = !parts.size() && wholeNumber(firstWord(read.words)) > 1 &&
                                 vocabulary().equipment.has(read.words.substr(read.words.find(' ') + 1));
        if (!parts.copies && (severalGuns || std::ranges::any_of(parts.pieces, &Piece::mayBeSeveral))) {
            return translate("it was taken as one; for several, write 2x or 3x before its name");
        }
        if (parts.times && copies > 3 && plan_->menPerFigure == 1 && parts.size() >= leastUsualCost &&
            std::ranges::none_of(parts.pieces, &Piece::sizeHasUnit)) {
            return translate("taken as so many units of that strength; if that is a cost, write pts after it");
        }
        return parts.times && copies >= manyCopies && added.rules->strength && !read.record && !parts.size()
                   ? translate("taken as so many units; for one of that strength, write ({})", parts.copies.value_or(1))
                   : "";
    }

    void addCopies(ImportedLine& line, const ReadLine& read, AddCombatant added, const Links& links) {
        const std::string cell = table_.cellFor(*read.row, copiesColumn);
        const double copies = cell.empty() ? read.parts.copies.value_or(1) : amountIn(cell).value_or(0);
        if (copies < 1) {
            refuse("Its number of copies is not 1 or more.");
        }
        if (std::string doubt = doubtAboutNumbers(read, added, copies); !doubt.empty()) {
            line.doubt = std::move(doubt);
        } else if (const std::string stray = read.record || read.parts.size() ? "" : numberWithin(added.name);
                   !stray.empty() && line.doubt.empty()) {
            line.doubt = translate("{0} stays in its name; if it is a strength, write ({0})", stray);
        }
        const int arrives = arrivalOf(read);
        if (arrives > 1) {
            line.notes.push_back(translate("waits in reserve until turn {}", arrives));
        }
        const std::string name = line.name = added.name;
        for (int copy = 1; copy <= std::min<double>(copies, maxCombatants + 1); ++copy) {
            const std::size_t position = preview_.command.combatants.size() + line.combatants.size();
            added.name = copies < 2 ? name : shortened(name, maxLineLength - 6) + " " + std::to_string(copy);
            for (const auto& [field, target] : links) {
                links_.push_back({position, field, target});
            }
            if (arrives > 1) {
                preview_.command.arrivals.push_back({position, arrives});
            }
            line.combatants.push_back(added);
        }
    }

    void resolveLinks() {
        const std::vector<AddCombatant>& all = preview_.command.combatants;
        std::map<std::string, std::size_t> places;
        std::map<std::string, int> seen;
        for (std::size_t index = 0; !links_.empty() && index < all.size(); ++index) {
            places.emplace(folded(linkText(all[index].name, ++seen[folded(all[index].name)])), index);
        }
        for (const NamedLink& link : links_) {
            const auto to = places.find(folded(link.target));
            if (to != places.end() && to->second != link.from && all[to->second].rules == all[link.from].rules) {
                preview_.command.links.push_back({link.from, link.field, to->second});
            } else {
                preview_.warnings.push_back(
                    translate("{} is linked to {}, who is not in this roster. The link was left out.",
                              all[link.from].name, inQuotes(link.target)));
            }
        }
    }

    struct Formation {
        std::string name;
        int indent = 0;
        int arrives = 0;
        bool hidden = false;
        bool nested = false;
    };
    struct NamedLink {
        std::size_t from = 0;
        std::string field;
        std::string target;
    };

    const ImportPlan* plan_;
    std::map<const RuleSet*, RuleWords> words_;
    TableColumns table_;
    std::vector<std::string> sides_ = plan_->sides;
    std::string side_ = plan_->side;
    std::string sideAbove_;
    std::vector<Formation> formations_;
    std::vector<NamedLink> links_;
    ImportPreview preview_;
};

} // namespace

ImportPreview previewImport(const Sheet& sheet, const ImportPlan& plan, const Progress& progress) {
    if (sheet.tooLarge) {
        refuse(
            "This roster is too large: the most is 10,000 combatants, in 30,000 lines of up to 256 columns. Split it.");
    }
    if (plan.menPerFigure < 1) {
        refuse("Men per figure must be 1 or more.");
    }
    if (const auto stacked = stackedTables(sheet, *plan.rules)) {
        ImportPreview preview = Importer(*stacked, plan).run(progress);
        preview.warnings.push_back(translate("Tables that stand side by side were read one after another."));
        return preview;
    }
    return sheet.rows.empty() ? ImportPreview() : Importer(sheet, plan).run(progress);
}

const Sheet& likeliestSheet(const std::vector<Sheet>& sheets, const RuleSet& rules) {
    return *std::ranges::max_element(
        sheets, {}, [&](const Sheet& sheet) { return std::pair(!sheet.hidden, headingRow(sheet, rules) != nullptr); });
}

} // namespace standfast
