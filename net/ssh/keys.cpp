#include "net/ssh/keys.h"

#include <fcntl.h>
#include <libssh/server.h>
#include <unistd.h>

#include <cerrno>
#include <filesystem>
#include <new>
#include <stdexcept>
#include <system_error>

#include "net/descriptor.h"

namespace net {
namespace {

using OwnedKey = std::unique_ptr<ssh_key_struct, decltype(&ssh_key_free)>;

/// The others take up to a hundred times as long, at the client's choice.
constexpr const char* kKeyExchanges =
    "curve25519-sha256,curve25519-sha256@libssh.org,ecdh-sha2-nistp256";
constexpr int kLeastRsaBits = 2048;

/// A bind that reads no settings from the system's files.
std::shared_ptr<ssh_bind_struct> new_bind() {
  std::shared_ptr<ssh_bind_struct> bind(ssh_bind_new(), ssh_bind_free);
  if (!bind) {
    throw std::bad_alloc();
  }
  const bool no = false;
  ssh_bind_options_set(bind.get(), SSH_BIND_OPTIONS_PROCESS_CONFIG, &no);
  ssh_bind_options_set(bind.get(), SSH_BIND_OPTIONS_KEY_EXCHANGE, kKeyExchanges);
  ssh_bind_options_set(bind.get(), SSH_BIND_OPTIONS_RSA_MIN_SIZE, &kLeastRsaBits);
  ssh_bind_options_set(bind.get(), SSH_BIND_OPTIONS_BANNER, "Rushlight");
  return bind;
}

/// Gives the key to the bind. False if it is too weak, or of a kind that libssh cannot sign with.
bool give(ssh_bind bind, OwnedKey key) {
  if (ssh_bind_options_set(bind, SSH_BIND_OPTIONS_IMPORT_KEY, key.get()) != SSH_OK) {
    return false;
  }
  return key.release() != nullptr;
}

}  // namespace

std::string fingerprint_of(ssh_key key) {
  unsigned char* hash = nullptr;
  std::size_t size = 0;
  if (ssh_get_publickey_hash(key, SSH_PUBLICKEY_HASH_SHA256, &hash, &size) != SSH_OK) {
    return {};
  }
  const std::unique_ptr<char, decltype(&ssh_string_free_char)> text(
      ssh_get_fingerprint_hash(SSH_PUBLICKEY_HASH_SHA256, hash, size), ssh_string_free_char);
  ssh_clean_pubkey_hash(&hash);
  return text ? text.get() : "";
}

std::optional<PublicKey> read_public_key(const std::string& type, const std::string& base64) {
  const ssh_keytypes_e kind = ssh_key_type_from_name(type.c_str());
  ssh_key read = nullptr;
  if (kind == SSH_KEYTYPE_UNKNOWN || type.find("-cert-") != std::string::npos ||
      ssh_pki_import_pubkey_base64(base64.c_str(), kind, &read) != SSH_OK) {
    return std::nullopt;
  }
  OwnedKey key(read, ssh_key_free);
  PublicKey found{fingerprint_of(read)};
  // libssh tells the size of a key only by refusing one that is too small.
  found.is_weak = kind == SSH_KEYTYPE_DSS ||
                  (kind == SSH_KEYTYPE_RSA && !give(new_bind().get(), std::move(key)));
  return found.fingerprint.empty() ? std::nullopt : std::optional(found);
}

SshIdentity::SshIdentity(const std::string& path) : bind_(new_bind()) {
  if (access(path.c_str(), R_OK) != 0) {
    throw std::system_error(errno, std::generic_category(), "cannot read the SSH host key " + path);
  }
  ssh_key read = nullptr;
  // With no passphrase given, OpenSSL would ask for one on the terminal.
  ssh_pki_import_privkey_file(path.c_str(), "", nullptr, nullptr, &read);
  OwnedKey key(read, ssh_key_free);
  if (key) {
    fingerprint_ = fingerprint_of(read);
  }
  if (!key || !give(bind_.get(), std::move(key))) {
    throw std::runtime_error(path + " is not a usable SSH private key with no passphrase");
  }
}

void SshIdentity::make_if_missing(const std::string& path) {
  if (std::error_code error;
      std::filesystem::exists(std::filesystem::symlink_status(path, error))) {
    return;
  }
  ssh_key made = nullptr;
  char* text = nullptr;
  ssh_pki_generate(SSH_KEYTYPE_ED25519, 0, &made);
  const OwnedKey key(made, ssh_key_free);
  ssh_pki_export_privkey_base64(made, nullptr, nullptr, nullptr, &text);
  const std::unique_ptr<char, decltype(&ssh_string_free_char)> owned(text, ssh_string_free_char);
  const std::string_view pem = text != nullptr ? text : "";
  // It gets its name only when it is whole.
  std::string draft = path + ".XXXXXX";
  const Descriptor file(mkostemp(draft.data(), O_CLOEXEC));
  const bool kept = !pem.empty() && file.get() >= 0 &&
                    write(file.get(), pem.data(), pem.size()) == std::ssize(pem) &&
                    fsync(file.get()) == 0 && rename(draft.c_str(), path.c_str()) == 0;
  if (const int error = errno; !kept) {
    unlink(draft.c_str());
    throw std::system_error(error, std::generic_category(), "cannot make the SSH host key " + path);
  }
}

}  // namespace net
