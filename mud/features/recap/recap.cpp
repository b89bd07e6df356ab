#include "mud/features/recap/recap.h"

#include "mud/commands/command.h"
#include "mud/commands/verb_table.h"
#include "mud/realm/instances.h"
#include "mud/session/pager.h"
#include "mud/view/layout.h"
#include "world/model/contains.h"
#include "world/save/codec.h"

namespace mud {

namespace {

struct SavedFight {
  world::HeroId id;
  std::vector<std::string> lines;
  bool recording = false;
};

void fields(auto& f, SavedFight& x) { f("id", x.id)("recap", x.lines)("recording", x.recording); }

}  // namespace

Recap::Recap(Players& players, Instances& instances, VerbTable& verbs) {
  verbs.add({"fight", {{"recap", {}, std::bind_front(&Recap::show, this)}}});
  instances.on_witnessed.add([this](const Player& player, const world::Event& event,
                                    const Text& told) { note(player.id, event.what, told); });
  players.on_removed.add([this](world::HeroId id) { fights_.erase(id); });
}

void Recap::note(world::HeroId self, const world::event::Any& event, const Text& told) {
  namespace kind = world::event;
  const auto* joined = std::get_if<kind::JoinedFight>(&event);
  if (std::holds_alternative<kind::FightBegan>(event) ||
      (joined != nullptr && joined->who == world::Thing(self))) {
    fights_[self] = {{}, true};
  }
  const auto found = fights_.find(self);
  if (found == fights_.end()) {
    return;
  }
  LastFight& fight = found->second;
  const auto* moved = std::get_if<kind::Moved>(&event);
  const auto* woke = std::get_if<kind::Woke>(&event);
  if ((moved != nullptr && world::contains(moved->heroes, self)) ||
      (woke != nullptr && woke->hero == self) || std::holds_alternative<kind::Transported>(event) ||
      std::holds_alternative<kind::Ended>(event)) {
    fight.recording = false;
  }
  const bool is_aside = std::holds_alternative<kind::TurnBegan>(event) ||
                        std::holds_alternative<kind::ActionQueued>(event) ||
                        std::holds_alternative<kind::Refused>(event) ||
                        std::holds_alternative<kind::Examined>(event);
  if (fight.recording && !told.empty() && !is_aside) {
    if (fight.lines.size() == kMostLines) {
      fight.lines.erase(fight.lines.begin());
    }
    fight.lines.push_back(told);
  }
  fight.recording = fight.recording && !std::holds_alternative<kind::FightEnded>(event);
}

void Recap::show(const Command& command) const {
  Text text;
  if (const LastFight* fight = world::find_in(fights_, command.player.id)) {
    for (const Text& line : fight->lines) {
      text.add_line(line);
    }
  }
  page(command.session, text.empty() ? command.words().say("fight.no_recap"_msg) : text);
}

std::vector<world::RawJson> Recap::save() const {
  std::vector<world::RawJson> records;
  for (const auto& [id, fight] : fights_) {
    SavedFight saved{id, {}, fight.recording};
    for (const Text& line : fight.lines) {
      saved.lines.push_back(without_markup(line));
    }
    records.push_back({world::to_json(saved)});
  }
  return records;
}

void Recap::restore(const std::vector<world::RawJson>& records) {
  for (const world::RawJson& record : records) {
    const auto saved = world::from_json<SavedFight>(record);
    LastFight& fight = fights_[saved.id];
    fight.recording = saved.recording;
    for (const std::string& line : saved.lines) {
      fight.lines.push_back(Text::literal(line));
    }
  }
}

}  // namespace mud
