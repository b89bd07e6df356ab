#include "mud/commands/command.h"

namespace mud {

void Command::act(world::Order order) const {
  if (!session.is_rehearsing()) {
    realm.stages.act(player, std::move(order));
  }
}

bool Command::lacks_argument() const {
  if (rest.empty()) {
    usage();
  }
  return rest.empty();
}

bool Command::is_muted() const {
  const Sanction* mute =
      player.role == Role::Admin
          ? nullptr
          : realm.sanctions.find(Sanction::Kind::Mute, player.name, session.address());
  if (mute != nullptr) {
    session.show(realm.sanctions.explain(words(), *mute));
  }
  return mute != nullptr;
}

Player* Command::find_player(std::string_view name) const {
  Player* found = realm.roster.find_connected(name);
  if (found == nullptr) {
    say("command.no_player"_msg, {{"name", PlayerText(name)}});
  }
  return found;
}

void Command::keep_preferences(const Text& done) const {
  if (player.is_guest) {
    session.show(done);
    return;
  }
  const auto on_stored = [done](Session& waiting, bool stored, const Account& /*account*/) {
    waiting.show(stored ? done : waiting.words().say("account.deleted"_msg));
  };
  realm.accounts.set_preferences(player.id, player.preferences.to_rows(), session.await(on_stored));
}

}  // namespace mud
