#include "world/load/load.h"

#include <algorithm>
#include <array>
#include <filesystem>

#include "world/load/draft.h"
#include "world/load/world_files.h"
#include "world/text/unicode.h"

namespace world {
namespace {

void note_origins(Draft& draft) {
  std::unordered_map<const Source*, std::vector<std::size_t>> line_ends;
  const auto note = [&](const auto& values, auto& definitions) {
    for (const auto& [id, value] : values) {
      const auto [entry, added] = line_ends.try_emplace(&value.source());
      std::vector<std::size_t>& ends = entry->second;
      const std::string& text = value.source().text;
      for (auto at = text.find('\n'); added && at != std::string::npos;
           at = text.find('\n', at + 1)) {
        ends.push_back(at);
      }
      const auto line =
          1 + (std::lower_bound(ends.begin(), ends.end(), value.json().offset) - ends.begin());
      definitions.at(id).origin = printable(value.source().name) + ":" + std::to_string(line);
    }
  };
  note(draft.rooms, draft.world.rooms);
  note(draft.items, draft.world.items);
  note(draft.creatures, draft.world.creatures);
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
    Fields fields(file, "a world");
    static_cast<void>(fields.get("$schema"));  // For editors.
    for (const Value& node : fields.get("graph").list()) {
      sections.nodes.push_back(node);
    }
    sections.games.push_back(fields.get("game"));
    for (const auto& [key, section] : kKeyed) {
      for (const Value& member : fields.get(key).members()) {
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

void gather_indexes(World& world) {
  for (const RoomId id : world.room_order) {
    const std::vector<Trigger>& triggers = world.room(id).triggers;
    if (std::any_of(triggers.begin(), triggers.end(),
                    [](const Trigger& one) { return one.cue.verb == verb::kChange; })) {
      world.watching_rooms.push_back(id);
    }
  }
  world.is_restless =
      !world.affects.empty() || !world.skills.empty() ||
      std::any_of(world.creatures.begin(), world.creatures.end(), [](const auto& entry) {
        const Habits& habits = entry.second.habits;
        return habits.wake_chance > 0 || habits.wanders > 0 || habits.chases > 0;
      });
}

void number_rooms(World& world) {
  constexpr std::uint64_t kMostNumber = 0x7FFFFFFF;
  std::unordered_set<int> taken;
  for (const RoomId id : world.room_order) {
    Room& room = world.rooms.at(id);
    for (std::uint64_t hash = RoomId::of(world.id + "\n" + room.key).value; room.number == 0;
         ++hash) {
      const auto number = static_cast<int>(hash % kMostNumber) + 1;
      room.number = taken.insert(number).second ? number : 0;
    }
  }
}

void read_world(const std::vector<Value>& files, const std::vector<Value>& translations,
                const std::string& path, Loaded& loaded) {
  const Sections sections = gather_sections(files);
  if (sections.nodes.empty() && sections.levels.empty() && !loaded.report.has_errors()) {
    files.front().error("a world needs a 'graph' with at least one node");
  }

  Draft draft;
  draft.world.id = loaded.id;
  draft.world.path = path;
  for (const Value& file : files) {
    draft.world.fingerprint = draft.world.fingerprint * 31 + ThingId::of(file.source().text).value;
  }
  read_graph(draft, sections.nodes);
  const std::function<void()> build_levels = read_levels(draft, sections.levels);
  catch_up(draft);
  read_definitions(draft, sections);
  build_levels();
  read_rooms(draft, sections.rooms);
  read_loot(draft, sections.loot);
  read_heroes(draft, sections);
  read_story(draft, sections);
  read_game(draft, sections.games);
  catch_up(draft);
  for (const auto& check : draft.last) {
    check();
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
    read_translations(draft.world, translations);
  }
  if (!loaded.report.has_errors()) {
    note_origins(draft);
    number_rooms(draft.world);
    gather_indexes(draft.world);
    if (draft.world.origin.empty()) {
      draft.world.origin = draft.world.room(draft.world.start).origin;
    }
    add_corpses(draft.world);
    loaded.world = std::make_shared<const World>(std::move(draft.world));
  }
}

void parse_and_read(const std::vector<Source>& sources, const std::string& path, Loaded& loaded) {
  std::vector<Json> trees;
  std::size_t values = 0;
  for (const Source& source : sources) {
    if (std::optional<Json> tree = parse_json(source, values, loaded.report)) {
      trees.push_back(std::move(*tree));
    }
  }
  // With a file unread, every reference into it would be a false error.
  if (loaded.report.has_errors()) {
    return;
  }
  std::vector<Value> files;
  std::vector<Value> translations;
  for (std::size_t i = 0; i < trees.size(); ++i) {
    (language_of_file(sources[i].name).empty() ? files : translations)
        .emplace_back(trees[i], sources[i], loaded.report);
  }
  if (files.empty()) {
    loaded.report.add_file_error(loaded.id, 0,
                                 sources.empty() ? "the folder has no .json file"
                                                 : "this is only a translation, with no world");
    return;
  }
  read_world(files, translations, path, loaded);
}

}  // namespace

Loaded load_world(const std::string& id, const std::vector<Source>& sources) {
  Loaded loaded{.id = id};
  loaded.sources = sources;
  parse_and_read(loaded.sources, "", loaded);
  return loaded;
}

Loaded load_world(const std::string& path) {
  Loaded loaded{.id = world_id(path)};
  loaded.sources = read_world_files(path, loaded.report);
  std::error_code ignored;
  parse_and_read(loaded.sources, std::filesystem::absolute(path, ignored).string(), loaded);
  return loaded;
}

}  // namespace world
