#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "world/load/json.h"

namespace terminal {

/// A part of a message's body, which may be missing or of the wrong type. It then reads as empty.
class Value {
 public:
  static constexpr std::size_t kMostEntries = 1000;
  static constexpr std::size_t kMostTextBytes = 4096;

  explicit Value(const world::Json* json) : json_(json) {}

  [[nodiscard]] bool exists() const { return json_ != nullptr; }
  [[nodiscard]] Value operator[](std::string_view key) const;
  /// Of a list or an object.
  [[nodiscard]] std::vector<Value> entries() const;
  // These are safe to show, and to send as part of a line.
  [[nodiscard]] std::string key() const;
  [[nodiscard]] std::string text() const;
  [[nodiscard]] std::vector<std::string> texts() const;
  [[nodiscard]] std::vector<std::string> lines() const;
  [[nodiscard]] std::int64_t number() const;
  [[nodiscard]] bool flag() const { return text() == "true"; }

 private:
  const world::Json* json_;
};

/// A GMCP message from the server.
class Message {
 public:
  explicit Message(std::string_view bytes);

  /// In lower case.
  [[nodiscard]] const std::string& name() const { return name_; }
  [[nodiscard]] Value body() const { return Value(body_ ? &*body_ : nullptr); }

 private:
  std::string name_;
  std::optional<world::JsonTree> body_;
};

/// The messages with which the client introduces itself. `language` may be empty.
[[nodiscard]] std::vector<std::string> introduction(std::string_view version,
                                                    std::string_view language);
[[nodiscard]] std::string resumption(std::string_view token, std::int64_t heard);

}  // namespace terminal
