#pragma once

#include "page/page_writer.h"

#include <filesystem>

namespace standfast {

/// Writes a page's pictures into a folder of their own.
class PictureFolder final : public PictureStore {
public:
    /// A PNG file's bytes.
    using Painter = std::function<std::string(const Chart&)>;

    enum class Naming : std::uint8_t {
        ByContents, ///< So that none is overwritten in a folder that is used again.
        InOrder,
    };

    /// Without a painter, charts are SVG files.
    PictureFolder(std::filesystem::path folder, Naming naming, Painter painter = {})
        : folder_(std::move(folder)), naming_(naming), painter_(std::move(painter)) {}

    /// Where the pictures of that page go.
    static std::filesystem::path beside(const std::filesystem::path& page) {
        return page.parent_path() / page.stem().concat("-pictures");
    }

    std::string keepChart(const Chart& chart) override {
        return painter_ ? keep("chart", ".png", painter_(chart)) : keep("chart", ".svg", svgOf(chart));
    }
    std::string keepPhoto(std::string_view jpeg) override { return keep("photo", ".jpg", jpeg); }

    [[nodiscard]] int count() const { return count_; }

private:
    std::string keep(const char* kind, const char* ending, std::string_view bytes);

    std::filesystem::path folder_;
    Naming naming_;
    Painter painter_;
    int count_ = 0;
};

} // namespace standfast
