#include "mud/cli/configuration.h"

#include <cstdio>
#include <filesystem>

#include "mud/cli/config_file.h"
#include "mud/cli/paths.h"
#include "mud/cli/settings_table.h"
#include "world/text/unicode.h"

namespace mud {
namespace {

constexpr std::size_t kMostConfigBytes = 1UL << 20U;

Configuration read_configuration(const Words& command_line, const std::vector<Flag>& own_flags,
                                 std::string& file, world::Report& report) {
  std::vector<Flag> flags = setting_flags();
  flags.push_back({"config"});
  flags.insert(flags.end(), own_flags.begin(), own_flags.end());
  Configuration read{{}, parse_command_line(command_line, flags)};

  file = read.rest.has("config") ? read.rest.flags["config"] : usual_config_file();
  if (!file.empty()) {
    if (const std::optional<world::Source> source = read_source(file, kMostConfigBytes, report)) {
      read_config(*source, read.settings, report);
    }
  }
  for (const Flag& flag : setting_flags()) {
    try {
      if (const auto given = read.rest.flags.extract(flag.name)) {
        set_setting(read.settings, flag.name, given.mapped(), "");
      }
    } catch (const std::invalid_argument& error) {
      throw UsageError(std::string("--") + error.what());
    }
  }
  if (read.settings.store_path.empty() && !report.has_errors()) {
    read.settings.store_path = state_folder() + "/rushlight.db";
  }
  read.settings.built_dir =
      (std::filesystem::path(read.settings.store_path).parent_path() / "built").string();
  return read;
}

}  // namespace

std::optional<Configuration> configure(const Words& command_line,
                                       const std::vector<Flag>& own_flags) {
  std::string file;
  world::Report report;
  Configuration read = read_configuration(command_line, own_flags, file, report);
  std::fputs(report.text().c_str(), stderr);
  if (report.has_errors()) {
    return std::nullopt;
  }
  const std::string origin = file.empty() ? "no config file" : file;
  std::fputs(("Using " + origin + " and the store " + read.settings.store_path + "\n").c_str(),
             stderr);
  return read;
}

SettingsChange reconfigure(const Words& command_line, const Settings& current) {
  std::string file;
  world::Report report;
  const Settings wanted = read_configuration(command_line, {}, file, report).settings;
  if (report.has_errors()) {
    return {.settings = current, .fault = std::string(world::trimmed(report.text()))};
  }
  return change_settings(current, wanted);
}

}  // namespace mud
