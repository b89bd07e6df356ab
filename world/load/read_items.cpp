#include <fmt/core.h>

#include <algorithm>

#include "world/load/draft.h"
#include "world/text/unicode.h"

namespace world {

namespace {

void read_parts(Draft& draft, const Value& list, ItemKind& parent) {
  for (const Value& value : list.list()) {
    Fields fields(value, keys::kItem, "a subitem");
    const Value actions = fields.need("triggeractions");
    const ItemId item = define_item(draft, value, fields);
    draft.later.emplace_back([&draft, actions, item, &parent] {
      Part& part = parent.parts.emplace_back(Part{item, {}});
      for (const Value& action : actions.list()) {
        part.patterns.push_back(read_part_pattern(draft, action, parent.key));
      }
    });
  }
}

void read_container(Draft& draft, Fields& fields, ItemKind& kind) {
  const Value contents = fields.get("contents");
  const Value status = fields.get("status");
  const Value key = fields.get("key");
  kind.is_container = static_cast<bool>(contents);
  if (!kind.is_container) {
    for (const Value& stray : {status, key}) {
      if (stray) {
        stray.key_warning("this has no effect unless the item has 'contents'");
      }
    }
    return;
  }
  kind.contents = place_all<Item>(contents_key(kind.key), read_items(draft, contents));
  kind.open_state = read_open_state(status).value_or(OpenState::Open);
  kind.lock_key = draft.refer(key, draft.world.items, "item");
}

void read_light(Draft& draft, const Value& light, ItemKind& kind) {
  const bool is_flag = light.is(Json::Type::Boolean) || light.is(Json::Type::Number) ||
                       (light.is(Json::Type::String) && (bare(light.json().text()) == "true" ||
                                                         bare(light.json().text()) == "false"));
  if (is_flag && light.flag()) {
    kind.light.emplace();
  } else if (light && !is_flag) {
    draft.later.emplace_back([&draft, light, &kind] { kind.light = read_condition(draft, light); });
  }
}

}  // namespace

void read_item(Draft& draft, Fields& fields, ItemKind& kind) {
  kind.scenery = fields.get("scenery").flag();
  kind.hidden = fields.get("hidden").flag();
  kind.damage = fields.get("damage").roll();
  kind.type = fold(fields.get("type").word());
  kind.slot = fold(fields.get("slot").word());
  const Value stats = fields.get("stats");
  kind.stats = read_bonus(stats);
  if (stats && kind.slot.empty()) {
    stats.key_warning("an item's 'stats' count only while it is worn, and this has no 'slot'");
  }
  kind.classes = draft.refer_all(fields.get("classes"), draft.world.classes, "class");
  kind.consumable = fields.get("consumable").flag();
  kind.is_bank = fields.get("bank").flag();
  kind.is_board = fields.get("board").flag();
  kind.value = fields.get("value").number();
  kind.sort = fold(fields.get("sort").word());
  kind.extras = read_extras(fields.get("extras"));
  kind.gold = fields.get("gold").number();
  read_light(draft, fields.get("light"), kind);
  read_container(draft, fields, kind);

  const std::string_view destination = fields.get("destination").choice();
  if (!destination.empty()) {
    kind.carry = destination == "hand" ? Carry::Hand : Carry::Inventory;
  } else if (!kind.is_container &&
             (!kind.slot.empty() || kind.consumable || kind.value > 0 || kind.gold > 0)) {
    kind.carry = Carry::Inventory;
  }
  read_effects_later(draft, fields.get("on-hit"), kind.on_hit);
  read_triggers(draft, fields, Owner::Item, kind.key, kind.triggers);
  read_parts(draft, fields.get("subitems"), kind);
}

void check_nesting(const Draft& draft) {
  constexpr int kDeepest = 8;
  std::unordered_set<ItemId> holders;
  for (const auto& [id, kind] : draft.world.items) {
    if (!kind.contents.empty()) {
      holders.insert(id);
    }
  }
  // Each round keeps only the containers that hold one from the previous round.
  for (int depth = 1; depth <= kDeepest; ++depth) {
    const std::unordered_set<ItemId> inner = holders;
    std::erase_if(holders, [&](ItemId id) {
      const std::vector<Item>& contents = draft.world.items.at(id).contents;
      return std::none_of(contents.begin(), contents.end(),
                          [&](Item item) { return inner.contains(item.kind); });
    });
  }
  for (const ItemId id : holders) {
    draft.items.at(id).error(fmt::format("{} holds itself, or containers more than {} deep",
                                         quote(draft.world.items.at(id).key), kDeepest));
  }
}

void read_loot(Draft& draft, const std::vector<Value>& tables) {
  define_each(tables, draft.world.loot, [&](const Value& value, LootTable& table) {
    Fields fields(value, keys::kLootTable);
    read_formerly(draft, fields, Category::Loot, table.key);
    table.rolls = fields.get("rolls").number();
    for (const Value& one : fields.get("entries").list()) {
      Fields entry(one, keys::kLootEntry);
      table.entries.push_back({entry.get("weight").number(),
                               draft.refer(entry.get("item"), draft.world.items, "item"),
                               entry.get("count").number(), entry.get("gold").roll()});
    }
  });
}

}  // namespace world
