#pragma once

#include <array>
#include <memory>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "mud/base/observers.h"
#include "mud/view/catalogue.h"
#include "world/play/action.h"

namespace mud {

struct Player;
struct Environment;
class Instances;
class Players;
struct SavedParty;
struct Instance;

/// In the order of world::PartyMode.
inline constexpr std::array<std::string_view, 3> kPartyModes{"vote", "leader", "free"};

[[nodiscard]] Text describe_mode(const Catalogue& words, world::PartyMode mode);

/// A draft is offered only to builders and their parties.
[[nodiscard]] bool is_offered(const Player& player, const world::World& world);
/// Shows the code with its link, if there is a page for browsers. The player must be in a party.
void show_party_code(const Environment& env, const Player& player);

/// Players who play together. All of them are in the party's game.
struct Party {
  /// To every member but `except`.
  void say(Key key, const Arguments& arguments = {}, const Player* except = nullptr) const;
  [[nodiscard]] bool is_on_adventure() const;
  [[nodiscard]] world::PartyMode mode() const;

  world::PartyId id;
  std::string code;
  std::vector<Player*> members;  ///< In order of joining.
  Player* leader = nullptr;
  Instance* instance = nullptr;
  world::PartyMode adventure_mode = world::PartyMode::Vote;
  world::PartyMode shared_mode = world::PartyMode::Free;
  Player* owner = nullptr;  ///< The usual leader, while `leader` stands in for them.
  /// It walks freely in this adventure, and then goes back to `adventure_mode`.
  bool is_free = false;
};

/// Owns the parties, and keeps their games told. Whether a change is allowed is for the verbs.
class Parties {
 public:
  Parties(Environment& env, Players& players, Instances& instances);

  /// By its code, in upper or lower case. Null if there is none.
  [[nodiscard]] Party* find(std::string_view code) const;

  Party& create(Player& leader);
  /// Makes a saved party again, of those of its members who are in its game.
  void restore(const SavedParty& saved, Instance& instance);
  /// Destroys a party without telling its game.
  void discard(const Party& party);
  /// Takes the player out of any other party, and into this one's game.
  void add(Party& party, Player& player);
  /// Leaves the player where they are. The last to go ends the party, and its adventure.
  void remove(Player& player);
  /// Takes a player out of their party, and back to the start world.
  void send_home(Player& player);

  /// Puts a member out, and changes the code so that they cannot walk straight back in.
  void kick(Party& party, Player& member);
  /// Takes the whole party into another game.
  void move(Party& party, Instance& to);
  /// Takes the party home, and keeps its adventure for it.
  void park(Party& party);

  void set_mode(Party& party, world::PartyMode mode);
  /// Ends an adventure's free mode, and has the members walk to their leader.
  void gather(Party& party);
  void set_leader(Party& party, Player& leader);
  /// Lends a member the lead until the present leader is back.
  void stand_in(Party& party, Player& member);
  /// Passes the lead on, if the leader is absent and someone else is not; or back to its owner.
  void review_leader(Party& party);

  void announce_code(const Party& party) const;
  static void announce_mode(const Party& party, world::PartyMode mode);
  static void announce_presence(const Player& player);

  /// The party has come home from this adventure, which it has won, lost or parked; the flag is
  /// true for the last. One that was lost, and had a checkpoint, is now parked there.
  Observers<Party&, const Instance&, bool> on_home;

 private:
  [[nodiscard]] std::string new_code() const;
  void go_home(Party& party);
  void change_code(Party& party);
  void tell_game(const Party& party);
  void leave_instance(Party& party);

  Environment& env_;
  Players& players_;
  Instances& instances_;
  std::unordered_map<std::string, std::unique_ptr<Party>> by_code_;
};

}  // namespace mud
