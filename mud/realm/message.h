#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "mud/view/text.h"

namespace mud {

/// Writes one structured message for Client::send(), in the form of GMCP: a name, and then JSON. A
/// key is empty within an array, and at the top.
class Message {
 public:
  explicit Message(std::string_view name) : bytes_(name) { bytes_ += ' '; }
  /// Only the JSON, for put().
  Message() = default;

  Message& text(std::string_view key, std::string_view value);
  /// With no styles.
  Message& text(std::string_view key, const Text& value);
  Message& number(std::string_view key, std::int64_t value);
  Message& flag(std::string_view key, bool value);
  /// `json` must be one whole, valid value.
  Message& put(std::string_view key, std::string_view json);
  Message& object(std::string_view key = {}) { return open(key, '{', '}'); }
  Message& array(std::string_view key) { return open(key, '[', ']'); }
  /// Ends the innermost object or array.
  Message& end();

  /// Ends all that are open.
  [[nodiscard]] std::string finish();

 private:
  Message& open(std::string_view key, char opening, char closing);

  std::string bytes_;
  std::string closings_;
  bool is_first_ = true;
};

}  // namespace mud
