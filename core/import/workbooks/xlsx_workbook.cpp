// Excel workbooks since 2007, as ECMA-376 describes them.

#include "base/text.h"
#include "campaign/model/state.h"
#include "import/workbooks/readers.h"
#include "import/workbooks/zipped_xml.h"
#include "rules/expression/expression.h"

#include <algorithm>
#include <charconv>
#include <utility>

namespace standfast {
namespace {

/// The parts that one part of the package refers to.
class Relationships {
public:
    /// An empty `source` is the package itself.
    Relationships(Archive& archive, const std::string& source) {
        const std::string folder = source.substr(0, source.rfind('/') + 1);
        const std::string list = folder + "_rels/" + source.substr(folder.size()) + ".rels";
        if (!archive.has(list)) {
            return;
        }
        eachNamed(archive.xml(list), "Relationship", [&](pugi::xml_node link) {
            const std::string target = replaced(replaced(link.attribute("Target").value(), "\\", "/"), "%20", " ");
            std::vector<std::string> path;
            for (const std::string& step : split(target.starts_with('/') ? target : folder + target, '/')) {
                if (step == ".." && !path.empty()) {
                    path.pop_back();
                } else if (step != "." && step != "..") {
                    path.push_back(step);
                }
            }
            const std::string_view type = link.attribute("Type").value();
            byId_[link.attribute("Id").value()] = join(path, "/");
            byType_[std::string(type.substr(type.rfind('/') + 1))] = join(path, "/");
        });
    }

