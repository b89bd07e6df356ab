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

  /// Cuts a line into commands and expands its aliases. The first runs now, and the rest in turn.
  void run_line(Session& session, const PlayerText& line);
  /// Runs a command whose question the player has said yes to.
  void run_confirmed(Session& session, const Verb& verb, const PlayerText& line);
  /// Runs one command, with the answers to "which do you mean?".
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
