#include "world/map/locks_and_goals.h"

#include <algorithm>
#include <functional>

#include "world/model/footprint.h"

namespace world::chart {

namespace {

using Rooms = std::set<RoomId>;

/// Something that has effects: its name, and the rooms where it starts.
struct Doer {
  std::string name;
  const Rooms* rooms = nullptr;
  std::string_view action = verb::kUse;
};

/// " (pull)". Using a key needs no remark.
std::string remark_on(std::string_view action) {
  if (action == verb::kUse) {
    return "";
  }
  return " (" + std::string(action.substr(action.starts_with('!') ? 1 : 0)) + ")";
}

class LockAndGoalFinder {
 public:
  explicit LockAndGoalFinder(const World& world) : world_(world) {}

  LocksAndGoals run() {
    for (const RoomId id : world_.room_order) {
      find_things(id);
    }
    for (const auto& [id, kind] : world_.items) {
      read_gifts(kind.triggers, item_rooms_[id]);
    }
    for (const auto& [id, kind] : world_.creatures) {
      each_effects(kind, [&, kind_id = id](const Effects& effects, std::string_view) {
        read_gifts(effects, creature_rooms_[kind_id]);
      });
    }
    for (const RoomId id : world_.room_order) {
      read_gifts(world_.room(id).triggers, {id});
    }
    for (const auto& [id, rooms] : gifts_) {
      item_rooms_[id].insert(rooms.begin(), rooms.end());
    }
    for (const RoomId id : world_.room_order) {
      number_locks(id);
    }
    read_doers();
    if (world_.win) {
      find_goals(*world_.win);
    }
    return std::move(found_);
  }

 private:
  /// Visits each list of a creature's effects with the verb that leads to it.
  void each_effects(const CreatureKind& kind,
                    const std::function<void(const Effects&, std::string_view)>& visit) const {
    for (const Trigger& trigger : kind.triggers) {
      visit(trigger.effects, trigger.pattern.verb);
    }
    for (const Phase& phase : kind.phases) {
      visit(phase.effects, verb::kAttack);
    }
    if (const Dialogue* dialogue = find_in(world_.dialogues, kind.dialogue)) {
      for (const auto& [id, node] : dialogue->nodes) {
        visit(node.effects, verb::kTalk);
        for (const Reply& reply : node.replies) {
          visit(reply.effects, verb::kTalk);
        }
      }
    }
  }

  void find_item(ItemId id, RoomId room) {
    std::vector<ItemId> waiting{id};
    while (!waiting.empty()) {
      const ItemId next = waiting.back();
      waiting.pop_back();
      const ItemKind* kind = find_in(world_.items, next);
      if (kind != nullptr && item_rooms_[next].insert(room).second) {
        for (const Part& part : kind->parts) {
          waiting.push_back(part.item);
        }
        for (const Item& item : kind->contents) {
          waiting.push_back(item.kind);
        }
      }
    }
  }

  void find_things(RoomId id) {
    const Room& room = world_.room(id);
    for (const Item& item : room.items) {
      find_item(item.kind, id);
    }
    for (const Creature& creature : room.creatures) {
      creature_rooms_[creature.kind].insert(id);
      const CreatureKind& kind = world_.kind(creature);
      for (const ItemId item : kind.carries) {
        find_item(item, id);
      }
      for (const ItemId item : kind.shop.value_or(Shop()).sells) {
        find_item(item, id);
      }
    }
  }

  void read_gifts(const Effects& effects, const Rooms& rooms) {
    each_effect(effects, [&](const Effect& /*effect*/, const EffectFootprint& does) {
      for (const Write& write : does.writes()) {
        if (write.raises(Subject::ItemCarried)) {
          gifts_[{write.id}].insert(rooms.begin(), rooms.end());
        }
      }
    });
  }

  void read_gifts(const std::vector<Trigger>& triggers, const Rooms& rooms) {
    for (const Trigger& trigger : triggers) {
      read_gifts(trigger.effects, rooms);
    }
  }

  void number_locks(RoomId id) {
    const Room& room = world_.room(id);
    for (const Exit& exit : room.exits) {
      if (exit.locked && found_.lock_numbers.emplace(exit.door, found_.locks.size() + 1).second) {
        const std::string name = exit.noun().name.empty() ? "exit" : exit.noun().name;
        found_.locks.push_back({name + ", " + std::string(name_of(exit.direction)) + " from " +
                                (room.tile && !room.tile->landmark ? room.key : room.name)});
      }
      if (const ItemKind* key = find_in(world_.items, exit.key); key != nullptr && exit.locked) {
        add_key(exit.door, {key->noun.name, &item_rooms_[exit.key]});
      }
    }
  }

