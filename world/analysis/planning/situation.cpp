#include "world/analysis/planning/situation.h"

#include <algorithm>

#include "world/model/contains.h"
#include "world/play/attributes.h"
#include "world/play/audience.h"
#include "world/play/creatures.h"
#include "world/play/outlines.h"
#include "world/play/own_state.h"

namespace world::planning {

bool holds_at(const Formula& leaf, int value) {
  const bool holds = leaf.kind == Formula::Kind::Range  ? value >= leaf.least && value <= leaf.most
                     : leaf.kind == Formula::Kind::Held ? value <= kHeld
                                                        : value == leaf.least + 1;
  return holds != leaf.negated;
}

class Reader::Reading {
 public:
  Reading(const Reader& reader, const Game& game) : reader_(reader), game_(game) {}

  Situation read() {
    for (const HeroId id : heroes_) {
      const Hero& hero = state_.hero(id);
      const int room = task_.room_indexes.at(hero.room);
      now_.rooms.push_back(room);
      gold_ += hero.gold;
      for (const Item& item : hero.items) {
        note(item, task_.splits() ? kHeld - room : kHeld, kLoose, false, &hero);
      }
    }
    for (const auto& [room, item] : reader_.items_) {
      if (!state_.room(task_.rooms[room]).gone.contains(item.id)) {
        note(item, room + 1, kLoose, world_.kind(item).hidden, nullptr);
      }
    }
    for (const auto& [id, room] : game_.rooms) {
      note_room(id, room);
    }
    for (const auto& [kind, placements] : world_.placements) {
      for (const Placement& placed : placements) {
        if (const RoomId room = room_of(state_, placed)) {
          note(reader_.placed_.at(placed.creature.id), room, placed.creature, room != placed.room);
        }
      }
    }
    for (const Var var : reader_.general_) {
      now_.values[var] = value_of(task_.variables[var]);
    }
    return std::move(now_);
  }

 private:
  void set(Var var, int value) {
    if (var != kNone) {
      now_.values[var] = value;
    }
  }

  /// The first that is not in use, or else the one that stands for all the others.
  [[nodiscard]] int free_among(const std::vector<int>& tokens) const {
    const auto free = std::find_if(tokens.begin(), tokens.end(), [&](int token) {
      const Token& one = task_.tokens[token];
      return !one.placed && (one.place == kNone || now_.values[one.place] == kNowhere);
    });
    return free != tokens.end() ? *free : kNone;
  }

  void note_counters(const Token& token, const Thing& thing) {
    for (const Var var : token.counters) {
      set(var, own_counter(state_, thing, {task_.variables[var].id}).value_or(0));
    }
  }

  void note(Item item, int place, int box, bool is_veiled, const Hero* holder) {
    const ItemKind& kind = world_.kind(item);
    const std::vector<int>* tokens = find_in(task_.items, item.kind);
    const int* placed = find_in(reader_.placed_, item.id);
    const int index = placed != nullptr ? *placed : tokens != nullptr ? free_among(*tokens) : kNone;
    is_strange_ = is_strange_ || (tokens != nullptr && index == kNone);
    has_corpse_ = has_corpse_ || kind.is_corpse;
    gold_ += kind.is_corpse ? state_.gold_in(item) : 0;
    if (index != kNone) {
      const Token& token = task_.tokens[index];
      set(token.plenty, 1);
      set(token.place, place);
      set(token.box, box);
      set(token.veiled, is_veiled ? 1 : 0);
      set(token.worn, holder != nullptr && contains(holder->worn, item.id) ? 1 : 0);
      set(token.spare, holder != nullptr ? holder->spare_ticks : 0);
      note_counters(token, item);
      if (kind.is_container) {
        set(token.lid, static_cast<int>(state_.open_state(item)));
        set(token.emptied, state_.gold_in(item) == 0 ? 1 : 0);
      }
    }
    for (const Item& inside : kind.is_container ? state_.contents(item) : std::vector<Item>()) {
      note(inside, place, kind.is_corpse ? kInCorpse : index + 1, false, holder);
    }
  }

  void note(int index, RoomId room, Creature creature, bool has_moved) {
    const Token& token = task_.tokens[index];
    const RoomState& there = state_.room(room);
    const CreatureState& now = state_.creature(room, creature);
    set(token.plenty, 1);
    set(token.place, task_.room_indexes.at(room) + 1);
    set(token.stirred, has_moved || now.home || now.roused || !now.combat.affects.empty() ||
                               there.wounds.contains(creature.id) ||
                               (there.fight && find_fighter(*there.fight, creature) != nullptr)
                           ? 1
                           : 0);
    note_counters(token, creature);
  }

