#include "world/play/hints.h"

#include <algorithm>

#include "world/play/conditions.h"

namespace world {

const Hint* hint_for(const State& state, HeroId id) {
  const std::vector<Hint>& hints = state.world.hints;
  const auto hint = std::find_if(hints.begin(), hints.end(),
                                 [&](const Hint& one) { return holds(state, one.condition, id); });
  return hint != hints.end() ? &*hint : nullptr;
}

void count_hint(Change& change, HeroId id) {
  change.heroes.edit(id);  // So that it is saved.
  change.progress().hints = capped(std::int64_t{change.progress().hints} + 1);
}

void give_hint(Change& change, HeroId id) {
  const Hint* hint = hint_for(change, id);
  if (hint == nullptr) {
    change.refuse(id, Refusal::NoHint);
    return;
  }
  Hero& hero = change.heroes.edit(id);
  const auto count = static_cast<int>(hint->texts.size());
  const int shown = hero.hint == hint->id ? std::clamp(hero.hints_shown, 0, count - 1) : 0;
  hero.hint = hint->id;
  hero.hints_shown = shown + 1;
  count_hint(change, id);
  change.tell({id}, event::Hinted{hint->texts[static_cast<std::size_t>(shown)], shown + 1 < count});
}

}  // namespace world
