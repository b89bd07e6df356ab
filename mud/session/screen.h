#pragma once

#include <cstdint>
#include <functional>
#include <memory>

#include "mud/view/text.h"

namespace mud {

class Session;

struct Prompt {
  Text text;  ///< Empty for none.
  bool secret = false;
};

/// One layer of a session's stack. The top one gets each line and chooses the prompt.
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
};

using OnAnswer = std::function<Screen::Next(Session& session, const PlayerText& line)>;

[[nodiscard]] std::unique_ptr<Screen> make_question(Prompt prompt, OnAnswer on_answer);

}  // namespace mud
