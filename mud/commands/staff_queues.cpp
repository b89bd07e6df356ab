#include "mud/commands/staff_queues.h"

#include <fmt/core.h>

#include <map>

#include "mud/commands/command.h"
#include "mud/realm/logins.h"
#include "mud/realm/message.h"
#include "mud/realm/panes.h"
#include "mud/session/notice.h"
#include "mud/store/storage.h"
#include "mud/store/store.h"

namespace mud {
namespace {

constexpr std::string_view kStaffPane = "Community.Staff";

using OpenCounts = std::map<std::string_view, int>;

OpenCounts count_open(Database& database, const std::vector<std::string_view>& tables) {
  OpenCounts counts;
  for (const std::string_view table : tables) {
    counts[table] = static_cast<int>(database.integer(
        fmt::format("SELECT count(*) FROM {} WHERE closed_by = ''", table).c_str()));
  }
  return counts;
}

}  // namespace

StaffQueues::StaffQueues(Storage& storage, const Players& players, Logins& logins, Panes& panes)
    : storage_(storage), players_(players), panes_(panes) {
  logins.on_logged_in.add([this](const Player& player, const TokenLogin& /*by*/) {
    if (player.role == Role::Admin) {
      tell(player);
    }
  });
  panes.add({kStaffPane, [this](const Player& player) {
               panes_.send_from_store(
                   player, [tables = player.role == Role::Admin
                                         ? tables_
                                         : std::vector<std::string_view>()](Database& database) {
                     Message message(kStaffPane);
                     message.object();
                     for (const auto& [table, count] : count_open(database, tables)) {
                       message.number(table, count);
                     }
                     return message.finish();
                   });
             }});
}

void StaffQueues::tell(const Player& admin) const {
  storage_.run<OpenCounts>(
      [tables = tables_](Store& store) { return count_open(store.database(), tables); },
      [this, id = admin.id](const Result<OpenCounts>& counts) {
        for (const auto& [table, count] : counts.value) {
          if (const Player* still = players_.find_connected(id); still != nullptr && count > 0) {
            still->say("queue.waiting"_msg,
                       {{"verb", still->client->words().verb(table)}, {"count", count}});
          }
        }
      });
}

void StaffQueues::note_change() const {
  for (const world::HeroId id : players_.staff()) {
    panes_.refresh(id, kStaffPane);
  }
}

void StaffQueues::close(const Command& command, int number) const {
  const auto write =
      [sql =
           fmt::format("UPDATE {} SET closed_by = ? WHERE id = ? AND closed_by = ''", command.verb),
       number, admin = command.player.name](Store& store) {
        return Notice{store.database().run(sql.c_str(), {admin, number}) > 0 ? "queue.closed"_msg
                                                                             : "queue.not_open"_msg,
                      {{"number", number}}};
      };
  storage_.run<Notice>(
      write, [this](const Notice& /*done*/) { note_change(); }, await_notice(command.session));
}

}  // namespace mud
