#include "world/play/effects.h"

#include <algorithm>
#include <utility>

#include "world/model/contains.h"
#include "world/model/footprint.h"
#include "world/play/advancement.h"
#include "world/play/affects.h"
#include "world/play/attacks.h"
#include "world/play/attributes.h"
#include "world/play/audience.h"
#include "world/play/conditions.h"
#include "world/play/containers.h"
#include "world/play/creatures.h"
#include "world/play/damage.h"
#include "world/play/doors.h"
#include "world/play/drafts.h"
#include "world/play/fight.h"
#include "world/play/items.h"
#include "world/play/movement.h"
#include "world/play/own_state.h"
#include "world/play/pets.h"
#include "world/play/quests.h"
#include "world/play/rewards.h"
#include "world/play/roaming.h"
#include "world/play/sequences.h"
#include "world/play/split.h"
#include "world/play/standing.h"
#include "world/play/triggers.h"
#include "world/script/run_script.h"
#include "world/text/placeholders.h"

namespace world {

namespace {

constexpr std::ptrdiff_t kMostVisitors = 50;
constexpr std::size_t kMostMadeUpNames = 1000;

/// Whether it is a debuff. One that raises a stat as well as lowering one, such as rage, is not.
bool is_harmful(const AffectKind& kind) {
  const auto any = [&](auto test) {
    return std::any_of(kAttributes.begin(), kAttributes.end(),
                       [&](const Attribute& one) { return test(kind.stats.*one.member); });
  };
  return kind.damage || kind.stuns ||
         (any([](int amount) { return amount < 0; }) &&
          !any([](int amount) { return amount > 0; }));
}

std::ptrdiff_t count_wild_visitors(const State& state, RoomId room) {
  const std::vector<Creature>& visitors = state.room(room).visitors;
  return std::count_if(visitors.begin(), visitors.end(),
                       [&](Creature one) { return is_wild(state, room, one); });
}

/// A script can make up the names of statuses and counters, so their number has a limit.
template <class Map>
void check_room_for(const Change& change, const Map& marks, StatusId name, RoomId room) {
  if (marks.size() >= change.world.status_names.size() + kMostMadeUpNames &&
      !marks.contains(name) && !change.world.status_names.contains(name) && change.can_undo()) {
    throw Undo([room](Change& undone) { undone.tell({}, event::Runaway{room}); });
  }
}

struct RunEffect {
  Change& change;
  const Cause& cause;
  EffectTarget applies_to;
  bool& goes_on;  ///< Cleared by a wait.
  HeroId hero = cause.hero;
  RoomId room = cause.room;

  [[nodiscard]] bool on_hero() const { return applies_to != EffectTarget::Default; }
  /// The room in which the effect is seen.
  [[nodiscard]] RoomId scene() const { return hero ? change.hero(hero).room : room; }

  /// The rooms in which a change to a door or a hidden thing is noticed.
  [[nodiscard]] std::vector<RoomId> scenes() const {
    if (!is_split(change)) {
      return {scene()};
    }
    std::vector<RoomId> rooms;
    rooms.reserve(change.game.occupants.size());
    for (const auto& [occupied, occupants] : change.game.occupants) {
      rooms.push_back(occupied);
    }
    return rooms;
  }

  [[nodiscard]] RoomId room_of(const Thing& who) const {
    const auto* id = std::get_if<HeroId>(&who);
    return id != nullptr ? change.hero(*id).room : room;
  }

  [[nodiscard]] std::vector<Thing> enemies() const {
    const std::optional<Fight>& fight = change.room(room).fight;
    if (fight && find_fighter(*fight, cause.doer()) != nullptr) {
      return opponents(change, *fight, cause.doer());
    }
    if (!is_nothing(cause.self)) {
      const std::vector<HeroId> party = change.companions(hero);
      return {party.begin(), party.end()};
    }
    std::vector<Creature> creatures = change.creatures_in(room);
    std::erase_if(creatures, [&](Creature one) { return !is_fair_game(change, room, one); });
    return {creatures.begin(), creatures.end()};
  }

