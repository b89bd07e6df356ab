#include "world/play/state.h"

#include <algorithm>
#include <iterator>

#include "world/model/contains.h"
#include "world/play/attributes.h"
#include "world/play/audience.h"
#include "world/play/conditions.h"
#include "world/play/schedules.h"

namespace world {

bool State::is_playing(HeroId id) const {
  const auto found = game.heroes.find(id);
  return found != game.heroes.end() && found->second.playing;
}

int State::health(HeroId id) const { return hero(id).health(stats_of(*this, id).hp); }

std::optional<Item> State::held_by(HeroId id) const {
  for (const Item& item : hero(id).items) {
    if (world.kind(item).carry == Carry::Hand) {
      return item;
    }
  }
  return std::nullopt;
}

bool State::carries(HeroId id, Item item) const { return contains(hero(id).items, item); }

std::vector<HeroId> State::heroes_in(RoomId room, std::size_t most) const {
  std::vector<HeroId> heroes;
  if (const auto found = game.occupants.find(room); found != game.occupants.end()) {
    heroes.reserve(std::min(found->second.size(), most));
    for (auto at = found->second.begin(); at != found->second.end() && heroes.size() < most; ++at) {
      heroes.push_back(at->second);
    }
  }
  return heroes;
}

std::size_t State::count_heroes_in(RoomId room) const {
  const auto found = game.occupants.find(room);
  return found == game.occupants.end() ? 0 : found->second.size();
}

std::vector<HeroId> State::heroes_seen_in(RoomId room, std::size_t most) const {
  std::vector<HeroId> heroes = heroes_in(room, most + game.invisible.size());
  std::erase_if(heroes, [this](HeroId id) { return !can_see(id); });
  heroes.resize(std::min(heroes.size(), most));
  return heroes;
}

std::size_t State::count_heroes_seen_in(RoomId room) const {
  const auto is_hidden = [&](HeroId id) { return !can_see(id) && hero(id).room == room; };
  return count_heroes_in(room) - static_cast<std::size_t>(std::count_if(
                                     game.invisible.begin(), game.invisible.end(), is_hidden));
}

std::vector<HeroId> State::companions(HeroId id) const {
  const Hero& self = hero(id);
  if (!world.is_shared()) {
    return heroes_in(self.room);
  }
  if (!self.party) {
    return {id};
  }
  std::vector<HeroId> here = game.parties.at(self.party).members;
  std::erase_if(here, [&](HeroId member) {
    return !is_playing(member) || hero(member).room != self.room ||
           hero(member).party != self.party;
  });
  return here;
}

PartyMode State::party_mode(HeroId id) const {
  const PartyId party = hero(id).party;
  const PartyMode mode = party ? game.parties.at(party).mode : PartyMode::Free;
  const bool may_split = world.is_shared() || (party && world.allows_split);
  return mode == PartyMode::Free && !may_split ? PartyMode::Vote : mode;
}

bool State::is_paused() const {
  if (world.is_shared()) {
    return false;
  }
  const std::vector<HeroId> party = everyone(*this);
  return std::all_of(party.begin(), party.end(),
                     [&](HeroId id) { return !is_connected(hero(id).presence); });
}

const RoomState& State::room(RoomId id) const {
  static const RoomState untouched;
  const auto found = game.rooms.find(id);
  return found == game.rooms.end() ? untouched : found->second;
}

std::vector<Item> State::items_in(RoomId id) const {
  return is_lit(id) ? items_lying_in(id) : std::vector<Item>();
}

bool State::is_lit(RoomId id) const {
  if (!world.room(id).dark) {
    return true;
  }
  const std::vector<HeroId> heroes = heroes_in(id);
  const auto any_shines = [&](const std::vector<Item>& items, HeroId by) {
    return std::any_of(items.begin(), items.end(), [&](Item item) {
      const std::optional<Condition>& light = world.kind(item).light;
      return light && holds(*this, *light, Cause{.hero = by, .owner = item});
    });
  };
  const auto brings_light = [&](HeroId one) {
    return any_shines(hero(one).items, one) ||
           has_affect_with(*this, hero(one).combat, &AffectKind::lights);
  };
  return std::any_of(heroes.begin(), heroes.end(), brings_light) ||
         any_shines(items_lying_in(id), heroes.empty() ? HeroId() : heroes.front());
}

std::vector<Item> State::items_lying_in(RoomId id) const {
  const RoomState& state = room(id);
  const auto revealed = [&](Item item) { return game.items.contains(item.kind); };
  std::vector<Item> items;
  for (const Item& item : world.room(id).items) {
    if (!state.gone.contains(item.id) && (!world.kind(item).hidden || revealed(item))) {
      items.push_back(item);
    }
  }
  for (const LooseItem& loose : state.loose) {
    if (!loose.hidden || revealed(loose.item)) {
      items.push_back(loose.item);
    }
  }
  return items;
}

bool State::lies_in(RoomId id, Item item) const {
  const RoomState& state = room(id);
  const auto loose = std::find_if(state.loose.begin(), state.loose.end(),
                                  [&](const LooseItem& one) { return one.item == item; });
  if (loose != state.loose.end()) {
    return !loose->hidden || game.items.contains(item.kind);
  }
  return !state.gone.contains(item.id) && contains(world.room(id).items, item) &&
         (!world.kind(item).hidden || game.items.contains(item.kind));
}

std::vector<Item> State::items_at_hand(HeroId id) const {
  std::vector<Item> items = hero(id).items;
  const std::vector<Item> lying = items_in(hero(id).room);
  items.insert(items.end(), lying.begin(), lying.end());
  return items;
}

std::vector<Creature> State::creatures_in(RoomId id) const {
  const RoomState& state = room(id);
  std::vector<Creature> creatures = world.room(id).creatures;
  std::erase_if(creatures, [&](Creature creature) { return state.gone.contains(creature.id); });
  creatures.insert(creatures.end(), state.visitors.begin(), state.visitors.end());
  return creatures;
}

bool State::is_in(RoomId id, Creature creature) const {
  const RoomState& state = room(id);
  return contains(state.visitors, creature) ||
         (!state.gone.contains(creature.id) && contains(world.room(id).creatures, creature));
}

const CreatureState& State::creature(RoomId id, Creature which) const {
  static const CreatureState untouched;
  const CreatureState* found = find_in(room(id).creatures, which.id);
  return found != nullptr ? *found : untouched;
}

bool State::is_asleep(RoomId id, Creature which) const {
  const CreatureKind& kind = world.kind(which);
  const Shift* shift = shift_kept(*this, id, which);
  return (kind.behaviour.wake_chance >= 0 || (shift != nullptr && shift->asleep)) &&
         !creature(id, which).awake;
}

int State::health(RoomId id, Creature creature) const {
  if (!is_in(id, creature)) {
    return 0;
  }
  const int* wounds = find_in(room(id).wounds, creature.id);
  return std::max(1, stats_of(*this, id, creature).hp - (wounds == nullptr ? 0 : *wounds));
}

bool State::is_at_hand(HeroId id, const Thing& thing) const {
  const RoomId here = hero(id).room;
  if (const auto* item = std::get_if<Item>(&thing)) {
    return carries(id, *item) || (lies_in(here, *item) && is_lit(here));
  }
  if (const auto* creature = std::get_if<Creature>(&thing)) {
    return is_in(here, *creature);
  }
  if (const auto* other = std::get_if<HeroId>(&thing)) {
    return is_playing(*other) && hero(*other).room == here;
  }
  const auto* way = std::get_if<ExitRef>(&thing);
  return way != nullptr && way->room == here && exit(here, way->direction) != nullptr;
}

const Exit* State::exit(RoomId id, Direction direction) const {
  const Exit* found = world.room(id).exit(direction);
  return found != nullptr && is_visible(*found) ? found : nullptr;
}

bool State::is_visible(const Exit& exit) const {
  if (exit.into_draft && !is_staff) {
    return false;
  }
  if (!exit.hidden) {
    return true;
  }
  const auto door = game.doors.find(exit.door);
  return door != game.doors.end() && door->second.revealed;
}

bool State::is_locked(const Exit& exit) const {
  const auto door = game.doors.find(exit.door);
  return door == game.doors.end() ? exit.locked : door->second.locked.value_or(exit.locked);
}

OpenState State::open_state(const Exit& exit) const {
  if (is_locked(exit)) {
    return OpenState::Locked;
  }
  const DoorState* door = find_in(game.doors, exit.door);
  return exit.closable && (door != nullptr ? door->closed.value_or(exit.closed) : exit.closed)
             ? OpenState::Closed
             : OpenState::Open;
}

OpenState State::open_state(Item container) const {
  const Container* state = find_in(game.containers, container.id);
  return state != nullptr && state->open_state ? *state->open_state
                                               : world.kind(container).open_state;
}

std::vector<Item> State::contents(Item container) const {
  const Container* state = find_in(game.containers, container.id);
  const ItemKind& kind = world.kind(container);
  std::vector<Item> items = state != nullptr && state->packed ? std::vector<Item>() : kind.contents;
  if (state != nullptr && kind.is_container) {
    std::erase_if(items, [&](Item item) { return state->gone.contains(item.id); });
    std::copy_if(state->added.begin(), state->added.end(), std::back_inserter(items),
                 [&](Item item) { return world.items.contains(item.kind); });
  }
  return items;
}

int State::gold_in(RoomId id) const {
  std::int64_t all = 0;
  for (const auto& [lender, gold] : room(id).gold) {
    all += gold;
  }
  return all > 0 && is_lit(id) ? capped(all) : 0;
}

int State::gold_in(Item container) const {
  const Container* state = find_in(game.containers, container.id);
  return state != nullptr && state->gold ? *state->gold : world.kind(container).gold;
}

const Story& State::story(HeroId id) const {
  static const Story unbegun;
  const Story* found = find_in(game.stories, story_key(id));
  return found != nullptr ? *found : unbegun;
}

std::int64_t State::now() const {
  return world.is_shared() ? (game.progress.seconds + game.progress.skipped) / world.tick_seconds
                           : game.progress.clock;
}

const Noun* State::noun(const Thing& thing) const {
  if (const auto* item = std::get_if<Item>(&thing)) {
    return &world.kind(*item).noun;
  }
  if (const auto* creature = std::get_if<Creature>(&thing)) {
    return &world.kind(*creature).noun;
  }
  if (const auto* way = std::get_if<ExitRef>(&thing)) {
    const Exit* found = world.room(way->room).exit(way->direction);
    return found == nullptr ? nullptr : &found->noun();
  }
  return nullptr;
}

std::size_t State::variant(const ConditionalText& prose, HeroId reader, const Thing& owner) const {
  for (std::size_t i = 0; i < prose.variants.size(); ++i) {
    if (holds(*this, *prose.variants[i].condition, Cause{.hero = reader, .owner = owner})) {
      return i + 1;
    }
  }
  return 0;
}

HeroId State::master_of(RoomId id, const Thing& who) const {
  const auto* which = std::get_if<Creature>(&who);
  return which != nullptr ? creature(id, *which).master : HeroId();
}

const Fight* State::fight_of(HeroId id) const {
  const std::optional<Fight>& fight = room(hero(id).room).fight;
  return fight && find_fighter(*fight, id) != nullptr ? &*fight : nullptr;
}

}  // namespace world
