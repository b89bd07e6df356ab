#pragma once

#include <functional>
#include <map>
#include <memory>

#include "mud/base/environment.h"
#include "mud/commands/interpreter.h"
#include "mud/commands/name_prompt.h"
#include "mud/commands/registration.h"
#include "mud/commands/staff_queues.h"
#include "mud/host/feature_list.h"
#include "mud/realm/absences.h"
#include "mud/realm/access.h"
#include "mud/realm/account_watcher.h"
#include "mud/realm/game_loader.h"
#include "mud/realm/offline_heroes.h"
#include "mud/realm/panes.h"
#include "mud/realm/parties.h"
#include "mud/realm/players.h"
#include "mud/realm/recorder.h"
#include "mud/realm/saver.h"
#include "mud/realm/speech.h"
#include "mud/realm/timers.h"
#include "mud/realm/tokens.h"
#include "mud/realm/workshop.h"
#include "mud/realm/worlds.h"
#include "mud/session/sessions.h"
#include "mud/store/storage.h"
#include "mud/view/library.h"

namespace mud {

/// Builds the services, each from those above it, and starts the features. It has no sockets,
/// threads or time of its own: the daemon, `rushlight play` and the tests each lend it theirs.
/// Nothing outside mud/host includes it.
struct Server {
  struct Parts {
    Settings settings;
    Library library;
    Worlds worlds;
    Store& store;  ///< Opened with the tables of `features`.
    net::Worker& disk;
    net::Worker& hasher;
    net::Worker& chores;  ///< For what takes long and can wait, such as a backup.
    std::function<std::uint64_t()> random;
    std::span<const FeatureEntry> features = all_features();
    net::Worker* adviser = nullptr;  ///< For hints. If null, they are chores.
  };

  /// What the operator's verbs ask of whoever runs the server.
  struct Controls {
    std::function<void()> reload;  ///< Has every world, message and page read again.
    std::function<void()> reload_settings;
    std::function<void()> restart;
    std::function<void()> shut_down;
  };

  explicit Server(Parts parts);
  ~Server();

  /// Greets a new client. Null if it was turned away.
  net::Receiver* connect(net::Link& link);
  /// Rings the alarms that are due by the clock.
  void ring_alarms();

  Environment env;
  Controls controls;
  Library library;
  Catalogue english_at_start;  ///< Reloaded messages must have the keys and placeholders of these.
  bool library_on_disk_is_unfit = false;
  Storage storage;
  std::reference_wrapper<net::Worker> chores;
  std::reference_wrapper<net::Worker> adviser;
  std::vector<AccountRows> account_rows;  ///< Of all the features.

  Worlds worlds;
  Access access;
  Workshop workshop;
  Options options;
  Accounts accounts;
  Players players{env};
  Speech speech{players};
  Tokens tokens{env, storage, players};
  Instances instances{env, library, worlds, players};
  Panes panes{storage, players, instances};
  Timers timers{env, instances};
  Parties parties{env, players, instances};
  Saver saver{env, storage, players, instances};
  Recorder recorder;
  GameLoader loader{env, storage, worlds, players, instances, timers, parties, saver};
  OfflineHeroes offline_heroes{env, storage, players, instances, saver, loader};
  Absences absences{env, access, players, instances, parties, saver, tokens};
  Logins logins{env, library, accounts, tokens, players, instances, absences, loader};
  AccountWatcher account_watcher{env, storage, players, logins};

  Sessions sessions{env, library, access, instances, absences};

  VerbTable verbs;
  StaffQueues queues{storage, players, logins, panes};
  Interpreter interpreter{env, access, accounts, players, instances, sessions, verbs};
  Login login{
      env, library, access, accounts, tokens, players, logins, loader, sessions.screen_types};
  Registration registration{env, library, access, accounts, logins, login, sessions.screen_types};
  NamePrompt name_prompt{env, library, accounts, players, sessions, login, registration};

  std::map<std::string_view, std::unique_ptr<Feature>> features;  ///< By name.
};

}  // namespace mud
