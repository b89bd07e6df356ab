#pragma once

#include <string>
#include <vector>

#include "mud/base/settings.h"
#include "mud/cli/flags.h"

namespace mud {

/// A flag for each setting, named by its key.
[[nodiscard]] std::vector<Flag> setting_flags();
/// Whether the setting is free text, in which '#' and ';' might be meant.
[[nodiscard]] bool is_text_setting(const std::string& key);

/// A relative path is taken from `folder`. Throws std::invalid_argument, naming the cause.
void set_setting(Settings& settings, const std::string& key, const std::string& value,
                 const std::string& folder);
/// As it would be written in config.ini.
[[nodiscard]] std::string get_setting(const Settings& settings, const std::string& key);

/// Takes from `wanted` what a running server can change.
[[nodiscard]] SettingsChange change_settings(const Settings& current, const Settings& wanted);

/// Every flag with its default, for --help.
[[nodiscard]] std::string describe_settings();

}  // namespace mud
