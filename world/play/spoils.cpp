#include "world/play/spoils.h"

#include <algorithm>
#include <utility>

#include "world/play/attributes.h"
#include "world/play/creatures.h"
#include "world/play/fight.h"
#include "world/play/harm.h"
#include "world/play/items.h"
#include "world/play/quests.h"
#include "world/play/triggers.h"

namespace world {

namespace {

const LootTable::Entry* draw(Change& change, const LootTable& table) {
  std::uint64_t total = 0;
  for (const LootTable::Entry& entry : table.entries) {
    total += static_cast<std::uint64_t>(entry.weight);
  }
  std::uint64_t drawn = total == 0 ? 0 : change.pick(total);
  for (const LootTable::Entry& entry : table.entries) {
    if (std::cmp_less(drawn, entry.weight)) {
      return &entry;
    }
    drawn -= static_cast<std::uint64_t>(entry.weight);
  }
  return nullptr;
}

std::optional<Item> leave_corpse(Change& change, RoomId room, const CreatureKind& kind) {
  std::vector<ItemId> kinds = kind.carries;
  std::int64_t gold = change.roll(kind.gold);
  for (const LootId id : kind.loot) {
    const LootTable& table = change.world.loot.at(id);
    for (int roll = 0; roll < table.rolls; ++roll) {
      if (const LootTable::Entry* entry = draw(change, table)) {
        kinds.insert(kinds.end(), static_cast<std::size_t>(entry->item ? entry->count : 0),
                     entry->item);
        gold += change.roll(entry->gold);
      }
    }
  }
  if (kinds.empty() && gold == 0) {
    return std::nullopt;
  }
  const Item corpse = make_item(change, kind.corpse);
  Container& inside = change.containers.edit(corpse.id);
  inside.gold = capped(gold);
  for (const ItemId one : kinds) {
    inside.added.push_back(make_item(change, one));
  }
  leave_loose(change, room, corpse, false);
  return corpse;
}

}  // namespace

void kill(Change& change, HeroId by, RoomId room, Creature creature) {
  const CreatureKind& kind = change.world.kind(creature);
  const std::optional<Fight>& fight = change.room(room).fight;
  std::vector<HeroId> victors = fight && find_fighter(*fight, creature) != nullptr
                                    ? heroes_of(*fight)
                                    : change.companions(by);
  std::erase_if(victors, [&](HeroId id) { return !change.is_playing(id); });
  const int experience = scaled(change, room, kind.experience, change.world.scaling_hp);

  remove_creature(change, room, creature);
  change.tell_room(room, event::Died{creature, leave_corpse(change, room, kind)});
  if (change.hero(by).room != room) {
    change.tell(victors, event::Died{creature, std::nullopt, true});
  }
  const auto count = static_cast<int>(victors.size());
  for (const HeroId id : victors) {
    gain_experience(change, id, (experience + count - 1) / count);
  }
  count_kill(change, victors, creature.kind);
  fire(change, {by, creature, verb::kDeath, {}, room});
}

void gain_experience(Change& change, HeroId id, int points) {
  if (points == 0) {
    return;
  }
  const int before = level_of(change, id);
  Hero& hero = change.heroes.edit(id);
  hero.experience = capped(std::int64_t{hero.experience} + points);
  change.tell({id}, event::Gained{points});
  if (const int after = level_of(change, id); after > before) {
    make_whole(change, id);
    change.tell(change.companions(id), event::Levelled{id, after});
  }
}

void add_gold(Change& change, HeroId id, int amount) {
  int& gold = change.heroes.edit(id).gold;
  const int before = std::exchange(gold, std::max(0, capped(std::int64_t{gold} + amount)));
  if (gold != before) {
    change.tell({id}, event::GoldChanged{id, gold - before});
  }
}

void share_gold(Change& change, HeroId finder, int amount) {
  const std::vector<HeroId> party = change.companions(finder);
  const auto count = static_cast<int>(party.size());
  for (const HeroId id : party) {
    add_gold(change, id, amount / count + (id == finder ? amount % count : 0));
  }
}

}  // namespace world
