#include <algorithm>
#include <array>

#include "world/import/prose.h"
#include "world/import/writing.h"
#include "world/model/contains.h"
#include "world/text/unicode.h"

namespace world::diku {
namespace {

/// Equipment slots, by their bit in the wear flags. Bit 0 is "can be taken".
constexpr auto kSlots = std::to_array<std::string_view>(
    {"", "finger", "neck", "body", "head", "legs", "feet", "hands", "arms", "shield", "about",
     "waist", "wrist", "weapon", "held", "", "floating"});

std::string_view slot_of(const Object& object) {
  if (is_spell_holder(object) && object.stats.empty()) {
    return {};
  }
  if (object.sort == "light" || (object.sort == "weapon" && has_bit(object.wear, 13))) {
    return object.sort;
  }
  for (unsigned bit = 0; bit < kSlots.size(); ++bit) {
    if (has_bit(object.wear, bit) && !kSlots.at(bit).empty()) {
      return kSlots.at(bit);
    }
  }
  return {};
}

/// The extra description that has one of the object's own words is its details.
void describe(const Writing& writing, const Object& object, JsonBuilder& item) {
  const auto words_in = [&](const std::string& text) {
    return words_of(plain_line(writing.areas.dialect, text));
  };
  const std::vector<std::string> own = words_in(object.keywords);
  std::vector<Extra> extras = object.extras;
  std::string details = object.sort == "note" ? object.text : "";
  writing.tally.skip("objects' action messages",
                     details.empty() && !trimmed(object.text).empty() ? 1 : 0);
  std::string keywords = object.keywords;
  const auto main = std::find_if(extras.begin(), extras.end(), [&](const Extra& extra) {
    const std::vector<std::string> words = words_in(extra.keywords);
    return std::find_first_of(words.begin(), words.end(), own.begin(), own.end()) != words.end();
  });
  if (main != extras.end()) {
    details = main->text + (details.empty() ? "" : "\n\n") + details;
    keywords += " " + main->keywords;
    extras.erase(main);
  }
  writing.name(item, object.name, keywords, "a thing");
  JsonBuilder presence = writing.prose(object.place, object.presence);
  item.flag("scenery", presence.empty() && !has_bit(object.wear, 0))
      .set_any("presence", std::move(presence))
      .set_any("details", writing.prose(object.place, details))
      .set_any("extras", writing.extras(object.place, extras));
}

void arm(const Writing& writing, const Object& object, int level, JsonBuilder& item) {
  const bool by_level = writing.areas.dialect == Dialect::Merc;
  if (object.sort == "weapon") {
    item.set("damage", roll_of(object.damage.mean() > 0 ? object.damage
                                                        : Dice{1, level / 2 + 5, level / 4 + 1}))
        .set("type", object.damage_type);
  }
  const std::string_view slot = slot_of(object);
  std::map<std::string, int> stats = object.stats;
  if (object.sort == "armour") {
    const int cover = slot == "body" ? 3 : slot == "head" || slot == "legs" ? 2 : 1;
    const int armour =
        std::clamp(object.armour == 0 && by_level ? level / 4 + 2 : object.armour, -1000, 1000);
    stats["evasion"] += (armour * cover + 1) / 2;
  }
  JsonBuilder bonus = JsonBuilder::object();
  for (const auto& [stat, amount] : stats) {
    bonus.set_any(stat, amount);
  }
  if (slot.empty()) {
    writing.tally.skip("objects' other bonuses", bonus.empty() ? 0 : 1);
  } else {
    item.set("slot", slot).set_any("stats", std::move(bonus));
  }
}

void make_consumable(Writing& writing, const Object& object, JsonBuilder& item) {
  const std::string& sort = object.sort;
  JsonBuilder effects = effects_of(writing, object);
  if ((sort == "food" || (sort == "drink" && object.amount > 0)) && effects.empty()) {
    effects.add(JsonBuilder::object().set("heal", std::clamp(object.amount, 1, 50)));
  }
  if (!effects.empty()) {
    const char* action = sort == "scroll"                   ? "read"
                         : sort == "food" || sort == "pill" ? "eat"
                                                            : "drink";
    item.flag("consumable", true)
        .set("triggers",
             JsonBuilder::list().add(
                 JsonBuilder::object().set("action", action).set("effect", std::move(effects))));
  }
}

void make_portable(Writing& writing, const Object& object, JsonBuilder& item) {
  const auto found = writing.stocked.levels.find(object.vnum);
  const int level = found == writing.stocked.levels.end() ? 1 : std::clamp(found->second, 1, 200);
  if (object.sort == "money") {
    item.set("gold", std::max(1, bounded(object.amount)));
    return;
  }
  int value = bounded(object.cost);
  if (value == 0 && writing.stocked.on_sale.contains(object.vnum)) {
    value = writing.areas.dialect == Dialect::Merc ? level * level : 1;
  }
  item.set("destination", "inventory").set("sort", object.sort).set_any("value", value);
  arm(writing, object, level, item);
  make_consumable(writing, object, item);
}

void add_lid(const Writing& writing, const Object& object, JsonBuilder& item) {
  const bool locked = has_bit(object.container_flags, 3);
  const std::string_view status = writing.status(has_bit(object.container_flags, 2), locked,
                                                 has_bit(object.container_flags, 1), object.key);
  writing.tally.skip("locks that could only be picked", locked && status != "locked" ? 1 : 0);
  if (status != "open") {
    item.set("status", status);
  }
  if (writing.has_key(object.place, object.key)) {
    item.set("key", object_id(object.key));
  }
}

void add_portal(const Writing& writing, const Object& object, JsonBuilder& item) {
  if (writing.areas.rooms.find(object.leads_to) == nullptr) {
    if (!object.leads_to.empty()) {
      warn(writing.tally, object.place,
           "there is no room " + object.leads_to + " for this portal to lead to");
    }
    writing.tally.skip("portals to no fixed room");
    return;
  }
  item.set("triggers", JsonBuilder::list().add(
                           JsonBuilder::object()
                               .set("action", "enter")
                               .set("effect", JsonBuilder::object().set("move", object.leads_to))));
}

}  // namespace

void write_object(Writing& writing, const Object& object, JsonBuilder& items) {
  JsonBuilder item = JsonBuilder::object();
  describe(writing, object, item);
  if (has_bit(object.wear, 0)) {
    make_portable(writing, object, item);
  }
  item.flag("light", object.sort == "light" &&
                         (object.amount != 0 || writing.areas.dialect >= Dialect::Merc));
  writing.tally.skip("lights' burning times", object.sort == "light" && object.amount > 0 ? 1 : 0);
  if (object.sort == "fountain") {
    item.set("triggers",
             JsonBuilder::list().add(
                 JsonBuilder::object().set("action", "drink").set("effect", JsonBuilder::list())));
  }
  if (object.sort == "portal") {
    add_portal(writing, object, item);
  }
  const auto found = writing.stocked.objects.find(object.vnum);
  const std::vector<Loadout> loads =
      found != writing.stocked.objects.end() ? found->second : std::vector<Loadout>(1);
  if (object.sort == "container") {
    add_lid(writing, object, item);
    item.set("contents", placements(loads[0].held));
  }
  items.set(object_id(object.vnum), std::move(item));
  for (std::size_t i = 1; i < loads.size(); ++i) {
    items.set(object_id(object.vnum, i), JsonBuilder::object()
                                             .set("like", object_id(object.vnum))
                                             .set("contents", placements(loads[i].held)));
  }
  ++writing.tally.written.objects;
}

}  // namespace world::diku
