#pragma once

#include <map>
#include <set>
#include <string>

#include "mud/features/building/editor.h"
#include "mud/realm/message.h"

namespace mud {

class Sessions;
struct Findings;

/// Answers the GMCP messages of the page /build, which docs/gmcp.md lists. It believes the page
/// about nothing: each request is checked as a typed command would be.
class BuildPage {
 public:
  BuildPage(const Environment& env, Workshop& workshop, const Worlds& worlds, Players& players,
            Instances& instances, Sessions& sessions, Editor& editor);

 private:
  /// A long message is sent in parts, so that it fits a connection's limits.
  struct Transfers {
    std::string request;
    bool is_too_long = false;
    std::string reply;
    std::size_t sent = 0;
  };

  void receive(Session& session, std::string_view name, const world::Json& body);
  void take_part(Session& session, const world::Json& body);
  void send_part(Session& session);
  void run(Session& session, const world::Json& request);
  void reply(Session& session, Message body);
  void refuse(Session& session, const Text& why);
  void answer(Session& session, Answer answer);

  void list_worlds(Session& session);
  void read(Session& session, const std::string& world, const world::Json& request);
  void edit(Session& session, const std::string& world, const world::Json& request);
  void list_changes(Session& session, const std::string& world);
  void solve(Session& session, const std::string& world);
  void play(Session& session, const std::string& world, const std::string& room);
  void tell_of_change(const std::string& world, const JournalEntry* entry) const;

  const Environment& env_;
  const Workshop& workshop_;
  const Worlds& worlds_;
  const Players& players_;
  Instances& instances_;
  Editor& editor_;
  std::map<world::HeroId, Transfers> transfers_;
  std::map<std::string, std::set<world::HeroId>> awaiting_verdicts_;  ///< By world.
};

}  // namespace mud
