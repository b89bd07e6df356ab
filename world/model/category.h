#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace world {

/// What can be defined in a world's files. Each has ids of its own. Saves hold these by number.
enum class Category : std::uint8_t {
  Room,
  Item,
  Npc,
  Door,
  Quest,
  Dialogue,
  Class,
  Skill,
  Affect,
  Loot,
  Level,
  Encounter,
  Zone,
  Game,  ///< There is one, and its id is empty.
  Node,  ///< Of a dialogue, within which its id counts.
};

struct CategoryWords {
  std::string_view name;     ///< As builders type it.
  std::string_view section;  ///< The key in a file under which they are defined.
};

/// In the order of Category.
inline constexpr auto kCategories = std::to_array<CategoryWords>({
    {"room", "rooms"},
    {"item", "items"},
    {"npc", "npcs"},
    {"door", ""},
    {"quest", "quests"},
    {"dialogue", "dialogues"},
    {"class", "classes"},
    {"skill", "skills"},
    {"effect", "effects"},
    {"loot", "loot"},
    {"level", "levels"},
    {"encounter", "encounters"},
    {"zone", "zone"},
    {"game", "game"},
    {"node", ""},
});

constexpr const CategoryWords& words_of(Category category) {
  return kCategories.at(static_cast<std::size_t>(category));
}

constexpr std::optional<Category> category_named(std::string_view name) {
  for (std::size_t i = 0; i < kCategories.size(); ++i) {
    if (kCategories.at(i).name == name) {
      return static_cast<Category>(i);
    }
  }
  return std::nullopt;
}

/// A set of categories.
using Categories = std::uint16_t;
constexpr Categories just(Category category) {
  return static_cast<Categories>(1U << static_cast<unsigned>(category));
}

/// One entry of a `formerly`.
struct Rename {
  Category category = Category::Room;
  std::string from;
  std::string to;

  auto operator<=>(const Rename&) const = default;
};

}  // namespace world
