#include "rulefile/rule_solo.h"

#include "base/lookup.h"

namespace standfast {

namespace {

/// The kind of input that it must be, and the choices that it must have.
std::pair<Kind, std::vector<std::string>> shapeOf(GroundInput input) {
    switch (input) {
    case GroundInput::Wing:
        return {Kind::Count, {}};
    case GroundInput::Going:
        return {Kind::Choice, keysOf<Going>()};
    case GroundInput::Place:
    case GroundInput::Goal:
        return {Kind::Text, {}};
    case GroundInput::Enemy:
        return {Kind::Link, {}};
    case GroundInput::Attack:
        return {Kind::Choice, keysOf<Attack>()};
    case GroundInput::Motive:
        return {Kind::Choice, keysOf<Motive>()};
    default:
        return {Kind::Flag, {}};
    }
}

void readGroundInputs(TomlReader& reader, Tactics& tactics, const RuleSet& rules, const Vocabulary& vocabulary) {
    for (const auto& row : enumTable<GroundInput>) {
        reader.require(row.key);
        const Variable* input =
            withId(rules.inputs, RuleParts(reader, vocabulary).reference(row.key, idsOf(rules.inputs)));
        if (input == nullptr) {
            continue;
        }
        const auto shape = shapeOf(row.value);
        const auto isChoice = [&](const std::string& id) { return withId(input->choices, id) != nullptr; };
        if (input->kind != shape.first || !std::ranges::all_of(shape.second, isChoice)) {
            reader.complain(row.key, translate("{} cannot serve for this. Make it: {}.", input->id,
                                               join({keyOf(shape.first), join(shape.second, ", ")}, " of ")));
        }
        tactics.inputs.at(static_cast<std::size_t>(row.value)) = input->id;
    }
}

void readWeights(TomlReader& reader, Tactics& tactics, const Vocabulary& vocabulary) {
    const Variable weight{.kind = Kind::Count, .initial = 0, .min = -maxNumber, .max = maxNumber};
    for (const auto& row : enumTable<Weight>) {
        reader.require(row.key);
        tactics.weights.at(static_cast<std::size_t>(row.value)) =
            RuleParts(reader, vocabulary).valueFor(row.key, weight, aboutSide);
    }
}

/// The id at `key`, of one of `all` that `fits`.
std::string among(TomlReader& reader, const Vocabulary& vocabulary, const char* key, const auto& all,
                  const auto& fits) {
    std::vector<std::string> ids;
    for (const auto& each : all) {
        if (fits(each)) {
            ids.push_back(each.id);
        }
    }
    reader.require(key);
    return RuleParts(reader, vocabulary).reference(key, ids);
}

std::string sideField(TomlReader& reader, const Vocabulary& vocabulary, const char* key, Kind kind) {
    return among(reader, vocabulary, key, vocabulary.rules->sideFields,
                 [&](const Variable& field) { return field.kind == kind; });
}

bool isTestOf(const Table* test, Level level) {
    return test != nullptr && test->role == Table::Role::Test && test->level == level;
}

std::string testOf(TomlReader& reader, const Vocabulary& vocabulary, const char* key, Level level) {
    return among(reader, vocabulary, key, vocabulary.rules->tables,
                 [&](const Table& test) { return isTestOf(&test, level); });
}

Tactics readTactics(TomlReader& reader, const RuleSet& rules, const Vocabulary& vocabulary) {
    Tactics tactics{
        testOf(reader, vocabulary, "march", Level::Combatant), testOf(reader, vocabulary, "blind_march", Level::Side),
        testOf(reader, vocabulary, "carry_out", Level::Side),  testOf(reader, vocabulary, "spot", Level::Side),
        sideField(reader, vocabulary, "blinds", Kind::Count),  sideField(reader, vocabulary, "conceded", Kind::Flag)};
    reader.require("inputs");
    reader.require("weights");
    reader.each("inputs", [&](TomlReader& item) { readGroundInputs(item, tactics, rules, vocabulary); });
    reader.each("weights", [&](TomlReader& item) { readWeights(item, tactics, vocabulary); });
    return tactics;
}

} // namespace

std::optional<Programme> readProgramme(TomlReader& file, const RuleSet& rules, const Vocabulary& vocabulary) {
    std::optional<Programme> read;
    file.each("programmed", [&](TomlReader& reader) {
        RuleParts parts(reader, vocabulary);
        Programme programme{.flagField = sideField(reader, vocabulary, "flag", Kind::Flag),
                            .nameField = sideField(reader, vocabulary, "name", Kind::Text),
                            .planField = sideField(reader, vocabulary, "plan", Kind::Choice),
                            .tests = reader.texts("tests"),
                            .order = testOf(reader, vocabulary, "order", Level::Combatant),
                            .revealed = parts.textTemplate("revealed", aboutSide),
                            .captured = parts.effects("captured", aboutSide)};
        reader.each("battlefield", [&](TomlReader& item) { programme.tactics = readTactics(item, rules, vocabulary); });
        for (const std::string& id : programme.tests) {
            if (!isTestOf(withId(rules.tables, id), Level::Side)) {
                reader.complain("tests", translate("tests: {} is not a test of a side. Declare it with of = \"side\".",
                                                   inQuotes(id)));
            }
        }
        read = std::move(programme);
    });
    return read;
}

std::optional<Merits> readMerits(TomlReader& file, Vocabulary vocabulary) {
    vocabulary.ofRecord = true;
    Merits merits;
    file.each("experience", [&](TomlReader& reader) {
        RuleParts parts(reader, vocabulary);
        reader.require("points");
        merits.experience = parts.expression("points", Type::Number, aboutCombatant);
        merits.promotionAt = parts.expression("promotion_at", Type::Number, aboutCombatant);
    });
    file.each("honour", [&](TomlReader& reader) {
        RuleParts parts(reader, vocabulary);
        reader.require("name");
        merits.honours.push_back({parts.textTemplate("name", aboutCombatant), parts.condition("when", aboutCombatant),
                                  reader.flag("each_battle")});
    });
    return merits.experience || !merits.honours.empty() ? std::optional(std::move(merits)) : std::nullopt;
}

} // namespace standfast
