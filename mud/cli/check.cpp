#include <cstdio>

#include "mud/cli/diagnostics.h"
#include "mud/cli/flags.h"
#include "mud/cli/paths.h"
#include "mud/cli/verdicts.h"
#include "mud/host/findings.h"
#include "world/analysis/lint.h"
#include "world/load/load.h"
#include "world/text/unicode.h"

namespace mud {
namespace {

void write_world(JsonWriter& json, const world::Loaded& loaded,
                 const std::optional<Findings>& findings) {
  json.StartObject();
  write_text(json, "id", loaded.id);
  write_diagnostics(json, loaded.report);
  json.Key("counts");
  json.StartObject();
  write_number(json, "rooms", loaded.counts.rooms);
  write_number(json, "exits", loaded.counts.exits);
  write_number(json, "items", loaded.counts.items);
  write_number(json, "npcs", loaded.counts.creatures);
  json.EndObject();
  if (findings) {
    write_findings(json, *loaded.world, *findings);
  }
  json.EndObject();
}

std::string summary(const world::Loaded& loaded) {
  if (!loaded.world) {
    return loaded.id + ": has errors\n";
  }
  return loaded.id + ": ok, " + counted(loaded.counts.rooms, "room") + ", " +
         counted(loaded.counts.exits, "exit") + ", " + counted(loaded.counts.items, "item") + ", " +
         counted(loaded.counts.creatures, "npc") + "\n";
}

std::optional<Findings> solve_loaded(world::Loaded& loaded) {
  if (!loaded.world || loaded.world->is_shared()) {
    return std::nullopt;
  }
  Findings findings = investigate(loaded.world, load_library({.data = data_folder()}));
  if (findings.own_walkthrough_lost) {
    warn_at(loaded, loaded.world->origin, "'game.walkthrough' does not win with its seed");
  }
  return findings;
}

}  // namespace

int run_check(const Words& words) {
  const CommandLine command_line = parse_command_line(words, {{"json", false}, {"solve", false}});
  if (command_line.words.empty()) {
    throw UsageError("which world?");
  }
  rapidjson::StringBuffer buffer;
  JsonWriter json(buffer);
  json.StartObject();
  json.Key("worlds");
  json.StartArray();
  int status = kExitFine;
  for (const std::string& name : command_line.words) {
    world::Loaded loaded = load_named_world(name);
    if (loaded.world) {
      lint(loaded);
    }
    const std::optional<Findings> findings =
        command_line.has("solve") ? solve_loaded(loaded) : std::nullopt;
    std::fputs(loaded.report.text().c_str(), stderr);
    write_world(json, loaded, findings);
    if (!command_line.has("json")) {
      std::fputs((summary(loaded) + (findings ? describe(*loaded.world, *findings) : "")).c_str(),
                 stdout);
      std::fflush(stdout);
    }
    status = loaded.world && (!findings || findings->verdict != world::Verdict::Unwinnable)
                 ? status
                 : kExitBadInput;
  }
  json.EndArray();
  json.EndObject();
  if (command_line.has("json")) {
    std::puts(buffer.GetString());
  }
  return status;
}

}  // namespace mud
