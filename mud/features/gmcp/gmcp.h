#pragma once

#include "mud/features/feature.h"
#include "mud/features/gmcp/lists.h"

namespace mud {

class Instances;
class Login;
class NamePrompt;
class Panes;
class Sessions;
class Tokens;
class VerbTable;
struct Environment;
struct Library;
struct Worlds;

/// GMCP: tells a client with panes how its player stands, and lets it log in. docs/gmcp.md lists
/// the messages. Other features send theirs through Client::send().
class Gmcp final : public Feature {
 public:
  static constexpr std::string_view kName = "gmcp";

  /// What each connection uses.
  struct Services {
    const Environment& env;
    const Library& library;
    const Worlds& worlds;
    const Instances& instances;
    Tokens& tokens;
    const VerbTable& verbs;
    Login& login;
    const NamePrompt& name_prompt;
    const Sessions& sessions;
    const Panes& panes;
    RoomLists& rooms;
  };

  Gmcp(const Environment& env, const Library& library, const Worlds& worlds, Instances& instances,
       Tokens& tokens, Sessions& sessions, const VerbTable& verbs, Login& login,
       const NamePrompt& name_prompt, const Panes& panes);

 private:
  Services services_;
  RoomLists rooms_;
};

}  // namespace mud