  [[nodiscard]] std::vector<Thing> targets() const {
    std::vector<Thing> found{hero};
    if (applies_to == EffectTarget::Default && !is_nothing(cause.aimed)) {
      found = {cause.aimed};
    } else if (applies_to == EffectTarget::Self) {
      found = {cause.doer()};
    } else if (applies_to == EffectTarget::Party) {
      const std::vector<HeroId> party = change.companions(hero);
      found.assign(party.begin(), party.end());
    } else if (applies_to == EffectTarget::Enemies || applies_to == EffectTarget::Enemy) {
      found = enemies();
      const Thing first = is_nothing(cause.self) ? chosen_foe(change, hero, cause.aimed) : hero;
      if (applies_to == EffectTarget::Enemy && !found.empty()) {
        const Thing& wanted = contains(found, cause.aimed) ? cause.aimed : first;
        found = {contains(found, wanted) ? wanted : found.front()};
      }
    }
    return found;
  }

  /// Runs `act` on each target that is still there; acting on one may have removed the next.
  template <class Do>
  void each(Do act) const {
    for (const Thing& who : targets()) {
      if (who != Thing(HeroId()) && is_there(change, room_of(who), who)) {
        act(who, Cause{hero, room_of(who), cause.self, cause.aimed});
      }
    }
  }

  template <class Do>
  void each_hero(Do act) const {
    if (cause.personal && applies_to == EffectTarget::Party && change.world.is_shared()) {
      act(hero);
      return;
    }
    for (const Thing& who : targets()) {
      const auto* id = std::get_if<HeroId>(&who);
      act(id != nullptr ? *id : hero);
    }
  }

  /// For gold and experience. What a party can earn only once reaches those who are elsewhere too.
  template <class Do>
  void each_earner(Do act) const {
    if (cause.personal && applies_to == EffectTarget::Party && is_split(change)) {
      for (const HeroId id : everyone(change)) {
        act(id);
      }
    } else {
      each_hero(act);
    }
  }

  /// Harm done by a hero starts a fight. False if it is not allowed.
  [[nodiscard]] bool may_harm(const Thing& who) const {
    if (!is_nothing(cause.self) || who == Thing(hero) ||
        (std::holds_alternative<HeroId>(who) && applies_to != EffectTarget::Default)) {
      return true;
    }
    const auto* creature = std::get_if<Creature>(&who);
    if (creature == nullptr || change.hero(hero).room != room) {
      return creature != nullptr || change.world.harm_heroes ||
             change.refuse(hero, Refusal::NoDuels, who);
    }
    return start_attack(change, hero, {who, {}}) && is_there(change, room, who);
  }

  void operator()(const effect::AddStatus& effect) const {
    bool changed = false;
    if (on_hero()) {
      each_hero([&](HeroId id) {
        check_room_for(change, change.hero(id).statuses, effect.status, room);
        changed = change.heroes.edit(id)
                      .statuses.insert_or_assign(effect.status, effect.duration)
                      .second ||
                  changed;
      });
    } else {
      check_room_for(change, change.game.statuses, effect.status, room);
      changed = !change.game.statuses.contains(effect.status);
      change.statuses.edit(effect.status) = effect.duration;
      begin_countdown(change, effect.duration > 0 ? hero : HeroId());
    }
    watch(changed);
  }

  void operator()(const effect::RemoveStatus& effect) const {
    bool changed = false;
    if (on_hero()) {
      each_hero([&](HeroId id) {
        changed = change.heroes.edit(id).statuses.erase(effect.status) > 0 || changed;
      });
    } else {
      changed = change.game.statuses.contains(effect.status);
      change.statuses.erase(effect.status);
    }
    watch(changed);
  }

