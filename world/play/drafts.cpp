#include "world/play/drafts.h"

#include <algorithm>
#include <utility>

#include "world/play/containers.h"
#include "world/play/creatures.h"
#include "world/play/doors.h"
#include "world/play/items.h"
#include "world/play/movement.h"
#include "world/play/own_state.h"
#include "world/play/pets.h"
#include "world/play/reconcile.h"
#include "world/play/resetting.h"

namespace world {
namespace {

void exchange_belongings(Hero& hero, Belongings& other) {
  std::swap(hero.items, other.items);
  std::swap(hero.dormant, other.dormant);
  std::swap(hero.worn, other.worn);
  std::swap(hero.gold, other.gold);
  std::swap(hero.experience, other.experience);
  std::swap(hero.hero_class, other.hero_class);
  std::swap(hero.learnt, other.learnt);
  std::swap(hero.statuses, other.statuses);
  std::swap(hero.counters, other.counters);
  std::swap(hero.combat, other.combat);
  std::swap(hero.pets, other.pets);
  std::swap(hero.loan, other.loan);
  std::swap(hero.debt, other.debt);
}

Item stand_in_for(Change& change, Item item) {
  const Item copy{{change.next_serial()}, item.kind};
  if (const OwnState* own = find_in(change.game.own, item.id)) {
    change.own.edit(copy.id).counters = own->counters;
  }
  if (const Container* inside = find_in(change.game.containers, item.id)) {
    Container& own = change.containers.edit(copy.id) = *inside;
    for (Item& one : own.added) {
      one = own.gone.contains(one.id) ? one : Item{{change.next_serial()}, one.kind};
    }
  }
  return copy;
}

void enter_draft(Change& change, HeroId id, ZoneId zone) {
  stable_pets(change, id);
  Hero& hero = change.heroes.edit(id);
  Hero original = hero;
  exchange_belongings(original, hero.put_aside.emplace_back(Belongings{zone}));
  for (Item& item : hero.items) {
    const Item copy = stand_in_for(change, item);
    std::replace(hero.worn.begin(), hero.worn.end(), std::exchange(item, copy).id, copy.id);
  }
  hero.pets.clear();
  hero.loan.reset();
  hero.debt = 0;
  change.own.edit(key_of(shelf_of(id))) = change.own.edit(key_of(id));
  change.own.edit(key_of(id)).sequences.clear();
  if (change.world.is_shared()) {
    change.stories.edit(shelf_of(id)) = change.story(id);
  } else {
    change.progress().builder_acted = true;
  }
  change.tell({id}, event::CrossedDraft{true});
}

void leave_draft(Change& change, HeroId id) {
  stable_pets(change, id);
  Hero& hero = change.heroes.edit(id);
  for (const Item& item : hero.items) {
    erase_contents(change, item);
    change.destroyed.push_back(item.id);
  }
  for (const Pet& pet : hero.pets) {
    change.destroyed.push_back(pet.creature.id);
  }
  exchange_belongings(hero, hero.put_aside.back());
  hero.put_aside.clear();
  fit_possessions(change, hero);
  change.own.edit(key_of(id)) = std::exchange(change.own.edit(key_of(shelf_of(id))), {});
  if (const Story* story = find_in(change.game.stories, shelf_of(id))) {
    // They may keep the map that they have made.
    std::set<RoomId> seen = change.story(id).seen;
    (change.stories.edit(id) = *story).seen = std::move(seen);
    change.stories.erase(shelf_of(id));
  }
  change.tell({id}, event::CrossedDraft{false});
}

/// The draft zone of what an effect would make or begin, if it has one.
struct DraftOfThing {
  const World& world;

  ZoneId operator()(ItemId id) const { return world.items.at(id).draft; }
  ZoneId operator()(CreatureId id) const { return world.creatures.at(id).draft; }
  ZoneId operator()(const effect::Give& effect) const { return (*this)(effect.item); }
  ZoneId operator()(const effect::Spawn& effect) const { return std::visit(*this, effect.kind); }
  ZoneId operator()(const effect::Tame& effect) const { return (*this)(effect.creature); }
  ZoneId operator()(const effect::StartQuest& effect) const {
    return world.quests.at(effect.quest).draft;
  }
  template <class Other>
  ZoneId operator()(const Other& /*effect*/) const {
    return {};
  }
};

struct ReachesOut {
  const State& state;
  const Cause& cause;
  ZoneId zone;
  bool is_on_game;
  const World& world = state.world;

  [[nodiscard]] bool is_outside(RoomId other) const {
    return other && world.draft_at(other) != zone;
  }

  [[nodiscard]] bool is_shared(StatusId status) const {
    return is_on_game && world.published_statuses.contains(status);
  }

