#include <rapidjson/stringbuffer.h>
#include <rapidjson/writer.h>

#include <cstdio>

#include "mud/cli/flags.h"
#include "mud/cli/paths.h"
#include "world/text/unicode.h"

namespace mud {
namespace {

using Writer = rapidjson::Writer<rapidjson::StringBuffer>;

void write_text(Writer& json, const char* key, const std::string& text) {
  json.Key(key);
  json.String(world::printable(text).c_str());
}

void write_number(Writer& json, const char* key, std::size_t number) {
  json.Key(key);
  json.Uint64(number);
}

void write_diagnostics(Writer& json, const char* key, const world::Report& report,
                       world::Severity severity) {
  json.Key(key);
  json.StartArray();
  for (const world::Diagnostic& diagnostic : report.diagnostics()) {
    if (diagnostic.severity == severity) {
      json.StartObject();
      write_text(json, "file", diagnostic.file);
      write_number(json, "line", static_cast<std::size_t>(diagnostic.line));
      write_number(json, "column", static_cast<std::size_t>(diagnostic.column));
      write_text(json, "message", diagnostic.message);
      json.EndObject();
    }
  }
  json.EndArray();
}

void write_world(Writer& json, const world::Loaded& loaded) {
  json.StartObject();
  write_text(json, "id", loaded.id);
  write_diagnostics(json, "errors", loaded.report, world::Severity::Error);
  write_diagnostics(json, "warnings", loaded.report, world::Severity::Warning);
  json.Key("counts");
  json.StartObject();
  write_number(json, "rooms", loaded.counts.rooms);
  write_number(json, "exits", loaded.counts.exits);
  write_number(json, "items", loaded.counts.items);
  write_number(json, "npcs", loaded.counts.creatures);
  json.EndObject();
  json.EndObject();
}

std::string counted(std::size_t count, const std::string& noun) {
  return std::to_string(count) + " " + noun + (count == 1 ? "" : "s");
}

std::string summary(const world::Loaded& loaded) {
  if (!loaded.world) {
    return loaded.id + ": has errors\n";
  }
  return loaded.id + ": ok, " + counted(loaded.counts.rooms, "room") + ", " +
         counted(loaded.counts.exits, "exit") + ", " + counted(loaded.counts.items, "item") + ", " +
         counted(loaded.counts.creatures, "npc") + "\n";
}

}  // namespace

int run_check(const Words& words) {
  const CommandLine command_line = parse_command_line(words, {{"json", false}});
  if (command_line.words.empty()) {
    throw UsageError("which world?");
  }
  rapidjson::StringBuffer buffer;
  Writer json(buffer);
  json.StartObject();
  json.Key("worlds");
  json.StartArray();
  int status = kExitFine;
  for (const std::string& name : command_line.words) {
    const world::Loaded loaded = load_named_world(name);
    std::fputs(loaded.report.text().c_str(), stderr);
    write_world(json, loaded);
    if (!command_line.has("json")) {
      std::fputs(summary(loaded).c_str(), stdout);
      std::fflush(stdout);
    }
    status = loaded.world ? status : kExitBadInput;
  }
  json.EndArray();
  json.EndObject();
  if (command_line.has("json")) {
    std::puts(buffer.GetString());
  }
  return status;
}

}  // namespace mud
