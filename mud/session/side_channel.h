#pragma once

#include <string_view>

#include "mud/view/text.h"
#include "world/save/raw_json.h"

namespace mud {

/// One connection's structured messages, which travel beside its text. The GMCP feature implements
/// it, and a session has one while its client has GMCP on.
class SideChannel {
 public:
  virtual ~SideChannel() = default;

  /// A message from the client, in its turn among the lines.
  virtual void receive(std::string_view message) = 0;

  // As in Client.
  [[nodiscard]] virtual bool wants(std::string_view message_name) const = 0;
  [[nodiscard]] virtual bool has_pane_for(std::string_view channel) const = 0;
  [[nodiscard]] virtual bool keeps_tokens() const = 0;
  /// Whether the client wants each paragraph as one line, however long.
  [[nodiscard]] virtual bool wraps_lines() const = 0;

  // What happens to the session.
  virtual void before_input() = 0;
  virtual void on_text(const Text& text) = 0;
  virtual void on_token_refused() = 0;
  virtual void on_reload() = 0;
  /// Its player has done something, or something has happened to them or where they are.
  virtual void on_change() = 0;
  /// Comes at the end of a turn in which the session had input or output, or refresh_panes().
  virtual void on_end_of_turn() = 0;
  virtual void on_hang_up(const Text& goodbye, bool quit) = 0;

  /// For Sessions::open_side_channel, after a restart in place.
  [[nodiscard]] virtual world::RawJson save() const = 0;
};

/// One connection's MSDP: the variables that its client has asked to be told of.
class Variables {
 public:
  virtual ~Variables() = default;

  // As in SideChannel.
  virtual void receive(std::string_view message) = 0;
  virtual void on_end_of_turn() = 0;
  [[nodiscard]] virtual world::RawJson save() const = 0;
};

}  // namespace mud
