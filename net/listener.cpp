#include "net/listener.h"

#include <utility>

#include "net/uv.h"

namespace net {
namespace {

constexpr unsigned kKeepaliveSeconds = 120;

}  // namespace

Listener::Listener(Loop& loop, const Address& address, OnAccept on_accept)
    : loop_(loop),
      on_accept_(std::move(on_accept)),
      socket_(open_handle<uv_tcp_t>(loop, uv_tcp_init)) {
  socket_->data = this;
  const std::string doing = "listen on " + address.text();
  sockaddr_storage local{};
  require(to_socket_address(address, local) ? 0 : UV_EINVAL, doing);
  require(uv_tcp_bind(as<uv_tcp_t>(socket_), reinterpret_cast<const sockaddr*>(&local),
                      address.is_ipv6() ? UV_TCP_IPV6ONLY : 0),
          doing);
  listen(doing);
}

Listener::Listener(Loop& loop, int descriptor, OnAccept on_accept)
    : loop_(loop), on_accept_(std::move(on_accept)), socket_(adopt_socket(loop, descriptor)) {
  socket_->data = this;
  listen("listen on an inherited socket");
}

void Listener::listen(const std::string& doing) {
  const auto on_connection = [](uv_stream_t* server, int status) {
    if (status == 0) {
      static_cast<Listener*>(server->data)->accept();
    }
  };
  require(uv_listen(as<uv_stream_t>(socket_), SOMAXCONN, on_connection), doing);
}

Address Listener::address() const {
  sockaddr_storage local{};
  int length = sizeof local;
  require(uv_tcp_getsockname(as<uv_tcp_t>(socket_), reinterpret_cast<sockaddr*>(&local), &length),
          "read the bound address");
  return address_of(local);
}

void Listener::accept() {
  Handle client = open_handle<uv_tcp_t>(loop_, uv_tcp_init);
  auto* tcp = as<uv_tcp_t>(client);
  sockaddr_storage peer{};
  int length = sizeof peer;
  if (uv_accept(as<uv_stream_t>(socket_), as<uv_stream_t>(client)) != 0 ||
      uv_tcp_getpeername(tcp, reinterpret_cast<sockaddr*>(&peer), &length) != 0) {
    return;  // The client has gone already.
  }
  uv_tcp_nodelay(tcp, 1);
  uv_tcp_keepalive(tcp, 1, kKeepaliveSeconds);
  on_accept_(std::move(client), address_of(peer));
}

}  // namespace net
