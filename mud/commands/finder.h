#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "mud/commands/picking.h"
#include "world/text/suggest.h"
#include "world/text/unicode.h"

namespace mud {

inline constexpr std::size_t kMostIdsListed = 20;

/// Finds one of a world's definitions by its id, or else by words of its name.
template <class Id>
class Finder {
 public:
  Finder(const Command& command, std::string_view typed)
      : command_(command), typed_(typed), suggestion_(typed) {}

  void consider(Id id, const std::string& key, std::string_view name) {
    if (key == typed_) {
      exact_.push_back(id);
    } else if (exact_.empty() && (world::fold(key) == folded_ ||
                                  fit_of_name(command_.words(), typed_, name) >= Fit::WholeWords)) {
      named_.emplace(key, id);
    } else if (exact_.empty() && named_.empty()) {
      suggestion_.consider(key);
    }
  }

  /// None, with an apology, unless there is just one.
  [[nodiscard]] std::optional<Id> result() const {
    if (!exact_.empty() || named_.size() == 1) {
      return exact_.empty() ? named_.begin()->second : exact_.front();
    }
    std::vector<Text> keys;
    for (auto at = named_.begin(); at != named_.end() && keys.size() < kMostIdsListed; ++at) {
      keys.push_back(Text::literal(at->first));
    }
    if (keys.empty() && !suggestion_.best().empty()) {
      keys.push_back(Text::literal(suggestion_.best()));
    }
    command_.say(
        keys.empty() ? "staff.unknown_id"_msg : "staff.which_id"_msg,
        {{"words", PlayerText(typed_)}, {"ids", command_.words().list(keys, "list.or"_msg)}});
    return std::nullopt;
  }

 private:
  const Command& command_;
  std::string_view typed_;
  std::string folded_ = world::fold(typed_);
  world::Suggestion suggestion_;
  std::vector<Id> exact_;
  std::map<std::string, Id> named_;
};

}  // namespace mud
