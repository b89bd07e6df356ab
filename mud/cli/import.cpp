#include "world/import/import.h"

#include <fmt/core.h>

#include <array>
#include <chrono>
#include <cstdio>
#include <filesystem>

#include "mud/cli/diagnostics.h"
#include "mud/cli/flags.h"
#include "mud/cli/new_folder.h"
#include "mud/cli/paths.h"
#include "world/import/encoding.h"
#include "world/load/load.h"
#include "world/load/world_files.h"
#include "world/text/unicode.h"

namespace mud {
namespace {

namespace fs = std::filesystem;
namespace diku = world::diku;

constexpr std::array<std::pair<const char*, std::size_t diku::Counts::*>, 7> kCounted{
    {{"zones", &diku::Counts::zones},
     {"rooms", &diku::Counts::rooms},
     {"exits", &diku::Counts::exits},
     {"mobs", &diku::Counts::mobs},
     {"objects", &diku::Counts::objects},
     {"resets", &diku::Counts::resets},
     {"shops", &diku::Counts::shops}}};

/// Prints a line every half second, so a short import prints none.
diku::Progress progress_on_stderr() {
  using Steady = std::chrono::steady_clock;
  return
      [last = Steady::now()](std::string_view doing, std::size_t done, std::size_t total) mutable {
        if (Steady::now() - last >= std::chrono::milliseconds(500)) {
          last = Steady::now();
          std::fputs(fmt::format("{}: {} of {}\n", doing, done, total).c_str(), stderr);
        }
      };
}

void add_credits(std::vector<world::Source>& files, std::vector<world::Source> credits) {
  std::map<std::string, int> seen;
  for (world::Source& notice : credits) {
    const std::string name = fs::path(notice.name).filename().string();
    const int count = ++seen[name];
    files.push_back(
        {"credits/" + (count > 1 ? fmt::format("{}-", count) : "") + name, std::move(notice.text)});
  }
}

std::string report_as_json(const diku::Converted& converted, const diku::Tally& tally) {
  rapidjson::StringBuffer buffer;
  JsonWriter json(buffer);
  json.StartObject();
  write_text(json, "dialect", converted.dialect);
  json.Key("encodings");
  json.StartObject();
  for (const auto& [encoding, files] : tally.encodings) {
    write_number(json, encoding.c_str(), files);
  }
  json.EndObject();
  for (const auto& [key, counts] : {std::pair("read", &tally.read), {"written", &tally.written}}) {
    json.Key(key);
    json.StartObject();
    for (const auto& [name, member] : kCounted) {
      write_number(json, name, counts->*member);
    }
    json.EndObject();
  }
  write_number(json, "exits_to_nowhere", tally.exits_to_nowhere);
  write_number(json, "door_sides", tally.door_sides);
  json.Key("skipped");
  json.StartArray();
  for (const auto& [kind, count] : tally.skipped) {
    json.StartObject();
    write_text(json, "kind", kind);
    write_number(json, "count", count);
    json.EndObject();
  }
  json.EndArray();
  write_diagnostics(json, tally.report);
  json.EndObject();
  return std::string(buffer.GetString()) + "\n";
}

std::string in_column(std::size_t number) {
  const std::string digits = std::to_string(number);
  return std::string(9 - std::min<std::size_t>(8, digits.size()), ' ') + digits;
}

std::string report_as_text(const diku::Converted& converted, const diku::Tally& tally,
                           const fs::path& folder) {
  std::string text = "The dialect is " + converted.dialect + ".\n";
  for (const auto& [encoding, files] : tally.encodings) {
    text += fmt::format("Files read as {}: {}\n", encoding, files);
  }
  text += "\n     Read  Written\n";
  for (const auto& [name, member] : kCounted) {
    text += in_column(tally.read.*member) + in_column(tally.written.*member) + "  " + name + "\n";
  }
  text += tally.skipped.empty() ? "" : "\n Left out\n";
  for (const auto& [kind, count] : tally.skipped) {
    text += in_column(count) + "  " + kind + "\n";
  }
  const std::string program = "  " + shell_word(binary_as_started());
  const fs::path above = (folder / "..").lexically_normal();
  return text + "\nPlay it alone:\n" + program + " play " + shell_word(folder.string()) +
         "\nServe it:\n" + program + " serve --worlds.dir=" + shell_word(above.string()) +
         " --worlds.start=" + shell_word(world::world_id(folder.string())) + "\n";
}

}  // namespace

int run_import(const Words& words) {
  const CommandLine command_line =
      parse_command_line(words, {{"out"}, {"encoding"}, {"json", false}});
  if (command_line.words.size() != 2) {
    throw UsageError("expected 'circle' or 'rom', and a folder or an area");
  }
  const std::string family_name = world::fold(command_line.words[0]);
  if (family_name != "circle" && family_name != "rom") {
    throw UsageError("unknown dialect " + world::quote(family_name) +
                     ": 'circle' reads CircleMUD and tbaMUD, and 'rom' reads Merc and ROM");
  }
  if (!command_line.has("out") || command_line.flags.at("out").empty()) {
    throw UsageError("expected --out FOLDER");
  }
  const std::string encoding =
      command_line.has("encoding") ? command_line.flags.at("encoding") : "";
  if (command_line.has("encoding") && !diku::is_known_encoding(encoding)) {
    throw UsageError("unknown encoding " + world::quote(encoding) +
                     "; 'iconv --list' has the names, such as windows-1250");
  }
  const fs::path folder = unused_folder(command_line.flags.at("out"));
  const diku::Family family = family_name == "rom" ? diku::Family::Rom : diku::Family::Circle;

  diku::Tally tally;
  diku::Gathered gathered = gather(family, command_line.words[1], tally, encoding);
  diku::Converted converted = convert(family, gathered.areas, tally, progress_on_stderr());
  // Errors come last, where the warnings that they cause cannot bury them.
  for (const world::Severity severity : {world::Severity::Warning, world::Severity::Error}) {
    for (const world::Diagnostic& diagnostic : tally.report.diagnostics()) {
      std::fputs(diagnostic.severity == severity ? diagnostic.text().c_str() : "", stderr);
    }
  }
  if (command_line.has("json") && converted.files.empty()) {
    std::fputs(report_as_json(converted, tally).c_str(), stdout);
  }
  if (converted.files.empty()) {
    throw std::runtime_error("no room could be read, so nothing is written");
  }
  add_credits(converted.files, std::move(gathered.credits));
  write_files(folder, converted.files);
  // The limits on a whole world are the loader's to judge.
  const world::Loaded loaded = world::load_world(folder.string());
  std::fputs(loaded.report.text().c_str(), stderr);
  std::fputs((command_line.has("json") ? report_as_json(converted, tally)
                                       : report_as_text(converted, tally, folder))
                 .c_str(),
             stdout);
  if (tally.report.has_errors()) {
    std::fflush(stdout);
    throw std::runtime_error("some records could not be read; the rest is in " +
                             world::printable(folder.string()));
  }
  return loaded.world ? kExitFine : kExitBadInput;
}

}  // namespace mud
