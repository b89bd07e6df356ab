#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <string>

#include "mud/view/text.h"
#include "world/save/raw_json.h"

namespace mud {

class Session;

struct Prompt {
  Text text;  ///< Empty for none.
  bool secret = false;
};

/// A screen as it crosses a restart in place.
struct SavedScreen {
  std::string name;  ///< The one that it has in ScreenTypes.
  world::RawJson state;
};

/// Something that is waiting for a player's next line, such as the pager or a question. A session
/// keeps its screens on a stack, and the top one gets each line and chooses the prompt.
class Screen {
 public:
  enum class Next : std::uint8_t {
    Stay,
    Close,
    Pass,  ///< Close, and give the line to the screen below.
  };

  virtual ~Screen() = default;

  virtual Next take(Session& session, const PlayerText& line) = 0;
  [[nodiscard]] virtual Prompt prompt(const Session& session) const = 0;
  [[nodiscard]] virtual SavedScreen save() const = 0;
};

/// What gets the lines that no screen takes: the name prompt, or the command interpreter. All
/// sessions share one of each.
struct BaseScreen {
  std::function<void(Session&, const PlayerText& line)> take;
  std::function<Prompt(const Session&)> prompt;
  /// For what it has given to Session::run_next().
  std::function<void(Session&, const PlayerText& command)> take_command;
};

/// How to make each kind of screen again from what it saved, by name.
using ScreenTypes =
    std::map<std::string, std::function<std::unique_ptr<Screen>(const world::RawJson& state)>,
             std::less<>>;

}  // namespace mud
