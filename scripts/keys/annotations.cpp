// Annotations for the Lua language server, so that an editor completes effects and conditions.
#include <fmt/format.h>

#include <algorithm>

#include "scripts/keys/outputs.h"
#include "world/model/contains.h"
#include "world/text/unicode.h"

namespace world::keys {
namespace {

constexpr std::string_view kFunctions = R"lua(---@meta
-- What a Rushlight script can use. This file is only for editors, and is never run.

---@class Hero
---@field name string
---@field level integer
---@field class string?
---@field gold integer
---@field hp integer
---@field max_hp integer

---@class Named
---@field id string
---@field name string
---@field hp integer? Only for an NPC.
---@field max_hp integer? Only for an NPC.

---@class Event
---@field actor Hero The acting hero. It is nil for a timer, an hour and `appear`.
---@field self Named The item, NPC or room whose script this is.
---@field room Named
---@field text string What was typed after the verb, or said.
---@field number integer What was typed or paid, or the level gained. It is nil if there is none.
---@field hour integer From 0 to 23.
---@field state table Saved with the game. It is all that a script remembers.

---The handlers, by action or event, with `_` for a space.
---@type table<string, fun(e: Event)>
on = {}

---How many ticks apart `on.timer` is called: a number, or a roll such as "3-6".
---@type integer|string|nil
every = nil

---The phrases that `on.say` listens for. With none, it hears all speech.
---@type string[]|nil
words = nil

---Runs an effect, or a list of them.
---@param effects Effect|Effect[]
function run(effects) end

---Tests a condition. A string is a status, and a list is true if all of it is.
---@param condition Condition|Condition[]|string|string[]
---@return boolean
function holds(condition) end

---Makes a roll such as "2d6" or "3-6" with the game's dice.
---@param dice string|integer
---@return integer
function roll(dice) end

---Reads a counter of the script's owner or the game, or of the actor.
---@param name string
---@param whose? "game"|"hero"
---@return integer
function counter(name, whose) end

---The heroes in the room.
---@return Hero[]
function heroes() end

---Undoes the player's whole action, and shows them the text. It does not return.
---@param text? string
function refuse(text) end
)lua";

class Annotator {
 public:
  std::string annotate() {
    std::string text(kFunctions);
    // NOLINTNEXTLINE(modernize-loop-convert): it grows.
    for (std::size_t i = 0; i < shapes_.size(); ++i) {
      text += fmt::format("\n---@class {}\n", class_of(*shapes_[i]));
      for (const std::span<const Key> group : shapes_[i]->groups) {
        for (const Key& key : group) {
          std::string name(key.name);
          std::replace(name.begin(), name.end(), '-', '_');
          text += fmt::format("---@field {}? {} {}\n", name, type_of(key.type), key.help);
        }
      }
    }
    return text;
  }

 private:
  /// "door-reference" is DoorReference.
  std::string class_of(const Shape& shape) {
    if (!contains(shapes_, &shape)) {
      shapes_.push_back(&shape);
    }
    std::string words(shape.name);
    std::replace(words.begin(), words.end(), '-', ' ');
    std::string name;
    for (std::string_view rest = words; !rest.empty();) {
      name += capitalised(std::string(take_word(rest)));
    }
    return name;
  }

  std::string type_of(const Type& type) {
    const std::string one = kind_of(type);
    return type.count == Type::Count::One ? one : fmt::format("{0}|({0})[]", one);
  }

  std::string kind_of(const Type& type) {
    std::vector<std::string> choices;
    switch (type.kind) {
      case Type::Kind::Word:
        return "string";
      case Type::Kind::Text:
        return "string|string[]";
      case Type::Kind::Flag:
        return "boolean";
      case Type::Kind::Number:
        return "integer";
      case Type::Kind::Roll:
        return "integer|string";
      case Type::Kind::Object:
        return class_of(*type.shape);
      case Type::Kind::Choice:
        for (std::string_view rest = type.words; !rest.empty();) {
          choices.push_back(fmt::format(R"("{}")", take_word(rest)));
        }
        break;
      case Type::Kind::Either:
        // A condition can be a list of conditions.
        if (contains(open_, type.alternatives)) {
          return "string|table";
        }
        open_.push_back(type.alternatives);
        for (const Type& alternative : type.alternatives->types) {
          choices.push_back(type_of(alternative));
        }
        open_.pop_back();
    }
    return fmt::format("{}", fmt::join(choices, "|"));
  }

  std::vector<const Shape*> shapes_{&kEffect, &kCondition};
  std::vector<const Union*> open_;
};

}  // namespace

std::string lua_annotations() { return Annotator().annotate(); }

}  // namespace world::keys
