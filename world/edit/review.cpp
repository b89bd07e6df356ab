#include "world/edit/review.h"

#include <algorithm>
#include <filesystem>
#include <map>
#include <set>

#include "world/edit/note.h"
#include "world/text/unicode.h"

namespace world::edit {
namespace {

/// Compares a world before and after an edit by someone who is no admin.
class Review {
 public:
  /// The `mended` zones had errors, and were not touched by the edit that lets them load again.
  Review(const World& before, const World& after, const Builder& builder, std::set<ZoneId> mended)
      : before_(before), after_(after), builder_(builder), mended_(std::move(mended)) {}

  void run() const {
    if (before_.draft != after_.draft) {
      throw Refused("admins_publish");
    }
    require_same_or_owned(before_.builders, after_.builders);
    if (successor(Category::Room, before_.room(before_.start).key) !=
            after_.room(after_.start).key &&
        !is_among(before_.builders, builder_.name)) {
      throw Refused("not_your_game");
    }
    std::set<ZoneId> known{ZoneId()};
    for (const auto& [id, zone] : before_.zones) {
      known.insert(successor(id));
      if (const Zone* now = find_in(after_.zones, successor(id))) {
        review_zone(zone, *now);
      } else {
        require_same_or_owned(zone.builders, {}, true);
      }
    }
    for (const auto& [id, zone] : after_.zones) {
      if (!known.contains(id) && !mended_.contains(id)) {
        review_new_zone(zone);
      }
    }
    for (const auto& [id, room] : before_.rooms) {
      if (const Room* now = find_in(after_.rooms, id);
          now != nullptr && now->zone != successor(room.zone)) {
        throw Refused("admins_move");
      }
    }
    for (const auto& [id, room] : after_.rooms) {
      if (!before_.rooms.contains(id) && !mended_.contains(room.zone)) {
        require_zone(after_, builder_, room.zone);
      }
    }
  }

 private:
  /// What an id has become, by a rename or by the undoing of one.
  [[nodiscard]] std::string successor(Category category, const std::string& key) const {
    for (const Rename& rename :
         after_.defines(category, key) ? std::set<Rename>() : before_.renames) {
      if (rename.category == category && rename.to == key &&
          after_.defines(category, rename.from)) {
        return rename.from;
      }
    }
    return after_.current_key(category, key);
  }
  [[nodiscard]] ZoneId successor(ZoneId zone) const {
    return !zone || after_.zones.contains(zone)
               ? zone
               : ZoneId::of(successor(Category::Zone, before_.zones.at(zone).key));
  }

  void require_same_or_owned(const Builders& before, const Builders& after,
                             bool is_gone = false) const {
    Builders without_self = before;
    if (without_self) {
      std::erase_if(*without_self,
                    [&](const std::string& one) { return fold(one) == fold(builder_.name); });
    }
    const bool is_owner = owns(before, builder_.name);
    // An owner who gave it away would be free to begin another.
    if (before != after &&
        (is_owner ? !is_gone && !owns(after, builder_.name) : after != without_self)) {
      throw Refused("owners_grant");
    }
  }

  void review_zone(const Zone& before, const Zone& after) const {
    if (before.draft != after.draft) {
      throw Refused("admins_publish");
    }
    require_same_or_owned(before.builders, after.builders);
  }

  void review_new_zone(const Zone& zone) const {
    if (!zone.draft || !owns(zone.builders, builder_.name)) {
      throw Refused("new_zone");
    }
    const auto drafts =
        std::count_if(after_.zones.begin(), after_.zones.end(), [&](const auto& entry) {
          return entry.second.draft && owns(entry.second.builders, builder_.name);
        });
    if (builder_.most_drafts != 0 && std::cmp_greater(drafts, builder_.most_drafts)) {
      throw Refused("too_many_drafts", {{"count", std::to_string(builder_.most_drafts)}});
    }
  }

  const World& before_;
  const World& after_;
  const Builder& builder_;
  std::set<ZoneId> mended_;
};

/// Only those who may edit all its zones can edit a script, so one more would lock its writer out.
void require_scripts_unshared(Document& document, const World& after) {
  for (const auto& [path, zones] : after.file_zones) {
    const std::set<ZoneId>* before = find_in(document.world().file_zones, path);
    if (!is_script_file(path) || (before != nullptr && before->size() >= zones.size())) {
      continue;
    }
    // One that the document lacks lies beside a world of one file, and may be another world's.
    if (const File* file = document.file_at(path);
        file == nullptr || (zones.size() > 1 && !file->is_bundled)) {
      throw Refused("shared_script", {{"file", std::filesystem::path(path).filename().string()}});
    }
  }
}

/// Each file counts for at least a block of the disk. Those that the world does not use, such as
/// scripts that nothing names, count as one more zone.
void require_quota(Document& document, const Builder& builder, const World& after) {
  constexpr std::size_t kBlock = 4096;
  std::map<ZoneId, std::pair<std::size_t, std::size_t>> sizes;
  for (const File& file : document.files()) {
    const std::set<ZoneId>* zones = find_in(after.file_zones, file.path);
    const bool is_open = zones == nullptr ? !is_script_file(file.path) : !*zones->begin();
    if (!file.is_bundled && (after.builders || !is_open)) {
      auto& [before, now] = sizes[after.builders || zones == nullptr ? ZoneId() : *zones->begin()];
      before += file.bytes ? std::max(kBlock, file.original().size()) : 0;
      now += file.exists ? std::max(kBlock, file.text().size()) : 0;
    }
  }
  for (const auto& [zone, size] : sizes) {
    if (builder.most_bytes != 0 && size.second > std::max(size.first, builder.most_bytes)) {
      throw Refused("too_large", {{"kib", std::to_string(builder.most_bytes >> 10U)}});
    }
  }
}

}  // namespace

void require_result_allowed(Document& document, const Builder& builder, const Patch& patch,
                            const Loaded& after) {
  const World* before = document.workplace().world.get();
  const World& world = *after.world;
  if (before != nullptr && before->mode != world.mode) {
    throw Refused("fixed_key", {{"key", "mode"}});
  }
  if (world.draft && document.workplace().is_start) {
    throw Refused("fixed_key", {{"key", "draft"}});
  }
  if (builder.is_admin || before == nullptr) {
    return;
  }
  std::set<ZoneId> mended;
  for (const std::string& path : document.workplace().set_aside) {
    const File* file = document.file_at(path);
    if (const std::set<ZoneId>* zones = find_in(world.file_zones, path);
        zones != nullptr && file != nullptr && !file->is_changed() &&
        world.if_draft(*zones->begin())) {
      mended.insert(*zones->begin());
    }
  }
  Review(*before, world, builder, std::move(mended)).run();
  require_scripts_unshared(document, world);
  for (const FileChange& change : patch) {
    const File& file = document.file(change.name);
    const std::set<ZoneId>* zones = find_in(world.file_zones, file.path);
    // A builder may take their own name off a zone.
    for (const ZoneId zone : zones != nullptr ? *zones : std::set{ZoneId()}) {
      if (file.exists && !change.only_mends && (!file.bytes || zone != document.zone_of(file))) {
        require_zone(world, builder, zone);
      }
    }
  }
  require_quota(document, builder, world);
}

}  // namespace world::edit
