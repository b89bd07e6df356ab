#include "world/generate/theme.h"

#include <algorithm>
#include <filesystem>
#include <stdexcept>

#include "world/generate/chance.h"
#include "world/generate/slots.h"
#include "world/load/world_files.h"
#include "world/text/suggest.h"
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

/// Any key can be a slot's value, so a misspelt one is known only by having no slot.
void expect_every_key_used(const Tree& own, std::set<std::string> used) {
  used.insert({"antechamber", "curio", "entrance", "finds", "foes", "kind", "lair", "name",
               "own-room", "passages", "prize", "puzzles", "regions", "rooms", "shortcuts",
               "ways"});
  const auto check = [&](const Tree& words) {
    for (const Tree& member : words.expect(Tree::Type::Object).children) {
      if (!used.contains(member.key)) {
        member.fail("nothing uses " + quote(member.key) +
                    Suggestion(member.key).consider_all(used).hint());
      }
    }
  };
  check(own);
  for (const Tree& region : own.list_at("regions", 2)) {
    check(region);
    std::ranges::for_each(region.list_at("puzzles", 1), check);
    if (const Tree* curio = region.find("curio")) {
      check(*curio);
    }
  }
}

}  // namespace

Theme read_theme(const Request& request, Dice& dice) {
  const std::string path = path_of_theme(request);
  Theme theme{Tree::object(), Tree::read(path)};
  for (const std::string& common : json_files_in(fs::path(request.themes_folder) / "common")) {
    theme.common.merge(Tree::read(common));
  }
  std::set<std::string> slots;
  collect_slots(theme.common, slots);
  collect_slots(theme.own, slots);
  decide(theme.own, dice);
  decide(theme.common, dice);
  expect_every_key_used(theme.own, std::move(slots));
  return theme;
}

}  // namespace world::generate
