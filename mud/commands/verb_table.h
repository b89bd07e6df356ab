#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "mud/store/account.h"

namespace mud {

struct Command;

/// Its usage is the message "usage.NAME", and its help the page NAME.
struct Verb {
  enum Flag : std::uint8_t {
    kTypedWhole = 1U,  ///< Too drastic to be reached by a prefix.
    kOnline = 2U,      ///< Means nothing in `rushlight play`.
    kSpeech = 4U,      ///< Not for the muted.
  };

  std::string_view name;
  std::vector<std::string_view> aliases;
  void (*run)(const Command& command) = nullptr;
  unsigned flags = 0;
  Role role = Role::Player;  ///< To anyone of a lesser role, the verb does not exist.
};

struct Topic {
  std::string_view name;
  std::vector<Verb> verbs;
};

Topic moving_verbs();
Topic seeing_verbs();
Topic thing_verbs();
Topic fighting_verbs();
Topic talking_verbs();
Topic party_verbs();
Topic self_verbs();
Topic builder_verbs();
Topic admin_verbs();

/// Every verb. The order is only that of `commands`.
[[nodiscard]] const std::vector<Topic>& topics();

/// The verb with this folded name or alias, or null.
[[nodiscard]] const Verb* verb_named(std::string_view word, Role role = Role::Player);
/// The verbs that a folded word is, or is a prefix of, in order of name. A direction wins, and
/// so does any player's verb over the staff's.
[[nodiscard]] std::vector<const Verb*> verbs_starting(std::string_view word,
                                                      Role role = Role::Player);

}  // namespace mud
