#include "base/lookup.h"
#include "base/markup.h"
#include "base/messages.h"
#include "base/text.h"
#include "page/page_writer.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <tuple>

namespace standfast {
namespace {

constexpr const char* browserStyle = R"(
body { max-width: 44rem; margin: 2.5rem auto; padding: 0 1.2rem; background: #fff; line-height: 1.5;
  font-family: "Noto Sans", system-ui, sans-serif; overflow-wrap: anywhere; }
h1 { line-height: 1.15; } h2 { border-top: 3px solid; padding-top: .8rem; margin-top: 2.6rem; }
h3 { margin-top: 1.6rem; } h2, h3, h4 { break-after: avoid; }
table { border-collapse: collapse; } td, th { vertical-align: top; overflow-wrap: break-word; }
svg, img { max-width: 100%; height: auto; } img { max-height: 30rem; border-radius: 6px; }
p.item { padding-left: 1.1rem; text-indent: -1.1rem; margin-left: 0; }
p.quote { border-left: 3px solid #dad8cf; margin: .9rem 0; padding: .2rem .9rem; font-size: 17px; }
p.plain { margin: .6rem 0; }
)";

std::string withBreaks(std::string_view text) {
    return replaced(htmlText(text), "\n", "<br>");
}

/// As the style of a cell, this would cost the cell its border in Qt.
std::string onOneLine(const std::string& html) {
    return R"(<span style="white-space:nowrap">)" + html + "</span>";
}

/// The shape differs as well as the colour, for print.
std::string_view markOf(Tone tone) {
    switch (tone) {
    case Tone::Good:
        return "▲";
    case Tone::Caution:
        return "◆";
    case Tone::Bad:
        return "▼";
    case Tone::Neutral:
        break;
    }
    return "·";
}

class HtmlWriter final : public PageWriter {
public:
    HtmlWriter(std::ostream& out, bool forBrowser, PictureStore* store)
        : out_(&out), forBrowser_(forBrowser), store_(store) {}

    [[nodiscard]] bool hasPictures() const override { return forBrowser_ || store_ != nullptr; }

    void begin(const std::string& title) override {
        if (forBrowser_) {
            *out_ << R"(<!DOCTYPE html><html lang="en"><head><meta charset="utf-8">)"
                  << R"(<meta name="viewport" content="width=device-width, initial-scale=1"><title>)" << htmlText(title)
                  << "</title><style>" << richTextStyle({}, 16) << browserStyle << "</style></head><body>\n";
        }
        heading(1, title);
    }

    void heading(int level, const std::string& text) override {
        *out_ << (forBrowser_ ? fmt::format("<h{0}>{1}</h{0}>\n", level, htmlText(text))
                              : fmt::format("<p class=\"h{}\">{}</p>\n", level, htmlText(text)));
    }

    void tonedHeading(const std::string& text, Tone tone) override {
        *out_ << fmt::format(R"(<p><b><span class="{}">{}</span></b></p>)",
                             tone == Tone::Neutral ? "" : fmt::format("tone{}", static_cast<int>(tone)),
                             withBreaks(text))
              << '\n';
    }

    void paragraph(const std::string& text, ParagraphStyle style) override {
        if (!text.empty()) {
            *out_ << "<p class=\"" << keyOf(style) << "\">" << withBreaks(text) << "</p>\n";
        }
    }

    void item(const std::string& text, const std::string& detail, Tone tone) override {
        *out_ << fmt::format(
                     R"(<p class="item"><span class="tone{}">{}</span>&nbsp; {} <span class="aside">{}</span></p>)",
                     static_cast<int>(tone), markOf(tone), withBreaks(text), withBreaks(detail))
              << '\n';
    }

    void table(const std::vector<std::string>& headings, const Rows& rows) override {
        if (rows.empty()) {
            return;
        }
        *out_ << R"(<table width="100%" cellspacing="0"><thead><tr>)";
        for (const std::string& text : headings) {
            *out_ << R"(<th align="left">)" << htmlText(text) << "</th>";
        }
        *out_ << "</tr></thead>\n";
        constexpr std::size_t longestUnbroken = 14;
        for (const std::vector<Cell>& row : rows) {
            *out_ << "<tr>";
            for (const Cell& cell : row) {
                const bool figure = headings.back().empty() && &cell == &row.back();
                const bool unbroken =
                    contains(cell.text, ' ') && (figure || characterCount(cell.text) <= longestUnbroken);
                *out_ << "<td" << (figure ? R"( align="right")" : "")
                      << (cell.tone == Tone::Neutral ? ""
                                                     : fmt::format(R"( class="tone{}")", static_cast<int>(cell.tone)))
                      << '>' << (unbroken ? onOneLine(withBreaks(cell.text)) : withBreaks(cell.text)) << "</td>";
            }
            *out_ << "</tr>\n";
        }
        *out_ << "</table>\n";
    }

    void chart(const Chart& chart) override {
        if (hasPictures()) {
            *out_ << "<p>" << (forBrowser_ ? svgOf(chart) : R"(<img src=")" + store_->keepChart(chart) + R"(">)")
                  << "</p>\n";
        }
    }

