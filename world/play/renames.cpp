#include "world/play/renames.h"

#include <algorithm>
#include <map>
#include <string>
#include <vector>

#include "world/model/derived_ids.h"
#include "world/play/stored_heroes.h"
#include "world/play/successors.h"
#include "world/save/fields.h"

namespace world {
namespace {

Id<Rename> id_of(const Rename& rename) {
  return Id<Rename>::of(words_of(rename.category).name)
      .then("\n")
      .then(rename.from)
      .then("\n")
      .then(rename.to);
}

/// Notes the world's renames in the game, and returns those that it has yet to follow.
std::vector<Rename> take_news(Change& change) {
  const World& world = change.world;
  std::vector<Rename> news;
  for (const auto& [id, followed] : std::map(change.game.renames)) {
    if (!world.renames.contains(followed)) {
      change.renames.erase(id);
      // It may have been given yet another id since.
      if (const std::string now = world.current_key(followed.category, followed.from);
          world.defines(followed.category, now) && !world.defines(followed.category, followed.to)) {
        news.push_back({followed.category, followed.to, now});
      }
    }
  }
  for (const Rename& rename : world.renames) {
    if (!change.game.renames.contains(id_of(rename))) {
      news.push_back(change.renames.edit(id_of(rename)) = rename);
    }
  }
  return news;
}

void log_renames(Change& change, const std::vector<Rename>& news) {
  for (const Rename& rename : news) {
    change.rename_log.edit({change.next_serial()}) = rename;
    if (change.game.rename_log.size() > kMostRenamesLogged) {
      change.rename_log.erase(change.game.rename_log.begin()->first);
    }
  }
}

/// What has become of each id since the game's serial number was this.
std::vector<Rename> renames_since(const State& state, std::uint64_t serial) {
  std::vector<Rename> all;
  const auto& log = state.game.rename_log;
  for (auto at = log.upper_bound({serial}); at != log.end(); ++at) {
    const Rename& next = at->second;
    bool is_known = false;
    for (Rename& one : all) {
      if (one.category == next.category) {
        is_known = is_known || one.from == next.from;
        one.to = one.to == next.from ? next.to : one.to;
      }
    }
    if (!is_known) {
      all.push_back(next);
    }
  }
  std::erase_if(all, [&](const Rename& one) {
    return one.from == one.to ||
           (one.category == Category::Level && !state.world.defines(one.category, one.to));
  });
  return all;
}

/// Works out all the ids that follow from the ones that have been renamed.
class RenameTracer {
 public:
  RenameTracer(const World& world, const std::vector<Rename>& renames) : world_(world) {
    for (const Rename& one : renames) {
      note(one);
      trace(one);
    }
    // Players wait for this, so what has no part in a rename is passed over quickly.
    const auto is_renamed = [this](const auto& thing) {
      return renamed_.contains({thing.kind.value});
    };
    const auto has_renamed = [&](const auto& things) {
      return std::any_of(things.begin(), things.end(), is_renamed);
    };
    const auto is_renamed_door = [this](const Exit& exit) {
      return renamed_.contains({exit.door.value});
    };
    for (const auto& [id, room] : world.rooms) {
      if (renamed_.contains({id.value}) || has_renamed(room.items) || has_renamed(room.creatures) ||
          std::any_of(room.exits.begin(), room.exits.end(), is_renamed_door)) {
        trace_room(room);
      }
    }
    for (const auto& [id, kind] : world.items) {
      if (renamed_.contains({id.value}) || has_renamed(kind.contents)) {
        for (const std::string& key : keys_of(Category::Item, kind.key)) {
          trace_placed(contents_key(key), kind.contents);
        }
      }
    }
  }

  /// A `once` trigger of a room or a door is recorded by an id that includes its place's.
  void trace_once_triggers(const Game& game) {
    for (const auto& [from, to, triggers] : places_) {
      for (const Trigger& trigger : *triggers) {
        if (const Outline* outline = find_in(game.outlines, trigger.list)) {
          for (const OutlineEntry& entry : outline->entries) {
            successors.add(TriggerId{entry.kept.value ^ from}, TriggerId{entry.kept.value ^ to});
          }
        }
      }
    }
  }

  Successors successors;

 private:
  struct Place {
    std::uint64_t from = 0;
    std::uint64_t to = 0;
    const std::vector<Trigger>* triggers = nullptr;
  };

  void note(const Rename& rename) {
    const Id<Rename> present = Id<Rename>::of(rename.to);
    former_.emplace(std::pair(rename.category, present.value), rename.from);
    renamed_.insert(present);
  }

  /// Its present key, and then its former ones.
  [[nodiscard]] std::vector<std::string> keys_of(Category category, const std::string& key) const {
    std::vector<std::string> keys{key};
    for (auto [at, end] = former_.equal_range({category, RoomId::of(key).value}); at != end; ++at) {
      keys.push_back(at->second);
    }
    return keys;
  }

  void trace(const Rename& rename) {
    const auto add = [&](auto id_for) { successors.add(id_for(rename.from), id_for(rename.to)); };
    switch (rename.category) {
      case Category::Item:
        add(ItemId::of);
        add([](const std::string& key) { return trigger_list(Owner::Item, key); });
        return;
      case Category::Npc:
        add(CreatureId::of);
        add(corpse_of);
        add([](const std::string& key) { return trigger_list(Owner::Creature, key); });
        add([](const std::string& key) { return reply_list(own_dialogue_key(key)); });
        return;
      case Category::Quest:
        add(QuestId::of);
        add([](const std::string& key) { return steps_of(QuestId::of(key)); });
        return;
      case Category::Level:
        return trace_level(rename);
        // clang-format off
      case Category::Door:     return add(DoorId::of);
      case Category::Dialogue: return add(reply_list);
      case Category::Class:    return add(ClassId::of);
      case Category::Skill:    return add(SkillId::of);
      case Category::Affect:   return add(AffectId::of);
      case Category::Zone:     return add(ZoneId::of);
      default:                 return;
        // clang-format on
    }
  }

