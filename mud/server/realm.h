#pragma once

#include <cstdint>
#include <exception>
#include <functional>
#include <string>

#include "mud/replay/recorder.h"
#include "mud/server/accounts.h"
#include "mud/server/allowance.h"
#include "mud/server/clock.h"
#include "mud/server/log.h"
#include "mud/server/metrics.h"
#include "mud/server/parties.h"
#include "mud/server/roster.h"
#include "mud/server/sanctions.h"
#include "mud/server/saver.h"
#include "mud/server/sessions.h"
#include "mud/server/settings.h"
#include "mud/server/slow_lane.h"
#include "mud/server/stages.h"
#include "mud/server/worlds.h"
#include "mud/view/library.h"

namespace net {
class Receiver;
}

namespace mud {

struct Backing {
  Store& store;
  net::Worker& disk;
  net::Worker& hasher;
};

/// The whole server but for its sockets, threads and clock, which are lent to it. The daemon,
/// `rushlight play` and the tests each drive one.
struct Realm {
  using Random = std::function<std::uint64_t()>;

  Realm(Settings chosen, Library texts, Worlds offered, const Backing& backing, Random source);

  /// Greets a new client. Null if it was turned away.
  net::Receiver* connect(net::Link& link);
  /// Rings the alarms that are due by the clock.
  void ring_alarms();
  /// Logs an exception that cost one command or timed step, and counts it.
  void note_fault(const std::string& doing, const std::exception& error);
  /// Counts it, and logs `message` unless that is empty.
  void note_drop(Drop why, const std::string& message = {});
  /// Call before the links are flushed.
  void end_turn();
  /// By the calendar, which can jump. Nothing is to be deleted by it.
  [[nodiscard]] std::int64_t unix_time() const { return date ? date() : uptime().count(); }
  [[nodiscard]] std::chrono::seconds uptime() const {
    return std::chrono::duration_cast<std::chrono::seconds>(clock.now() - started);
  }
  [[nodiscard]] const Language& language_for(const Preferences& preferences) const;

  Settings settings;
  Library library;
  Catalogue first_words;  ///< The English that it started with, which reloaded messages must fit.
  bool library_on_disk_is_unfit = false;
  Worlds worlds;
  Accounts accounts;
  Random random;         ///< For ids, party codes and the seeds of games.
  bool offline = false;  ///< One player, and so no verbs that need others or an account.

  int faults = 0;
  std::string version;
  std::string web_url;  ///< Of the page for browsers, if that is known.
  int tls_port = 0;
  // Set by whoever runs the realm.
  std::function<void()> reload;  ///< Has every world, message and page read again.
  std::function<void()> reload_settings;
  std::function<void()> restart;
  std::function<void()> shut_down;

  Clock clock;
  std::function<std::int64_t()> date;
  Time started{};
  Metrics metrics;
  Allowance logins{clock, settings.logins_per_minute, "limits.logins_per_minute"};
  Allowance new_games{clock, settings.games_per_minute, "limits.games_per_minute"};
  Allowance code_guesses{clock, settings.wrong_codes_per_minute, "limits.wrong_codes_per_minute"};
  Allowance gossip{clock, settings.gossip_per_minute, "limits.gossip_per_minute"};
  SparingLog sparing_log{clock};
  SlowLane slow_lane{clock};
  Sanctions sanctions;
  Saver saver;
  Recorder recorder;
  Stages stages{*this};
  Parties parties{*this};
  Roster roster{*this};
  Sessions sessions{*this};
};

}  // namespace mud
