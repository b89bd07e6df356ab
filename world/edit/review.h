#pragma once

#include "world/edit/permissions.h"

namespace world::edit {

/// Compares the world that an edit would give with the one before it. Throws Refused if the builder
/// may not make that difference, or would pass their quota.
void require_result_allowed(Document& document, const Builder& builder, const Patch& patch,
                            const Loaded& after);

}  // namespace world::edit
