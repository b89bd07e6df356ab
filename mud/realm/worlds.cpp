#include "mud/realm/worlds.h"

namespace mud {
std::shared_ptr<const world::World> Worlds::find_even_removed(const std::string& id) const {
  for (const auto* some : {&by_id, &removed}) {
    if (const auto found = some->find(id); found != some->end()) {
      return found->second;
    }
  }
  return nullptr;
}

std::vector<world::Diagnostic> Worlds::news_in(const world::Loaded& loaded) {
  std::vector<world::Diagnostic> diagnostics = loaded.diagnostics();
  std::set<std::string>& before = warned[loaded.id];
  // A world with errors has not been checked for all that it was warned of.
  std::set<std::string> now = loaded.world ? std::set<std::string>() : before;
  std::erase_if(diagnostics, [&](const world::Diagnostic& one) {
    return one.severity == world::Severity::Warning &&
           before.contains(*now.insert(one.file + one.message).first);
  });
  before = std::move(now);
  return diagnostics;
}

}  // namespace mud
