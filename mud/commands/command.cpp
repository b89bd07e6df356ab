#include "mud/commands/command.h"

#include "mud/session/screen.h"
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

  world::HeroId operator()(const world::Deed& deed) const { return std::visit(*this, deed); }
  world::HeroId operator()(world::order::Follow order) const { return order.leader; }
  world::HeroId operator()(const world::deed::Give& deed) const { return hero_in(deed.to); }
  world::HeroId operator()(world::deed::Pay deed) const { return deed.to; }
  world::HeroId operator()(const world::deed::Handle& deed) const {
    return world.harm_heroes ? world::HeroId() : hero_in(deed.with);
  }
  world::HeroId operator()(const world::deed::Cast& deed) const {
    return world.skills.at(deed.skill).is_hostile() ? world::HeroId() : hero_in(deed.target);
  }
  template <class Other>
  world::HeroId operator()(const Other& /*order*/) const {
    return {};
  }
};

/// Says why not, if not. The muted can still play with their own party.
bool may_address(const Command& command, const Player& other, bool to_follow) {
  const Player& player = command.player;
  if ((player.party == nullptr || player.party != other.party) && command.is_muted()) {
    return false;
  }
  const bool unwanted = other.ignores(player) || (to_follow && other.lost.contains(player.id));
  if (unwanted) {
    command.say("command.left_alone"_msg, {{"name", other.shown_name()}});
  }
  return !unwanted;
}

}  // namespace

void Command::act(world::Order order) const {
  const Player* other = realm.roster.find(std::visit(Addressee{state().world}, order));
  if (!session.is_rehearsing() &&
      (other == nullptr || other == &player ||
       may_address(*this, *other, std::holds_alternative<world::order::Follow>(order)))) {
    realm.stages.act(player, std::move(order));
  }
}

void Command::confirm(bool drastic, Key warning, void (*then)(const Command&)) const {
  if ((!drastic || realm.offline) && !session.is_rehearsing()) {
    then(*this);
    return;
  }
  const auto on_answer = [then, game = player.stage->id](Session& asked, const PlayerText& typed) {
    const std::string answer = world::fold(world::trimmed(typed.str()));
    if (asked.words().lists("grammar.yes"_msg, answer) && asked.player()->stage->id == game) {
      then({asked, asked.realm(), *asked.player(), typed, {}, {}, {}});
      return Screen::Next::Close;
    }
    asked.say("command.not_confirmed"_msg);
    const bool is_answer = answer.empty() || asked.words().lists("grammar.yes"_msg, answer) ||
                           asked.words().lists("grammar.no"_msg, answer);
    return is_answer ? Screen::Next::Close : Screen::Next::Pass;
  };
  say(warning);
  session.push(make_question({words().say("prompt.confirm"_msg)}, on_answer));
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
