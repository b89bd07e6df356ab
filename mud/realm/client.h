#pragma once

#include <string>
#include <string_view>

#include "mud/view/catalogue.h"
#include "mud/view/layout.h"

namespace mud {

struct Player;

/// Where a player's output goes. A Session is one; this is all that the realm knows of sessions.
class Client {
 public:
  virtual ~Client() = default;

  /// Shows whole lines. The prompt is drawn again after them, at the end of the turn.
  virtual void show(const Text& text) = 0;
  void say(Key key, ArgumentSpan arguments = {}) { show(words().say(key, arguments)); }
  /// The same for lines that have been laid out with layout().
  virtual void write(std::string_view lines) = 0;
  /// Says goodbye and closes, logging out the player if there is one. Unless they `quit`, their
  /// hero waits for them to reconnect.
  virtual void hang_up(const Text& goodbye, bool quit) = 0;
  void hang_up(Key goodbye, bool quit) { hang_up(words().say(goodbye), quit); }
  /// Makes it this player's client, or nobody's. Open screens are closed.
  virtual void attach(Player* player) = 0;

  // Structured messages, for a client with panes. See message.h.
  [[nodiscard]] virtual bool wants(std::string_view message_name) const = 0;
  /// Does nothing unless the client wants the message.
  virtual void send(std::string_view message) = 0;
  /// Whether it shows this chat channel in a pane, and so does not want it in the text too.
  [[nodiscard]] virtual bool has_pane_for(std::string_view channel) const = 0;
  /// Something that its panes show may have changed.
  virtual void refresh_panes() = 0;
  /// Whether it stores a login token by itself, so that the player need not be told one.
  [[nodiscard]] virtual bool keeps_tokens() const = 0;

  [[nodiscard]] virtual const Catalogue& words() const = 0;
  [[nodiscard]] virtual Layout layout() const = 0;
  [[nodiscard]] virtual bool uses_screen_reader() const = 0;
  [[nodiscard]] virtual bool takes_links() const = 0;
  [[nodiscard]] virtual const std::string& address() const = 0;
  /// What the limits for one address go by: the address, or an IPv6 address's network.
  [[nodiscard]] std::string network() const;
};

}  // namespace mud
