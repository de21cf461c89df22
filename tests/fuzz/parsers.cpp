// libFuzzer's way in to each of the project's own parsers. tests/fuzz/run builds this, and names the parser.

#include "base/text.h"
#include "campaign/tables/table_text.h"
#include "decide/decide.h"
#include "import/import_plan.h"
#include "map/road_list.h"
#include "rule_sheet/sheet_file.h"
#include "rule_sheet/sheet_reader.h"
#include "rulefile/rule_file.h"
#include "scenario/scenario.h"
#include "support/zipped.h"

#include <cstdlib>

namespace standfast::test {
namespace {

/// Anything but bad input is a fault.
template <class Value>
bool isAccepted(const Result<Value>& result) {
    if (!result && result.error().fault != Fault::BadInput) {
        throw std::logic_error(result.error().message);
    }
    return result.has_value();
}

/// Whatever the preview shows can be added.
void importRoster(const std::string& bytes) {
    constexpr std::size_t mostAdded = 50;
    const ImportPlan plan{.rules = builtInRules().at(bytes.size() % 4),
                          .others = builtInRules(),
                          .side = bytes.size() % 7 == 0 ? "" : "Red"};
    const auto preview = attempt([&] { return previewImport(likeliestSheet(readSheets(bytes), *plan.rules), plan); });
    if (isAccepted(preview) && !preview->command.combatants.empty() &&
        preview->command.combatants.size() <= mostAdded) {
        TypedDice none({});
        decide({}, preview->command, none);
    }
}

/// A zip's checksums would stop every change, so the input is its parts: a form feed, a name, a line feed and the text.
void importParts(const std::string& text) {
    std::map<std::string, std::string> parts{{"mimetype", ""}};
    for (const std::string& part : split(text, '\f')) {
        const std::size_t end = std::min(part.find('\n'), part.size());
        if (const std::string name = part.substr(0, end); !name.empty() && name.find('\0') == std::string::npos) {
            parts[name] = part.substr(std::min(end + 1, part.size()));
        }
    }
    importRoster(zipped(parts));
}

void playRules(const std::string& text) {
    const auto rules = parseRules(text);
    if (!rules || (*rules)->tables.empty()) {
        return;
    }
    Values given;
    for (const Variable& field : (*rules)->fields) {
        if (field.required) {
            given[field.id] = field.kind == Kind::Count ? field.fitted(2) : field.initial;
        }
    }
    RandomDice dice(1);
    const TakeTests quick{.requests = {{.rules = (*rules)->id, .test = (*rules)->tables.front().id, .given = given}},
                          .rules = *rules};
    isAccepted(attempt([&] { return decide({}, quick, dice); }));
}

void playExpression(const std::string& text) {
    const std::vector<std::string> uses{"score = '''" + text + " '''",
                                        "refuse = [{ when = '''" + text + " ''', text = 'No' }]",
                                        "reading = '''" + text + " '''"};
    for (const std::string& use : uses) {
        playRules(R"(format = 2
id = "own"
name = "Own"
field = [{ id = "grit", type = "count", default = 3 }, { id = "foe", type = "link" }, { id = "motto", type = "text" },
  { id = "mood", type = "choice", choices = [{ id = "calm", size = 2 }, { id = "wild", size = 5 }] }]
input = [{ id = "night", type = "flag", value = 2 }]
outcome = [{ id = "holds", label = "Holds", text = "{name} holds" }]
[[test]]
id = "hold"
name = "Hold"
inputs = ["night"]
dice = "2d3"
results = [{ outcome = "holds" }]
)" + use);
    }
}

/// A sheet with no fault makes rules that load and play.
void playSheet(const std::string& text) {
    auto reading = attempt([&] { return readSheet(text); });
    if (!isAccepted(reading)) {
        return;
    }
    reading->sheet.id = "own";
    if (const SheetFile file = fileOfSheet(reading->sheet); file.fault.empty()) {
        loadRules(file.text, "sheet");
        playRules(file.text);
    }
}

/// One that is read can be set up, and is saved as one that can be read.
void playScenario(const std::string& text) {
    const auto scenario = attempt([&] { return readScenario(text, "scenario"); });
    if (isAccepted(scenario)) {
        RandomDice dice(1);
        decide({}, scenario->setUp, dice);
        readScenario(scenarioText(scenario->opening, "Again"), "saved scenario");
    }
}

/// The text is tried both as a table and as a deck.
void consultTable(const std::string& text) {
    for (const bool deck : {false, true}) {
        auto pasted = attempt([&] { return deck ? readDeck(text) : readTable(text); });
        if (isAccepted(pasted)) {
            pasted->table.name = "Own";
            RandomDice dice(text.size());
            decide(decide({}, KeepTable{pasted->table}, dice).after, Consult{"Own"}, dice);
        }
    }
}

void drawRoads(const std::string& text) {
    TypedDice none({});
    isAccepted(attempt([&] { return decide({}, readRoadList(text, {}), none); }));
}

} // namespace
} // namespace standfast::test

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer gives the name.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    using namespace standfast::test;
    static const std::map<std::string, void (*)(const std::string&)> parsers{
        {"lists", importRoster},         {"tables", importRoster}, {"xls", importRoster},
        {"xlsx", importParts},           {"ods", importParts},     {"rules", playRules},
        {"expressions", playExpression}, {"sheets", playSheet},    {"scenarios", playScenario},
        {"decks", consultTable},         {"roads", drawRoads}};
    static const char* const name =
        std::getenv("STANDFAST_PARSER"); // NOLINT(concurrency-mt-unsafe): it has one thread.
    parsers.at(name != nullptr ? name : "lists")(std::string(data, size));
    return 0;
}
