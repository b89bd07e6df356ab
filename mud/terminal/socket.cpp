#include "mud/terminal/socket.h"

#include <netdb.h>
#include <netinet/tcp.h>
#include <openssl/err.h>
#include <openssl/ssl.h>
#include <openssl/x509v3.h>

#include <array>
#include <csignal>
#include <system_error>

#include "net/address.h"

namespace terminal {
namespace {

std::string system_cause(int error) { return std::generic_category().message(error); }

std::string openssl_cause() {
  const unsigned long error = ERR_peek_error();
  const char* reason = ERR_reason_error_string(error);
  return reason != nullptr ? reason : system_cause(ERR_GET_REASON(error));
}

LinkError tls_failure(const SSL* tls) {
  const long verdict = SSL_get_verify_result(tls);
  const std::string cause = X509_verify_cert_error_string(verdict);
  switch (verdict) {
    case X509_V_OK:
      return LinkError(SSL_is_init_finished(tls) != 0 ? "error_lost" : "error_tls",
                       openssl_cause());
    case X509_V_ERR_HOSTNAME_MISMATCH:
    case X509_V_ERR_IP_ADDRESS_MISMATCH:
      return LinkError("error_certificate_name", cause);
    case X509_V_ERR_DEPTH_ZERO_SELF_SIGNED_CERT:
    case X509_V_ERR_SELF_SIGNED_CERT_IN_CHAIN:
    case X509_V_ERR_UNABLE_TO_GET_ISSUER_CERT_LOCALLY:
      return LinkError("error_certificate_unknown", cause);
    default:
      return LinkError("error_certificate", cause);
  }
}

}  // namespace

Route::Route(Destination destination) : destination_(std::move(destination)) {
  // OpenSSL's writes would raise it.
  std::signal(SIGPIPE, SIG_IGN);
  if (destination_.tls) {
    context_.reset(SSL_CTX_new(TLS_client_method()), SSL_CTX_free);
    SSL_CTX* context = context_.get();
    const std::string& file = destination_.ca_file;
    if (context == nullptr ||
        (file.empty() ? SSL_CTX_set_default_verify_paths(context)
                      : SSL_CTX_load_verify_file(context, file.c_str())) != 1) {
      throw LinkError("error_ca", openssl_cause());
    }
    SSL_CTX_set_verify(context, SSL_VERIFY_PEER, nullptr);
    SSL_CTX_set_min_proto_version(context, TLS1_2_VERSION);
    SSL_CTX_set_options(context, SSL_OP_IGNORE_UNEXPECTED_EOF);
    SSL_CTX_set_mode(context, SSL_MODE_ENABLE_PARTIAL_WRITE | SSL_MODE_ACCEPT_MOVING_WRITE_BUFFER);
  }
  const addrinfo hints{.ai_flags = AI_NUMERICSERV, .ai_socktype = SOCK_STREAM};
  addrinfo* found = nullptr;
  if (const int error = getaddrinfo(destination_.host.c_str(),
                                    std::to_string(destination_.port).c_str(), &hints, &found)) {
    throw LinkError("error_connect", gai_strerror(error));
  }
  addresses_.reset(found, freeaddrinfo);
}

Socket::Socket(const Route& route)
    : route_(route), next_address_(route.addresses_.get()), tls_(nullptr, SSL_free) {
  dial(0);
}

void Socket::dial(int error) {
  while (const addrinfo* address = next_address_) {
    next_address_ = address->ai_next;
    const int number =
        descriptor_
            .emplace(socket(address->ai_family, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0))
            .get();
    if (number >= 0 &&
        (connect(number, address->ai_addr, address->ai_addrlen) == 0 || errno == EINPROGRESS)) {
      const int on = 1;
      setsockopt(number, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
      return;
    }
    error = errno;
  }
  throw LinkError("error_connect", system_cause(error));
}

bool Socket::try_another_address() {
  const bool can = !is_connected_ && next_address_ != nullptr;
  if (can) {
    dial(ETIMEDOUT);
  }
  return can;
}

bool Socket::finish_connecting() {
  if (pollfd writable = wait(); !is_connected_ && poll(&writable, 1, 0) == 1) {
    int error = 0;
    socklen_t size = sizeof error;
    getsockopt(descriptor_->get(), SOL_SOCKET, SO_ERROR, &error, &size);
    is_connected_ = error == 0;
    if (!is_connected_) {
      dial(error);
    } else if (route_.context_) {
      begin_tls();
    }
  }
  return is_connected_;
}

void Socket::begin_tls() {
  const std::string& host = route_.destination_.host;
  const bool is_name = !net::AddressRange::parse(host);
  tls_.reset(SSL_new(route_.context_.get()));
  if (!tls_ || SSL_set_fd(tls_.get(), descriptor_->get()) != 1 ||
      SSL_set1_host(tls_.get(), host.c_str()) != 1 ||
      (is_name && SSL_set_tlsext_host_name(tls_.get(), host.c_str()) != 1)) {
    throw LinkError("error_tls", openssl_cause());
  }
  SSL_set_hostflags(tls_.get(), X509_CHECK_FLAG_NO_PARTIAL_WILDCARDS);
  SSL_set_connect_state(tls_.get());
}

std::size_t Socket::moved(long result) {
  if (result > 0) {
    return static_cast<std::size_t>(result);
  }
  const int error = errno;
  const int sort = tls_          ? SSL_get_error(tls_.get(), static_cast<int>(result))
                   : result == 0 ? SSL_ERROR_ZERO_RETURN
                                 : SSL_ERROR_SYSCALL;
  wants_to_write_ = sort == SSL_ERROR_WANT_WRITE;
  if (sort == SSL_ERROR_ZERO_RETURN) {
    failure_.emplace("error_closed");
  } else if (sort == SSL_ERROR_SSL) {
    failure_ = tls_failure(tls_.get());
  } else if (sort == SSL_ERROR_SYSCALL && error != EAGAIN && error != EINTR) {
    failure_.emplace("error_lost", system_cause(error));
  }
  return 0;
}

std::string Socket::read() {
  if (failure_) {
    throw LinkError(*failure_);
  }
  std::string bytes;
  std::array<char, 16384> block{};
  for (std::size_t count = 1; count > 0 && bytes.size() < kMostBytesARead && finish_connecting();) {
    ERR_clear_error();
    count = moved(tls_ ? SSL_read(tls_.get(), block.data(), block.size())
                       : recv(descriptor_->get(), block.data(), block.size(), 0));
    bytes.append(block.data(), count);
  }
  is_behind_ = failure_ || bytes.size() >= kMostBytesARead;
  return bytes;
}

void Socket::write(std::string_view bytes) {
  unsent_ += bytes;
  if (unsent_.size() > kMostUnsentBytes) {
    throw LinkError("error_silent");
  }
  if (is_connected_ && !failure_ && !unsent_.empty()) {
    ERR_clear_error();
    unsent_.erase(
        0, moved(tls_ ? SSL_write(tls_.get(), unsent_.data(), static_cast<int>(unsent_.size()))
                      : send(descriptor_->get(), unsent_.data(), unsent_.size(), 0)));
    is_behind_ = is_behind_ || failure_;
  }
}

pollfd Socket::wait() const {
  const bool writes = !is_connected_ || wants_to_write_ || !unsent_.empty();
  return {descriptor_->get(), static_cast<short>(writes ? POLLIN | POLLOUT : POLLIN), 0};
}

}  // namespace terminal