  void note_room(RoomId id, const RoomState& room) {
    const int* index = find_in(task_.room_indexes, id);
    if (index == nullptr) {
      return;
    }
    for (const LooseItem& loose : room.loose) {
      note(loose.item, *index + 1, kLoose, loose.hidden, nullptr);
    }
    for (const auto& [lender, gold] : room.gold) {
      gold_ += gold;
    }
    for (const Creature& visitor : room.visitors) {
      if (reader_.placed_.contains(visitor.id)) {
        continue;
      }
      const std::vector<int>* tokens = find_in(task_.creatures, visitor.kind);
      const int token =
          tokens == nullptr ? kNone
          : state_.master_of(id, visitor) && task_.tokens[tokens->back()].plenty != kNone
              ? tokens->back()
              : free_among(*tokens);
      token == kNone ? static_cast<void>(is_strange_ = true) : note(token, id, visitor, false);
    }
  }

  template <class Get>
  [[nodiscard]] int most_of_heroes(Get get) const {
    int most = task_.is_alone() ? kLeast : 0;
    for (const HeroId id : heroes_) {
      most = std::max(most, static_cast<int>(get(state_.hero(id))));
    }
    return heroes_.empty() ? 0 : most;
  }

  static int ticks_left(const Statuses& statuses, std::uint64_t id) {
    const int* left = find_in(statuses, {id});
    return left == nullptr ? 0 : *left == 0 ? kForever : *left;
  }

  static int count_of(const Counters& counters, std::uint64_t id) {
    const int* count = find_in(counters, {id});
    return count != nullptr ? *count : 0;
  }

  [[nodiscard]] const Exit& exit_of(std::uint64_t door) const { return *task_.doors.at({door}); }

  /// The ticks left of each that waits for this.
  [[nodiscard]] std::vector<int> waits_for(const Delay& delay) const {
    std::vector<int> found;
    for (const PendingTrigger& one : story_.pending) {
      if (current_id(state_, one.trigger) == delay.trigger) {
        found.push_back(one.left);
      }
    }
    for (const ThingId key : game_.waiting) {
      for (const Sequence& one : game_.own.at(key).sequences) {
        if (delay.rest != nullptr && one.rest == *delay.rest) {
          found.push_back(one.in_seconds ? 0 : one.left);
        }
      }
    }
    return found;
  }

  /// Whether one Pending can stand for all that waits for this.
  [[nodiscard]] bool is_followed(const Delay& delay, const std::vector<int>& waits) const {
    return waits.size() == 1 && waits.front() > 0 &&
           (delay.rest == nullptr ||
            std::count_if(task_.delays.begin(), task_.delays.end(), [&](const Delay& other) {
              return other.rest != nullptr && *other.rest == *delay.rest;
            }) == 1);
  }

  /// Whether the game has something that this version of the world could not have put there.
  [[nodiscard]] bool is_strange() const {
    std::size_t sequences = 0;
    for (const ThingId key : game_.waiting) {
      for (const Sequence& one : game_.own.at(key).sequences) {
        sequences += world_.scripts.empty() ||
                             std::any_of(task_.delays.begin(), task_.delays.end(),
                                         [&](const Delay& delay) {
                                           return delay.rest != nullptr && *delay.rest == one.rest;
                                         })
                         ? 0U
                         : 1U;
      }
    }
    return is_strange_ || sequences > 0 || !story_.held.empty();
  }

  [[nodiscard]] int quest_value(QuestId id) const {
    const int* done = find_in(story_.quests, id);
    return done == nullptr       ? 0
           : *done == kQuestDone ? static_cast<int>(world_.quests.at(id).steps.size()) + 1
                                 : *done + 1;
  }

  [[nodiscard]] int node_value(const Variable& variable, const Hero& hero) const {
    const std::optional<Conversation>& talk = hero.conversation;
    if (!talk || !task_.is_alone()) {
      return talk && talk->node.value == variable.id && talk->with.kind.value == variable.other ? 1
                                                                                                : 0;
    }
    const auto found = std::find(task_.nodes.begin(), task_.nodes.end(),
                                 NodeId{talk->node.value ^ talk->with.kind.value});
    return found == task_.nodes.end() ? 0 : static_cast<int>(found - task_.nodes.begin()) + 1;
  }

