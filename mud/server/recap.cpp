#include "mud/server/recap.h"

#include "world/model/contains.h"

namespace mud {

void Recap::note(world::HeroId self, const world::event::Any& event, const Text& told) {
  namespace kind = world::event;
  const auto* joined = std::get_if<kind::JoinedFight>(&event);
  if (std::holds_alternative<kind::FightBegan>(event) ||
      (joined != nullptr && joined->who == world::Thing(self))) {
    lines.clear();
    recording = true;
  }
  const auto* moved = std::get_if<kind::Moved>(&event);
  const auto* woke = std::get_if<kind::Woke>(&event);
  if ((moved != nullptr && world::contains(moved->heroes, self)) ||
      (woke != nullptr && woke->hero == self) || std::holds_alternative<kind::Transported>(event) ||
      std::holds_alternative<kind::Ended>(event)) {
    recording = false;
  }
  const bool is_aside = std::holds_alternative<kind::TurnBegan>(event) ||
                        std::holds_alternative<kind::DeedKept>(event) ||
                        std::holds_alternative<kind::Refused>(event) ||
                        std::holds_alternative<kind::Examined>(event);
  if (recording && !told.empty() && !is_aside) {
    if (lines.size() == kMostLines) {
      lines.erase(lines.begin());
    }
    lines.push_back(told);
  }
  recording = recording && !std::holds_alternative<kind::FightEnded>(event);
}

}  // namespace mud
