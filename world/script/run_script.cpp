#include "world/script/run_script.h"

#include <fmt/core.h>

#include <algorithm>
#include <lua.hpp>
#include <span>

#include "world/model/footprint.h"
#include "world/play/attributes.h"
#include "world/play/audience.h"
#include "world/play/clock.h"
#include "world/play/conditions.h"
#include "world/play/effects.h"
#include "world/play/own_state.h"
#include "world/script/compile.h"
#include "world/script/values.h"
#include "world/script/written.h"
#include "world/text/placeholders.h"
#include "world/text/unicode.h"

namespace world {
namespace {

constexpr int kDeepestScripts = 8;
constexpr std::size_t kMostMemoryBytes = 64 << 10;
constexpr std::size_t kLongestFault = 300;
// What the game's own work costs a script.
constexpr int kFuelPerReading = 200;
constexpr int kFuelPerEvent = 100;
constexpr int kFuelPerHero = 50;
constexpr int kCodeBytesPerFuel = 50;

void set_field(lua_State* lua, const char* name, std::string_view text) {
  lua_pushlstring(lua, text.data(), text.size());
  lua_setfield(lua, -2, name);
}

void set_field(lua_State* lua, const char* name, lua_Integer number) {
  lua_pushinteger(lua, number);
  lua_setfield(lua, -2, name);
}

/// Whether a missing value could be the cause of the error.
bool is_about_nil(std::string_view error) {
  return error.starts_with("run(") || error.starts_with("holds(") ||
         error.find("nil") != std::string_view::npos ||
         error.find("no value") != std::string_view::npos;
}

/// The script with the function: the owner's, or else the game's, or else the first that has it.
ScriptId script_with(const World& world, const Cause& cause, const effect::Call& call) {
  const auto* creature = std::get_if<Creature>(&cause.subject());
  const auto has_it = [&](ScriptId id) {
    const ScriptFile* file = find_in(world.scripts, id);
    return file != nullptr && (call.is_handler || file->functions.contains(call.function));
  };
  for (const ScriptId id :
       {cause.script, creature != nullptr ? world.kind(*creature).script : ScriptId(),
        world.script}) {
    if (has_it(id)) {
      return id;
    }
  }
  return std::find_if(world.scripts.begin(), world.scripts.end(),
                      [&](const auto& entry) { return has_it(entry.first); })
      ->first;
}

}  // namespace

class ScriptCall {
 public:
  ScriptCall(Change& change, Cause cause, ScriptId id)
      : change_(change),
        cause_(std::move(cause)),
        file_(change.world.scripts.at(id)),
        key_(id == change.world.script && id != cause_.script ? kGameKey : key_of(cause_)),
        outer_(std::exchange(change.running_script, this)),
        depth_(outer_ != nullptr ? outer_->depth_ + 1 : 1),
        sandbox_(std::min(outer_ != nullptr ? outer_->sandbox_.fuel_left() : Sandbox::kFuel,
                          kFuelPerAction - change.script_fuel_used)) {
    cause_.script = id;
  }

  ~ScriptCall() {
    change_.running_script = outer_;
    (outer_ != nullptr ? outer_->inner_fuel_ : change_.script_fuel_used) +=
        sandbox_.fuel_used() + inner_fuel_;
  }

  ScriptCall(const ScriptCall&) = delete;
  ScriptCall& operator=(const ScriptCall&) = delete;

  /// Throws ScriptError.
  void run(const effect::Call& call) {
    std::function<int(std::string_view)> in_game;
    sandbox_.protect([&](lua_State* lua) {
      sandbox_.charge(kFuelPerReading + std::ssize(file_.bytecode) / kCodeBytesPerFuel);
      open_script(lua, file_, in_game);
      in_game = [this, lua](std::string_view name) { return serve(lua, name); };
      call.is_handler ? static_cast<void>(lua_getglobal(lua, "on")) : lua_pushglobaltable(lua);
      lua_getfield(lua, -1, call.function.c_str());
      if (depth_ > kDeepestScripts) {
        sandbox_.fail(fmt::format("scripts set one another off more than {} deep", kDeepestScripts),
                      true);
      }
      push_event(lua);
      lua_call(lua, 1, 0);
      save_memory(lua);
    });
  }

  [[nodiscard]] bool lacked_number() const { return lacked_number_; }