  [[nodiscard]] int hero_value(const Variable& variable, const Hero& hero) const {
    using enum Variable::Sort;
    const std::uint64_t id = variable.id;
    switch (variable.sort) {
      case HeroStatus:
        return std::min(ticks_left(hero.statuses, id), task_.is_alone() ? kMost : 1);
      case HeroCounter:
        return count_of(hero.counters, id);
      case Node:
        return node_value(variable, hero);
      case Class:
        return task_.is_alone() ? class_number(world_, hero.hero_class)
                                : static_cast<int>(hero.hero_class.value == id);
      case Newcomer:
        return static_cast<int>(!world_.classes.contains(hero.hero_class));
      case Experience:
        return hero.experience;
      case Wounds:
        return hero.wounds;
      case Affect:
        return stacks_of(hero.combat, {id}) > 0 ? 1 : 0;
      case Pet:
        return static_cast<int>(
            std::any_of(hero.pets.begin(), hero.pets.end(),
                        [&](const auto& pet) { return pet.creature.kind.value == id; }));
      case CameFrom:
        return static_cast<int>(hero.room.value == id && hero.came_from.value == variable.other);
      default:
        return 0;
    }
  }

  [[nodiscard]] bool ails_a_creature(AffectId affect) const {
    return std::any_of(game_.rooms.begin(), game_.rooms.end(), [&](const auto& room) {
      return std::any_of(room.second.creatures.begin(), room.second.creatures.end(),
                         [&](const auto& one) { return stacks_of(one.second.combat, affect) > 0; });
    });
  }

  [[nodiscard]] int value_of(const Variable& variable) const {
    using enum Variable::Sort;
    const std::uint64_t id = variable.id;
    switch (variable.sort) {
      case Room:
        return now_.rooms.empty() ? 0 : now_.rooms.front();
      case Waived:
        return static_cast<int>(game_.progress.win_waived);
      case LossWaived:
        return static_cast<int>(game_.progress.loss_waived);
      case Scripted:
        return static_cast<int>(is_strange());
      case Status:
        return ticks_left(game_.statuses, id);
      case Counter:
        return count_of(game_.counters, id);
      case Locked:
        return static_cast<int>(state_.is_locked(exit_of(id)));
      case Closed: {
        const DoorState* door = find_in(game_.doors, {id});
        return static_cast<int>(door != nullptr ? door->closed.value_or(exit_of(id).closed)
                                                : exit_of(id).closed);
      }
      case DoorShown:
        return static_cast<int>(game_.doors.contains({id}) && game_.doors.at({id}).revealed);
      case ItemShown:
        return static_cast<int>(game_.items.contains({id}));
      case Spent:
        return static_cast<int>(
            !story_.spent.empty() &&
            story_.spent.contains(
                {stable_id(state_, {variable.other}, {id}).value ^ variable.salt}));
      case Pending:
      case Overdue: {
        const Delay& delay = task_.delays[static_cast<int>(id)];
        const std::vector<int> waits = waits_for(delay);
        return is_followed(delay, waits)
                   ? (variable.sort == Pending ? waits.front() + 1 : 0)
                   : static_cast<int>(variable.sort == Overdue && !waits.empty());
      }
      case Phase:
        return static_cast<int>(state_.now() % static_cast<std::int64_t>(id));
      case Quest:
        return quest_value({id});
      case Kills:
        return story_.kills.contains({id}) ? story_.kills.at({id}) : 0;
      case Gold:
        return capped(gold_);
      case Corpse:
        return static_cast<int>(has_corpse_);
      default:
        return variable.sort == Affect && ails_a_creature({id})
                   ? 1
                   : most_of_heroes([&](const Hero& hero) { return hero_value(variable, hero); });
    }
  }

  const Reader& reader_;
  const Game& game_;
  const Task& task_ = reader_.task_;
  const World& world_ = *task_.world;
  State state_{world_, game_};
  const Story& story_ = state_.story({});
  std::vector<HeroId> heroes_ = everyone(state_);
  Situation now_{List<int>(task_.variables.count())};
  std::int64_t gold_ = 0;
  bool has_corpse_ = false;
  bool is_strange_ = false;
};

Reader::Reader(const Task& task) : task_(task) {
  for (int room = 0; room < task.rooms.count(); ++room) {
    for (const Item& item : task.room(room).items) {
      if (task.items.contains(item.kind)) {
        items_.emplace_back(room, item);
      }
    }
  }
  for (int token = 0; token < task.tokens.count(); ++token) {
    if (task.tokens[token].placed) {
      placed_[task.tokens[token].placed] = token;
    }
  }
  for (Var var = 0; var < task.variables.count(); ++var) {
    if (task.variables[var].token == kNone) {
      general_.push_back(var);
    }
  }
}

Situation Reader::read(const Game& game) const { return Reading(*this, game).read(); }

}  // namespace world::planning
