#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <utility>
#include <vector>

namespace world {

/// How to get back to the savepoints that are open within one action.
struct UndoLog {
  std::vector<std::function<void()>> steps;  ///< To be run last first.
  int savepoints = 0;
  std::uint64_t era = 1;  ///< An entry is logged once in each.
};

/// Edits one of a Game's maps, saving each entry before its first edit so that it can be undone.
template <class Key, class Value>
class UndoMap {
 public:
  UndoMap(std::map<Key, Value>& live, UndoLog& log) : live_(live), log_(log) {}

  Value& edit(Key key) {
    remember(key);
    return live_[key];
  }

  void erase(Key key) {
    remember(key);
    live_.erase(key);
  }

  template <class Test>
  void erase_if(Test test) {
    for (auto at = live_.begin(); at != live_.end();) {
      const auto entry = at++;
      if (test(entry->second)) {
        erase(entry->first);
      }
    }
  }

  void replace_all(const std::map<Key, Value>& others) {
    erase_if([](const Value& /*any*/) { return true; });
    for (const auto& [key, value] : others) {
      edit(key) = value;
    }
  }

  /// Back to the start of the action.
  void undo() {
    for (const auto& [key, value] : before_) {
      put(key, value);
    }
  }

  [[nodiscard]] const std::map<Key, std::optional<Value>>& before() const { return before_; }

 private:
  [[nodiscard]] std::optional<Value> copy_of(Key key) const {
    const auto found = live_.find(key);
    return found == live_.end() ? std::nullopt : std::optional(found->second);
  }

  void put(Key key, const std::optional<Value>& value) {
    if (value) {
      live_[key] = *value;
    } else {
      live_.erase(key);
    }
  }

  void remember(Key key) {
    const bool is_first = !before_.contains(key);
    if (is_first) {
      before_.emplace(key, copy_of(key));
    }
    if (log_.savepoints == 0 || std::exchange(logged_in_[key], log_.era) == log_.era) {
      return;
    }
    if (is_first) {
      log_.steps.emplace_back([this, key] { put(key, before_.at(key)); });
    } else {
      log_.steps.emplace_back([this, key, value = copy_of(key)] { put(key, value); });
    }
  }

  std::map<Key, Value>& live_;
  UndoLog& log_;
  std::map<Key, std::optional<Value>> before_;
  std::map<Key, std::uint64_t> logged_in_;
};

}  // namespace world
