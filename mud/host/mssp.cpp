#include "mud/host/mssp.h"

#include "mud/host/server.h"

namespace mud {

net::ServerStatus mssp_status(const Server& server) {
  std::size_t rooms = 0;
  for (const auto& [id, world] : server.worlds.by_id) {
    rooms += world->rooms.size();
  }
  const std::int64_t started = server.env.clock.unix_time() - server.env.clock.uptime().count();
  net::ServerStatus status{{"NAME", server.env.settings.name},
                           {"PLAYERS", std::to_string(server.players.connected().size())},
                           {"UPTIME", std::to_string(started)},
                           {"CODEBASE", "Rushlight " + server.env.version},
                           {"FAMILY", "Custom"},
                           {"AREAS", std::to_string(server.worlds.count_on_offer())},
                           {"ROOMS", std::to_string(rooms)},
                           {"ANSI", "1"},
                           {"UTF-8", "1"}};
  // Mudlet reads the first, and listing sites the second.
  for (const char* name : {"TLS", "SSL"}) {
    if (server.env.tls_port != 0) {
      status.emplace_back(name, std::to_string(server.env.tls_port));
    }
  }
  if (!server.env.settings.web_url.empty()) {
    status.emplace_back("WEBSITE", server.env.settings.web_url);
  }
  return status;
}

}  // namespace mud
