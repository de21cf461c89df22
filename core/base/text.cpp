#include "base/text.h"
#include "base/encoding.h"
#include "base/messages.h"
#include "base/result.h"

#include <fmt/format.h>
#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <iterator>
#include <limits>
#include <memory>

namespace standfast {
namespace {

bool continuesCharacter(char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U;
}

const utf8proc_uint8_t* bytesOf(std::string_view text) {
    return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

/// No library's detector reads every file that players have: see docs/programmers/architecture.md.
const char* encodingOf(std::string_view bytes) {
    // Latin text in UTF-16 with no BOM has a zero in every other byte.
    const bool zeroed = bytes.size() >= 4 && (bytes[0] == 0) != (bytes[1] == 0) && (bytes[0] == 0) == (bytes[2] == 0) &&
                        (bytes[1] == 0) == (bytes[3] == 0);
    if (bytes.starts_with("\xFF\xFE") || (zeroed && bytes[1] == 0)) {
        return "UTF-16LE";
    }
    if (bytes.starts_with("\xFE\xFF") || zeroed) {
        return "UTF-16BE";
    }
    return isUtf8(bytes) ? "UTF-8" : "WINDOWS-1252";
}

/// Bytes that are not UTF-8 pass as they are.
std::string mapCharacters(std::string_view text, utf8proc_int32_t (*map)(utf8proc_int32_t),
                          std::size_t most = SIZE_MAX) {
    std::string out;
    out.reserve(text.size());
    for (; !text.empty() && most > 0; --most) {
        utf8proc_int32_t point = 0;
        const auto length = utf8proc_iterate(bytesOf(text), std::ssize(text), &point);
        std::array<utf8proc_uint8_t, 4> mapped{*bytesOf(text)};
        const auto size = length > 0 ? utf8proc_encode_char(map(point), mapped.data()) : 1;
        std::copy_n(mapped.begin(), size, std::back_inserter(out));
        text.remove_prefix(std::max<utf8proc_ssize_t>(length, 1));
    }
    return out.append(text);
}

} // namespace

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view blanks = " \t\r\n";
    const std::size_t first = text.find_first_not_of(blanks);
    return first == std::string_view::npos ? "" : text.substr(first, text.find_last_not_of(blanks) - first + 1);
}

std::string lowered(std::string_view text) {
    return mapCharacters(text, utf8proc_tolower);
}

std::string uppered(std::string_view text) {
    return mapCharacters(text, utf8proc_toupper);
}

std::string folded(std::string_view utf8) {
    if (std::ranges::all_of(utf8, [](unsigned char byte) { return byte < 0x80; })) {
        std::string plain(utf8);
        std::ranges::transform(plain, plain.begin(), [](char letter) {
            return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
        });
        return plain;
    }
    // LUMP makes typographic quotes and dashes match the ones on a keyboard.
    constexpr int options = UTF8PROC_DECOMPOSE | UTF8PROC_CASEFOLD | UTF8PROC_STRIPMARK | UTF8PROC_LUMP;
    utf8proc_uint8_t* mapped = nullptr;
    const auto length = utf8proc_map(bytesOf(utf8), std::ssize(utf8), &mapped, static_cast<utf8proc_option_t>(options));
    const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> owner(mapped, &std::free);
    return length < 0 ? lowered(utf8) : std::string(mapped, mapped + length);
}

std::string plainWords(std::string_view utf8) {
    std::string words;
    for (const char letter : folded(utf8)) {
        const bool inWord = static_cast<unsigned char>(letter) >= 0x80 || (letter >= 'a' && letter <= 'z') ||
                            (letter >= '0' && letter <= '9');
        if (inWord || (!words.empty() && words.back() != ' ')) {
            words += inWord ? letter : ' ';
        }
    }
    return std::string(trimmed(words));
}

bool hasPhrase(std::string_view words, std::string_view phrase) {
    for (std::size_t at = words.find(phrase); !phrase.empty() && at != std::string_view::npos;
         at = words.find(phrase, at + 1)) {
        const std::size_t end = at + phrase.size();
        if ((at == 0 || words[at - 1] == ' ') && (end == words.size() || words[end] == ' ')) {
            return true;
        }
    }
    return false;
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
    std::size_t at = text.find(from);
    if (at == std::string::npos) {
        return text;
    }
    std::string out;
    std::size_t done = 0;
    for (; at != std::string::npos; at = text.find(from, done)) {
        out.append(text, done, at - done).append(to);
        done = at + from.size();
    }
    return out.append(text, done);
}

std::vector<std::string> split(std::string_view text, char separator) {
    std::vector<std::string> parts;
    for (std::size_t at = 0; at <= text.size();) {
        const std::size_t end = std::min(text.find(separator, at), text.size());
        parts.emplace_back(text.substr(at, end - at));
        at = end + 1;
    }
    return parts;
}

std::string capitalised(std::string_view text) {
    return mapCharacters(text, utf8proc_totitle, 1);
}

std::optional<int> wholeNumber(std::string_view text) {
    text = trimmed(text);
    int sign = 1;
    for (const std::string_view mark : {"+", "-", "−"}) {
        if (text.starts_with(mark)) {
            sign = mark == "+" ? 1 : -1;
            text.remove_prefix(mark.size());
            break;
        }
    }
    if (text.empty() || text.find_first_not_of("0123456789") != std::string_view::npos) {
        return std::nullopt;
    }
    long long value = 0;
    for (const char digit : text) {
        value = std::min<long long>((value * 10) + (digit - '0'), std::numeric_limits<int>::max());
    }
    return sign * static_cast<int>(value);
}

bool isUtf8(std::string_view text) {
    while (!text.empty()) {
        utf8proc_int32_t point = 0;
        const auto length = utf8proc_iterate(bytesOf(text), std::ssize(text), &point);
        if (length <= 0) {
            return false;
        }
        text.remove_prefix(length);
    }
    return true;
}

std::size_t characterCount(std::string_view utf8) {
    return utf8.size() - static_cast<std::size_t>(std::ranges::count_if(utf8, continuesCharacter));
}

std::string shortened(std::string_view utf8, std::size_t most) {
    if (characterCount(utf8) <= most) {
        return std::string(utf8);
    }
    std::size_t end = 0;
    for (std::size_t begun = 0; continuesCharacter(utf8[end]) || ++begun < most;) {
        ++end;
    }
    return std::string(utf8.substr(0, end)) + "…";
}

std::string decodeText(std::string_view bytes, const std::string& encoding) {
    const std::string_view unmarked = bytes.substr(bytes.starts_with("\xEF\xBB\xBF") ? 3 : 0);
    const auto text = toUtf8(std::string(unmarked), encoding.empty() ? encodingOf(unmarked) : uppered(encoding));
    if (!text) {
        refuse("There is no encoding {}. Give one such as utf-8, windows-1250, iso-8859-2 or shift_jis.",
               inQuotes(uppered(encoding)));
    }
    return replaced(replaced(text->substr(text->starts_with("\uFEFF") ? 3 : 0), "\r\n", "\n"), "\r", "\n");
}

std::string digestOf(std::string_view text) {
    std::uint64_t hash = 0xCBF29CE484222325U;
    for (const char byte : text) {
        hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001B3U;
    }
    return fmt::format("{:016x}", hash);
}

std::filesystem::path pathFromUtf8(std::string_view text) {
    return std::u8string(text.begin(), text.end());
}

std::string utf8(const std::filesystem::path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

} // namespace standfast
