#include "world/script/sandbox.h"

#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <charconv>
#include <cstdlib>
#include <lua.hpp>
#include <new>
#include <utility>

namespace world {
namespace {

constexpr int kInstructionsPerHook = 50;
constexpr int kFuelPerCall = 8;
constexpr std::size_t kStringBytesPerFuel = 4;
/// One instruction can compare or convert a whole string, so all cost more once there is a long
/// one.
constexpr std::size_t kStringBytesPerWeight = 128;
/// Keys that are numbers can be chosen to collide, so all cost more once there is a large table.
constexpr std::size_t kKeysPerWeight = 64;
constexpr std::size_t kBytesPerKey = 24;
/// More than Lua's header of a string.
constexpr std::size_t kStringOverhead = 32;
constexpr std::string_view kChunkPrefix = "script:";

/// Reads "script:12: why".
ScriptError error_from(std::string_view message, int last_line) {
  int line = last_line;
  if (message.starts_with(kChunkPrefix)) {
    const char* end =
        std::from_chars(message.data() + kChunkPrefix.size(), message.end(), line).ptr;
    message.remove_prefix(
        std::min(message.size(), static_cast<std::size_t>(end - message.data()) + 2));
  }
  return {std::string(message), line};
}

}  // namespace

Sandbox::Sandbox(std::int64_t fuel) : fuel_(fuel), lua_(lua_newstate(allocate, this)) {
  if (lua_ == nullptr) {
    throw std::bad_alloc();
  }
  // Nothing is collected, so that what is allocated does not depend on when that happens.
  lua_gc(lua_, LUA_GCSTOP);
  lua_sethook(lua_, hook, LUA_MASKCOUNT | LUA_MASKLINE | LUA_MASKCALL | LUA_MASKRET,
              kInstructionsPerHook);
}

Sandbox::~Sandbox() { lua_close(lua_); }

Sandbox& Sandbox::of(lua_State* lua) {
  void* sandbox = nullptr;
  lua_getallocf(lua, &sandbox);
  return *static_cast<Sandbox*>(sandbox);
}

void* Sandbox::allocate(void* sandbox, void* block, std::size_t old_size, std::size_t size) {
  Sandbox& self = *static_cast<Sandbox*>(sandbox);
  // For a new block, Lua passes its type in place of an old size.
  const std::size_t freed = block != nullptr ? old_size : 0;
  if (size == 0) {
    self.bytes_ -= freed;
    std::free(block);
    return nullptr;
  }
  if (block == nullptr && old_size == LUA_TSTRING) {
    if (size > kLongestString + kStringOverhead) {
      self.refused_string_ = true;
      return nullptr;
    }
    self.longest_string_ = std::max(self.longest_string_, size);
    self.fuel_used_ +=
        static_cast<std::int64_t>((size - std::min(size, kStringOverhead)) / kStringBytesPerFuel);
  }
  // A table's keys are in a block of their own, with room for a power of two of them.
  if (block == nullptr && old_size == 0 && size % kBytesPerKey == 0 &&
      std::has_single_bit(size / kBytesPerKey)) {
    self.most_keys_ = std::max(self.most_keys_, size / kBytesPerKey);
  }
  void* grown = self.bytes_ - freed + size <= kMostBytes ? std::realloc(block, size) : nullptr;
  self.bytes_ += grown != nullptr ? size - freed : 0;
  return grown;
}

void Sandbox::hook(lua_State* lua, lua_Debug* event) {
  Sandbox& self = of(lua);
  if (event->event == LUA_HOOKLINE) {
    self.line_ = event->currentline;
  } else if (event->event == LUA_HOOKCOUNT) {
    self.instructions_ += kInstructionsPerHook;
    self.charge(static_cast<std::int64_t>(
        kInstructionsPerHook *
        (1 + self.longest_string_ / kStringBytesPerWeight + self.most_keys_ / kKeysPerWeight)));
  } else if (event->event == LUA_HOOKRET) {
    lua_getinfo(lua, "r", event);
    self.charge(event->ntransfer);
  } else {
    lua_Debug outer;
    if (lua_getstack(lua, kDeepestCalls, &outer) != 0) {
      self.fail(fmt::format("its functions call one another more than {} deep", kDeepestCalls),
                true);
    }
    if (lua_getlocal(lua, event, -kMostValues - 1) != nullptr) {
      self.fail(fmt::format("a '...' has more than {} values", kMostValues), true);
    }
    self.charge(kFuelPerCall);
  }
}

void Sandbox::protect(const std::function<void(lua_State*)>& work) {
  Function whole = [&](lua_State* lua) {
    work(lua);
    return 0;
  };
  const auto begin = [](lua_State* lua) {
    lua_pushcclosure(lua, call_function, 1);
    lua_call(lua, 0, 0);
    return 0;
  };
  // Neither of these allocates, so neither can raise an error.
  lua_pushcfunction(lua_, begin);
  lua_pushlightuserdata(lua_, &whole);
  const int status = lua_pcall(lua_, 1, 0, 0);
  if (status == LUA_OK) {
    return;
  }
  const std::string message = lua_type(lua_, -1) == LUA_TSTRING
                                  ? lua_tostring(lua_, -1)
                                  : "it raised an error that is not text";
  lua_pop(lua_, 1);
  if (error_) {
    std::rethrow_exception(std::exchange(error_, nullptr));
  }
  if (status == LUA_ERRMEM) {
    throw ScriptError(refused_string_
                          ? fmt::format("it made a string of more than {} bytes", kLongestString)
                          : fmt::format("it used more than {} MiB of memory", kMostBytes >> 20U),
                      line_, true);
  }
  throw error_from(message, line_);
}

int Sandbox::call_function(lua_State* lua) {
  std::exception_ptr error;
  try {
    return (*static_cast<Function*>(lua_touserdata(lua, lua_upvalueindex(1))))(lua);
  } catch (const std::exception&) {
    // Lua would swallow it.
    error = std::current_exception();
  }
  of(lua).raise(error);
}

void Sandbox::load(std::string_view chunk, bool is_bytecode) {
  if (luaL_loadbufferx(lua_, chunk.data(), chunk.size(), "=script", is_bytecode ? "b" : "t") !=
      LUA_OK) {
    lua_error(lua_);
  }
}

void Sandbox::evaluate(const std::string& literal) {
  load("local _ENV return " + literal, false);
  // It has no loop, and the caller charges by its size.
  const std::int64_t used = std::exchange(fuel_used_, INT32_MIN);
  lua_call(lua_, 0, 1);
  fuel_used_ = used;
}

void Sandbox::push(Function function) {
  lua_pushlightuserdata(lua_, &functions_.emplace_back(std::move(function)));
  lua_pushcclosure(lua_, call_function, 1);
}

void Sandbox::charge(std::int64_t units) {
  if ((fuel_used_ += std::clamp<std::int64_t>(units, 0, kFuel + 1)) > fuel_) {
    fail("it ran for too long", true);
  }
}

void Sandbox::fail(const std::string& why, bool past_limit) {
  lua_Debug caller;
  const bool has_line = lua_getstack(lua_, 1, &caller) != 0 &&
                        lua_getinfo(lua_, "l", &caller) != 0 && caller.currentline > 0;
  raise(std::make_exception_ptr(
      ScriptError(why, has_line && !past_limit ? caller.currentline : line_, past_limit)));
}

void Sandbox::raise(std::exception_ptr error) {
  error_ = std::move(error);
  lua_pushnil(lua_);
  lua_error(lua_);
  std::abort();  // lua_error() does not return.
}

}  // namespace world
