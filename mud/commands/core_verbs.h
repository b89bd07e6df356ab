#pragma once

// The verbs that need no feature, by topic.

#include "mud/commands/verb_table.h"
#include "mud/session/screen.h"

namespace mud {

class Absences;
class Accounts;
class GameLoader;
class Instances;
class Login;
class Options;
class Parties;
class Registration;
class Saver;
class Tokens;
struct Environment;
struct Library;
struct Worlds;

Topic moving_verbs();
Topic seeing_verbs();
Topic thing_verbs();
Topic fighting_verbs();
Topic talking_verbs();
Topic party_verbs(Environment& env, const Worlds& worlds, Instances& instances, Parties& parties,
                  GameLoader& loader);
Topic help_verbs();
Topic self_verbs(const Library& library, Absences& absences);
Topic option_verbs(const Library& library, const Options& options);
Topic account_verbs(ScreenTypes& screens, Accounts& accounts, Tokens& tokens, Saver& saver,
                    Login& login, Registration& registration);
Topic builder_verbs();
/// `inspect`, for the room and its things.
void inspect_world(const Command& command);

}  // namespace mud
