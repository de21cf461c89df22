#include "import/workbooks/zipped_xml.h"

#include "base/text.h"
#include "import/workbooks/readers.h"

#include <algorithm>
#include <array>
#include <unzip.h>

namespace standfast {
namespace {

[[noreturn]] void refuseUnzipped() {
    refuse("This workbook is more than 200 MB once unzipped. Save just the sheet that holds the roster.");
}

std::string_view localName(std::string_view name) {
    return name.substr(name.find(':') + 1);
}

/// Programs differ in the case of a part's name.
std::string keyFor(const std::string& name) {
    return isUtf8(name) ? lowered(name) : name;
}

template <class Source>
unzFile openInMemory(Source* source) {
    zlib_filefunc64_def access{
        .zopen64_file = [](void* own, const void* /*name*/, int /*mode*/) { return own; },
        .zread_file =
            [](void* own, void* /*stream*/, void* into, uLong most) {
                auto& from = *static_cast<Source*>(own);
                const std::size_t read =
                    from.at < from.bytes.size() ? from.bytes.copy(static_cast<char*>(into), most, from.at) : 0;
                from.at += read;
                return static_cast<uLong>(read);
            },
        .ztell64_file = [](void* own, void* /*stream*/) -> ZPOS64_T { return static_cast<Source*>(own)->at; },
        .zseek64_file =
            [](void* own, void* /*stream*/, ZPOS64_T offset, int origin) {
                auto& from = *static_cast<Source*>(own);
                from.at = offset + (origin == ZLIB_FILEFUNC_SEEK_END ? from.bytes.size() : 0) +
                          (origin == ZLIB_FILEFUNC_SEEK_CUR ? from.at : 0);
                return 0L;
            },
        .zclose_file = [](void* /*own*/, void* /*stream*/) { return 0; },
        .zerror_file = [](void* /*own*/, void* /*stream*/) { return 0; },
        .opaque = source};
    return unzOpen2_64("", &access);
}

} // namespace

Archive::Archive(std::string_view bytes)
    : source_(std::make_unique<Source>(Source{bytes})), zip_(openInMemory(source_.get()), &unzClose) {
    if (!zip_) {
        refuseWorkbook();
    }
    std::uint64_t claimed = 0;
    for (int found = unzGoToFirstFile(zip_.get()); found == UNZ_OK; found = unzGoToNextFile(zip_.get())) {
        unz_file_info64 file{};
        std::array<char, 512> name{};
        unz64_file_pos place{};
        if (unzGetCurrentFileInfo64(zip_.get(), &file, name.data(), name.size() - 1, nullptr, 0, nullptr, 0) !=
                UNZ_OK ||
            unzGetFilePos64(zip_.get(), &place) != UNZ_OK) {
            refuseWorkbook();
        }
        if (constexpr uLong encrypted = 1; (file.flag & encrypted) != 0) {
            refusePassword();
        }
        parts_.try_emplace(keyFor(name.data()), place.pos_in_zip_directory, place.num_of_file);
        claimed += std::min<std::uint64_t>(file.uncompressed_size, maxUnzippedBytes + 1);
    }
    if (claimed > maxUnzippedBytes) {
        refuseUnzipped();
    }
}

bool Archive::has(const std::string& name) const {
    return parts_.contains(keyFor(name));
}

/// Counts what really comes out, as the sizes that an archive claims can be false.
pugi::xml_document Archive::xml(const std::string& name) {
    const auto part = parts_.find(keyFor(name));
    if (part == parts_.end()) {
        refuseWorkbook();
    }
    const unz64_file_pos place{part->second.first, part->second.second};
    if (unzGoToFilePos64(zip_.get(), &place) != UNZ_OK || unzOpenCurrentFile(zip_.get()) != UNZ_OK) {
        refuseWorkbook();
    }
    std::string text;
    std::string chunk(std::size_t{1} << 16U, '\0');
    int size = 0;
    while ((size = unzReadCurrentFile(zip_.get(), chunk.data(), static_cast<unsigned>(chunk.size()))) > 0) {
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
    if (size < 0 || unzCloseCurrentFile(zip_.get()) != UNZ_OK ||
        !document.load_buffer(text.data(), text.size(), pugi::parse_default | pugi::parse_ws_pcdata)) {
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
