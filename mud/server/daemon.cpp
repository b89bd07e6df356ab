#include "mud/server/daemon.h"

#include <malloc.h>
#include <sys/resource.h>

#include <csignal>
#include <stdexcept>
#include <utility>

#include "mud/restart/restarter.h"
#include "mud/restart/succession.h"
#include "mud/server/listeners.h"
#include "mud/server/log.h"
#include "mud/server/realm.h"
#include "mud/server/recall.h"
#include "mud/server/reloader.h"
#include "mud/server/service.h"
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
  rlimit files{};
  if (getrlimit(RLIMIT_NOFILE, &files) == 0 &&
      std::cmp_less(files.rlim_cur, settings.connections)) {
    log(Level::Warning, "the limit on open files is " + std::to_string(files.rlim_cur) +
                            ", so limits.connections cannot be reached");
  }
}

/// A browser opens up to six to load the page, and then its WebSocket.
constexpr std::size_t kConnectionsABrowser = 8;

net::TelnetServer::Limits limits_of(const Settings& settings) {
  return {static_cast<std::size_t>(settings.output_kib) * 1024,
          std::chrono::seconds(settings.handshake_seconds),
          static_cast<std::size_t>(settings.connections),
          static_cast<std::size_t>(settings.connections_per_address) * kConnectionsABrowser,
          net::parse_ranges(settings.trusted_proxies),
          {static_cast<std::size_t>(settings.line_bytes),
           static_cast<std::size_t>(settings.subnegotiation_kib) * 1024},
          std::chrono::seconds(settings.ping_seconds)};
}

/// Lends a Realm the loop's time, sockets and threads.
class Daemon {
 public:
  Daemon(const Launch& launch, Library library, Worlds worlds, Watch watch, Store& store, int lock)
      : launch_(launch),
        lock_(lock),
        realm_(launch.settings, std::move(library), std::move(worlds), {store, *disk_, *hasher_},
               random_bits),
        gates_(launch.data_folder, &realm_),
        server_(loop_, [this](net::Link& link) { return realm_.connect(link); }) {
    realm_.clock.follow([this] { return loop_.now(); });
    realm_.started = loop_.now();
    realm_.date = [] {
      return std::chrono::system_clock::to_time_t(std::chrono::system_clock::now());
    };
    realm_.version = launch.version;
    for (auto& [id, sources] : std::exchange(realm_.worlds.unsaved, {})) {
      realm_.saver.note_source(id, std::move(sources));
    }
    reloader_.emplace(realm_, *loader_, *solver_, std::move(watch));
    realm_.reload = [this] { reloader_->force(); };
    realm_.reload_settings = [this] { reload_settings(); };
    realm_.restart = [this] { restarter_.begin(); };
    server_.on_no_descriptors = [this](const std::string& address) {
      realm_.note_drop(Drop::NoDescriptors,
                       "refused " + address + ": the limit on open files is nearly reached");
      return realm_.language_for({}).words.say("goodbye.full"_msg).plain() + "\r\n";
    };
    realm_.sessions.runs_in_batches = true;
    server_.end_turn_early = [this] { end_turn(); };
    realm_.shut_down = [this] { loop_.stop(); };
  }

  void start(SavedGames& saved, const std::vector<int>& activated) {
    gates_.load(realm_.settings);
    for (const SavedGame& game : saved.shared_games()) {
      revive(realm_, game);
    }
    std::vector<HandedListener> inherited;
    inherited.reserve(activated.size());
    for (const int descriptor : activated) {
      inherited.push_back({descriptor, ""});
    }
    listeners_.open(realm_.settings, inherited, false);
    follow_settings();
  }

  void take_over(Store& store, SavedGames& saved, const HandOver& handover) {
    restore_players(realm_, handover, store);
    for (const HandedClient& client : handover.clients) {
      server_.resume(client.connection, [&](net::Link& link) {
        return &resume_session(realm_, link, client.session);
      });
    }
    resume_games(realm_, handover, saved);
    reload_gates();
    listeners_.open(realm_.settings, handover.listeners, true);
    follow_settings();
    log(Level::Info, "restarted as version " + launch_.version +
                         "; connections kept: " + std::to_string(handover.clients.size()));
    realm_.roster.tell_staff(Role::Admin, "restart.done"_msg,
                             {{"version", Text::literal(launch_.version)}});
  }

  void run() {
    hold_signals(false);
    Service::say_ready();
    loop_.run();
    Service::say_stopping();
    realm_.sessions.hang_up_all();
    server_.flush();
    disk_.reset();
    realm_.recorder.write_now();
    realm_.saver.write_now();
    log(Level::Info, "saved and stopped");
  }

