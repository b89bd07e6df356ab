#include "world/analysis/facts.h"

#include "world/analysis/labels.h"
#include "world/model/contains.h"
#include "world/play/hash.h"
#include "world/play/own_state.h"

namespace world {

namespace {

class FactList {
 public:
  FactList(const State& state, const Relevance& relevance) : state_(state), relevance_(relevance) {}

  std::vector<std::uint64_t> list() {
    const Game& game = state_.game;
    add('e', game.progress.outcome, game.progress.win_waived, game.progress.loss_waived);
    for (const HeroId id : heroes_) {
      add_hero(id, state_.hero(id));
    }
    add_marks({}, game.statuses, game.counters);
    for (const auto& [id, door] : game.doors) {
      const bool shut =
          (relevance_.is_tested(id) || state_.world.has_active_creatures) && door.closed;
      if (door.locked.has_value() || door.revealed || shut) {
        add('d', id, door.locked ? 1 + static_cast<int>(*door.locked) : 0, door.revealed,
            shut ? 1 + static_cast<int>(*door.closed) : 0);
      }
    }
    for (const auto& [id, item] : game.items) {
      add('r', id);
    }
    for (const auto& [id, room] : game.rooms) {
      add_room(id, room);
    }
    for (const auto& [id, container] : game.containers) {
      std::uint64_t inside = 0;
      for (const ThingId gone : container.gone) {
        inside += hash_of({gone.value});
      }
      for (const Item& item : container.added) {
        inside += hash_of({item.kind.value});
      }
      add('c', container.placed ? id : ThingId(), whereabouts(id), inside,
          container.gold.value_or(-1),
          container.open_state ? 1 + static_cast<int>(*container.open_state) : 0);
    }
    add_story(state_.story({}));
    for (const auto& [id, own] : game.own) {
      add_own(is_placed(state_, id) ? id.value : whereabouts(id), own);
    }
    if (relevance_.period() > 1) {
      add('y', state_.now() % relevance_.period());
    }
    return std::move(facts_);
  }

 private:
  template <class Value>
  static std::uint64_t bits(Value value) {
    if constexpr (requires { value.value; }) {
      return value.value;
    } else {
      return static_cast<std::uint64_t>(value);
    }
  }

  template <class... Values>
  void add(Values... values) {
    facts_.push_back(hash_of({bits(values)...}));
  }

  /// Identifies a moved item by where it is, since its id is an arbitrary serial number.
  [[nodiscard]] std::uint64_t whereabouts(ThingId container) const {
    for (const HeroId id : heroes_) {
      for (const Item& item : state_.hero(id).items) {
        if (item.id == container) {
          return item.kind.value + id.value;
        }
      }
      if (key_of(id) == container) {
        return id.value;
      }
    }
    for (const auto& [id, outer] : state_.game.containers) {
      for (const Item& item : outer.added) {
        if (item.id == container) {
          return hash_of({outer.placed ? id.value : whereabouts(id), item.kind.value});
        }
      }
    }
    for (const auto& [id, room] : state_.game.rooms) {
      for (const LooseItem& loose : room.loose) {
        if (loose.item.id == container) {
          return hash_of({id.value, loose.item.kind.value});
        }
      }
    }
    return 0;
  }

  void add_marks(HeroId whose, const Statuses& statuses, const Counters& counters) {
    for (const auto& [id, left] : statuses) {
      if (relevance_.matters(id)) {
        add('s', whose, id, left);
      }
    }
    for (const auto& [id, value] : counters) {
      if (const int settled = relevance_.settle_counter(id, value); settled != 0) {
        add('n', whose, id, settled);
      }
    }
  }

  void add_combat_state(std::uint64_t whose, const CombatState& combat) {
    add('m', whose, combat.mana_spent, combat.stun_immune);
    for (const Affect& affect : combat.affects) {
      add('a', whose, affect.kind, affect.left, affect.stacks, affect.absorbed);
    }
    for (const auto& [skill, left] : combat.cooldowns) {
      add('k', whose, skill, left);
    }
  }

