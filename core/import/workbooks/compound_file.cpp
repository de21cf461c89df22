#include "import/workbooks/compound_file.h"

#include "base/text.h"
#include "import/workbooks/readers.h"

namespace standfast {
namespace {

constexpr std::uint32_t lastSector = 0xFFFFFFFA;

/// Bytes in equal sectors, with a table that gives the sector after each.
struct Sectors {
    std::string_view bytes;
    std::size_t size = 0;
    std::string table;

    [[nodiscard]] std::string_view at(std::size_t sector) const {
        if (sector * size >= bytes.size()) {
            refuseWorkbook();
        }
        return bytes.substr(sector * size, size);
    }

    [[nodiscard]] std::string chain(std::uint32_t sector) const {
        std::string whole;
        for (std::size_t length = 0; sector <= lastSector; sector = unsignedAt(table, std::size_t{sector} * 4, 4)) {
            if (length++ * size > bytes.size()) {
                refuseWorkbook();
            } // It loops.
            whole += at(sector);
        }
        return whole;
    }
};

Sectors sectorsOf(std::string_view file) {
    const std::uint32_t shift = unsignedAt(file, 30, 2);
    if ((shift != 9 && shift != 12) || file.size() < (std::size_t{1} << shift)) {
        refuseWorkbook();
    }
    Sectors sectors{file.substr(std::size_t{1} << shift), std::size_t{1} << shift};
    // The header lists the first 109 sectors of the table, and further sectors list the rest.
    std::string list(file.substr(76, std::size_t{109} * 4));
    for (std::uint32_t next = unsignedAt(file, 68, 4); next <= lastSector && list.size() < file.size();) {
        const std::string_view more = sectors.at(next);
        next = unsignedAt(more, sectors.size - 4, 4);
        list += more.substr(0, sectors.size - 4);
    }
    for (std::size_t at = 0;
         at < list.size() && sectors.table.size() < file.size() && unsignedAt(list, at, 4) <= lastSector; at += 4) {
        sectors.table += sectors.at(unsignedAt(list, at, 4));
    }
    return sectors;
}

} // namespace

std::uint32_t unsignedAt(std::string_view bytes, std::size_t offset, std::size_t size) {
    if (offset + size > bytes.size()) {
        refuseWorkbook();
    }
    std::uint32_t value = 0;
    for (std::size_t index = size; index > 0; --index) {
        value = (value << 8U) | static_cast<unsigned char>(bytes[offset + index - 1]);
    }
    return value;
}

std::optional<std::string> streamOf(std::string_view file, std::string_view name) {
    constexpr std::size_t entrySize = 128;
    const Sectors sectors = sectorsOf(file);
    const std::string directory = sectors.chain(unsignedAt(file, 48, 4));
    for (std::size_t at = 0; at + entrySize <= directory.size(); at += entrySize) {
        const std::string title = decodeText("\xFF\xFE" + directory.substr(at, 64));
        if (lowered(title.substr(0, title.find('\0'))) != lowered(name)) {
            continue;
        }
        const std::uint32_t start = unsignedAt(directory, at + 116, 4);
        const std::uint32_t size = unsignedAt(directory, at + 120, 4);
        if (size >= unsignedAt(file, 56, 4)) {
            return sectors.chain(start).substr(0, size);
        }
        // Short streams share one long one, which belongs to the first entry.
        const std::string shared = sectors.chain(unsignedAt(directory, 116, 4));
        return Sectors{shared, 64, sectors.chain(unsignedAt(file, 60, 4))}.chain(start).substr(0, size);
    }
    return std::nullopt;
}

} // namespace standfast
