#include "world/play/rewards.h"

#include <algorithm>
#include <utility>

#include "world/model/contains.h"
#include "world/play/attributes.h"
#include "world/play/creatures.h"
#include "world/play/damage.h"
#include "world/play/fight.h"
#include "world/play/items.h"
#include "world/play/kits.h"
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

/// A party, or a hero in none, and the damage that they have done to a creature.
struct Side {
  std::vector<HeroId> heroes;
  std::int64_t damage = 0;
};

/// The sides that share the rewards of a kill, most damage first. An adventure has just one side.
std::vector<Side> sides_against(const State& state, HeroId by, RoomId room, Creature creature) {
  const std::optional<Fight>& fight = state.room(room).fight;
  std::vector<HeroId> present =
      fight && find_fighter(*fight, creature) != nullptr ? heroes_of(*fight) : state.companions(by);
  std::erase_if(present, [&](HeroId id) {
    return !state.is_playing(id) ||
           state.world.draft_at(state.hero(id).room) != state.world.draft_at(room);
  });
  const auto side_of = [&](HeroId id) {
    const PartyId party = state.hero(id).party;
    return std::pair(party, party ? HeroId() : id);
  };
  std::map<std::pair<PartyId, HeroId>, Side> by_party;
  for (const HeroId id : present) {
    by_party[side_of(id)].heroes.push_back(id);
  }
  for (const auto& [id, damage] : state.creature(room, creature).wounded_by) {
    if (state.is_playing(id)) {
      by_party[side_of(id)].damage += damage;
    }
  }
  std::vector<Side> sides;
  for (const auto& [party, side] : by_party) {
    if (side.damage > 0 && !side.heroes.empty()) {
      sides.push_back(side);
    }
  }
  std::stable_sort(sides.begin(), sides.end(),
                   [](const Side& a, const Side& b) { return a.damage > b.damage; });
  if (sides.empty() && !present.empty()) {
    sides.push_back({state.world.is_shared() ? state.companions(by) : present, 1});
  }
  return sides;
}

/// Gives loot rights to the sides that did at least half the damage of the best.
void assign_loot_rights(Change& change, Item corpse, const std::vector<Side>& sides) {
  constexpr std::int64_t kWhole = 10'000;
  Container& inside = change.containers.edit(corpse.id);
  inside.claimed_until = change.progress().seconds + kClaimSeconds;
  for (const Side& side : sides) {
    for (const HeroId id :
         side.damage * 2 >= sides.front().damage ? side.heroes : std::vector<HeroId>()) {
      inside.claims[id] = 1 + static_cast<int>(kWhole * side.damage / sides.front().damage /
                                               std::ssize(side.heroes));
    }
  }
}

/// The unexpired loot rights on a corpse, of heroes who are still in play.
std::map<HeroId, int> claims_on(const State& state, Item corpse) {
  const Container* inside = find_in(state.game.containers, corpse.id);
  if (inside == nullptr || state.game.progress.seconds >= inside->claimed_until) {
    return {};
  }
  std::map<HeroId, int> claims = inside->claims;
  std::erase_if(claims, [&](const auto& claim) { return !state.is_playing(claim.first); });
  return claims;
}

}  // namespace

void kill(Change& change, HeroId by, RoomId room, Creature creature) {
  if (const HeroId master = change.master_of(room, creature)) {
    remove_creature(change, room, creature);
    change.tell_room(room, event::Died{creature});
    fire_event(change, {master, creature, verb::kDeath, {}, room});
    return;
  }
  const CreatureKind& kind = change.world.kind(creature);
  const std::vector<Side> sides = sides_against(change, by, room, creature);
  std::vector<HeroId> victors;
  std::int64_t damage = 0;
  for (const Side& side : sides) {
    victors.insert(victors.end(), side.heroes.begin(), side.heroes.end());
    damage += side.damage;
  }
  const int experience = scaled(change, room, kind.experience, change.world.scaling_hp);

  remove_creature(change, room, creature);
  const std::optional<Item> corpse = leave_corpse(change, room, kind);
  if (corpse && change.world.is_shared()) {
    assign_loot_rights(change, *corpse, sides);
  }
  change.tell_room(room, event::Died{creature, corpse});
  if (change.hero(by).room != room) {
    change.tell(victors, event::Died{creature, std::nullopt, true});
  }
  for (const Side& side : sides) {
    const std::int64_t whole = std::max<std::int64_t>(1, damage * std::ssize(side.heroes));
    for (const HeroId id : side.heroes) {
      gain_experience(change, id, capped((experience * side.damage + whole - 1) / whole));
    }
  }
  count_kill(change, victors, creature.kind);
  const bool deserved =
      sides.empty() || !change.world.is_shared() || contains(sides.front().heroes, by);
  fire_event(change,
             {deserved ? by : sides.front().heroes.front(), creature, verb::kDeath, {}, room});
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
    restore_fully(change, id);
    if (change.world.is_shared()) {
      hero.loan.reset();  // After a level, the kit is theirs to keep.
    }
    change.tell(change.companions(id), event::Levelled{id, after});
    for (int level = before + 1; level <= after; ++level) {
      fire_event(change, {.hero = id, .verb = verb::kLevel, .number = level});
    }
  }
}

void add_gold(Change& change, HeroId id, int amount) {
  int& gold = change.heroes.edit(id).gold;
  const int before = std::exchange(gold, std::max(0, capped(std::int64_t{gold} + amount)));
  if (gold != before) {
    change.tell({id}, event::GoldChanged{id, gold - before});
  }
}

HeroId rival_claimant(const State& state, HeroId id, Item corpse) {
  const std::map<HeroId, int> claims = claims_on(state, corpse);
  const PartyId party = state.hero(id).party;
  const bool has_one = std::any_of(claims.begin(), claims.end(), [&](const auto& claim) {
    return claim.first == id || (party && state.hero(claim.first).party == party);
  });
  return has_one || claims.empty() ? HeroId() : claims.begin()->first;
}

void take_gold(Change& change, HeroId finder, Item source, int amount) {
  if (source.lender) {
    add_gold(change, finder, amount);
    note_proceeds(change, finder, source, amount);
    return;
  }
  const std::vector<HeroId> party = change.companions(finder);
  const std::map<HeroId, int> claims = claims_on(change, source);
  std::int64_t whole = 0;
  for (const auto& [id, part] : claims) {
    whole += part;
  }
  const std::int64_t found = amount;
  for (const auto& [id, part] : claims) {
    if (const int share = capped(found * part / std::max<std::int64_t>(1, whole));
        !contains(party, id) && change.is_at_hand(finder, id)) {
      add_gold(change, id, share);
      amount -= share;
    }
  }
  const auto count = static_cast<int>(party.size());
  for (const HeroId id : party) {
    add_gold(change, id, amount / count + (id == finder ? amount % count : 0));
  }
}

}  // namespace world
