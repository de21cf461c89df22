// Excel 97-2003 workbooks, as [MS-XLS] describes them. FreeXL would leave every formula's cell empty.

#include "base/text.h"
#include "import/workbooks/compound_file.h"
#include "import/workbooks/readers.h"

#include <array>
#include <bit>

namespace standfast {
namespace {

enum class Biff : std::uint16_t {
    Formula = 0x06,
    End = 0x0A,
    Dates1904 = 0x22,
    Password = 0x2F,
    Continue = 0x3C,
    SheetName = 0x85,
    PackedNumbers = 0xBD,
    CellStyle = 0xE0,
    Merged = 0xE5,
    Strings = 0xFC,
    SharedText = 0xFD,
    Number = 0x203,
    Text = 0x204,
    Boolean = 0x205,
    FormulaText = 0x207,
    Row = 0x208,
    PackedNumber = 0x27E,
    Format = 0x41E,
    Begin = 0x809
};

/// A record, with the parts that continue it.
class Record {
public:
    /// Reads the one at `offset`, and moves that past it.
    Record(std::string_view stream, std::size_t& offset) : type_(static_cast<Biff>(unsignedAt(stream, offset, 2))) {
        for (bool more = true; more;) {
            const std::size_t size = unsignedAt(stream, offset + 2, 2);
            parts_.push_back(stream.substr(offset + 4, size));
            offset += 4 + size;
            more = offset + 4 <= stream.size() && static_cast<Biff>(unsignedAt(stream, offset, 2)) == Biff::Continue;
        }
    }

    [[nodiscard]] Biff type() const { return type_; }
    [[nodiscard]] bool hasMore(std::size_t size = 1) const {
        return part_ + 1 < parts_.size() || parts_[part_].size() >= size;
    }

    std::uint32_t take(std::size_t size) {
        turnPage();
        const std::uint32_t value = unsignedAt(parts_[part_], 0, size);
        parts_[part_].remove_prefix(size);
        return value;
    }

    std::uint64_t takeLong() {
        const std::uint64_t low = take(4);
        return low | (std::uint64_t{take(4)} << 32U);
    }

    std::string takeText(std::size_t sizeOfLength) {
        const std::uint32_t length = take(sizeOfLength);
        std::uint32_t flags = take(1);
        std::uint64_t trailing = (flags & 8U) != 0 ? 4 * take(2) : 0;
        trailing += (flags & 4U) != 0 ? take(4) : 0;
        std::string wide = "\xFF\xFE";
        for (std::uint32_t index = 0; index < length; ++index) {
            flags = turnPage() ? take(1) : flags; // Each part says afresh how wide its characters are.
            const std::uint32_t unit = take(1 + (flags & 1U));
            wide += {static_cast<char>(unit & 0xFFU), static_cast<char>(unit >> 8U)};
        }
        for (; trailing > 0; --trailing) {
            take(1);
        }
        return decodeText(wide);
    }

private:
    bool turnPage() {
        const bool turns = parts_[part_].empty() && part_ + 1 < parts_.size();
        part_ += turns ? 1 : 0;
        return turns;
    }

    Biff type_;
    std::vector<std::string_view> parts_;
    std::size_t part_ = 0;
};

double unpacked(std::uint32_t packed) {
    const double value = (packed & 2U) != 0 ? static_cast<std::int32_t>(packed & ~3U) / 4.0
                                            : std::bit_cast<double>(std::uint64_t{packed & ~3U} << 32U);
    return (packed & 1U) != 0 ? value / 100 : value;
}

/// What the start of a workbook says for all its sheets.
struct Globals {
    struct SheetName {
        std::string name;
        bool hidden = false;
    };

    std::map<std::size_t, SheetName> sheets; ///< By where each begins.
    std::vector<std::string> strings;
    NumberStyles styles;

