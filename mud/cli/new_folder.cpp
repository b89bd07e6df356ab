#include "mud/cli/new_folder.h"

#include <algorithm>
#include <cerrno>
#include <fstream>
#include <stdexcept>
#include <string_view>
#include <system_error>

#include "mud/cli/paths.h"
#include "world/load/world_files.h"
#include "world/text/unicode.h"

namespace mud {

namespace fs = std::filesystem;

std::string unused_folder(const std::string& given) {
  std::error_code error;
  if (fs::exists(fs::symlink_status(given, error)) &&
      !(fs::is_directory(given, error) && fs::is_empty(given, error))) {
    throw std::runtime_error(world::printable(given) +
                             " exists already, and is left as it is; name a new or empty folder");
  }
  // A leading dash would make it a flag.
  return given.starts_with('-') ? "./" + given : given;
}

std::string new_world_id(const fs::path& folder) {
  const fs::path whole = fs::absolute(folder).lexically_normal();
  std::string id = (whole.has_filename() ? whole : whole.parent_path()).filename().string();
  const std::string refusal = "a world cannot be called " + world::quote(id) + ": ";
  if (id.empty() || id != world::trimmed(world::printable(id))) {
    throw std::runtime_error(refusal + "players could not type it");
  }
  if (world::is_skipped_name(id)) {
    throw std::runtime_error(refusal + "a server skips hidden files and editors' backups");
  }
  const std::vector<std::string> bundled = world::find_worlds(data_folder() + "/worlds");
  if (std::any_of(bundled.begin(), bundled.end(), [&](const std::string& path) {
        return world::fold(world::world_id(path)) == world::fold(id);
      })) {
    throw std::runtime_error(refusal + "it would replace the bundled world of that name");
  }
  return id;
}

void write_files(const fs::path& folder, const std::vector<world::Source>& files) {
  std::vector<fs::path> made;
  try {
    for (const world::Source& file : files) {
      const fs::path path = folder / file.name;
      if (fs::create_directories(path.parent_path())) {
        made.push_back(path.parent_path());
      }
      std::ofstream out(made.emplace_back(path), std::ios::binary);
      out << file.text;
      out.close();
      if (!out) {
        throw std::system_error(errno, std::generic_category());
      }
    }
  } catch (const std::system_error& error) {
    std::error_code ignored;
    for (; !made.empty(); made.pop_back()) {
      fs::remove(made.back(), ignored);
    }
    throw std::runtime_error("cannot write in " + world::printable(folder.string()) + ": " +
                             error.code().message());
  }
}

std::string how_to_play(const fs::path& folder, const fs::path& worlds_dir, const std::string& id) {
  const std::string program = "  " + shell_word(binary_as_started());
  const std::string path = shell_word(folder.string());
  std::string text = "Edit it in a browser:\n" + program + " edit " + path + "\n";
  text += "Play it alone:\n" + program + " play " + path + "\n";
  text += "Serve it; players then type \"play " + id + "\":\n";
  return text + program + " serve --worlds.dir=" + shell_word(worlds_dir.string()) + "\n";
}

std::string shell_word(const std::string& word) {
  constexpr std::string_view kPlain =
      "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789+,-./:@_";
  if (word.find_first_not_of(kPlain) == std::string::npos) {
    return word;
  }
  std::string quoted = "'";
  for (const char c : word) {
    quoted += c == '\'' ? "'\\''" : std::string(1, c);
  }
  return quoted + "'";
}

}  // namespace mud
