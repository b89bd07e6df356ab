#pragma once

#include <cstdint>
#include <exception>
#include <functional>
#include <string>

#include "mud/base/clock.h"
#include "mud/base/log.h"
#include "mud/base/metrics.h"
#include "mud/base/settings.h"

namespace mud {

/// What the process gives every part of the server: settings, time, randomness and somewhere to
/// report trouble. It knows nothing of players or games.
struct Environment {
  /// Logs an exception that ended one command or timed step, and counts it.
  void note_fault(const std::string& doing, const std::exception& error);
  /// Counts a refused or lost connection, and logs `message` unless that is empty.
  void note_drop(Drop why, const std::string& message = {});

  Settings settings;
  std::function<std::uint64_t()> random;  ///< For ids, party codes and the seeds of games.
  bool offline = false;                   ///< In `rushlight play`: one player, and no accounts.
  std::string version;
  std::string web_url;  ///< Of the page for browsers; empty if it is not known.
  int tls_port = 0;     ///< 0 if there is none.
  int ssh_port = 0;     ///< The same.
  // Of the package that the web port has for Mudlet. The version is empty if there is none.
  std::string mudlet_path;
  std::string mudlet_version;
  Clock clock;
  Metrics metrics;
  ThrottledLog throttled_log{clock};
};

}  // namespace mud
