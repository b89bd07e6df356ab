#include "mud/host/server.h"

#include "mud/commands/core_verbs.h"
#include "mud/host/mssp.h"
#include "mud/host/operator_verbs.h"
#include "mud/session/session.h"

namespace mud {

Server::Server(Parts parts)
    : env{std::move(parts.settings), std::move(parts.random)},
      library(std::move(parts.library)),
      english_at_start(library.language(Library::kEnglish).words),
      storage(env, parts.store, parts.disk),
      chores(parts.chores),
      adviser(parts.adviser != nullptr ? *parts.adviser : parts.chores),
      account_rows(account_rows_of(parts.features)),
      worlds(std::move(parts.worlds)),
      accounts(env, storage, parts.hasher),
      recorder(env, storage, parts.disk, worlds, players, instances, saver) {
  sessions.server_status = [this] { return mssp_status(*this); };
  verbs.add(moving_verbs());
  verbs.add(seeing_verbs());
  verbs.add(thing_verbs());
  verbs.add(fighting_verbs());
  verbs.add(talking_verbs());
  verbs.add(party_verbs(env, worlds, instances, parties, loader));
  verbs.add(help_verbs());
  verbs.add(self_verbs(library, absences));
  verbs.add(option_verbs(library, options));
  verbs.add(account_verbs(sessions.screen_types, accounts, tokens, saver, login, registration));
  verbs.add(builder_verbs());
  for (const FeatureEntry& feature : parts.features) {
    features[feature.name] = feature.start(*this);
  }
  add_operator_verbs(*this);
}

Server::~Server() = default;

net::Receiver* Server::connect(net::Link& link) {
  Session* session = sessions.admit(link);
  if (session != nullptr && !link.has_own_login()) {
    name_prompt.greet(*session);
  }
  return session;
}

void Server::ring_alarms() {
  env.metrics.begin_work();
  for (bool rang = true; rang;) {
    try {
      rang = env.clock.ring_one();
      instances.clean_up();
    } catch (const std::exception& error) {
      env.note_fault("a timed step", error);
    }
  }
}

}  // namespace mud
