#include "mud/server/sessions.h"

#include <utility>

#include "mud/server/log.h"
#include "mud/server/realm.h"
#include "mud/session/session.h"
#include "net/address.h"

namespace mud {

Sessions::Sessions(Realm& realm) : realm_(realm), next_turn_(realm.clock, [] {}) {}

Sessions::~Sessions() = default;

Session* Sessions::admit(net::Link& link) {
  const Catalogue& words = realm_.language_for({}).words;
  if (const Sanction* ban = realm_.sanctions.find(Sanction::Kind::Ban, "", link.address())) {
    realm_.note_drop(Drop::Banned);
    link.send(lay_out(realm_.sanctions.explain(words, *ban), {}));
    link.close();
    return nullptr;
  }
  const Settings& settings = realm_.settings;
  const auto from = connections_from_.find(net::network_of(link.address()));
  const bool full =
      settings.connections != 0 && std::cmp_greater_equal(sessions_.size(), settings.connections);
  if (full || (settings.connections_per_address != 0 && from != connections_from_.end() &&
               from->second >= settings.connections_per_address)) {
    realm_.note_drop(full ? Drop::Full : Drop::AddressFull,
                     "refused " + link.address() + ": limits.connections" +
                         (full ? "" : "_per_address") + " is reached");
    link.send(lay_out(words.say(full ? "goodbye.full"_msg : "goodbye.address_full"_msg), {}));
    link.close();
    return nullptr;
  }
  return &add(link);
}

Session& Sessions::add(net::Link& link) {
  const auto session = std::make_shared<Session>(realm_, link);
  ++connections_from_[session->network()];
  sessions_.emplace(session.get(), session);
  return *session;
}

std::vector<Session*> Sessions::all() const {
  std::vector<Session*> found;
  found.reserve(sessions_.size());
  for (const auto& [session, owned] : sessions_) {
    found.push_back(session);
  }
  return found;
}

void Sessions::hold_input(bool hold) {
  holding_input_ = hold;
  for (Session* session : hold ? std::vector<Session*>() : all()) {
    session->follow_settings();
  }
}

void Sessions::run_batch() {
  // A step at a time for the whole batch, so that its cache misses overlap.
  for (int depth = 1; to_run_.size() > 1 && depth <= Session::kPrefetchDepth; ++depth) {
    for (const Session* session : to_run_) {
      session->prefetch(depth);
    }
  }
  for (Session* session : to_run_) {
    session->run_input();
  }
  to_run_.clear();
}

void Sessions::end_turn() {
  // One command can change the panels of a whole crowd. Past this time, they wait for another turn.
  constexpr std::chrono::milliseconds kTimeForPanels{2};
  const Stopwatch::time_point began = Stopwatch::now();
  std::vector<Session*> postponed;
  for (Session* session : to_visit_) {
    if (runs_in_batches && !holding_input_ && session->only_watches_panel() &&
        Stopwatch::now() - began > kTimeForPanels) {
      postponed.push_back(session);
      continue;
    }
    if (session->end_turn()) {
      continue;
    }
    const auto from = connections_from_.find(session->network());
    if (--from->second == 0) {
      connections_from_.erase(from);
    }
    sessions_.erase(session);
  }
  to_visit_.assign(postponed.begin(), postponed.end());
  if (!postponed.empty()) {
    next_turn_.set_in(Time(1));
  }
}

void Sessions::refresh_panels() {
  for (const auto& [session, owned] : sessions_) {
    if (Panel* panel = session->panel()) {
      panel->refresh();
      session->request_visit();
    }
  }
}

void Sessions::hang_up_all() {
  for (const auto& [address, session] : sessions_) {
    // Detached first, so that nobody is told of everybody else's leaving.
    if (Player* player = session->player()) {
      player->session = nullptr;
      session->attach(nullptr);
    }
    session->hang_up("goodbye.shutdown"_msg, false);
  }
}

}  // namespace mud
