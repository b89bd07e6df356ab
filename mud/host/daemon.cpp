#include "mud/host/daemon.h"

#include <fmt/core.h>
#include <malloc.h>
#include <sys/resource.h>

#include <csignal>
#include <stdexcept>
#include <utility>

#include "mud/base/log.h"
#include "mud/host/first_worlds.h"
#include "mud/host/generating.h"
#include "mud/host/listeners.h"
#include "mud/host/reloader.h"
#include "mud/host/restarter.h"
#include "mud/host/server.h"
#include "mud/host/systemd.h"
#include "mud/host/takeover.h"
#include "mud/store/lock.h"
#include "mud/store/store.h"
#include "net/server.h"
#include "net/worker.h"

namespace mud {
namespace {

/// Each session has at most one job under way, so this is how many can be logging in at once.
constexpr std::size_t kMostQueuedJobs = 4096;
constexpr std::size_t kMostQueuedHints = 8;
constexpr std::size_t kMostQueuedEdits = 256;

void prepare_process() {
  // Left to itself, glibc raises both as large blocks are freed. A worker then keeps up to 64 MiB
  // of what a job took, out of malloc_trim's reach.
  mallopt(M_MMAP_THRESHOLD, 16 << 20);  // NOLINT(concurrency-mt-unsafe): no thread has begun.
  mallopt(M_TRIM_THRESHOLD, 2 << 20);   // NOLINT(concurrency-mt-unsafe)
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
    log(Level::Warning,
        fmt::format("the limit on open files is {}, so limits.connections cannot be reached",
                    files.rlim_cur));
  }
}

/// A browser opens up to six to load the page, and then its WebSocket.
constexpr std::size_t kConnectionsABrowser = 8;

net::Server::Limits limits_of(const Settings& settings) {
  return {static_cast<std::size_t>(settings.output_kib) * 1024,
          std::chrono::seconds(settings.handshake_seconds),
          std::chrono::seconds(settings.login_seconds),
          static_cast<std::size_t>(settings.connections),
          static_cast<std::size_t>(settings.connections_per_address) * kConnectionsABrowser,
          net::parse_ranges(settings.trusted_proxies),
          {static_cast<std::size_t>(settings.line_bytes),
           static_cast<std::size_t>(settings.subnegotiation_kib) * 1024},
          std::chrono::seconds(settings.ping_seconds)};
}

/// Lends a Server the loop's time, sockets and threads.
class Daemon {
 public:
  Daemon(const Launch& launch, Library library, Worlds worlds, FileWatcher watch, Store& store,
         int lock)
      : launch_(launch),
        lock_(lock),
        server_({launch.settings, std::move(library), std::move(worlds), store, *disk_, *hasher_,
                 *chores_, random_bits, all_features(), adviser_.get()}),
        endpoints_(launch.data_folder, &server_, ssh_.get()),
        network_(loop_, [this](net::Link& link) { return server_.connect(link); }) {
    server_.env.clock.follow([this] { return loop_.now(); });
    server_.env.clock.started = loop_.now();
    server_.env.clock.calendar = [] {
      return std::chrono::system_clock::to_time_t(std::chrono::system_clock::now());
    };
    server_.env.version = launch.version;
    for (auto& [id, sources] : std::exchange(server_.worlds.unsaved, {})) {
      server_.saver.note_source(id, std::move(sources));
    }
    reloader_.emplace(server_, *loader_, *solver_, std::move(watch));
    generate_on(*loader_, server_, launch.data_folder);
    server_.controls.reload = [this] { reloader_->force(); };
    server_.controls.reload_settings = [this] { reload_settings(); };
    server_.controls.restart = [this] { restarter_.begin(); };
    network_.on_no_descriptors = [this](const std::string& address) {
      server_.env.note_drop(Drop::NoDescriptors,
                            "refused " + address + ": the limit on open files is nearly reached");
      return language_for({}, server_.library, server_.env.settings)
                 .words.say("goodbye.full"_msg)
                 .plain() +
             "\r\n";
    };
    server_.sessions.runs_in_batches = true;
    network_.end_turn_early = [this] { end_turn(); };
    server_.controls.shut_down = [this] { loop_.stop(); };
  }

  void start(SavedGames& saved, const std::vector<int>& activated) {
    endpoints_.load(server_.env.settings);
    for (const SavedGame& game : saved.shared_games()) {
      server_.loader.load(game);
    }
    std::vector<HandedListener> inherited;
    inherited.reserve(activated.size());
    for (const int descriptor : activated) {
      inherited.push_back({descriptor, ""});
    }
    listeners_.open(server_.env.settings, inherited, false);
    follow_settings();
  }

  void take_over(const HandOver& handover) {
    restore_players(server_, handover);
    for (const HandedClient& client : handover.clients) {
      network_.resume(client.connection, [&](net::Link& link) {
        return &resume_session(server_, link, client.session);
      });
    }
    resume_games(server_, handover);
    reload_endpoints();
    listeners_.open(server_.env.settings, handover.listeners, true);
    follow_settings();
    log(Level::Info, fmt::format("restarted as version {}; connections kept: {}", launch_.version,
                                 handover.clients.size()));
    server_.players.tell_staff(Role::Admin, "restart.done"_msg,
                               {{"version", Text::literal(launch_.version)}});
  }

  void run() {
    hold_signals(false);
    Systemd::say_ready();
    if (launch_.on_ready) {
      launch_.on_ready(server_.env.web_url);
    }
    check_store();
    loop_.run();
    Systemd::say_stopping();
    server_.sessions.hang_up_all();
    network_.flush();
    if (reloader_->is_editing()) {
      loader_->stop();  // An edit that reaches the files must reach the history too.
    }
    disk_.reset();
    server_.recorder.write_now();
    server_.saver.write_now();
    log(Level::Info, "saved and stopped");
    if (!damage_.empty()) {
      throw StoreError("cannot go on with the store " + launch_.settings.store_path + ": " +
                       damage_);
    }
  }

