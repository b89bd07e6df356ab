#include "world/analysis/causes.h"

#include <algorithm>
#include <iterator>
#include <map>

#include "world/analysis/scripts.h"
#include "world/load/report.h"
#include "world/model/contains.h"

namespace world {

namespace {

constexpr int kDeepestCause = 4;

std::string the(const Noun& noun) { return (noun.proper ? "" : "the ") + noun.name; }

/// Traces a condition that can never hold back to the door, item or creature responsible.
class Explainer {
 public:
  Explainer(const State& state, const Reachability& reachability)
      : state_(state), reachability_(reachability) {}

  std::string condition(const Condition& whole) {
    std::string cause;
    each_test(whole, [&](const Condition& one, bool positive) {
      if (!cause.empty() || reachability_.may(one, positive)) {
        return;
      }
      for (const Read& read : footprint_of(world_, one).reads) {
        if (cause.empty() && !reachability_.may(read, positive)) {
          cause = why_not(read, positive);
        }
      }
    });
    return cause;
  }

 private:
  struct Barrier {
    const Room* room = nullptr;
    const Exit* exit = nullptr;
  };

  std::string why_not(const Read& read, bool wanted) {
    if (read.creature) {
      return wanted || read.subject == Subject::Health ? creature(*read.creature)
                                                       : "something that has to live is dead";
    }
    if (read.exit != nullptr) {
      return door({&world_.room(read.room), read.exit});
    }
    switch (read.subject) {
      case Subject::HeroInRoom:
        return room({read.id});
      case Subject::ItemCarried:
      case Subject::ItemLying:
        return item({read.id});
      case Subject::Status:
        return "nothing that can be done sets the status " +
               quote(world_.status_names.at({read.id}));
      case Subject::Counter:
        return "nothing that can be done changes the counter " +
               quote(world_.status_names.at({read.id}));
      case Subject::QuestStarted:
      case Subject::QuestDone:
        return "the quest " + quote(world_.quests.at({read.id}).key) + " cannot be " +
               (reachability_.started.contains({read.id}) ? "finished" : "started");
      default:
        return "the win condition cannot come true";
    }
  }

  /// The first impassable exit on a shortest route to `goal`; empty if no exits lead there.
  [[nodiscard]] Barrier barrier_before(RoomId goal, const Exit* avoiding = nullptr) const {
    std::vector<RoomId> queue;
    std::map<RoomId, Barrier> reached;
    for (const RoomId id : world_.room_order) {
      if (reachability_.rooms.contains(id)) {
        queue.push_back(id);
        reached[id] = {};
      }
    }
    // NOLINTNEXTLINE(modernize-loop-convert): it grows.
    for (std::size_t i = 0; i < queue.size(); ++i) {
      const Room& from = world_.room(queue[i]);
      const Barrier so_far = reached.at(queue[i]);
      for (const Exit& exit : from.exits) {
        if (&exit != avoiding &&
            reached.emplace(exit.to, so_far.exit != nullptr ? so_far : Barrier{&from, &exit})
                .second) {
          queue.push_back(exit.to);
        }
      }
    }
    return reached[goal];
  }

  std::string room(RoomId id) {
    const Barrier barrier = barrier_before(id);
    const std::string name = quote(world_.room(id).key);
    return barrier.exit == nullptr
               ? "no exits lead " +
                     std::string(reachability_.rooms.contains(world_.start) ? "" : "from here ") +
                     "to " + name
               : door(barrier);
  }

  [[nodiscard]] ItemId key_to(const Exit& exit) const {
    for (const ItemId id : exit.key ? std::vector<ItemId>() : sorted_ids(world_.items)) {
      bool opens = false;
      for (const Trigger& trigger : world_.items.at(id).triggers) {
        each_effect(trigger.effects, [&](const Effect& /*effect*/, const EffectFootprint& does) {
          opens = opens || does.raises(Subject::DoorUnlocked, exit.door.value);
        });
      }
      if (opens) {
        return id;
      }
    }
    return exit.key;
  }

