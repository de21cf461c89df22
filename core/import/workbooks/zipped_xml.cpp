#include "import/workbooks/zipped_xml.h"

#include "import/workbooks/readers.h"

#include <algorithm>

namespace standfast {
namespace {

[[noreturn]] void refuseUnzipped() {
    refuse("This workbook is more than 200 MB once unzipped. Save just the sheet that holds the roster.");
}

std::string_view localName(std::string_view name) {
    return name.substr(name.find(':') + 1);
}

} // namespace

Archive::Archive(std::string_view bytes) {
    zip_source_t* source = zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr);
    zip_.reset(source == nullptr ? nullptr : zip_open_from_source(source, ZIP_RDONLY, nullptr));
    if (!zip_) {
        zip_source_free(source);
        refuseWorkbook();
    }
    std::uint64_t claimed = 0;
    for (zip_int64_t index = 0; index < zip_get_num_entries(zip_.get(), 0); ++index) {
        zip_stat_t file{};
        zip_stat_index(zip_.get(), index, 0, &file);
        if (file.encryption_method != ZIP_EM_NONE) {
            refusePassword();
        }
        claimed += std::min<std::uint64_t>(file.size, maxUnzippedBytes + 1);
    }
    if (claimed > maxUnzippedBytes) {
        refuseUnzipped();
    }
}

bool Archive::has(const std::string& name) const {
    return zip_name_locate(zip_.get(), name.c_str(), ZIP_FL_NOCASE) >= 0;
}

/// Counts what really comes out, as the sizes that an archive claims can be false.
pugi::xml_document Archive::xml(const std::string& name) {
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(zip_fopen(zip_.get(), name.c_str(), ZIP_FL_NOCASE),
                                                                  &zip_fclose);
    std::string text;
    std::string chunk(std::size_t{1} << 16U, '\0');
    zip_int64_t size = -1;
    while (file && (size = zip_fread(file.get(), chunk.data(), chunk.size())) > 0) {
        text.append(chunk, 0, size);
        unzipped_ += size;
        if (unzipped_ > maxUnzippedBytes) {
            refuseUnzipped();
        }
    }
    // The tree takes some 64 bytes for each tag.
    constexpr std::ptrdiff_t mostTags = 16'000'000;
    if (std::ranges::count(text, '<') > mostTags) {
        refuse("This workbook has too many cells to read. Save just the sheet that holds the roster.");
    }
    pugi::xml_document document;
    if (size < 0 || !document.load_buffer(text.data(), text.size(), pugi::parse_default | pugi::parse_ws_pcdata)) {
        refuseWorkbook();
    }
    return document;
}

pugi::xml_attribute attributeOf(pugi::xml_node node, std::string_view name) {
    return node.find_attribute([&](pugi::xml_attribute each) { return localName(each.name()) == name; });
}

void walk(pugi::xml_node root, const std::function<bool(pugi::xml_node, std::string_view)>& visit) {
    for (pugi::xml_node node = root.first_child(); !node.empty();) {
        if (!visit(node, localName(node.name())) && !node.first_child().empty()) {
            node = node.first_child();
            continue;
        }
        while (node != root && node.next_sibling().empty()) {
            node = node.parent();
        }
        node = node == root ? pugi::xml_node() : node.next_sibling();
    }
}

void eachNamed(pugi::xml_node root, std::string_view wanted, const std::function<void(pugi::xml_node)>& visit) {
    walk(root, [&](pugi::xml_node node, std::string_view name) {
        if (name == wanted) {
            visit(node);
        }
        return name == wanted;
    });
}

std::vector<Sheet> readZippedWorkbook(std::string_view bytes, const Progress& progress) {
    Archive archive(bytes);
    auto sheets = readOds(archive, progress);
    if (!sheets) {
        sheets = readXlsx(archive, progress);
    }
    if (!sheets) {
        refuse("This is a zipped file, but no xlsx or ods workbook. Copy the roster out of it and paste that, or save "
               "it as CSV.");
    }
    return std::move(*sheets);
}

} // namespace standfast
