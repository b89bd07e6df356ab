#include "world/play/roster.h"

#include "world/model/contains.h"
#include "world/play/advancement.h"
#include "world/play/attributes.h"
#include "world/play/audience.h"
#include "world/play/containers.h"
#include "world/play/drafts.h"
#include "world/play/ending.h"
#include "world/play/fight.h"
#include "world/play/items.h"
#include "world/play/kits.h"
#include "world/play/movement.h"
#include "world/play/own_state.h"
#include "world/play/reconcile.h"
#include "world/play/renames.h"
#include "world/play/sequences.h"
#include "world/play/split.h"
#include "world/play/triggers.h"

namespace world {
namespace {

/// Those whom a parked adventure goes on without leave their things to the rest.
void unpark(Change& change, const std::vector<HeroId>& heroes) {
  for (const HeroId id : std::set(change.progress().parked)) {
    change.progress().parked.erase(id);
    if (!contains(heroes, id) && change.game.heroes.contains(id)) {
      shed_things(change, id);
    }
  }
}

void introduce(Hero& hero, HeroId id, const action::Enter& action) {
  const std::vector<std::string>* channels = find_in(action.channels, id);
  hero.is_builder = contains(action.builders, id);
  hero.invisible = contains(action.invisible, id);
  hero.channels = channels != nullptr ? *channels : std::vector<std::string>();
}

RoomId entrance_for(const Change& change, HeroId id, RoomId scene) {
  const Hero& hero = change.hero(id);
  const RoomId room = change.world.is_shared() || hero.left_apart ? hero.room : scene;
  return change.world.rooms.contains(room) && may_enter(change, id, room) ? room
                                                                          : change.world.start;
}

/// The fights of a split party stop while nobody is connected, wherever the first comes back.
void resume_fights(Change& change) {
  for (const HeroId id : is_split(change) ? everyone(change) : std::vector<HeroId>()) {
    if (change.fight_of(id) != nullptr) {
      change.fights_to_advance.insert(change.hero(id).room);
    }
  }
}

/// Fires the triggers for heroes who have come into play.
void welcome(Change& change, const std::vector<HeroId>& entered,
             const std::vector<HeroId>& newcomers) {
  const bool is_shared = change.world.is_shared();
  // In an adventure the start room's triggers fire once, for the first hero.
  bool is_first = !is_shared && !change.game.stories.contains({});
  for (const HeroId id : entered) {
    const bool is_new = contains(newcomers, id);
    const bool opens = std::exchange(is_first, false);
    const auto fire_all = [&] {
      fire_event(change, {id, {}, verb::kArrive, {}});
      if (opens || (is_shared && is_new)) {
        fire_event(change, {id, {}, verb::kEnter, {}});
      }
      if (opens || is_shared) {
        greet(change, {id}, change.hero(id).room);
      }
    };
    is_new && !opens ? give_as_kit(change, id, fire_all) : fire_all();
    resume_held_sequences(change, id);
  }
}

}  // namespace

void erase_hero(Change& change, HeroId id) {
  for (const std::vector<Item>* owned : {&change.hero(id).items, &change.hero(id).locker}) {
    for (const Item& item : *owned) {
      erase_contents(change, item);
    }
  }
  hand_pending_to_world(change, id);
  for (const Pet& pet : change.hero(id).pets) {
    change.destroyed.push_back(pet.creature.id);
  }
  hand_sequences_to_world(change, id);
  change.heroes.erase(id);
  change.progress().parked.erase(id);
  if (change.game.stories.contains(id)) {
    change.stories.erase(id);
  }
}

void shed_things(Change& change, HeroId id) {
  cross_draft_border(change, id, {});
  const std::vector<Item> kit = take_kit_back(change, id);
  std::vector<ThingId> worn = change.hero(id).worn;
  std::erase_if(worn, [&](ThingId one) {
    return std::none_of(kit.begin(), kit.end(), [&](Item item) { return item.id == one; });
  });
  if (change.is_playing(id)) {
    drop_everything(change, id);
  } else {
    for (const Item& item : change.hero(id).items) {
      leave_loose(change, change.hero(id).room, item, false);
    }
    drop_dormant(change, id);
  }
  change.heroes.edit(id).items = kit;
  change.heroes.edit(id).worn = worn;
}

void enter(Change& change, const action::Enter& action) {
  const std::vector<HeroId>& heroes = action.heroes;
  const bool begins = change.game.heroes.empty() && !change.world.is_shared();
  const RoomId scene = change.progress().scene;
  std::vector<HeroId> entered;
  std::vector<HeroId> newcomers;
  std::vector<std::size_t> arrivals;
  if (change.game.heroes.empty()) {
    follow_renames(change);
  }
  // Whoever held a lever when it was parked may not be among those who go on.
  change.occupancy_changed =
      !change.progress().parked.empty() && !change.world.watched_rooms.empty();
  unpark(change, heroes);
  for (const HeroId id : heroes) {
    const bool first_time = !change.game.heroes.contains(id);
    introduce(change.heroes.edit(id), id, action);
    if (change.is_playing(id)) {
      if (!may_enter(change, id, change.hero(id).room)) {
        rehouse(change);
      }
      continue;
    }
    Hero& hero = change.heroes.edit(id);
    hero.presence = Presence::Present;
    const RoomId room = entrance_for(change, id, scene);
    hero.left_apart = hero.has_let_go = false;
    hero.spare_ticks = 0;
    std::vector<HeroId> witnesses = onlookers(change, room);
    if (!change.world.is_shared() && !witnesses.empty()) {
      hero.came_from = change.hero(witnesses.front()).came_from;
    }
    std::erase_if(witnesses, [&](HeroId other) { return contains(heroes, other); });
    witnesses.push_back(id);
    move_hero(change, id, room);
    arrivals.push_back(change.events().size());
    change.tell(std::move(witnesses), event::Entered{id, room, first_time});
    if (first_time) {
      hero.loan = begins && newcomers.empty() ? std::nullopt : std::optional(KitLoan());
      newcomers.push_back(id);
      give_kit(change, id, change.world.kit);
    } else {
      unpack_kit(change, id);
    }
    if (needs_class(change, id)) {
      change.tell({id}, event::ClassAsked{});
    }
    if (!change.room(room).fight) {
      get_up(change, id);
    }
    help_up(change, room);
    entered.push_back(id);
  }
  for (std::size_t i = 0; i < std::min(heroes.size(), action.names.size()); ++i) {
    change.heroes.edit(heroes[i]).name = action.names[i];
  }
  for (const std::size_t event : arrivals) {
    change.capture_scene(event);
  }
  if (begins) {
    change.reconciling = true;
    check_ending(change);
    change.reconciling = false;
  }
  welcome(change, entered, newcomers);
  check_aggro(change, entered);
  resume_fights(change);
}

void leave(Change& change, HeroId id, bool for_good) {
  if (for_good || !change.world.is_shared()) {
    shed_things(change, id);
  } else {
    reclaim_lent_kit(change, id);
  }
  unfollow(change, id);
  for (const HeroId follower : std::vector(change.hero(id).followers)) {
    unfollow(change, follower);
  }
  std::vector<HeroId> others = change.companions(id);
  std::erase(others, id);
  const RoomId room = change.hero(id).room;
  change.heroes.edit(id).left_apart = is_split(change);
  move_hero(change, id, {});
  change.heroes.edit(id).party = {};
  change.tell(onlookers(change, room), event::Left{id});
  if (for_good) {
    erase_hero(change, id);
  }
  if (!others.empty()) {
    count_votes(change, others.front());
  }
}

void forget(Change& change, HeroId id) {
  shed_things(change, id);
  erase_hero(change, id);
}

void park(Change& change) {
  const bool was_split = is_split(change);
  for (const HeroId id : everyone(change)) {
    change.heroes.edit(id).left_apart = was_split;
    move_hero(change, id, {});
    change.heroes.edit(id).party = {};
    change.progress().parked.insert(id);
  }
  change.parties.replace_all({});
}

void set_presence(Change& change, HeroId id, Presence presence) {
  if (presence == change.hero(id).presence) {
    return;
  }
  Hero& hero = change.heroes.edit(id);
  const Presence before = std::exchange(hero.presence, presence);
  hero.just_dropped = !is_connected(presence) && (is_connected(before) || hero.just_dropped);
  if (!is_waited_for(presence)) {
    hero.vote.reset();
  }
  if (const bool lets_go = presence == Presence::Gone; lets_go != hero.has_let_go) {
    hero.has_let_go = lets_go;
    change.note_occupancy(hero.room);
  }
  resume_fights(change);
  count_votes(change, id);
}

void set_party(Change& change, const action::SetParty& action) {
  const Party before = change.parties.edit(action.id);
  for (const HeroId id : before.members) {
    if (change.is_playing(id) && change.hero(id).party == action.id) {
      const bool stays = contains(action.party.members, id);
      Hero& hero = change.heroes.edit(id);
      hero.party = {};
      if (!stays || action.party.mode != before.mode) {
        hero.vote.reset();
      }
    }
  }
  if (action.party.members.empty()) {
    change.parties.erase(action.id);
    return;
  }
  change.parties.edit(action.id) = action.party;
  std::vector<HeroId> members = action.party.members;
  std::erase_if(members, [&](HeroId id) { return !change.is_playing(id); });
  for (const HeroId id : members) {
    change.heroes.edit(id).party = action.id;
  }
  for (const HeroId id : members) {
    count_votes(change, id);
  }
}

}  // namespace world
