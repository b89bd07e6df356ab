#include "mud/cli/configuration.h"

#include <cstdio>
#include <filesystem>

#include "mud/cli/config_file.h"
#include "mud/cli/paths.h"
#include "mud/cli/settings_table.h"

namespace mud {
namespace {

constexpr std::size_t kMostConfigBytes = 1UL << 20U;

/// Empty if there is none.
std::string usual_config_file() {
  for (const char* path : {"./config.ini", "/etc/rushlight/config.ini"}) {
    if (std::error_code error; std::filesystem::exists(path, error)) {
      return path;
    }
  }
  return {};
}

}  // namespace

std::optional<Configuration> configure(const Words& command_line) {
  std::vector<Flag> flags = setting_flags();
  flags.push_back({"config"});
  CommandLine parsed = parse_command_line(command_line, flags);
  const std::string file = parsed.has("config") ? parsed.flags["config"] : usual_config_file();
  parsed.flags.erase("config");

  Settings settings;
  world::Report report;
  if (!file.empty()) {
    if (const std::optional<world::Source> source = read_source(file, kMostConfigBytes, report)) {
      read_config(*source, settings, report);
    }
  }
  std::fputs(report.text().c_str(), stderr);
  if (report.has_errors()) {
    return std::nullopt;
  }
  for (const auto& [key, value] : parsed.flags) {
    try {
      set_setting(settings, key, value, "");
    } catch (const std::invalid_argument& error) {
      throw UsageError(std::string("--") + error.what());
    }
  }
  if (settings.store_path.empty()) {
    settings.store_path = state_folder() + "/rushlight.db";
  }
  const std::string origin = file.empty() ? "no config file" : file;
  std::fputs(("Using " + origin + " and the store " + settings.store_path + "\n").c_str(), stderr);
  return Configuration{std::move(settings), std::move(parsed.words)};
}

}  // namespace mud
