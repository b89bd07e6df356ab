#pragma once

#include <array>
#include <string>

namespace test {

/// Lua that would not end, or would take too much, and a part of what builders are told of it.
struct Runaway {
  const char* code;
  const char* why;
};

inline constexpr auto kRunaways = std::to_array<Runaway>({
    {"while true do end", "too long"},
    {"local function f() return f() end f()", "too long"},
    {"local function f() return 1 + f() end f()", "100 deep"},
    {"local function f(...) return f(1, ...) end f()", "64 values"},
    {"local t = {} for i = 1, 1e9 do t[i] = { 1, 2, 3, 4, 5, 6, 7, 8, a = 1, b = 2, c = 3 } end",
     "MiB"},
    {"local s = 'x' while true do s = s .. s end", "string of more than"},
    {"local s = ('x'):rep(1e9)", "string of more than"},
    {"local s = ('x'):rep(32000) local t = s:upper() while true do local _ = s < t end",
     "too long"},
    {"local s = ('1'):rep(32000) while true do tonumber(s) end", "too long"},
    {"(('a'):rep(60)):find(('a*'):rep(30) .. 'b')", "too long"},
    {"local s = ('a'):rep(3000) while true do s:gsub('.-b', '') end", "too long"},
    {"while true do ('%99.99f'):format(1e308) end", "too long"},
    {"local t = {} while true do table.insert(t, 1, 0) end", "too long"},
    {"local t = {} for i = 1, 5000 do t[i] = -i end while true do table.sort(t) end", "too long"},
    {"local t = {} for i = 1, 5000 do t['k' .. i] = i end while true do next(t) end", "too long"},
    {"local t = {} for i = 1, 1000 do t[i * 1023] = 1 end while true do local _ = t[-1023 * 3] or "
     "t[1023 * 2000] end",
     "too long"},
    {"local t = {} for i = 1, 3e4 do t[1 + i * 2 ^ -50] = 1 end", "too long"},
    {"for i = 1, 1e4 do e.state[i] = 'some text' end", "e.state"},
    {"e.state.loop = e.state", "deep"},
    {"for i = 1, 101 do e.state[i * 16383] = 1 end", "more than 100 keys"},
    {"while true do roll('100d1000') end", "too long"},
    {"while true do holds { gold = 1 } end", "too long"},
    {"while true do run { tell = 'Again.' } end", "too long"},
    {"while true do run { spawn = 'egg' } end", "too long"},
    {"run { call = 'again' }", "8 deep"},
});

/// A script for the verb `poke`, which gives a gold coin and then runs away.
inline std::string runaway_script(const Runaway& runaway) {
  return std::string("function again() run { { call = 'again' }, { call = 'again' } } end\n") +
         "function on.poke(e) run { gold = 1 }; " + runaway.code + " end";
}

}  // namespace test
