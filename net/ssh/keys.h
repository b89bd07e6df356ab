#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

struct ssh_bind_struct;
struct ssh_key_struct;

namespace net {

/// As ssh-keygen shows it: "SHA256:...".
[[nodiscard]] std::string fingerprint_of(ssh_key_struct* key);

/// A player's public key.
struct PublicKey {
  std::string fingerprint;
  bool is_weak = false;  ///< DSA, or RSA of under 2,048 bits.
};

/// From the first two words of a .pub file. None if they are not a public key.
[[nodiscard]] std::optional<PublicKey> read_public_key(const std::string& type,
                                                       const std::string& base64);

/// A server's host key, and the algorithms that it offers.
class SshIdentity {
 public:
  /// From a private key with no passphrase. Throws std::runtime_error, naming the file and cause.
  explicit SshIdentity(const std::string& path);
  /// Writes a new Ed25519 key that only its owner can read, unless the file exists. Throws
  /// std::runtime_error.
  static void make_if_missing(const std::string& path);

  [[nodiscard]] const std::string& fingerprint() const { return fingerprint_; }
  [[nodiscard]] ssh_bind_struct* get() const { return bind_.get(); }

 private:
  std::shared_ptr<ssh_bind_struct> bind_;
  std::string fingerprint_;
};

}  // namespace net
