#include "mud/realm/recording.h"

#include <fmt/core.h>

#include <fstream>

#include "world/play/hash.h"
#include "world/save/action_fields.h"
#include "world/save/codec.h"

// clang-format off
namespace world {

void fields(auto& f, Source& x) { f("name", x.name)("text", x.text); }

}  // namespace world

namespace mud {

void fields(auto& f, RecordingHead& x) {
  f("recording", x.version)("world", x.world)("path", x.path)("fingerprint", x.fingerprint)
   ("names", x.names)("snapshot", x.snapshot)("files", x.files);
}
void fields(auto& f, RecordedAction& x) { f("action", x.action)("digest", x.digest)("names", x.names); }
// clang-format on

// Not of the saved text, which a later version may add members to.
std::uint64_t digest_of(const world::Game& game, const world::Touched& touched) {
  const world::Progress& progress = game.progress;
  std::uint64_t digest = world::hash_of({progress.dice.state, progress.events, progress.serial,
                                         static_cast<std::uint64_t>(progress.clock),
                                         static_cast<std::uint64_t>(progress.outcome),
                                         game.statuses.size(), game.doors.size()});
  const auto add = [&](auto... values) {
    digest = world::hash_of({digest, static_cast<std::uint64_t>(values)...});
  };
  for (const world::HeroId id : touched.heroes) {
    if (const world::Hero* hero = world::find_in(game.heroes, id)) {
      add(hero->room.value, hero->wounds, hero->gold, hero->experience, hero->combat.mana_spent,
          hero->statuses.size(), hero->items.size(),
          hero->items.empty() ? 0 : hero->items.back().kind.value);
    }
  }
  for (const world::RoomId id : touched.rooms) {
    if (const world::RoomState* room = world::find_in(game.rooms, id)) {
      add(room->gone.size(), room->loose.size(), room->visitors.size(), room->fight.has_value());
      for (const auto& [thing, wounds] : room->wounds) {
        add(wounds);
      }
    }
  }
  for (const world::ThingId id : touched.own) {
    if (const world::OwnState* own = world::find_in(game.own, id)) {
      add(world::ThingId::of(own->memory).value, own->sequences.size());
      for (const auto& [name, value] : own->counters) {
        add(value);
      }
    }
  }
  return digest;
}

std::string encode(const RecordingHead& head) { return world::to_json(head) + "\n"; }

std::string encode(const RecordedAction& action) { return world::to_json(action) + "\n"; }

RecordingHead decode_head(const std::string& line) {
  RecordingHead head{.version = 0};
  if (line.starts_with(R"({"recording":)")) {
    world::from_json(line, head);
  }
  if (head.version < 1 || head.version > kRecordingVersion) {
    throw std::runtime_error(
        head.version == 0
            ? "it is not a recording"
            : fmt::format("it is of version {}, and this Rushlight reads up to version {}",
                          head.version, kRecordingVersion));
  }
  return head;
}

RecordedAction decode_action(const std::string& line) {
  RecordedAction action;
  world::from_json(line, action);
  return action;
}

bool is_recording(const std::string& path) {
  std::string start;
  std::getline(std::ifstream(path), start, ':');
  return start == R"({"recording")";
}

}  // namespace mud
