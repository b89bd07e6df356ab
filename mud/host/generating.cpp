#include "mud/host/generating.h"

#include <stdexcept>

#include "mud/host/server.h"
#include "mud/realm/series.h"
#include "world/generate/generate.h"

namespace mud {

world::Loaded generate_world(const std::string& id, std::uint64_t seed, int rooms,
                             const std::string& data_folder) {
  world::generate::Adventure adventure =
      world::generate::generate({.seed = seed,
                                 .rooms = rooms,
                                 .themes_folder = data_folder + "/themes",
                                 .id = common_name(id)});
  std::vector<world::Source> sources;
  sources.reserve(adventure.files.size());
  for (auto& [name, text] : adventure.files) {
    sources.push_back({name, std::move(text)});
  }
  world::Loaded loaded = world::load_world(id, std::move(sources));
  if (!loaded.world) {
    throw std::runtime_error("what was generated has errors:\n" + loaded.report.text());
  }
  return loaded;
}

void generate_on(net::Worker& worker, Server& server, const std::string& data_folder) {
  server.workshop.generate = [&worker, &env = server.env, data_folder](
                                 const std::string& id, std::uint64_t seed, int rooms,
                                 const Workshop::Generated& done) {
    const auto loaded = std::make_shared<world::Loaded>();
    post_job(
        env, worker, [=] { *loaded = generate_world(id, seed, rooms, data_folder); },
        [loaded, done](const std::string& error) { done(std::move(*loaded), error); });
  };
}

}  // namespace mud
