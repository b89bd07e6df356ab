#include "net/telnet_server.h"

#include <utility>

namespace net {
namespace {

constexpr std::size_t kReadBytes = 16384;

}  // namespace

TelnetServer::TelnetServer(Loop& loop, std::size_t most_output_bytes, OnConnect on_connect)
    : shared_{loop, most_output_bytes, {}, std::vector<char>(kReadBytes)},
      on_connect_(std::move(on_connect)) {}

Address TelnetServer::listen(const Address& address) {
  const auto on_accept = [this](Handle socket, Address client) {
    auto owned = std::make_unique<Connection>(shared_, std::move(socket), std::move(client.host));
    Connection& connection = *owned;
    connections_.emplace(&connection, std::move(owned));
    connection.start(on_connect_(connection));
  };
  listeners_.push_back(std::make_unique<Listener>(shared_.loop, address, on_accept));
  return listeners_.back()->address();
}

bool TelnetServer::flush() {
  flushing_.clear();
  flushing_.swap(shared_.to_flush);
  bool dropped = false;
  for (Connection* connection : flushing_) {
    connection->flush();
    if (connection->is_over()) {
      connection->finish();
      connections_.erase(connection);
      dropped = true;
    }
  }
  return dropped;
}

}  // namespace net
