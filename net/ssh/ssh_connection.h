#pragma once

#include <memory>
#include <string>

#include "net/connection.h"
#include "net/ssh/keys.h"

namespace net {

class Worker;

/// One SSH client. Its key exchange and its signatures are worked out on `worker`, which must
/// outlive the connection. Null if the server has run out of descriptors or memory.
[[nodiscard]] std::unique_ptr<Connection> accept_ssh(Connection::Shared& shared, Handle socket,
                                                     std::string address,
                                                     const SshIdentity& identity, Worker& worker);

}  // namespace net
