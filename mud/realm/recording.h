#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "world/load/report.h"
#include "world/play/apply.h"
#include "world/save/parts.h"

namespace mud {

/// Version 1 differs only in numbering its variants, and is still read.
inline constexpr int kRecordingVersion = 2;

using Names = std::map<world::HeroId, std::string>;

struct RecordingHead {
  int version = kRecordingVersion;
  std::string world;
  std::string path;
  std::uint64_t fingerprint = 0;
  Names names;
  std::vector<world::SavedPart> snapshot;
  std::vector<world::Source> files;  ///< Of a world that has none on disk.
};

struct RecordedAction {
  world::Action action;
  std::uint64_t digest = 0;
  Names names;  ///< That are new or have changed.
};

/// Of the parts of the game that an action has changed, as they are after it.
[[nodiscard]] std::uint64_t digest_of(const world::Game& game, const world::Touched& touched);

// A recording is lines of JSON: the head, then each action. Decoding throws std::runtime_error.
[[nodiscard]] std::string encode(const RecordingHead& head);
[[nodiscard]] std::string encode(const RecordedAction& action);
[[nodiscard]] RecordingHead decode_head(const std::string& line);
[[nodiscard]] RecordedAction decode_action(const std::string& line);
[[nodiscard]] bool is_recording(const std::string& path);

}  // namespace mud