  void add_key(DoorId door, const Doer& doer) {
    if (const std::size_t* number = find_in(found_.lock_numbers, door)) {
      // Builders often give one action several verbs; showing one is enough.
      const std::string remark = remark_on(doer.action);
      std::string& known = found_.locks[*number - 1].keys.emplace(doer.name, remark).first->second;
      known = std::min(known, remark);
      for (const RoomId room : *doer.rooms) {
        found_.keys_at[room].emplace(*number, doer.name);
      }
    }
  }

  void read_effects(const Effects& effects, const Doer& doer) {
    each_effect(effects, [&](const Effect& /*effect*/, const EffectFootprint& does) {
      for (const Write& write : does.writes()) {
        if (write.raises(Subject::DoorUnlocked) && !does.lowers(Subject::DoorOpen, write.id)) {
          add_key({write.id}, doer);
        } else if (write.raises(Subject::Status) || write.subject == Subject::Counter) {
          status_rooms_[{write.id}].insert(doer.rooms->begin(), doer.rooms->end());
        }
      }
    });
  }

  void read_triggers(const std::vector<Trigger>& triggers, const Doer& doer) {
    for (const Trigger& trigger : triggers) {
      read_effects(trigger.effects, {doer.name, doer.rooms, trigger.pattern.verb});
    }
  }

  // Everything lands in sets, so the order of the world's maps does not show.
  void read_doers() {
    for (const auto& [id, kind] : world_.items) {
      read_triggers(kind.triggers, {kind.noun.name, &item_rooms_[id]});
    }
    for (const auto& [id, kind] : world_.creatures) {
      const Doer doer{kind.noun.name, &creature_rooms_[id]};
      each_effects(kind, [&](const Effects& effects, std::string_view action) {
        read_effects(effects, {doer.name, doer.rooms, action});
      });
    }
    for (const auto& [id, room] : world_.rooms) {
      const Rooms here{id};
      read_triggers(room.triggers, {room.name, &here});
      for (const Exit& exit : room.exits) {
        read_triggers(exit.triggers(),
                      {exit.noun().name.empty() ? "exit" : exit.noun().name, &here});
      }
    }
    for (const auto& [id, quest] : world_.quests) {
      for (const Step& step : quest.steps) {
        const Rooms rooms = rooms_of(step);
        const Doer doer{quest.title, &rooms, "quest"};
        read_effects(step.effects, doer);
        if (&step == &quest.steps.back()) {
          read_effects(quest.reward, doer);
        }
      }
    }
  }

  Rooms rooms_of(const Step& step) {
    if (step.talk || step.kill) {
      return creature_rooms_[step.talk ? step.talk : step.kill];
    }
    return step.reach ? Rooms{step.reach} : item_rooms_[step.fetch];
  }

  void find_goals(const Condition& condition) {
    if (const std::vector<Condition>* parts = parts_of(condition)) {
      // What must not be so is no goal.
      for (const Condition& part : std::holds_alternative<when::None>(condition.test)
                                       ? std::span<const Condition>()
                                       : *parts) {
        find_goals(part);
      }
      return;
    }
    for (const Read& read : footprint_of(world_, condition).reads) {
      const Rooms rooms = rooms_of(read);
      found_.goals.insert(rooms.begin(), rooms.end());
    }
  }

  /// Where a hero can go to change what is read.
  Rooms rooms_of(const Read& read) {
    if (read.subject == Subject::QuestStarted || read.subject == Subject::QuestDone) {
      const std::vector<Step>& steps = world_.quests.at({read.id}).steps;
      return steps.empty() ? Rooms() : rooms_of(steps.back());
    }
    if (read.subject == Subject::Status || read.subject == Subject::Counter) {
      return status_rooms_[{read.id}];
    }
    if (read.subject == Subject::ItemCarried) {
      return item_rooms_[{read.id}];
    }
    return read.room ? Rooms{read.room} : Rooms();
  }

  const World& world_;
  std::unordered_map<ItemId, Rooms> item_rooms_;
  std::unordered_map<ItemId, Rooms> gifts_;
  std::unordered_map<CreatureId, Rooms> creature_rooms_;
  std::unordered_map<StatusId, Rooms> status_rooms_;
  LocksAndGoals found_;
};

}  // namespace

LocksAndGoals find_locks_and_goals(const World& world) { return LockAndGoalFinder(world).run(); }

}  // namespace world::chart
