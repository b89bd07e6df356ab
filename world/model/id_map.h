#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <stdexcept>
#include <tuple>
#include <utility>
#include <vector>

namespace world {

/// Linear probing: the slot that has the key, or the free one where it would go. The number of
/// slots must be a power of two.
template <class Slot, class Key, class KeyOf>
[[nodiscard]] std::size_t probe(const std::vector<Slot>& slots, Key key, KeyOf key_of) {
  const std::size_t last = slots.size() - 1;
  std::size_t at = ((key.value * 0x9E3779B97F4A7C15) >> 32U) & last;
  while (key_of(slots[at]) && key_of(slots[at]) != key) {
    at = (at + 1) & last;
  }
  return at;
}

/// An insert-only hash map keyed by ids. Entries never move, and iterate in insertion order. It
/// probes one flat table, because std::unordered_map's cache misses dominate in a large world.
template <class Key, class Mapped>
class IdMap {
 public:
  // NOLINTBEGIN(readability-identifier-naming): the standard containers' names.
  using key_type = Key;
  using mapped_type = Mapped;
  using Entries = std::deque<std::pair<const Key, Mapped>>;
  using iterator = typename Entries::iterator;
  using const_iterator = typename Entries::const_iterator;
  // NOLINTEND(readability-identifier-naming)

  IdMap() = default;
  ~IdMap() = default;
  IdMap(const IdMap& other) { *this = other; }
  IdMap(IdMap&&) noexcept = default;
  IdMap& operator=(IdMap&&) noexcept = default;
  IdMap& operator=(const IdMap& other) {
    if (this != &other) {
      entries_ = Entries(other.entries_);
      rehash(other.slots_.size());
    }
    return *this;
  }

  /// Null if there is none.
  [[nodiscard]] const Mapped* get(Key key) const {
    const Entry* entry = slots_.empty() ? nullptr : slots_[slot_of(key)].entry;
    return entry != nullptr ? &entry->second : nullptr;
  }
  [[nodiscard]] bool contains(Key key) const { return get(key) != nullptr; }
  [[nodiscard]] const Mapped& at(Key key) const {
    const Mapped* found = get(key);
    return found != nullptr ? *found : throw std::out_of_range("no such id");
  }
  [[nodiscard]] Mapped& at(Key key) { return const_cast<Mapped&>(std::as_const(*this).at(key)); }
  Mapped& operator[](Key key) { return emplace(key).first->second; }

  /// The entry, and whether it is new.
  template <class... Parts>
  std::pair<typename Entries::value_type*, bool> emplace(Key key, Parts&&... parts) {
    reserve(entries_.size() + 1);
    Slot& slot = slots_[slot_of(key)];
    if (slot.entry != nullptr) {
      return {slot.entry, false};
    }
    slot = {key, &entries_.emplace_back(std::piecewise_construct, std::tuple(key),
                                        std::forward_as_tuple(std::forward<Parts>(parts)...))};
    return {slot.entry, true};
  }
  void reserve(std::size_t count) {
    if (count * 3 > slots_.size() * 2) {
      rehash(std::bit_ceil(std::max<std::size_t>(8, count * 3 / 2 + 1)));
    }
  }

  [[nodiscard]] std::size_t size() const { return entries_.size(); }
  [[nodiscard]] bool empty() const { return entries_.empty(); }
  [[nodiscard]] iterator begin() { return entries_.begin(); }
  [[nodiscard]] iterator end() { return entries_.end(); }
  [[nodiscard]] const_iterator begin() const { return entries_.begin(); }
  [[nodiscard]] const_iterator end() const { return entries_.end(); }

 private:
  using Entry = typename Entries::value_type;
  struct Slot {
    Key key;
    Entry* entry = nullptr;
  };

  [[nodiscard]] std::size_t slot_of(Key key) const {
    return probe(slots_, key, [](const Slot& slot) { return slot.key; });
  }

  void rehash(std::size_t count) {
    slots_.assign(count, {});
    for (Entry& entry : entries_) {
      slots_[slot_of(entry.first)] = {entry.first, &entry};
    }
  }

  Entries entries_;
  std::vector<Slot> slots_;
};

template <class Key, class Mapped>
[[nodiscard]] const Mapped* find_in(const IdMap<Key, Mapped>& map,
                                    const typename IdMap<Key, Mapped>::key_type& id) {
  return map.get(id);
}

/// An insert-only hash set of ids. It allocates nothing while it is empty.
template <class Key>
class IdSet {
 public:
  [[nodiscard]] bool contains(Key key) const {
    return key && !slots_.empty() && slots_[slot_of(key)] == key;
  }

  /// True if the id is new. The null id is never added.
  bool insert(Key key) {
    if (!key || contains(key)) {
      return false;
    }
    order_.push_back(key);
    if (order_.size() * 2 <= slots_.size()) {
      slots_[slot_of(key)] = key;
      return true;
    }
    slots_.assign(std::max<std::size_t>(16, slots_.size() * 2), Key());
    for (const Key known : order_) {
      slots_[slot_of(known)] = known;
    }
    return true;
  }

  [[nodiscard]] std::size_t size() const { return order_.size(); }
  /// Indexed in insertion order.
  [[nodiscard]] Key operator[](std::size_t index) const { return order_[index]; }
  [[nodiscard]] auto begin() const { return order_.begin(); }
  [[nodiscard]] auto end() const { return order_.end(); }

 private:
  [[nodiscard]] std::size_t slot_of(Key key) const {
    return probe(slots_, key, [](Key slot) { return slot; });
  }

  std::vector<Key> order_;
  std::vector<Key> slots_;
};

}  // namespace world
