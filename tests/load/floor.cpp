#include "tests/load/floor.h"

#include <uv.h>

#include <algorithm>
#include <array>
#include <stdexcept>
#include <string>
#include <unordered_set>
#include <utility>

namespace bench {
namespace {

struct Floor {
  bool say = false;
  std::string look = std::string(383, '.') + "\r\nExits: none\r\n> ";
  std::unordered_set<uv_stream_t*> clients;
  std::array<char, 65536> buffer{};
};

Floor& floor_of(uv_loop_t* loop) { return *static_cast<Floor*>(loop->data); }

void hang_up(uv_stream_t* client) {
  if (auto* handle = reinterpret_cast<uv_handle_t*>(client); uv_is_closing(handle) == 0) {
    uv_close(handle, [](uv_handle_t* closed) {
      floor_of(closed->loop).clients.erase(reinterpret_cast<uv_stream_t*>(closed));
      delete reinterpret_cast<uv_tcp_t*>(closed);
    });
  }
}

void write_to(uv_stream_t* client, std::string_view text) {
  const uv_buf_t buffer =
      uv_buf_init(const_cast<char*>(text.data()), static_cast<unsigned>(text.size()));
  if (std::cmp_not_equal(uv_try_write(client, &buffer, 1), text.size())) {
    hang_up(client);
  }
}

void on_read(uv_stream_t* client, ssize_t count, const uv_buf_t* buffer) {
  const Floor& floor = floor_of(client->loop);
  if (count < 0) {
    hang_up(client);
    return;
  }
  for (auto lines = std::count(buffer->base, buffer->base + count, '\n'); lines > 0; --lines) {
    if (!floor.say) {
      write_to(client, floor.look);
      continue;
    }
    for (uv_stream_t* listener : floor.clients) {
      write_to(listener, listener == client ? "You say, 'hello there'\r\n> "
                                            : "Botbababa says, 'hello there'\r\n> ");
    }
  }
}

void on_connection(uv_stream_t* listener, int /*status*/) {
  auto* socket = new uv_tcp_t;
  auto* client = reinterpret_cast<uv_stream_t*>(socket);
  floor_of(listener->loop).clients.insert(client);
  uv_tcp_init(listener->loop, socket);
  if (uv_accept(listener, client) != 0) {
    hang_up(client);
    return;
  }
  uv_tcp_nodelay(socket, 1);
  const auto lend_buffer = [](uv_handle_t* handle, std::size_t /*suggested*/, uv_buf_t* buffer) {
    auto& shared = floor_of(handle->loop).buffer;
    *buffer = uv_buf_init(shared.data(), static_cast<unsigned>(shared.size()));
  };
  uv_read_start(client, lend_buffer, on_read);
  write_to(client, "> ");
}

}  // namespace

void run_floor(int port, bool say) {
  static Floor floor{say};
  uv_default_loop()->data = &floor;
  sockaddr_in address{};
  uv_ip4_addr("127.0.0.1", port, &address);
  uv_tcp_t listener{};
  uv_tcp_init(uv_default_loop(), &listener);
  if (uv_tcp_bind(&listener, reinterpret_cast<const sockaddr*>(&address), 0) != 0 ||
      uv_listen(reinterpret_cast<uv_stream_t*>(&listener), SOMAXCONN, on_connection) != 0) {
    throw std::runtime_error("the floor cannot listen on port " + std::to_string(port));
  }
  uv_run(uv_default_loop(), UV_RUN_DEFAULT);
}

}  // namespace bench