  bool operator()(const effect::AddStatus& effect) const { return is_shared(effect.status); }
  bool operator()(const effect::RemoveStatus& effect) const { return is_shared(effect.status); }
  bool operator()(const effect::Count& effect) const {
    return is_shared(effect.counter) && !own_counter(state, cause.subject(), effect.counter);
  }
  bool operator()(const effect::Spawn& effect) const { return is_outside(effect.room); }
  bool operator()(const effect::Send& effect) const { return is_outside(effect.room); }
  bool operator()(const effect::RevealItem& effect) const {
    return world.items.at(effect.item).draft != zone;
  }
  bool operator()(const effect::SetDoor& effect) const {
    const std::vector<RoomId> sides = sides_of(world, effect);
    return std::all_of(sides.begin(), sides.end(), [&](RoomId side) { return is_outside(side); });
  }
  bool operator()(const effect::RevealDoor& effect) const {
    const ZoneId* own = find_in(world.door_zones, effect.door);
    return own == nullptr || *own != zone;
  }
  template <class Other>
  bool operator()(const Other& /*effect*/) const {
    return false;
  }
};

}  // namespace

bool may_enter(const State& state, HeroId id, RoomId room) {
  return !state.world.draft_at(room) || state.hero(id).is_builder;
}

ZoneId confinement_of(const State& state, const Cause& cause) {
  const bool is_published =
      state.world.zones.contains(cause.draft) && !state.world.if_draft(cause.draft);
  return cause.draft && !is_published ? cause.draft : state.world.draft_at(cause.room);
}

bool may_run(Change& change, const Cause& cause, const Effect& effect) {
  if (!change.world.uses.drafts && !cause.draft) {
    return true;
  }
  const ZoneId zone = confinement_of(change, cause);
  const ReachesOut test{change, cause, zone, effect.applies_to == EffectTarget::Default};
  if (zone && (test.is_outside(cause.room) ||
               (cause.hero && test.is_outside(change.hero(cause.hero).room)))) {
    return false;
  }
  const ZoneId own = std::visit(DraftOfThing{change.world}, effect.what);
  const bool reaches_out = (own && own != zone) || (zone && std::visit(test, effect.what));
  if (reaches_out) {
    const Room* room = find_in(change.world.rooms, cause.room);
    change.tell({}, event::ScriptFailed{
                        room != nullptr ? room->origin : change.world.origin,
                        "an effect was skipped, because it would reach outside the draft zone"});
  }
  return !reaches_out;
}

ZoneId draft_of(const Hero& hero) {
  return hero.put_aside.empty() ? ZoneId() : hero.put_aside.back().zone;
}

bool may_exist(const World& world, Item item, ZoneId draft) {
  const ItemKind* kind = find_in(world.items, item.kind);
  return kind != nullptr && (!kind->draft || kind->draft == draft);
}

bool may_exist(const World& world, Creature creature, ZoneId draft) {
  const CreatureKind* kind = find_in(world.creatures, creature.kind);
  return kind != nullptr && (!kind->draft || kind->draft == draft);
}

void cross_draft_border(Change& change, HeroId id, RoomId to) {
  const ZoneId before = draft_of(change.hero(id));
  const ZoneId after = change.world.draft_at(to);
  if (before && before != after) {
    leave_draft(change, id);
  }
  if (after && before != after) {
    enter_draft(change, id, after);
  }
}

void finish_leaving_drafts(Change& change) {
  std::vector<HeroId> leavers;
  for (const auto& [id, before] : change.heroes.before()) {
    if (change.world.uses.drafts && change.is_playing(id) && !change.hero(id).put_aside.empty() &&
        change.hero(id).put_aside.back().leaving_for) {
      leavers.push_back(id);
    }
  }
  for (const HeroId id : leavers) {
    std::vector<Belongings>& put_aside = change.heroes.edit(id).put_aside;
    if (const RoomId to =
            put_aside.empty() ? RoomId() : std::exchange(put_aside.back().leaving_for, {})) {
      transport(change, taken_along(change, id), to);
    }
  }
}

void mark_draft_rooms(Change& change) {
  if (!change.world.uses.drafts) {
    return;
  }
  std::vector<RoomId> rooms;
  for (const auto& [id, before] : change.rooms.before()) {
    rooms.push_back(id);
  }
  for (const auto& [id, before] : change.heroes.before()) {
    rooms.push_back(change.is_playing(id) ? change.hero(id).room : RoomId());
  }
  for (const RoomId id : rooms) {
    if (change.world.draft_at(id) && !change.room(id).is_draft) {
      change.rooms.edit(id).is_draft = true;
    }
  }
}

void clear_former_drafts(Change& change) {
  for (const auto& [id, room] : change.game.rooms) {
    if (room.is_draft && !change.world.draft_at(id)) {
      clear_room(change, id);
      if (change.world.rooms.contains(id)) {
        reset_placed_things(change, id);
      }
    }
  }
}

}  // namespace world
