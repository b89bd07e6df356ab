#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "mud/realm/instance.h"
#include "mud/realm/players.h"
#include "mud/session/session.h"
#include "mud/view/grammar.h"
#include "mud/view/reader.h"

namespace mud {

class Instances;
class Interpreter;
class RateLimit;
class VerbTable;

/// The words of a command that fill each slot of its pattern. One that it lacks is empty.
class Phrases {
 public:
  std::string_view& operator[](Slot slot) { return by_slot_.at(static_cast<std::size_t>(slot)); }
  std::string_view operator[](Slot slot) const {
    return by_slot_.at(static_cast<std::size_t>(slot));
  }

 private:
  std::array<std::string_view, kSlots> by_slot_;
};

/// One line that a player has typed, as its verb sees it. A verb that needs more of the server than
/// this gives is handed those services when it is added to the VerbTable.
struct Command {
  Interpreter& interpreter;
  Session& session;
  Player& player;
  const PlayerText& line;                   ///< Whole, with any alias expanded.
  const std::vector<world::Thing>& chosen;  ///< The answers so far to "which do you mean?".
  std::string_view verb;                    ///< Its name in the table, however it was typed.
  std::string_view rest;                    ///< What follows it, trimmed.
  bool confirmed = false;                   ///< See go_ahead().
  Phrases phrases;                          ///< For a verb that has patterns in the grammar.

  [[nodiscard]] world::State state() const { return player.state(); }
  [[nodiscard]] const world::Hero& hero() const { return state().hero(player.id); }
  [[nodiscard]] Reader reader() const;
  [[nodiscard]] const Catalogue& words() const { return session.words(); }
  [[nodiscard]] const Grammar& grammar() const;
  [[nodiscard]] const Players& players() const;
  [[nodiscard]] Instances& instances() const;
  [[nodiscard]] const VerbTable& verbs() const;
  /// Whether this is `rushlight play`.
  [[nodiscard]] bool is_offline() const;
  [[nodiscard]] bool is_fighting() const { return state().fight_of(player.id) != nullptr; }

  void say(Key key, ArgumentSpan arguments = {}) const { session.say(key, arguments); }
  /// Gives the order, unless it would bother a player who is to be left alone.
  void act(world::Order order) const;
  /// Whether the verb may do its work. If that is `drastic`, the player is first warned and asked;
  /// a yes runs the verb again, and then this is true.
  [[nodiscard]] bool go_ahead(bool drastic, Key warning, const Arguments& arguments = {}) const;
  /// Shows how the verb is used.
  void usage() const;
  /// Shows the usage, and is true, if nothing follows the verb.
  [[nodiscard]] bool lacks_argument() const;
  /// The same if the slot is empty.
  [[nodiscard]] bool lacks(Slot slot) const;
  /// Says why not, if the player may not do something to another.
  [[nodiscard]] bool may_address(const Player& other) const;
  /// Says why not, if the other takes no messages or invitations from the player.
  [[nodiscard]] bool may_message(const Player& other) const;
  /// Says so, and is true, if the player is a guest.
  [[nodiscard]] bool lacks_account() const;
  /// Counts a use against the player. Says so, and is true, if that is one too many.
  [[nodiscard]] bool is_too_often(RateLimit& limit) const;
  /// Says so, and is true, if the text has more characters than that.
  [[nodiscard]] bool is_too_long(std::string_view text, int most) const;
  /// Removes the first word from `text`, and gives its English if it is a keyword such as "read".
  [[nodiscard]] std::string take_keyword(std::string_view& text) const;
  /// Says why, and is true, if the player may not speak.
  [[nodiscard]] bool is_muted() const;
  /// The connected player of this name; null, with an apology, if there is none.
  [[nodiscard]] Player* find_player(std::string_view name) const;
  /// Holds the player's input until a job is over, and then goes on with a copy of this command.
  template <class T>
  [[nodiscard]] Done<T> await(std::function<void(const Command&, const T&)> then) const {
    return session.await<T>([&interpreter = interpreter, line = line, verb = std::string(verb),
                             rest = std::string(rest), confirmed = confirmed,
                             then = std::move(then)](Session& waiting, const T& value) {
      if (waiting.player() != nullptr) {
        then({interpreter, waiting, *waiting.player(), line, {}, verb, rest, confirmed}, value);
      }
    });
  }
  /// Shows `done` once the player's preferences are on disk.
  void save_preferences(const Text& done) const;
};

}  // namespace mud
