#pragma once

#include <filesystem>
#include <string>

namespace mud {

/// What Mudlet downloads and installs when it is sent `Client.GUI`.
struct MudletPackage {
  std::string xml;
  std::string version;  ///< Decimal digits that change with `xml`.
};

/// Makes one script of the folder's Lua files, which can `require` each other. It runs main.lua.
/// Throws std::runtime_error, naming the file and the cause.
[[nodiscard]] MudletPackage load_mudlet_package(const std::filesystem::path& folder);

}  // namespace mud
