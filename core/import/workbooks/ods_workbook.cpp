// OpenDocument spreadsheets, as OASIS ODF 1.3 describes them.

#include "base/text.h"
#include "campaign/model/state.h"
#include "import/workbooks/readers.h"
#include "import/workbooks/zipped_xml.h"

#include <algorithm>
#include <set>

namespace standfast {
namespace {

/// A comment or a drawing, whose words are not the cell's.
bool isPinnedOn(pugi::xml_node node, std::string_view name) {
    const std::string_view whole = node.name();
    return name == "annotation" || name == "shapes" || name == "frame" || whole.starts_with("draw:") ||
           whole.starts_with("dr3d:");
}

std::string textOf(pugi::xml_node cell, std::string_view type) {
    if (type == "float" || type == "currency") {
        return cellNumber(attributeOf(cell, "value").as_double());
    }
    if (type == "boolean") {
        return attributeOf(cell, "boolean-value").as_bool() ? "yes" : "no";
    }
    if (const std::string date = attributeOf(cell, "date-value").value(); type == "date") {
        return date.substr(0, date.find('T'));
    }
    std::string text;
    walk(cell, [&](pugi::xml_node node, std::string_view name) {
        constexpr int mostSpaces = 40;
        text += name == "s" ? std::string(std::clamp(attributeOf(node, "c").as_int(1), 0, mostSpaces), ' ') : "";
        text += (name == "p" && !text.empty()) || name == "tab" || name == "line-break" ? " " : "";
        text += node.parent() != cell ? node.value() : "";
        return isPinnedOn(node, name);
    });
    return text;
}

std::int64_t timesOf(pugi::xml_node node, std::string_view attribute) {
    return std::max(1, attributeOf(node, attribute).as_int(1));
}

/// Empty rows and cells that repeat, often by the million, are only counted.
void readRow(pugi::xml_node row, std::int64_t line, std::int64_t rows, SheetBuilder& sheet) {
    if (std::string_view(attributeOf(row, "visibility").as_string("visible")) != "visible") {
        sheet.hideRows(line, line + rows - 1);
    }
    std::int64_t column = 0;
    for (const pugi::xml_node cell : row.children()) {
        const std::int64_t columns = cell.type() == pugi::node_element ? timesOf(cell, "number-columns-repeated") : 0;
        const std::string_view type = attributeOf(cell, "value-type").value();
        const bool covered = std::string_view(cell.name()).ends_with("covered-table-cell");
        const std::string text = covered ? "" : textOf(cell, type);
        for (std::int64_t copy = 0; !trimmed(text).empty() && !sheet.isFull() && copy < rows * columns; ++copy) {
            const auto put = type == "date" || type == "time" ? &SheetBuilder::putDate : &SheetBuilder::put;
            (sheet.*put)(line + (copy / columns), column + (copy % columns), text);
        }
        if (const std::int64_t spanned = timesOf(cell, "number-rows-spanned"); spanned > 1) {
            sheet.merge(line, line + spanned - 1, column);
        }
        column += columns;
    }
}

std::set<std::string> hiddenStyles(pugi::xml_node content) {
    std::set<std::string> names;
    eachNamed(content, "table-properties", [&](pugi::xml_node properties) {
        if (!attributeOf(properties, "display").as_bool(true)) {
            names.insert(attributeOf(properties.parent(), "name").value());
        }
    });
    return names;
}

} // namespace

std::optional<std::vector<Sheet>> readOds(Archive& archive, const Progress& progress) {
    if (const std::string manifest = "META-INF/manifest.xml"; archive.has(manifest)) {
        eachNamed(archive.xml(manifest), "encryption-data", [](pugi::xml_node /*lock*/) { refusePassword(); });
    }
    if (!archive.has("content.xml")) {
        return std::nullopt;
    }
    const pugi::xml_document content = archive.xml("content.xml");
    const std::set<std::string> hidden = hiddenStyles(content);
    std::vector<Sheet> sheets;
    std::int64_t room = roomForCells;
    eachNamed(content, "table", [&](pugi::xml_node table) {
        SheetBuilder sheet(attributeOf(table, "name").value(), room,
                           hidden.contains(attributeOf(table, "style-name").value()));
        std::int64_t line = 0;
        walk(table, [&](pugi::xml_node node, std::string_view name) {
            if (name == "table-row") {
                const std::int64_t rows = timesOf(node, "number-rows-repeated");
                progress(line % maxCombatants, maxCombatants);
                readRow(node, line, rows, sheet);
                line += rows;
            }
            return name == "table-row" || isPinnedOn(node, name);
        });
        sheets.push_back(sheet.finish());
    });
    return sheets;
}

} // namespace standfast
