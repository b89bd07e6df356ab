#include "mud/server/daemon.h"

#include <sys/resource.h>

#include <csignal>
#include <stdexcept>

#include "mud/server/log.h"
#include "mud/server/realm.h"
#include "mud/server/recall.h"
#include "mud/server/reloader.h"
#include "mud/store/lock.h"
#include "mud/store/store.h"
#include "net/telnet_server.h"
#include "net/worker.h"

namespace mud {
namespace {

/// Each session has at most one job under way, so this is how many can be logging in at once.
constexpr std::size_t kMostQueuedJobs = 4096;

void prepare_process() {
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);  // A store at its size limit is a full disk, and no reason to die.
  rlimit files{};
  if (getrlimit(RLIMIT_NOFILE, &files) == 0) {
    files.rlim_cur = files.rlim_max;
    setrlimit(RLIMIT_NOFILE, &files);
  }
}

void warn_about(const Settings& settings) {
  const Settings defaults;
  if (settings.hash_memory_kib < defaults.hash_memory_kib ||
      settings.hash_passes < defaults.hash_passes) {
    log(Level::Warning, "password hashing is weaker than the default, which suits only load tests");
  }
  for (const auto& [key, value] : {std::pair("tls_listen", &settings.tls_listen),
                                   std::pair("web_listen", &settings.web_listen),
                                   std::pair("metrics_listen", &settings.metrics_listen)}) {
    if (!value->empty()) {
      log(Level::Warning, std::string("server.") + key + " is ignored: only telnet is served");
    }
  }
}

/// The address that a player on this machine would use.
std::string reachable_host(const net::Address& address) {
  if (address.host == "0.0.0.0" || address.host == "::") {
    return address.is_ipv6() ? "::1" : "127.0.0.1";
  }
  return address.host;
}

/// Lends a Realm the loop's time, sockets and threads.
class Daemon {
 public:
  Daemon(const Settings& settings, Library library, Worlds worlds, Watch watch, Store& store)
      : realm_(settings, std::move(library), std::move(worlds), {store, *disk_, *hasher_},
               random_bits),
        server_(loop_, static_cast<std::size_t>(settings.output_kib) * 1024,
                [this](net::Link& link) { return realm_.connect(link); }) {
    realm_.clock.follow([this] { return loop_.now(); });
    realm_.unix_time_at_zero =
        std::chrono::duration_cast<Time>(std::chrono::system_clock::now().time_since_epoch()) -
        loop_.now();
    for (const SavedGame& game : SavedGames(store).shared_games()) {
      revive(realm_, game);
    }
    reloader_.emplace(realm_, *loader_, std::move(watch));
    realm_.reload = [this] { reloader_->force(); };
  }

  void run() {
    std::vector<net::Address> bound;
    for (const net::Address& address : net::parse_addresses(realm_.settings.listen)) {
      bound.push_back(server_.listen(address));
    }
    if (bound.empty()) {
      log(Level::Warning, "server.listen is empty, so nobody can connect");
    }
    for (const net::Address& address : bound) {
      log(Level::Info, "listening on " + address.text() + "; to play: telnet " +
                           reachable_host(address) + " " + std::to_string(address.port));
    }
    loop_.run();
    realm_.sessions.hang_up_all();
    server_.flush();
    disk_.reset();
    realm_.saver.finish();
    log(Level::Info, "saved and stopped");
  }

 private:
  void end_turn() {
    realm_.end_turn();
    if (server_.flush()) {
      before_sleep_.stay_awake();
    }
    if (const std::optional<Time> next = realm_.clock.next_alarm()) {
      alarm_.start(*next - loop_.now());
    }
  }

  net::Loop loop_;
  std::unique_ptr<net::Worker> disk_ =
      start_worker(loop_, kMostQueuedJobs, net::Unfinished::Finish);
  std::unique_ptr<net::Worker> hasher_ =
      start_worker(loop_, kMostQueuedJobs, net::Unfinished::Drop);
  std::unique_ptr<net::Worker> loader_ = start_worker(loop_, 1, net::Unfinished::Drop);
  Realm realm_;
  net::TelnetServer server_;
  std::optional<Reloader> reloader_;
  net::Timer alarm_{loop_, [this] { realm_.ring_alarms(); }};
  net::BeforeSleep before_sleep_{loop_, [this] { end_turn(); }};
  net::Signal terminate_{loop_, SIGTERM, [this] { loop_.stop(); }};
  net::Signal hang_up_{loop_, SIGHUP, [this] { realm_.reload(); }};
  net::Signal interrupt_{loop_, SIGINT, [this] { loop_.stop(); }};
};

}  // namespace

void run_daemon(const Settings& settings, const std::string& data_folder) {
  start_log();
  prepare_process();
  warn_about(settings);
  Watch watch(data_folder);
  Changes found = watch.look(settings, true);
  if (!found.faults.empty()) {
    throw std::runtime_error(found.faults.front());
  }
  for (const std::string& clash : found.clashes) {
    log(Level::Error, clash);
  }
  Store store(settings.store_path);
  const ServerLock lock(settings.store_path);
  SavedGames saved(store);
  Worlds worlds = first_worlds(found.worlds, settings.start_world, saved);
  found.worlds.clear();
  Daemon(settings, std::move(*found.library), std::move(worlds), std::move(watch), store).run();
}

}  // namespace mud
