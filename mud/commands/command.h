#pragma once

#include <string_view>
#include <vector>

#include "mud/server/realm.h"
#include "mud/session/session.h"
#include "mud/view/reader.h"

namespace mud {

/// One line being carried out.
struct Command {
  Session& session;
  Realm& realm;
  Player& player;
  const PlayerText& line;                   ///< Whole, with any alias expanded.
  const std::vector<world::Thing>& chosen;  ///< The answers so far to "which do you mean?".
  std::string_view verb;                    ///< Its name in the table, however it was typed.
  std::string_view rest;                    ///< What follows it, trimmed.

  [[nodiscard]] world::State state() const { return player.stage->state(); }
  [[nodiscard]] const world::Hero& hero() const { return state().hero(player.id); }
  [[nodiscard]] Reader reader() const { return realm.stages.reader(player); }
  [[nodiscard]] const Catalogue& words() const { return session.words(); }

  void say(Key key, Given arguments = {}) const { session.say(key, arguments); }
  /// Gives the order, unless it would bother a player who is to be left alone.
  void act(world::Order order) const;
  /// Runs `then`: if it is `drastic`, only once the player has read the warning and said yes.
  void confirm(bool drastic, Key warning, void (*then)(const Command&)) const;
  /// Shows how the verb is used.
  void usage() const { say("command.usage"_msg, {{"usage", words().say("usage"_msg, verb)}}); }
  /// Shows the usage, and is true, if nothing follows the verb.
  [[nodiscard]] bool lacks_argument() const;
  /// Says why, and is true, if the player may not speak.
  [[nodiscard]] bool is_muted() const;
  /// The connected player of this name; null, with an apology, if there is none.
  [[nodiscard]] Player* find_player(std::string_view name) const;
  /// Shows `done` once the player's preferences are on disk.
  void keep_preferences(const Text& done) const;
};

}  // namespace mud