 private:
  /// A large store was not checked as it was opened.
  void check_store() {
    const auto damage = std::make_shared<std::string>();
    const auto check = [damage, path = launch_.settings.store_path] {
      if (Database database = open_store_as_it_is(path); is_large(database)) {
        *damage = damage_in(database);
      }
    };
    post_job(server_.env, *chores_, check, [this, damage](const std::string& /*error*/) {
      if (damage_ = *damage; !damage_.empty()) {
        loop_.stop();
      }
    });
  }

  void end_turn() {
    constexpr std::chrono::milliseconds kTimeForListeners{2};
    server_.sessions.end_turn();
    if (network_.flush(kTimeForListeners)) {
      before_sleep_.stay_awake();
    }
    if (const std::optional<Time> next = server_.env.clock.next_alarm();
        next && std::exchange(alarm_at_, next) != next) {
      alarm_.start(*next - loop_.now());
    }
    server_.env.metrics.end_turn();
  }

  void reload_settings() {
    try {
      apply_settings(server_, launch_.read_settings(server_.env.settings));
      reload_endpoints();
      follow_settings();
    } catch (const std::exception& error) {
      server_.env.note_fault("reading the settings", error);
    }
  }

  void reload_endpoints() {
    try {
      endpoints_.load(server_.env.settings);
    } catch (const std::runtime_error& error) {
      apply_changes(server_, {.faults = {error.what()}});
    }
  }

  void follow_settings() {
    network_.limit(limits_of(server_.env.settings));
    server_.env.web_url = listeners_.web_url(server_.env.settings);
    server_.env.mudlet_path = WebPage::kMudletPath;
    server_.env.mudlet_version = endpoints_.page().mudlet_version();
    server_.env.tls_port = listeners_.port_of(Endpoint::Tls);
    server_.env.ssh_port = listeners_.port_of(Endpoint::Ssh);
  }

  void add_sockets(HandOver& handover) {
    for (const net::Connection* connection : network_.open_connections()) {
      if (!connection->can_be_handed_over() && connection->receiver() != nullptr) {
        hang_up_for_restart(server_, *static_cast<Session*>(connection->receiver()));
      }
    }
    do {
      server_.sessions.end_turn();
    } while (network_.flush());
    handover.lock = lock_;
    handover.listeners = listeners_.all();
    for (const net::Connection* connection : network_.open_connections()) {
      handover.clients.push_back({static_cast<const net::TelnetConnection*>(connection)->state(),
                                  static_cast<const Session*>(connection->receiver())->state()});
    }
  }

  const Launch& launch_;
  int lock_;
  std::string damage_;
  net::Loop loop_;
  std::unique_ptr<net::Worker> disk_ =
      start_worker(loop_, kMostQueuedJobs, net::Unfinished::Finish);
  std::unique_ptr<net::Worker> hasher_ =
      start_worker(loop_, kMostQueuedJobs, net::Unfinished::Drop);
  std::unique_ptr<net::Worker> loader_ =
      start_worker(loop_, kMostQueuedEdits, net::Unfinished::Drop);
  std::unique_ptr<net::Worker> solver_ = start_worker(loop_, 1, net::Unfinished::Drop);
  std::unique_ptr<net::Worker> chores_ = start_worker(loop_, 2, net::Unfinished::Drop);
  std::unique_ptr<net::Worker> adviser_ =
      start_worker(loop_, kMostQueuedHints, net::Unfinished::Drop);
  std::unique_ptr<net::Worker> ssh_ = start_worker(loop_, kMostQueuedJobs, net::Unfinished::Drop);
  Server server_;
  Endpoints endpoints_;
  net::Server network_;
  Listeners listeners_{network_, endpoints_};
  std::optional<Reloader> reloader_;
  Restarter restarter_{
      server_,
      loop_,
      {launch_.command,
       [this] { return disk_->is_idle() && hasher_->is_idle() && !reloader_->is_editing(); },
       [this](HandOver& handover) { add_sockets(handover); }}};
  Systemd systemd_{loop_};
  std::optional<Time> alarm_at_;
  net::Timer alarm_{loop_, [this] {
                      alarm_at_.reset();
                      server_.ring_alarms();
                    }};
  net::BeforeSleep before_sleep_{loop_, [this] { end_turn(); }};
  net::Signal terminate_{loop_, SIGTERM, [this] { loop_.stop(); }};
  net::Signal interrupt_{loop_, SIGINT, [this] { loop_.stop(); }};
  net::Signal hang_up_{loop_, SIGHUP, [this] {
                         reload_settings();
                         server_.controls.reload();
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

  FileWatcher watch(launch.data_folder, launch.only_world);
  Changes found = watch.first_look(settings);
  const ServerLock lock = handover ? ServerLock(handover->lock) : lock_store(settings.store_path);
  Store store(settings.store_path, handover ? Opener::Successor : Opener::Server,
              tables_of(all_features()));
  SavedGames saved(store);
  Worlds worlds = first_worlds(found.worlds, settings.start_world, saved);
  found.worlds.clear();
  malloc_trim(0);  // The allocator would keep what the loading took.

  Daemon daemon(launch, std::move(*found.library), std::move(worlds), std::move(watch), store,
                lock.descriptor());
  handover ? daemon.take_over(*handover) : daemon.start(saved, activated);
  handover.reset();
  daemon.run();
}

}  // namespace mud
