#pragma once

#include "base/result.h"
#include "rulefile/problem.h"
#include "rules/value.h"

#include <toml++/toml.h>

#include <functional>
#include <optional>

namespace standfast {

/// Reads one TOML table, and notes each fault with its line instead of stopping at the first.
class TomlReader {
public:
    /// `defaults` serves the keys that `table` lacks.
    TomlReader(const toml::table& table, std::vector<Problem>& problems, const toml::table* defaults = nullptr)
        : table_(&table), defaults_(defaults), problems_(&problems) {}

    /// The node for `key`, or null. Either way the key is known from then on.
    const toml::node* node(std::string_view key);
    void complain(std::string_view key, std::string message);
    void require(std::string_view key);

    std::string text(std::string_view key, std::string_view otherwise = {});
    std::string requiredText(std::string_view key);
    bool flag(std::string_view key, bool otherwise = false);
    int number(std::string_view key, int otherwise, int least, int most);
    std::vector<std::string> texts(std::string_view key);
    std::vector<int> numbers(std::string_view key, int least, int most);
    /// One of `allowed`, by its key; or the first, where none is given.
    template <class Enum>
    Enum oneKeyOf(std::string_view key, const std::vector<std::string>& allowed = keysOf<Enum>()) {
        return *fromKey<Enum>(among(key, allowed));
    }
    /// A flag, a whole number or text; blank if absent.
    Value value(std::string_view key);
    /// Each key of the table at `key`, with its value.
    Values values(std::string_view key);
    [[nodiscard]] std::vector<std::string> unreadKeys() const;

    /// Calls `read` for the table at `key`, or for each in an array there, and then complains of keys left unread.
    void each(std::string_view key, const std::function<void(TomlReader&)>& read,
              const toml::table* defaults = nullptr);
    /// The same, for one of several passes: unread keys are left for the last.
    void peek(std::string_view key, const std::function<void(TomlReader&)>& read,
              const toml::table* defaults = nullptr);
    /// Lets its own lists be longer than is usual.
    void allowTables(std::size_t most) { mostTables_ = most; }
    void finish();

    /// Runs `work`, and notes a refusal as a fault of `key`.
    void guard(std::string_view key, const std::function<void()>& work);

private:
    std::string among(std::string_view key, const std::vector<std::string>& words);
    std::vector<const toml::table*> tablesAt(std::string_view key);

    const toml::table* table_;
    const toml::table* defaults_;
    std::vector<Problem>* problems_;
    std::vector<std::string> known_; ///< Each key that has been asked for, as often as it was.
    std::size_t mostTables_ = 500;
};

/// Nothing, with a problem noted, where `text` is not TOML.
std::optional<toml::table> parseToml(std::string_view text, std::vector<Problem>& problems);

} // namespace standfast
