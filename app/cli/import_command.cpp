#include "base/lookup.h"
#include "base/text.h"
#include "campaign/queries/owed_tests.h"
#include "cli/commands.h"
#include "import/import_plan.h"
#include "narration/roster_summary.h"
#include "rulefile/rule_file.h"

namespace standfast::cli {
namespace {

const Sheet& chosenSheet(const std::vector<Sheet>& sheets, const std::optional<std::string>& name,
                         const RuleSet& rules) {
    if (!name) {
        return likeliestSheet(sheets, rules);
    }
    std::vector<std::string> names;
    for (const Sheet& sheet : sheets) {
        if (folded(trimmed(sheet.name)) == folded(trimmed(*name))) {
            return sheet;
        }
        names.push_back(sheet.name);
    }
    if (names.front().empty()) {
        refuse("This roster is text, and has no sheets. Leave out --sheet.");
    }
    refuse("The workbook has no sheet {} with anything in it. Choose {}.", inQuotes(*name), listWithOr(names));
}

std::pair<std::string, std::string> halvesOf(const std::string& text, std::string_view option, std::string_view shape) {
    const std::size_t equals = text.find('=');
    if (equals == std::string::npos) {
        refuse("{} cannot be {}. Write it as {}.", option, inQuotes(text), shape);
    }
    return {text.substr(0, equals), text.substr(equals + 1)};
}

void readMappings(ImportPlan& plan, const std::vector<std::string>& maps, const std::vector<std::string>& words,
                  const Sheet& sheet) {
    const RuleSet& rules = *plan.rules;
    std::vector<std::string> known = idsOf(rules.fields);
    for (const std::string_view target : {nameColumn, sideColumn, copiesColumn}) {
        known.push_back(lowered(target));
    }
    for (const std::string& mapping : maps) {
        const auto [field, column] = halvesOf(mapping, "--map", "field=column");
        if (!contains(known, lowered(field))) {
            refuse("There is no field {} to map.{} Choose from {}.", inQuotes(field), didYouMean(field, known),
                   join(known, ", "));
        }
        plan.columns[columnNamed(sheet, column)] =
            withId(rules.fields, lowered(field)) != nullptr ? lowered(field) : capitalised(lowered(field));
    }
    for (const std::string& mapping : words) {
        const auto [left, value] = halvesOf(mapping, "--word", "field:word=value");
        const Variable& field =
            variableIn(rules.fields, left.substr(0, left.find(':')), translate("roster field of {}", rules.name));
        plan.words[{field.id, plainWords(left.substr(left.find(':') + 1))}] = field.read(value);
    }
}

/// Puts each line and its role in the reply, and gives the words for those that were skipped.
std::vector<std::string> accountFor(const ImportPreview& preview, Reply& reply) {
    reply.json["skipped"] = reply.json["headings"] = reply.json["lines"] = Json::array();
    std::vector<std::string> skipped;
    for (const ImportedLine& line : preview.lines) {
        std::vector<std::string> names;
        std::ranges::transform(line.combatants, std::back_inserter(names), &AddCombatant::name);
        reply.json["lines"].push_back({{"line", line.line},
                                       {"text", line.text},
                                       {"kind", keyOf(line.kind)},
                                       {"names", names},
                                       {"reason", line.reason},
                                       {"doubtful", !line.doubt.empty()},
                                       {"doubt", line.doubt},
                                       {"notes", line.notes}});
        if (line.kind == LineKind::Heading || line.kind == LineKind::Side) {
            reply.json["headings"].push_back({{"line", line.line}, {"text", line.text}});
        } else if (line.kind != LineKind::Combatant) {
            reply.json["skipped"].push_back({{"line", line.line}, {"reason", line.reason}, {"text", line.text}});
        }
        if (line.kind == LineKind::Skipped) {
            skipped.push_back(translate("line {} skipped: {}", line.line, line.reason));
        }
        if (!line.doubt.empty()) {
            reply.warnings.push_back(translate("line {} is doubtful: {}", line.line, line.doubt));
        }
        if (!line.notes.empty()) {
            reply.warnings.push_back(translate("line {}: {}", line.line, join(line.notes, "; ")));
        }
    }
    return skipped;
}

struct ImportCommand {
    std::string file;
    std::string roster;
    std::vector<std::string> values;
    std::string ruleSet;
    std::string side;
    std::vector<std::string> maps;
    std::vector<std::string> words;
    std::optional<std::string> menPerFigure;
    std::optional<std::string> sheetName;
    std::string encoding;
    bool dryRun = false;

