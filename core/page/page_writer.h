#pragma once

#include "page/drawing.h"

#include <functional>
#include <memory>
#include <ostream>

namespace standfast {

/// Keeps a page's pictures outside it. Each gives the link by which the page finds that one.
class PictureStore {
public:
    PictureStore() = default;
    PictureStore(const PictureStore&) = delete;
    PictureStore& operator=(const PictureStore&) = delete;
    virtual ~PictureStore() = default;

    virtual std::string keepChart(const Chart& chart) = 0;
    virtual std::string keepPhoto(std::string_view jpeg) = 0;
};

/// Sets out a document as it is given, in one format. All that it is given is text, and never markup.
class PageWriter {
public:
    enum class Format : std::uint8_t {
        Html,     ///< One file that needs nothing else.
        RichText, ///< HTML as Qt reads it, for the window, PDF and print. `richTextStyle` goes with it.
        Markdown,
        BareMarkdown, ///< With no pictures, to paste into a post.
        Forum,        ///< BBCode, with no pictures.
        Blog,         ///< HTML with no styles. It says where each picture goes, by the name that its store gives it.
    };
    enum class ParagraphStyle : std::uint8_t { Plain, Aside, Quote };
    struct Cell {
        Cell(std::string words, Tone colour = Tone::Neutral)
            : text(std::move(words)), tone(colour) {} // NOLINT(*-explicit-*)
        std::string text;
        Tone tone;
    };
    using Rows = std::vector<std::vector<Cell>>;

    /// RichText has pictures only with a store for them. Markdown without one holds them as data.
    static std::unique_ptr<PageWriter> make(Format format, std::ostream& out, PictureStore* store = nullptr);
    PageWriter() = default;
    PageWriter(const PageWriter&) = delete;
    PageWriter& operator=(const PageWriter&) = delete;
    virtual ~PageWriter() = default;

    virtual void begin(const std::string& title) { heading(1, title); }
    virtual void heading(int level, const std::string& text) = 0;
    /// A small heading, in the colour of its tone where the format has colours.
    virtual void tonedHeading(const std::string& text, Tone /*tone*/) { heading(3, text); }
    /// Empty text writes nothing.
    virtual void paragraph(const std::string& text, ParagraphStyle style) = 0;
    virtual void item(const std::string& text, const std::string& detail, Tone tone) = 0;
    /// With no rows it writes nothing. A last column with no heading holds figures.
    virtual void table(const std::vector<std::string>& headings, const Rows& rows) = 0;
    [[nodiscard]] virtual bool hasPictures() const { return true; }
    virtual void chart(const Chart& chart) = 0;
    virtual void photo(std::string_view jpeg, const std::string& caption) = 0;
    /// Something to click, each as its words and its address. Only the window has those.
    virtual void links(const std::vector<std::pair<std::string, std::string>>& /*links*/) {}
    virtual void end() {}

    /// Called where a new page could start, so that a long document need not be held whole.
    std::function<void()> onBreak = [] {};
};

/// The keys are classes of the style sheet.
template <>
inline constexpr auto enumTable<PageWriter::ParagraphStyle> = std::to_array<EnumRow<PageWriter::ParagraphStyle>>({
    {PageWriter::ParagraphStyle::Plain, "plain"},
    {PageWriter::ParagraphStyle::Aside, "aside"},
    {PageWriter::ParagraphStyle::Quote, "quote"},
});

/// Writes a table without the columns that have nothing in them.
void writeFilledColumns(std::vector<std::string> headings, PageWriter::Rows rows, PageWriter& page);

std::string richTextStyle(const PageColours& colours, int pixels);
std::unique_ptr<PageWriter> makeHtmlWriter(std::ostream& out, bool forBrowser, PictureStore* store);
std::unique_ptr<PageWriter> makeBlogWriter(std::ostream& out, PictureStore& store);

} // namespace standfast
