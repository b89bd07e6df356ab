#include "net/tls.h"

#include <openssl/err.h>
#include <openssl/ssl.h>
#include <openssl/x509v3.h>

#include <array>
#include <new>
#include <stdexcept>
#include <system_error>

namespace net {
namespace {

/// Empties OpenSSL's queue of errors, and returns the first, which is the cause of the others.
std::string take_cause() {
  const unsigned long code = ERR_peek_error();
  ERR_clear_error();
  if (ERR_SYSTEM_ERROR(code)) {
    return std::generic_category().message(ERR_GET_REASON(code));
  }
  const char* reason = ERR_reason_error_string(code);
  return reason != nullptr ? reason : "no reason given";
}

class TlsLayer final : public Layer {
 public:
  explicit TlsLayer(SSL_CTX* context) : ssl_(SSL_new(context), SSL_free) {
    // The BIO only lends OpenSSL the caller's bytes, so an idle connection keeps no buffer.
    BIO* bio = ssl_ ? BIO_new(method()) : nullptr;
    if (bio == nullptr) {
      throw std::bad_alloc();
    }
    BIO_set_data(bio, this);
    BIO_set_init(bio, 1);
    SSL_set_bio(ssl_.get(), bio, bio);
    SSL_set_accept_state(ssl_.get());
  }

  Received receive(std::string_view bytes, std::string& wire) override {
    unread_ = bytes;
    wire_ = &wire;
    Received received{.encrypted = true};
    std::array<char, 4096> piece{};
    ERR_clear_error();
    for (std::size_t count = 0; SSL_read_ex(ssl_.get(), piece.data(), piece.size(), &count) == 1;) {
      received.bytes.append(piece.data(), count);
    }
    const int error = SSL_get_error(ssl_.get(), 0);
    opened_ = opened_ || SSL_is_init_finished(ssl_.get()) == 1;
    if (error == SSL_ERROR_WANT_READ) {
      received.status = opened_ ? Status::Open : Status::Opening;
    } else if (error == SSL_ERROR_ZERO_RETURN && opened_) {
      received.status = Status::Ended;
    } else {
      received = {Status::Failed, {}, "it broke the TLS protocol"};
      opened_ = false;
    }
    unread_ = {};
    return received;
  }

  void send(std::string_view bytes, std::string& wire) override {
    if (std::size_t count = 0; opened_ && !bytes.empty()) {
      wire_ = &wire;
      SSL_write_ex(ssl_.get(), bytes.data(), bytes.size(), &count);
    }
  }

  void close(std::string& wire) override {
    if (opened_) {
      wire_ = &wire;
      SSL_shutdown(ssl_.get());
    }
  }

 private:
  static TlsLayer& of(BIO* bio) { return *static_cast<TlsLayer*>(BIO_get_data(bio)); }

  static int read(BIO* bio, char* to, std::size_t most, std::size_t* count) {
    std::string_view& unread = of(bio).unread_;
    *count = unread.copy(to, most);
    unread.remove_prefix(*count);
    *count == 0 ? BIO_set_retry_read(bio) : BIO_clear_retry_flags(bio);
    return *count == 0 ? 0 : 1;
  }

  static int write(BIO* bio, const char* from, std::size_t size, std::size_t* count) {
    of(bio).wire_->append(from, size);
    *count = size;
    return 1;
  }

  static const BIO_METHOD* method() {
    static const BIO_METHOD* const made = [] {
      BIO_METHOD* one = BIO_meth_new(BIO_get_new_index() | BIO_TYPE_SOURCE_SINK, "layer");
      BIO_meth_set_read_ex(one, read);
      BIO_meth_set_write_ex(one, write);
      BIO_meth_set_ctrl(
          one, [](BIO*, int command, long, void*) { return command == BIO_CTRL_FLUSH ? 1L : 0L; });
      return one;
    }();
    return made;
  }

  std::unique_ptr<SSL, void (*)(SSL*)> ssl_;
  std::string_view unread_;
  std::string* wire_ = nullptr;
  bool opened_ = false;
};

}  // namespace

TlsIdentity::TlsIdentity(const std::string& certificate_path, const std::string& key_path)
    : context_(SSL_CTX_new(TLS_server_method()), SSL_CTX_free) {
  SSL_CTX* context = context_.get();
  if (context == nullptr) {
    throw std::runtime_error("cannot start TLS: " + take_cause());
  }
  SSL_CTX_set_min_proto_version(context, TLS1_2_VERSION);
  SSL_CTX_set_options(context, SSL_OP_NO_RENEGOTIATION | SSL_OP_CIPHER_SERVER_PREFERENCE);
  SSL_CTX_set_mode(context, SSL_MODE_RELEASE_BUFFERS);
  SSL_CTX_set_session_cache_mode(context, SSL_SESS_CACHE_OFF);
  // Otherwise OpenSSL would ask for a pass phrase on the terminal, and block the loop.
  SSL_CTX_set_default_passwd_cb(context, [](char*, int, int, void*) { return -1; });

  ERR_clear_error();
  // Load the key first: loaded second, a key that does not match is reported as unreadable.
  if (SSL_CTX_use_PrivateKey_file(context, key_path.c_str(), SSL_FILETYPE_PEM) != 1) {
    throw std::runtime_error(key_path +
                             ": cannot read a PEM key with no pass phrase: " + take_cause());
  }
  if (SSL_CTX_use_certificate_chain_file(context, certificate_path.c_str()) != 1) {
    throw std::runtime_error(certificate_path + ": cannot read a PEM certificate: " + take_cause());
  }
  if (SSL_CTX_check_private_key(context) != 1) {
    ERR_clear_error();
    throw std::runtime_error(key_path + " is not the key of " + certificate_path);
  }
}

bool TlsIdentity::covers(std::string_view host) const {
  return !host.empty() && X509_check_host(SSL_CTX_get0_certificate(context_.get()), host.data(),
                                          host.size(), 0, nullptr) == 1;
}

std::unique_ptr<Layer> TlsIdentity::accept() const {
  return std::make_unique<TlsLayer>(context_.get());
}

}  // namespace net
