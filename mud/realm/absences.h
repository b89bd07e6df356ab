#pragma once

#include "mud/realm/instances.h"
#include "mud/realm/player.h"

namespace mud {

class Parties;
class Saver;
class Tokens;
struct Access;

/// What becomes of players who go idle, lose their connection or quit: how long their party waits,
/// how long their place is kept, and when they leave memory.
class Absences {
 public:
  Absences(Environment& env, const Access& access, Players& players, Instances& instances,
           Parties& parties, const Saver& saver, Tokens& tokens);

  /// Call for each line that the player sends. One who may not act stays away.
  void note_activity(Player& player);
  void set_presence(Player& player, world::Presence presence);
  /// The player's connection has closed. Unless they have quit, as a guest or in a safe place,
  /// their hero waits for them. The player may be destroyed.
  void log_out(Player& player, bool quit);
  /// Starts the time for which a disconnected player is waited for.
  void wait_for(Player& player, bool quit);
  /// Takes a disconnected player out of play, and destroys them. A guest is gone for good.
  void retire(Player& player);

 private:
  void on_alarm(Player& player);
  void on_absence(Player& player);
  void keep_guest(Player& guest);
  void note_taking_part(const Instance& instance, const world::event::Any& event);
  /// Destroys a paused adventure, its party and its players. All of it must be on disk.
  void unload(const Instance& instance);

  Environment& env_;
  const Access& access_;
  Players& players_;
  Instances& instances_;
  Parties& parties_;
  const Saver& saver_;
  Tokens& tokens_;
};

}  // namespace mud
