#pragma once

#include <string>
#include <vector>

#include "world/model/trigger.h"

// Classes, skills and timed effects.
namespace world {

/// What a hero starts with.
struct Kit {
  std::vector<ItemId> items;
  int gold = 0;
};

/// One line of a class's skill tree.
struct Branch {
  std::string name;
  std::vector<SkillId> skills;  ///< Each requires the one before it.
};

struct HeroClass {
  std::string key;
  std::string name;
  std::string summary;
  Stats stats;
  Stats per_level;
  Kit kit;
  std::vector<SkillId> skills;
  std::vector<Branch> branches;
};

enum class SkillTarget : std::uint8_t { Enemy, Enemies, Self, Ally, Allies };

struct Skill {
  std::string key;
  std::string name;
  std::string summary;
  std::vector<std::string> keywords;  ///< Folded.
  int level = 1;
  int cost = 0;
  int cooldown = 0;
  SkillTarget reach = SkillTarget::Enemy;
  int weapon_percent = 0;
  Roll damage;
  std::string type;
  Roll heal;
  Effects effects;
  std::optional<Stats> passive;

  [[nodiscard]] bool is_hostile() const {
    return reach == SkillTarget::Enemy || reach == SkillTarget::Enemies;
  }
};

/// The definition of an affect: a timed buff or debuff. World files call these "effects".
struct AffectKind {
  std::string key;
  std::string name;
  int duration = 1;
  int most_stacks = 1;
  Roll damage;
  std::string type;
  Roll heal;
  Roll mana;
  Stats stats;
  int shield = 0;
  bool stuns = false;
  bool lights = false;
  bool leaves_trail = false;
};

/// A test fight for `simulate`, with the level, gear and skills that the heroes bring to it.
struct Encounter {
  std::string key;
  RoomId room;
  std::vector<CreatureId> creatures;  ///< If empty, those placed in the room.
  int level = 1;
  std::map<ClassId, std::vector<ItemId>> gear;  ///< The key ClassId() is the default.
  std::map<ClassId, std::vector<SkillId>> skills;
};

}  // namespace world
