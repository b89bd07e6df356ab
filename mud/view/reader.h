#pragma once

#include <string_view>
#include <vector>

#include "mud/view/catalogue.h"
#include "world/play/state.h"

namespace mud {

/// The rules know heroes only by id.
class HeroNames {
 public:
  virtual ~HeroNames() = default;
  [[nodiscard]] virtual std::string_view name_of(world::HeroId id) const = 0;
};

/// Null if the world has none in that language.
[[nodiscard]] const world::Translation* translation_of(const world::World& world,
                                                       const Catalogue& words);
/// A text of a world as the value in a message, which puts it in its own language.
[[nodiscard]] Text in_any_language(const world::World& world, const std::string& original,
                                   Text (*read)(std::string_view) = Text::literal);
[[nodiscard]] inline Text title_of(const world::World& world) {
  return in_any_language(world, world.title);
}

/// The name of the room that a hero is in, in the same way.
[[nodiscard]] Text whereabouts(const world::State& state, world::HeroId id);

/// That of its zone, or else the world's title.
[[nodiscard]] Text region_of(const world::State& state, world::HeroId id);

/// One hero's point of view on a game, and the words for what is in it.
struct Reader {
  const Catalogue& words;
  const HeroNames& names;
  world::State state;
  world::HeroId self;
  bool brief = false;
  bool spoken = false;  ///< By a screen reader, so with no drawings.

  const world::Translation* translation = translation_of(state.world, words);
  std::optional<std::pair<world::Item, Text>>
      heap;  ///< An item that stands for many, and the words for them.

  // The world's own text, translated if it can be.
  [[nodiscard]] const std::string& translated(const std::string& original) const;
  [[nodiscard]] Text title(const std::string& original) const {
    return Text::literal(translated(original));
  }
  [[nodiscard]] Text prose(const std::string& original) const {
    return Text::markup(translated(original));
  }
  /// What to type for one of the world's verbs.
  [[nodiscard]] Text verb(std::string_view original) const;
  /// A damage type or a slot.
  [[nodiscard]] Text term(const std::string& original) const;
  /// Null if it has no name in the reader's language.
  [[nodiscard]] const world::TranslatedName* translated(const world::Noun& noun) const;

  /// As in a list: "brass key", "Ann".
  [[nodiscard]] Text name(const world::Thing& thing) const;
  /// As in a sentence: "the brass key", "Ann", "you".
  [[nodiscard]] Text the(const world::Thing& thing) const;
  /// `form` is "to" as in "goes north", "name" as in a list, or "from".
  [[nodiscard]] Text direction(world::Direction direction, std::string_view form = "to") const;

  /// "brass key (2), lamp": things of one kind stand once, with their number.
  [[nodiscard]] Text inventory(const std::vector<world::Thing>& things) const;
  /// "3 north, 1 east".
  [[nodiscard]] Text bearing(int east, int south) const;
  /// "Ann, Bob and 3 others": at most kMostNamed of `total`.
  [[nodiscard]] Text crowd(std::vector<Text> named, std::size_t total) const;
  [[nodiscard]] Text crowd(const std::vector<world::HeroId>& heroes) const;

  /// A message about {actor} and {target}, in the form "you" for the actor, "target" for the
  /// target if it has one, and "other" for anyone else.
  [[nodiscard]] Text about(Key key, const world::Thing& actor, const world::Thing& target = {},
                           Arguments arguments = {}) const;

  static constexpr std::size_t kMostNamed = 10;
};

/// What GMCP calls an item or a creature; empty for anything else.
[[nodiscard]] std::string id_of(const world::Thing& thing);
[[nodiscard]] bool is_corpse(const world::State& state, const world::Thing& thing);
/// Whether two things are of one kind, so that a player could not tell them apart.
[[nodiscard]] bool same_kind(const world::Thing& a, const world::Thing& b);

struct Group {
  world::Thing first;
  int count = 0;
};

/// In order of first appearance.
[[nodiscard]] std::vector<Group> grouped(const std::vector<world::Thing>& things);
/// `text`, followed by the number if there are several.
[[nodiscard]] Text counted(const Catalogue& words, const Text& text, int count);

template <class Sort>
[[nodiscard]] std::vector<world::Thing> as_things(const std::vector<Sort>& some) {
  return {some.begin(), some.end()};
}

}  // namespace mud
