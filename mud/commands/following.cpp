#include "mud/commands/following.h"

#include "mud/commands/picking.h"
#include "mud/commands/ways.h"
#include "mud/realm/instances.h"

namespace mud {

void follow(const Command& command) {
  std::optional<world::Thing> leader = command.player.id;
  if (const Match trail = ways_named(command, command.words().words("grammar.trail"_msg).front());
      !command.rest.empty() && trail.has_whole_words() && !command.state().world.is_shared() &&
      match(command.reader(), command.rest, within_reach(command), command.player.it)
          .things.empty()) {
    // Whatever has run off bleeding.
    set_out(command, {std::get<world::ExitRef>(trail.things.front()).direction});
    return;
  }
  if (!command.rest.empty()) {
    leader = pick(command,
                  command.phrases[Slot::Text].empty() ? command.rest : command.phrases[Slot::Text],
                  is<world::HeroId>);
  }
  if (!leader) {
    return;
  }
  if (!is<world::HeroId>(*leader)) {
    command.say("follow.not_a_player"_msg);
  } else if (*leader == world::Thing(command.player.id) && !command.hero().following) {
    command.say("follow.nobody"_msg);
  } else {
    command.act(world::order::Follow{std::get<world::HeroId>(*leader)});
  }
}

void lose(const Command& command) {
  Player& player = command.player;
  if (command.lacks_argument()) {
    return;
  }
  // A follower need not be connected.
  const Match among_followers =
      match(command.reader(), command.rest, as_things(command.hero().followers));
  Player* other =
      among_followers.things.size() == 1
          ? command.players().find(std::get<world::HeroId>(among_followers.things.front()))
          : command.find_player(command.rest);
  if (other == nullptr) {
    return;
  }
  std::erase_if(player.shaken_off,
                [&](world::HeroId id) { return command.players().find(id) == nullptr; });
  if (other == &player) {
    command.say("chat.yourself"_msg);
  } else if (player.shaken_off.erase(other->id) > 0) {
    command.say("follow.allowed"_msg, {{"name", other->shown_name()}});
  } else {
    player.shaken_off.insert(other->id);
    stop_following(command.instances(), *other, player);
    command.say("follow.lost"_msg, {{"name", Text::literal(other->name)}});
  }
}

void stop_following(Instances& instances, Player& follower, const Player& leader) {
  if (follower.instance->state().hero(follower.id).following == leader.id) {
    instances.act(follower, world::order::Follow{});
  }
}

void stop_following_strangers(const Players& players, Instances& instances, Player& follower) {
  const Player* leader = players.find(follower.instance->state().hero(follower.id).following);
  if (leader != nullptr && (leader->party == nullptr || leader->party != follower.party)) {
    stop_following(instances, follower, *leader);
  }
}

}  // namespace mud