    void declare(Arguments& arguments) {
        arguments.file(file)
            .needs("ROSTER", roster, "CSV, TSV, xlsx, ods, xls or plain text")
            .values(values)
            .rules(ruleSet, "--rules")
            .may("--side", side, "For rows that name none")
            .may("--map", maps, "field=column")
            .may("--word", words, "field:word=value")
            .may("--men-per-figure", menPerFigure, "Divides strengths")
            .may("--sheet", sheetName, "Of a workbook")
            .may("--encoding", encoding, "Of a text file, such as windows-1250")
            .may("--dry-run", dryRun, "Show it, and change nothing");
    }

    [[nodiscard]] Reply run(const Context& context) const {
        Session session = context.open(file);
        ImportPlan plan{.rules = orRefuse(session.findRules(ruleSet)),
                        .others = rulesOnOffer(session.situation(), builtInRules()),
                        .side = side,
                        .menPerFigure = static_cast<int>(readCount(menPerFigure, "--men-per-figure", 1))};
        plan.sides = namesOfSides(session.situation().state().sides);
        plan.defaults = readValues(values, [&](std::string_view id) -> const Variable& {
            return variableIn(plan.rules->fields, id, translate("roster field of {}", plan.rules->name));
        });
        const auto path = pathFromUtf8(roster);
        const std::vector<Sheet> sheets = readSheets(rosterBytes(path), {}, encoding);
        const Sheet& sheet = chosenSheet(sheets, sheetName, *plan.rules);
        readMappings(plan, maps, words, sheet);
        ImportPreview preview = previewImport(sheet, plan);
        preview.command.origin = utf8(path.filename());

        Reply reply{.json = {{"roster", Json::array()}}, .warnings = preview.warnings};
        if (sheets.size() > 1 && !sheetName) {
            reply.warnings.push_back(
                translate("Only the sheet {} was read. Give --sheet for another.", inQuotes(sheet.name)));
        }
        std::vector<std::string> skipped = accountFor(preview, reply);
        if (preview.command.combatants.empty()) {
            skipped.resize(std::min<std::size_t>(skipped.size(), 10));
            refuse("No line of {} gives a combatant, so nothing was imported.\n{}", utf8(path), join(skipped, "\n"));
        }
        TypedDice none({});
        const auto count = std::ssize(preview.command.combatants);
        reply.json["changed"] = !dryRun;
        if (!dryRun) {
            const Json made = context.perform(session, preview.command).json;
            for (const char* key : {"entry", "text", "results"}) {
                reply.json[key] = made.at(key);
            }
        }
        const Situation after = dryRun ? decide(session.situation(), preview.command, none).after : session.situation();
        for (auto each = after.state().roster.end() - count; each != after.state().roster.end(); ++each) {
            reply.json["roster"].push_back(jsonOf(**each, after));
            reply.line(
                join({(*each)->name, after.sideName((*each)->side), rosterSummaryOf(after, **each).line}, " · "));
        }
        reply.line(join({join(skipped, "\n"), dryRun ? translate("{} would be imported. Nothing has changed.", count)
                                                     : translate("{} imported.", count)},
                        "\n"));
        reply.json["warnings"] = reply.warnings;
        return reply;
    }
};

} // namespace

void addImportCommand(CommandList& commands) {
    commands.add<ImportCommand>("import", "Read a roster from a table or a list");
}

} // namespace standfast::cli