 private:
  int serve(lua_State* lua, std::string_view name) {
    if (name == "run") {
      return run_effects_of(lua);
    }
    if (name == "holds") {
      lua_pushboolean(
          lua,
          holds(change_,
                read(lua, name,
                     [&](std::string_view json) { return written_condition(change_.world, json); }),
                cause_)
              ? 1
              : 0);
    } else if (name == "roll") {
      const Roll dice = read(lua, name, written_roll);
      sandbox_.charge(dice.count);
      lua_pushinteger(lua, change_.roll(dice));
    } else if (name == "counter") {
      constexpr std::array<const char*, 3> kWhose{"game", "hero", nullptr};
      const StatusId counter = StatusId::of(string_at(lua, 1));
      sandbox_.charge(std::ssize(string_at(lua, 1)));
      lua_pushinteger(lua, luaL_checkoption(lua, 2, "game", kWhose.data()) == 1
                               ? counter_of(change_, cause_.hero, counter)
                               : counter_of(change_, cause_, counter));
    } else if (name == "heroes") {
      push_heroes(lua);
    } else if (name == "random") {
      push_random(lua);
    } else {
      refuse(lua_isnoneornil(lua, 1) ? "" : string_at(lua, 1));
    }
    return 1;
  }

  template <class Reader>
  auto read(lua_State* lua, std::string_view name, const Reader& reader)
      -> decltype(reader("").value) {
    luaL_checkany(lua, 1);
    const std::string json = json_at(lua, 1);
    // Each wait keeps a copy of all that follows it.
    const auto waits = static_cast<std::int64_t>(lua_istable(lua, 1) ? lua_rawlen(lua, 1) : 0);
    sandbox_.charge(kFuelPerReading + std::ssize(json) * (4 + waits / 4));
    auto written = reader(json);
    if (!written.fault.empty()) {
      sandbox_.fail(fmt::format("{}(): {}", name, written.fault));
    }
    return std::move(written.value);
  }

  int run_effects_of(lua_State* lua) {
    const Effects effects = read(
        lua, "run", [&](std::string_view json) { return written_effects(change_.world, json); });
    // The effects may set off another call that has the same memory.
    const bool shares_memory = !std::all_of(effects.begin(), effects.end(), [](const Effect& one) {
      return footprint_of(one).text != nullptr;
    });
    if (shares_memory) {
      save_memory(lua);
    }
    const std::string saved(shares_memory ? memory() : "");
    for (const Effect& effect : effects) {
      const std::size_t told = change_.events().size();
      const std::uint64_t made = change_.progress().serial;
      const bool goes_on = run_until_wait(change_, cause_, {effect});
      std::int64_t fuel =
          std::exchange(inner_fuel_, 0) +
          kFuelPerEvent * static_cast<std::int64_t>(1 + change_.progress().serial - made);
      for (const Event& event : std::span(change_.events()).subspan(told)) {
        fuel += kFuelPerEvent + std::ssize(event.witnesses);
      }
      sandbox_.charge(fuel + (needs_no_actor(effect.applies_to)
                                  ? std::ssize(crowd_of(change_, cause_, effect.applies_to))
                                  : 0));
      if (!goes_on) {
        break;
      }
    }
    if (shares_memory && memory() != saved) {
      load_memory(lua);
    }
    return 0;
  }

  [[noreturn]] void refuse(std::string_view text) const {
    throw Undo(
        [id = cause_.hero,
         told = event::Told{std::string(text), blanks_for(change_, cause_, text)}](Change& undone) {
          if (id && !told.text.empty()) {
            undone.tell({id}, told);
          }
        });
  }

  void push_random(lua_State* lua) {
    constexpr std::uint64_t kFractions = std::uint64_t{1} << 53U;
    if (lua_gettop(lua) == 0) {
      lua_pushnumber(lua, static_cast<double>(change_.pick(kFractions)) / kFractions);
      return;
    }
    const lua_Integer least = lua_gettop(lua) > 1 ? luaL_checkinteger(lua, 1) : 1;
    const lua_Integer most = luaL_checkinteger(lua, lua_gettop(lua) > 1 ? 2 : 1);
    const std::uint64_t range =
        static_cast<std::uint64_t>(most) - static_cast<std::uint64_t>(least);
    luaL_argcheck(lua, least <= most && range < kFractions, 1, "the range is empty, or too large");
    lua_pushinteger(lua, least + static_cast<lua_Integer>(change_.pick(range + 1)));
  }

  void push_hero(lua_State* lua, HeroId id) {
    sandbox_.charge(kFuelPerHero);
    const Hero& hero = change_.hero(id);
    lua_newtable(lua);
    set_field(lua, "name", without_markup(hero.name));
    set_field(lua, "level", level_of(change_, id));
    set_field(lua, "gold", hero.gold);
    set_field(lua, "hp", change_.health(id));
    set_field(lua, "max_hp", stats_of(change_, id).hp);
    if (const HeroClass* hero_class = class_of(change_, id)) {
      set_field(lua, "class", hero_class->key);
    }
  }

  void push_heroes(lua_State* lua) {
    lua_newtable(lua);
    lua_Integer count = 0;
    for (const HeroId id : change_.heroes_in(cause_.room)) {
      push_hero(lua, id);
      lua_rawseti(lua, -2, ++count);
    }
  }

