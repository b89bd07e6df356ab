#pragma once

// Who may change what. It judges what an edit does to the files, whichever operation made it, so
// that no way of editing can go round it. review.h does the same for the world that results.

#include <cstddef>
#include <string>

#include "world/edit/document.h"

namespace world::edit {

struct Builder {
  std::string name;
  bool is_admin = false;
  // For each of these, 0 is no limit.
  std::size_t most_drafts = 0;  ///< Draft zones that they may own in one world.
  std::size_t most_bytes = 0;   ///< In one zone, or in one world that has builders of its own.
};

[[nodiscard]] bool owns(const Builders& builders, const std::string& name);
[[nodiscard]] bool is_among(const Builders& builders, const std::string& name);

/// Whether they may edit what is in a zone, or in no zone.
[[nodiscard]] bool may_edit(const World& world, const Builder& builder, ZoneId zone);
/// The same for a definition. The game's settings and classes affect everyone, and so are not open.
[[nodiscard]] bool may_edit(Document& document, const Builder& builder, const Name& name);
[[nodiscard]] bool may_edit(const Document& document, const Builder& builder, const File& file);
/// Whether they may spawn, purge and reset in a zone. Only a list of builders rules that out.
[[nodiscard]] bool may_conjure(const World& world, const Builder& builder, ZoneId zone);

// Each of these throws Refused.
void require_zone(const World& world, const Builder& builder, ZoneId zone);
void require_allowed(Document& document, const Builder& builder, const Name& name);
void require_files_allowed(Document& document, const Builder& builder, const Patch& patch);

}  // namespace world::edit
