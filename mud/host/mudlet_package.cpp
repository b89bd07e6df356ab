#include "mud/host/mudlet_package.h"

#include <set>
#include <stdexcept>
#include <string_view>

#include "world/model/ids.h"
#include "world/text/text_file.h"

namespace mud {
namespace {

constexpr std::size_t kMostLuaFileBytes = 64UL * 1024;

/// Mudlet has one Lua state for all packages, so the modules stay out of its `package.loaded`.
constexpr std::string_view kOwnRequire = R"(local modules, loaded = {}, {}
local function require(name)
  loaded[name] = loaded[name] or modules[name]()
  return loaded[name]
end
)";

constexpr std::string_view kBeforeScript = R"(<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE MudletPackage>
<MudletPackage version="1.001">
<ScriptPackage>
<Script isActive="yes" isFolder="no">
<name>Rushlight</name>
<script>)";

constexpr std::string_view kAfterScript = R"(</script>
</Script>
</ScriptPackage>
</MudletPackage>
)";

std::string as_xml_text(std::string_view text) {
  std::string escaped;
  for (const char c : text) {
    if (c == '&') {
      escaped += "&amp;";
    } else if (c == '<') {
      escaped += "&lt;";
    } else if (c == '>') {
      escaped += "&gt;";
    } else {
      escaped += c;
    }
  }
  return escaped;
}

std::string as_lua_module(const std::filesystem::path& file) {
  try {
    return "\nmodules[\"" + file.stem().string() + "\"] = function()\n" +
           world::read_text_file(file.string(), kMostLuaFileBytes) + "\nend\n";
  } catch (const world::TextFileError& error) {
    throw std::runtime_error(file.string() + ": " + error.what());
  }
}

}  // namespace

MudletPackage load_mudlet_package(const std::filesystem::path& folder) {
  // In name order, so that the version depends only on the content.
  std::set<std::filesystem::path> files{folder / "main.lua"};
  for (const auto& entry : std::filesystem::directory_iterator(folder)) {
    if (entry.path().extension() == ".lua" && !entry.path().filename().string().starts_with('.')) {
      files.insert(entry.path());
    }
  }
  std::string script(kOwnRequire);
  for (const std::filesystem::path& file : files) {
    script += as_lua_module(file);
  }
  script += "\nrequire(\"main\")\n";

  MudletPackage package;
  package.xml.append(kBeforeScript).append(as_xml_text(script)).append(kAfterScript);
  // 31 bits, so that it also fits where a version is read as an int.
  package.version = std::to_string(world::Id<MudletPackage>::of(package.xml).value % 0x7FFFFFFF);
  return package;
}

}  // namespace mud
