#include "base/lookup.h"
#include "base/text.h"
#include "import/workbooks/readers.h"

#include <csv.h>

#include <algorithm>
#include <functional>
#include <span>

namespace standfast {
namespace {

/// How often `separator` stands between cells of `line`: outside quotes and brackets, and not as indentation.
int separatorsIn(std::string_view line, char separator) {
    int count = 0;
    int depth = 0;
    bool quoted = false;
    for (const char letter : line) {
        quoted = quoted != (letter == '"');
        depth = std::max(0, depth + static_cast<int>(letter == '(') - static_cast<int>(letter == ')'));
        count += static_cast<int>(letter == separator && !quoted && (depth == 0 || separator == '\t'));
    }
    return count;
}

/// The one that splits the most lines. Names and numbers often hold commas, so a comma must win clearly.
char separatorOf(const std::vector<SheetRow>& all) {
    constexpr std::size_t enough = 200;
    const std::span lines(all.data(), std::min(all.size(), enough));
    const auto count = [](const SheetRow& line, char separator) {
        return separatorsIn(trimmed(line.cells.front()), separator);
    };
    const auto splitBy = [&](char separator) {
        return [=](const SheetRow& line) { return count(line, separator) > 0; };
    };
    char best = ',';
    double bestScore = 0;
    for (const auto& [separator, weight] : {std::pair{'\t', 2.0}, {';', 1.8}, {'|', 1.6}, {',', 1.0}}) {
        if (const double score = weight * static_cast<double>(std::ranges::count_if(lines, splitBy(separator)));
            score > bestScore) {
            best = separator;
            bestScore = score;
        }
    }
    // It does where the headings have only commas, and the rows as many: the other mark is then within their notes.
    const auto headings = std::ranges::find_if(lines, splitBy(','));
    const auto other = std::ranges::find_if(lines, splitBy(best));
    const auto fits = [&](const SheetRow& line) {
        return count(line, best) == 0 || count(line, ',') >= count(*headings, ',');
    };
    return headings < other && std::all_of(other, lines.end(), fits) ? ',' : best;
}

/// Where the quoted cell that opens at `open` closes, if that is at the end of a cell.
std::size_t closingQuote(std::string_view text, std::size_t open, char separator) {
    const auto endsCell = [&](std::size_t at) {
        const std::size_t next = text.find_first_not_of(' ', at + 1);
        return next == std::string_view::npos || text[next] == separator || text[next] == '\n';
    };
    std::size_t close = text.find('"', open + 1);
    while (close != std::string_view::npos && text.substr(close + 1, 1) == "\"") {
        close = text.find('"', close + 2);
    }
    if (close == std::string_view::npos) {
        return close;
    }
    if (!endsCell(close)) { // "1st "Buffs" Foot" was quoted by hand, with its own quotes left single.
        const std::size_t end = std::min(text.find_first_of(std::string{separator, '\n'}, close), text.size()) - 1;
        const bool byHand = end > close && text[close - 1] == ' ' && text[end] == '"' &&
                            !contains(text.substr(open, close - open), '\n');
        return byHand ? end : std::string_view::npos;
    }
    const bool bothDittos = endsCell(open) && (text[close - 1] == separator || text[close - 1] == '\n');
    return bothDittos ? std::string_view::npos : close;
}

/// A quote that starts a cell but does not enclose it, as a nickname's or a ditto mark does, would swallow the rows
/// that follow. Such a cell is quoted here as a spreadsheet would have done it.
std::string withStrayQuotesKept(std::string_view text, char separator) {
    const std::string ends{separator, '\n'};
    std::string kept;
    for (std::size_t at = 0, end = 0; at < text.size(); at = end + 1) {
        const std::size_t start = std::min(text.find_first_not_of(' ', at), text.size());
        const bool quoted = text.substr(start, 1) == "\"";
        const std::size_t close = quoted ? closingQuote(text, start, separator) : start;
        end = std::min(text.find_first_of(ends, close == std::string_view::npos ? start : close), text.size());
        const std::string cell(text.substr(at, end - at));
        kept += close == std::string_view::npos ? '"' + replaced(cell, "\"", "\"\"") + '"' : cell;
        kept += text.substr(end, 1);
    }
    return kept;
}

class Splitter {
public:
    Splitter(char separator, SheetBuilder& builder) : builder_(&builder) {
        csv_init(&parser_, 0);
        csv_set_delim(&parser_, static_cast<unsigned char>(separator));
        csv_set_space_func(&parser_, [](unsigned char letter) { return static_cast<int>(letter == ' '); });
    }
    Splitter(const Splitter&) = delete;
    Splitter& operator=(const Splitter&) = delete;
    ~Splitter() { csv_free(&parser_); }

    /// A line at a time, so that each row knows the line on which it starts.
    void feed(int line, std::string_view text) {
        if (!open_) {
            row_ = line;
            indent_ = text.substr(0, text.find_first_not_of(' '));
            open_ = text.find_first_not_of(" \n") != std::string_view::npos;
        }
        csv_parse(&parser_, text.data(), text.size(), &Splitter::onCell, &Splitter::onRow, this);
    }

    void finish() { csv_fini(&parser_, &Splitter::onCell, &Splitter::onRow, this); }

private:
    static void onCell(void* bytes, std::size_t size, void* data) {
        auto& self = *static_cast<Splitter*>(data);
        self.builder_->put(self.row_ - 1, self.column_,
                           (self.column_ == 0 ? self.indent_ : "") +
                               (size == 0 ? "" : std::string(static_cast<char*>(bytes), size)));
        ++self.column_;
    }
    static void onRow(int /*ending*/, void* data) {
        auto& self = *static_cast<Splitter*>(data);
        self.column_ = 0;
        self.open_ = false;
    }

    csv_parser parser_{};
    SheetBuilder* builder_;
    std::string indent_;
    int row_ = 1;
    int column_ = 0;
    bool open_ = false;
};

/// Calls `visit` with each line's number and its text, line feed and all, until the sheet is full.
void eachLine(std::string_view text, const SheetBuilder& sheet,
              const std::function<void(int, std::string_view)>& visit) {
    int line = 0;
    for (std::size_t at = 0, end = 0; at < text.size() && !sheet.isFull(); at = end + 1) {
        end = std::min(text.find('\n', at), text.size());
        visit(++line, text.substr(at, end + 1 - at));
    }
}

} // namespace

Sheet readDelimited(const std::string& text) {
    std::int64_t room = roomForCells;
    SheetBuilder unsplit({}, room);
    eachLine(text, unsplit,
             [&](int line, std::string_view words) { unsplit.put(line - 1, 0, words.substr(0, words.find('\n'))); });
    Sheet plain = unsplit.finish();
    if (plain.tooLarge || plain.rows.empty()) {
        return plain;
    }
    char separator = separatorOf(plain.rows);
    int passedOver = 0;
    // Excel's own way of naming the separator.
    if (const std::string first = lowered(plain.rows.front().cells.front());
        first.size() == 5 && first.starts_with("sep=")) {
        separator = first.back();
        passedOver = plain.rows.front().line;
        plain.rows.erase(plain.rows.begin());
    }
    room = roomForCells;
    SheetBuilder cells({}, room);
    Splitter splitter(separator, cells);
    eachLine(withStrayQuotesKept(text, separator), cells, [&](int line, std::string_view words) {
        if (line > passedOver) {
            splitter.feed(line, words);
        }
    });
    splitter.finish();
    Sheet sheet = cells.finish();
    sheet.lines = std::move(plain.rows);
    return sheet;
}

} // namespace standfast
