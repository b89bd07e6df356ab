#include "mud/server/sessions.h"

#include <utility>

#include "mud/server/log.h"
#include "mud/server/realm.h"
#include "mud/session/session.h"

namespace mud {

Sessions::Sessions(Realm& realm)
    : realm_(realm), forget_logins_(realm.clock, [this] { logins_from_.clear(); }) {}

Sessions::~Sessions() = default;

Session* Sessions::admit(net::Link& link) {
  const Catalogue& words = realm_.language_for({}).words;
  if (const Sanction* ban = realm_.sanctions.find(Sanction::Kind::Ban, "", link.address())) {
    link.send(lay_out(realm_.sanctions.explain(words, *ban), {}));
    link.close();
    return nullptr;
  }
  const Settings& settings = realm_.settings;
  const auto from = connections_from_.find(link.address());
  const bool full =
      settings.connections != 0 && std::cmp_greater_equal(sessions_.size(), settings.connections);
  if (full || (settings.connections_per_address != 0 && from != connections_from_.end() &&
               from->second >= settings.connections_per_address)) {
    log(Level::Warning, "refused " + link.address() + ": limits.connections" +
                            (full ? "" : "_per_address") + " is reached");
    link.send(lay_out(words.say(full ? "goodbye.full"_msg : "goodbye.address_full"_msg), {}));
    link.close();
    return nullptr;
  }
  return &add(link);
}

Session& Sessions::add(net::Link& link) {
  ++connections_from_[link.address()];
  const auto session = std::make_shared<Session>(realm_, link);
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

bool Sessions::allow_login(const std::string& address) {
  const int limit = realm_.settings.logins_per_minute;
  if (limit == 0) {
    return true;
  }
  if (logins_from_.empty()) {
    forget_logins_.set_in(std::chrono::minutes(1));
  }
  const int count = ++logins_from_[address];
  if (count == limit + 1) {
    log(Level::Warning, address + " has reached limits.logins_per_minute");
  }
  return count <= limit;
}

void Sessions::end_turn() {
  for (Session* session : to_visit_) {
    if (session->end_turn()) {
      continue;
    }
    const auto from = connections_from_.find(session->address());
    if (--from->second == 0) {
      connections_from_.erase(from);
    }
    sessions_.erase(session);
  }
  to_visit_.clear();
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
