#include "world/load/load.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <filesystem>
#include <future>
#include <utility>

#include "world/load/draft.h"
#include "world/load/world_files.h"
#include "world/text/unicode.h"

namespace world {
namespace {

/// Where a definition was written. It outlives the JSON trees, so that the "file:line" strings can
/// be built after those are freed.
struct Origin {
  const Source* source = nullptr;
  std::uint32_t offset = 0;
  std::string* text = nullptr;
};

struct ReadWorld {
  World world;
  std::vector<Origin> origins;
};

std::vector<Origin> find_origins(Draft& draft) {
  std::vector<Origin> origins;
  origins.reserve(draft.rooms.size() + draft.items.size() + draft.creatures.size());
  const auto note = [&](const auto& values, auto& definitions) {
    for (const auto& [id, value] : values) {
      origins.push_back({&value.source(), value.json().offset(), &definitions.at(id).origin});
    }
  };
  note(draft.rooms, draft.world.rooms);
  note(draft.items, draft.world.items);
  note(draft.creatures, draft.world.creatures);
  return origins;
}

void write_origins(std::vector<Origin> origins) {
  std::sort(origins.begin(), origins.end(), [](const Origin& a, const Origin& b) {
    return std::tie(a.source, a.offset) < std::tie(b.source, b.offset);
  });
  const Source* source = nullptr;
  std::string name;
  std::size_t line = 1;
  std::size_t line_end = 0;
  for (const Origin& origin : origins) {
    if (std::exchange(source, origin.source) != origin.source) {
      name = printable(source->name) + ":";
      line = 1;
      line_end = source->text.find('\n');
    }
    for (; line_end < origin.offset; ++line) {
      line_end = source->text.find('\n', line_end + 1);
    }
    *origin.text = fmt::format("{}{}", name, line);
  }
}

Sections gather_sections(const std::vector<Value>& files) {
  constexpr std::array<std::pair<std::string_view, std::vector<Value> Sections::*>, 11> kKeyed{
      {{"rooms", &Sections::rooms},
       {"levels", &Sections::levels},
       {"items", &Sections::items},
       {"npcs", &Sections::creatures},
       {"classes", &Sections::classes},
       {"skills", &Sections::skills},
       {"effects", &Sections::affects},
       {"loot", &Sections::loot},
       {"dialogues", &Sections::dialogues},
       {"quests", &Sections::quests},
       {"encounters", &Sections::encounters}}};
  Sections sections;
  for (const Value& file : files) {
    Fields fields(file, keys::kFile);
    static_cast<void>(fields.get("$schema"));  // For editors.
    for (const Value& node : fields.get("graph").list()) {
      sections.nodes.push_back(node);
    }
    sections.games.push_back(fields.get("game"));
    if (const Value zone = fields.get("zone")) {
      sections.zones.push_back(zone);
    }
    for (const auto& [key, section] : kKeyed) {
      for (const Value& member : fields.get(KeyName(key)).members()) {
        (sections.*section).push_back(member);
      }
    }
  }
  return sections;
}

void catch_up(Draft& draft) {
  for (; !draft.later.empty(); draft.later.pop_front()) {
    draft.later.front()();
  }
}

/// Builds what effects and conditions look things up in.
void index_places(Draft& draft) {
  for (const auto& [id, sides] : draft.doors) {
    const Draft::DoorSide& side = sides.front();
    draft.world.named_doors.emplace(id, NamedDoor{side.key, {side.room, side.direction}});
  }
  for (const RoomId id : draft.world.room_order) {
    for (const Creature& creature : draft.world.room(id).creatures) {
      draft.world.placements[creature.kind].push_back({id, creature});
    }
  }
}

void list_scripts(Draft& draft, const std::vector<Source>& sources) {
  std::filesystem::path folder = std::filesystem::path(sources.front().name).parent_path();
  for (const Source& source : sources) {
    while (folder.has_relative_path() && !source.name.starts_with(folder.string() + "/")) {
      folder = folder.parent_path();
    }
    if (is_script_file(source.name)) {
      draft.lua_files.emplace(std::filesystem::path(source.name).lexically_normal(), &source);
    }
  }
  draft.folder = folder;
}

void gather_indexes(World& world) {
  for (const auto& [id, room] : world.rooms) {
    for (const Exit& exit : room.exits) {
      if (exit.locked || exit.hidden) {
        world.barring_doors.insert(exit.door);
      }
    }
    const std::vector<Trigger>& triggers = room.triggers;
    if (std::any_of(triggers.begin(), triggers.end(),
                    [](const Trigger& one) { return one.pattern.verb == verb::kChange; })) {
      world.change_trigger_rooms.push_back(id);
    }
  }
  index_clockwork(world);
  world.has_active_creatures =
      world.has_active_creatures || !world.affects.empty() || !world.skills.empty() ||
      std::any_of(world.creatures.begin(), world.creatures.end(), [](const auto& entry) {
        const Behaviour& behaviour = entry.second.behaviour;
        return behaviour.wake_chance > 0 || behaviour.wanders > 0 || behaviour.chases > 0;
      });
}

void number_rooms(World& world) {
  constexpr std::uint64_t kMostNumber = 0x7FFFFFFF;
  IdSet<RoomId> taken;
  for (const auto& entry : world.rooms) {
    Room& room = world.rooms.at(entry.first);
    for (std::uint64_t hash = RoomId::of(world.id).then("\n").then(room.key).value;
         room.number == 0; ++hash) {
      const auto number = static_cast<int>(hash % kMostNumber) + 1;
      room.number = taken.insert({hash % kMostNumber + 1}).second ? number : 0;
    }
  }
}

/// Empty if the report has an error.
std::optional<ReadWorld> read_world(const std::vector<Value>& files,
                                    const std::vector<Value>& translations, const std::string& path,
                                    Loaded& loaded) {
  Sections sections = gather_sections(files);
  if (sections.nodes.empty() && sections.levels.empty() && !loaded.report.has_errors()) {
    files.front().error("a world needs a 'graph' with at least one node");
  }

  Draft draft;
  draft.world.id = loaded.id;
  draft.world.path = path;
  draft.report = &loaded.report;
  list_scripts(draft, loaded.sources);

  read_graph(draft, std::exchange(sections.nodes, {}));
  const std::function<void()> build_levels = read_levels(draft, sections.levels);
  catch_up(draft);
  read_definitions(draft, std::exchange(sections.items, {}), std::exchange(sections.creatures, {}));

  build_levels();
  read_rooms(draft, std::exchange(sections.rooms, {}));
  read_loot(draft, sections.loot);
  read_heroes(draft, sections);
  read_story(draft, sections);
  read_game(draft, sections.games);
  read_zones(draft, sections.zones);
  index_places(draft);
  catch_up(draft);
  for (const auto& check : draft.last) {
    check();
  }
  check_nesting(draft);
  for (const Value& file : files) {
    check_placeholders(draft.world, file);
  }

  loaded.counts = {draft.world.rooms.size(), 0, draft.world.items.size(),
                   draft.world.creatures.size()};
  for (const auto& [id, room] : draft.world.rooms) {
    loaded.counts.exits += room.exits.size();
  }
  if (!draft.world.start && !loaded.report.has_errors()) {
    files.front().error("a world needs at least one room");
  }
  if (!loaded.report.has_errors()) {
    price_wares(draft);
    read_translations(draft.world, translations);
  }
  if (loaded.report.has_errors()) {
    return std::nullopt;
  }
  std::vector<Origin> origins = find_origins(draft);
  return ReadWorld{std::move(draft.world), std::move(origins)};
}

std::optional<ReadWorld> parse_and_read(const std::string& path, Loaded& loaded) {
  const std::vector<Source>& sources = loaded.sources;
  std::vector<std::pair<JsonTree, const Source*>> trees;
  std::size_t values = 0;
  for (const Source& source : sources) {
    if (std::optional<JsonTree> tree = is_script_file(source.name)
                                           ? std::nullopt
                                           : parse_json(source, values, loaded.report)) {
      trees.emplace_back(std::move(*tree), &source);
    }
  }
  // If a file did not parse, every reference into it would be a false error.
  if (loaded.report.has_errors()) {
    return std::nullopt;
  }
  std::vector<Value> files;
  std::vector<Value> translations;
  for (const auto& [tree, source] : trees) {
    (language_of_file(source->name).empty() ? files : translations)
        .emplace_back(tree, *source, loaded.report);
  }
  if (files.empty()) {
    loaded.report.add_file_error(loaded.id, 0,
                                 translations.empty()
                                     ? "the folder has no .json file"
                                     : "this is only a translation, with no world");
    return std::nullopt;
  }
  return read_world(files, translations, path, loaded);
}

std::uint64_t fingerprint_of(const std::vector<Source>& sources) {
  std::uint64_t fingerprint = 0;
  for (const Source& source : sources) {
    if (language_of_file(source.name).empty()) {
      fingerprint = fingerprint * 31 + ThingId::of(source.text).value;
    }
  }
  return fingerprint;
}

/// Derived data is computed after the JSON trees are freed, to lower peak memory.
void load_sources(const std::string& path, Loaded& loaded) {
  constexpr std::size_t kFilesWorthAThread = 32;
  std::future<std::uint64_t> fingerprint = std::async(
      loaded.sources.size() < kFilesWorthAThread ? std::launch::deferred
                                                 : std::launch::async | std::launch::deferred,
      fingerprint_of, std::cref(loaded.sources));
  if (std::optional<ReadWorld> read = parse_and_read(path, loaded)) {
    World& world = read->world;
    write_origins(std::move(read->origins));
    world.fingerprint = fingerprint.get();
    number_rooms(world);
    gather_indexes(world);
    if (world.origin.empty()) {
      world.origin = world.room(world.start).origin;
    }
    equip_creatures(world);
    loaded.world = std::make_shared<const World>(std::move(world));
  }
}

}  // namespace

Loaded load_world(const std::string& id, const std::vector<Source>& sources) {
  Loaded loaded{.id = id};
  loaded.sources = sources;
  load_sources("", loaded);
  return loaded;
}

Loaded load_world(const std::string& path) {
  Loaded loaded{.id = world_id(path)};
  loaded.sources = read_world_files(path, loaded.report);
  std::error_code ignored;
  load_sources(std::filesystem::absolute(path, ignored).string(), loaded);
  return loaded;
}

}  // namespace world
