#pragma once

#include <cstdint>
#include <string>

#include "mud/base/observers.h"
#include "mud/realm/player.h"

namespace mud {

class Absences;
class Accounts;
class GameLoader;
class Instances;
class Players;
class Tokens;
struct Environment;
struct Library;

/// How a client came back, if it was by a token and not a password.
struct TokenLogin {
  std::string token_hash;
  std::int64_t heard = 0;  ///< The number of the last line of chat that it has; 0 if unknown.
};

/// Gives a client that has proved who it is its player, and takes the player away again when the
/// account changes under it.
class Logins {
 public:
  Logins(Environment& env, const Library& library, Accounts& accounts, Tokens& tokens,
         Players& players, Instances& instances, Absences& absences, GameLoader& loader)
      : env_(env),
        library_(library),
        accounts_(accounts),
        tokens_(tokens),
        players_(players),
        instances_(instances),
        absences_(absences),
        loader_(loader) {}

  /// Gives the client its hero: the one already in play, if there is one, taken over from any other
  /// connection; else the one in the start world. `chosen` is what was set before login.
  void log_in(Client& client, const Preferences& chosen, const Account& account, bool is_guest,
              const TokenLogin& by = {});
  /// Call for each new account. If it has a guest's id, that guest becomes its owner.
  void note_new_account(const Account& account);
  /// The account has been given another password: ends its connection and its tokens.
  void shut_out(world::HeroId id);
  /// Call when an account's name has been changed in the store.
  void note_rename(world::HeroId id, const std::string& before, const std::string& name);
  /// The account has been restored from a backup: its player must log in again to get that.
  void make_way_for_restored(world::HeroId id);
  /// The account has been deleted: ends its connection, and erases its heroes.
  void erase_account(world::HeroId id);

  Observers<Player&, const TokenLogin&> on_logged_in;
  /// With the old name and the new, of an account or of a guest who has registered.
  Observers<const std::string&, const std::string&> on_renamed;
  /// An account has been renamed or deleted, and what others have read of it is out of date.
  Observers<world::HeroId> on_account_changed;

 private:
  void adopt_preferences(Player& player, const Preferences& chosen);
  void welcome_back(Player& player);

  Environment& env_;
  const Library& library_;
  Accounts& accounts_;
  Tokens& tokens_;
  Players& players_;
  Instances& instances_;
  Absences& absences_;
  GameLoader& loader_;
};

}  // namespace mud
