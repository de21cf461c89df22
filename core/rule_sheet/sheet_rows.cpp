#include "rule_sheet/sheet_rows.h"

#include "base/lookup.h"
#include "base/text.h"
#include "campaign/tables/pasted_lines.h"
#include "campaign/tables/printed_rolls.h"
#include "rule_sheet/result_lines.h"
#include "rule_sheet/sheet_words.h"

#include <algorithm>

namespace standfast {

namespace {

using ModifierKind = SheetModifier::Kind;

/// "+2", "- 2" or "Minus two".
int valueOfSigned(const std::string& text) {
    const std::size_t sign = text.starts_with('+') || text.starts_with('-') ? 1 : text.find(' ');
    return (says(text, "raising") ? 1 : -1) * countIn(text.substr(sign)).value_or(0);
}

bool isInBrackets(const std::string& text, std::size_t at) {
    const std::string_view before = std::string_view(text).substr(0, at);
    return std::ranges::count(before, '(') > std::ranges::count(before, ')');
}

void add(ReadModifiers& all, int value, const std::string& words) {
    ReadModifiers one = modifierOf(value, words);
    all.modifiers.push_back(std::move(one.modifiers.front()));
    all.doubt = all.doubt.empty() ? one.doubt : all.doubt;
}

ReadModifiers valuesFirst(const std::string& line, const Found& first) {
    ReadModifiers all;
    int value = valueOfSigned(first.groups[0]);
    std::size_t from = first.end;
    for (const Found& next : findAllIn(line, "further_value")) {
        if (next.at > from && !isInBrackets(line, next.at) &&
            !says(line.substr(from, next.at - from), "leads_to_value")) {
            add(all, value, line.substr(from, next.at - from));
            value = valueOfSigned(next.groups[0]);
            from = next.end;
        }
    }
    add(all, value, line.substr(from));
    return all;
}

ReadModifiers wordsFirst(const std::string& line) {
    ReadModifiers all;
    std::size_t from = 0;
    for (const Found& value : findAllIn(line, "trailing_value")) {
        const std::string words = line.substr(from, value.at - from);
        if (words.empty() || isInBrackets(line, value.at) || says(words, "leads_to_value")) {
            return {};
        }
        add(all, valueOfSigned(value.groups[0]), words + value.groups[1] + value.groups[2]);
        from = value.end;
        if (value.groups[0].starts_with("- ") && !contains(line, '|')) {
            all.doubt = translate("The dash is read as a minus. Check its sign.");
        }
    }
    if (!all.modifiers.empty() && wordsIn(line.substr(from)) > 0 && all.doubt.empty()) {
        all.doubt = translate("The end of this line was not understood.");
    }
    return all;
}

ReadModifiers inProse(const std::string& line) {
    const auto valueOfVerb = [](const std::string& verb, const std::string& count) {
        return (says(verb, "raising") ? 1 : -1) * countIn(count).value_or(0);
    };
    ReadModifiers all;
    const std::vector<Found> verbs = findAllIn(line, "verb_then_words");
    for (std::size_t at = 0; at < verbs.size(); ++at) {
        const std::size_t end = at + 1 < verbs.size() ? verbs[at + 1].at : line.size();
        add(all, valueOfVerb(verbs[at].groups[0], verbs[at].groups[1]),
            line.substr(verbs[at].end, end - verbs[at].end));
    }
    if (const auto last = verbs.empty() ? findIn(line, "words_then_verb") : std::nullopt) {
        add(all, valueOfVerb(last->groups[1], last->groups[2]), last->groups[0]);
    }
    if (!all.modifiers.empty() && findAllIn(line, "verb").size() > all.modifiers.size()) {
        all.doubt = translate("Part of this line was not understood.");
    }
    return all;
}

/// "Routs" and "Routing" are one state.
bool isSameWord(const std::string& one, const std::string& other) {
    constexpr std::size_t stem = 4;
    return wordsIn(one) == 1 && wordsIn(other) == 1 && folded(one).substr(0, stem) == folded(other).substr(0, stem) &&
           says(one, "in_flight");
}

/// "Retreats one move" gives "Retreating", and "Shaken" stays as it is.
std::string stateNamedBy(const std::string& words, StateLasts lasts) {
    const std::string word = lowered(split(headOf(words) + " ?", ' ').front());
    if (says(word, "adjective")) {
        return capitalised(word);
    }
    if (says(words, "flees_the_field")) {
        return translate("Fled"); // So that it is not taken for the state of one who may yet rally.
    }
    if (!says(word, "verb_ending") && !says(word, "in_flight")) {
        return lasts == StateLasts::Out ? translate("Out of the battle") : headOf(words);
    }
    std::string stem =
        word.ends_with('s') ? word.substr(0, word.size() - (says(word, "long_verb_ending") ? 2 : 1)) : word;
    if (stem == "break") {
        return translate("Broken");
    }
    if (stem.ends_with("un")) {
        return capitalised(stem) + "ning";
    }
    if (stem.ends_with('e') && !stem.ends_with("ee")) {
        stem.pop_back();
    }
    return capitalised(stem) + (lasts == StateLasts::Out && !stem.ends_with('e') ? "ed" : "ing");
}

std::optional<SheetState> stateIn(const std::string& words) {
    const auto named = findIn(words, "state_word");
    const bool isNamed = named && !says(words.substr(0, named->at), "negated");
    StateLasts lasts = StateLasts::UntilRallied;
    for (const auto& [end, name] :
         {std::pair{"yields", translate("Surrendered")}, {"perishes", translate("Destroyed")}}) {
        // "Routs, and is destroyed if caught" is a rout.
        if (says(words, "puts_out") && says(words, end) && !says(words, "conditional")) {
            return SheetState{name, StateLasts::Out};
        }
    }
    if (says(words, "puts_out")) {
        lasts = StateLasts::Out;
    } else if (says(words, "until_next_move") && !says(words, "must_rally")) {
        lasts = StateLasts::NextMove;
    } else if (!isNamed && !says(words, "must_rally")) {
        return std::nullopt;
    }
    return SheetState{stateNamedBy(isNamed ? named->groups[0] : words, lasts), lasts};
}

} // namespace

ReadModifiers modifierOf(int value, const std::string& words) {
    std::string label =
        without(without(words.substr(std::min(words.find_first_not_of(" -:|"), words.size())), "loose_end"), "lead_in");
    label = replaced(label, " | ", ": ");
    ReadModifiers read{{{withSign(value), {}, says(label, "each") ? ModifierKind::Count : ModifierKind::Tick}}};
    SheetModifier& modifier = read.modifiers.front();
    std::string rest = label;
    if (const auto cap = findIn(label, "cap")) {
        modifier.kind = ModifierKind::Count;
        modifier.detail = cap->groups[1];
        rest = without(label, "cap");
        read.doubt =
            cap->groups[0].empty() && std::abs(value) > 1 ? translate("Its cap is read as the most that it adds.") : "";
    }
    const bool isCover = (says(label, "soft_cover") || says(label, "hard_cover")) && !says(label, "negated");
    if (modifier.kind == ModifierKind::Tick && (says(label, "quality") || says(label, "troop_type") || isCover)) {
        modifier.kind = ModifierKind::Kept;
    }
    if (wordsIn(label) == 0 || says(rest, "stray_value")) {
        read.doubt = translate("It has a number too many, or no words. Give each modifier a row of its own.");
    } else if (says(rest, "needs_care")) {
        read.doubt = translate("It is read as a plain modifier. The rest of what it says is for you to apply.");
    }
    modifier.words = capitalised(label);
    return read;
}

ReadModifiers modifiersIn(const std::string& line) {
    std::string text = withPlainDashes(std::string(trimmed(line)));
    if (const auto first = findIn(text, "leading_value")) {
        return valuesFirst(text, *first);
    }
    if (ReadModifiers read = inProse(text); !read.modifiers.empty()) {
        return read;
    }
    // In "Veteran +1, Trained 0, Raw -1" the nought has no sign, and shows that every unit is one of these.
    const auto zero = says(text, "stray_value") ? findIn(text, "bare_zero") : std::nullopt;
    ReadModifiers read = wordsFirst(zero ? text.insert(zero->end - 1, "+") : text);
    if (zero &&
        std::ranges::any_of(read.modifiers, [](const SheetModifier& each) { return says(each.words, "quality"); })) {
        for (SheetModifier& each : read.modifiers) {
            each.kind = ModifierKind::Quality;
        }
    }
    return read;
}

std::optional<SheetModifier> plainGradeIn(const std::string& line) {
    const auto plain = findIn(std::string(trimmed(line)), "plain_grade");
    const std::string words = plain ? plain->groups[0] + plain->groups[1] : "";
    return says(words, "quality") ? std::optional(SheetModifier{"0", capitalised(words), ModifierKind::Quality})
                                  : std::nullopt;
}

void groupGrades(std::vector<SheetModifier>& rows) {
    const auto isGrade = [](const SheetModifier& row) {
        return (row.kind == ModifierKind::Kept || row.kind == ModifierKind::Quality) && row.detail.empty() &&
               says(row.words, "quality");
    };
    const auto isPlain = [](const SheetModifier& row) { return row.kind == ModifierKind::Quality && row.value == "0"; };
    for (auto first = rows.begin(); first != rows.end();) {
        const auto end = std::find_if_not(first, rows.end(), isGrade);
        if (std::any_of(first, end, isPlain)) {
            std::for_each(first, end, [](SheetModifier& row) { row.kind = ModifierKind::Quality; });
        }
        first = std::find_if(end, rows.end(), isGrade);
    }
}

std::optional<SheetModifier> scoreRowIn(const std::string& line) {
    const auto found = findIn(withPlainDashes(std::string(trimmed(line))), "scores_on");
    if (!found) {
        return std::nullopt;
    }
    return SheetModifier{found->groups[2], capitalised(without(found->groups[0], "loose_end")),
                         says(found->groups[1], "saves_heading") ? ModifierKind::Save : ModifierKind::Needs};
}

std::vector<SheetModifier> rowsTypedIn(const std::string& line) {
    if (const auto score = scoreRowIn(line)) {
        return {*score};
    }
    if (const auto grade = plainGradeIn(line)) {
        return {*grade};
    }
    std::vector<SheetModifier> rows = modifiersIn(line).modifiers;
    if (const auto found = rows.empty() ? findIn(std::string(trimmed(line)), "typed_score") : std::nullopt) {
        rows.push_back({found->groups[1], capitalised(without(found->groups[0], "loose_end")),
                        says(line, "saves_heading") ? ModifierKind::Save : ModifierKind::Needs});
    }
    return rows;
}

void renameModifier(QuickReference& sheet, const std::string& was, const std::string& is) {
    const auto isNamed = [](const std::string& words, const std::string& name) {
        return folded(trimmed(words)) == folded(trimmed(name));
    };
    const auto hasNewName = [&](const SheetTest& test) {
        return std::ranges::any_of(test.modifiers, [&](const SheetModifier& row) { return isNamed(row.words, is); });
    };
    if (trimmed(was).empty() || trimmed(is).empty() || std::ranges::any_of(sheet.tests, hasNewName)) {
        return;
    }
    for (SheetTest& test : sheet.tests) {
        for (SheetModifier& row : test.modifiers) {
            row.words = isNamed(row.words, was) ? is : row.words;
        }
        for (SheetResult& result : test.results) {
            std::vector<std::string> names = namesIn(result.only);
            if (const auto named = std::ranges::find_if(names, [&](const auto& each) { return isNamed(each, was); });
                named != names.end()) {
                *named = is;
                result.only = join(names, ", ");
            }
        }
    }
}

std::optional<SheetResult> resultIn(const std::string& line) {
    const std::string text = withPlainDashes(std::string(trimmed(line)));
    // A word such as "Lost" may as well begin a modifier.
    if (const auto margin = findIn(text, "margin_line");
        margin && !(margin->groups[2] + margin->groups[3]).empty() && !says(margin->groups.back(), "leading_value")) {
        return SheetResult{margin->groups.front(), without(margin->groups.back(), "loose_end")};
    }
    if (const std::size_t colon = text.find_first_of(":|=");
        colon != std::string::npos && says(text, "natural_range")) {
        return SheetResult{std::string(trimmed(text.substr(0, colon))), std::string(trimmed(text.substr(colon + 1)))};
    }
    // A total may be printed with its plus, as in "+1 to +3".
    const std::string bare = replaced(text.substr(text.starts_with('+') ? 1 : 0), " to +", " to ");
    const RollsAndText read = rollsAtStartOf(bare);
    if (read.rolls.empty() || wordsIn(read.text) == 0) {
        return std::nullopt;
    }
    const auto dashed = findIn(bare, "dashed_number");
    const std::string range = dashed ? dashed->groups[0] : without(bare.substr(0, bare.rfind(read.text)), "loose_end");
    return SheetResult{range.empty() ? bare : range, capitalised(without(read.text, "loose_end"))};
}

void inferEffects(SheetResult& result, QuickReference& sheet) {
    if (const auto lost = findIn(result.words, "loses_some")) {
        result.loses = number(countIn(lost->groups[0]).value_or(1));
    } else if (says(result.words, "loses_margin")) {
        result.loses = translate("margin");
    }
    if (says(result.words, "rallies")) {
        result.becomes = translate("Rallied");
    } else if (says(result.words, "unchanged")) {
        result.becomes.clear(); // "Still shaken" must not bring a routing unit back to shaken.
    } else if (auto state = stateIn(result.words)) {
        const auto isIt = [&](const SheetState& each) {
            return folded(each.name) == folded(state->name) || isSameWord(each.name, state->name);
        };
        auto known = std::ranges::find_if(sheet.states, isIt);
        // "Routs, and is removed" is worse than the rout of another result.
        if (known != sheet.states.end() && state->lasts == StateLasts::Out && known->lasts != StateLasts::Out) {
            state->name = translate("Fled");
            known = std::ranges::find_if(sheet.states, isIt);
        }
        result.becomes = (known != sheet.states.end() ? *known : sheet.states.emplace_back(*state)).name;
    } else if (const auto flight = findIn(result.words, "in_flight"); flight && !says(result.words, "negated")) {
        // "Loser retreats" is the state that another result has named.
        const std::string word = split(plainWords(result.words.substr(flight->at)), ' ').front();
        const auto known =
            std::ranges::find_if(sheet.states, [&](const SheetState& each) { return isSameWord(each.name, word); });
        result.becomes = known != sheet.states.end() ? known->name : "";
    }
}

std::string headOf(const std::string& words) {
    const auto head = findIn(words, "head_of_result");
    return head ? head->groups[0] : words;
}

std::string diceIn(const std::string& text) {
    const auto spelled = [](const std::string& count, const std::string& sides) {
        const int dice = count.empty() ? 1 : countIn(count).value_or(2);
        return (dice == 1 ? "" : number(dice)) + "d" + sides;
    };
    if (const auto found = findIn(text, "dice_notation")) {
        return spelled(found->groups[0], replaced(lowered(found->groups[1]), "%", "100")) + found->groups[2];
    }
    const auto found = findIn(text, "dice_in_words");
    if (!found) {
        return {};
    }
    if (const std::string kind = lowered(found->groups[2]); !kind.empty()) {
        return kind.starts_with('a') ? spelled(found->groups[0], "av") : "d100";
    }
    return spelled(found->groups[0], found->groups[1].empty() ? "6" : number(countIn(found->groups[1]).value_or(20)));
}

void settleStates(QuickReference& sheet) {
    std::vector<SheetState> named;
    for (const SheetTest& test : sheet.tests) {
        for (const SheetResult& result : test.results) {
            const std::string name(trimmed(result.becomes));
            const auto isIt = [&](const SheetState& each) { return folded(each.name) == folded(name); };
            if (!name.empty() && !says(name, "rallies") && std::ranges::none_of(named, isIt)) {
                const auto known = std::ranges::find_if(sheet.states, isIt);
                named.push_back(known != sheet.states.end()
                                    ? *known
                                    : SheetState{name, stateIn(name).value_or(SheetState()).lasts});
            }
        }
    }
    sheet.states = std::move(named);
}

} // namespace standfast
