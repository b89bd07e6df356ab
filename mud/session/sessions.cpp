#include "mud/session/sessions.h"

#include <utility>

#include "mud/base/environment.h"
#include "mud/realm/access.h"
#include "mud/realm/instances.h"
#include "mud/realm/player.h"
#include "mud/session/pager.h"
#include "mud/session/session.h"
#include "mud/view/library.h"
#include "net/address.h"

namespace mud {

Sessions::Sessions(Environment& env, const Library& library, const Access& access,
                   Instances& instances, Absences& absences)
    : env_(env),
      library_(library),
      access_(access),
      instances_(instances),
      absences_(absences),
      next_turn_(env.clock, [] {}) {
  add_pager_type(screen_types);
}

Sessions::~Sessions() = default;

Session* Sessions::admit(net::Link& link) {
  const Catalogue& words = language_for({}, library_, env_.settings).words;
  if (const Text refusal = access_.connecting.refusal(words, link.address()); !refusal.empty()) {
    env_.note_drop(Drop::Banned);
    link.send(lay_out(refusal, {}));
    link.close();
    return nullptr;
  }
  const Settings& settings = env_.settings;
  const auto from = connections_from_.find(net::network_of(link.address()));
  const bool full =
      settings.connections != 0 && std::cmp_greater_equal(sessions_.size(), settings.connections);
  if (full || (settings.connections_per_address != 0 && from != connections_from_.end() &&
               from->second >= settings.connections_per_address)) {
    env_.note_drop(full ? Drop::Full : Drop::AddressFull,
                   "refused " + link.address() + ": limits.connections" +
                       (full ? "" : "_per_address") + " is reached");
    link.send(lay_out(words.say(full ? "goodbye.full"_msg : "goodbye.address_full"_msg), {}));
    link.close();
    return nullptr;
  }
  return &add(link);
}

Session& Sessions::add(net::Link& link) {
  const auto session = std::make_shared<Session>(*this, link);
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
  if (!hold) {
    follow_settings();
  }
}

void Sessions::follow_settings() {
  for (const auto& [session, owned] : sessions_) {
    session->follow_settings();
  }
}

void Sessions::end_turn() {
  for (Session* session : with_input_) {
    session->in_batch_ = false;
    session->pump();
  }
  with_input_.clear();
  instances_.clean_up();

  // One command can change the panes of a whole crowd. Past this time, they wait for another turn.
  constexpr std::chrono::milliseconds kTimeForPanes{2};
  const Stopwatch::time_point began = Stopwatch::now();
  std::vector<Session*> postponed;
  for (Session* session : due_end_of_turn_) {
    const bool only_watches =
        session->side_channel_ && session->link_ != nullptr && session->lines_this_turn_ == 0;
    if (runs_in_batches && !holding_input_ && only_watches &&
        Stopwatch::now() - began > kTimeForPanes) {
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
  due_end_of_turn_.assign(postponed.begin(), postponed.end());
  if (!postponed.empty()) {
    next_turn_.set_in(Time(1));
  }
}

void Sessions::note_reload() {
  for (const auto& [session, owned] : sessions_) {
    if (SideChannel* channel = session->side_channel()) {
      channel->on_reload();
      session->refresh_panes();
    }
  }
}

void Sessions::pass_on(Session& session, std::string_view name, const world::Json& body) const {
  const Text refusal = access_.acting.refusal(session.words(), *session.player());
  refusal.empty() ? on_message.notify(session, name, body) : session.show(refusal);
}

void Sessions::hang_up_all() {
  for (const auto& [address, session] : sessions_) {
    // Detached first, so that nobody is told of everybody else's leaving.
    if (Player* player = session->player()) {
      player->client = nullptr;
      session->attach(nullptr);
    }
    session->hang_up("goodbye.shutdown"_msg, false);
  }
}

}  // namespace mud
