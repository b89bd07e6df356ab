#include "world/analysis/horizon.h"

#include <algorithm>
#include <utility>

#include "world/model/contains.h"
#include "world/play/conditions.h"

namespace world {

struct Horizon::Tester {
  const Horizon& horizon;
  bool wanted;
  const State& state = horizon.state_;

  [[nodiscard]] bool every(const std::vector<Condition>& parts, bool as) const {
    return std::all_of(parts.begin(), parts.end(),
                       [&](const Condition& part) { return horizon.may(part, as); });
  }
  [[nodiscard]] bool some(const std::vector<Condition>& parts, bool as) const {
    return std::any_of(parts.begin(), parts.end(),
                       [&](const Condition& part) { return horizon.may(part, as); });
  }
  [[nodiscard]] bool may_die(const Placement& one) const {
    const bool reached = horizon.rooms.contains(one.room) || state.world.is_restless;
    return (reached && horizon.killed.contains(one.creature.kind)) ||
           holds(state, {when::Dead{{one}}}, horizon.hero_);
  }

  bool operator()(const when::All& test) const {
    return wanted ? every(test.parts, true) : some(test.parts, false);
  }
  bool operator()(const when::Any& test) const {
    return wanted ? some(test.parts, true) : every(test.parts, false);
  }
  bool operator()(const when::None& test) const {
    return wanted ? every(test.parts, false) : some(test.parts, true);
  }
  bool operator()(const when::Health& test) const { return !test.of || may_die(*test.of); }
  bool operator()(const when::Dead& test) const {
    return wanted && std::all_of(test.all.begin(), test.all.end(),
                                 [&](const Placement& one) { return may_die(one); });
  }
  bool operator()(when::In test) const { return !wanted || horizon.rooms.contains(test.room); }
  bool operator()(when::Status test) const {
    return !wanted || horizon.statuses.contains(test.status);
  }
  bool operator()(const when::Counter& test) const {
    return horizon.statuses.contains(test.counter);
  }
  bool operator()(const when::Door& test) const {
    return wanted || horizon.may_unlock(*state.world.room(test.way.room).exit(test.way.direction));
  }
  bool operator()(const when::Carries& test) const {
    return !wanted || horizon.items.contains(test.item);
  }
  bool operator()(const when::Lies& test) const {
    return !wanted || horizon.items.contains(test.item) ||
           horizon.revealed_items_.contains(test.item);
  }
  bool operator()(const when::Quest& test) const {
    const bool begun = horizon.started.contains(test.quest);
    if (!wanted) {
      return test.stage != QuestStage::Unstarted || begun;
    }
    return test.stage == QuestStage::Done ? horizon.finished.contains(test.quest)
                                          : test.stage == QuestStage::Active && begun;
  }
  template <class Other>
  bool operator()(const Other& /*test*/) const {
    return true;
  }
};

struct Horizon::Runner {
  Horizon& horizon;

  void operator()(const effect::AddStatus& e) const { horizon.add(horizon.statuses, e.status); }
  void operator()(const effect::Count& e) const { horizon.add(horizon.statuses, e.counter); }
  void operator()(const effect::SetDoor& e) const {
    if (!e.locked) {
      horizon.add(horizon.unlocked_, e.door);
    }
  }
  void operator()(const effect::RevealItem& e) const {
    horizon.add(horizon.revealed_items_, e.item);
  }
  void operator()(const effect::RevealDoor& e) const {
    horizon.add(horizon.revealed_doors_, e.door);
  }
  void operator()(const effect::Give& e) const { horizon.add_item(e.item, {}); }
  void operator()(const effect::Spawn& e) const {
    const auto* item = std::get_if<ItemId>(&e.kind);
    item != nullptr ? horizon.add_item(*item, {})
                    : horizon.add(horizon.met, std::get<CreatureId>(e.kind));
  }
  void operator()(effect::Remove e) const { horizon.add(horizon.killed, e.creature); }
  void operator()(effect::Fight e) const { horizon.add(horizon.provoked_, e.creature); }
  void operator()(effect::Move e) const { horizon.add_room(e.room); }
  void operator()(effect::StartQuest e) const { horizon.add(horizon.started, e.quest); }
  void operator()(const effect::Hurt& /*hurt*/) const { gain(horizon.has_damage_); }
  void operator()(effect::Apply e) const {
    gain(horizon.has_damage_);
    if (horizon.state_.world.affects.at(e.affect).lights) {
      gain(horizon.has_light_);
    }
  }
  void operator()(const effect::Choose& e) const {
    for (const bool branch : {true, false}) {
      if (horizon.may(e.condition, branch)) {
        horizon.run(branch ? e.then : e.otherwise);
      }
    }
  }
  template <class Other>
  void operator()(const Other& /*effect*/) const {}

