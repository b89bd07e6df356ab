#include <fmt/core.h>

#include <array>
#include <cstdio>

#include "mud/cli/diagnostics.h"
#include "mud/cli/flags.h"
#include "mud/cli/paths.h"
#include "mud/host/findings.h"
#include "world/analysis/lint.h"
#include "world/load/load.h"
#include "world/text/unicode.h"

namespace mud {
namespace {

void write_commands(JsonWriter& json, const char* key, const std::vector<std::string>& commands) {
  json.Key(key);
  json.StartArray();
  for (const std::string& command : commands) {
    json.String(command.c_str());
  }
  json.EndArray();
}

void write_findings(JsonWriter& json, const Findings& findings) {
  constexpr std::array kVerdicts{"winnable", "unwinnable", "unknown"};
  write_text(json, "verdict", kVerdicts.at(static_cast<std::size_t>(findings.verdict)));
  write_text(json, "reason", findings.reason);
  write_commands(json, "walkthrough", findings.walkthrough);
  write_number(json, "seed", findings.seed);
  json.Key("dice");
  json.Bool(findings.dice_matter);
  json.Key("dead_ends");
  json.StartArray();
  for (const Findings::DeadEnd& dead_end : findings.dead_ends) {
    json.StartObject();
    write_commands(json, "commands", dead_end.commands);
    write_text(json, "reason", dead_end.reason);
    write_number(json, "seed", dead_end.seed);
    json.EndObject();
  }
  json.EndArray();
  json.Key("complete");
  json.Bool(findings.complete);
}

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
    write_findings(json, *findings);
  }
  json.EndObject();
}

std::string counted(std::size_t count, const std::string& noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string summary(const world::Loaded& loaded) {
  if (!loaded.world) {
    return loaded.id + ": has errors\n";
  }
  return loaded.id + ": ok, " + counted(loaded.counts.rooms, "room") + ", " +
         counted(loaded.counts.exits, "exit") + ", " + counted(loaded.counts.items, "item") + ", " +
         counted(loaded.counts.creatures, "npc") + "\n";
}

std::string indented(const std::vector<std::string>& commands) {
  std::string lines;
  for (const std::string& command : commands) {
    lines += "    " + command + "\n";
  }
  return lines;
}

std::string describe(const std::string& id, const Findings& findings) {
  if (findings.verdict != world::Verdict::Winnable) {
    return id + (findings.verdict == world::Verdict::Unknown ? ": unknown: " : ": unwinnable: ") +
           findings.reason + "\n";
  }
  std::string text =
      id + ": winnable in " + counted(findings.walkthrough.size(), "command") +
      (findings.own_walkthrough_won ? ", by its own walkthrough" : "") +
      (findings.dice_matter
           ? fmt::format("; its fights and chances were won with --seed {}", findings.seed)
           : "") +
      "\n";
  text += findings.own_walkthrough_won ? "" : indented(findings.walkthrough);
  for (const Findings::DeadEnd& dead_end : findings.dead_ends) {
    text += id + ": dead end" +
            (dead_end.seed == 1 ? "" : fmt::format(" (--seed {})", dead_end.seed)) + ": " +
            dead_end.reason + "\n" + indented(dead_end.commands);
  }
  if (!findings.complete) {
    return text + id + ": not every state was searched for dead ends\n";
  }
  return text + id +
         (findings.dead_ends.empty() ? ": no dead ends\n"
                                     : ": every state was searched for dead ends\n");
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
      std::fputs((summary(loaded) + (findings ? describe(loaded.id, *findings) : "")).c_str(),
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