    [[nodiscard]] std::string ofType(const std::string& type) const {
        return byType_.contains(type) ? byType_.at(type) : "";
    }
    /// Each is given once, however many sheets name it.
    std::string take(const std::string& id) { return std::exchange(byId_[id], {}); }

private:
    std::map<std::string, std::string> byId_;
    std::map<std::string, std::string> byType_;
};

/// With the UTF-16 code that each `_xHHHH_` stands for.
std::string unescaped(std::string_view text) {
    constexpr std::size_t length = 7;
    std::string plain;
    while (!text.empty()) {
        std::string wide = "\xFF\xFE";
        unsigned code = 0;
        while (text.size() >= length && text.starts_with("_x") && text[length - 1] == '_' &&
               std::from_chars(&text[2], &text[length - 1], code, 16).ptr == &text[length - 1]) {
            if (code != 0 && code != '\r') {
                wide += {static_cast<char>(code & 0xFFU), static_cast<char>(code >> 8U)};
            }
            text.remove_prefix(length);
        }
        const std::string_view literal = text.substr(0, text.find("_x", 1));
        plain.append(wide.size() > 2 ? decodeText(wide) : "").append(literal);
        text.remove_prefix(literal.size());
    }
    return plain;
}

/// A string, without its phonetic guides.
std::string runsOf(pugi::xml_node item) {
    std::string text;
    walk(item, [&](pugi::xml_node node, std::string_view name) {
        text += name == "t" ? node.child_value() : "";
        return name == "rPh";
    });
    return unescaped(text);
}

/// The row and column of "B7", each from 1, or 0 where it gives none.
std::pair<std::int64_t, std::int64_t> placeOf(std::string_view reference) {
    std::int64_t column = 0;
    for (int letters = 0; letters < 3 && !reference.empty() && reference.front() >= 'A' && reference.front() <= 'Z';
         ++letters) {
        column = (column * 26) + (reference.front() - 'A' + 1);
        reference.remove_prefix(1);
    }
    return {wholeNumber(reference).value_or(0), column};
}

/// What a workbook holds for all its sheets.
struct Common {
    std::vector<std::string> strings;
    NumberStyles styles;
};

void readCell(pugi::xml_node cell, std::int64_t row, std::int64_t column, const Common& common, SheetBuilder& sheet) {
    const std::string_view type = cell.attribute("t").value();
    pugi::xml_text held;
    eachNamed(cell, "v", [&](pugi::xml_node node) { held = node.text(); });
    const std::string value = held.get();
    if (type == "s") {
        const auto index = static_cast<std::size_t>(wholeNumber(value).value_or(-1));
        sheet.put(row, column, index < common.strings.size() ? common.strings[index] : "");
    } else if (type == "b") {
        sheet.put(row, column, value == "1" ? "yes" : "no");
    } else if (type == "d") {
        sheet.putDate(row, column, value.substr(0, value.find('T')));
    } else if (double amount = 0;
               (type.empty() || type == "n") &&
               std::from_chars(value.data(), std::to_address(value.end()), amount).ec == std::errc()) {
        sheet.putNumber(row, column, amount, common.styles.at(cell.attribute("s").as_uint()));
    } else {
        sheet.put(row, column, type == "inlineStr" ? runsOf(cell) : unescaped(value));
    }
}

void readRows(pugi::xml_node root, const Common& common, SheetBuilder& sheet, const Progress& progress) {
    std::int64_t line = 0;
    eachNamed(root, "row", [&](pugi::xml_node row) {
        line = row.attribute("r").as_int(static_cast<int>(std::min<std::int64_t>(line + 1, maxNumber)));
        progress(line % maxCombatants, maxCombatants);
        if (row.attribute("hidden").as_bool()) {
            sheet.hideRows(line - 1, line - 1);
        }
        std::int64_t column = 0;
        eachNamed(row, "c", [&](pugi::xml_node cell) {
            const std::int64_t named = placeOf(cell.attribute("r").value()).second;
            column = named > 0 ? named : column + 1;
            if (!sheet.isFull() && !cell.first_child().empty()) {
                readCell(cell, line - 1, column - 1, common, sheet);
            }
        });
    });
    eachNamed(root, "mergeCell", [&](pugi::xml_node range) {
        const std::string_view corners = range.attribute("ref").value();
        const auto [first, column] = placeOf(corners.substr(0, corners.find(':')));
        sheet.merge(first - 1, placeOf(corners.substr(corners.find(':') + 1)).first - 1, column - 1);
    });
}

Common readCommon(Archive& archive, const Relationships& parts, pugi::xml_node workbook) {
    Common common;
    if (const std::string part = parts.ofType("sharedStrings"); archive.has(part)) {
        eachNamed(archive.xml(part), "si", [&](pugi::xml_node item) { common.strings.push_back(runsOf(item)); });
    }
    if (const std::string part = parts.ofType("styles"); archive.has(part)) {
        const pugi::xml_document styles = archive.xml(part);
        eachNamed(styles, "numFmts", [&](pugi::xml_node all) {
            eachNamed(all, "numFmt", [&](pugi::xml_node format) {
                common.styles.addFormat(format.attribute("numFmtId").as_int(), format.attribute("formatCode").value());
            });
        });
        eachNamed(styles, "cellXfs", [&](pugi::xml_node all) {
            eachNamed(all, "xf",
                      [&](pugi::xml_node style) { common.styles.addStyle(style.attribute("numFmtId").as_int()); });
        });
    }
    eachNamed(workbook, "workbookPr", [&](pugi::xml_node node) {
        if (const pugi::xml_attribute from1904 = node.attribute("date1904"); !from1904.empty()) {
            common.styles.countFrom1904(from1904.as_bool());
        }
    });
    return common;
}

} // namespace

std::optional<std::vector<Sheet>> readXlsx(Archive& archive, const Progress& progress) {
    const std::string main = Relationships(archive, "").ofType("officeDocument");
    const pugi::xml_document workbook =
        archive.has(main) && !main.ends_with(".bin") ? archive.xml(main) : pugi::xml_document();
    if (!std::string_view(workbook.document_element().name()).ends_with("workbook")) {
        return std::nullopt;
    }
    Relationships parts(archive, main);
    const Common common = readCommon(archive, parts, workbook);
    std::vector<Sheet> sheets;
    std::int64_t room = roomForCells;
    eachNamed(workbook, "sheet", [&](pugi::xml_node node) {
        // A module of macros is listed as a sheet, with no part.
        if (const std::string id = attributeOf(node, "id").value(); !id.empty()) {
            const std::string_view state = node.attribute("state").as_string("visible");
            SheetBuilder sheet(unescaped(node.attribute("name").value()), room, state != "visible");
            readRows(archive.xml(parts.take(id)), common, sheet, progress);
            sheets.push_back(sheet.finish());
        }
    });
    return sheets;
}

} // namespace standfast
