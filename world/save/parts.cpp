#include "world/save/parts.h"

#include <type_traits>

#include "world/save/codec.h"
#include "world/save/fields.h"

namespace world {
namespace {

template <class Key, class Mapped>
void save_each(SavedPart::Kind kind, const std::set<Key>& ids, const std::map<Key, Mapped>& all,
               std::vector<SavedPart>& parts) {
  for (const Key id : ids) {
    SavedPart& part = parts.emplace_back(SavedPart{kind, id.value, std::nullopt, false});
    if (const auto found = all.find(id); found != all.end()) {
      part.json = PartWriter::json_of(found->second);
      if constexpr (std::is_same_v<Mapped, Hero>) {
        part.playing = found->second.playing;
      }
    }
  }
}

}  // namespace

std::vector<SavedPart> save_parts(const Game& game, const Touched& touched) {
  const CommonPart common{game.progress, game.statuses, game.doors, game.items, game.counters};
  std::vector<SavedPart> parts{{SavedPart::Kind::Common, 0, PartWriter::json_of(common), false}};
  save_each(SavedPart::Kind::Hero, touched.heroes, game.heroes, parts);
  save_each(SavedPart::Kind::Room, touched.rooms, game.rooms, parts);
  save_each(SavedPart::Kind::Party, touched.parties, game.parties, parts);
  save_each(SavedPart::Kind::Container, touched.containers, game.containers, parts);
  save_each(SavedPart::Kind::Story, touched.stories, game.stories, parts);
  save_each(SavedPart::Kind::Outline, touched.outlines, game.outlines, parts);
  return parts;
}

Game open_parts(const std::vector<SavedPart>& parts) {
  Game game(0);
  std::optional<CommonPart> common;
  for (const SavedPart& part : parts) {
    const std::string& json = part.json.value_or("");
    switch (part.kind) {
      // clang-format off
      case SavedPart::Kind::Common:    PartReader::read_part(json, common); break;
      case SavedPart::Kind::Hero:      PartReader::read_part(json, game.heroes[{part.id}]); break;
      case SavedPart::Kind::Room:      PartReader::read_part(json, game.rooms[{part.id}]); break;
      case SavedPart::Kind::Party:     PartReader::read_part(json, game.parties[{part.id}]); break;
      case SavedPart::Kind::Container: PartReader::read_part(json, game.containers[{part.id}]);
                                       break;
      case SavedPart::Kind::Story:     PartReader::read_part(json, game.stories[{part.id}]); break;
      case SavedPart::Kind::Outline:   PartReader::read_part(json, game.outlines[{part.id}]); break;
      // clang-format on
      default:
        require_sound(false);
    }
  }
  require_sound(common.has_value());
  game.progress = common->progress;
  game.statuses = std::move(common->statuses);
  game.doors = std::move(common->doors);
  game.items = std::move(common->items);
  game.counters = std::move(common->counters);
  game.reindex();
  return game;
}

}  // namespace world
