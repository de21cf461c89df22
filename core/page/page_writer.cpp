#include "page/page_writer.h"

#include "base/markup.h"
#include "base/messages.h"
#include "base/text.h"

#include <algorithm>
#include <utility>

namespace standfast {
namespace {

class MarkdownWriter final : public PageWriter {
public:
    MarkdownWriter(std::ostream& out, bool pictures, PictureStore* store)
        : out_(&out), pictures_(pictures), store_(store) {}

    [[nodiscard]] bool hasPictures() const override { return pictures_; }

    void heading(int level, const std::string& text) override {
        block() << std::string(level, '#') << ' ' << markdownText(text) << '\n';
    }

    void paragraph(const std::string& text, ParagraphStyle style) override {
        for (const std::string& line : split(text, '\n')) {
            if (!trimmed(line).empty()) {
                block() << (style == ParagraphStyle::Quote ? "> " : "") << markdownText(line) << '\n';
            }
        }
    }

    void item(const std::string& text, const std::string& detail, Tone tone) override {
        const char* weight = tone == Tone::Bad ? "**" : "";
        (listing_ ? *out_ : block()) << "- " << weight << markdownText(text) << weight
                                     << (detail.empty() ? "" : " (" + markdownText(detail) + ")") << '\n';
        listing_ = true;
    }

    void table(const std::vector<std::string>& headings, const Rows& rows) override {
        if (rows.empty()) {
            return;
        }
        block();
        row({headings.begin(), headings.end()});
        *out_ << '|' << join(std::vector<std::string>(headings.size(), " --- |"), "") << '\n';
        for (const std::vector<Cell>& cells : rows) {
            row(cells);
        }
    }

    void chart(const Chart& chart) override {
        if (pictures_) {
            picture(chart.title, store_ != nullptr ? store_->keepChart(chart) : dataLink("svg+xml", svgOf(chart)));
        }
    }
    void photo(std::string_view jpeg, const std::string& caption) override {
        if (pictures_) {
            picture(caption, store_ != nullptr ? store_->keepPhoto(jpeg) : dataLink("jpeg", jpeg));
        }
        paragraph(caption, ParagraphStyle::Aside);
    }

private:
    std::ostream& block() {
        listing_ = false;
        return *out_ << (std::exchange(begun_, true) ? "\n" : "");
    }
    void row(const std::vector<Cell>& cells) {
        for (const Cell& cell : cells) {
            *out_ << "| " << markdownText(cell.text) << ' ';
        }
        *out_ << "|\n";
    }
    static std::string dataLink(const std::string& type, std::string_view bytes) {
        return "data:image/" + type + ";base64," + base64(bytes);
    }

    void picture(const std::string& title, const std::string& link) {
        block() << "![" << markdownText(title) << "](" << link << ")\n";
    }

    std::ostream* out_;
    bool pictures_;
    PictureStore* store_;
    bool begun_ = false;
    bool listing_ = false;
};

class ForumWriter final : public PageWriter {
public:
    explicit ForumWriter(std::ostream& out) : out_(&out) {}
    [[nodiscard]] bool hasPictures() const override { return false; }

    void heading(int level, const std::string& text) override {
        *out_ << (level == 1 ? "" : "\n") << (level < 3 ? "[b][u]" : "[b]") << forumText(text)
              << (level < 3 ? "[/u][/b]\n" : "[/b]\n");
    }
    void paragraph(const std::string& text, ParagraphStyle style) override {
        if (!text.empty()) {
            *out_ << (style == ParagraphStyle::Quote ? "[i]" + forumText(text) + "[/i]" : forumText(text)) << '\n';
        }
    }
    void item(const std::string& text, const std::string& detail, Tone /*tone*/) override {
        *out_ << "• " << forumText(text + (detail.empty() ? "" : " (" + detail + ")")) << '\n';
    }

    /// Few forums have tables, but all can keep columns in line.
    void table(const std::vector<std::string>& headings, const Rows& rows) override {
        if (rows.empty()) {
            return;
        }
        Rows all{{headings.begin(), headings.end()}};
        all.insert(all.end(), rows.begin(), rows.end());
        std::vector<std::size_t> widths;
        for (const std::vector<Cell>& cells : all) {
            widths.resize(std::max(widths.size(), cells.size()));
            for (std::size_t column = 0; column < cells.size(); ++column) {
                widths[column] = std::max(widths[column], characterCount(cells[column].text));
            }
        }
        *out_ << "[code]\n";
        for (const std::vector<Cell>& cells : all) {
            std::string line;
            for (std::size_t column = 0; column < cells.size(); ++column) {
                const std::string& text = cells[column].text;
                line +=
                    forumText(replaced(text, "\n", " ")) + std::string(widths[column] - characterCount(text) + 2, ' ');
            }
            *out_ << line.substr(0, line.find_last_not_of(' ') + 1) << '\n';
        }
        *out_ << "[/code]\n";
    }

    void chart(const Chart& /*chart*/) override {}
    void photo(std::string_view /*jpeg*/, const std::string& caption) override {
        paragraph(join({translate("Photo"), caption}, ": "), ParagraphStyle::Quote);
    }

private:
    std::ostream* out_;
};

} // namespace

std::unique_ptr<PageWriter> PageWriter::make(Format format, std::ostream& out, PictureStore* store) {
    if (format == Format::Markdown || format == Format::BareMarkdown) {
        return std::make_unique<MarkdownWriter>(out, format == Format::Markdown, store);
    }
    if (format == Format::Blog) {
        return makeBlogWriter(out, *store);
    }
    return format == Format::Forum ? std::make_unique<ForumWriter>(out)
                                   : makeHtmlWriter(out, format == Format::Html, store);
}

void writeFilledColumns(std::vector<std::string> headings, PageWriter::Rows rows, PageWriter& page) {
    for (auto column = std::ssize(headings) - 1; column >= 0; --column) {
        if (std::ranges::all_of(rows, [&](const auto& row) { return row.at(column).text.empty(); })) {
            headings.erase(headings.begin() + column);
            std::ranges::for_each(rows, [&](auto& row) { row.erase(row.begin() + column); });
        }
    }
    page.table(headings, rows);
}

} // namespace standfast
