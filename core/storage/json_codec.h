#pragma once

#include "base/lookup.h"
#include "base/result.h"
#include "storage/saved_keys.h"

#include <nlohmann/json.hpp>
#include <ranges>
#include <string>
#include <string_view>

namespace standfast {

// Writes and reads any value that has saved keys.

using ReadJson = nlohmann::json;
using WrittenJson = nlohmann::ordered_json; // So that keys come out in the order of their table.

template <class T>
concept HasKeys = !std::is_null_pointer_v<decltype(savedKeys<T>)>;
template <class T>
concept HasTable = !std::is_null_pointer_v<decltype(enumTable<T>)>;
template <class T>
concept IsShared = requires(T shared) { shared.edit(); };
template <class T>
concept IsMap = requires { typename T::mapped_type; };
template <class T>
concept IsList = std::ranges::range<T> && !IsMap<T> && !std::is_same_v<T, std::string>;

template <class T>
WrittenJson toJson(const T& value);

// Keys that a release has given, and that no one member stands for. They are in released_keys.cpp.
void addReleasedKeys(WrittenJson& json, const State& state);
void readReleasedKeys(const ReadJson& json, State& state);
void addReleasedKeys(WrittenJson& json, const ServiceStatus& service);
void readReleasedKeys(const ReadJson& json, ServiceStatus& service);
void readReleasedKeys(const ReadJson& json, BattleDescribed& event);

template <HasKeys T>
void addMembers(WrittenJson& json, const T& value) {
    auto& object = json.get_ref<WrittenJson::object_t&>();
    object.reserve(object.size() + std::tuple_size_v<decltype(savedKeys<T>)>);
    [[maybe_unused]] const auto add = [&]<class Member>(const Key<T, Member>& key) {
        const Member& member = value.*key.member;
        if constexpr (HasKeys<Member>) {
            if (key.name == nullptr) {
                addMembers(json, member);
                return;
            }
        }
        if constexpr (requires { member.empty(); }) {
            if (member.empty()) {
                return;
            }
        } else if constexpr (std::equality_comparable<Member>) {
            if (key.sparse && member == Member()) {
                return;
            }
        }
        object.emplace_back(key.name, toJson(member));
    };
    std::apply([&](const auto&... keys) { (add(keys), ...); }, savedKeys<T>);
    if constexpr (requires { addReleasedKeys(json, value); }) {
        addReleasedKeys(json, value);
    }
}

template <class T>
WrittenJson toJson(const T& value) {
    if constexpr (HasKeys<T>) {
        WrittenJson json = WrittenJson::object();
        addMembers(json, value);
        return json;
    } else if constexpr (HasTable<T>) {
        return keyOf(value);
    } else if constexpr (std::is_same_v<T, Value>) {
        return std::visit(Overloaded{[](std::monostate) { return WrittenJson(); },
                                     [](CombatantId id) { return WrittenJson{{"combatant", id}}; },
                                     [](const auto& plain) { return WrittenJson(plain); }},
                          value);
    } else if constexpr (IsShared<T>) {
        return toJson(*value);
    } else if constexpr (requires { value.has_value(); }) {
        return value ? toJson(*value) : WrittenJson();
    } else if constexpr (IsMap<T>) {
        WrittenJson::object_t object;
        object.reserve(value.size());
        for (const auto& [key, each] : value) {
            object.emplace_back(key, toJson(each));
        }
        return object;
    } else if constexpr (IsList<T>) {
        WrittenJson::array_t list;
        list.reserve(value.size());
        for (const auto& each : value) {
            list.push_back(toJson(each));
        }
        return list;
    } else {
        return value;
    }
}

inline Value valueFrom(const ReadJson& json) {
    if (json.is_null()) {
        return {};
    }
    if (json.is_boolean()) {
        return json.get<bool>();
    }
    if (json.is_object()) {
        return json.at("combatant").get<CombatantId>();
    }
    return json.is_number_integer() ? Value(json.get<int>()) : Value(json.get<std::string>());
}

template <class T>
void fromJson(const ReadJson& json, T& value) {
    if constexpr (HasKeys<T>) {
        const auto& object = json.get_ref<const ReadJson::object_t&>();
        [[maybe_unused]] const auto take = [&](const char* key, auto& member) {
            if (key == nullptr) {
                fromJson(json, member);
            } else if (const auto found = object.find(std::string_view(key)); found != object.end()) {
                fromJson(found->second, member);
            }
        };
        std::apply([&](const auto&... keys) { (take(keys.name, value.*keys.member), ...); }, savedKeys<T>);
        if constexpr (requires { readReleasedKeys(json, value); }) {
            readReleasedKeys(json, value);
        }
    } else if constexpr (HasTable<T>) {
        value = fromKey<T>(json.get<std::string>()).value_or(T{});
    } else if constexpr (std::is_same_v<T, Value>) {
        value = valueFrom(json);
    } else if constexpr (IsShared<T>) {
        fromJson(json, value.edit());
    } else if constexpr (requires { value.has_value(); }) {
        json.is_null() ? value.reset() : fromJson(json, value.emplace());
    } else if constexpr (IsMap<T>) {
        for (const auto& [key, each] : json.get_ref<const ReadJson::object_t&>()) {
            fromJson(each, value.try_emplace(value.end(), key)->second);
        }
    } else if constexpr (IsList<T>) {
        value.clear();
        for (const ReadJson& each : json.get_ref<const ReadJson::array_t&>()) {
            typename T::value_type item{};
            fromJson(each, item);
            value.insert(value.end(), std::move(item));
        }
    } else {
        json.get_to(value);
    }
}

template <class Read>
auto parsing(std::string_view text, const Read& read, const ReadJson::parser_callback_t& keeps = nullptr) {
    try {
        return read(ReadJson::parse(text, keeps));
    } catch (const ReadJson::exception&) {
        refuse("Part of it cannot be read.");
    }
}

inline std::string dumped(const WrittenJson& json) {
    try {
        return json.dump();
    } catch (const WrittenJson::type_error&) {
        refuse("Some of that is not valid UTF-8 text, so it cannot be saved. Type it again.");
    }
}

} // namespace standfast