    void read(Record& record) {
        constexpr std::uint32_t macroModule = 6;
        if (record.type() == Biff::SheetName) {
            const std::size_t start = record.take(4);
            const bool hidden = (record.take(1) & 3U) != 0;
            if (record.take(1) != macroModule) {
                sheets[start] = {record.takeText(1), hidden};
            }
        } else if (record.type() == Biff::Strings) {
            for (record.takeLong(); record.hasMore();) {
                strings.push_back(record.takeText(2));
            }
        } else if (record.type() == Biff::Format) {
            const auto format = static_cast<int>(record.take(2));
            styles.addFormat(format, record.takeText(2));
        } else if (record.type() == Biff::CellStyle) {
            record.take(2);
            styles.addStyle(static_cast<int>(record.take(2)));
        } else if (record.type() == Biff::Dates1904) {
            styles.countFrom1904(record.take(2) != 0);
        }
    }
};

void readLayout(Record& record, SheetBuilder& sheet) {
    constexpr std::uint32_t noHeight = 0x20;
    if (record.type() == Biff::Row) {
        const std::uint32_t row = record.take(2);
        record.takeLong();
        if (record.take(2); (record.take(2) & noHeight) != 0) {
            sheet.hideRows(row, row);
        }
    } else if (record.type() == Biff::Merged) {
        for (record.take(2); record.hasMore(8); record.take(2)) {
            const std::uint32_t first = record.take(2);
            const std::uint32_t last = record.take(2);
            sheet.merge(first, last, record.take(2));
        }
    }
}

void readCells(Record& record, const Globals& globals, SheetBuilder& sheet, std::pair<int, int>& place) {
    std::uint32_t style = 0;
    const auto begin = [&] {
        place.first = static_cast<int>(record.take(2));
        place.second = static_cast<int>(record.take(2));
        style = record.take(2);
    };
    const auto put = [&](const std::string& text) { sheet.put(place.first, place.second, text); };
    const auto putNumber = [&](double value) {
        sheet.putNumber(place.first, place.second, value, globals.styles.at(style));
    };
    switch (record.type()) {
    case Biff::SharedText: {
        begin();
        const std::uint32_t index = record.take(4);
        put(index < globals.strings.size() ? globals.strings[index] : "");
        break;
    }
    case Biff::Text:
        begin();
        put(record.takeText(2));
        break;
    case Biff::FormulaText:
        put(record.takeText(2));
        break;
    case Biff::Number:
    case Biff::Formula: {
        // A formula has the value that it had when it was saved. Text comes in a record of its own.
        begin();
        const std::uint64_t bits = record.takeLong();
        const std::array<std::string, 4> byKind{"", ((bits >> 16U) & 1U) != 0 ? "yes" : "no", "#ERROR", ""};
        bits >> 48U == 0xFFFF ? put(byKind.at(bits & 3U)) : putNumber(std::bit_cast<double>(bits));
        break;
    }
    case Biff::Boolean: {
        begin();
        const std::uint32_t value = record.take(2);
        put(value > 1 ? "#ERROR" : std::array{"no", "yes"}.at(value));
        break;
    }
    case Biff::PackedNumber:
    case Biff::PackedNumbers:
        begin();
        putNumber(unpacked(record.take(4)));
        while (record.hasMore(6)) {
            style = record.take(2);
            ++place.second;
            putNumber(unpacked(record.take(4)));
        }
        break;
    default:
        readLayout(record, sheet);
        break;
    }
}

} // namespace

std::vector<Sheet> readBinaryWorkbook(std::string_view bytes, const Progress& progress) {
    const auto stream = streamOf(bytes, "Workbook");
    if (!stream && streamOf(bytes, "EncryptedPackage")) { // That is how an xlsx file is locked.
        refusePassword();
    }
    if (!stream) {
        refuse("This is not a workbook from Excel 97 or later. Open it in a spreadsheet, and save it as xlsx or CSV.");
    }
    Globals globals;
    const auto& names = globals.sheets;
    std::vector<Sheet> sheets;
    std::int64_t room = roomForCells;
    std::optional<SheetBuilder> sheet;
    std::pair<int, int> place;
    int depth = 0; // A chart is a sheet within a sheet.
    for (std::size_t offset = 0;
         offset + 4 <= stream->size() && (offset == 0 || depth > 0 || sheets.size() < names.size());) {
        const auto named = names.find(offset);
        Record record(*stream, offset);
        progress(offset, stream->size());
        depth += static_cast<int>(record.type() == Biff::Begin) - static_cast<int>(record.type() == Biff::End);
        if (record.type() == Biff::Password) {
            refusePassword();
        }
        if (named != names.end()) {
            sheet.emplace(named->second.name, room, named->second.hidden);
        } else if (!sheet) {
            globals.read(record);
        } else if (depth == 0) {
            sheets.push_back(sheet->finish());
            sheet.reset();
        } else if (depth == 1) {
            readCells(record, globals, *sheet, place);
        }
    }
    if (sheets.size() < names.size()) {
        refuseWorkbook();
    }
    return sheets;
}

} // namespace standfast
