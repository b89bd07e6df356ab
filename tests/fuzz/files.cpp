// Files that people write.
#include "tests/support/files.h"

#include <filesystem>

#include "mud/cli/config_file.h"
#include "tests/fuzz/targets.h"
#include "world/analysis/lint.h"
#include "world/analysis/solver.h"
#include "world/import/import.h"
#include "world/map/map.h"
#include "world/text/text_file.h"
#include "world/text/unicode.h"

namespace fuzz {
namespace {

using world::diku::Family;

/// Empty if it is in no encoding that is known.
std::string decoded(std::string_view bytes) {
  try {
    return world::decode_text(bytes);
  } catch (const world::TextFileError&) {
    return {};
  }
}

void run_world(std::string_view bytes) {
  world::Loaded loaded = world::load_world("w", {{"w.json", decoded(bytes)}});
  require(loaded.world || !loaded.report.text().empty(), "a refusal has a reason");
  if (!loaded.world) {
    return;
  }
  world::lint(loaded);
  require(!world::draw_map(*loaded.world).empty(), "a world has a map");
  if (!loaded.world->is_shared()) {
    const world::Solution solution =
        world::solve(*loaded.world, {.states = 20, .time = std::chrono::milliseconds(200)});
    require(solution.verdict == world::Verdict::Winnable || !solution.reason.empty(),
            "a verdict has a reason");
  }
}

Inputs world_seeds() {
  Inputs seeds;
  for (const std::string& path : test::source_files("tests/worlds", ".json")) {
    seeds.push_back(test::read_file(path));
  }
  return seeds;
}

void run_config(std::string_view bytes) {
  mud::Settings settings;
  world::Report report;
  mud::read_config({"config.ini", decoded(bytes)}, settings, report);
  require(!report.has_errors() || report.text().starts_with("config.ini:"),
          "an error names its place");
}

Inputs config_seeds() {
  return {test::read_file(test::source_path("config.ini")),
          "[Server]\r\nname = \"A # B\" ; why\r\nlisten=[::1]:4000, 127.0.0.1:0\r\n"
          "trusted_proxies = 10.0.0.0/8, ::1\r\n[limits]\r\nparty_size = 3\r\n"};
}

/// A line "@@ NAME" starts a file.
template <Family Kind>
void run_import(std::string_view bytes) {
  const std::string text = decoded(bytes);
  std::vector<world::Source> areas;
  for (std::string_view rest = text; !rest.empty();) {
    const std::string_view line = world::take_line(rest);
    if (line.starts_with("@@ ")) {
      areas.push_back({std::string(line.substr(3)), ""});
    } else if (!areas.empty()) {
      areas.back().text.append(line).append("\n");
    }
  }
  world::diku::Tally tally;
  const world::diku::Converted converted = convert(Kind, areas, tally);
  if (!converted.files.empty()) {
    const world::Loaded loaded = world::load_world("w", converted.files);
    require(loaded.world != nullptr, "what is imported loads:\n" + loaded.report.text());
  }
}

template <Family Kind>
Inputs import_seeds() {
  world::diku::Tally tally;
  const std::string folder = Kind == Family::Rom ? "tests/areas/rom" : "tests/areas/circle";
  Inputs seeds{""};
  for (const world::Source& area : gather(Kind, test::source_path(folder), tally).areas) {
    seeds.push_back("@@ " + std::filesystem::path(area.name).filename().string() + "\n" +
                    area.text);
    seeds.front() += seeds.back();
  }
  return seeds;
}

}  // namespace

std::vector<Target> file_targets() {
  return {{"world", run_world, world_seeds},
          {"config", run_config, config_seeds},
          {"circle", run_import<Family::Circle>, import_seeds<Family::Circle>},
          {"rom", run_import<Family::Rom>, import_seeds<Family::Rom>}};
}

}  // namespace fuzz
