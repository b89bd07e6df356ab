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
      part.json = to_json(found->second);
      if constexpr (std::is_same_v<Mapped, Hero>) {
        part.playing = found->second.playing;
      }
    }
  }
}

/// Calls `use` with the member that holds a part's value.
void with_place_of(const SavedPart& part, Game& game, CommonPart& common, const auto& use) {
  switch (part.kind) {
    // clang-format off
    case SavedPart::Kind::Common:    return use(common);
    case SavedPart::Kind::Hero:      return use(game.heroes[{part.id}]);
    case SavedPart::Kind::Room:      return use(game.rooms[{part.id}]);
    case SavedPart::Kind::Party:     return use(game.parties[{part.id}]);
    case SavedPart::Kind::Container: return use(game.containers[{part.id}]);
    case SavedPart::Kind::Story:     return use(game.stories[{part.id}]);
    case SavedPart::Kind::Outline:   return use(game.outlines[{part.id}]);
    case SavedPart::Kind::Own:       return use(game.own[{part.id}]);
    case SavedPart::Kind::Checkpoint: return use(game.checkpoints[{part.id}]);
      // clang-format on
  }
  require_valid(false);
}

}  // namespace

std::vector<SavedPart> save_parts(const Game& game, const Touched& touched) {
  const CommonPart common{game.progress, game.statuses, game.doors,     game.items,
                          game.counters, game.renames,  game.rename_log};
  std::vector<SavedPart> parts{{SavedPart::Kind::Common, 0, to_json(common), false}};
  save_each(SavedPart::Kind::Hero, touched.heroes, game.heroes, parts);
  save_each(SavedPart::Kind::Room, touched.rooms, game.rooms, parts);
  save_each(SavedPart::Kind::Party, touched.parties, game.parties, parts);
  save_each(SavedPart::Kind::Container, touched.containers, game.containers, parts);
  save_each(SavedPart::Kind::Story, touched.stories, game.stories, parts);
  save_each(SavedPart::Kind::Outline, touched.outlines, game.outlines, parts);
  save_each(SavedPart::Kind::Own, touched.own, game.own, parts);
  save_each(SavedPart::Kind::Checkpoint, touched.checkpoints, game.checkpoints, parts);
  return parts;
}

Touched all_of(const Game& game) {
  Touched all{true};
  const auto add = [](const auto& parts, auto& ids) {
    for (const auto& [id, part] : parts) {
      ids.insert(id);
    }
  };
  add(game.heroes, all.heroes);
  add(game.rooms, all.rooms);
  add(game.parties, all.parties);
  add(game.containers, all.containers);
  add(game.stories, all.stories);
  add(game.outlines, all.outlines);
  add(game.own, all.own);
  add(game.checkpoints, all.checkpoints);
  return all;
}

std::vector<SavedPart> all_parts(const Game& game) { return save_parts(game, all_of(game)); }

std::string rewritten(const SavedPart& part) {
  std::string json;
  Game game(0);
  CommonPart common;
  with_place_of(part, game, common, [&](auto& place) {
    from_json(part.json.value_or(""), place);
    json = to_json(place);
  });
  return json;
}

Game open_parts(const std::vector<SavedPart>& parts) {
  Game game(0);
  CommonPart common;
  bool has_common = false;
  for (const SavedPart& part : parts) {
    with_place_of(part, game, common,
                  [&](auto& place) { from_json(part.json.value_or(""), place); });
    has_common = has_common || part.kind == SavedPart::Kind::Common;
  }
  require_valid(has_common);
  game.progress = common.progress;
  game.statuses = std::move(common.statuses);
  game.doors = std::move(common.doors);
  game.items = std::move(common.items);
  game.counters = std::move(common.counters);
  game.renames = std::move(common.renames);
  game.rename_log = std::move(common.rename_log);
  game.reindex();
  return game;
}

std::string encode_parts(const std::vector<SavedPart>& parts) { return to_json(parts); }

std::vector<SavedPart> decode_parts(const std::string& json) {
  return from_json<std::vector<SavedPart>>({json});
}

std::string encode_hero(const StoredHero& stored) { return to_json(stored); }

StoredHero decode_hero(const std::string& json) { return from_json<StoredHero>({json}); }

}  // namespace world
