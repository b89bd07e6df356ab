#pragma once

// What players can type, from a language's `parser` and `grammar` messages. docs/languages.md has
// the notation.

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "mud/view/catalogue.h"

namespace mud {

/// A place in a pattern for the player's own words, and what those should name.
enum class Slot : std::uint8_t {
  Thing,      ///< Anything within reach.
  Other,      ///< A second such thing.
  Several,    ///< A list of them.
  Lying,      ///< A list of items that can be picked up.
  Carried,    ///< A list of the hero's items.
  Wares,      ///< A list of what is on sale.
  Container,  ///< One within reach.
  Person,     ///< A hero or a creature.
  Creature,
  Way,    ///< A direction or an exit.
  Place,  ///< A room that the hero has seen.
  Skill,
  Topic,  ///< Words to which a creature here has an answer.
  Text,   ///< Any words.
};
inline constexpr std::size_t kSlots = static_cast<std::size_t>(Slot::Text) + 1;

/// One way in which a line can go on after its verb.
struct Pattern {
  struct Part {
    std::optional<Slot> slot;
    /// Unless it is a slot: the alternatives, each as folded words.
    std::vector<std::vector<std::string>> phrases;
    bool optional = false;
    bool is_gap = false;  ///< Any words or none, which mean nothing.
    bool strict = false;  ///< The pattern does not apply unless the slot names what it should.
  };

  enum class When : std::uint8_t { Always, InFight, InCompany };

  std::string verb;  ///< What the line then means.
  std::vector<Part> parts;
  When when = When::Always;
  bool is_loose = false;  ///< It has a gap.
  bool is_last_resort = false;
  std::size_t fewest_words = 0;
};

class Grammar {
 public:
  /// For the verbs that a world adds, and for common verbs.
  static constexpr std::string_view kAnyVerb = "any_verb";
  static constexpr std::string_view kAnySocial = "any_social";
  /// For a line that begins with a name.
  static constexpr std::string_view kNoVerb = "no_verb";
  /// To find what a line is about, when its first word is no verb.
  static constexpr std::string_view kUnknownVerb = "unknown_verb";
  /// For all of such a line, which may be no command but something that is said.
  static constexpr std::string_view kRemark = "remark";
  /// For a line whose words name nothing that its verb could be about.
  static constexpr std::string_view kAnyLine = "any_line";
  /// For what is said aloud, where a creature should answer it.
  static constexpr std::string_view kGreeting = "greeting";

  Grammar() = default;
  /// Throws std::runtime_error, naming a pattern that is faulty and why.
  explicit Grammar(const Catalogue& words);

  /// Those of the verb's own meaning come first.
  [[nodiscard]] const std::vector<Pattern>& patterns(std::string_view verb) const;
  /// The English verbs that a folded phrase is another way to say.
  [[nodiscard]] const std::vector<std::string>& synonyms(std::string_view phrase) const;
  /// What may come before the verb, such as "try to", as folded words.
  [[nodiscard]] const std::vector<std::vector<std::string>>& openers() const { return openers_; }
  /// The same for words such as "take a", which can also be meant as they stand.
  [[nodiscard]] const std::vector<std::vector<std::string>>& weak_openers() const {
    return weak_openers_;
  }
  /// What begins a remark that may end any command, such as "until".
  [[nodiscard]] const std::vector<std::vector<std::string>>& asides() const { return asides_; }
  /// The verbs that have a standard answer where a world gives them no meaning.
  [[nodiscard]] const std::vector<std::string>& common_verbs() const { return common_verbs_; }
  [[nodiscard]] const std::vector<std::string>& socials() const { return socials_; }

 private:
  void add_patterns(const Catalogue& words, const std::string& verb);

  std::unordered_map<std::string, std::vector<Pattern>> patterns_;
  std::unordered_map<std::string, std::vector<std::string>> synonyms_;
  std::vector<std::vector<std::string>> openers_;
  std::vector<std::vector<std::string>> weak_openers_;
  std::vector<std::vector<std::string>> asides_;
  std::vector<std::string> common_verbs_;
  std::vector<std::string> socials_;
};

}  // namespace mud
