#include <algorithm>

#include "mud/commands/core_verbs.h"
#include "mud/commands/goods.h"
#include "mud/commands/picking.h"
#include "mud/commands/world_verbs.h"
#include "world/analysis/needed.h"
#include "world/model/contains.h"
#include "world/play/triggers.h"

namespace mud {
namespace {

using world::Item;
using world::Thing;

/// The amount of the hero's gold that is meant. 0, with a question, if that is not clear.
int amount_of(const Command& command, int gold) {
  if (gold == 0) {
    command.say("gold.how_much"_msg, {{"gold", command.hero().gold}});
  } else if (gold == Selection::kAllGold && command.hero().gold == 0) {
    command.say("gold.none"_msg);
  }
  return gold == Selection::kAllGold ? command.hero().gold : gold;
}

void drop(const Command& command) {
  if (command.lacks(Slot::Carried)) {
    return;
  }
  Selection chosen = select_carried(command, true);
  const int gold = chosen.gold ? amount_of(command, *chosen.gold) : 0;
  if (!chosen.items.empty() || gold > 0) {
    command.act(world::turn_action::Drop{std::move(chosen.items), gold});
  }
}

void junk(const Command& command) {
  if (command.lacks(Slot::Carried)) {
    return;
  }
  Selection chosen = select_carried(command);
  if (chosen.empty() || !command.go_ahead(chosen.is_everything, "confirm.junk_all"_msg)) {
    return;
  }
  const world::World& world = command.state().world;
  // In an adventure nothing comes back, and the whole party would lose by it.
  for (const Group& group :
       world.is_shared() ? std::vector<Group>() : grouped(as_things(chosen.items))) {
    if (const world::ItemId kind = std::get<Item>(group.first).kind; is_needed(world, kind)) {
      command.say("item.needed"_msg, {{"what", command.reader().the(group.first)}});
      std::erase_if(chosen.items, [&](Item item) { return item.kind == kind; });
    }
  }
  if (!chosen.empty()) {
    command.act(world::turn_action::Junk{std::move(chosen.items)});
  }
}

bool accepts_gold(const Command& command, const Thing& thing) {
  return is<world::HeroId>(thing) ||
         (is<world::Creature>(thing) &&
          answers_to(command.state(), command.hero().room, thing, world::verb::kPay));
}

bool is_paid_here(const Command& command) {
  const std::vector<world::Creature> creatures = command.state().creatures_in(command.hero().room);
  return std::any_of(creatures.begin(), creatures.end(),
                     [&](world::Creature one) { return accepts_gold(command, one); });
}

void pay(const Command& command, int gold, const Thing& to) {
  const auto* hero = std::get_if<world::HeroId>(&to);
  if (!accepts_gold(command, to)) {
    command.say("gold.unwanted"_msg, {{"what", command.reader().the(to)}});
  } else if (const int amount = amount_of(command, gold); amount > 0) {
    command.act(hero != nullptr ? world::TurnAction(world::turn_action::Pay{amount, *hero})
                                : world::turn_action::Tip{amount, std::get<world::Creature>(to)});
  }
}

void give(const Command& command) {
  if (command.lacks(Slot::Carried)) {
    return;
  }
  // "Pay the ferryman 3", and "pay the ferryman".
  const std::string_view phrase = command.phrases[Slot::Carried];
  const std::optional<int> amount = whole_number(phrase);
  if (const Match named = match(command.reader(), phrase, within_reach(command));
      command.phrases[Slot::Person].empty() && named.has_whole_words() &&
      is<world::Creature>(named.things.front()) && accepts_gold(command, named.things.front())) {
    pay(command, 0, named.things.front());
    return;
  }
  Selection chosen =
      amount ? Selection{.gold = world::capped(*amount)} : select_carried(command, true);
  // The words that were not understood may have been whom it was for.
  if (chosen.has_gaps && command.phrases[Slot::Person].empty()) {
    return;
  }
  const std::optional<Thing> to =
      chosen.empty() ? std::nullopt : pick_person(command, [&](const Thing& one) {
        return chosen.items.empty() &&
                       (!command.phrases[Slot::Person].empty() || is_paid_here(command))
                   ? accepts_gold(command, one)
                   : is_person(one);
      });
  if (to == Thing(command.player.id)) {
    command.say("item.give_yourself"_msg);
    return;
  }
  if (to && !chosen.items.empty()) {
    command.player.it = chosen.items.front();
    command.act(world::turn_action::Give{std::move(chosen.items), *to});
  }
  if (to && chosen.gold) {
    pay(command, *chosen.gold, *to);
  }
}

void split_gold(const Command& command) {
  if (command.lacks(Slot::Text)) {
    return;
  }
  const std::string_view amount = command.phrases[Slot::Text];
  const std::optional<int> gold = match(command.reader(), amount, {}).is_everything
                                      ? command.hero().gold
                                      : whole_number(amount);
  const std::vector<world::HeroId> party = command.state().companions(command.player.id);
  const auto count = static_cast<int>(party.size());
  if (!gold) {
    command.usage();
  } else if (count < 2) {
    command.say("gold.nobody_to_share"_msg);
  } else if (command.is_fighting()) {
    command.say("refusal.fighting"_msg);
  } else if (*gold > command.hero().gold) {
    command.say("refusal.no_gold"_msg);
  } else if (*gold < count) {
    command.say("gold.too_little"_msg, {{"count", count}});
  } else {
    for (const world::HeroId id : party) {
      if (id != command.player.id) {
        command.act(world::turn_action::Pay{*gold / count, id});
      }
    }
  }
}

}  // namespace

Selection select_carried(const Command& command, bool takes_gold) {
  const auto spare = [&](const Thing& thing) {
    return !world::contains(command.hero().worn, std::get<Item>(thing).id);
  };
  Selection chosen =
      select(command, command.phrases[Slot::Carried], as_things(command.hero().items), spare,
             "noun.not_carried"_msg, takes_gold);
  if (takes_gold && chosen.is_everything && chosen.empty()) {
    command.say("noun.nothing"_msg, {{"verb", command.words().verb(command.verb)}});
  }
  return chosen;
}

Topic thing_verbs() {
  return {"things",
          {
              {"take", {"get", "grab", "pickup", "pick"}, take},
              {"drop", {}, drop},
              {"give", {}, give},
              {"loot", {}, loot},
              {"put", {}, put},
              {"use", {}, handle},
              {"break", {}, handle},
              {"throw", {}, handle},
              {"wear", {"equip"}, wear},
              {"wield", {}, hold},
              {"hold", {}, hold},
              {"remove", {}, remove},
              {"eat", {}, handle},
              {"drink", {"quaff"}, handle},
              {"list", {}, list_wares},
              {"buy", {}, buy},
              {"sell", {}, sell},
              {"value", {}, value},
              {"compare", {}, compare, Verb::kYields},
              {"junk", {}, junk, Verb::kYields | Verb::kTypedWhole},
              {"split", {}, split_gold, Verb::kYields | Verb::kOnline},
          }};
}

}  // namespace mud
