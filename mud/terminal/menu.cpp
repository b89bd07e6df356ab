#include "mud/terminal/menu.h"

#include <algorithm>

namespace terminal {
namespace {

Named reference_to(const Thing& thing) { return {"#" + thing.id, thing.name}; }

Named reference_to(const Fighter& one) {
  return {one.id.empty() ? one.name : "#" + one.id,
          one.name + " " + std::to_string(one.health.now) + "/" + std::to_string(one.health.most)};
}

}  // namespace

std::vector<std::pair<Thing, int>> stacks_of(const std::vector<Thing>& things) {
  std::vector<std::pair<Thing, int>> stacks;
  for (const Thing& thing : things) {
    const auto same = std::ranges::find_if(stacks, [&](const auto& stack) {
      return stack.first.name == thing.name && stack.first.attrib == thing.attrib && !thing.is('c');
    });
    ++(same == stacks.end() ? stacks.emplace_back(thing, 0) : *same).second;
  }
  std::ranges::stable_sort(stacks, {}, [](const auto& stack) {
    return stack.first.is('m') ? 0 : stack.first.is('t') ? 1 : 2;
  });
  return stacks;
}

std::string name_of(const std::pair<Thing, int>& stack) {
  return stack.first.name + (stack.second > 1 ? " ×" + std::to_string(stack.second) : "");
}

Menu Menus::now() const {
  return !state_.choices.empty() ? choices() : state_.is_fighting() ? fight() : room();
}

Menu::Entry Menus::verb(const std::string& verb, const Named& object) const {
  const std::string label = labels_(verb);
  return {label, object.id.empty() ? Order{verb, label}
                                   : Order{verb + " " + object.id, label + ": " + object.name}};
}

Menu::Entry Menus::aimed(const std::string& label, const Order& start,
                         const std::vector<Named>& targets) const {
  Menu menu{start.shown};
  for (const Named& target : targets) {
    menu.entries.push_back(
        {target.name, Order{start.line + " " + target.id, start.shown + ": " + target.name}});
  }
  return targets.size() == 1 ? Entry{label, menu.entries.front().does}
                             : Entry{label + "…", [menu] { return menu; }, !targets.empty()};
}

void Menus::add_menu(Menu& menu, Menu (Menus::*make)() const) const {
  if (const Menu next = (this->*make)(); !next.entries.empty()) {
    menu.entries.push_back({next.title + "…", [this, make] { return (this->*make)(); }});
  }
}

std::vector<Named> Menus::foes() const {
  std::vector<Named> foes;
  for (const Fighter& one : state_.fight.order) {
    if (one.foe && one.health.now > 0) {
      foes.push_back(reference_to(one));
    }
  }
  for (const Thing& thing : state_.here) {
    if (state_.fight.order.empty() && thing.is('m') && !thing.is('x')) {
      foes.push_back(reference_to(thing));
    }
  }
  return foes;
}

std::vector<Named> Menus::friends() const {
  std::vector<Named> friends;
  for (const Member& member : state_.party.members) {
    if (member.here && member.name != state_.hero.name) {
      friends.push_back({member.name, member.name});
    }
  }
  return friends;
}

Menu::Entry Menus::skill(const Skill& skill) const {
  const std::string label =
      skill.cost == 0
          ? skill.name
          : labels_("skill_cost", {{"skill", skill.name}, {"mana", std::to_string(skill.cost)}});
  Entry entry{label, Order{"cast " + skill.id, skill.name}};
  if (skill.target == "enemy" || skill.target == "ally") {
    std::vector<Named> targets = skill.target == "enemy" ? foes() : friends();
    if (skill.target == "ally") {
      targets.insert(targets.begin(), {"me", state_.hero.name});
    }
    entry = aimed(label, {"cast " + skill.id + " on", skill.name}, targets);
  }
  entry.is_ready = entry.is_ready && skill.ready;
  return entry;
}

Menu Menus::fight() const {
  const State::Fight& fight = state_.fight;
  Menu menu{fight.yours          ? labels_("your_turn")
            : fight.turn.empty() ? labels_("fight")
                                 : labels_("their_turn", {{"name", fight.turn}})};
  menu.entries.push_back(aimed(labels_("attack"), {"attack", labels_("attack")}, foes()));
  for (const Skill& known : state_.skills) {
    if (known.target != "passive") {
      menu.entries.push_back(skill(known));
    }
  }
  add_menu(menu, &Menus::carried);
  menu.entries.push_back(verb("wait"));
  const std::string label = labels_(state_.is_automatic ? "auto_off" : "auto_on");
  menu.entries.push_back({label, Order{state_.is_automatic ? "auto off" : "auto on", label}});
  menu.entries.push_back(verb("flee"));
  return menu;
}

Menu Menus::choices() const {
  Menu menu{labels_("choices"), {}, true};
  for (const std::string& choice : state_.choices) {
    const std::string number = std::to_string(menu.entries.size() + 1);
    menu.entries.push_back({choice, Order{number, number}});
  }
  return menu;
}

Menu Menus::room() const {
  Menu menu{labels_("here")};
  for (const auto& stack : stacks_of(state_.here)) {
    menu.entries.push_back(thing(stack, false));
  }
  for (const auto& [letters, door] : state_.room.doors) {
    const std::string label = labels_("open") + ": " + state_.direction_name(letters);
    menu.entries.push_back({label, Order{"open " + letters, label}});
  }
  add_menu(menu, &Menus::shop);
  add_menu(menu, &Menus::carried);
  add_menu(menu, &Menus::skills);
  add_menu(menu, &Menus::adventures);
  if (state_.is_tired) {
    menu.entries.push_back(verb("rest"));
  }
  // A world's own verbs can give a puzzle away, so they are shown only on request.
  Menu other{labels_("other"), {verb("look"), verb("search"), verb("quests"), verb("hint")}};
  for (const Named& own : state_.room_verbs) {
    other.entries.push_back({own.name, Order{own.id, own.name}});
  }
  menu.entries.push_back({other.title + "…", [other] { return other; }});
  return menu;
}

Menu Menus::carried() const {
  Menu menu{labels_("carried")};
  for (const auto& stack : stacks_of(state_.carried)) {
    menu.entries.push_back(thing(stack, true));
  }
  return menu;
}

Menu::Entry Menus::thing(const std::pair<Thing, int>& stack, bool is_carried) const {
  return {name_of(stack), [this, one = stack.first, is_carried] { return deeds(one, is_carried); }};
}

Menu Menus::deeds(const Thing& thing, bool is_carried) const {
  const Named it = reference_to(thing);
  const auto found = state_.details.find(thing.id);
  const ThingDetails details = found == state_.details.end() ? ThingDetails() : found->second;
  // The first is harmless, for whoever presses 1 once too often at the end of a fight.
  Menu menu{thing.name, {verb("examine", it)}};
  const auto offer = [&](bool fits, const std::string& deed) {
    if (fits) {
      menu.entries.push_back(verb(deed, it));
    }
  };
  offer(thing.is('m'), "talk");
  offer(thing.is('m') && !thing.is('x'), "attack");
  offer(thing.is('c'), details.state == "open" ? "loot" : "open");
  offer(!is_carried && thing.is('t'), "take");
  offer(!thing.is('m'), "use");
  offer(is_carried && thing.is('W'), thing.is('w') ? "remove" : "wear");
  for (const Named& own : details.verbs) {
    menu.entries.push_back({own.name, Order{own.id + " " + it.id, own.name + ": " + it.name}});
  }
  offer(!is_carried && !thing.is('m'), "search");
  offer(state_.shop.offers.contains(thing.id), "sell");
  if (is_carried) {
    std::vector<Named> takers = friends();
    std::vector<Named> objects;
    for (const auto& [other, count] : stacks_of(state_.here)) {
      objects.push_back(reference_to(other));
      if (other.is('m')) {
        takers.push_back(objects.back());
      }
    }
    const auto offer_with = [&](const char* key, const std::string& start, const auto& targets) {
      const std::string label = labels_(key, {{"thing", thing.name}});
      if (!targets.empty()) {
        menu.entries.push_back(
            aimed(targets.size() == 1 ? label + ": " + targets.front().name : label, {start, label},
                  targets));
      }
    };
    offer_with("use_on", "use " + it.id + " on", objects);
    offer_with("give_to", "give " + it.id + " to", takers);
  }
  offer(is_carried, "drop");
  return menu;
}

Menu Menus::skills() const {
  Menu menu{labels_("skills")};
  for (const Skill& known : state_.skills) {
    if (known.target != "passive") {
      menu.entries.push_back(skill(known));
    }
  }
  for (const Skill& next : state_.unlearnt) {
    if (const std::string label = labels_("learn") + ": " + next.name; next.ready) {
      menu.entries.push_back({label, Order{"learn " + next.id, label}});
    }
  }
  return menu;
}

Menu Menus::shop() const {
  Menu menu{labels_("buy")};
  for (const Ware& ware : state_.shop.wares) {
    const std::string price = labels_("gold", {{"gold", std::to_string(ware.price)}});
    menu.entries.push_back(
        {ware.name + " (" + price + ")",
         verb("buy", {"#" + std::to_string(menu.entries.size() + 1), ware.name}).does,
         ware.price <= state_.hero.gold});
  }
  return menu;
}

Menu Menus::adventures() const {
  Menu menu{labels_("adventures"), {}, true};
  for (const Named& adventure : state_.adventures) {
    menu.entries.push_back({adventure.name, Order{"play " + adventure.id, adventure.name}});
  }
  return menu;
}

}  // namespace terminal
