#include "world/play/hints.h"

#include <algorithm>

#include "world/play/conditions.h"

namespace world {

void give_hint(Change& change, HeroId id) {
  const std::vector<Hint>& hints = change.world.hints;
  const auto hint = std::find_if(hints.begin(), hints.end(),
                                 [&](const Hint& one) { return holds(change, one.condition, id); });
  if (hint == hints.end()) {
    change.refuse(id, Refusal::NoHint);
    return;
  }
  Hero& hero = change.heroes.edit(id);
  const auto count = static_cast<int>(hint->texts.size());
  const int shown = hero.hint == hint->id ? std::clamp(hero.hints_shown, 0, count - 1) : 0;
  hero.hint = hint->id;
  hero.hints_shown = shown + 1;
  change.progress().hints = capped(std::int64_t{change.progress().hints} + 1);
  change.tell({id}, event::Hinted{hint->texts[static_cast<std::size_t>(shown)], shown + 1 < count});
}

}  // namespace world