  void push_named(lua_State* lua, const Thing& thing) const {
    const World& world = change_.world;
    lua_newtable(lua);
    if (const auto* creature = std::get_if<Creature>(&thing)) {
      set_field(lua, "id", world.kind(*creature).key);
      set_field(lua, "name", world.kind(*creature).noun.name);
      set_field(lua, "hp", change_.health(cause_.room, *creature));
      set_field(lua, "max_hp", stats_of(change_, cause_.room, *creature).hp);
    } else if (const auto* item = std::get_if<Item>(&thing)) {
      set_field(lua, "id", world.kind(*item).key);
      set_field(lua, "name", world.kind(*item).noun.name);
    } else {
      set_field(lua, "id", world.room(cause_.room).key);
      set_field(lua, "name", world.room(cause_.room).name);
    }
  }

  void push_event(lua_State* lua) {
    lua_newtable(lua);
    if (cause_.hero) {
      push_hero(lua, cause_.hero);
      lua_setfield(lua, -2, "actor");
    }
    push_named(lua, cause_.subject());
    lua_setfield(lua, -2, "self");
    push_named(lua, {});
    lua_setfield(lua, -2, "room");
    set_field(lua, "text", without_markup(cause_.text));
    set_field(lua, "hour", hour_of(change_));
    if (cause_.number) {
      set_field(lua, "number", *cause_.number);
    }
    lua_newtable(lua);
    lua_setfield(lua, -2, "state");
    lua_pushvalue(lua, -1);
    lua_setfield(lua, LUA_REGISTRYINDEX, "event");
    load_memory(lua);

    lua_createtable(lua, 0, 1);
    sandbox_.push([this](lua_State* state) {
      lacked_number_ =
          lacked_number_ || (lua_type(state, 2) == LUA_TSTRING && string_at(state, 2) == "number");
      return 0;
    });
    lua_setfield(lua, -2, "__index");
    lua_setmetatable(lua, -2);
  }

  [[nodiscard]] std::string_view memory() const {
    const OwnState* own = find_in(change_.game.own, key_);
    return own != nullptr && !own->memory.empty() ? std::string_view(own->memory) : "{}";
  }

  void load_memory(lua_State* lua) {
    lua_getfield(lua, LUA_REGISTRYINDEX, "event");
    lua_getfield(lua, -1, "state");
    luaL_checktype(lua, -1, LUA_TTABLE);
    sandbox_.charge(std::ssize(memory()) / 2);
    sandbox_.evaluate(std::string(memory()));
    luaL_checktype(lua, -1, LUA_TTABLE);
    copy_into_table(lua);
    lua_pop(lua, 2);
  }

  void save_memory(lua_State* lua) {
    lua_getfield(lua, LUA_REGISTRYINDEX, "event");
    if (lua_getfield(lua, -1, "state") != LUA_TTABLE) {
      sandbox_.fail("e.state must stay a table");
    }
    if (std::string text = literal_at(lua, -1, kMostMemoryBytes); text != memory()) {
      change_.own.edit(key_).memory = text == "{}" ? "" : std::move(text);
    }
    lua_pop(lua, 2);
  }

  Change& change_;
  Cause cause_;
  const ScriptFile& file_;
  const ThingId key_;  ///< Of its memory.
  ScriptCall* const outer_;
  const int depth_;
  Sandbox sandbox_;
  std::int64_t inner_fuel_ = 0;  ///< Used by the scripts that it has set off, and not yet charged.

  bool lacked_number_ = false;
};

void run_script(Change& change, const Cause& cause, const effect::Call& call) {
  const ScriptId id = script_with(change.world, cause, call);
  const HeroId asker = change.in_event ? HeroId() : cause.hero;
  const auto fail = [asker](Refusal why, std::optional<event::ScriptFailed> fault = {}) {
    return Undo([asker, why, fault = std::move(fault)](Change& undone) {
      if (asker) {
        undone.refuse(asker, why);
      }
      if (fault) {
        undone.tell({}, *fault);
      }
    });
  };
  // A hundred creatures with the same endless loop cost no more than one.
  if (change.runaway_scripts.contains(id)) {
    throw fail(Refusal::ScriptFailed);
  }
  ScriptCall running(change, cause, id);
  try {
    running.run(call);
  } catch (const ScriptError& error) {
    if (error.is_runaway) {
      change.runaway_scripts.insert(id);
    } else if (running.lacked_number() && asker && is_about_nil(error.what())) {
      throw fail(Refusal::NeedsNumber);
    }
    throw fail(
        Refusal::ScriptFailed,
        event::ScriptFailed{fmt::format("{}:{}", change.world.scripts.at(id).path, error.line),
                            printable(std::string_view(error.what()).substr(0, kLongestFault))});
  }
}

}  // namespace world