  [[nodiscard]] bool yields(ItemId outer, ItemId wanted) const {
    const ItemKind& kind = world_.items.at(outer);
    return outer == wanted ||
           std::any_of(kind.parts.begin(), kind.parts.end(),
                       [&](const Part& part) { return yields(part.item, wanted); }) ||
           std::any_of(kind.contents.begin(), kind.contents.end(),
                       [&](Item inside) { return inside.kind == wanted; });
  }

  /// A room that has the item, directly or in a container or creature; unset if none does.
  [[nodiscard]] RoomId place_of(ItemId wanted) const {
    for (const RoomId id : world_.room_order) {
      std::vector<Item> items = state_.items_lying_in(id);
      std::copy_if(world_.room(id).items.begin(), world_.room(id).items.end(),
                   std::back_inserter(items),
                   [&](Item one) { return !state_.room(id).gone.contains(one.id); });
      const std::vector<Creature> creatures = state_.creatures_in(id);
      if (std::any_of(items.begin(), items.end(),
                      [&](Item one) { return yields(one.kind, wanted); }) ||
          std::any_of(creatures.begin(), creatures.end(),
                      [&](Creature one) { return contains(world_.kind(one).carries, wanted); })) {
        return id;
      }
    }
    return {};
  }

  std::string door(const Barrier& barrier) {
    const std::string name = describe_door(*barrier.room, *barrier.exit);
    if (!reachability_.may_see(*barrier.exit)) {
      return name + " is hidden, and nothing that can be reached reveals it";
    }
    const ItemId key = key_to(*barrier.exit);
    if (key && reachability_.items.contains(key) && ++depth_ <= kDeepestCause) {
      for (const Trigger& trigger : world_.items.at(key).triggers) {
        if (!reachability_.may(trigger.condition)) {
          return name + " needs " + the(world_.items.at(key).noun) +
                 ", which will not work: " + condition(trigger.condition);
        }
      }
    }
    if (!key || reachability_.items.contains(key) || ++depth_ > kDeepestCause) {
      return name + " is locked, and nothing that can be done opens it";
    }
    const RoomId place = place_of(key);
    if (place && !reachability_.rooms.contains(place) && barrier_before(place).exit != nullptr &&
        barrier_before(place, barrier.exit).exit == nullptr) {
      return "the key to " + name + " lies behind it: " + the(world_.items.at(key).noun) +
             " is in " + quote(world_.room(place).key);
    }
    return name + " needs " + the(world_.items.at(key).noun) + ", and " + item(key);
  }

  std::string item(ItemId id) {
    const std::string name = the(world_.items.at(id).noun);
    const RoomId place = place_of(id);
    if (!place) {
      return name + " is nowhere to be had";
    }
    const std::string where = quote(world_.room(place).key);
    return reachability_.rooms.contains(place)
               ? name + " cannot be got at in " + where
               : name + " is in " + where + ", which cannot be reached: " + room(place);
  }

  std::string creature(const Placement& placed) {
    const CreatureKind& kind = world_.kind(placed.creature);
    if (!reachability_.rooms.contains(placed.room)) {
      return the(kind.noun) + " cannot be reached: " + room(placed.room);
    }
    return kind.peaceful && !world_.harm_peaceful
               ? the(kind.noun) + " is peaceful, and cannot be attacked"
               : "nothing that can be reached hurts " + the(kind.noun);
  }

  const State& state_;
  const Reachability& reachability_;
  const World& world_ = state_.world;
  int depth_ = 0;
};

}  // namespace

std::optional<std::string> why_unwinnable(const State& state, HeroId hero) {
  if (!state.world.win) {
    return "the world has no win condition";
  }
  const Reachability reachability(state, hero);
  return reachability.scripted || reachability.may(*state.world.win)
             ? std::nullopt
             : std::optional(Explainer(state, reachability).condition(*state.world.win));
}

std::string describe_door(const Room& room, const Exit& exit) {
  const std::string way = std::string(name_of(exit.direction)) + " from " + quote(room.key);
  return exit.noun().name.empty() ? "the exit " + way : the(exit.noun()) + " (" + way + ")";
}

}  // namespace world
