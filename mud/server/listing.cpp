#include "mud/server/listing.h"

#include "mud/server/realm.h"

namespace mud {

net::ServerStatus listing_of(const Realm& realm) {
  std::size_t rooms = 0;
  for (const auto& [id, world] : realm.worlds.by_id) {
    rooms += world->rooms.size();
  }
  const std::int64_t started = realm.unix_time() - realm.uptime().count();
  net::ServerStatus status{{"NAME", realm.settings.name},
                           {"PLAYERS", std::to_string(realm.roster.connected().size())},
                           {"UPTIME", std::to_string(started)},
                           {"CODEBASE", "Rushlight " + realm.version},
                           {"FAMILY", "Custom"},
                           {"AREAS", std::to_string(realm.worlds.by_id.size())},
                           {"ROOMS", std::to_string(rooms)},
                           {"ANSI", "1"},
                           {"UTF-8", "1"}};
  // Mudlet reads the first, and listing sites the second.
  for (const char* name : {"TLS", "SSL"}) {
    if (realm.tls_port != 0) {
      status.emplace_back(name, std::to_string(realm.tls_port));
    }
  }
  if (!realm.settings.web_url.empty()) {
    status.emplace_back("WEBSITE", realm.settings.web_url);
  }
  return status;
}

}  // namespace mud
