#include "base/text.h"
#include "cli/commands.h"
#include "narration/entry_text.h"

#include <fmt/format.h>

namespace standfast::cli {
namespace {

struct UndoCommand {
    std::string file;

    void declare(Arguments& arguments) { arguments.file(file); }

    [[nodiscard]] Reply run(const Context& context) const {
        const Headline undone = orRefuse(context.open(file).undo());
        return {.json = {{"changed", true}, {"entry", undone.id}, {"text", undone.text}},
                .text = translate("Undone: {}", undone.text) + "\n"};
    }
};

struct RedoCommand {
    std::string file;

    void declare(Arguments& arguments) { arguments.file(file); }

    [[nodiscard]] Reply run(const Context& context) const {
        const Headline redone = orRefuse(context.open(file).redo());
        return {.json = {{"changed", true}, {"entry", redone.id}, {"text", redone.text}},
                .text = translate("Redone: {}", redone.text) + "\n"};
    }
};

struct RewindCommand {
    std::string file;
    std::string entry;

    void declare(Arguments& arguments) { arguments.file(file).needs("ENTRY", entry, "Its id in the log"); }

    [[nodiscard]] Reply run(const Context& context) const {
        return replyFor(orRefuse(context.open(file).rewind(readCount(entry, "ENTRY"))));
    }
};

struct NoteCommand {
    std::string file;
    std::string text;
    std::optional<std::string> date;
    bool bookmark = false;

    void declare(Arguments& arguments) {
        arguments.file(file)
            .needs("TEXT", text, "Put -- before one that starts with -")
            .may("--bookmark", bookmark, "Marks this moment, so that a story tells the roll before it")
            .may("--date", date, "Makes it an entry of the diary, of that date in the game");
    }

    [[nodiscard]] Reply run(const Context& context) const {
        return context.perform(file, AddNote{.text = text, .bookmark = bookmark, .date = date});
    }
};

struct EditNoteCommand {
    std::string file;
    std::string entry;
    std::optional<std::string> text;
    std::optional<std::string> date;
    bool remove = false;

    void declare(Arguments& arguments) {
        arguments.file(file)
            .needs("ENTRY", entry, "Its id in the log")
            .may("TEXT", text, "Its new words")
            .may("--date", date, "Its new date in the diary")
            .may("--remove", remove, "Take it out of the log and the reports");
    }

    [[nodiscard]] Reply run(const Context& context) const {
        if (remove == (text || date)) {
            refuse("Give either its new words, or --remove.");
        }
        Session session = context.open(file);
        EditNote command{orRefuse(session.noteToEdit(readCount(entry, "ENTRY")))};
        if (!remove) {
            AddNote& version = command.version.emplace(versionOf(command.original));
            version.text = text.value_or(version.text);
            version.date = date ? date : version.date;
        }
        return context.perform(session, command);
    }
};

std::string markOf(const Headline& headline) {
    if (headline.replaced) {
        return translate(" [set aside]");
    }
    return headline.standing == Standing::Outdated ? translate(" [outdated]") : "";
}

struct LogCommand {
    std::string file;
    std::string wanted;
    std::optional<std::string> last;
    std::optional<std::string> battle;
    bool notable = false;
    std::optional<std::string> turn;
    std::string who;

    void declare(Arguments& arguments) {
        arguments.file(file)
            .may("--search", wanted, "Only entries with this text, ignoring case and accents")
            .may("--last", last, "Only this many of the newest")
            .narrowing(battle, notable)
            .may("--turn", turn, "Only this turn")
            .may("--who", who, "Only about this combatant");
    }

    [[nodiscard]] Reply run(const Context& context) const {
        const Session session = context.open(file);
        const CampaignFile& history = session.file();
        Reply reply{.json = {{"entries", Json::array()}}};
        Search search{.text = wanted,
                      .battle = static_cast<int>(readCount(battle, "--battle")),
                      .turn = static_cast<int>(readCount(turn, "--turn")),
                      .notable = notable,
                      .most = readCount(last, "--last", -1),
                      .newest = true};
        if (!who.empty()) {
            search.who = session.situation().state().named(who).id;
        }
        history.reading([&] {
            for (const EntryId id : history.find(search)) {
                const Entry entry = history.entry(id);
                const Headline& headline = entry.headline;
                const std::string text = textOf(entry);
                Json results = Json::array();
                for (const TestResult& result : entry.results) {
                    results.push_back(jsonOf(result));
                }
                reply.json["entries"].push_back(
                    {{"id", id},
                     {"battle", headline.battle},
                     {"turn", headline.turn},
                     {"text", text},
                     {"replaced", headline.replaced},
                     {"outdated", headline.standing == Standing::Outdated && !headline.replaced},
                     {"results", std::move(results)}});
                reply.line(fmt::format("{:>4}  {}  {}{}", id,
                                       translate("battle {}, turn {}", headline.battle, headline.turn), text,
                                       markOf(headline)));
            }
        });
        return reply;
    }
};

} // namespace

void addHistoryCommands(CommandList& commands) {
    commands.add<NoteCommand>("note", "Add a note to the history, or to the diary");
    commands.add<EditNoteCommand>("edit-note", "Reword or remove a note, a caption or an entry of the diary");
    commands.add<UndoCommand>("undo", "Take back one step");
    commands.add<RedoCommand>("redo", "Bring back the step last undone");
    commands.add<RewindCommand>("rewind", "Go back to just after an entry");
    commands.add<LogCommand>("log", "Show the history");
}

} // namespace standfast::cli
