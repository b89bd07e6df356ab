#include <cstdio>
#include <filesystem>
#include <stdexcept>
#include <string_view>

#include "mud/cli/flags.h"
#include "mud/cli/new_folder.h"
#include "mud/cli/paths.h"
#include "mud/cli/subcommands.h"
#include "world/text/unicode.h"

namespace mud {
namespace {

namespace fs = std::filesystem;

/// `inner` must be new. If a file cannot be written, it is removed again.
void copy_starter_files(const fs::path& inner) {
  const fs::path data = data_folder();
  for (const auto& [from, to] :
       {std::pair(data / "new/world.json", inner / "world.json"),
        {data / "schema/world.schema.json", inner / ".world.schema.json"},
        {data / "schema/luarc.json", inner / ".luarc.json"},
        {data / "schema/rushlight.lua", inner / ".annotations/rushlight.lua"}}) {
    std::error_code error;
    fs::create_directories(to.parent_path(), error);
    if (fs::copy_file(from, to, error)) {
      // The installed original may be read-only.
      fs::permissions(to, fs::perms::owner_write, fs::perm_options::add, error);
    }
    if (error) {
      std::error_code ignored;
      fs::remove_all(inner, ignored);
      throw std::runtime_error("cannot copy " + from.string() + " to " + to.string() + ": " +
                               error.message());
    }
  }
}

}  // namespace

int run_new(const Words& words) {
  const CommandLine command_line = parse_command_line(words, {});
  if (command_line.words.size() != 1 || command_line.words.front().empty()) {
    throw UsageError("expected the name of one new folder");
  }
  const fs::path folder = unused_folder(command_line.words.front());
  std::error_code error;

  // With the files in FOLDER/ID, FOLDER is both the world ID and a `worlds.dir` that holds only
  // that world, whatever lies beside it.
  const std::string id = new_world_id(folder);
  const fs::path inner = folder / id;
  if (!fs::create_directories(inner, error)) {
    throw std::runtime_error("cannot make " + world::printable(inner.string()) + ": " +
                             (error ? error.message() : "it exists already"));
  }
  try {
    copy_starter_files(inner);
  } catch (const std::exception&) {
    fs::remove_all(inner, error);
    throw;
  }

  const std::string program = "  " + shell_word(binary_as_started());
  const std::string path = shell_word(folder.string());
  std::string text = "Wrote " + (inner / "world.json").string() + ". Open it in your editor.\n";
  text += "\nCheck it, and prove that it can be won:\n" + program + " check --solve " + path + "\n";
  text += how_to_play(folder, folder, id);
  std::fputs(text.c_str(), stdout);
  return kExitFine;
}

}  // namespace mud
