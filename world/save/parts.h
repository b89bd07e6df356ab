#pragma once

// A Game as separate pieces of JSON, so that a save writes only what has changed.

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "world/play/apply.h"

namespace world {

struct StoredHero;

struct SavedPart {
  /// These numbers are written to the database, and must not change.
  enum class Kind : std::uint8_t {
    Common = 0,
    Hero = 1,
    Room = 2,
    Party = 3,
    Container = 4,
    Story = 5,
    Outline = 6,
    Own = 7,
    Checkpoint = 8,
  };

  Kind kind = Kind::Common;
  std::uint64_t id = 0;
  std::optional<std::string> json;  ///< None if the part no longer exists.
  bool playing = false;             ///< For a hero: whether they are in play.
};

void fields(auto& f, SavedPart& x) { f("kind", x.kind)("id", x.id)("json", x.json); }

/// Encodes the common part, and the parts in `touched`.
[[nodiscard]] std::vector<SavedPart> save_parts(const Game& game, const Touched& touched);

[[nodiscard]] Touched all_of(const Game& game);
[[nodiscard]] std::vector<SavedPart> all_parts(const Game& game);

/// A part of an older format as this version would write it. Throws std::runtime_error if it is
/// damaged.
[[nodiscard]] std::string rewritten(const SavedPart& part);

/// Throws std::runtime_error if a part is damaged. The game needs action::Reopen before any other.
[[nodiscard]] Game open_parts(const std::vector<SavedPart>& parts);

// As one piece of JSON. Decoding throws std::runtime_error if that is damaged.
[[nodiscard]] std::string encode_parts(const std::vector<SavedPart>& parts);
[[nodiscard]] std::vector<SavedPart> decode_parts(const std::string& json);
[[nodiscard]] std::string encode_hero(const StoredHero& stored);
[[nodiscard]] StoredHero decode_hero(const std::string& json);

}  // namespace world