  void add_hero(HeroId id, const Hero& hero) {
    add('w', id, hero.wounds, hero.down);
    add('h', id, hero.hero_class, hero.experience, hero.gold, hero.following,
        relevance_.has_time() ? hero.spare_ticks : 0);
    for (const Item& item : hero.items) {
      add('i', id, item.kind, contains(hero.worn, item.id));
    }
    for (const SkillId skill : hero.learnt) {
      add('l', id, skill);
    }
    add_marks(id, hero.statuses, hero.counters);
    add_combat_state(id.value, hero.combat);
    if (hero.conversation) {
      std::uint64_t offered = 0;
      for (const TriggerId reply : hero.conversation->offered) {
        offered += reply.value;
      }
      add('t', id, hero.conversation->with.kind, hero.conversation->node, offered);
    }
  }

  void add_room(RoomId id, const RoomState& room) {
    for (const ThingId gone : room.gone) {
      add('x', gone);
    }
    for (const LooseItem& loose : room.loose) {
      if (relevance_.matters(loose.item.kind)) {
        add('o', id, loose.item.kind, loose.hidden);
      }
    }
    if (!room.gold.empty()) {
      int gold = 0;
      for (const auto& [lender, part] : room.gold) {
        gold += part;
      }
      add('g', id, gold);
    }
    for (const Creature& creature : state_.creatures_in(id)) {
      const int* wounds = find_in(room.wounds, creature.id);
      const CreatureState& now = state_.creature(id, creature);
      if (wounds != nullptr || now != CreatureState() || contains(room.visitors, creature)) {
        add('v', id, creature.kind, wounds != nullptr ? *wounds : 0, now.awake, now.roused,
            now.fled, now.phases, now.pause, now.stays, now.master);
        add_combat_state(creature.kind.value, now.combat);
      }
    }
    std::uint64_t order = 0;
    for (const Fighter& fighter : room.fight ? room.fight->order : std::vector<Fighter>()) {
      const auto* creature = std::get_if<Creature>(&fighter.who);
      order = hash_of(
          {order, creature != nullptr ? creature->kind.value : std::get<HeroId>(fighter.who).value,
           fighter.queued ? label_of({{}, *fighter.queued}) : 0,
           bits(fighter.next_round - room.fight->round)});
    }
    if (room.fight) {
      add('f', id, order);
    }
  }

  void add_own(std::uint64_t whose, const OwnState& own) {
    for (const auto& [id, value] : own.counters) {
      add('N', whose, id, relevance_.settle_counter(id, value));
    }
    for (const auto& [id, due] : own.timers) {
      add('T', whose, id, std::max<std::int64_t>(0, due - state_.now()));
    }
    for (const Sequence& one : own.sequences) {
      add('S', whose, ThingId::of(one.rest), one.left, one.cause.room,
          one.cause.number.value_or(-1), ThingId::of(one.cause.text));
    }
    if (!own.memory.empty()) {
      add('M', whose, ThingId::of(own.memory));
    }
  }

  void add_story(const Story& story) {
    for (const auto& [quest, steps] : story.quests) {
      add('q', quest, steps);
    }
    for (const auto& [kind, count] : story.kills) {
      add('z', kind, count);
    }
    for (const TriggerId spent : story.spent) {
      add('u', spent);
    }
    for (const auto& [id, since] : story.fired) {
      add('C', id);
    }
    for (const PendingTrigger& pending : story.pending) {
      add('p', pending.trigger, pending.left, pending.room);
    }
  }

  const State& state_;
  const Relevance& relevance_;
  std::vector<HeroId> heroes_ = players_of(state_.game);
  std::vector<std::uint64_t> facts_;
};

}  // namespace

std::vector<std::uint64_t> facts_of(const State& state, const Relevance& relevance) {
  return FactList(state, relevance).list();
}

}  // namespace world
