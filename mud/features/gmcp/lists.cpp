#include "mud/features/gmcp/lists.h"

#include <algorithm>

#include "mud/features/gmcp/state.h"
#include "mud/realm/instances.h"
#include "mud/realm/player.h"

namespace mud {
namespace {

struct ListChanges {
  std::vector<std::uint64_t> removed;  ///< Ids.
  std::vector<std::size_t> added;      ///< Places in the new list, rising.
};

/// An entry that has changed or moved is removed and added again.
ListChanges compare(const std::vector<EntryMark>& before, const std::vector<EntryMark>& after) {
  ListChanges changes;
  auto [old, fresh] = std::mismatch(before.begin(), before.end(), after.begin(), after.end());
  std::vector<EntryMark> waiting(old, before.end());
  std::sort(waiting.begin(), waiting.end());
  for (; fresh != after.end(); ++fresh) {
    const bool was_there =
        old != before.end() &&
        (*old == *fresh || std::binary_search(waiting.begin(), waiting.end(), *fresh));
    const auto kept = was_there ? std::find(old, before.end(), *fresh) : before.end();
    if (kept == before.end()) {
      changes.added.push_back(static_cast<std::size_t>(fresh - after.begin()));
      continue;
    }
    for (; old != kept; ++old) {
      changes.removed.push_back(old->id);
    }
    ++old;
  }
  for (; old != before.end(); ++old) {
    changes.removed.push_back(old->id);
  }
  return changes;
}

std::string changed_details(const ThingList& list, const ListChanges& changes) {
  Message message("Play.Things.Change");
  message.object().array("remove");
  for (const std::uint64_t id : changes.removed) {
    message.text({}, std::to_string(id));
  }
  message.end().object("add");
  for (const std::size_t index : changes.added) {
    message.put(std::to_string(list[index].mark.id), list[index].json);
  }
  return message.finish();
}

}  // namespace

std::vector<EntryMark> ThingList::marks() const {
  std::vector<EntryMark> all(size());
  for (std::size_t i = 0; i < all.size(); ++i) {
    all[i] = (*this)[i].mark;
  }
  return all;
}

std::string ThingList::whole_message() const {
  Message message(location.empty() ? "Play.Things" : "Char.Items.List");
  location.empty() ? message.object().object("things")
                   : message.object().text("location", location).array("items");
  for (std::size_t i = 0; i < size(); ++i) {
    const ListEntry& entry = (*this)[i];
    message.put(location.empty() ? std::to_string(entry.mark.id) : "", entry.json);
  }
  return message.finish();
}

std::optional<std::vector<std::string>> ThingList::changes_since(
    const std::vector<EntryMark>& before) const {
  const ListChanges changes = compare(before, marks());
  if (changes.removed.size() + changes.added.size() > std::max<std::size_t>(2, size() / 2)) {
    return std::nullopt;
  }
  if (location.empty()) {
    return {{changed_details(*this, changes)}};
  }
  std::vector<std::string> messages;
  for (const std::uint64_t id : changes.removed) {
    Message message("Char.Items.Remove");
    message.object().text("location", location).object("item").text("id", std::to_string(id));
    messages.push_back(message.finish());
  }
  for (const std::size_t index : changes.added) {
    Message message("Char.Items.Add");
    message.object().text("location", location).put("item", (*this)[index].json);
    messages.push_back(message.number("index", static_cast<std::int64_t>(index)).finish());
  }
  return messages;
}

RoomLists::Lists& RoomLists::seen_from(const Viewpoint& view) {
  if (std::exchange(actions_, instances_.actions()) != instances_.actions()) {
    forget();
  }
  return lists_[{view.player.instance->version, view.room(), view.reader.words.code(),
                 view.reader.state.is_staff}];
}

}  // namespace mud
