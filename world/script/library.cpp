// The standard library that scripts have. Most functions are Lua's own, behind a check of what they
// would cost.
#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <lua.hpp>
#include <map>
#include <numeric>

#include "world/script/pattern_cost.h"
#include "world/script/sandbox.h"
#include "world/script/values.h"

namespace world {
namespace {

constexpr int kFuelPerFunction = 10;
constexpr int kBytesPerFuel = 4;
constexpr int kStepsPerFuel = 3;

/// One of Lua's own functions, as "string.rep".
lua_CFunction original(std::string_view name) {
  static const auto all = [] {
    std::map<std::string, lua_CFunction, std::less<>> found;
    lua_State* lua = luaL_newstate();
    for (const auto& [prefix, open] :
         std::to_array<std::pair<std::string, lua_CFunction>>({{"", luaopen_base},
                                                               {"string.", luaopen_string},
                                                               {"table.", luaopen_table},
                                                               {"math.", luaopen_math}})) {
      lua_pushcfunction(lua, open);
      lua_call(lua, 0, 1);
      for (lua_pushnil(lua); lua_next(lua, -2) != 0; lua_pop(lua, 1)) {
        found[prefix + lua_tostring(lua, -2)] = lua_tocfunction(lua, -1);
      }
    }
    lua_close(lua);
    return found;
  }();
  return all.find(name)->second;
}

// Each of these checks the arguments of a call, and returns its fuel beyond the usual.

std::int64_t nothing_more(lua_State* /*lua*/) { return 0; }
std::int64_t whole_table(lua_State* lua) { return static_cast<std::int64_t>(lua_rawlen(lua, 1)); }
std::int64_t shift_on_insert(lua_State* lua) { return lua_gettop(lua) > 2 ? whole_table(lua) : 0; }
std::int64_t shift_on_remove(lua_State* lua) { return lua_gettop(lua) > 1 ? whole_table(lua) : 0; }

std::int64_t repeats(lua_State* lua) {
  const lua_Integer times = luaL_checkinteger(lua, 2);
  if (times > lua_Integer{Sandbox::kLongestString}) {
    Sandbox::of(lua).fail(
        fmt::format("it made a string of more than {} bytes", Sandbox::kLongestString), true);
  }
  return times;
}

std::int64_t joins(lua_State* lua) {
  // It stops at the first nil, so the table has as many entries as it visits.
  const auto first = static_cast<double>(luaL_optinteger(lua, 3, 1));
  const auto last = static_cast<double>(luaL_optinteger(lua, 4, whole_table(lua)));
  return static_cast<std::int64_t>(
      std::clamp<double>(kFuelPerFunction * (last - first + 1), 0, Sandbox::kFuel + 1));
}

std::int64_t few_values(lua_State* lua) {
  const auto first = static_cast<double>(luaL_optinteger(lua, 2, 1));
  if (static_cast<double>(luaL_optinteger(lua, 3, whole_table(lua))) - first >=
      Sandbox::kMostValues) {
    Sandbox::of(lua).fail(fmt::format("at most {} values can be unpacked", Sandbox::kMostValues));
  }
  return 0;
}

std::int64_t no_addresses(lua_State* lua) {
  for (int i = 1; i <= lua_gettop(lua); ++i) {
    if (lua_istable(lua, i) || lua_isfunction(lua, i)) {
      Sandbox::of(lua).fail(fmt::format("a {} has no text", luaL_typename(lua, i)));
    }
  }
  return std::int64_t{kFuelPerFunction} * lua_gettop(lua);
}

std::int64_t plain_format(lua_State* lua) {
  const std::string_view format = string_at(lua, 1);
  for (std::size_t at = format.find('%'); at < format.size(); at = format.find('%', at + 1)) {
    at = std::min(format.find_first_not_of("-+ #.0123456789", at + 1), format.size());
    if (format.substr(at).starts_with('p')) {
      Sandbox::of(lua).fail("'%p' would differ from one game to the next");
    }
  }
  return no_addresses(lua);
}

std::size_t longest_run(lua_State* lua, const std::string& one) {
  const std::string pattern = one + "+";
  lua_Integer longest = 0;
  Sandbox::of(lua).charge(std::ssize(string_at(lua, 1)) * std::ssize(one) / kStepsPerFuel);
  for (lua_Integer end = 0;; lua_pop(lua, 2)) {
    lua_pushcfunction(lua, original("string.find"));
    lua_pushvalue(lua, 1);
    lua_pushlstring(lua, pattern.data(), pattern.size());
    lua_pushinteger(lua, end + 1);
    lua_call(lua, 3, 2);
    if (lua_isnil(lua, -2)) {
      lua_pop(lua, 2);
      return static_cast<std::size_t>(longest);
    }
    end = lua_tointeger(lua, -1);
    longest = std::max(longest, end - lua_tointeger(lua, -2) + 1);
  }
}

std::int64_t pattern_fuel(lua_State* lua, bool may_anchor) {
  const double steps =
      steps_to_match(string_at(lua, 2), string_at(lua, 1).size(), may_anchor,
                     [lua](const std::string& one) { return longest_run(lua, one); });
  return static_cast<std::int64_t>(std::min<double>(steps / kStepsPerFuel, Sandbox::kFuel + 1));
}

std::int64_t one_match(lua_State* lua) { return pattern_fuel(lua, true); }

std::int64_t one_find(lua_State* lua) {
  return lua_toboolean(lua, 4) != 0
             ? std::ssize(string_at(lua, 1)) * std::ssize(string_at(lua, 2)) / kStepsPerFuel
             : one_match(lua);
}

std::int64_t replacements(lua_State* lua) {
  const std::int64_t each =
      1 + (lua_type(lua, 3) == LUA_TSTRING ? std::ssize(string_at(lua, 3)) / kBytesPerFuel
                                           : kFuelPerFunction);
  return one_match(lua) + (1 + std::ssize(string_at(lua, 1))) * each;
}

struct Wrapped {
  std::string_view name;
  std::int64_t (*fuel)(lua_State*) = nothing_more;
};

// There is no pcall(), which could swallow a limit.
constexpr auto kWrapped = std::to_array<Wrapped>({
    {"assert"},
    {"error"},
    {"ipairs"},
    {"select"},
    {"tonumber"},
    {"tostring", no_addresses},
    {"type"},
    {"string.byte"},
    {"string.char"},
    {"string.find", one_find},
    {"string.format", plain_format},
    {"string.gsub", replacements},
    {"string.len"},
    {"string.lower"},
    {"string.match", one_match},
    {"string.rep", repeats},
    {"string.reverse"},
    {"string.sub"},
    {"string.upper"},
    {"table.concat", joins},
    {"table.insert", shift_on_insert},
    {"table.remove", shift_on_remove},
    {"table.unpack", few_values},
    {"math.abs"},
    {"math.ceil"},
    {"math.floor"},
    {"math.fmod"},
    {"math.max"},
    {"math.min"},
    {"math.sqrt"},
    {"math.tointeger"},
    {"math.type"},
});

int call_wrapped(lua_State* lua) {
  static const auto functions = [] {
    std::array<lua_CFunction, kWrapped.size()> all{};
    std::transform(kWrapped.begin(), kWrapped.end(), all.begin(),
                   [](const Wrapped& one) { return original(one.name); });
    return all;
  }();
  Sandbox& sandbox = Sandbox::of(lua);
  const auto which = static_cast<std::size_t>(lua_tointeger(lua, lua_upvalueindex(1)));
  for (int i = 1; i <= lua_gettop(lua); ++i) {
    sandbox.charge(
        1 + (lua_type(lua, i) == LUA_TSTRING ? std::ssize(string_at(lua, i)) / kBytesPerFuel : 0));
  }
  sandbox.charge(kFuelPerFunction);
  sandbox.charge(kWrapped.at(which).fuel(lua));
  const int results = functions.at(which)(lua);
  if (results > Sandbox::kMostValues) {
    sandbox.fail(fmt::format("a function can return at most {} values", Sandbox::kMostValues));
  }
  // Lua is very slow to compare strings that have many.
  if (results > 0 && lua_type(lua, -1) == LUA_TSTRING &&
      string_at(lua, -1).find('\0') != std::string_view::npos) {
    sandbox.fail("a string cannot have a NUL in it");
  }
  return results;
}

/// Its matches are all found at once, since Lua's own iterator could be run again for nothing.
int safe_gmatch(lua_State* lua) {
  Sandbox::of(lua).charge(pattern_fuel(lua, false));
  original("string.gmatch")(lua);
  const int finder = lua_gettop(lua);
  lua_newtable(lua);
  lua_Integer count = 0;
  for (;;) {
    lua_pushvalue(lua, finder);
    lua_call(lua, 0, LUA_MULTRET);
    const int captures = lua_gettop(lua) - finder - 1;
    if (captures == 0) {
      break;
    }
    lua_createtable(lua, captures, 0);
    lua_insert(lua, finder + 2);
    for (int i = captures; i > 0; --i) {
      lua_rawseti(lua, finder + 2, i);
    }
    lua_rawseti(lua, finder + 1, ++count);
  }
  lua_pushinteger(lua, 0);
  const auto next = [](lua_State* state) {
    lua_pushinteger(state, lua_tointeger(state, lua_upvalueindex(2)) + 1);
    lua_copy(state, -1, lua_upvalueindex(2));
    const bool has_match = lua_rawget(state, lua_upvalueindex(1)) == LUA_TTABLE;
    const int match = lua_gettop(state);
    const int captures = has_match ? static_cast<int>(lua_rawlen(state, match)) : 0;
    luaL_checkstack(state, captures, nullptr);
    for (int i = 1; i <= captures; ++i) {
      lua_rawgeti(state, match, i);
    }
    return captures;
  };
  lua_pushcclosure(lua, next, 2);
  return 1;
}

int sorted_next(lua_State* lua) {
  luaL_checktype(lua, 1, LUA_TTABLE);
  const std::vector<LuaKey> keys = sorted_keys(lua, 1);
  const auto found = lua_isnoneornil(lua, 2)
                         ? keys.begin()
                         : std::upper_bound(keys.begin(), keys.end(), key_at(lua, 2));
  if (found == keys.end()) {
    lua_pushnil(lua);
    return 1;
  }
  push_key(lua, *found);
  lua_pushvalue(lua, -1);
  lua_rawget(lua, 1);
  return 2;
}

int sorted_pairs(lua_State* lua) {
  luaL_checktype(lua, 1, LUA_TTABLE);
  lua_settop(lua, 1);
  const std::vector<LuaKey> keys = sorted_keys(lua, 1);
  lua_createtable(lua, static_cast<int>(keys.size()), 0);
  for (std::size_t i = 0; i < keys.size(); ++i) {
    push_key(lua, keys[i]);
    lua_rawseti(lua, 2, static_cast<lua_Integer>(i) + 1);
  }
  lua_pushinteger(lua, 0);
  const auto next = [](lua_State* state) {
    // It skips the keys that have been removed since.
    for (lua_Integer at = lua_tointeger(state, lua_upvalueindex(3)) + 1;
         lua_rawgeti(state, lua_upvalueindex(2), at) != LUA_TNIL; ++at, lua_pop(state, 2)) {
      lua_pushinteger(state, at);
      lua_replace(state, lua_upvalueindex(3));
      lua_pushvalue(state, -1);
      if (lua_rawget(state, lua_upvalueindex(1)) != LUA_TNIL) {
        return 2;
      }
    }
    return 1;
  };
  lua_pushcclosure(lua, next, 3);
  return 1;
}

/// A merge sort. Lua's own picks its pivots by the clock, and std::stable_sort() needs a proper
/// order.
int stable_sort(lua_State* lua) {
  luaL_checktype(lua, 1, LUA_TTABLE);
  lua_settop(lua, 2);
  Sandbox& sandbox = Sandbox::of(lua);
  sandbox.charge(whole_table(lua));
  std::vector<lua_Integer> order(lua_rawlen(lua, 1));
  std::iota(order.begin(), order.end(), 1);
  lua_createtable(lua, static_cast<int>(order.size()), 0);
  for (const lua_Integer at : order) {
    lua_rawgeti(lua, 1, at);
    lua_rawseti(lua, 3, at);
  }
  const auto is_less = [&](lua_Integer a, lua_Integer b) {
    lua_settop(lua, 3);
    lua_pushvalue(lua, 2);
    lua_rawgeti(lua, 3, a);
    const bool is_text = lua_rawgeti(lua, 3, b) == LUA_TSTRING;
    sandbox.charge(kStepsPerFuel + (is_text ? std::ssize(string_at(lua, -1)) / kBytesPerFuel : 0));
    if (lua_isnil(lua, 2)) {
      return lua_compare(lua, -2, -1, LUA_OPLT) != 0;
    }
    lua_call(lua, 2, 1);
    return lua_toboolean(lua, -1) != 0;
  };
  std::vector<lua_Integer> merged(order.size());
  for (std::size_t width = 1; width < order.size(); width *= 2, order.swap(merged)) {
    const auto at = [&](std::size_t place) {
      return order.begin() + static_cast<std::ptrdiff_t>(std::min(place, order.size()));
    };
    for (std::size_t left = 0; left < order.size(); left += 2 * width) {
      std::merge(at(left), at(left + width), at(left + width), at(left + 2 * width),
                 merged.begin() + static_cast<std::ptrdiff_t>(left), is_less);
    }
  }
  for (std::size_t i = 0; i < order.size(); ++i) {
    lua_rawgeti(lua, 3, order[i]);
    lua_rawseti(lua, 1, static_cast<lua_Integer>(i) + 1);
  }
  return 0;
}

/// Pops a value, and names it as "pairs" or "math.huge".
void set_in_library(lua_State* lua, std::string_view name) {
  const std::size_t dot = name.find('.');
  lua_pushglobaltable(lua);
  if (dot != std::string_view::npos) {
    luaL_getsubtable(lua, -1, std::string(name.substr(0, dot)).c_str());
    lua_remove(lua, -2);
  }
  lua_insert(lua, -2);
  lua_setfield(lua, -2, std::string(name.substr(dot + 1)).c_str());
  lua_pop(lua, 1);
}

}  // namespace

void open_safe_library(lua_State* lua) {
  for (std::size_t i = 0; i < kWrapped.size(); ++i) {
    lua_pushinteger(lua, static_cast<lua_Integer>(i));
    lua_pushcclosure(lua, call_wrapped, 1);
    set_in_library(lua, kWrapped.at(i).name);
  }
  for (const auto& [name, function] :
       std::to_array<std::pair<std::string_view, lua_CFunction>>({{"next", sorted_next},
                                                                  {"pairs", sorted_pairs},
                                                                  {"string.gmatch", safe_gmatch},
                                                                  {"table.sort", stable_sort}})) {
    lua_pushcfunction(lua, function);
    set_in_library(lua, name);
  }
  lua_pushnumber(lua, HUGE_VAL);
  set_in_library(lua, "math.huge");
  // So that ("text"):upper() reaches the same functions.
  lua_pushliteral(lua, "");
  lua_createtable(lua, 0, 1);
  lua_getglobal(lua, "string");
  lua_setfield(lua, -2, "__index");
  lua_setmetatable(lua, -2);
  lua_pop(lua, 1);
}

}  // namespace world
