#include "world/analysis/relevance.h"

#include <algorithm>
#include <cstdint>
#include <numeric>
#include <utility>

#include "world/analysis/needed.h"
#include "world/analysis/playing.h"
#include "world/analysis/scripts.h"
#include "world/model/contains.h"

namespace world {

Relevance::Relevance(const World& world)
    : world_(world),
      all_statuses_(
          !world.change_trigger_rooms.empty() || !world.scripts.empty() ||
          std::any_of(world.triggers.begin(), world.triggers.end(),
                      [](const Trigger& one) { return one.pattern.verb == verb::kGameChange; })),
      has_active_creatures_(world.has_active_creatures) {
  const std::vector<Script> scripts = scripts_of(world);
  for (const Script& script : scripts) {
    each_effect(*script.effects,
                [&](const Effect& /*effect*/, const EffectFootprint& does) { note_effect(does); });
  }
  for (const auto& [id, quest] : world.quests) {
    for (const Step& step : quest.steps) {
      items_.insert(step.fetch);
      risky_.insert(step.fetch.value);
      tested_rooms_.insert(step.reach);
    }
  }
  // A win condition that holds from the start has to be made false first.
  const bool win_is_waived = new_game(world, 1).progress.win_waived;
  // Anything that enables something risky is risky too, so repeat until nothing is added.
  for (std::size_t before = SIZE_MAX; std::exchange(before, risky_.size()) != risky_.size();) {
    for (const Script& script : scripts) {
      const bool is_win = world.win && !win_is_waived && script.condition == &*world.win;
      const bool harmless = is_win || (script.trigger != nullptr && only_helps(*script.trigger));
      if (script.condition != nullptr) {
        each_read(world, *script.condition, [&](const Read& read, bool positive) {
          note_read(read, !positive || !harmless);
        });
      }
      if (const auto* target = script.trigger != nullptr
                                   ? std::get_if<ItemId>(&script.trigger->pattern.target)
                                   : nullptr) {
        note_read({.subject = Subject::ItemCarried, .id = target->value}, !harmless);
      }
    }
  }
  note_items(world);
  note_time(scripts);
  for (const auto& [id, kind] : world.items) {
    if ((kind.answers_to(verb::kDrop) || !only_helps(id)) && !is_needed(world, id)) {
      junk_.insert(id);
    }
  }
}

void Relevance::note_time(const std::vector<Script>& scripts) {
  constexpr std::int64_t kLongestPeriod = 1'000'000'000;
  const auto repeat = [&](std::int64_t ticks) {
    period_ = std::min(std::lcm(std::max<std::int64_t>(1, period_), ticks), kLongestPeriod);
  };
  for (const Script& script : scripts) {
    if (const Trigger* trigger = script.trigger; trigger != nullptr && matters(*trigger)) {
      tests_hour_ = tests_hour_ || trigger->pattern.at.any();
      if (verb::is_timer(trigger->pattern.verb)) {
        repeat(trigger->pattern.every.least());
      }
      has_time_ = has_time_ || trigger->delay > 0;
      beyond_proof_ = trigger->cooldown > 0 ? "a cooldown" : beyond_proof_;
    }
    bool has_paused = false;
    each_effect(*script.effects, [&](const Effect& /*effect*/, const EffectFootprint& does) {
      has_paused = has_paused || (does.wait != nullptr && does.wait->in_seconds);
      // A quick player can act before the rest happens.
      beyond_proof_ = has_paused && !does.writes().empty() ? "a pause"
                      : does.raises(Subject::Pet)          ? "a pet"
                      : does.raises(Subject::Class)        ? "a change of class"
                                                           : beyond_proof_;
    });
  }
  for (const auto& [id, kind] : world_.creatures) {
    tests_hour_ = tests_hour_ || !kind.schedule.shifts.empty();
    if (!kind.schedule.circuit.empty()) {
      repeat(std::ssize(kind.schedule.circuit) * kind.schedule.every);
    }
  }
  if (tests_hour_) {
    repeat(world_.day.points);
  }
  for (const auto& [id, quest] : world_.quests) {
    beyond_proof_ = quest.repeat > 0 ? "a repeatable quest" : beyond_proof_;
  }
}

void Relevance::note_read(const Read& read, bool risky) {
  risky = risky || read.wants != Read::Wants::High;
  switch (read.subject) {
    case Subject::Counter: {
      int& ceiling = counter_ceilings_[{read.id}];
      ceiling = std::max({ceiling, read.least, read.most < kLargestAmount ? read.most + 1 : 0});
      tested_.insert({read.id});
      return;
    }
    case Subject::Status:
      tested_.insert({read.id});
      break;
    case Subject::DoorUnlocked:
    case Subject::DoorOpen:
    case Subject::DoorShown:
      tested_doors_.insert({read.id});
      risky = true;
      break;
    case Subject::ItemShown:
    case Subject::ItemLying:
      risky = true;
      [[fallthrough]];
    case Subject::ItemCarried:
      items_.insert({read.id});
      tested_items_.insert({read.id});
      break;
    case Subject::HeroInRoom:
      tested_rooms_.insert({read.id});
      return;
    case Subject::Gold:
      gold_is_risky_ = gold_is_risky_ || risky;
      gold_tests_.insert(read.least);
      return;
    case Subject::Hour:
      tests_hour_ = true;
      return;
      // The solver tells states apart by all of these, and no move that only helps changes one.
    case Subject::CreaturePresent:
    case Subject::CreatureProvoked:
    case Subject::CreatureDead:
    case Subject::QuestStarted:
    case Subject::QuestDone:
    case Subject::Affect:
    case Subject::Class:
    case Subject::Health:
    case Subject::Mana:
    case Subject::Level:
    case Subject::Pet:
    case Subject::Standing:
    case Subject::Typed:
      return;
  }
  if (risky) {
    risky_.insert(read.id);
  }
}

void Relevance::note_effect(const EffectFootprint& does) {
  spawns_ = spawns_ || does.raises(Subject::CreaturePresent);
  loses_gold_ = loses_gold_ || does.lowers(Subject::Gold);
  has_time_ = has_time_ || does.wait != nullptr || does.raises(Subject::Affect) ||
              (does.raises(Subject::Status) && does.lowers(Subject::Status));
  for (const Write& write : does.writes()) {
    const ItemKind* given =
        write.raises(Subject::ItemCarried) ? find_in(world_.items, {write.id}) : nullptr;
    fills_hands_ = fills_hands_ || (given != nullptr && given->carry == Carry::Hand);
    if (write.subject == Subject::Counter && write.trend == Write::Trend::Lowers) {
      falling_counters_.insert({write.id});
    } else if (write.lowers(Subject::Status) || write.lowers(Subject::DoorUnlocked)) {
      risky_.insert(write.id);
    } else if (write.lowers(Subject::ItemCarried) || write.lowers(Subject::ItemLying)) {
      risky_.insert(items_.insert({write.id}).first->value);
    }
  }
  if (does.choice != nullptr) {
    each_read(world_, does.choice->condition,
              [&](const Read& read, bool /*positive*/) { note_read(read, true); });
  }
}

void Relevance::note_items(const World& world) {
  bool has_foes = false;
  bool has_shops = false;
  for (const auto& [id, kind] : world.creatures) {
    has_foes = has_foes || !kind.peaceful || world.harm_peaceful || kind.dialogue ||
               !kind.triggers.empty();
    has_foes_ = has_foes_ || (!kind.peaceful && (kind.stats.damage || !kind.skills.empty()));
    has_shops = has_shops || kind.shop;
    weapons_differ_ = weapons_differ_ || !kind.phases.empty() || kind.behaviour.flees > 0;
  }
  for (const auto& [id, kind] : world.items) {
    weapons_differ_ = weapons_differ_ || !kind.on_hit.empty();
  }
  for (const auto& [id, room] : world.rooms) {
    for (const Exit& exit : room.exits) {
      items_.insert(exit.key);
      if (exit.closable && std::any_of(exit.triggers().begin(), exit.triggers().end(),
                                       [&](const Trigger& one) { return matters(one); })) {
        tested_doors_.insert(exit.door);
      }
    }
  }
  // An item matters if a part of it does.
  for (std::size_t before = SIZE_MAX; std::exchange(before, items_.size()) != items_.size();) {
    for (const auto& [id, kind] : world.items) {
      items_.insert(kind.lock_key);
      const bool acts = std::any_of(kind.triggers.begin(), kind.triggers.end(),
                                    [&](const Trigger& one) { return matters(one); });
      const bool yields = std::any_of(kind.parts.begin(), kind.parts.end(),
                                      [&](const Part& part) { return matters(part.item); });
      const bool arms = has_foes && (kind.damage || !kind.type.empty());
      if (acts || yields || arms || is_named_by_script(world, kind.key) || kind.light ||
          kind.is_container || !kind.slot.empty() || kind.gold > 0 ||
          (has_shops && kind.value > 0) || (fills_hands_ && kind.carry == Carry::Hand)) {
        items_.insert(id);
      }
      note_burdens(id, kind);
    }
  }
}

void Relevance::note_burdens(ItemId id, const ItemKind& kind) {
  for (const TriggerPattern* pattern : kind.patterns()) {
    if (const auto* target = std::get_if<ItemId>(&pattern->target)) {
      items_.insert(*target);
      risky_.insert(kind.parts.empty() ? 0 : target->value);
    }
  }
  const bool listens =
      std::any_of(kind.triggers.begin(), kind.triggers.end(), [&](const Trigger& one) {
        return (one.pattern.verb == verb::kSay || one.pattern.verb == verb::kSearch ||
                has_no_actor(one)) &&
               !only_helps(one);
      });
  const bool holds_risky = std::any_of(kind.contents.begin(), kind.contents.end(),
                                       [&](Item inside) { return !only_helps(inside.kind); });
  if (listens || holds_risky || (kind.gold > 0 && gold_is_risky_)) {
    risky_.insert(id.value);
  }
}

bool Relevance::matters(const Effect& effect) const {
  const auto changes_something = [&](const Write& write) {
    return (write.subject != Subject::Status && write.subject != Subject::Counter) ||
           matters(StatusId{write.id});
  };
  const EffectFootprint does = footprint_of(effect);
  return does.call != nullptr ||
         (does.choice != nullptr &&
          (matters(does.choice->then) || matters(does.choice->otherwise))) ||
         std::any_of(does.writes().begin(), does.writes().end(), changes_something);
}

bool Relevance::matters(const Effects& effects) const {
  return std::any_of(effects.begin(), effects.end(),
                     [&](const Effect& one) { return matters(one); });
}

bool Relevance::matters(const Trigger& trigger) const {
  return can_veto(trigger) || matters(trigger.effects);
}

std::vector<int> Relevance::gold_to_shed(int gold) const {
  std::vector<int> amounts;
  if (gold > 0 && (gold_is_risky_ || loses_gold_)) {
    amounts.push_back(gold);
  }
  for (const int least : gold_is_risky_ ? gold_tests_ : std::set<int>()) {
    if (least > 1 && least <= gold) {
      amounts.push_back(gold - least + 1);
    }
  }
  return amounts;
}

int Relevance::settle_counter(StatusId id, int value) const {
  const int* ceiling = find_in(counter_ceilings_, id);
  if (ceiling == nullptr) {
    return 0;
  }
  return falling_counters_.contains(id) ? value : std::min(value, *ceiling);
}

bool Relevance::only_helps(const Write& write) const {
  if (write.raises(Subject::Status)) {
    return !all_statuses_ && !risky_.contains(write.id);
  }
  // Walking into a door opens it, so closing one does no harm unless that is tested.
  if (write.raises(Subject::DoorUnlocked) || write.subject == Subject::DoorOpen) {
    return only_helps(DoorId{write.id});
  }
  if (write.raises(Subject::ItemShown)) {
    return only_helps(ItemId{write.id});
  }
  return write.raises(Subject::DoorShown) && !has_active_creatures_;
}

bool Relevance::only_helps(const Trigger& trigger) const {
  return trigger.delay == 0 && trigger.cooldown == 0 &&
         std::all_of(trigger.effects.begin(), trigger.effects.end(), [&](const Effect& effect) {
           const EffectFootprint does = footprint_of(effect);
           const bool is_only_words = does.writes().empty() && does.choice == nullptr;
           return (effect.chance == 100 || is_only_words) && does.choice == nullptr &&
                  does.call == nullptr && does.wait == nullptr &&
                  std::all_of(does.writes().begin(), does.writes().end(),
                              [&](const Write& write) { return only_helps(write); });
         });
}

bool can_veto(const Trigger& trigger) {
  constexpr std::array kBuiltIn{verb::kTake, verb::kDrop,  verb::kWear, verb::kRemove,
                                verb::kOpen, verb::kClose, verb::kLock, verb::kUnlock,
                                verb::kPass, verb::kLeave};
  return !trigger.failure.empty() && contains(kBuiltIn, trigger.pattern.verb);
}

}  // namespace world
