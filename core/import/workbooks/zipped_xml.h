#pragma once

#include "import/sheet.h"

#include <pugixml.hpp>

#include <functional>
#include <map>
#include <memory>
#include <optional>

namespace standfast {

/// A zip file of XML parts, as xlsx and ods workbooks are. Refuses one that is damaged, locked or too large.
class Archive {
public:
    explicit Archive(std::string_view bytes);

    [[nodiscard]] bool has(const std::string& name) const;
    pugi::xml_document xml(const std::string& name);

private:
    /// What minizip reads, and how far it has got.
    struct Source {
        std::string_view bytes;
        std::uint64_t at = 0;
    };

    std::unique_ptr<Source> source_;
    std::unique_ptr<void, int (*)(void*)> zip_;
    std::map<std::string, std::pair<std::uint64_t, std::uint64_t>> parts_; ///< Where each is in its directory.
    std::size_t unzipped_ = 0;
};

/// By its name without any prefix, as programs differ in those.
pugi::xml_attribute attributeOf(pugi::xml_node node, std::string_view name);
/// Calls `visit` for each node under `root` in order, and looks inside it unless that returns true.
void walk(pugi::xml_node root, const std::function<bool(pugi::xml_node, std::string_view)>& visit);
void eachNamed(pugi::xml_node root, std::string_view wanted, const std::function<void(pugi::xml_node)>& visit);

/// Nothing if the archive is not of that kind.
std::optional<std::vector<Sheet>> readXlsx(Archive& archive, const Progress& progress);
std::optional<std::vector<Sheet>> readOds(Archive& archive, const Progress& progress);

} // namespace standfast
