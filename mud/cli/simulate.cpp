#include <fmt/core.h>
#include <rapidjson/stringbuffer.h>
#include <rapidjson/writer.h>

#include <cstdio>

#include "mud/cli/flags.h"
#include "mud/cli/paths.h"
#include "mud/cli/subcommands.h"
#include "world/analysis/balance.h"
#include "world/load/load.h"

namespace mud {

namespace {

constexpr std::uint64_t kMostRuns = 1'000'000;

std::string party_name(const world::World& world, const std::vector<world::ClassId>& party) {
  if (!party.front()) {
    return "hero";
  }
  return party.front() == party.back() ? world.classes.at(party.front()).key : "mixed";
}

void write_balance(rapidjson::Writer<rapidjson::StringBuffer>& json, const std::string& name,
                   const world::Balance& balance) {
  json.StartObject();
  json.Key("class");
  json.String(name.c_str());
  json.Key("size");
  json.Uint64(balance.party.size());
  for (const auto& [key, value] :
       {std::pair("win_rate", static_cast<double>(balance.wins) / balance.runs),
        {"rounds", balance.rounds},
        {"health_left", balance.health}}) {
    json.Key(key);
    json.Double(value);
  }
  json.EndObject();
}

}  // namespace

int run_simulate(const Words& words) {
  const CommandLine command_line =
      parse_command_line(words, {{"runs"}, {"seed"}, {"encounter"}, {"json", false}});
  const std::uint64_t runs = command_line.number("runs", 1000);
  const std::uint64_t seed = command_line.number("seed", 1);
  if (command_line.words.size() != 1 || runs == 0 || runs > kMostRuns) {
    throw UsageError(command_line.words.size() != 1
                         ? "expected one world"
                         : fmt::format("--runs must be from 1 to {}", kMostRuns));
  }
  const world::Loaded loaded = load_named_world(command_line.words.front());
  std::fputs(loaded.report.text().c_str(), stderr);
  if (!loaded.world) {
    return kExitBadInput;
  }
  std::vector<world::Encounter> encounters = encounters_of(*loaded.world);
  if (command_line.has("encounter")) {
    const std::string& wanted = command_line.flags.at("encounter");
    std::erase_if(encounters, [&](const world::Encounter& one) { return one.key != wanted; });
    if (encounters.empty()) {
      throw std::runtime_error("there is no encounter " + world::quote(wanted));
    }
  }

  const bool as_text = !command_line.has("json");
  rapidjson::StringBuffer buffer;
  rapidjson::Writer json(buffer);
  json.SetMaxDecimalPlaces(4);
  json.StartObject();
  json.Key("world");
  json.String(loaded.id.c_str());
  json.Key("runs");
  json.Uint64(runs);
  json.Key("encounters");
  json.StartArray();
  if (as_text) {
    std::printf("%-20s %5s  %-14s %4s %7s %7s %7s\n", "encounter", "level", "class", "size", "wins",
                "rounds", "health");
  }
  for (const world::Encounter& encounter : encounters) {
    json.StartObject();
    json.Key("id");
    json.String(encounter.key.c_str());
    json.Key("level");
    json.Int(encounter.level);
    json.Key("parties");
    json.StartArray();
    for (const std::vector<world::ClassId>& party : parties_of(*loaded.world)) {
      const world::Balance balance =
          simulate(*loaded.world, encounter, party, static_cast<int>(runs), seed);
      const std::string name = party_name(*loaded.world, party);
      write_balance(json, name, balance);
      if (as_text) {
        std::printf("%-20s %5d  %-14s %4zu %6.1f%% %7.1f %6.0f%%\n", encounter.key.c_str(),
                    encounter.level, name.c_str(), party.size(),
                    100.0 * balance.wins / balance.runs, balance.rounds, 100 * balance.health);
      }
    }
    json.EndArray();
    json.EndObject();
  }
  json.EndArray();
  json.EndObject();
  if (!as_text) {
    std::puts(buffer.GetString());
  }
  return kExitFine;
}

}  // namespace mud
