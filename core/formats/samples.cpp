#include "formats/samples.h"

#include "formats/embedded.h"
#include "formats/rule_file.h"
#include "formats/toml_reader.h"

namespace standfast {
namespace {

Values valuesFrom(TomlReader& reader) {
    Values values;
    for (const std::string& key : reader.unreadKeys()) {
        values[key] = reader.value(key);
    }
    return values;
}

void readSample(TomlReader& file, const Rules& rules, Sample& sample) {
    sample.name = file.requiredText("name");
    sample.summary = file.requiredText("summary");
    sample.briefing = file.requiredText("briefing");
    sample.rules = rules;
    SetOptions& options = sample.muster.rules.emplace_back(SetOptions{.rules = rules});
    file.each("options", [&](TomlReader& reader) { options.options = valuesFrom(reader); });
    file.each("side", [&](TomlReader& side) {
        const std::string name = sample.muster.sides.emplace_back(side.requiredText("name"));
        side.each("roster", [&](TomlReader& reader) {
            AddCombatant added{
                .name = reader.requiredText("name"), .side = name, .rules = rules, .hidden = reader.flag("hidden")};
            added.fields = valuesFrom(reader);
            sample.muster.combatants.push_back(std::move(added));
        });
    });
    file.finish();
}

} // namespace

std::vector<Sample> builtInSamples() {
    std::vector<Sample> samples;
    for (const Rules& rules : builtInRules()) {
        for (const Embedded& embedded : embeddedSamples()) {
            std::vector<Problem> problems;
            if (const auto document = parseToml(embedded.text, problems)) {
                if (TomlReader file(*document, problems); file.requiredText("rules") == rules->id) {
                    readSample(file, rules, samples.emplace_back(Sample{.id = std::string(embedded.id)}));
                }
            }
            if (!problems.empty()) {
                breakDown("The built-in sample {} is faulty at line {}: {}", embedded.id, problems[0].line,
                          problems[0].message);
            }
        }
    }
    return samples;
}

} // namespace standfast
