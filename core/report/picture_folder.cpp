#include "report/picture_folder.h"

#include "base/result.h"
#include "base/text.h"
#include "platform/files.h"

#include <cctype>

namespace standfast {
namespace {

std::string asLink(std::string_view name) {
    std::string link;
    for (const unsigned char byte : name) {
        const bool plain = byte < 0x80 && (std::isalnum(byte) != 0 || byte == '-' || byte == '.');
        link += plain ? std::string(1, static_cast<char>(byte)) : fmt::format("%{:02X}", byte);
    }
    return link;
}

} // namespace

std::string PictureFolder::keep(const char* kind, const char* ending, std::string_view bytes) {
    std::error_code failure;
    if (std::filesystem::create_directory(folder_, failure); failure) {
        throwIoError("The folder {} could not be made for the pictures. Choose another name or place.", utf8(folder_));
    }
    ++count_;
    const std::string name = naming_ == Naming::InOrder ? fmt::format("{:02}{}", count_, ending)
                                                        : fmt::format("{}-{}{}", kind, digestOf(bytes), ending);
    writeFile(folder_ / name, [&](std::ostream& out) { out << bytes; });
    return asLink(utf8(folder_.filename())) + "/" + name;
}

} // namespace standfast
