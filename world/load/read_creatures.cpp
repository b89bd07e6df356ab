#include <fmt/core.h>

#include <algorithm>

#include "world/load/draft.h"
#include "world/text/unicode.h"

namespace world {

namespace {

constexpr int kUsualWakeChance = 25;

Behaviour read_behaviour(Draft& draft, Fields& fields) {
  Behaviour behaviour;
  if (const Value asleep = fields.get("asleep"); asleep.is(Json::Type::Boolean)) {
    behaviour.wake_chance = asleep.flag() ? kUsualWakeChance : -1;
  } else {
    behaviour.wake_chance = asleep.number_or(-1);
  }
  behaviour.wanders = fields.get("wanders").number();
  behaviour.chases = fields.get("chases").number();
  behaviour.range = fields.get("range").number();
  behaviour.flees = fields.get("flees").number();
  behaviour.lair = draft.node_named(fields.get("lair"));
  return behaviour;
}

void read_phases(Draft& draft, const Value& list, CreatureKind& kind) {
  if (!list) {
    return;
  }
  draft.later.emplace_back([&draft, list, &kind] {
    for (const Value& value : list.list()) {
      Fields fields(value, keys::kPhase);
      kind.phases.push_back({fields.get("below").number(),
                             read_effects(draft, fields.get("effect")),
                             draft.refer_all(fields.get("skills"), draft.world.skills, "skill")});
    }
    std::stable_sort(kind.phases.begin(), kind.phases.end(),
                     [](const Phase& a, const Phase& b) { return a.below > b.below; });
  });
}

/// The most gold that one of the item can be turned into, if shops pay `percent` of its value.
std::int64_t yield_of(const World& world, ItemId id, int percent,
                      std::unordered_map<ItemId, std::int64_t>& known) {
  // Recorded as 0 meanwhile, in case the item is among its own parts.
  if (const auto [entry, added] = known.emplace(id, 0); !added) {
    return entry->second;
  }
  const ItemKind& kind = world.items.at(id);
  std::int64_t parts = 0;
  for (const Part& part : kind.parts) {
    parts += yield_of(world, part.item, percent, known);
  }
  std::int64_t inside = kind.gold;
  for (const Item& item : kind.contents) {
    inside += yield_of(world, item.kind, percent, known);
  }
  const bool is_money = kind.gold > 0 && !kind.is_container;
  return known[id] = capped(
             inside + (is_money ? 0 : std::max(parts, std::int64_t{kind.value} * percent / 100)));
}

Shop read_shop(Draft& draft, const Value& value, const CreatureKind& keeper) {
  Fields fields(value, keys::kShop);
  const Value sells = fields.get("sells");
  Shop shop{read_items(draft, sells), fields.get("buys").number()};
  shop.charges_percent = fields.get("charges").number();
  if (const Value trades = fields.get("trades")) {
    std::vector<std::string>& sorts = shop.trades.emplace();
    for (const Value& sort : trades.list()) {
      sorts.push_back(fold(sort.word()));
    }
  }
  draft.shops.emplace_back(sells, &keeper);
  draft.last.emplace_back([&draft, sells, ids = shop.sells] {
    for (const ItemId id : ids) {
      if (const ItemKind* item = find_in(draft.world.items, id);
          item != nullptr && (item->value == 0 || item->carry == Carry::Never)) {
        sells.error(quote(item->key) +
                    " cannot be sold unless it has a 'value' and can be carried");
      }
    }
  });
  return shop;
}

}  // namespace

void read_creature(Draft& draft, Fields& fields, CreatureKind& kind) {
  kind.greeting = read_prose(draft, fields.get("greeting"));
  for (const Value& topic : fields.get("topics").members()) {
    kind.topics.push_back({read_typed_key(topic), read_prose(draft, topic)});
  }
  kind.aggressive = fields.get("aggressive").flag();
  kind.is_bank = fields.get("bank").flag();
  const Value peaceful = fields.get("peaceful");
  kind.peaceful = peaceful.flag();
  if (kind.aggressive && kind.peaceful) {
    peaceful.error("a creature cannot be both aggressive and peaceful");
  }

  for (const std::string_view stat : {"hp", "damage", "speed", "weaknesses", "resistances"}) {
    if (const Value misplaced = fields.peek(keys::kCreatureStats, KeyName(stat))) {
      misplaced.key_warning(quote(stat) + " has no effect here; it belongs under 'stats'");
    }
  }
  Fields stats(fields.get("stats"), keys::kCreatureStats);
  kind.stats = read_stats(stats);
  for (const Value& weakness : stats.get("weaknesses").list()) {
    kind.weaknesses.push_back(fold(weakness.word()));
  }

  kind.experience = fields.get("xp").number();
  kind.gold = fields.get("gold").roll();
  kind.level = fields.get("level").number();
  kind.wears = read_items(draft, fields.get("wears"));
  kind.carries = read_items(draft, fields.get("carries"));
  kind.carries.insert(kind.carries.begin(), kind.wears.begin(), kind.wears.end());
  kind.loot = draft.refer_all(fields.get("loot"), draft.world.loot, "loot table");
  kind.skills = draft.refer_all(fields.get("skills"), draft.world.skills, "skill");
  kind.immunities = draft.refer_all(fields.get("immune"), draft.world.affects, "effect");
  kind.behaviour = read_behaviour(draft, fields);
  read_schedule(draft, fields, kind);
  if (const Value helps = fields.get("helps"); !helps.is(Json::Type::Boolean)) {
    kind.helps = draft.refer_all(helps, draft.world.creatures, "creature");
  } else if (helps.flag()) {
    kind.helps = {kind.family};
  }
  kind.dialogue = read_dialogue_of(draft, fields.get("dialogue"), kind.key);
  if (const Value shop = fields.get("shop")) {
    kind.shop = read_shop(draft, shop, kind);
  }
  read_phases(draft, fields.get("phases"), kind);
  read_effects_later(draft, fields.get("on-hit"), kind.on_hit);
  kind.script = read_triggers(draft, fields, Owner::Creature, kind.key, kind.triggers);
}

void price_wares(Draft& draft) {
  int percent = 0;
  for (const auto& [sells, keeper] : draft.shops) {
    percent = std::max(percent, keeper->shop->buys_percent);
  }
  std::unordered_map<ItemId, std::int64_t> known;
  for (const auto& [sells, keeper] : draft.shops) {
    for (const ItemId id : keeper->shop->sells) {
      ItemKind& ware = draft.world.items.at(id);
      ware.yield = capped(yield_of(draft.world, id, percent, known));
      if (const int asked = ware.value * keeper->shop->charges_percent / 100; asked < ware.yield) {
        sells.warning(fmt::format(
            "{} would cost {} gold and can be turned into {}, so it costs that; raise its 'value'",
            quote(ware.key), asked, ware.yield));
      }
    }
  }
}

void equip_creatures(World& world) {
  for (const auto& entry : world.creatures) {
    CreatureKind& kind = world.creatures.at(entry.first);
    // Nothing that it wears makes it mortal, or the reverse.
    const int hp = kind.stats.hp;
    for (const ItemId worn : kind.wears) {
      kind.stats.add(world.items.at(worn).stats);
    }
    kind.stats.hp = hp == 0 ? 0 : std::max(1, kind.stats.hp);
    if (kind.gold || !kind.carries.empty() || !kind.loot.empty()) {
      kind.corpse = corpse_of(kind.key);
      world.items[kind.corpse] = {.key = kind.key,
                                  .noun = {kind.noun.name, kind.noun.words, kind.noun.proper},
                                  .origin = kind.origin,
                                  .family = ItemId::of("corpse\n" + kind.noun.name),
                                  .is_container = true,
                                  .is_corpse = true};
    }
  }
}

}  // namespace world