    void photo(std::string_view jpeg, const std::string& caption) override {
        *out_ << "<p>";
        if (hasPictures()) {
            *out_ << R"(<img alt=")" << htmlText(caption) << R"(" src=")"
                  << (forBrowser_ ? "data:image/jpeg;base64," + base64(jpeg) : store_->keepPhoto(jpeg)) << R"(">)";
        }
        *out_ << (caption.empty() ? "" : R"(<br><span class="aside">)" + withBreaks(caption) + "</span>") << "</p>\n";
    }

    void links(const std::vector<std::pair<std::string, std::string>>& links) override {
        std::vector<std::string> anchors;
        std::ranges::transform(links, std::back_inserter(anchors), [](const auto& each) {
            return fmt::format(R"(<a href="{}">{}</a>)", htmlText(each.second), htmlText(each.first));
        });
        *out_ << (forBrowser_ ? "" : R"(<p class="aside" align="right">)" + join(anchors, " &nbsp; ") + "</p>\n");
    }

    void end() override { *out_ << (forBrowser_ ? "</body></html>\n" : ""); }

private:
    std::ostream* out_;
    bool forBrowser_;
    PictureStore* store_;
};

/// A blog's editor drops styles, drawings and pictures that are not yet uploaded.
class BlogWriter final : public PageWriter {
public:
    BlogWriter(std::ostream& out, PictureStore& store) : out_(&out), store_(&store) {}

    void heading(int level, const std::string& text) override {
        *out_ << fmt::format("<h{0}>{1}</h{0}>\n", level, htmlText(text));
    }

    void paragraph(const std::string& text, ParagraphStyle style) override {
        if (!text.empty()) {
            const std::string words =
                style == ParagraphStyle::Plain ? withBreaks(text) : "<em>" + withBreaks(text) + "</em>";
            *out_ << "<p>" << words << "</p>\n";
        }
    }

    void item(const std::string& text, const std::string& detail, Tone /*tone*/) override {
        paragraph("• " + text + (detail.empty() ? "" : " (" + detail + ")"), ParagraphStyle::Plain);
    }

    void table(const std::vector<std::string>& headings, const Rows& rows) override {
        if (rows.empty()) {
            return;
        }
        *out_ << R"(<table border="1" cellpadding="4" cellspacing="0"><tr>)";
        std::ranges::for_each(headings, [&](const std::string& each) { *out_ << "<th>" << htmlText(each) << "</th>"; });
        for (const std::vector<Cell>& row : rows) {
            *out_ << "</tr>\n<tr>";
            std::ranges::for_each(row, [&](const Cell& each) { *out_ << "<td>" << withBreaks(each.text) << "</td>"; });
        }
        *out_ << "</tr></table>\n";
    }

    void chart(const Chart& chart) override { place(store_->keepChart(chart), chart.title); }
    void photo(std::string_view jpeg, const std::string& caption) override { place(store_->keepPhoto(jpeg), caption); }

private:
    void place(const std::string& link, const std::string& caption) {
        paragraph(join({translate("[Picture {}]", link.substr(link.rfind('/') + 1)), caption}, " "),
                  ParagraphStyle::Aside);
    }

    std::ostream* out_;
    PictureStore* store_;
};

} // namespace

std::unique_ptr<PageWriter> makeBlogWriter(std::ostream& out, PictureStore& store) {
    return std::make_unique<BlogWriter>(out, store);
}

std::string richTextStyle(const PageColours& colours, int pixels) {
    const auto size = [&](double share) { return std::lround(pixels * share); };
    std::string style = fmt::format("body, p, td {{ color: {}; font-size: {}px; }}\n", colours.text, pixels);
    // Qt sizes real headings as it pleases, so there they are paragraphs of a class.
    for (const auto& [level, share, above] : {std::tuple{1, 2.0, 0}, {2, 1.45, 18}, {3, 1.12, 14}, {4, 0.95, 10}}) {
        style +=
            fmt::format("h{0}, p.h{0} {{ font-size: {1}px; font-weight: bold; color: {2}; margin: {3}px 0 4px 0; }}\n",
                        level, size(share), level == 4 ? colours.muted : colours.accent, above);
    }
    style += fmt::format(
        "a {{ color: {4}; }} p {{ margin: 5px 0; }} p.item {{ margin: 2px 0 2px 18px; text-indent: -18px; }}\n"
        "p.quote {{ font-style: italic; margin-left: 18px; }} p.aside, span.aside {{ color: {0}; font-size: {1}px; }}\n"
        "table {{ margin: 6px 0; border-collapse: collapse; }} td {{ padding: 3px 8px; border-bottom: 1px solid {2}; "
        "}}\n"
        "th {{ padding: 3px 8px; background: {3}; color: {0}; font-size: {1}px; }}\n",
        colours.muted, size(0.86), colours.line, colours.field, colours.accent);
    for (std::size_t tone = 0; tone < colours.tones.size(); ++tone) {
        style += fmt::format("span.tone{0}, td.tone{0} {{ color: {1}; }}\n", tone, colours.tones.at(tone));
    }
    return style;
}

std::unique_ptr<PageWriter> makeHtmlWriter(std::ostream& out, bool forBrowser, PictureStore* store) {
    return std::make_unique<HtmlWriter>(out, forBrowser, store);
}

} // namespace standfast
