#include "world/analysis/relevance.h"

#include <algorithm>
#include <cstdint>
#include <utility>

#include "world/analysis/moves.h"
#include "world/analysis/scripts.h"
#include "world/model/contains.h"

namespace world {

Relevance::Relevance(const World& world)
    : world_(world), all_statuses_(!world.watching_rooms.empty()), restless_(world.is_restless) {
  const std::vector<Script> scripts = scripts_of(world);
  for (const Script& script : scripts) {
    each_effect(*script.effects, [&](const Effect& effect) { note_effect(effect); });
  }
  for (const auto& [id, quest] : world.quests) {
    for (const Step& step : quest.steps) {
      items_.insert(step.fetch);
      fraught_.insert(step.fetch.value);
      tested_rooms_.insert(step.reach);
    }
  }
  // A win condition that holds from the start has to be made false first.
  const bool win_is_waived = lone_game(world, 1).progress.win_waived;
  // Anything that enables something risky is risky too, so repeat until nothing is added.
  for (std::size_t before = SIZE_MAX; std::exchange(before, fraught_.size()) != fraught_.size();) {
    for (const Script& script : scripts) {
      const bool is_win = world.win && !win_is_waived && script.condition == &*world.win;
      const bool harmless = is_win || (script.trigger != nullptr && only_helps(*script.trigger));
      if (script.condition != nullptr) {
        each_test(*script.condition, [&](const Condition& test, bool positive) {
          note_test(test, !positive || !harmless);
        });
      }
      if (const auto* target = script.trigger != nullptr
                                   ? std::get_if<ItemId>(&script.trigger->cue.target)
                                   : nullptr) {
        note_test({when::Carries{*target}}, !harmless);
      }
    }
  }
  note_items(world);
}

void Relevance::note_test(const Condition& test, bool fraught) {
  std::uint64_t subject = 0;
  if (const auto* status = std::get_if<when::Status>(&test.test)) {
    subject = tested_.insert(status->status).first->value;
  } else if (const auto* counter = std::get_if<when::Counter>(&test.test)) {
    tested_.insert(counter->counter);
    int& ceiling = counter_ceilings_[counter->counter];
    ceiling =
        std::max({ceiling, counter->least, counter->most < kLargestAmount ? counter->most + 1 : 0});
  } else if (const auto* door = std::get_if<when::Door>(&test.test)) {
    fraught_.insert(
        tested_doors_.insert(world_.room(door->way.room).exit(door->way.direction)->door)
            .first->value);
  } else if (const auto* carries = std::get_if<when::Carries>(&test.test)) {
    subject = items_.insert(carries->item).first->value;
  } else if (const auto* lies = std::get_if<when::Lies>(&test.test)) {
    fraught_.insert(items_.insert(lies->item).first->value);
  } else if (const auto* in = std::get_if<when::In>(&test.test)) {
    tested_rooms_.insert(in->room);
  } else if (std::holds_alternative<when::Gold>(test.test)) {
    gold_is_fraught_ = gold_is_fraught_ || fraught;
  }
  if (fraught) {
    fraught_.insert(subject);
  }
}

void Relevance::note_effect(const Effect& effect) {
  if (const auto* added = std::get_if<effect::AddStatus>(&effect.what);
      added != nullptr && added->duration > 0) {
    fraught_.insert(added->status.value);
  } else if (const auto* removed = std::get_if<effect::RemoveStatus>(&effect.what)) {
    fraught_.insert(removed->status.value);
  } else if (const auto* count = std::get_if<effect::Count>(&effect.what);
             count != nullptr && count->adds && count->amount < 0) {
    falling_counters_.insert(count->counter);
  } else if (const auto* door = std::get_if<effect::SetDoor>(&effect.what);
             door != nullptr && door->locked) {
    fraught_.insert(door->door.value);
  } else if (const auto* taken = std::get_if<effect::Take>(&effect.what)) {
    fraught_.insert(items_.insert(taken->item).first->value);
  } else if (const auto* choice = std::get_if<effect::Choose>(&effect.what)) {
    each_test(choice->condition,
              [&](const Condition& test, bool /*positive*/) { note_test(test, true); });
  }
}

void Relevance::note_items(const World& world) {
  bool has_foes = false;
  bool has_shops = false;
  for (const auto& [id, kind] : world.creatures) {
    has_foes = has_foes || !kind.peaceful || world.harm_peaceful || kind.dialogue ||
               !kind.triggers.empty();
    has_shops = has_shops || kind.shop;
    weapons_differ_ = weapons_differ_ || !kind.phases.empty() || kind.habits.flees > 0;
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
      if (acts || yields || arms || kind.light || kind.is_container || !kind.slot.empty() ||
          kind.gold > 0 || (has_shops && kind.value > 0)) {
        items_.insert(id);
      }
      note_burdens(id, kind);
    }
  }
}

