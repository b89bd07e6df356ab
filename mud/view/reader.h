#pragma once

#include <string_view>
#include <vector>

#include "mud/view/catalogue.h"
#include "world/play/event.h"
#include "world/play/state.h"

namespace mud {

/// Looks up heroes' names, which the rules do not know.
class HeroNames {
 public:
  virtual ~HeroNames() = default;
  [[nodiscard]] virtual std::string_view name_of(world::HeroId id) const = 0;
};

/// The world's translation into the catalogue's language, or null.
[[nodiscard]] const world::Translation* translation_of(const world::World& world,
                                                       const Catalogue& words);
/// A world's text with all its translations attached, so that a message can pick its own
/// language's.
[[nodiscard]] Text in_any_language(const world::World& world, const std::string& original,
                                   Text (*read)(std::string_view) = Text::literal);
[[nodiscard]] inline Text title_of(const world::World& world) {
  return in_any_language(world, world.title);
}

/// The name of the hero's room, with its translations attached.
[[nodiscard]] Text whereabouts(const world::State& state, world::HeroId id);

/// The name of the hero's zone, or else the world's title, with its translations attached.
[[nodiscard]] Text region_of(const world::State& state, world::HeroId id);

/// The player for whom text is being written: their hero, language and display options. Names the
/// things in a game as they should see them.
struct Reader {
  const Catalogue& words;
  const HeroNames& names;
  world::State state;
  world::HeroId self;
  bool brief = false;
  bool screen_reader = false;  ///< Uses a screen reader, so gets no drawings.
  bool links = false;          ///< Can click on exits and things.

  const world::Translation* translation = translation_of(state.world, words);
  /// In an EventGroup's summary: the item that stands for all of them, and the text to show for it.
  std::optional<std::pair<world::Item, Text>> heap;

  // The world's own text, translated if it can be.
  [[nodiscard]] const std::string& translated(const std::string& original) const;
  [[nodiscard]] Text title(const std::string& original) const {
    return Text::literal(translated(original));
  }
  /// With its placeholders filled for the reader as things stand. `owner` is whose text it is.
  [[nodiscard]] Text prose(const std::string& original, const world::Thing& owner = {}) const;
  [[nodiscard]] Text prose(const std::string& original, const world::event::Blanks& blanks) const;
  /// The variant of a text that the reader sees now.
  [[nodiscard]] Text prose(const world::ConditionalText& varying,
                           const world::Thing& owner = {}) const;
  /// With the variant that an event chose.
  [[nodiscard]] Text prose(const world::ConditionalText& varying, const world::Thing& owner,
                           std::size_t variant) const;
  /// What to type for one of the world's verbs.
  [[nodiscard]] Text verb(std::string_view original) const;
  /// The translated name of a damage type or an equipment slot.
  [[nodiscard]] Text term(const std::string& original) const;
  /// Null if it has no name in the reader's language.
  [[nodiscard]] const world::TranslatedName* translated(const world::Noun& noun) const;

  /// As in a list: "brass key", "Ann".
  [[nodiscard]] Text name(const world::Thing& thing) const;
  /// As in a sentence: "the brass key", "Ann", "you".
  [[nodiscard]] Text the(const world::Thing& thing) const;
  /// `form` is "to" as in "goes north", "name" as in a list, or "from".
  [[nodiscard]] Text direction(world::Direction direction, std::string_view form = "to") const;

  /// The text, as a link to what can be done with the thing, if that is at hand.
  [[nodiscard]] Text linked(Text text, const world::Thing& thing) const;

  /// "brass key (2), lamp": things of one kind are listed once, with their count.
  [[nodiscard]] Text inventory(const std::vector<world::Thing>& things) const;
  /// "3 north, 1 east".
  [[nodiscard]] Text bearing(int east, int south) const;
  /// "Ann, Bob and 3 others": at most kMostNamed of `total`.
  [[nodiscard]] Text crowd(std::vector<Text> named, std::size_t total) const;
  [[nodiscard]] Text crowd(const std::vector<world::HeroId>& heroes) const;

  /// Formats a message about {actor} and {target}. The actor reads its "you" form, the target its
  /// "target" form if there is one, and anyone else its "other" form.
  [[nodiscard]] Text about(Key key, const world::Thing& actor, const world::Thing& target = {},
                           Arguments arguments = {}) const;

  static constexpr std::size_t kMostNamed = 10;
};

/// The id of an item or creature in GMCP; empty for anything else.
[[nodiscard]] std::string id_of(const world::Thing& thing);
[[nodiscard]] bool is_corpse(const world::State& state, const world::Thing& thing);
/// Whether two things are of one kind, so that a player could not tell them apart.
[[nodiscard]] bool same_kind(const world::Thing& a, const world::Thing& b);

struct Group {
  world::Thing first;
  int count = 0;
};

/// Groups things of the same kind, in order of first appearance.
[[nodiscard]] std::vector<Group> grouped(const std::vector<world::Thing>& things);
/// `text`, followed by the number if there are several.
[[nodiscard]] Text counted(const Catalogue& words, const Text& text, int count);

template <class Sort>
[[nodiscard]] std::vector<world::Thing> as_things(const std::vector<Sort>& some) {
  return {some.begin(), some.end()};
}

}  // namespace mud
