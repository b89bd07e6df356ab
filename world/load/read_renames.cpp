#include "world/load/draft.h"

namespace world {

void read_formerly(Draft& draft, Fields& fields, Category category, const std::string& key) {
  // A game follows each former id of a thing in each former id of its room.
  constexpr std::size_t kMostFormerIds = 20;
  std::size_t count = 0;
  for (const Value& id : fields.get("formerly").list()) {
    if (++count > kMostFormerIds) {
      id.error("'formerly' can have at most " + std::to_string(kMostFormerIds) + " ids");
      return;
    }
    if (key.empty()) {
      id.warning("'formerly' has no effect on something with no 'id'");
    } else {
      draft.renames.emplace_back(Rename{category, id.word(), key}, id);
    }
  }
}

Value read_first_id(Fields& fields) {
  const Value id = fields.get("id");
  const std::vector<Value> former = fields.get("formerly").list();
  return id && !former.empty() ? former.front() : id;
}

void check_renames(Draft& draft) {
  World& world = draft.world;
  for (const auto& [rename, id] : draft.renames) {
    if (world.defines(rename.category, rename.from)) {
      id.warning(quote(rename.from) + " is in use as an id, so saved games do not follow it here");
    } else if (const std::string other = world.current_key(rename.category, rename.from);
               other != rename.from && other != rename.to) {
      id.error(quote(rename.from) + " is already a former id of " + quote(other));
    } else {
      world.renames.insert(rename);
    }
  }
}

}  // namespace world
