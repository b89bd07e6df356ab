#include "mud/server/listing.h"

#include "mud/server/realm.h"

namespace mud {

net::ServerStatus listing_of(const Realm& realm) {
  using std::chrono::seconds;
  std::size_t rooms = 0;
  for (const auto& [id, world] : realm.worlds.by_id) {
    rooms += world->rooms.size();
  }
  const auto started = std::chrono::duration_cast<seconds>(realm.unix_time_at_zero + realm.started);
  net::ServerStatus status{{"NAME", realm.settings.name},
                           {"PLAYERS", std::to_string(realm.roster.connected().size())},
                           {"UPTIME", std::to_string(started.count())},
                           {"CODEBASE", "Rushlight " + realm.version},
                           {"FAMILY", "Custom"},
                           {"AREAS", std::to_string(realm.worlds.by_id.size())},
                           {"ROOMS", std::to_string(rooms)},
                           {"ANSI", "1"},
                           {"UTF-8", "1"}};
  if (!realm.settings.web_url.empty()) {
    status.emplace_back("WEBSITE", realm.settings.web_url);
  }
  return status;
}

}  // namespace mud