  void gain(bool& power) const { horizon.grew_ = !std::exchange(power, true) || horizon.grew_; }
};

Horizon::Horizon(const State& state, HeroId hero) : state_(state), hero_(hero) {
  begin();
  for (grew_ = true; std::exchange(grew_, false);) {
    // NOLINTBEGIN(modernize-loop-convert): they grow.
    for (std::size_t i = 0; i < rooms.size(); ++i) {
      visit_room(rooms[i]);
    }
    for (std::size_t i = 0; i < items.size(); ++i) {
      visit_item(items[i]);
    }
    for (std::size_t i = 0; i < met.size(); ++i) {
      visit_creature(met[i]);
    }
    // NOLINTEND(modernize-loop-convert)
    visit_quests();
  }
}

void Horizon::begin() {
  const World& world = state_.world;
  const Hero& hero = state_.hero(hero_);
  add_room(hero.room);
  has_damage_ = static_cast<bool>(world.hero.damage);
  for (const Item& item : hero.items) {
    add_item(item.kind, {});
  }
  for (const auto& [id, container] : state_.game.containers) {
    for (const Item& item : container.added) {
      add_item(item.kind, {});
    }
  }
  for (const auto& [id, calling] : world.classes) {
    has_damage_ = has_damage_ || calling.stats.damage;
    for (const ItemId item : calling.kit.items) {
      add_item(item, {});
    }
  }
  for (const auto& [id, skill] : world.skills) {
    has_damage_ = has_damage_ || skill.damage;
    run(skill.effects);
  }
  for (const Pending& pending : state_.story(hero_).pending) {
    run(world.delayed.at(pending.trigger));
  }
  for (const auto& [id, creature] : world.creatures) {
    if (creature.habits.wanders > 0 || creature.habits.chases > 0) {
      met.insert(id);
    }
  }
}

bool Horizon::may(const Condition& condition, bool wanted) const {
  return holds(state_, condition, hero_) == wanted ||
         std::visit(Tester{*this, wanted}, condition.test);
}

bool Horizon::may_unlock(const Exit& exit) const {
  return !state_.is_locked(exit) || unlocked_.contains(exit.door) || items.contains(exit.key);
}

bool Horizon::may_do(const Step& step) const {
  return (!step.kill || killed.contains(step.kill) ||
          state_.story(hero_).kills.contains(step.kill)) &&
         (!step.fetch || items.contains(step.fetch)) &&
         (!step.reach || rooms.contains(step.reach)) && (!step.talk || met.contains(step.talk));
}

void Horizon::add_room(RoomId id) { add(rooms, id); }

void Horizon::add_item(ItemId id, RoomId where) {
  add(items, id);
  if (state_.world.items.at(id).carry == Carry::Never) {
    add(places_, std::pair(id, where));
  }
}

void Horizon::run(const Effects& effects) {
  for (const Effect& effect : effects) {
    std::visit(Runner{*this}, effect.what);
    if (effect.aim == Aim::Self && (std::holds_alternative<effect::Hurt>(effect.what) ||
                                    std::holds_alternative<effect::Apply>(effect.what))) {
      Runner{*this}.gain(hurts_self_);
    }
  }
}

bool Horizon::may_cue(const Cue& cue, ItemId owner) const {
  if (cue.room && (!rooms.contains(cue.room) ||
                   (owner && state_.world.items.at(owner).carry == Carry::Never &&
                    !places_.contains({owner, {}}) && !places_.contains({owner, cue.room})))) {
    return false;
  }
  if (owner && state_.world.items.at(owner).carry == Carry::Never &&
      (cue.verb == verb::kTake || cue.verb == verb::kDrop || cue.verb == verb::kGive)) {
    return false;
  }
  if (const auto* door = std::get_if<DoorId>(&cue.target); door != nullptr && !cue.room) {
    return std::any_of(rooms.begin(), rooms.end(), [&](RoomId id) {
      const std::vector<Exit>& exits = state_.world.room(id).exits;
      return std::any_of(exits.begin(), exits.end(),
                         [&](const Exit& exit) { return exit.door == *door; });
    });
  }
  const auto* item = std::get_if<ItemId>(&cue.target);
  const auto* creature = std::get_if<CreatureId>(&cue.target);
  return (item == nullptr || items.contains(*item)) &&
         (creature == nullptr || met.contains(*creature));
}

void Horizon::try_triggers(const std::vector<Trigger>& triggers, ItemId owner) {
  for (const Trigger& trigger : triggers) {
    if (trigger.cue.verb != verb::kDeath &&
        (fired.contains(trigger.id) || (may_cue(trigger.cue, owner) && may(trigger.condition)))) {
      add(fired, trigger.id);
      run(trigger.effects);
    }
  }
}

void Horizon::visit_room(RoomId id) {
  const Room& room = state_.world.room(id);
  const RoomState& now = state_.room(id);
  const auto see = [&](Item item, bool hidden) {
    const ItemKind& kind = state_.world.kind(item);
    if ((!hidden || revealed_items_.contains(item.kind) || state_.game.items.contains(item.kind)) &&
        (!room.dark || has_light_ || kind.light)) {
      add_item(item.kind, id);
    }
  };
  for (const Item& item : room.items) {
    if (!now.gone.contains(item.id)) {
      see(item, state_.world.kind(item).hidden);
    }
  }
  for (const LooseItem& loose : now.loose) {
    see(loose.item, loose.hidden);
  }
  for (const Creature& creature : state_.creatures_in(id)) {
    add(met, creature.kind);
  }
  try_triggers(room.triggers);
  for (const Exit& exit : room.exits) {
    try_triggers(exit.triggers());
    if (may_pass(exit)) {
      add_room(exit.to);
    }
  }
}

void Horizon::visit_item(ItemId id) {
  const ItemKind& kind = state_.world.items.at(id);
  if (kind.damage && kind.carry != Carry::Never) {
    Runner{*this}.gain(has_damage_);
  }
  if (kind.light && may(*kind.light)) {
    Runner{*this}.gain(has_light_);
  }
  run(kind.on_hit);
  try_triggers(kind.triggers, id);
  for (const Part& part : kind.parts) {
    const bool shows = !state_.world.items.at(part.item).hidden ||
                       revealed_items_.contains(part.item) || state_.game.items.contains(part.item);
    if (shows && std::any_of(part.cues.begin(), part.cues.end(),
                             [&](const Cue& cue) { return may_cue(cue, id); })) {
      add_item(part.item, {});
    }
  }
  // One that has been opened since, or that can be broken, gives up what it holds.
  if (kind.lid != Lid::Locked || items.contains(kind.lock_key) || !kind.parts.empty() ||
      !state_.game.containers.empty()) {
    for (const Item& inside : kind.contents) {
      add_item(inside.kind, {});
    }
  }
}

void Horizon::visit_creature(CreatureId id) {
  const World& world = state_.world;
  const CreatureKind& kind = world.creatures.at(id);
  try_triggers(kind.triggers);
  for (const ItemId ware : kind.shop ? kind.shop->sells : std::vector<ItemId>()) {
    add_item(ware, {});
  }
  if (const Dialogue* dialogue = find_in(world.dialogues, kind.dialogue)) {
    visit_dialogue(*dialogue);
  }
  run(kind.on_hit);
  const bool has_bane =
      !kind.weaknesses.empty() && std::any_of(items.begin(), items.end(), [&](ItemId item) {
        return contains(kind.weaknesses, world.items.at(item).type);
      });
  if (((!kind.peaceful || world.harm_peaceful || provoked_.contains(id)) &&
       (has_bane || (kind.stats.hp > 0 && has_damage_))) ||
      (kind.stats.hp > 0 && hurts_self_)) {
    add(killed, id);
  }
  if (!killed.contains(id)) {
    return;
  }
  for (const Phase& phase : kind.phases) {
    run(phase.effects);
  }
  for (const Trigger& trigger : kind.triggers) {
    if (trigger.cue.verb == verb::kDeath && may(trigger.condition)) {
      add(fired, trigger.id);
      run(trigger.effects);
    }
  }
  std::vector<ItemId> spoils = kind.carries;
  for (const LootId table : kind.loot) {
    for (const LootTable::Entry& entry : world.loot.at(table).entries) {
      spoils.push_back(entry.item);
    }
  }
  std::erase(spoils, ItemId());
  for (const ItemId item : spoils) {
    add_item(item, {});
  }
}

void Horizon::visit_dialogue(const Dialogue& dialogue) {
  for (const auto& [condition, node] : dialogue.starts) {
    if (may(condition)) {
      add(nodes, &dialogue.nodes.at(node));
    }
    if (!may(condition, false)) {
      break;
    }
  }
  for (const auto& [id, node] : dialogue.nodes) {
    if (!nodes.contains(&node) &&
        (!state_.hero(hero_).conversation || state_.hero(hero_).conversation->node != id)) {
      continue;
    }
    run(node.effects);
    if (node.replies_of) {
      add(nodes, &dialogue.nodes.at(node.replies_of));
    }
    for (const Reply& reply : node.replies) {
      if (may(reply.condition)) {
        run(reply.effects);
        add(nodes, reply.next ? &dialogue.nodes.at(reply.next) : &node);
      }
    }
  }
}

void Horizon::visit_quests() {
  for (const auto& [id, quest] : state_.world.quests) {
    const int* done = find_in(state_.story(hero_).quests, id);
    if (quest.automatic || done != nullptr) {
      add(started, id);
    }
    if (!started.contains(id) || (done != nullptr && *done == kQuestDone)) {
      continue;
    }
    auto step = quest.steps.begin() + (done != nullptr ? *done : 0);
    for (; step != quest.steps.end() && may_do(*step); ++step) {
      run(step->effects);
    }
    if (step == quest.steps.end()) {
      add(finished, id);
      run(quest.reward);
    }
  }
  for (const RoomId id : state_.world.watching_rooms) {
    for (const Trigger& trigger : state_.world.room(id).triggers) {
      if (trigger.cue.verb == verb::kChange && may(trigger.condition)) {
        add(fired, trigger.id);
        run(trigger.effects);
      }
    }
  }
}

}  // namespace world
