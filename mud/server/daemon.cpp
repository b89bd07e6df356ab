#include "mud/server/daemon.h"

#include <sys/resource.h>

#include <csignal>

#include "mud/server/log.h"
#include "mud/server/realm.h"
#include "mud/store/store.h"
#include "net/telnet_server.h"
#include "net/worker.h"

namespace mud {
namespace {

/// Each session has at most one job under way, so this is how many can be logging in at once.
constexpr std::size_t kMostQueuedJobs = 4096;

void prepare_process() {
  std::signal(SIGPIPE, SIG_IGN);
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
  Daemon(const Settings& settings, const Library& library, Worlds worlds, Store& store)
      : accounts_(store, *disk_, *hasher_, {settings.hash_memory_kib, settings.hash_passes}),
        realm_(settings, library, std::move(worlds), accounts_, random_bits),
        server_(loop_, static_cast<std::size_t>(settings.output_kib) * 1024,
                [this](net::Link& link) { return realm_.connect(link); }) {
    realm_.clock.follow([this] { return loop_.now(); });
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
    log(Level::Info, "stopped");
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
  Accounts accounts_;
  Realm realm_;
  net::TelnetServer server_;
  net::Timer alarm_{loop_, [this] { realm_.ring_alarms(); }};
  net::BeforeSleep before_sleep_{loop_, [this] { end_turn(); }};
  net::Signal terminate_{loop_, SIGTERM, [this] { loop_.stop(); }};
  net::Signal interrupt_{loop_, SIGINT, [this] { loop_.stop(); }};
};

}  // namespace

void run_daemon(const Settings& settings, const std::string& data_folder) {
  start_log();
  prepare_process();
  warn_about(settings);
  const Library library =
      load_library({data_folder, settings.help_dir, settings.banner, settings.motd});
  Worlds worlds = load_worlds(settings, data_folder + "/worlds");
  Store store(settings.store_path);
  Daemon(settings, library, std::move(worlds), store).run();
}

}  // namespace mud
