#include "base/text.h"
#include "cli/commands.h"
#include "import/roster_csv.h"
#include "platform/files.h"
#include "report/handout.h"
#include "report/picture_folder.h"
#include "report/report.h"
#include "scenario/battle_start.h"
#include "scenario/sample_campaign.h"

#include <sstream>

namespace standfast::cli {
namespace {

struct NewCommand {
    std::string file;
    std::string name;

    void declare(Arguments& arguments) { arguments.file(file).may("--name", name, "Its title"); }

    [[nodiscard]] Reply run(const Context& /*context*/) const {
        const Session session = orRefuse(Session::create(pathFromUtf8(file), name));
        return {.json = {{"name", session.name()}, {"battle", 1}, {"turn", 1}},
                .text = translate("Started {}: battle 1, turn 1.", session.name()) + "\n"};
    }
};

struct SampleCommand {
    std::string file;

    void declare(Arguments& arguments) { arguments.file(file); }

    [[nodiscard]] Reply run(const Context& /*context*/) const {
        const Session session =
            orRefuse(Session::createWith(pathFromUtf8(file), sampleCampaignOpenings().front().name(),
                                         [](Session& fresh) { playSampleCampaign(fresh, 0); }));
        return {.json = {{"name", session.name()}, {"entries", session.head().count}},
                .text = translate("Made {}.", session.name()) + "\n"};
    }
};

struct ExportCommand {
    std::string file;
    std::string format;
    std::optional<std::string> output;
    std::optional<std::string> battle;
    bool notable = false;
    bool undone = false;
    bool story = false;
    bool byTurn = false;
    std::optional<std::string> men;
    bool secrets = false;
    std::vector<std::string> without;
    std::optional<std::string> handout;

    void declare(Arguments& arguments) {
        arguments.file(file)
            .needs("--format", format, "md, html, bbcode, csv, json, roster or scenario")
            .may("-o,--output", output, "By default, standard output")
            .narrowing(battle, notable)
            .may("--undone", undone, "CSV and JSON also hold what was undone")
            .may("--story", story, "Tell it in prose, and not as a log")
            .may("--by-turn", byTurn, "A story with a paragraph for each turn")
            .may("--men", men, "How many men a figure stands for in a story")
            .may("--secrets", secrets, "With what is still secret in a battle that is not over")
            .may("--handout", handout, "That side's handout, in place of a report")
            .may("--without", without, "A section to leave out: " + listWithOr(keysOf<Section>()));
    }

    void writeHandoutTo(std::ostream& out, const Session& session, const Battle& chosen) const {
        const auto pages = pageFormatOf(format);
        if (!pages) {
            refuse("A handout cannot be {}. Choose md, html or bbcode.", inQuotes(format));
        }
        const Situation situation = handoutOf(session, chosen);
        const SideId side = readSide(*handout, situation.state());
        writeHandout(session.name(), situation, side, *PageWriter::make(*pages, out));
    }

    void writeTo(std::ostream& out, const Session& session, const ReportScope& scope) const {
        if (handout) {
            writeHandoutTo(out, session, battlesIn(session.file(), scope).back());
        } else if (format == "scenario") {
            out << scenarioOf(session, battlesIn(session.file(), scope).back());
        } else if (format == "roster") {
            out << rosterAsCsv(session.situation());
        } else {
            PictureFolder pictures(PictureFolder::beside(pathFromUtf8(output.value_or(""))),
                                   PictureFolder::Naming::ByContents);
            exportTo(out, format, session, scope, {}, output ? &pictures : nullptr);
        }
    }

    [[nodiscard]] Reply run(const Context& context) const {
        const Session session = context.open(file);
        ReportScope scope{
            .battle = static_cast<int>(readCount(battle, "--battle")),
            .notable = notable,
            .undone = undone,
            .story = story || byTurn,
            .secrets = secrets ? Secrets::Shown : Secrets::Kept,
            .style = {byTurn, static_cast<int>(std::min<std::int64_t>(readCount(men, "--men"), maxMenPerFigure))}};
        std::vector<std::string> warnings;
        scope.afterParagraph = [&](const Paragraph& each, PageWriter& /*page*/) {
            if (each.outdated && !each.text().empty()) {
                warnings.push_back(
                    translate("The facts have changed since you wrote {}. Read it again.", inQuotes(each.text())));
            }
        };
        for (const std::string& key : without) {
            const auto section = fromKey<Section>(key);
            if (!section) {
                refuse("A report has no section {}. Choose {}.", inQuotes(key), listWithOr(keysOf<Section>()));
            }
            scope.leftOut.insert(*section);
        }
        const auto write = [&](std::ostream& out) { writeTo(out, session, scope); };
        if (output) {
            writeFile(pathFromUtf8(*output), write);
            return {
                .json = {{"path", *output}}, .text = translate("Written to {}.", *output) + "\n", .warnings = warnings};
        }
        if (context.json && format != "json") {
            std::ostringstream text;
            write(text);
            return {.json = {{"format", format}, {"text", text.str()}}, .warnings = warnings};
        }
        write(*context.out);
        return {.warnings = warnings, .streamed = true};
    }
};

struct VerifyCommand {
    std::string file;

    void declare(Arguments& arguments) { arguments.file(file); }

    [[nodiscard]] Reply run(const Context& /*context*/) const {
        const auto session = Session::open(pathFromUtf8(file));
        const Result<void> sound = session ? session->verify() : tl::make_unexpected(session.error());
        if (!sound && sound.error().fault == Fault::Machine) {
            throw Refusal(sound.error());
        }
        const std::vector<std::string> faults = sound ? std::vector<std::string>() : std::vector{sound.error().message};
        const EntryId entries = session ? session->head().count : 0;
        return {.json = {{"ok", faults.empty()}, {"entries", entries}, {"faults", faults}},
                .text = faults.empty() ? translate("The file is sound. Entries: {}.", entries) + "\n" : "",
                .warnings = faults,
                .status = faults.empty() ? 0 : 2};
    }
};

struct RecoverCommand {
    std::string file;
    std::string newFile;

    void declare(Arguments& arguments) { arguments.file(file).needs("NEW", newFile, "The file to make"); }

    [[nodiscard]] Reply run(const Context& context) const {
        const Recovery recovery = orRefuse(Session::recover(pathFromUtf8(file), pathFromUtf8(newFile)));
        const State& state = recovery.session.situation().state();
        Reply reply{.json = {{"entries", recovery.entries},
                             {"lost", recovery.lost ? Json(*recovery.lost) : Json()},
                             {"resumed", recovery.resumed},
                             {"battle", state.battle.number},
                             {"turn", state.turn.number}},
                    .text = recovery.inWords() + "\n"};
        if (recovery.impaired > 0 && context.json) {
            reply.warnings = {recovery.inWords()};
        }
        return reply;
    }
};

} // namespace

void addFileCommands(CommandList& commands) {
    commands.add<NewCommand>("new", "Start a campaign");
    commands.add<SampleCommand>("sample", "Write the sample campaign");
    commands.add<ExportCommand>("export", "Write a report, the data or the roster");
    commands.add<VerifyCommand>("verify", "Check a campaign file");
    commands.add<RecoverCommand>("recover", "Save what can be read of a damaged campaign");
}

} // namespace standfast::cli
