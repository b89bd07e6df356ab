#include "tests/support/rough.h"

#include <arpa/inet.h>
#include <poll.h>

#include <array>
#include <chrono>

#include "tests/support/process.h"

namespace test {
namespace {

using Clients = std::vector<std::unique_ptr<Stream>>;
using std::chrono::milliseconds;
using Steady = std::chrono::steady_clock;

constexpr milliseconds kBout{1500};

std::string times(const std::string& text, std::size_t count) {
  std::string all;
  all.reserve(text.size() * count);
  while (count-- > 0) {
    all += text;
  }
  return all;
}

/// Each way has a loopback address of its own, so that what one uses up is not missed by the next.
std::unique_ptr<Stream> call(int port, unsigned way) {
  return connect_from(INADDR_LOOPBACK + way, port);
}

Clients guests(int port, unsigned way, int count, const std::string& then = "") {
  Clients clients;
  while (count-- > 0) {
    Stream& client = *clients.emplace_back(call(port, way));
    client.write("guest\r\n" + then);
    client.expect("[ Exits:");
  }
  return clients;
}

/// Sends each client's server `bytes`, so many times over, for at most `time`.
void pour(const Clients& clients, const std::string& bytes, std::size_t repeats, bool reads,
          milliseconds time = kBout) {
  std::vector<std::size_t> sent(clients.size());
  std::vector<pollfd> sockets(clients.size());
  std::array<char, 65536> ignored{};
  for (const Steady::time_point end = Steady::now() + time; Steady::now() < end;) {
    for (std::size_t i = 0; i < clients.size(); ++i) {
      const int wanted = (reads ? POLLIN : 0) | (sent[i] < bytes.size() * repeats ? POLLOUT : 0);
      sockets[i] = {sockets[i].fd < 0 ? -1 : clients[i]->descriptor(), static_cast<short>(wanted),
                    0};
    }
    poll(sockets.data(), sockets.size(), 20);
    for (std::size_t i = 0; i < clients.size(); ++i) {
      pollfd& one = sockets[i];
      const std::size_t at = sent[i] % bytes.size();
      const ssize_t count =
          (one.revents & POLLOUT) != 0
              ? send(one.fd, bytes.data() + at, bytes.size() - at, MSG_NOSIGNAL | MSG_DONTWAIT)
              : 0;
      sent[i] += static_cast<std::size_t>(std::max<ssize_t>(count, 0));
      if ((one.revents & (POLLERR | POLLHUP)) != 0 ||
          ((one.revents & POLLIN) != 0 && recv(one.fd, ignored.data(), ignored.size(), 0) <= 0)) {
        one.fd = -1;
      }
    }
  }
}

void reset(Stream& client) {
  const linger at_once{1, 0};
  setsockopt(client.descriptor(), SOL_SOCKET, SO_LINGER, &at_once, sizeof at_once);
  client.close();
}

/// Calls so many times, twenty at once.
void call_in_bulk(int port, unsigned way, int calls, const std::function<std::string(int)>& lines) {
  for (int call_number = 0; call_number < calls;) {
    Clients clients;
    for (int i = 0; i < 20; ++i) {
      clients.emplace_back(call(port, way))->write(lines(call_number++));
    }
    pour(clients, " ", 0, true, milliseconds(100));
  }
}

std::string name_for(int number) {
  std::string name = "Bulk";
  for (int letter = 0; letter < 3; ++letter, number /= 20) {
    name += static_cast<char>('b' + number % 20);
  }
  return name;
}

std::string ssh_string(const std::string& bytes) {
  const std::uint32_t size = htonl(static_cast<std::uint32_t>(bytes.size()));
  return std::string(reinterpret_cast<const char*>(&size), sizeof size) + bytes;
}

std::string ssh_packet(const std::string& payload) {
  const std::size_t padding = 16 - (payload.size() + 5) % 8;
  return ssh_string(static_cast<char>(padding) + payload + std::string(padding, '\0'));
}

/// Has the server work out and sign its half of a key exchange, 50 at once, and then hangs up.
void shake_hands(int port) {
  std::string offer = "\x14" + std::string(16, 'c');
  for (const char* names : {"curve25519-sha256", "ssh-ed25519", "aes128-ctr", "aes128-ctr",
                            "hmac-sha2-256", "hmac-sha2-256", "none", "none", "", ""}) {
    offer += ssh_string(names);
  }
  const std::string opening = "SSH-2.0-rough\r\n" + ssh_packet(offer + std::string(5, '\0')) +
                              ssh_packet("\x1e" + ssh_string(std::string(32, 'k')));
  for (const Steady::time_point end = Steady::now() + kBout; Steady::now() < end;) {
    Clients clients;
    for (int i = 0; i < 50; ++i) {
      clients.emplace_back(call(port, 14))->write(opening);
    }
    for (const std::unique_ptr<Stream>& client : clients) {
      client->expect(ssh_string("ssh-ed25519") + std::string("\0\0\0\x40", 4));  // The signature.
      reset(*client);
    }
  }
}

void never_read(int port) {
  // Each refusal of an option is written at once, whatever the limit on commands.
  pour(guests(port, 1, 10), times("\xff\xfd\x06", 10'000) + times("help\r\n", 100), 300, false);
}

void drip(int port) {
  Clients clients;
  for (int i = 0; i < 90; ++i) {
    clients.push_back(call(port, 2));
  }
  for (int bytes = 0; bytes < 3; ++bytes) {
    pour(clients, "a", 1, true, kBout / 3);
  }
}

void long_line(int port, unsigned way, const std::string& start, const std::string& end) {
  const Clients clients = guests(port, way, 1);
  Stream& client = *clients.front();
  client.write(start);
  const std::string megabyte(1'000'000, 'x');
  for (int i = 0; i < 100; ++i) {
    client.write(megabyte);
  }
  client.write(end + "look\r\n");
  client.expect("[ Exits:");
}

void reset_in_mid_write(int port) {
  for (int round = 0; round < 5; ++round) {
    const Clients clients = guests(port, 6, 20, times("commands\r\n", 90));
    for (const std::unique_ptr<Stream>& client : clients) {
      reset(*client);
    }
  }
}

void vanish(int port) {
  const Steady::time_point end = Steady::now() + kBout;
  for (int i = 0; i < 5000 && Steady::now() < end; ++i) {
    reset(*call(port, 7));
  }
}

}  // namespace

std::span<const Roughness> roughnesses() {
  static const auto all = std::to_array<Roughness>({
      {"NeverReading", never_read},
      {"DrippingBytes", drip},
      {"PastingTenThousandLines",
       [](int port) { pour(guests(port, 3, 20), times("look\r\n", 10'000), 100, true); }},
      {"AHundredMegabyteLine", [](int port) { long_line(port, 4, "say ", "\r\n"); }},
      {"AnEndlessSubnegotiation", [](int port) { long_line(port, 5, "\xff\xfa\xc9", "\xff\xf0"); }},
      {"ResettingInMidWrite", reset_in_mid_write},
      {"ConnectingAndVanishing", vanish},
      {"GuessingPasswords",
       [](int port) {
         call_in_bulk(port, 8, 300,
                      [](int i) { return "connect Owner guess" + std::to_string(i) + "\r\n"; });
       }},
      {"RegisteringInBulk",
       [](int port) {
         call_in_bulk(port, 9, 300, [](int i) {
           return name_for(i) + "\r\ny\r\nopen sesame\r\nopen sesame\r\n";
         });
       }},
      {"StartingGamesInBulk",
       [](int port) { pour(guests(port, 10, 20), "play hall\r\nleave\r\n", 400, true); }},
      {"GuessingPartyCodes",
       [](int port) { pour(guests(port, 11, 20), "join QQQQQQ\r\n", 900, true); }},
      {"FloodingChat",
       [](int port) {
         pour(guests(port, 12, 5),
              "say " + std::string(2000, 'a') + "\r\ngossip hello\r\nsay hello\r\n", 300, true);
       }},
      {"AliasesThatCallEachOther",
       [](int port) {
         pour(guests(port, 13, 20, "alias aa bb bb\r\nalias bb aa aa\r\n"), "aa\r\n", 900, true);
       }},
      {"SshHandshakesInBulk", shake_hands, true},
  });
  return all;
}

}  // namespace test