  void operator()(const effect::Count& effect) const {
    if (const std::optional<int> own = own_counter(change, cause.subject(), effect.counter);
        own && (!on_hero() || applies_to == EffectTarget::Self)) {
      set_own_counter(change, cause, effect.counter,
                      capped(std::int64_t{effect.adds ? *own : 0} + effect.amount));
      return;
    }
    if (on_hero() && !hero) {
      return;
    }
    bool changed = false;
    const auto count = [&](int& counter) {
      const int before =
          std::exchange(counter, capped(std::int64_t{effect.adds ? counter : 0} + effect.amount));
      changed = changed || counter != before;
    };
    if (on_hero()) {
      each_hero([&](HeroId id) {
        check_room_for(change, change.hero(id).counters, effect.counter, room);
        count(change.heroes.edit(id).counters[effect.counter]);
      });
    } else {
      check_room_for(change, change.game.counters, effect.counter, room);
      count(change.counters.edit(effect.counter));
    }
    watch(changed);
  }

  void watch(bool changed) const {
    if (changed) {
      fire_change_triggers(change, hero);
    }
  }

  void operator()(const effect::SetDoor& effect) const {
    set_door(change, hero ? scenes() : sides_of(change.world, effect), effect, cause.by_clock);
  }

  void operator()(const effect::RevealDoor& effect) const {
    for (const RoomId here : scenes()) {
      for (const Exit& exit : change.world.room(here).exits) {
        if (exit.door == effect.door && !change.is_visible(exit)) {
          change.tell_room(here, event::Revealed{ExitRef{here, exit.direction}});
        }
      }
    }
    edit_door(change, effect.door).revealed = true;
  }

  void operator()(const effect::RevealItem& effect) const {
    const std::vector<RoomId> rooms = scenes();
    std::set<ThingId> before;
    for (const RoomId here : rooms) {
      for (const Item& item : change.items_in(here)) {
        before.insert(item.id);
      }
    }
    change.items.edit(effect.item).since = change.progress().seconds;
    for (const RoomId here : rooms) {
      for (const Item& item : change.items_in(here)) {
        if (!before.contains(item.id)) {
          change.tell_room(here, event::Revealed{item});
        }
      }
    }
  }

  void operator()(const effect::Tell& effect) const {
    std::vector<HeroId> audience = audience_of(change, cause, applies_to, effect);
    if (const ZoneId zone = confinement_of(change, cause)) {
      std::erase_if(audience,
                    [&](HeroId id) { return change.world.draft_at(change.hero(id).room) != zone; });
    }
    if (hero || placeholders_in(effect.text).empty()) {
      change.tell(std::move(audience),
                  event::Told{effect.text, blanks_for(change, cause, effect.text)});
      return;
    }
    // With no actor, each reader stands in for one.
    Cause theirs = cause;
    for (const HeroId id : audience) {
      theirs.hero = id;
      change.tell({id}, event::Told{effect.text, blanks_for(change, theirs, effect.text)});
    }
  }

  void operator()(const effect::Say& effect) const {
    const auto* creature = std::get_if<Creature>(&cause.subject());
    const RoomId where = creature != nullptr ? find_creature(change, room, *creature) : room;
    // The dead have their last words, but say no more after a wait.
    if (creature == nullptr || where || contains(change.destroyed, creature->id)) {
      change.tell_room(
          where ? where : room,
          event::Said{effect.text, blanks_for(change, cause, effect.text), effect.is_emote});
    }
  }

  void operator()(const effect::Wait& effect) const {
    if (!effect.in_seconds || !change.progress().is_untimed) {
      put_off(change, cause, effect);
      goes_on = false;
    }
  }

  void operator()(const effect::Call& effect) const { run_script(change, cause, effect); }
  void operator()(effect::Tame effect) const { tame(change, cause, effect.creature); }
  void operator()(const effect::Play& effect) const { ask_to_play(change, hero, effect.world); }

  void operator()(effect::Send effect) const {
    const auto* own = std::get_if<Creature>(&cause.subject());
    std::vector<Placement> sent;
    if (own != nullptr && own->kind == effect.creature) {
      sent = {{room, *own}};
    } else {
      const std::vector<Placement>* placed = find_in(change.world.placements, effect.creature);
      sent = placed != nullptr ? *placed : sent;
      for (const Creature& visitor : change.room(room).visitors) {
        if (visitor.kind == effect.creature) {
          sent.push_back({room, visitor});
        }
      }
    }
    for (const auto& [last_seen, creature] : sent) {
      if (const RoomId from = find_creature(change, last_seen, creature);
          from && is_wild(change, from, creature) &&
          change.world.draft_at(from) == change.world.draft_at(effect.room)) {
        send_creature(change, from, creature, effect.room);
      }
    }
  }

