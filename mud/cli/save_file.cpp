#include "mud/cli/save_file.h"

#include <fmt/core.h>

#include <filesystem>
#include <fstream>
#include <sstream>

#include "mud/store/schema.h"
#include "world/analysis/playing.h"
#include "world/load/report.h"
#include "world/save/codec.h"
#include "world/save/parts.h"

namespace mud {
namespace {

struct SoloSave {
  int version = 0;
  std::string world;
  std::vector<world::SavedPart> parts;
};

void fields(auto& f, SoloSave& x) { f("save", x.version)("world", x.world)("parts", x.parts); }

world::Game game_in(const std::string& text, const world::World& world) {
  if (text.find(R"("save")") == std::string::npos) {
    throw std::runtime_error("it is not a saved game");
  }
  const auto save = world::from_json<SoloSave>({text});
  if (save.version < 1 || save.version > SaveFile::kVersion) {
    throw std::runtime_error(
        fmt::format("it is of version {}, and this Rushlight reads up to version {}", save.version,
                    SaveFile::kVersion));
  }
  if (save.world != world.id) {
    throw std::runtime_error("it is a game of " + world::quote(save.world));
  }
  world::Game game = world::open_parts(save.parts);
  if (game.heroes.size() != 1 || !game.heroes.contains(world::kLoneHero) || !game.parties.empty()) {
    throw std::runtime_error("it is not a game of one hero");
  }
  world::apply(world, game, world::action::Reopen{});
  return game;
}

}  // namespace

SaveFile::SaveFile(const std::string& path, const world::World& world)
    : path_(std::filesystem::weakly_canonical(path).string()), world_(world) {}

std::optional<world::Game> SaveFile::read() const {
  if (!std::filesystem::exists(path_) ||
      (std::filesystem::is_regular_file(path_) && std::filesystem::is_empty(path_))) {
    return std::nullopt;
  }
  try {
    std::ostringstream text;
    if (!std::filesystem::is_regular_file(path_) ||
        !(text << std::ifstream(path_, std::ios::binary).rdbuf())) {
      throw std::runtime_error("it cannot be read as a file");
    }
    world::Game game = game_in(text.str(), world_);
    return game.progress.outcome == world::Outcome::Undecided ? std::optional(std::move(game))
                                                              : std::nullopt;
  } catch (const std::exception& error) {
    throw std::runtime_error("cannot resume " + path_ +
                             ", which is left as it is: " + error.what());
  }
}

void SaveFile::write(const world::Game& game) {
  std::string text = world::to_json(SoloSave{kVersion, world_.id, all_parts(game)}) + "\n";
  if (text == written_) {
    return;
  }
  try {
    write_whole(path_, [&](const std::string& partial) {
      if (!(std::ofstream(partial, std::ios::binary) << text).flush()) {
        throw StoreError(std::generic_category().message(errno));
      }
    });
  } catch (const StoreError& error) {
    throw std::runtime_error("cannot save to " + path_ + ": " + error.what());
  }
  written_ = std::move(text);
}

}  // namespace mud
