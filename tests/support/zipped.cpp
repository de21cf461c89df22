#include "support/zipped.h"

#include <zip.h>

namespace standfast::test {

std::string zipped(const std::map<std::string, std::string>& parts) {
    zip_source_t* memory = zip_source_buffer_create(nullptr, 0, 0, nullptr);
    zip_source_keep(memory);
    zip_t* archive = zip_open_from_source(memory, ZIP_TRUNCATE, nullptr);
    for (const auto& [name, text] : parts) {
        zip_source_t* part = zip_source_buffer(archive, text.data(), text.size(), 0);
        if (const zip_int64_t index = zip_file_add(archive, name.c_str(), part, 0); index >= 0) {
            zip_set_file_compression(archive, index, ZIP_CM_STORE, 0);
        } else { // Two names can be one to libzip, which guesses their encodings.
            zip_source_free(part);
        }
    }
    zip_close(archive);
    zip_stat_t made{};
    zip_source_stat(memory, &made);
    std::string bytes(made.size, '\0');
    zip_source_open(memory);
    zip_source_read(memory, bytes.data(), bytes.size());
    zip_source_close(memory);
    zip_source_free(memory);
    return bytes;
}

} // namespace standfast::test
