#include "mud/host/operator_verbs.h"

#include <fmt/core.h>

#include "mud/commands/command.h"
#include "mud/host/server.h"
#include "mud/view/durations.h"

namespace mud {

namespace {

void status(const Server& server, const Command& command) {
  const Catalogue& words = command.words();
  const auto is = [&](bool open) {
    return words.say(open ? "status.open"_msg : "status.closed"_msg);
  };
  command.say("status.report"_msg,
              {{"version", Text::literal(server.env.version)},
               {"uptime", describe_duration(words, server.env.clock.uptime().count())},
               {"connections", static_cast<int>(server.sessions.count())},
               {"players", static_cast<int>(server.players.connected().size())},
               {"worlds", static_cast<int>(server.worlds.count_on_offer())},
               {"games", static_cast<int>(server.instances.count())},
               {"saving",
                words.say(server.saver.is_failing() ? "status.failing"_msg : "status.working"_msg)},
               {"faults", server.env.metrics.faults},
               {"registration", is(server.env.settings.registration)},
               {"guests", is(server.env.settings.guests)}});
  const Metrics& metrics = server.env.metrics;
  const auto figure = [](std::uint64_t count) { return Text::literal(std::to_string(count)); };
  std::vector<Text> drops;
  for (std::size_t i = 0; i < kDropNames.size(); ++i) {
    if (metrics.drops.at(i) > 0) {
      drops.push_back(Text::literal(fmt::format("{} {}", kDropNames.at(i), metrics.drops.at(i))));
    }
  }
  command.say("status.figures"_msg,
              {{"commands", figure(metrics.commands.count())},
               {"command_time", Text::literal(metrics.commands.most_within())},
               {"loop_lag", Text::literal(metrics.turns.most_within())},
               {"save_lag", Text::literal(metrics.saves.most_within())},
               {"reloads", figure(metrics.reloads)},
               {"refused", figure(metrics.failed_reloads)},
               {"drops", drops.empty() ? Text(0) : words.list(drops, "list.comma"_msg)}});
}

void reload(const Server::Controls& controls, const Command& command) {
  command.say("reload.begun"_msg);
  if (command.player.role == Role::Admin) {
    controls.reload_settings();
  }
  controls.reload();
}

void restart(const Server::Controls& controls, const Command& command) {
  command.say("restart.begun"_msg);
  controls.restart();
}

}  // namespace

void add_operator_verbs(Server& server) {
  const Server::Controls& controls = server.controls;
  server.verbs.add({"builder",
                    {{"reload",
                      {},
                      std::bind_front(reload, std::cref(controls)),
                      Verb::kOnline,
                      Role::Builder}}});
  server.verbs.add(for_staff(
      Role::Admin, Verb::kOnline,
      {"admin",
       {
           {"status", {}, std::bind_front(status, std::cref(server))},
           {"restart", {}, std::bind_front(restart, std::cref(controls)), Verb::kTypedWhole},
           {"shutdown",
            {},
            [&controls](const Command& /*command*/) { controls.shut_down(); },
            Verb::kTypedWhole},
       }}));
}

}  // namespace mud
