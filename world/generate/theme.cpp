#include "world/generate/theme.h"

#include <algorithm>
#include <filesystem>
#include <stdexcept>

#include "world/generate/chance.h"
#include "world/load/world_files.h"
#include "world/text/unicode.h"

namespace world::generate {
namespace {

namespace fs = std::filesystem;

/// In name order.
std::vector<std::string> json_files_in(const fs::path& folder) {
  std::vector<std::string> paths;
  std::error_code error;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, error)) {
    if (entry.path().extension() == ".json" && !is_skipped_name(entry.path().filename().string())) {
      paths.push_back(entry.path().string());
    }
  }
  if (paths.empty()) {
    throw std::runtime_error("cannot read themes from " + printable(folder.string()) + ": " +
                             (error ? error.message() : "it has no .json file"));
  }
  std::sort(paths.begin(), paths.end());
  return paths;
}

std::string path_of_theme(const Request& request) {
  const std::vector<std::string> paths = json_files_in(request.themes_folder);
  if (request.theme.empty()) {
    return paths[request.seed % paths.size()];
  }
  std::string names;
  for (const std::string& path : paths) {
    if (world_id(path) == request.theme) {
      return path;
    }
    names += (names.empty() ? "" : ", ") + world_id(path);
  }
  if (std::error_code error; !fs::exists(request.theme, error)) {
    throw std::runtime_error("there is no theme or file called " + quote(request.theme) +
                             "; the themes are " + names);
  }
  return request.theme;
}

void decide(Tree& tree, Dice& dice) {
  while (tree.find("one-of") != nullptr) {
    Tree chosen = one_of(dice, tree.list_at("one-of", 1)).expect(Tree::Type::Object);
    tree.take("one-of");
    tree.merge(std::move(chosen));
  }
  for (Tree& child : tree.children) {
    decide(child, dice);
  }
}

}  // namespace

Theme read_theme(const Request& request, Dice& dice) {
  const std::string path = path_of_theme(request);
  Theme theme{Tree::object(), Tree::read(path)};
  for (const std::string& common : json_files_in(fs::path(request.themes_folder) / "common")) {
    theme.common.merge(Tree::read(common));
  }
  decide(theme.own, dice);
  decide(theme.common, dice);
  return theme;
}

}  // namespace world::generate
