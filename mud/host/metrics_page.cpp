#include "mud/host/metrics_page.h"

#include "mud/host/server.h"

namespace mud {

std::string describe_metrics(const Server& server) {
  const Metrics& metrics = server.env.metrics;
  std::string text;
  const auto write = [&](const std::string& name, const char* help, auto value) {
    write_metric_head(text, name, name.ends_with("_total") ? "counter" : "gauge", help);
    write_metric_sample(text, name, std::to_string(value));
  };
  write("connections", "Open connections, logged in or not.", server.sessions.count());
  write("players", "Players who are connected.", server.players.connected().size());
  write("games", "Games in memory.", server.instances.count());
  write("worlds", "Worlds on offer.", server.worlds.count_on_offer());
  write("uptime_seconds", "Since the last start or restart.", server.env.clock.uptime().count());
  write("saving_fails", "1 while the store cannot be written.",
        static_cast<int>(server.saver.is_failing()));
  write("commands_total", "Lines run.", metrics.commands.count());
  write("faults_total", "Commands and timed steps that an exception ended.", metrics.faults);
  metrics.commands.write(text, "command_seconds", "The time that a line took to run.");
  metrics.turns.write(text, "loop_lag_seconds",
                      "The time for which one turn of the loop kept new input waiting.");
  metrics.saves.write(text, "save_lag_seconds", "From a change to its being on disk.");
  write_metric_head(text, "reloads_total", "counter", "Worlds loaded again.");
  write_metric_sample(text, R"(reloads_total{result="ok"})", std::to_string(metrics.reloads));
  write_metric_sample(text, R"(reloads_total{result="refused"})",
                      std::to_string(metrics.failed_reloads));
  write_metric_head(text, "drops_total", "counter", "Connections refused or lost.");
  for (std::size_t i = 0; i < kDropNames.size(); ++i) {
    write_metric_sample(text, std::string("drops_total{reason=\"") + kDropNames.at(i) + "\"}",
                        std::to_string(metrics.drops.at(i)));
  }
  return text;
}

}  // namespace mud
