#include "net/server.h"

#include <sys/resource.h>
#include <sys/socket.h>

#include <algorithm>
#include <utility>

namespace net {
namespace {

constexpr std::size_t kReadBytes = 8192;
/// Reads before a flush: enough to batch the writes, and few enough that those clients' data is
/// still in the CPU cache.
constexpr int kReadsATurn = 64;
/// Kept free for the database, world files, and telling a new client that the server is full.
constexpr rlim_t kSpareDescriptors = 32;

bool descriptors_running_out(int descriptor) {
  rlimit files{};
  // The kernel gives out the lowest free descriptor, so a high one means that few are left.
  return getrlimit(RLIMIT_NOFILE, &files) == 0 &&
         static_cast<rlim_t>(descriptor) + std::min(kSpareDescriptors, files.rlim_cur / 4) >=
             files.rlim_cur;
}

}  // namespace

Server::Server(Loop& loop, OnConnect on_connect)
    : shared_{loop,
              0,
              {},
              std::vector<char>(kReadBytes),
              {},
              [this](Connection& opened) {
                end_handshake(opened);
                return on_connect_(opened);
              },
              [this] {
                if (++reads_ >= kReadsATurn && end_turn_early) {
                  end_turn_early();
                }
              }},
      on_connect_(std::move(on_connect)) {}

void Server::limit(Limits limits) {
  limits_ = std::move(limits);
  shared_.most_output_bytes = limits_.output_bytes;
  shared_.input_limits = limits_.input;
  shared_.between_pings = limits_.between_pings;
}

const Listener& Server::listen(const Address& address, MakeConnection make) {
  return *listeners_.emplace_back(
      std::make_unique<Listener>(shared_.loop, address, accepting(std::move(make))));
}

const Listener& Server::listen(int descriptor, MakeConnection make) {
  return *listeners_.emplace_back(
      std::make_unique<Listener>(shared_.loop, descriptor, accepting(std::move(make))));
}

Listener::OnAccept Server::accepting(MakeConnection make) {
  return [this, make = std::move(make)](Handle socket, Address client) {
    if (const int descriptor = descriptor_of(socket);
        on_no_descriptors && descriptors_running_out(descriptor)) {
      const std::string line = on_no_descriptors(client.host);
      send(descriptor, line.data(), make ? 0 : line.size(), MSG_NOSIGNAL | MSG_DONTWAIT);
    } else if (make) {
      begin_handshake(std::move(socket), client.host, make);
    } else {
      start(std::make_unique<TelnetConnection>(shared_, std::move(socket), std::move(client.host),
                                               nullptr),
            on_connect_);
    }
  };
}

void Server::begin_handshake(Handle socket, const std::string& address,
                             const MakeConnection& make) {
  const auto reaches = [](std::size_t count, std::size_t limit) {
    return limit != 0 && count >= limit;
  };
  const std::string network = network_of(address);
  const auto from = handshakes_from_.find(network);
  if (reaches(handshakes_.size(), limits_.handshakes) ||
      (from != handshakes_from_.end() && reaches(from->second, limits_.handshakes_per_address) &&
       !any_contains(limits_.exempt, address))) {
    return;
  }
  if (std::unique_ptr<Connection> connection = make(shared_, std::move(socket), address)) {
    connection->limit_handshake(connection->has_own_login() ? limits_.login : limits_.handshake);
    handshakes_.emplace(connection.get(), network);
    ++handshakes_from_[network];
    start(std::move(connection), [](Link& /*link*/) { return nullptr; });
  }
}

void Server::end_handshake(Connection& connection) {
  if (const auto entry = handshakes_.extract(&connection);
      entry && --handshakes_from_.at(entry.mapped()) == 0) {
    handshakes_from_.erase(entry.mapped());
  }
}

void Server::resume(ConnectionState state, const OnConnect& on_resume) {
  start(std::make_unique<TelnetConnection>(shared_, std::move(state)), on_resume);
}

void Server::start(std::unique_ptr<Connection> owned, const OnConnect& on_connect) {
  Connection& connection = *owned;
  connections_.emplace(&connection, std::move(owned));
  connection.start(on_connect(connection));
}

std::vector<const Connection*> Server::open_connections() const {
  std::vector<const Connection*> open;
  for (const auto& [connection, owned] : connections_) {
    if (connection->receiver() != nullptr) {
      open.push_back(connection);
    }
  }
  return open;
}

bool Server::flush(std::optional<std::chrono::milliseconds> time) {
  const auto began = std::chrono::steady_clock::now();
  reads_ = 0;
  flushing_.clear();
  flushing_.swap(shared_.to_flush);
  bool unfinished = false;
  for (Connection* connection : flushing_) {
    if (time && connection->only_listens() && std::chrono::steady_clock::now() - began > *time) {
      shared_.to_flush.push_back(connection);
      unfinished = true;
      continue;
    }
    connection->flush();
    if (connection->is_over()) {
      connection->finish();
      end_handshake(*connection);
      connections_.erase(connection);
      unfinished = true;
    }
  }
  return unfinished;
}

}  // namespace net
