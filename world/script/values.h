#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

struct lua_State;

// Lua's values as text. These are charged for, and are for use within Sandbox::protect().
namespace world {

using LuaKey = std::variant<std::int64_t, double, std::string_view, bool>;

/// A table's keys in an order that is the same every time: whole numbers, other numbers, strings.
[[nodiscard]] std::vector<LuaKey> sorted_keys(lua_State* lua, int table);
[[nodiscard]] LuaKey key_at(lua_State* lua, int index);
void push_key(lua_State* lua, const LuaKey& key);

/// The value must be a string.
[[nodiscard]] std::string_view string_at(lua_State* lua, int index);

/// As a world file would have it.
[[nodiscard]] std::string json_at(lua_State* lua, int index);
/// As Lua source that makes the same value. Fails if that is longer than `most_bytes`.
[[nodiscard]] std::string literal_at(lua_State* lua, int index, std::size_t most_bytes);

/// Pops a table, and makes the one below it the same. That keeps the tables that are in both, since
/// a script may have other names for them.
void copy_into_table(lua_State* lua);

}  // namespace world
