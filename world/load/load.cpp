#include "world/load/load.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <filesystem>
#include <future>
#include <utility>

#include "world/load/draft.h"
#include "world/load/overlay.h"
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

/// A world's files, parsed, with its overlays applied.
struct Parsed {
  std::vector<Value> files;
  std::vector<Value> translations;
  std::size_t overlaid_translations = 0;
  std::vector<std::span<const Source>> layers;  ///< The base, and then each overlay.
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

/// A script's id is its path within its layer, since the rest differs from one machine to the next.
void list_scripts(Draft& draft, std::span<const Source> layer, const std::string& prefix) {
  std::filesystem::path folder = std::filesystem::path(layer.front().name).parent_path();
  for (const Source& source : layer) {
    while (folder.has_relative_path() && !source.name.starts_with(folder.string() + "/")) {
      folder = folder.parent_path();
    }
  }
  for (const Source& source : layer) {
    if (const std::filesystem::path path(source.name); is_script_file(source.name)) {
      draft.lua_files.emplace(path.lexically_normal(), &source);
      draft.script_ids[&source] = ScriptId::of(prefix + path.lexically_relative(folder).string());
    }
  }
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
std::optional<ReadWorld> read_world(const Parsed& parsed, const std::string& path, Loaded& loaded) {
  const std::vector<Value>& files = parsed.files;
  Sections sections = gather_sections(files);
  if (sections.nodes.empty() && sections.levels.empty() && !loaded.report.has_errors()) {
    files.front().error("a world needs a 'graph' with at least one node");
  }

  Draft draft;
  draft.world.id = loaded.id;
  draft.world.path = path;
  draft.report = &loaded.report;
  draft.has_draft_zones =
      std::any_of(sections.zones.begin(), sections.zones.end(),
                  [](const Value& zone) { return zone.json().member("draft") != nullptr; });
  for (std::size_t i = 0; i < parsed.layers.size(); ++i) {
    list_scripts(draft, parsed.layers[i], std::string(i, '\n'));
  }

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
  check_renames(draft);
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
    mark_zones(draft, sections.quests);
    read_translations(draft.world, parsed.translations, parsed.overlaid_translations);
  }
  if (loaded.report.has_errors()) {
    return std::nullopt;
  }
  std::vector<Origin> origins = find_origins(draft);
  return ReadWorld{std::move(draft.world), std::move(origins)};
}

/// A file that has `extends` begins an overlay. `trees` has one entry for each source.
Parsed stack_layers(Grafter& grafter, const std::vector<std::optional<JsonTree>>& trees,
                    Loaded& loaded) {
  Parsed parsed;
  std::vector<Located> below;
  std::vector<Located> layer;
  std::size_t first = 0;
  const auto end_layer = [&](std::size_t end) {
    if (first > 0) {
      apply_overlay(grafter, below, layer);
    }
    below.insert(below.end(), layer.begin(), layer.end());
    layer.clear();
    parsed.layers.push_back(std::span(loaded.sources).subspan(first, end - first));
    first = end;
  };
  for (std::size_t i = 0; i < trees.size(); ++i) {
    const Source& source = loaded.sources[i];
    if (!trees[i]) {
      continue;
    }
    const Value file(*trees[i], source, loaded.report);
    if (!language_of_file(source.name).empty()) {
      parsed.translations.push_back(file);
      continue;
    }
    if (const std::string base = extended_by(*trees[i]); !base.empty() && i == 0) {
      file.at(*trees[i]->member("game")->member("extends"))
          .error("there is no world " + quote(base) + " for this overlay to extend");
    } else if (!base.empty()) {
      end_layer(i);
      parsed.overlaid_translations = parsed.translations.size();
    }
    parsed.files.push_back(file);
    layer.push_back({&*trees[i], &source});
  }
  end_layer(trees.size());
  return parsed;
}

std::optional<ReadWorld> parse_and_read(const std::string& path, Loaded& loaded) {
  std::vector<std::optional<JsonTree>> trees;
  std::size_t values = 0;
  trees.reserve(loaded.sources.size());
  for (const Source& source : loaded.sources) {
    trees.push_back(is_script_file(source.name) ? std::nullopt
                                                : parse_json(source, values, loaded.report));
  }
  Grafter grafter;
  // If a file did not parse, every reference into it would be a false error.
  const Parsed parsed =
      loaded.report.has_errors() ? Parsed() : stack_layers(grafter, trees, loaded);
  if (loaded.report.has_errors()) {
    return std::nullopt;
  }
  if (parsed.files.empty()) {
    loaded.report.add_file_error(loaded.id, 0,
                                 parsed.translations.empty()
                                     ? "the folder has no .json file"
                                     : "this is only a translation, with no world");
    return std::nullopt;
  }
  return read_world(parsed, path, loaded);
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

std::vector<Diagnostic> Loaded::diagnostics() const {
  std::vector<Diagnostic> all = report.diagnostics();
  all.insert(all.begin(), draft_errors.begin(), draft_errors.end());
  return all;
}

std::uint64_t hash_of(const std::vector<Source>& sources) {
  std::uint64_t hash = 0;
  for (const Source& source : sources) {
    hash = (hash * 31 + std::hash<std::string>()(source.name)) * 31 +
           std::hash<std::string>()(source.text);
  }
  return hash;
}

Loaded load_world(const std::string& id, std::vector<Source> sources, const std::string& path) {
  Loaded loaded{.id = id};
  loaded.sources = std::move(sources);
  load_sources(path, loaded);
  return loaded;
}

Loaded load_world(const Stack& stack, const Unsaved& unsaved) {
  Loaded loaded{.id = stack.id};
  loaded.sources = read_stack(stack, loaded.report, unsaved);
  load_sources(stack.path(), loaded);
  return loaded;
}

Loaded load_world(const std::string& path) { return load_world(Stack{world_id(path), {{path}}}); }

}  // namespace world
