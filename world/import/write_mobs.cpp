#include <algorithm>

#include "world/import/writing.h"
#include "world/load/value.h"

namespace world::diku {
namespace {

constexpr int kPointsBetweenSteps = 10;
constexpr int kWanderingRange = 8;
constexpr int kWimpyPercent = 20;

JsonBuilder stats_of(const Mob& mob, int level) {
  // Merc works these out from the level, and its files may have zeros.
  const bool by_level = mob.hp.mean() <= 0;
  const std::int64_t hp = by_level ? 8 * level + 5 * level * level / 8 : mob.hp.mean();
  const Dice damage =
      by_level && mob.damage.mean() <= 0 ? Dice{1, level + 1, level / 2} : mob.damage;
  const int armour_class = by_level ? 10 - level * 20 / 32 : std::clamp(mob.armour_class, -100, 15);
  JsonBuilder resistances = JsonBuilder::object();
  for (const auto& [type, percent] : mob.resistances) {
    resistances.set(type, percent);
  }
  return JsonBuilder::object()
      .set("hp", std::max(1, bounded(hp * (mob.sanctuary ? 2 : 1))))
      .set("damage", roll_of(damage))
      .set("type", mob.damage_type)
      .set_any("accuracy", 2 * level)
      .set_any("evasion", std::min(10 + 2 * (10 - armour_class), 20 + 2 * level))
      .set_any("resistances", std::move(resistances));
}

JsonBuilder shop_of(const Shop& shop, const Loadout& load) {
  const std::set<std::string> trades(shop.trades.begin(), shop.trades.end());
  return JsonBuilder::object()
      .set("sells", JsonBuilder::list_of(load.held))
      .set("charges", std::clamp(shop.charges, 100, 2000))
      .set("buys", std::clamp(shop.buys, 0, 100))
      .set("trades", JsonBuilder::list_of({trades.begin(), trades.end()}));
}

}  // namespace

int experience_for(int level) { return 10 * (level + 1); }

void write_mob(Writing& writing, const Mob& mob, JsonBuilder& npcs) {
  const int level = std::clamp(mob.level, 0, 200);
  const auto shop = writing.stocked.shops.find(mob.vnum);
  const bool keeps_shop = shop != writing.stocked.shops.end();
  const bool peaceful = mob.safe || keeps_shop;
  writing.tally.skip(
      "numbers past the limit of a million",
      std::max({mob.hp.mean(), mob.damage.mean(), std::int64_t{mob.gold}}) > kLargestNumber ? 1
                                                                                            : 0);
  JsonBuilder first = JsonBuilder::object();
  writing.name(first, mob.name, mob.keywords, "a creature");
  first.set_any("presence", writing.prose(mob.place, mob.presence))
      .set_any("details", writing.prose(mob.place, mob.text))
      .set_any("level", level)
      .set("stats", stats_of(mob, level))
      .set("xp", experience_for(level))
      .set_any("gold", bounded(mob.gold))
      .flag("peaceful", peaceful)
      // In Diku, an aggressive mob that is also wimpy attacks only sleepers.
      .flag("aggressive", mob.aggressive && !mob.wimpy && !peaceful)
      .set_any("flees", mob.wimpy ? kWimpyPercent : 0);
  if (mob.asleep && !peaceful) {
    first.set("asleep", 0);
  } else if (!mob.sentinel && !keeps_shop) {
    first.set("wanders", kPointsBetweenSteps).set("range", kWanderingRange);
  }
  const std::vector<Loadout>& loads = writing.stocked.mobs.at(mob.vnum);
  for (std::size_t i = 0; i < loads.size(); ++i) {
    JsonBuilder kind = i == 0 ? first : JsonBuilder::object().set("like", mob_id(mob.vnum));
    const Loadout& inherited = i == 0 ? Loadout() : loads[0];
    if (loads[i].worn != inherited.worn) {
      kind.set("wears", placements(loads[i].worn));
    }
    if (keeps_shop && (i == 0 || loads[i].held != inherited.held)) {
      kind.set("shop", shop_of(*shop->second, loads[i]));
    } else if (loads[i].held != inherited.held) {
      kind.set("carries", placements(loads[i].held));
    }
    npcs.set(mob_id(mob.vnum, i), std::move(kind));
  }
  ++writing.tally.written.mobs;
}

}  // namespace world::diku
