#pragma once

namespace bench {

/// The least that a libuv server with one thread can do. Each line gets a fixed reply of 400 bytes;
/// or with `say`, every client gets a short line at once. It listens on 127.0.0.1, and never
/// returns.
void run_floor(int port, bool say);

}  // namespace bench
