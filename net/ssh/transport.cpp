#include "net/ssh/transport.h"

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <cstring>
#include <utility>

namespace net {
namespace {

/// An agent tries each of its keys in turn, and then come the passwords.
constexpr int kMostRequestsToLogIn = 32;
constexpr std::uint32_t kLeastPacketBytes = 1024;

/// How libssh's channel begins, from 0.10 to 0.11. It has no getter for the last of these.
struct ChannelHead {
  ssh_session session;
  std::uint32_t local_channel;
  std::uint32_t local_window;
  int local_eof;
  std::uint32_t local_maxpacket;
  std::uint32_t remote_channel;
  std::uint32_t remote_window;
  int remote_eof;
  std::uint32_t remote_maxpacket;
};

/// libssh cuts output into packets as small as the client asks, and if it asks for 10 bytes, never
/// returns. Also false if the channel is not laid out as above.
bool takes_useful_packets(ssh_channel channel) {
  ChannelHead head{};
  std::memcpy(&head, channel, sizeof head);
  return head.session == ssh_channel_get_session(channel) &&
         head.remote_window == ssh_channel_window_size(channel) &&
         head.remote_maxpacket >= kLeastPacketBytes;
}

SshTransport::Channel& channel_of(void* transport) {
  return static_cast<SshTransport*>(transport)->channel;
}

std::string text_of(const char* text) { return text != nullptr ? text : ""; }

// libssh would have these replaced by callbacks, but a callback must answer at once, and checking
// a password takes a worker.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"
/// None if it is of a method that is not offered, or has a wrong signature.
std::optional<Credentials> credentials_in(ssh_message request) {
  using Method = Credentials::Method;
  std::string name = text_of(ssh_message_auth_user(request));
  const int method = ssh_message_subtype(request);
  if (method == SSH_AUTH_METHOD_NONE) {
    return Credentials{Method::None, std::move(name), {}};
  }
  if (method == SSH_AUTH_METHOD_PASSWORD) {
    return Credentials{Method::Password, std::move(name),
                       text_of(ssh_message_auth_password(request))};
  }
  const ssh_publickey_state_e proof = ssh_message_auth_publickey_state(request);
  if (method == SSH_AUTH_METHOD_PUBLICKEY &&
      (proof == SSH_PUBLICKEY_STATE_NONE || proof == SSH_PUBLICKEY_STATE_VALID)) {
    return Credentials{proof == SSH_PUBLICKEY_STATE_VALID ? Method::Key : Method::KeyOffer,
                       std::move(name), fingerprint_of(ssh_message_auth_pubkey(request))};
  }
  return std::nullopt;
}
#pragma GCC diagnostic pop

int on_resize(ssh_session /*session*/, ssh_channel /*channel*/, int width, int height,
              int /*pixel_width*/, int /*pixel_height*/, void* transport) {
  Terminal& terminal = channel_of(transport).terminal;
  terminal.width = static_cast<std::uint16_t>(std::clamp(width, 0, UINT16_MAX));
  terminal.height = static_cast<std::uint16_t>(std::clamp(height, 0, UINT16_MAX));
  return 0;
}

int on_terminal(ssh_session session, ssh_channel channel, const char* type, int width, int height,
                int pixel_width, int pixel_height, void* transport) {
  SshTransport::Channel& state = channel_of(transport);
  if (state.started) {
    return -1;
  }
  state.has_terminal = true;
  state.terminal.colour = !text_of(type).empty() && text_of(type) != "dumb";
  return on_resize(session, channel, width, height, pixel_width, pixel_height, transport);
}

int on_data(ssh_session /*session*/, ssh_channel /*channel*/, void* data, std::uint32_t size,
            int is_stderr, void* transport) {
  if (SshTransport::Channel& state = channel_of(transport); state.started && is_stderr == 0) {
    state.typed.append(static_cast<const char*>(data), size);
  }
  return static_cast<int>(size);
}

}  // namespace

SshTransport::SshTransport(const SshIdentity& identity, int socket)
    : session_(ssh_new(), ssh_free), request_(nullptr, ssh_message_free) {
  // libssh closes its descriptor when it sees fit, which must not be one that the loop watches.
  const int copy = session_ ? fcntl(socket, F_DUPFD_CLOEXEC, 0) : -1;
  failed_ = copy < 0 || ssh_bind_accept_fd(identity.get(), session_.get(), copy) != SSH_OK;
  if (copy >= 0 && ssh_get_fd(session_.get()) != copy) {
    close(copy);
  }
  if (!failed_) {
    ssh_set_blocking(session_.get(), 0);
    ssh_options_set(session_.get(), SSH_OPTIONS_COMPRESSION, "no");
    ssh_set_auth_methods(session_.get(), SSH_AUTH_METHOD_PUBLICKEY | SSH_AUTH_METHOD_PASSWORD);
  }
}

bool SshTransport::has_failed() const {
  return failed_ || (ssh_get_status(session_.get()) & (SSH_CLOSED | SSH_CLOSED_ERROR)) != 0;
}

bool SshTransport::is_writing() const {
  return (ssh_get_status(session_.get()) & SSH_WRITE_PENDING) != 0;
}

std::optional<Credentials> SshTransport::negotiate() {
  if (!has_keys_) {
    const int status = ssh_handle_key_exchange(session_.get());
    has_keys_ = status == SSH_OK;
    failed_ = status == SSH_ERROR;
  }
  while (has_keys_ && !failed_) {
    request_.reset(ssh_message_get(session_.get()));
    failed_ = request_ && ++requests_ > kMostRequestsToLogIn;
    if (!request_ || failed_) {
      break;
    }
    if (ssh_message_type(request_.get()) == SSH_REQUEST_AUTH) {
      if (std::optional<Credentials> credentials = credentials_in(request_.get())) {
        is_key_offer_ = credentials->method == Credentials::Method::KeyOffer;
        return credentials;
      }
    }
    ssh_message_reply_default(request_.get());
  }
  return std::nullopt;
}

void SshTransport::answer(bool accepted) {
  const auto request = std::move(request_);
  if (!accepted) {
    ssh_message_reply_default(request.get());
  } else if (is_key_offer_) {
    ssh_message_auth_reply_pk_ok_simple(request.get());
  } else {
    serve_channels();
    ssh_message_auth_reply_success(request.get(), 0);
    logged_in_ = true;
  }
}

void SshTransport::notify(const std::string& text) {
  const std::unique_ptr<ssh_string_struct, decltype(&ssh_string_free)> banner(
      ssh_string_from_char(text.c_str()), ssh_string_free);
  ssh_send_issue_banner(session_.get(), banner.get());
}

void SshTransport::disconnect() {
  // libssh writes only once it has polled the socket, and this closes it.
  ssh_blocking_flush(session_.get(), 0);
  ssh_set_fd_towrite(session_.get());
  ssh_session_set_disconnect_message(session_.get(), "closed by the server");
  ssh_disconnect(session_.get());
  channel_ = nullptr;
}

// From here on, libssh refuses each request that has no callback.
void SshTransport::serve_channels() {
  ssh_callbacks_init(&server_callbacks_);
  server_callbacks_.userdata = this;
  server_callbacks_.channel_open_request_session_function = [](ssh_session, void* transport) {
    return static_cast<SshTransport*>(transport)->open_channel();
  };
  ssh_set_server_callbacks(session_.get(), &server_callbacks_);
}

ssh_channel SshTransport::open_channel() {
  if (channel_ != nullptr) {
    return nullptr;
  }
  ssh_callbacks_init(&channel_callbacks_);
  channel_callbacks_.userdata = this;
  channel_callbacks_.channel_pty_request_function = on_terminal;
  channel_callbacks_.channel_pty_window_change_function = on_resize;
  channel_callbacks_.channel_data_function = on_data;
  channel_callbacks_.channel_shell_request_function = [](ssh_session, ssh_channel opened,
                                                         void* self) {
    return takes_useful_packets(opened) && !std::exchange(channel_of(self).started, true) ? 0 : 1;
  };
  channel_callbacks_.channel_eof_function = [](ssh_session, ssh_channel, void* self) {
    channel_of(self).input_ended = true;
  };
  channel_callbacks_.channel_close_function = [](ssh_session, ssh_channel, void* self) {
    channel_of(self).closed = true;
  };
  channel_ = ssh_channel_new(session_.get());
  ssh_set_channel_callbacks(channel_, &channel_callbacks_);
  return channel_;
}

void SshTransport::exchange() {
  // The callbacks take all that is new. This can only give what came before the login.
  request_.reset(ssh_message_get(session_.get()));
  request_.reset();
}

std::size_t SshTransport::write(std::string_view bytes) {
  constexpr std::size_t kMostAtOnce = 256UL * 1024;
  if (channel.closed || is_writing() || ssh_channel_window_size(channel_) == 0) {
    return 0;
  }
  const int written = ssh_channel_write(
      channel_, bytes.data(), static_cast<std::uint32_t>(std::min(bytes.size(), kMostAtOnce)));
  failed_ = failed_ || (written < 0 && !channel.closed);
  return static_cast<std::size_t>(std::max(written, 0));
}

void SshTransport::exit() {
  if (channel_ == nullptr) {
    disconnect();
    return;
  }
  ssh_channel_request_send_exit_status(channel_, 0);
  ssh_channel_close(channel_);
  channel.closed = true;
}

}  // namespace net
