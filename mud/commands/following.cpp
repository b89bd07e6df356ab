#include "mud/commands/following.h"

#include "mud/commands/picking.h"

namespace mud {

void follow(const Command& command) {
  std::optional<world::Thing> leader = command.player.id;
  if (!command.rest.empty()) {
    leader = pick(command, command.rest, is<world::HeroId>);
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
          ? command.realm.roster.find(std::get<world::HeroId>(among_followers.things.front()))
          : command.find_player(command.rest);
  if (other == nullptr) {
    return;
  }
  std::erase_if(player.lost,
                [&](world::HeroId id) { return command.realm.roster.find(id) == nullptr; });
  if (other == &player) {
    command.say("chat.yourself"_msg);
  } else if (player.lost.erase(other->id) > 0) {
    command.say("follow.allowed"_msg, {{"name", other->shown_name()}});
  } else {
    player.lost.insert(other->id);
    stop_following(command.realm, *other, player);
    command.say("follow.lost"_msg, {{"name", Text::literal(other->name)}});
  }
}

void stop_following(Realm& realm, Player& follower, const Player& leader) {
  if (follower.stage->state().hero(follower.id).following == leader.id) {
    realm.stages.act(follower, world::order::Follow{});
  }
}

void stop_following_strangers(Realm& realm, Player& follower) {
  const Player* leader = realm.roster.find(follower.stage->state().hero(follower.id).following);
  if (leader != nullptr && (leader->party == nullptr || leader->party != follower.party)) {
    stop_following(realm, follower, *leader);
  }
}

}  // namespace mud