  void operator()(effect::RemoveSelf /*effect*/) const {
    if (const auto* creature = std::get_if<Creature>(&cause.subject())) {
      if (const RoomId where = find_creature(change, room, *creature)) {
        change.tell_room(where, event::Vanished{*creature});
        remove_creature(change, where, *creature);
      }
    } else if (const auto* item = std::get_if<Item>(&cause.subject())) {
      if (const ItemPlace place = find_item(change, cause, *item); place.holder) {
        destroy_item(change, place.holder, *item);
      } else if (place.room) {
        spill(change, place.room, *item);
        erase_contents(change, *item);
        remove_lying(change, place.room, *item);
      }
    }
  }

  void operator()(const effect::Give& effect) const {
    each_hero([&](HeroId id) {
      for (int made = 0; made < effect.count; ++made) {
        const Item item = make_item(change, effect.item);
        change.tell_room(change.hero(id).room, event::Received{id, item});
        hand_over(change, id, item);
      }
    });
  }

  void operator()(const effect::Take& effect) const {
    for (int taken = 0; taken < effect.count; ++taken) {
      take_away(change, hero, effect.item);
    }
  }

  void operator()(const effect::Spawn& effect) const {
    const RoomId where = effect.room ? effect.room : room;
    event::Appeared appeared;
    for (int made = 0; made < effect.count; ++made) {
      if (const auto* item = std::get_if<ItemId>(&effect.kind)) {
        leave_loose(change, where,
                    std::get<Item>(appeared.things.emplace_back(make_item(change, *item))), false);
      } else if (count_wild_visitors(change, where) < kMostVisitors) {
        appeared.things.emplace_back(
            spawn_creature(change, where, std::get<CreatureId>(effect.kind)));
      }
    }
    if (appeared.things.empty()) {
      return;
    }
    change.tell_room(where, appeared);
    appear(change, where, appeared.things);
    const bool helpers = std::holds_alternative<CreatureId>(effect.kind) &&
                         !is_nothing(cause.self) && change.room(where).fight;
    helpers ? engage(change, where, appeared.things) : check_aggro(change, change.heroes_in(where));
  }

  void operator()(effect::Remove effect) const {
    for (const Creature& creature : change.creatures_in(room)) {
      if (creature.kind == effect.creature &&
          (is_wild(change, room, creature) || change.master_of(room, creature) == hero)) {
        change.tell_room(room, event::Vanished{creature});
        remove_creature(change, room, creature);
        count_kill(change, hero ? change.companions(hero) : std::vector<HeroId>(), creature.kind);
      }
    }
  }

  void operator()(effect::Fight effect) const {
    std::vector<Creature> creatures = change.creatures_in(change.hero(hero).room);
    std::erase_if(creatures, [&](Creature one) {
      return one.kind != effect.creature || !is_wild(change, scene(), one);
    });
    attack_hero(change, hero, creatures);
  }

  void operator()(effect::Move effect) const {
    if (!change.hero(hero).put_aside.empty() &&
        change.hero(hero).put_aside.back().zone != change.world.draft_at(effect.room)) {
      change.heroes.edit(hero).put_aside.back().leaving_for = effect.room;
      return;
    }
    transport(change, taken_along(change, hero), effect.room);
  }

  void operator()(effect::Gold effect) const {
    each_earner([&](HeroId id) { add_gold(change, id, effect.amount); });
  }
  void operator()(effect::Experience effect) const {
    each_earner([&](HeroId id) { gain_experience(change, id, effect.amount); });
  }
  void operator()(effect::Train effect) const {
    each_hero([&](HeroId id) { train(change, id, effect.id); });
  }
  void operator()(const effect::Title& effect) const {
    each_hero([&](HeroId id) { grant_title(change, id, effect.text); });
  }
  void operator()(const effect::Checkpoint& effect) const {
    if (!change.world.is_shared()) {
      change.tell(everyone(change), event::CheckpointReached{effect.name});
    }
  }
  void operator()(effect::StartQuest effect) const { start_quest(change, hero, effect.quest); }