void Relevance::note_burdens(ItemId id, const ItemKind& kind) {
  for (const Cue* cue : kind.cues()) {
    if (const auto* target = std::get_if<ItemId>(&cue->target)) {
      items_.insert(*target);
      fraught_.insert(kind.parts.empty() ? 0 : target->value);
    }
  }
  const bool listens =
      std::any_of(kind.triggers.begin(), kind.triggers.end(), [&](const Trigger& one) {
        return (one.cue.verb == verb::kSay || one.cue.verb == verb::kSearch) && !only_helps(one);
      });
  const bool holds_fraught = std::any_of(kind.contents.begin(), kind.contents.end(),
                                         [&](Item inside) { return !only_helps(inside.kind); });
  if (listens || holds_fraught || (kind.gold > 0 && gold_is_fraught_)) {
    fraught_.insert(id.value);
  }
}

bool Relevance::matters(const Trigger& trigger) const {
  return can_bar(trigger) ||
         std::any_of(trigger.effects.begin(), trigger.effects.end(), [&](const Effect& effect) {
           return effect.chance < 100 ||
                  std::visit(
                      [&](const auto& what) {
                        if constexpr (requires { what.status; }) {
                          return matters(what.status);
                        } else if constexpr (requires { what.counter; }) {
                          return matters(what.counter);
                        } else {
                          return !std::is_same_v<std::decay_t<decltype(what)>, effect::Tell>;
                        }
                      },
                      effect.what);
         });
}

int Relevance::settle_counter(StatusId id, int value) const {
  const int* ceiling = find_in(counter_ceilings_, id);
  if (ceiling == nullptr) {
    return 0;
  }
  return falling_counters_.contains(id) ? value : std::min(value, *ceiling);
}

bool Relevance::only_helps(const Effect& effect) const {
  if (const auto* added = std::get_if<effect::AddStatus>(&effect.what)) {
    return !all_statuses_ && !fraught_.contains(added->status.value);
  }
  if (const auto* door = std::get_if<effect::SetDoor>(&effect.what)) {
    return !door->locked && only_helps(door->door);
  }
  if (const auto* item = std::get_if<effect::RevealItem>(&effect.what)) {
    return only_helps(item->item);
  }
  return std::holds_alternative<effect::Tell>(effect.what) ||
         (std::holds_alternative<effect::RevealDoor>(effect.what) && !restless_);
}

bool Relevance::only_helps(const Trigger& trigger) const {
  return trigger.delay == 0 &&
         std::all_of(trigger.effects.begin(), trigger.effects.end(), [&](const Effect& effect) {
           return effect.chance == 100 && only_helps(effect);
         });
}

bool can_bar(const Trigger& trigger) {
  constexpr std::array kBuiltIn{verb::kTake, verb::kDrop,  verb::kWear, verb::kRemove,
                                verb::kOpen, verb::kClose, verb::kLock, verb::kUnlock,
                                verb::kPass, verb::kLeave};
  return !trigger.failure.empty() && contains(kBuiltIn, trigger.cue.verb);
}

}  // namespace world
