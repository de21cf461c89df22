#pragma once

#include "base/side_colours.h"
#include "base/tone.h"

#include <array>
#include <cstdint>
#include <memory>
#include <string>
#include <variant>
#include <vector>

namespace standfast {

/// The colours of a page or a chart, as CSS gives them. As they stand they suit paper.
struct PageColours {
    std::string text = "#1e2530";
    std::string muted = "#5f6875";
    std::string line = "#dad8cf";
    std::string field = "#f4f3ee";
    std::string accent = "#26496e";
    std::string onTone = "#ffffff";
    std::array<std::string, 4> tones{"#5f6875", "#2b7a4b", "#a3660f", "#b3372f"};
    std::array<std::string, sideColourCount> sides{"#2f6db3", "#b8442f", "#8552a8", "#178a8a", "#96690f", "#5f6875"};

    [[nodiscard]] const std::string& of(Tone tone) const { return tones.at(static_cast<std::size_t>(tone)); }
};

struct Box {
    double x = 0;
    double y = 0;
    double width = 0;
    double height = 0;
};

struct Pen {
    enum class Anchor : std::uint8_t { Start, Middle, End };

    std::string colour;
    int size = 12;
    Anchor anchor = Anchor::Start;
    bool bold = false;
};

/// One picture for both the window and the report: the window paints its shapes, and `svgOf` writes them.
struct Chart {
    struct Block {
        Box box;
        std::string fill;
        double radius = 0;
    };

    struct Line {
        std::vector<std::pair<double, double>> points;
        std::string colour;
        double thickness = 1;
        double dash = 0; ///< The length of its dashes, or 0 for none. The gaps are `dashGap` long.
    };

    struct Polygon {
        std::vector<std::pair<double, double>> corners;
        std::string fill;
    };

    struct Words {
        double x = 0;
        double baseline = 0;
        std::string text;
        Pen pen;
    };

    struct Photo {
        Box box;
        std::shared_ptr<const std::string> jpeg;
    };

    using Shape = std::variant<Block, Line, Polygon, Words, Photo>;

    /// A part of it that stands for a moment of the game.
    struct Spot {
        Box box;
        std::int64_t entry = 0; ///< Of the history, where a click on it goes.
        std::string words;
    };

    static constexpr double dashGap = 3;

    std::string title;
    double width = 0;
    double height = 0;
    std::vector<Shape> shapes; ///< From the back to the front.
    std::vector<Spot> spots;
    std::string ground = "#fff"; ///< Behind its SVG, which may stand on a dark page.

    void box(const Box& area, const std::string& fill, double radius = 0) {
        shapes.emplace_back(Block{area, fill, radius});
    }
    void line(std::vector<std::pair<double, double>> points, const std::string& colour, double thickness,
              double dash = 0) {
        shapes.emplace_back(Line{std::move(points), colour, thickness, dash});
    }
    /// `y` is the middle of the line.
    void text(double x, double y, std::string words, const Pen& pen) {
        shapes.emplace_back(Words{x, y + (pen.size * 0.35), std::move(words), pen});
    }
    void spot(const Box& area, std::int64_t entry, std::string words) {
        spots.push_back({area, entry, std::move(words)});
    }
};

std::string svgOf(const Chart& chart);

/// The program's icon.
Chart emblem();

/// As SVG spells them.
template <>
inline constexpr auto enumTable<Pen::Anchor> = std::to_array<EnumRow<Pen::Anchor>>({
    {Pen::Anchor::Start, "start"},
    {Pen::Anchor::Middle, "middle"},
    {Pen::Anchor::End, "end"},
});

} // namespace standfast
