#include "base/lookup.h"
#include "base/result.h"
#include "base/text.h"
#include "cli/commands.h"
#include "platform/disk.h"
#include "platform/files.h"
#include "rule_sheet/sheet_file.h"
#include "rule_sheet/sheet_reader.h"
#include "rule_sheet/sheet_writer.h"
#include "rule_sheet/statements.h"
#include "rulefile/rule_file.h"
#include "rulefile/rule_text.h"

namespace standfast::cli {

namespace {

Json jsonOfTest(const RuleSet& rules, const Table& test) {
    Json json{{"id", test.id}, {"name", test.name}, {"inputs", Json::array()}, {"outcomes", Json::array()}};
    for (const std::string& id : test.inputs) {
        if (contains(idsOfEverySheet(), id)) {
            continue;
        }
        const Variable& input = rules.variable(id);
        Json& listed =
            json["inputs"].emplace_back(Json{{"id", id}, {"label", input.label}, {"type", keyOf(input.kind)}});
        for (const Choice& choice : input.choices) {
            listed["choices"].push_back({{"id", choice.id}, {"label", choice.label}});
        }
    }
    for (const Outcome* outcome : rules.outcomesOf(test)) {
        json["outcomes"].push_back({{"id", outcome->id}, {"label", outcome->label}});
    }
    return json;
}

/// There is no page here on which to mend a later test, so one with a fault is left out, and its lines are doubted.
void leaveOutFaultyTests(SheetReading& reading, Reply& reply) {
    const std::vector<SheetTest> all = std::exchange(reading.sheet.tests, {});
    for (std::size_t index = 0; index < all.size(); ++index) {
        reading.sheet.tests.push_back(all[index]);
        const std::string fault = fileOfSheet(reading.sheet).fault;
        if (!fault.empty() && index == 0) {
            return;
        }
        if (!fault.empty()) {
            reading.sheet.tests.pop_back();
            reply.warnings.push_back(translate("A test is left out. {}", fault));
            for (SheetLine& line : reading.lines) {
                line.doubt = line.test == index ? fault : line.doubt;
            }
        }
    }
}

struct ReadSheetCommand {
    std::string source;
    std::string output;

    void declare(Arguments& arguments) {
        arguments.needs("SHEET", source, "A quick-reference sheet, as text")
            .needs("-o,--output", output, "The rule file to write");
    }

    [[nodiscard]] Reply run(const Context& /*context*/) const {
        const auto bytes = readFile(pathFromUtf8(source), maxSheetBytes);
        if (!bytes) {
            refuse("{} cannot be read. Give the path of a text file.", inQuotes(source));
        }
        if (std::error_code missing; std::filesystem::equivalent(pathFromUtf8(source), pathFromUtf8(output), missing)) {
            refuse("The rule file would take the place of the sheet. Give another path after -o.");
        }
        SheetReading reading = readSheet(*bytes);
        // What takes the place of an earlier reading is a new version of those rules.
        const auto earlier = sheetInFile(readFile(pathFromUtf8(output), maxRuleFileBytes).value_or(""));
        reading.sheet.id = earlier && earlier->name == reading.sheet.name
                               ? earlier->id
                               : idFrom(reading.sheet.name + " " + digestOf(*bytes).substr(0, 4), '-', {});
        Reply reply{.json = {{"lines", Json::array()}, {"tests", Json::array()}}};
        if (!fileOfSheet(reading.sheet).fault.empty()) {
            leaveOutFaultyTests(reading, reply);
        }
        const SheetFile file = fileOfSheet(reading.sheet);
        if (!file.fault.empty()) {
            std::vector<std::string> said{file.fault};
            for (const SheetLine& line : reading.lines) {
                said.push_back(line.doubt.empty() ? "" : translate("line {}: {}", line.number, line.doubt));
            }
            refuse("{}", join(said, "\n"));
        }
        const Rules rules = loadRules(file.text, output);
        writeFile(pathFromUtf8(output), [&](std::ostream& out) { out << file.text; });
        for (const SheetLine& line : reading.lines) {
            reply.json["lines"].push_back({{"line", line.number},
                                           {"text", line.text},
                                           {"kind", keyOf(line.kind)},
                                           {"reading", line.reading},
                                           {"doubtful", !line.doubt.empty()},
                                           {"doubt", line.doubt}});
            reply.line(fmt::format("{:>4} {:<14} {}", line.number, shownText(line.kind),
                                   line.reading.empty() ? shortened(line.text, 70) : line.reading));
            if (!line.doubt.empty()) {
                reply.warnings.push_back(translate("line {}: {}", line.number, line.doubt));
            }
        }
        for (const Table* test : rules->withRole(Table::Role::Test)) {
            reply.json["tests"].push_back(jsonOfTest(*rules, *test));
        }
        reply.line(translate("Wrote {}: {}.", output, rules->summary));
        return reply;
    }
};

} // namespace

void addSheetCommand(CommandList& commands) {
    commands.add<ReadSheetCommand>("read-sheet", "Write a rule file from a quick-reference sheet");
}

} // namespace standfast::cli
