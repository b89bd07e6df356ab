#include "mud/commands/command.h"

#include <utility>

#include "mud/base/environment.h"
#include "mud/base/rate_limit.h"
#include "mud/commands/confirmation.h"
#include "mud/commands/interpreter.h"
#include "mud/realm/access.h"
#include "mud/realm/accounts.h"
#include "mud/realm/instances.h"
#include "mud/view/library.h"
#include "world/text/unicode.h"

namespace mud {

namespace {

/// The hero whom an order is aimed at, other than to fight them.
struct Addressee {
  const world::World& world;

  [[nodiscard]] static world::HeroId hero_in(const world::Thing& thing) {
    const auto* id = std::get_if<world::HeroId>(&thing);
    return id != nullptr ? *id : world::HeroId();
  }

  world::HeroId operator()(const world::TurnAction& turn_action) const {
    return std::visit(*this, turn_action);
  }
  world::HeroId operator()(world::order::Follow order) const { return order.leader; }
  world::HeroId operator()(const world::turn_action::Give& turn_action) const {
    return hero_in(turn_action.to);
  }
  world::HeroId operator()(world::turn_action::Pay turn_action) const { return turn_action.to; }
  world::HeroId operator()(const world::turn_action::Handle& turn_action) const {
    return world.harm_heroes ? world::HeroId() : hero_in(turn_action.with);
  }
  world::HeroId operator()(const world::turn_action::Cast& turn_action) const {
    return world.skills.at(turn_action.skill).is_hostile() ? world::HeroId()
                                                           : hero_in(turn_action.target);
  }
  template <class Other>
  world::HeroId operator()(const Other& /*order*/) const {
    return {};
  }
};

/// Says so, and is true, if the other player is to be left alone.
bool is_unwanted(const Command& command, const Player& other, bool unwanted) {
  if (unwanted) {
    command.say("command.left_alone"_msg, {{"name", other.shown_name()}});
  }
  return unwanted;
}

}  // namespace

Reader Command::reader() const { return instances().reader(player); }
const Grammar& Command::grammar() const { return session.language().grammar; }
const Players& Command::players() const { return interpreter.players_; }
Instances& Command::instances() const { return interpreter.instances_; }
const VerbTable& Command::verbs() const { return interpreter.verbs_; }
bool Command::is_offline() const { return interpreter.env_.offline; }

// The muted can still play with their own party.
bool Command::may_address(const Player& other) const {
  return ((player.party != nullptr && player.party == other.party) || !is_muted()) &&
         !is_unwanted(*this, other, other.ignores(player));
}

bool Command::may_message(const Player& other) const {
  const Text refusal = player.role == Role::Admin
                           ? Text()
                           : interpreter.access_.messaging.refusal(words(), {player, other});
  session.show(refusal);
  return refusal.empty();
}

bool Command::lacks_account() const {
  if (player.is_guest) {
    say("command.needs_account"_msg);
  }
  return player.is_guest;
}

bool Command::is_too_often(RateLimit& limit) const {
  const bool may = limit.take(player.name);
  if (!may) {
    say("command.too_often"_msg);
  }
  return !may;
}

bool Command::is_too_long(std::string_view text, int most) const {
  const std::size_t length = world::count_characters(text);
  if (std::cmp_greater(length, most)) {
    say("command.too_long"_msg, {{"length", static_cast<int>(length)}, {"most", most}});
  }
  return std::cmp_greater(length, most);
}

std::string Command::take_keyword(std::string_view& text) const {
  return words().word_meant(world::take_word(text));
}

void Command::act(world::Order order) const {
  const Player* other = players().find(std::visit(Addressee{state().world}, order));
  if (other == nullptr || other == &player ||
      (may_address(*other) && !is_unwanted(*this, *other,
                                           std::holds_alternative<world::order::Follow>(order) &&
                                               other->shaken_off.contains(player.id)))) {
    instances().act(player, std::move(order));
  }
}

bool Command::go_ahead(bool drastic, Key warning, const Arguments& arguments) const {
  if (confirmed || !drastic || is_offline()) {
    return true;
  }
  say(warning, arguments);
  ask_to_confirm(*this);
  return false;
}

void Command::usage() const {
  say("command.usage"_msg, {{"usage", words().say("usage"_msg, verb)}});
}

bool Command::lacks_argument() const {
  if (rest.empty()) {
    usage();
  }
  return rest.empty();
}

bool Command::lacks(Slot slot) const {
  if (phrases[slot].empty()) {
    usage();
  }
  return phrases[slot].empty();
}

bool Command::is_muted() const {
  const Text refusal = interpreter.access_.speaking.refusal(words(), player);
  session.show(refusal);
  return !refusal.empty();
}

Player* Command::find_player(std::string_view name) const {
  Player* found = players().find_connected(name, &player);
  if (found == nullptr) {
    say("command.no_player"_msg, {{"name", PlayerText(name)}});
  }
  return found;
}

void Command::save_preferences(const Text& done) const {
  if (player.is_guest) {
    session.show(done);
    return;
  }
  const auto on_stored = [done](Session& waiting, bool stored) {
    waiting.show(stored ? done : waiting.words().say("account.deleted"_msg));
  };
  interpreter.accounts_.set_preferences(player.id, player.preferences.to_rows(),
                                        session.await<bool>(on_stored));
}

}  // namespace mud