  void trace_level(const Rename& rename) {
    const Level& level = world_.levels.at(LevelId::of(rename.to));
    for (int y = 0; y < level.height; ++y) {
      for (int x = 0; x < level.width; ++x) {
        // Heroes remember walls too, which are not rooms.
        if (const RoomId id = level.at(x, y).id; id == RoomId::of(tile_key(rename.to, x, y))) {
          successors.add(RoomId::of(tile_key(rename.from, x, y)), id);
          note({Category::Room, tile_key(rename.from, x, y), tile_key(rename.to, x, y)});
        }
      }
    }
    for (char mark = '!'; mark <= '~'; ++mark) {
      for (const Owner owner : {Owner::Room, Owner::Exit}) {
        successors.add(trigger_list(owner, legend_key(rename.from, mark)),
                       trigger_list(owner, legend_key(rename.to, mark)));
      }
    }
  }

  void trace_room(const Room& room) {
    const RoomId id = RoomId::of(room.key);
    for (const std::string& key : keys_of(Category::Room, room.key)) {
      trace_placed(key, room.items);
      trace_placed(key, room.creatures);
      if (key == room.key) {
        continue;
      }
      successors.add(RoomId::of(key), id);
      successors.add(ThingId::of(key), ThingId{id.value});
      successors.add(trigger_list(Owner::Room, key), trigger_list(Owner::Room, room.key));
      places_.push_back({RoomId::of(key).value, id.value, &room.triggers});
      for (const Exit& exit : room.exits) {
        const std::string before = exit_key(key, exit.direction);
        const std::string after = exit_key(room.key, exit.direction);
        successors.add(trigger_list(Owner::Exit, before), trigger_list(Owner::Exit, after));
        trace_door(before, after, exit);
      }
      if (const Exit* door = find_in(world_.tile_doors, id)) {
        trace_door(key, room.key, *door);
      }
    }
    for (const Exit& exit : room.exits) {
      for (auto [at, end] = former_.equal_range({Category::Door, exit.door.value}); at != end;
           ++at) {
        places_.push_back({DoorId::of(at->second).value, exit.door.value, &exit.triggers()});
      }
    }
  }

  void trace_door(const std::string& before, const std::string& after, const Exit& exit) {
    if (exit.door == DoorId::of(after)) {
      successors.add(DoorId::of(before), exit.door);
      places_.push_back({DoorId::of(before).value, exit.door.value, &exit.triggers()});
    }
  }

  template <class Placed>
  void trace_placed(const std::string& owner, const std::vector<Placed>& things) {
    using Kind = decltype(Placed::kind);
    std::map<Kind, int> counts;
    for (const Placed& thing : things) {
      const int ordinal = ++counts[thing.kind];
      for (const std::string& key :
           keys_of(std::is_same_v<Placed, Item> ? Category::Item : Category::Npc,
                   world_.kind(thing).key)) {
        successors.add(placed_id(owner, Kind::of(key), ordinal), thing.id);
      }
    }
  }

  const World& world_;
  std::multimap<std::pair<Category, std::uint64_t>, std::string> former_;  ///< By the present id.
  IdSet<Id<Rename>> renamed_;  ///< Those ids, of whatever category.
  std::vector<Place> places_;
};

template <class Key, class Mapped>
void rewrite_all(Successors& successors, const std::map<Key, Mapped>& live,
                 UndoMap<Key, Mapped>& edits) {
  std::vector<std::pair<Key, Mapped>> changed;
  std::vector<Key> stale;
  for (const auto& [key, value] : live) {
    if (std::pair entry(key, value); successors.rewrite(entry)) {
      stale.push_back(key);
      changed.push_back(std::move(entry));
    }
  }
  for (const Key key : stale) {
    edits.erase(key);
  }
  for (auto& [key, value] : changed) {
    edits.edit(key) = std::move(value);
  }
}

}  // namespace

void follow_logged_renames(const State& state, StoredHero& stored) {
  if (const std::vector<Rename> missed = renames_since(state, stored.serial); !missed.empty()) {
    RenameTracer tracer(state.world, missed);
    tracer.trace_once_triggers(state.game);
    tracer.successors.rewrite(stored);
  }
}

void follow_renames(Change& change) {
  const std::vector<Rename> news = take_news(change);
  const Game& game = change.game;
  if (news.empty() || (game.progress.serial == 0 && game.rooms.empty() && game.doors.empty())) {
    return;
  }
  if (change.world.is_shared()) {
    log_renames(change, news);
  }
  RenameTracer tracer(change.world, news);
  Successors& successors = tracer.successors;
  rewrite_all(successors, game.outlines, change.outlines);
  tracer.trace_once_triggers(game);
  rewrite_all(successors, game.heroes, change.heroes);
  rewrite_all(successors, game.rooms, change.rooms);
  rewrite_all(successors, game.doors, change.doors);
  rewrite_all(successors, game.items, change.items);
  rewrite_all(successors, game.containers, change.containers);
  rewrite_all(successors, game.own, change.own);
  rewrite_all(successors, game.stories, change.stories);
  successors.rewrite(change.progress().scene);
  change.reindex();
}

}  // namespace world
