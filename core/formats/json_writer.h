#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <string>

namespace standfast {

/// Writes JSON straight into a string. Building a tree of nlohmann's first took a sixth of the time of each entry.
/// A type joins in with a `write(JsonWriter&, const T&)` that can be found through its namespace.
class JsonWriter {
public:
    void raw(std::string_view json) { text_ += json; }

    void string(std::string_view text) {
        text_ += '"';
        for (auto run = text.begin(); run != text.end();) {
            const auto special = std::find_if(
                run, text.end(), [](unsigned char letter) { return letter < ' ' || letter == '"' || letter == '\\'; });
            text_.append(run, special);
            run = special;
            if (run != text.end()) {
                text_ += fmt::format("\\u{:04x}", static_cast<int>(*run++));
            }
        }
        text_ += '"';
    }

    /// Puts a comma unless an object or an array has just begun.
    void next() {
        if (text_.back() != '{' && text_.back() != '[') {
            text_ += ',';
        }
    }

    template <class T>
    void member(std::string_view key, const T& item) {
        next();
        string(key);
        text_ += ':';
        value(item);
    }

    template <class T>
    void value(const T& item) {
        if constexpr (requires { write(*this, item); }) {
            write(*this, item);
        } else if constexpr (std::is_convertible_v<T, std::string_view>) {
            string(item);
        } else if constexpr (std::is_enum_v<T>) {
            value(static_cast<int>(item));
        } else if constexpr (std::is_arithmetic_v<T>) {
            text_ += fmt::to_string(item);
        } else if constexpr (requires { item.has_value(); }) {
            item ? value(*item) : raw("null");
        } else if constexpr (requires { typename T::mapped_type; }) {
            raw("{");
            for (const auto& [key, each] : item) {
                member(key, each);
            }
            raw("}");
        } else {
            raw("[");
            for (const auto& each : item) {
                next();
                value(each);
            }
            raw("]");
        }
    }

    std::string take() { return std::move(text_); }

private:
    std::string text_;
};

} // namespace standfast
