#include "world/script/values.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <lua.hpp>

#include "world/save/json_writer.h"
#include "world/script/sandbox.h"

namespace world {
namespace {

constexpr int kDeepestTables = 24;
constexpr int kFuelPerKey = 12;
constexpr int kInstructionsPerEmptySlots = 200;
/// Keys that are large numbers or fractions can be chosen to collide. Gathered over many calls,
/// they would make a table slow to read back.
constexpr int kMostScatteredKeys = 100;
constexpr std::int64_t kGreatestPlainKey = 10'000;

bool is_scattered(const LuaKey& key) {
  const auto* whole = std::get_if<std::int64_t>(&key);
  return whole != nullptr ? *whole < 0 || *whole > kGreatestPlainKey
                          : std::holds_alternative<double>(key);
}

/// Calls `visit` with each key of a table, while its value is on top of the stack.
template <class Visit>
void each_entry(lua_State* lua, int index, const std::vector<LuaKey>& keys, int depth,
                const Visit& visit) {
  if (depth > kDeepestTables) {
    Sandbox::of(lua).fail(
        fmt::format("a table is nested more than {} deep, or contains itself", kDeepestTables));
  }
  luaL_checkstack(lua, 4, nullptr);
  const int table = lua_absindex(lua, index);
  for (const LuaKey& key : keys) {
    push_key(lua, key);
    lua_rawget(lua, table);
    visit(key);
    lua_pop(lua, 1);
  }
}

std::string scalar_at(lua_State* lua, int index) {
  if (lua_type(lua, index) == LUA_TBOOLEAN) {
    return lua_toboolean(lua, index) != 0 ? "true" : "false";
  }
  if (lua_isinteger(lua, index) != 0) {
    return std::to_string(lua_tointeger(lua, index));
  }
  if (lua_type(lua, index) != LUA_TNUMBER || !std::isfinite(lua_tonumber(lua, index))) {
    Sandbox::of(lua).fail(
        fmt::format("e.state and effects can hold strings, finite numbers, booleans and tables, "
                    "but not this {}",
                    luaL_typename(lua, index)));
  }
  const std::string digits = fmt::format("{}", lua_tonumber(lua, index));
  return digits.find_first_of(".e") == std::string::npos ? digits + ".0" : digits;
}

void write_json(lua_State* lua, int index, JsonWriter& json, int depth) {
  if (lua_type(lua, index) == LUA_TSTRING) {
    Sandbox::of(lua).charge(std::ssize(string_at(lua, index)));
    json.string(string_at(lua, index));
    return;
  }
  if (!lua_istable(lua, index)) {
    json.raw(scalar_at(lua, index));
    return;
  }
  const std::vector<LuaKey> keys = sorted_keys(lua, index);
  const bool is_list = keys.empty() || std::holds_alternative<std::int64_t>(keys.front());
  is_list ? json.begin_array() : json.begin_object();
  each_entry(lua, index, keys, depth, [&](const LuaKey& key) {
    if (is_list ? !std::holds_alternative<std::int64_t>(key)
                : !std::holds_alternative<std::string_view>(key)) {
      Sandbox::of(lua).fail("a table is either a list or has named keys, not both");
    }
    if (!is_list) {
      json.key(std::get<std::string_view>(key));
    }
    write_json(lua, -1, json, depth + 1);
  });
  is_list ? json.end_array() : json.end_object();
}

void write_literal(lua_State* lua, int index, std::string& text, std::size_t most_bytes,
                   int depth) {
  if (lua_type(lua, index) == LUA_TSTRING) {
    text += '"';
    // A save is UTF-8, which a script's strings need not be.
    for (const char c : string_at(lua, index)) {
      const bool is_plain = c >= ' ' && c <= '~' && c != '"' && c != '\\';
      is_plain ? text += c : text += fmt::format("\\{:03}", static_cast<unsigned char>(c));
    }
    text += '"';
  } else if (lua_istable(lua, index)) {
    const std::vector<LuaKey> keys = sorted_keys(lua, index);
    if (std::count_if(keys.begin(), keys.end(), is_scattered) > kMostScatteredKeys) {
      Sandbox::of(lua).fail(
          fmt::format("a table in e.state has more than {} keys that are fractions or outside 0 to "
                      "{}; use strings for them",
                      kMostScatteredKeys, kGreatestPlainKey));
    }
    text += '{';
    each_entry(lua, index, keys, depth, [&](const LuaKey& key) {
      text += '[';
      push_key(lua, key);
      write_literal(lua, -1, text, most_bytes, depth);
      lua_pop(lua, 1);
      text += "]=";
      write_literal(lua, -1, text, most_bytes, depth + 1);
      text += ',';
    });
    text += '}';
  } else {
    // In decimal, Lua would read the least integer as a float.
    text += lua_isinteger(lua, index) != 0 && lua_tointeger(lua, index) == LUA_MININTEGER
                ? "1<<63"
                : scalar_at(lua, index);
  }
  if (text.size() > most_bytes) {
    Sandbox::of(lua).fail(fmt::format("e.state is larger than {} KiB", most_bytes >> 10U));
  }
}

}  // namespace

std::string_view string_at(lua_State* lua, int index) {
  std::size_t size = 0;
  const char* bytes = luaL_checklstring(lua, index, &size);
  return {bytes, size};
}

LuaKey key_at(lua_State* lua, int index) {
  switch (lua_type(lua, index)) {
    case LUA_TSTRING:
      return string_at(lua, index);
    case LUA_TBOOLEAN:
      return lua_toboolean(lua, index) != 0;
    case LUA_TNUMBER:
      return lua_isinteger(lua, index) != 0 ? LuaKey(std::int64_t{lua_tointeger(lua, index)})
                                            : LuaKey(lua_tonumber(lua, index));
    default:
      Sandbox::of(lua).fail(fmt::format("a {} cannot be a key here, since it has no order",
                                        luaL_typename(lua, index)));
  }
}

void push_key(lua_State* lua, const LuaKey& key) {
  if (const auto* text = std::get_if<std::string_view>(&key)) {
    lua_pushlstring(lua, text->data(), text->size());
  } else if (const auto* whole = std::get_if<std::int64_t>(&key)) {
    lua_pushinteger(lua, *whole);
  } else if (const auto* number = std::get_if<double>(&key)) {
    lua_pushnumber(lua, *number);
  } else {
    lua_pushboolean(lua, std::get<bool>(key) ? 1 : 0);
  }
}

std::vector<LuaKey> sorted_keys(lua_State* lua, int table) {
  table = lua_absindex(lua, table);
  std::vector<LuaKey> keys;
  std::int64_t fuel = 0;
  for (lua_pushnil(lua); lua_next(lua, table) != 0; lua_pop(lua, 1)) {
    const auto* text = std::get_if<std::string_view>(&keys.emplace_back(key_at(lua, -2)));
    fuel += kFuelPerKey + (text != nullptr ? std::ssize(*text) / kFuelPerKey : 0);
  }
  // Walking a table takes as long as the most keys that it has ever had.
  Sandbox::of(lua).charge(fuel + Sandbox::of(lua).instructions() / kInstructionsPerEmptySlots);
  std::sort(keys.begin(), keys.end());
  return keys;
}

void copy_into_table(lua_State* lua) {
  const int from = lua_gettop(lua);
  const int to = from - 1;
  luaL_checkstack(lua, 4, nullptr);
  for (const LuaKey& key : sorted_keys(lua, to)) {
    push_key(lua, key);
    if (lua_rawget(lua, from) == LUA_TNIL) {
      push_key(lua, key);
      lua_pushnil(lua);
      lua_rawset(lua, to);
    }
    lua_settop(lua, from);
  }
  for (const LuaKey& key : sorted_keys(lua, from)) {
    push_key(lua, key);
    push_key(lua, key);
    const bool had_table = lua_rawget(lua, to) == LUA_TTABLE;
    push_key(lua, key);
    if (lua_rawget(lua, from) == LUA_TTABLE && had_table) {
      copy_into_table(lua);
    } else {
      lua_remove(lua, -2);
      lua_rawset(lua, to);
    }
    lua_settop(lua, from);
  }
  lua_pop(lua, 1);
}

std::string json_at(lua_State* lua, int index) {
  JsonWriter json;
  write_json(lua, index, json, 0);
  return json.text();
}

std::string literal_at(lua_State* lua, int index, std::size_t most_bytes) {
  std::string text;
  write_literal(lua, index, text, most_bytes, 0);
  return text;
}

}  // namespace world
