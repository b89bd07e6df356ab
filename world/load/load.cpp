#include "world/load/load.h"

#include <algorithm>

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

void read_world(const std::vector<Value>& files, Loaded& loaded) {
  std::vector<Value> nodes;
  std::vector<Value> rooms;
  std::vector<Value> games;
  for (const Value& file : files) {
    Fields fields(file, "a world");
    static_cast<void>(fields.get("$schema"));  // For editors.
    for (const Value& node : fields.get("graph").list()) {
      nodes.push_back(node);
    }
    for (const Value& room : fields.get("rooms").members()) {
      rooms.push_back(room);
    }
    games.push_back(fields.get("game"));
  }
  if (nodes.empty() && !loaded.report.has_errors()) {
    files.front().error("a world needs a 'graph' with at least one node");
  }

  Draft draft;
  draft.world.id = loaded.id;
  read_graph(draft, nodes);
  read_rooms(draft, rooms);
  for (const auto& step : draft.later) {
    step();
  }
  read_game(draft, games);

  loaded.counts = {draft.world.rooms.size(), 0, draft.world.items.size(),
                   draft.world.creatures.size()};
  for (const auto& [id, room] : draft.world.rooms) {
    loaded.counts.exits += room.exits.size();
  }
  if (!loaded.report.has_errors()) {
    note_origins(draft);
    loaded.world = std::make_shared<const World>(std::move(draft.world));
  }
}

void parse_and_read(const std::vector<Source>& sources, Loaded& loaded) {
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
  if (sources.empty()) {
    loaded.report.add_file_error(loaded.id, 0, "the folder has no .json file");
    return;
  }
  std::vector<Value> files;
  files.reserve(trees.size());
  for (std::size_t i = 0; i < trees.size(); ++i) {
    files.emplace_back(trees[i], sources[i], loaded.report);
  }
  read_world(files, loaded);
}

}  // namespace

Loaded load_world(const std::string& id, const std::vector<Source>& sources) {
  Loaded loaded{.id = id};
  parse_and_read(sources, loaded);
  return loaded;
}

Loaded load_world(const std::string& path) {
  Loaded loaded{.id = world_id(path)};
  loaded.sources = read_world_files(path, loaded.report);
  parse_and_read(loaded.sources, loaded);
  return loaded;
}

}  // namespace world
