#include "world/analysis/reachability.h"

#include <algorithm>
#include <utility>

#include "world/model/contains.h"
#include "world/play/conditions.h"
#include "world/play/quests.h"
#include "world/script/written.h"

namespace world {

namespace {

constexpr auto kDamage = Id<PowerTag>::of("damage");
constexpr auto kLight = Id<PowerTag>::of("light");
/// Some effect can make a creature hurt itself, so even a peaceful one may die.
constexpr auto kSelfHarm = Id<PowerTag>::of("self-harm");

/// Some effect removes its own creature, or a script may kill any.
constexpr auto kAnyDeath = Id<PowerTag>::of("any death");

Id<PowerTag> weapon_of_type(std::string_view type) { return Id<PowerTag>::of("type ").then(type); }

/// The key for a fixed item's being in a room. An unset room means any room.
ThingId place(ItemId item, RoomId room) { return {item.value * 31 + room.value}; }

template <class Key>
std::uint64_t fact_of(const IdSet<Key>& set, Key key) {
  return key.value ^ reinterpret_cast<std::uintptr_t>(&set);
}

}  // namespace

template <class Key>
bool Reachability::has(const IdSet<Key>& set, Key key) const {
  const bool found = set.contains(key);
  if (!found && key) {
    worklist_.lacks(fact_of(set, key));
  }
  return found;
}

template <class Key>
bool Reachability::add(IdSet<Key>& set, Key key) {
  const bool added = key && set.insert(key).second;
  if (added) {
    worklist_.note(fact_of(set, key));
  }
  return added;
}

Reachability::Reachability(const State& state, HeroId hero) : state_(state), hero_(hero) {
  begin();
  std::size_t room = 0;
  std::size_t item = 0;
  std::size_t creature = 0;
  std::size_t corpse = 0;
  for (bool busy = true; busy;) {
    if (room < rooms.size()) {
      visit_room(rooms.values_container()[room++]);
    } else if (item < items.size()) {
      visit_item(items.values_container()[item++]);
    } else if (creature < met.size()) {
      visit_creature(met.values_container()[creature++]);
    } else if (corpse < killed.size()) {
      visit_corpse(killed.values_container()[corpse++]);
    } else if (!to_visit_.empty()) {
      to_visit_.front()();
      to_visit_.pop_front();
    } else {
      busy = worklist_.step();
    }
  }
}

void Reachability::begin() {
  const World& world = state_.world;
  const Hero& hero = state_.hero(hero_);
  add(rooms, hero.room);
  add(powers_, world.hero.damage ? kDamage : Power());
  for (const Item& item : hero.items) {
    add_item(item.kind, {});
  }
  for (const auto& [id, container] : state_.game.containers) {
    any_unlocked_ = any_unlocked_ || container.open_state;
    for (const Item& item : container.added) {
      add_item(item.kind, {});
    }
  }
  for (const auto& [id, hero_class] : world.classes) {
    add(powers_, hero_class.stats.damage ? kDamage : Power());
    for (const ItemId item : hero_class.kit.items) {
      add_item(item, {});
    }
  }
  for (const auto& [id, skill] : world.skills) {
    add(powers_, skill.damage ? kDamage : Power());
    run(skill.effects);
  }
  for (const Achievement& one : world.achievements) {
    when_may(one.condition, [this, &one] { run(one.reward); });
  }
  for (const PendingTrigger& pending : state_.story(hero_).pending) {
    run(world.delayed.at(pending.trigger).effects);
  }
  begin_clockwork();
  for (const auto& [id, creature] : world.creatures) {
    if (creature.behaviour.wanders > 0 || creature.behaviour.chases > 0 ||
        !creature.schedule.empty()) {
      add(met, id);
    }
  }
  if (hero.conversation) {
    add_node(world.dialogues.at(world.kind(hero.conversation->with).dialogue),
             hero.conversation->node);
  }
  for (const QuestId id : world.quest_order) {
    const int* done = steps_done(state_, hero_, id);
    add(started, world.quests.at(id).automatic || done != nullptr ? id : QuestId());
    if (const int first = done != nullptr ? *done : 0; first != kQuestDone) {
      worklist_.when([this, id] { return has(started, id); },
                     [this, id, first] { visit_steps(id, static_cast<std::size_t>(first)); });
    }
  }
  for (const RoomId id : world.change_trigger_rooms) {
    for (const Trigger& trigger : world.room(id).triggers) {
      if (trigger.pattern.verb == verb::kChange) {
        fire_when_may(trigger);
      }
    }
  }
}

void Reachability::begin_clockwork() {
  const World& world = state_.world;
  // These can fire out of the hero's reach.
  const auto start = [&](const std::vector<Trigger>& triggers) {
    for (const Trigger& trigger : triggers) {
      if (has_no_actor(trigger)) {
        fire_when_may(trigger);
      }
    }
  };
  const auto start_kind = [&](const auto& kind) {
    start(kind.triggers);
    for (const auto& [counter, first] : kind.counters) {
      add(statuses, counter);
    }
  };
  for (const auto& [id, room] : world.rooms) {
    start(room.triggers);
  }
  for (const auto& [id, kind] : world.items) {
    start_kind(kind);
  }
  for (const auto& [id, kind] : world.creatures) {
    start_kind(kind);
  }
  for (const Trigger& trigger : world.triggers) {
    try_trigger(trigger);
  }
  for (const auto& [id, own] : state_.game.own) {
    for (const Sequence& sequence : own.sequences) {
      each_written_step(world, sequence.rest, [&](const Written<Effects>& step) {
        run(waiting_.emplace_back(step.value));
        return true;
      });
    }
  }
}

void Reachability::run_scripts() {
  if (std::exchange(scripted, true)) {
    return;
  }
  const World& world = state_.world;
  for (const auto power : {kDamage, kLight, kAnyDeath}) {
    add(powers_, power);
  }
  const auto open = [&](DoorId door) {
    add(unlocked_, door);
    add(revealed_doors_, door);
  };
  for (const auto& [script, file] : world.scripts) {
    for (const std::string& word : file.strings) {
      add(statuses, StatusId::of(word));
      open(DoorId::of(word));
      add(met,
          world.creatures.contains(CreatureId::of(word)) ? CreatureId::of(word) : CreatureId());
      add(started, world.quests.contains(QuestId::of(word)) ? QuestId::of(word) : QuestId());
      if (world.items.contains(ItemId::of(word))) {
        add(revealed_items_, ItemId::of(word));
        add_item(ItemId::of(word), {});
      }
      if (const Room* room = find_in(world.rooms, RoomId::of(word))) {
        add(rooms, RoomId::of(word));
        std::for_each(room->exits.begin(), room->exits.end(),
                      [&](const Exit& exit) { open(exit.door); });
      }
    }
  }
}

bool Reachability::may(const Condition& condition, bool wanted) const {
  if (holds(state_, condition, hero_) == wanted) {
    return true;
  }
  // All of several things are needed to make an "all" true or an "any" false; else one will do.
  const auto enough = [](bool needs_all, const auto& things, const auto& may_be) {
    return needs_all ? std::all_of(things.begin(), things.end(), may_be)
                     : std::any_of(things.begin(), things.end(), may_be);
  };
  if (const std::vector<Condition>* parts = parts_of(condition)) {
    const bool as = wanted != std::holds_alternative<when::None>(condition.test);
    return enough(wanted != std::holds_alternative<when::Any>(condition.test), *parts,
                  [&](const Condition& part) { return may(part, as); });
  }
  return enough(wanted, footprint_of(state_.world, condition).reads,
                [&](const Read& read) { return may(read, wanted); });
}

bool Reachability::may_die(const Placement& placed) const {
  const bool reached = has(rooms, placed.room) || state_.world.has_active_creatures;
  return (reached && has(killed, placed.creature.kind)) ||
         holds(state_, {when::Dead{{placed}}}, hero_);
}

bool Reachability::may(const Read& read, bool wanted) const {
  const bool low = read.wants != Read::Wants::Range && (read.wants == Read::Wants::Low) == wanted;
  switch (read.subject) {
    case Subject::Status:
      return low || has(statuses, {read.id});
    case Subject::Counter:
      return has(statuses, {read.id});
    case Subject::DoorUnlocked:
    case Subject::DoorOpen:
      return low || may_unlock(*read.exit);
    case Subject::ItemCarried:
      return low || has(items, {read.id});
    case Subject::ItemLying:
      return low || has(items, {read.id}) || has(revealed_items_, {read.id});
    case Subject::CreatureDead:
      return !low && may_die(*read.creature);
    case Subject::Health:
      return !read.creature || may_die(*read.creature);
    case Subject::HeroInRoom:
      return low || has(rooms, {read.id});
    case Subject::QuestStarted:
      return !low && has(started, {read.id});
    case Subject::QuestDone:
      return low || has(finished, {read.id});
    // These are not followed, and so anything is possible.
    case Subject::DoorShown:
    case Subject::ItemShown:
    case Subject::CreaturePresent:
    case Subject::CreatureProvoked:
    case Subject::Affect:
    case Subject::Class:
    case Subject::Mana:
    case Subject::Gold:
    case Subject::Level:
    case Subject::Pet:
    case Subject::Hour:
    case Subject::Standing:
    case Subject::Typed:
      break;
  }
  return true;
}

void Reachability::when_may(const Condition& condition, const std::function<void()>& then) {
  const auto* all = std::get_if<when::All>(&condition.test);
  if (all == nullptr) {
    worklist_.when([this, &condition] { return may(condition); }, then);
    return;
  }
  // Resume from the first part that has not passed, so that a long list is not retested.
  worklist_.when(
      [this, all, passed = std::size_t{0}]() mutable {
        while (passed < all->parts.size() && may(all->parts[passed])) {
          ++passed;
        }
        return passed == all->parts.size();
      },
      then);
}

bool Reachability::may_see(const Exit& exit) const {
  return state_.is_visible(exit) || has(revealed_doors_, exit.door);
}

bool Reachability::may_unlock(const Exit& exit) const {
  return !state_.is_locked(exit) || has(unlocked_, exit.door) || has(items, exit.key);
}

bool Reachability::may_do(const Step& step) const {
  return (!step.kill || has(killed, step.kill) || state_.story(hero_).kills.contains(step.kill)) &&
         (!step.fetch || has(items, step.fetch)) && (!step.reach || has(rooms, step.reach)) &&
         (!step.talk || has(met, step.talk));
}

bool Reachability::shows(ItemId id) const {
  return state_.game.items.contains(id) || has(revealed_items_, id);
}

void Reachability::add_item(ItemId id, RoomId where) {
  add(items, id);
  if (state_.world.items.at(id).carry == Carry::Never) {
    add(places_, place(id, where));
  }
}

void Reachability::add_node(const Dialogue& dialogue, NodeId id) {
  if (const Node* node = find_in(dialogue.nodes, id);
      node != nullptr && nodes.insert(node).second) {
    to_visit_.emplace_back([this, &dialogue, node] { visit_node(dialogue, *node); });
  }
}

void Reachability::run(const Effects& effects) {
  for (const Effect& effect : effects) {
    const EffectFootprint does = footprint_of(effect);
    for (const Write& write : does.writes()) {
      run(write, effect.applies_to == EffectTarget::Self);
    }
    if (does.call != nullptr) {
      run_scripts();
    }
    if (const effect::Choose* choice = does.choice) {
      for (const bool branch : {true, false}) {
        worklist_.when([this, choice, branch] { return may(choice->condition, branch); },
                       [this, choice, branch] { run(branch ? choice->then : choice->otherwise); });
      }
    }
  }
}

void Reachability::run(const Write& write, bool on_self) {
  // An affect may do damage.
  if (write.lowers(Subject::Health) || write.raises(Subject::Affect)) {
    add(powers_, kDamage);
    add(powers_, on_self ? kSelfHarm : Power());
  }
  // Nothing is ever lost here, but any change to a counter may be the one that a test wants.
  if (write.trend == Write::Trend::Lowers && write.subject != Subject::Counter) {
    return;
  }
  switch (write.subject) {
    case Subject::Status:
    case Subject::Counter:
      add(statuses, {write.id});
      break;
    case Subject::DoorUnlocked:
      add(unlocked_, {write.id});
      break;
    case Subject::DoorShown:
      add(revealed_doors_, {write.id});
      break;
    case Subject::ItemShown:
      add(revealed_items_, {write.id});
      break;
    case Subject::ItemCarried:
    case Subject::ItemLying:
      add_item({write.id}, {});
      break;
    case Subject::CreaturePresent:
      add(met, {write.id});
      break;
    case Subject::CreatureProvoked:
      add(provoked_, {write.id});
      break;
    case Subject::CreatureDead:
      add(killed, {write.id});
      add(powers_, write.id == 0 ? kAnyDeath : Power());
      break;
    case Subject::Pet:
      add(powers_, kDamage);
      break;
    case Subject::HeroInRoom:
      add(rooms, {write.id});
      break;
    case Subject::QuestStarted:
      add(started, {write.id});
      break;
    case Subject::QuestDone:
      add(finished, {write.id});
      break;
    case Subject::Affect:
      add(powers_, state_.world.affects.at({write.id}).lights ? kLight : Power());
      break;
    // A read of these is never held back.
    case Subject::DoorOpen:
    case Subject::Class:
    case Subject::Health:
    case Subject::Mana:
    case Subject::Gold:
    case Subject::Level:
    case Subject::Hour:
    case Subject::Standing:
    case Subject::Typed:
      break;
  }
}

bool Reachability::may_match(const TriggerPattern& pattern, ItemId owner) const {
  const bool is_fixed = owner && state_.world.items.at(owner).carry == Carry::Never;
  if (pattern.room && (!has(rooms, pattern.room) || (is_fixed && !has(places_, place(owner, {})) &&
                                                     !has(places_, place(owner, pattern.room))))) {
    return false;
  }
  if (is_fixed &&
      (pattern.verb == verb::kTake || pattern.verb == verb::kDrop || pattern.verb == verb::kGive)) {
    return false;
  }
  const auto* door = std::get_if<DoorId>(&pattern.target);
  const auto* item = std::get_if<ItemId>(&pattern.target);
  const auto* creature = std::get_if<CreatureId>(&pattern.target);
  return (door == nullptr || pattern.room || has(doors_, *door)) &&
         (item == nullptr || has(items, *item)) && (creature == nullptr || has(met, *creature));
}

bool Reachability::may_kill(CreatureId id) const {
  const CreatureKind& kind = state_.world.creatures.at(id);
  const bool has_bane =
      std::any_of(kind.weaknesses.begin(), kind.weaknesses.end(),
                  [&](const std::string& type) { return has(powers_, weapon_of_type(type)); });
  return has(powers_, kAnyDeath) ||
         ((!kind.peaceful || !kind.helps.empty() || state_.world.harm_peaceful ||
           has(provoked_, id)) &&
          (has_bane || (kind.stats.hp > 0 && has(powers_, kDamage)))) ||
         (kind.stats.hp > 0 && has(powers_, kSelfHarm));
}

void Reachability::fire_when_may(const Trigger& trigger) {
  when_may(trigger.condition, [this, &trigger] {
    add(fired, trigger.id);
    run(trigger.effects);
  });
}

void Reachability::try_trigger(const Trigger& trigger, ItemId owner) {
  worklist_.when(
      [this, &trigger, owner] {
        return trigger.pattern.verb == verb::kDeath || may_match(trigger.pattern, owner);
      },
      [this, &trigger] { fire_when_may(trigger); });
}

void Reachability::visit_room(RoomId id) {
  const Room& room = state_.world.room(id);
  const RoomState& now = state_.room(id);
  const auto see = [&](ItemId kind, bool hidden) {
    const bool in_the_dark = room.dark && !state_.world.items.at(kind).light;
    worklist_.when(
        [=, this] { return (!hidden || shows(kind)) && (!in_the_dark || has(powers_, kLight)); },
        [=, this] { add_item(kind, id); });
  };
  for (const Item& item : room.items) {
    if (!now.gone.contains(item.id)) {
      see(item.kind, state_.world.kind(item).hidden);
    }
  }
  for (const LooseItem& loose : now.loose) {
    see(loose.item.kind, loose.hidden);
  }
  for (const Creature& creature : state_.creatures_in(id)) {
    add(met, creature.kind);
  }
  for (const Trigger& trigger : room.triggers) {
    try_trigger(trigger);
  }
  for (const Exit& exit : room.exits) {
    add(doors_, exit.door);
    for (const Trigger& trigger : exit.triggers()) {
      try_trigger(trigger);
    }
    worklist_.when([this, &exit] { return may_pass(exit); },
                   [this, &exit] { add(rooms, exit.to); });
  }
}

void Reachability::visit_item(ItemId id) {
  const ItemKind& kind = state_.world.items.at(id);
  add(powers_, kind.damage && kind.carry != Carry::Never ? kDamage : Power());
  add(powers_, weapon_of_type(kind.type));
  if (kind.light) {
    when_may(*kind.light, [this] { add(powers_, kLight); });
  }
  run(kind.on_hit);
  for (const Trigger& trigger : kind.triggers) {
    try_trigger(trigger, id);
  }
  for (const Part& part : kind.parts) {
    worklist_.when(
        [this, &part, id] {
          return (!state_.world.items.at(part.item).hidden || shows(part.item)) &&
                 std::any_of(part.patterns.begin(), part.patterns.end(),
                             [&](const TriggerPattern& pattern) { return may_match(pattern, id); });
        },
        [this, &part] { add_item(part.item, {}); });
  }
  // A container's contents are reachable if it can be opened or broken.
  worklist_.when(
      [this, &kind] {
        return kind.open_state != OpenState::Locked || any_unlocked_ || !kind.parts.empty() ||
               has(items, kind.lock_key);
      },
      [this, &kind] {
        for (const Item& inside : kind.contents) {
          add_item(inside.kind, {});
        }
      });
}

void Reachability::visit_creature(CreatureId id) {
  const CreatureKind& kind = state_.world.creatures.at(id);
  for (const Trigger& trigger : kind.triggers) {
    if (trigger.pattern.verb != verb::kDeath) {
      try_trigger(trigger);
    }
  }
  for (const ItemId ware : kind.shop ? kind.shop->sells : std::vector<ItemId>()) {
    add_item(ware, {});
  }
  if (add(dialogues_, kind.dialogue)) {
    visit_starts(state_.world.dialogues.at(kind.dialogue), 0);
  }
  run(kind.on_hit);
  worklist_.when([this, id] { return may_kill(id); }, [this, id] { add(killed, id); });
}

void Reachability::visit_corpse(CreatureId id) {
  // A `remove` effect can mark a creature as killed before it has been met.
  worklist_.when([this, id] { return has(met, id); },
                 [this, &kind = state_.world.creatures.at(id)] {
                   for (const Phase& phase : kind.phases) {
                     run(phase.effects);
                   }
                   for (const Trigger& trigger : kind.triggers) {
                     if (trigger.pattern.verb == verb::kDeath) {
                       try_trigger(trigger);
                     }
                   }
                   std::vector<ItemId> spoils = kind.carries;
                   for (const LootId table : kind.loot) {
                     for (const LootTable::Entry& entry : state_.world.loot.at(table).entries) {
                       spoils.push_back(entry.item);
                     }
                   }
                   std::erase(spoils, ItemId());
                   for (const ItemId item : spoils) {
                     add_item(item, {});
                   }
                 });
}

void Reachability::visit_starts(const Dialogue& dialogue, std::size_t first) {
  if (first == dialogue.starts.size()) {
    return;
  }
  const auto& start = dialogue.starts[first];
  when_may(start.first, [this, &dialogue, &start] { add_node(dialogue, start.second); });
  worklist_.when(
      [this, &start] { return may(start.first, false); },
      [this, &dialogue, first] {
        to_visit_.emplace_back([this, &dialogue, first] { visit_starts(dialogue, first + 1); });
      });
}

void Reachability::visit_node(const Dialogue& dialogue, const Node& node) {
  run(node.effects);
  add_node(dialogue, node.replies_of);
  for (const Reply& reply : node.replies) {
    when_may(reply.condition, [this, &dialogue, &reply] {
      run(reply.effects);
      add_node(dialogue, reply.next);
    });
  }
}

void Reachability::visit_steps(QuestId id, std::size_t first) {
  const Quest& quest = state_.world.quests.at(id);
  if (first >= quest.steps.size()) {
    add(finished, id);
    run(quest.reward);
    return;
  }
  const Step& step = quest.steps[first];
  worklist_.when([this, &step] { return may_do(step); },
                 [this, &step, id, first] {
                   run(step.effects);
                   to_visit_.emplace_back([this, id, first] { visit_steps(id, first + 1); });
                 });
}

}  // namespace world
