#pragma once

// Loads a world in spite of errors in its draft zones, so that they hold up nobody else.

#include <map>
#include <string>

#include "world/load/load.h"

namespace world::edit {

struct DraftCopy {
  ZoneId zone;
  std::string text;
};

/// The files of a world's draft zones as they last loaded, by name.
using DraftCopies = std::map<std::string, DraftCopy>;

/// The world must have loaded.
[[nodiscard]] DraftCopies draft_copies_of(const Loaded& loaded);

/// A draft zone with an error is loaded from its copies. If it has none, it is left out, with the
/// links that lead into it. See Loaded::set_aside.
[[nodiscard]] Loaded load_around_drafts(const Stack& stack, const DraftCopies& copies,
                                        const Unsaved& unsaved = {});

}  // namespace world::edit
