#pragma once

// Swaps changed files and settings into a running server.

#include "mud/host/file_watcher.h"

namespace mud {

struct Findings;
struct Server;

/// Each world is taken whole or not at all. It tells the log and the builders who are connected.
void apply_changes(Server& server, Changes changes);
void apply_settings(Server& server, const SettingsChange& change);
/// For a world that an editor has checked and saved, and will tell of itself. Returns its new
/// warnings.
[[nodiscard]] std::vector<world::Diagnostic> apply_edit(Server& server, world::Loaded loaded);

/// Warns the log and the builders if the solver has found that an adventure cannot be won.
void announce_findings(const Server& server, const std::string& world, const Findings& findings);

}  // namespace mud
