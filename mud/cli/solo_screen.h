#pragma once

#include <memory>
#include <optional>

#include "mud/cli/save_file.h"
#include "mud/host/solo.h"

namespace mud {

/// `rushlight play --screen`. `file` is that of --save. Returns the exit status.
int play_on_screen(const Library& library, const std::shared_ptr<const world::World>& world,
                   Solo::Options options, std::optional<SaveFile> file, bool colour);

}  // namespace mud