 private:
  void end_turn() {
    constexpr std::chrono::milliseconds kTimeForListeners{2};
    realm_.end_turn();
    if (server_.flush(kTimeForListeners)) {
      before_sleep_.stay_awake();
    }
    if (const std::optional<Time> next = realm_.clock.next_alarm();
        next && std::exchange(alarm_at_, next) != next) {
      alarm_.start(*next - loop_.now());
    }
    realm_.metrics.end_turn();
  }

  void reload_settings() {
    try {
      apply_settings(realm_, launch_.read_settings(realm_.settings));
      reload_gates();
      follow_settings();
    } catch (const std::exception& error) {
      realm_.note_fault("reading the settings", error);
    }
  }

  void reload_gates() {
    try {
      gates_.load(realm_.settings);
    } catch (const std::runtime_error& error) {
      apply_changes(realm_, {.faults = {error.what()}});
    }
  }

  void follow_settings() {
    server_.limit(limits_of(realm_.settings));
    realm_.web_url = listeners_.web_url(realm_.settings);
    realm_.tls_port = listeners_.tls_port();
  }

  void add_sockets(HandOver& handover) {
    for (const net::Connection* connection : server_.open_connections()) {
      if (!connection->can_be_handed_over() && connection->receiver() != nullptr) {
        part_with(*static_cast<Session*>(connection->receiver()));
      }
    }
    do {
      realm_.end_turn();
    } while (server_.flush());
    handover.lock = lock_;
    handover.listeners = listeners_.all();
    for (const net::Connection* connection : server_.open_connections()) {
      handover.clients.push_back(
          {connection->state(), static_cast<const Session*>(connection->receiver())->state()});
    }
  }

  const Launch& launch_;
  int lock_;
  net::Loop loop_;
  std::unique_ptr<net::Worker> disk_ =
      start_worker(loop_, kMostQueuedJobs, net::Unfinished::Finish);
  std::unique_ptr<net::Worker> hasher_ =
      start_worker(loop_, kMostQueuedJobs, net::Unfinished::Drop);
  std::unique_ptr<net::Worker> loader_ = start_worker(loop_, 1, net::Unfinished::Drop);
  std::unique_ptr<net::Worker> solver_ = start_worker(loop_, 1, net::Unfinished::Drop);
  Realm realm_;
  Gates gates_;
  net::TelnetServer server_;
  Listeners listeners_{server_, gates_};
  std::optional<Reloader> reloader_;
  Restarter restarter_{realm_,
                       loop_,
                       {launch_.command, [this] { return disk_->is_idle() && hasher_->is_idle(); },
                        [this](HandOver& handover) { add_sockets(handover); }}};
  Service service_{loop_};
  std::optional<Time> alarm_at_;
  net::Timer alarm_{loop_, [this] {
                      alarm_at_.reset();
                      realm_.ring_alarms();
                    }};
  net::BeforeSleep before_sleep_{loop_, [this] { end_turn(); }};
  net::Signal terminate_{loop_, SIGTERM, [this] { loop_.stop(); }};
  net::Signal interrupt_{loop_, SIGINT, [this] { loop_.stop(); }};
  net::Signal hang_up_{loop_, SIGHUP, [this] {
                         reload_settings();
                         realm_.reload();
                       }};
  net::Signal restart_{loop_, SIGUSR2, [this] { restarter_.begin(); }};
};

}  // namespace

void run_daemon(const Launch& launch) {
  const Settings& settings = launch.settings;
  hold_signals(true);
  start_log();
  prepare_process();
  warn_about(settings);
  std::optional<HandOver> handover = take_handover();
  const std::vector<int> activated = take_activated_sockets();

  Watch watch(launch.data_folder);
  Changes found = watch.first_look(settings);
  const ServerLock lock = handover ? ServerLock(handover->lock) : lock_store(settings.store_path);
  Store store(settings.store_path, handover ? Opener::Successor : Opener::Server);
  SavedGames saved(store);
  Worlds worlds = first_worlds(found.worlds, settings.start_world, saved);
  found.worlds.clear();
  malloc_trim(0);  // The allocator would keep what the loading took.

  Daemon daemon(launch, std::move(*found.library), std::move(worlds), std::move(watch), store,
                lock.descriptor());
  handover ? daemon.take_over(store, saved, *handover) : daemon.start(saved, activated);
  handover.reset();
  daemon.run();
}

}  // namespace mud
