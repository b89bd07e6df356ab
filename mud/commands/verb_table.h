#pragma once

#include <functional>
#include <list>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "mud/base/observers.h"
#include "mud/store/account.h"

namespace mud {

struct Command;

/// Its usage is the message "usage.NAME", and its help the page NAME.
struct Verb {
  enum Flag : std::uint8_t {
    kTypedWhole = 1U,  ///< Too drastic to be reached by a prefix.
    kOnline = 2U,      ///< Means nothing in `rushlight play`.
    kSpeech = 4U,      ///< Not for the muted.
    kText = 8U,        ///< Takes the rest of the line as it is, even a `;`.
    /// Gives way to a world's verb or skill of its name, and is reached by a prefix only if no
    /// other verb is. A new verb has this, so that it takes no word that players already use.
    kYields = 16U,
  };

  std::string_view name;
  std::vector<std::string_view> aliases;
  std::function<void(const Command&)> run;
  unsigned flags = 0;
  Role role = Role::Player;  ///< To anyone of a lesser role, the verb does not exist.
  int priority = 0;          ///< Of two verbs with one name, the higher replaces the lower.
  std::string_view topic;    ///< Set by the table.

  [[nodiscard]] bool is(Flag flag) const { return (flags & flag) != 0; }
};

/// Verbs that `commands` lists on one line, under the message "topic.NAME".
struct Topic {
  std::string_view name;
  std::list<Verb> verbs;
};

/// The first word of a line, and what the table makes of it.
struct FirstWord {
  const std::string& text;  ///< Folded.
  const Verb* verb;         ///< With just that name or alias; or null.
};

/// One way of understanding a line. They are tried from the highest priority down, until one
/// returns true.
struct LineHandler {
  enum Priority : std::uint16_t {
    kAnswer = 700,   ///< A number or a class, while one is being asked for.
    kSteps = 600,    ///< "2w3n".
    kOwnWord = 500,  ///< A first word that is no verb everywhere, such as a channel's name.
    kVerb = 400,     ///< Whatever the grammar finds a verb in.
    kPrefix = 100,   ///< The start of a verb; failing that, "did you mean".
  };

  int priority = 0;
  std::function<bool(const Command&, const FirstWord&)> take;
  /// May be empty. Whether a command with this folded first word is text, in which a `;` stays.
  std::function<bool(const Command&, const std::string& word)> takes_text;
};

/// All that a player can type. The core and each feature add theirs at start-up.
class VerbTable {
 public:
  /// Adds the verbs to the topic of that name. Throws std::logic_error if a word would mean two
  /// verbs.
  void add(Topic topic);
  void add(LineHandler handler);

  /// In the order added, which is only that of `commands`.
  [[nodiscard]] const std::list<Topic>& topics() const { return topics_; }
  [[nodiscard]] const std::vector<LineHandler>& handlers() const { return handlers_; }
  /// The verb with this folded name or alias, or null.
  [[nodiscard]] const Verb* named(std::string_view word, Role role = Role::Player) const;
  /// The verbs that a folded word is, or is a prefix of, in order of name. A direction wins,
  /// then any verb over one that yields, then any player's verb over the staff's.
  [[nodiscard]] std::vector<const Verb*> starting(std::string_view word,
                                                  Role role = Role::Player) const;

  /// Just before a command that only staff can give is carried out.
  Observers<const Command&> on_staff_verb;

 private:
  void add(Verb verb, Topic& topic);

  std::list<Topic> topics_;
  std::unordered_map<std::string_view, Verb*> by_word_;
  std::vector<LineHandler> handlers_;
};

/// The topic's verbs, for this role and above only, and each with these flags too.
[[nodiscard]] Topic for_staff(Role role, unsigned flags, Topic topic);

}  // namespace mud
