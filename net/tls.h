#pragma once

#include <memory>
#include <string>

#include "net/layer.h"

struct ssl_ctx_st;

namespace net {

/// A server's certificate and key, for TLS 1.2 and later.
class TlsIdentity {
 public:
  /// From PEM files. Throws std::runtime_error, naming the file and the cause.
  TlsIdentity(const std::string& certificate_path, const std::string& key_path);

  /// Whether the certificate is for a host of this name.
  [[nodiscard]] bool covers(std::string_view host) const;
  /// The TLS layer for a new connection. It may outlive this object.
  [[nodiscard]] std::unique_ptr<Layer> accept() const;

 private:
  std::shared_ptr<ssl_ctx_st> context_;
};

}  // namespace net
