#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace standfast {

/// Little-endian numbers in bytes that may be too few. Reading past the end refuses the workbook.
std::uint32_t unsignedAt(std::string_view bytes, std::size_t offset, std::size_t size);

/// One stream of a Microsoft compound file, as [MS-CFB] describes them. Nothing if it has none of that name.
std::optional<std::string> streamOf(std::string_view file, std::string_view name);

} // namespace standfast
