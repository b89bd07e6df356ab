#pragma once

// Merges an overlay into the world that it extends, as JSON, before the loader reads either.

#include <span>
#include <string>

#include "world/load/contents.h"

namespace world {

/// A value, and the file that it is written in.
struct Located {
  const Json* json = nullptr;
  const Source* source = nullptr;
};

/// What an overlay's value does to the one below it.
enum class Merging : std::uint8_t { Replaces, Adds, ByKey };
[[nodiscard]] Merging merging_of(const keys::Type& declared, const Json& base, const Json& patch);

/// `base` as `patch` changes it: objects are merged key by key, and null removes a key.
[[nodiscard]] Json merged(Grafter& grafter, const keys::Type& declared, const Json& base,
                          Located patch);

/// The world that a file says that it extends, or else empty.
[[nodiscard]] std::string extended_by(const Json& file);

/// Moves into the files `below` whatever the `overlay` says about their definitions, and leaves
/// the overlay with what is new. It changes the trees in place.
void apply_overlay(Grafter& grafter, std::span<const Located> below,
                   std::span<const Located> overlay);

}  // namespace world
