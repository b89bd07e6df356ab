#pragma once

#include <vector>

#include "mud/commands/verb_table.h"
#include "mud/view/text.h"
#include "world/play/action.h"

namespace mud {

class Accounts;
class Instances;
class Players;
class Session;
class Sessions;
struct Access;
struct Environment;

/// Carries out the lines of players who have logged in, by the handlers and verbs of a VerbTable.
class Interpreter {
 public:
  /// Adds the core's line handlers to `verbs`, and becomes the sessions' base screen after login.
  Interpreter(const Environment& env, const Access& access, Accounts& accounts,
              const Players& players, Instances& instances, Sessions& sessions, VerbTable& verbs);

  /// Expands the player's alias, and puts a translated verb into English, first.
  void run_line(Session& session, const PlayerText& line);
  /// Runs a line that has been through that, with the answers to "which do you mean?".
  void run_command(Session& session, const PlayerText& line,
                   const std::vector<world::Thing>& chosen);

 private:
  friend struct Command;

  const Environment& env_;
  const Access& access_;
  Accounts& accounts_;
  const Players& players_;
  Instances& instances_;
  const VerbTable& verbs_;
};

}  // namespace mud
