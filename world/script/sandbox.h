#pragma once

#include <cstdint>
#include <exception>
#include <functional>
#include <list>
#include <stdexcept>
#include <string>
#include <string_view>

struct lua_State;
struct lua_Debug;

namespace world {

struct ScriptError : std::runtime_error {
  ScriptError(const std::string& why, int at_line, bool past_limit = false)
      : std::runtime_error(why), line(at_line), is_runaway(past_limit) {}

  int line;
  bool is_runaway;  ///< It went past a limit.
};

/// A Lua state that reaches nothing outside itself, and whose work is counted and never timed, so
/// that it stops at the same place on every machine. It lives for one call.
class Sandbox {
 public:
  /// For one call. A unit is about one Lua instruction.
  static constexpr std::int64_t kFuel = 250'000;
  static constexpr std::size_t kMostBytes = 4 << 20;
  static constexpr std::size_t kLongestString = 32768;
  static constexpr int kDeepestCalls = 100;
  static constexpr int kMostValues = 64;  ///< In a `...`, or from a library function.

  using Function = std::function<int(lua_State*)>;

  explicit Sandbox(std::int64_t fuel = kFuel);
  ~Sandbox();
  Sandbox(const Sandbox&) = delete;
  Sandbox& operator=(const Sandbox&) = delete;

  [[nodiscard]] static Sandbox& of(lua_State* lua);

  /// All use of the state goes through here. Throws ScriptError, or what a Function threw.
  void protect(const std::function<void(lua_State*)>& work);

  // These are for use within protect().
  /// Pushes a chunk as a function. Bytecode must be the sandbox's own.
  void load(std::string_view chunk, bool is_bytecode);
  /// Pushes the value of a literal that literal_at() wrote.
  void evaluate(const std::string& literal);
  void push(Function function);
  void charge(std::int64_t units);
  [[noreturn]] void fail(const std::string& why, bool past_limit = false);

  [[nodiscard]] std::int64_t fuel_used() const { return fuel_used_; }
  [[nodiscard]] std::int64_t fuel_left() const { return fuel_ - fuel_used_; }
  [[nodiscard]] std::int64_t instructions() const { return instructions_; }

 private:
  static void* allocate(void* sandbox, void* block, std::size_t old_size, std::size_t size);
  static void hook(lua_State* lua, lua_Debug* event);
  static int call_function(lua_State* lua);
  [[noreturn]] void raise(std::exception_ptr error);

  const std::int64_t fuel_;
  std::int64_t fuel_used_ = 0;
  std::int64_t instructions_ = 0;
  std::size_t bytes_ = 0;
  std::size_t longest_string_ = 0;
  std::size_t most_keys_ = 0;
  bool refused_string_ = false;
  int line_ = 1;  ///< The last that began to run.
  std::exception_ptr error_;
  std::list<Function> functions_;
  lua_State* const lua_;
};

/// Defines the parts of Lua's standard library that scripts have, in forms that are charged for and
/// give the same result every time.
void open_safe_library(lua_State* lua);

}  // namespace world