  void operator()(const effect::Hurt& effect) const {
    each([&](const Thing& who, const Cause& there) {
      if (may_harm(who)) {
        apply_damage(change, there,
                     resisted(change, there.room, who, change.roll(effect.roll), effect.type));
      }
    });
  }

  void operator()(const effect::Heal& effect) const {
    each([&](const Thing& who, const Cause& there) {
      heal(change, there.room, who, change.roll(effect.roll));
    });
  }

  void operator()(const effect::Mana& effect) const {
    each([&](const Thing& who, const Cause& there) {
      restore_mana(change, there.room, who, change.roll(effect.roll));
    });
  }

  void operator()(effect::Apply effect) const {
    const AffectKind& kind = change.world.affects.at(effect.affect);
    each([&](const Thing& who, const Cause& there) {
      if (!is_harmful(kind) || may_harm(who)) {
        apply_affect(change, there, who, effect.affect);
      }
    });
  }

  void operator()(effect::Cure effect) const {
    each([&](const Thing& who, const Cause& there) {
      end_affect(change, there.room, who, effect.affect);
    });
  }

  void operator()(const effect::Choose& effect) const {
    goes_on = run_until_wait(
        change, cause, holds(change, effect.condition, cause) ? effect.then : effect.otherwise);
  }
};

/// Runs it for each hero of its crowd, as if they had acted.
void run_for_crowd(Change& change, const Cause& cause, const Effect& effect) {
  Cause theirs = cause;
  theirs.aimed = {};
  theirs.personal = true;
  const std::vector<HeroId> crowd = crowd_of(change, cause, effect.applies_to);
  // In an adventure a quest is the whole party's, and a hero who is moved takes others along.
  const bool is_once =
      !change.world.is_shared() && std::holds_alternative<effect::StartQuest>(effect.what);
  std::vector<HeroId> moved;
  for (const HeroId id : std::span(crowd).first(is_once && !crowd.empty() ? 1 : crowd.size())) {
    bool goes_on = true;
    theirs.hero = id;
    if (contains(moved, id) || !may_run(change, theirs, effect)) {
      continue;
    }
    if (std::holds_alternative<effect::Move>(effect.what)) {
      const std::vector<HeroId> going = taken_along(change, id);
      moved.insert(moved.end(), going.begin(), going.end());
    }
    change.undoable([&] {
      std::visit(RunEffect{change, theirs, EffectTarget::Hero, goes_on}, effect.what);
    });
  }
}

}  // namespace

bool is_there(const State& state, RoomId room, const Thing& who) {
  const auto* id = std::get_if<HeroId>(&who);
  return id != nullptr ? state.is_playing(*id) && state.hero(*id).room == room
                       : state.is_in(room, std::get<Creature>(who));
}

bool run_until_wait(Change& change, const Cause& cause, const Effects& effects) {
  bool goes_on = true;
  for (auto effect = effects.begin(); goes_on && effect != effects.end(); ++effect) {
    if ((!cause.hero && needs_actor(*effect)) || !may_run(change, cause, *effect) ||
        !change.chance(effect->chance)) {
      continue;
    }
    const std::optional<Cause> followed =
        change.new_ids.empty() ? std::nullopt : std::optional(with_new_ids(change, cause));
    const Cause& current = followed ? *followed : cause;
    if (needs_no_actor(effect->applies_to) && !std::holds_alternative<effect::Tell>(effect->what)) {
      run_for_crowd(change, current, *effect);
    } else {
      std::visit(RunEffect{change, current, effect->applies_to, goes_on}, effect->what);
    }
  }
  return goes_on;
}

void run_effects(Change& change, const Cause& cause, const Effects& effects) {
  const auto run = [&] { run_until_wait(change, cause, effects); };
  change.can_undo() || effects.empty() ? run() : static_cast<void>(change.undoable(run));
}

}  // namespace world
