#include "world/script/compile.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <lua.hpp>

#include "world/model/contains.h"
#include "world/script/values.h"

namespace world {
namespace {

constexpr std::array kGameFunctions{"run",    "holds",  "roll",  "counter",
                                    "heroes", "refuse", "random"};

/// Removes a long bracket, such as [[text]], from the front of `code`. False if none is there.
bool skip_long_bracket(std::string_view& code) {
  const std::size_t open = code.starts_with('[') ? code.find_first_not_of('=', 1) : code.size();
  if (open >= code.size() || code[open] != '[') {
    return false;
  }
  code.remove_prefix(code.find("]" + std::string(open - 1, '=') + "]", open) + open + 1);
  return true;
}

bool is_name_character(char c) {
  return std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '_';
}

/// The names, strings and marks of code that has compiled.
std::vector<std::string_view> tokens_of(std::string_view code) {
  std::vector<std::string_view> tokens;
  while (!code.empty()) {
    const std::string_view start = code;
    if (code.starts_with("--")) {
      code.remove_prefix(2);
      if (!skip_long_bracket(code)) {
        code.remove_prefix(std::min(code.find_first_of("\r\n"), code.size()));
      }
      continue;
    }
    std::size_t size = 1;
    if (code[0] == '"' || code[0] == '\'') {
      while (code[size] != code[0]) {
        size += code[size] == '\\' ? 2U : 1U;
      }
      ++size;
    }
    while (is_name_character(code[0]) && size < code.size() && is_name_character(code[size])) {
      ++size;
    }
    if (!skip_long_bracket(code)) {
      code.remove_prefix(size);
    }
    if (std::isspace(static_cast<unsigned char>(start[0])) == 0) {
      tokens.push_back(start.substr(0, start.size() - code.size()));
    }
  }
  return tokens;
}

void note_strings(const Source& source, ScriptFile& file) {
  constexpr std::array<std::string_view, 4> kShowing{"tell", "say", "emote", "refuse"};
  const std::vector<std::string_view> tokens = tokens_of(source.text);
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    if (is_name_character(tokens[i][0])) {
      file.strings.emplace(tokens[i]);
    }
    if (tokens[i].size() == 1 || is_name_character(tokens[i][0])) {
      continue;
    }
    std::string text;
    Sandbox reader;
    reader.protect([&](lua_State* own) {
      reader.load("return " + std::string(tokens[i]), false);
      lua_call(own, 0, 1);
      text = string_at(own, -1);
    });
    if (text.find('\0') != std::string::npos) {
      throw ScriptError(
          "a string cannot have a NUL in it",
          1 + static_cast<int>(std::count(source.text.data(), tokens[i].data(), '\n')));
    }
    const bool is_shown =
        (i >= 1 && tokens[i - 1] == "refuse") || (i >= 2 && contains(kShowing, tokens[i - 2]) &&
                                                  (tokens[i - 1] == "=" || tokens[i - 1] == "("));
    if (is_shown && (i + 1 == tokens.size() || tokens[i + 1] != ".")) {
      file.texts.push_back(text);
    }
    file.strings.insert(std::move(text));
  }
}

/// The script's own functions in the table on top of the stack, each with its line.
std::vector<std::pair<std::string, int>> functions_in(lua_State* lua) {
  std::vector<std::pair<std::string, int>> found;
  for (const LuaKey& key : sorted_keys(lua, -1)) {
    push_key(lua, key);
    if (lua_rawget(lua, -2) != LUA_TFUNCTION || lua_iscfunction(lua, -1) != 0 ||
        !std::holds_alternative<std::string_view>(key)) {
      lua_pop(lua, 1);
      continue;
    }
    lua_Debug about;
    lua_getinfo(lua, ">S", &about);
    found.emplace_back(std::get<std::string_view>(key), about.linedefined);
  }
  return found;
}

void read_definitions(lua_State* lua, CompiledScript& compiled) {
  lua_pushglobaltable(lua);
  for (const auto& [name, line] : functions_in(lua)) {
    compiled.file.functions.insert(name);
  }
  if (lua_getglobal(lua, "on") != LUA_TTABLE) {
    Sandbox::of(lua).fail("'on' must stay a table of handlers");
  }
  compiled.handlers = functions_in(lua);
  for (const char* name : {"every", "words"}) {
    if (lua_getglobal(lua, name) != LUA_TNIL) {
      compiled.settings += fmt::format(R"("{}":{},)", name, json_at(lua, -1));
    }
  }
  compiled.settings = "{" + compiled.settings + "}";
}

}  // namespace

void open_script(lua_State* lua, const ScriptFile& file,
                 const std::function<int(std::string_view name)>& in_game) {
  Sandbox& sandbox = Sandbox::of(lua);
  open_safe_library(lua);
  for (const char* name : kGameFunctions) {
    sandbox.push([&sandbox, &in_game, name](lua_State* /*lua*/) {
      if (!in_game) {
        sandbox.fail(fmt::format("{}() works only inside a function that the game calls", name));
      }
      return in_game(name);
    });
    if (std::string_view(name) == "random") {
      lua_getglobal(lua, "math");
      lua_insert(lua, -2);
      lua_setfield(lua, -2, name);
      lua_pop(lua, 1);
    } else {
      lua_setglobal(lua, name);
    }
  }
  lua_newtable(lua);
  lua_setglobal(lua, "on");
  sandbox.load(file.bytecode, true);
  lua_call(lua, 0, 0);
}

CompiledScript compile_script(const Source& source) {
  CompiledScript compiled{{source.name}};
  ScriptFile& file = compiled.file;
  Sandbox compiler(INT64_MAX);
  compiler.protect([&](lua_State* lua) {
    compiler.load(source.text, false);
    const auto append = [](lua_State* /*lua*/, const void* bytes, std::size_t size, void* to) {
      static_cast<std::string*>(to)->append(static_cast<const char*>(bytes), size);
      return 0;
    };
    lua_dump(lua, append, &file.bytecode, 0);
  });
  note_strings(source, file);

  const std::function<int(std::string_view)> no_game;
  Sandbox().protect([&](lua_State* lua) {
    open_script(lua, file, no_game);
    read_definitions(lua, compiled);
  });
  return compiled;
}

}  // namespace world
