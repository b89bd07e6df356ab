#pragma once

#include <libssh/callbacks.h>
#include <libssh/server.h>

#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "net/input.h"
#include "net/ssh/keys.h"
#include "net/terminal.h"

namespace net {

/// One client's libssh session, which never blocks. It grants a login, one session channel, a
/// terminal and the request for a shell, and refuses all else. For one thread at a time.
class SshTransport {
 public:
  /// What the client has done on its channel.
  struct Channel {
    std::string typed;  ///< For the owner to take.
    Terminal terminal;
    bool has_terminal = false;  ///< Otherwise it sends whole lines, as from a pipe.
    bool started = false;
    bool input_ended = false;
    bool closed = false;
  };

  /// Works on a copy of the descriptor. has_failed() if that cannot be had.
  SshTransport(const SshIdentity& identity, int socket);
  SshTransport(const SshTransport&) = delete;
  SshTransport& operator=(const SshTransport&) = delete;

  // Before the login.
  /// Reads and writes what it can, and returns any request to log in. This may take milliseconds.
  [[nodiscard]] std::optional<Credentials> negotiate();
  /// Answers that request.
  void answer(bool accepted);
  /// Shows the client a banner.
  void notify(const std::string& text);
  void disconnect();

  // After it.
  /// Reads a few kilobytes, which may end a packet of 256, and writes what it can. write() may read
  /// too.
  void exchange();
  /// Returns how much the client's window took.
  [[nodiscard]] std::size_t write(std::string_view bytes);
  /// Ends the channel as a program that has exited with 0.
  void exit();

  [[nodiscard]] bool is_logged_in() const { return logged_in_; }
  [[nodiscard]] bool has_failed() const;
  /// Whether the socket has yet to take what was written.
  [[nodiscard]] bool is_writing() const;

  Channel channel;

 private:
  void serve_channels();
  ssh_channel open_channel();

  // The session calls back as it is freed, so these outlast it.
  ssh_server_callbacks_struct server_callbacks_{};
  ssh_channel_callbacks_struct channel_callbacks_{};
  std::unique_ptr<ssh_session_struct, decltype(&ssh_free)> session_;
  std::unique_ptr<ssh_message_struct, decltype(&ssh_message_free)> request_;
  ssh_channel channel_ = nullptr;  ///< The session owns it.
  int requests_ = 0;
  bool is_key_offer_ = false;  ///< Whether `request_` is.
  bool failed_ = false;
  bool has_keys_ = false;
  bool logged_in_ = false;
};

}  // namespace net
