#include "net/telnet_server.h"

#include <utility>

namespace net {
namespace {

constexpr std::size_t kReadBytes = 16384;

}  // namespace

TelnetServer::TelnetServer(Loop& loop, std::size_t most_output_bytes, OnConnect on_connect)
    : shared_{loop, most_output_bytes, {}, std::vector<char>(kReadBytes)},
      on_connect_(std::move(on_connect)) {}

const Listener& TelnetServer::listen(const Address& address) {
  return *listeners_.emplace_back(std::make_unique<Listener>(shared_.loop, address, accepting()));
}

const Listener& TelnetServer::listen(int descriptor) {
  return *listeners_.emplace_back(
      std::make_unique<Listener>(shared_.loop, descriptor, accepting()));
}

Listener::OnAccept TelnetServer::accepting() {
  return [this](Handle socket, Address client) {
    start(std::make_unique<Connection>(shared_, std::move(socket), std::move(client.host)),
          on_connect_);
  };
}

void TelnetServer::resume(ConnectionState state, const OnConnect& on_resume) {
  start(std::make_unique<Connection>(shared_, std::move(state)), on_resume);
}

void TelnetServer::start(std::unique_ptr<Connection> owned, const OnConnect& on_connect) {
  Connection& connection = *owned;
  connections_.emplace(&connection, std::move(owned));
  connection.start(on_connect(connection));
}

std::vector<const Connection*> TelnetServer::open_connections() const {
  std::vector<const Connection*> open;
  for (const auto& [connection, owned] : connections_) {
    if (connection->receiver() != nullptr) {
      open.push_back(connection);
    }
  }
  return open;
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
