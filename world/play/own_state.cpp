#include "world/play/own_state.h"

#include <algorithm>

#include "world/play/clock.h"
#include "world/play/sequences.h"
#include "world/text/placeholders.h"

namespace world {

ThingId key_of(RoomId room, const Thing& owner) {
  if (const auto* item = std::get_if<Item>(&owner)) {
    return item->id;
  }
  const auto* creature = std::get_if<Creature>(&owner);
  return creature != nullptr ? creature->id : ThingId{room.value};
}

ThingId key_of(const Cause& cause) {
  return cause.of_game ? kGameKey : key_of(cause.room, cause.subject());
}

std::optional<int> own_counter(const State& state, const Thing& thing, StatusId name) {
  const auto* item = std::get_if<Item>(&thing);
  const auto* creature = std::get_if<Creature>(&thing);
  if (item == nullptr && creature == nullptr) {
    return std::nullopt;
  }
  for (const auto& [id, first] :
       item != nullptr ? state.world.kind(*item).counters : state.world.kind(*creature).counters) {
    if (id == name) {
      const OwnState* own = find_in(state.game.own, key_of({}, thing));
      const int* changed = own != nullptr ? find_in(own->counters, name) : nullptr;
      return changed != nullptr ? *changed : first;
    }
  }
  return std::nullopt;
}

int counter_of(const State& state, const Cause& cause, StatusId name) {
  const int* games = find_in(state.game.counters, name);
  return own_counter(state, cause.subject(), name).value_or(games != nullptr ? *games : 0);
}

int counter_of(const State& state, HeroId id, StatusId name) {
  const int* found = id ? find_in(state.hero(id).counters, name) : nullptr;
  return found != nullptr ? *found : 0;
}

void set_own_counter(Change& change, const Cause& cause, StatusId name, int value) {
  const ThingId id = key_of(cause);
  OwnState& own = change.own.edit(id);
  own.counters[name] = value;
  own.placed_in = is_placed(change, id) ? cause.room : RoomId();
}

Cause with_new_ids(const Change& change, Cause cause) {
  for (const auto& [from, to] : change.new_ids) {
    for (Thing* thing : {&cause.self, &cause.aimed, &cause.owner}) {
      auto* item = std::get_if<Item>(thing);
      auto* creature = std::get_if<Creature>(thing);
      if (ThingId* id = item != nullptr       ? &item->id
                        : creature != nullptr ? &creature->id
                                              : nullptr;
          id != nullptr && *id == from) {
        *id = to;
      }
    }
  }
  return cause;
}

void pass_own_state(Change& change, ThingId from, ThingId to) {
  change.new_ids.emplace_back(from, to);
  const auto is_its = [&](const Sequence& one) { return key_of(one.cause) == from; };
  for (const ThingId key : waiting_keys(change)) {
    if (const OwnState* own = find_in(change.game.own, key);
        own != nullptr && std::any_of(own->sequences.begin(), own->sequences.end(), is_its)) {
      for (Sequence& one : change.own.edit(key).sequences) {
        one.cause = with_new_ids(change, std::move(one.cause));
      }
    }
  }
  if (const OwnState* state = find_in(change.game.own, from)) {
    (change.own.edit(to) = *state).placed_in = {};
    change.own.erase(from);
  }
}

void forget_destroyed(Change& change) {
  for (const ThingId id : change.destroyed) {
    if (const OwnState* state = find_in(change.game.own, id)) {
      change.own.edit(id) = {.memory = is_placed(change, id) ? state->memory : ""};
    }
  }
}

bool is_placed(const State& state, ThingId id) { return id.value > state.game.progress.serial; }

event::Blanks blanks_for(const State& state, const Cause& cause, std::string_view text) {
  event::Blanks blanks{cause.hero, cause.subject(), cause.room, cause.text};
  for (const std::string_view name : placeholders_in(text)) {
    const StatusId counter = StatusId::of(name.substr(name.find('.') + 1));
    if (name.starts_with(kCounterPrefix)) {
      blanks.numbers.emplace_back(name, counter_of(state, cause, counter));
    } else if (name.starts_with(kHeroPrefix)) {
      blanks.numbers.emplace_back(name, counter_of(state, cause.hero, counter));
    } else if (name == "hour") {
      blanks.numbers.emplace_back(name, hour_of(state));
    } else if (name == "number" && cause.number) {
      blanks.numbers.emplace_back(name, *cause.number);
    }
  }
  return blanks;
}

}  // namespace world
