#pragma once

#include <exception>
#include <string>
#include <utility>
#include <vector>

namespace world::edit {

/// Something to tell a builder. `key` names a message under "build" in data/lang.
struct Note {
  std::string key;
  std::vector<std::pair<std::string, std::string>> values;

  bool operator==(const Note&) const = default;
};

void fields(auto& f, Note& x) { f("key", x.key)("values", x.values); }

/// Thrown for an edit that cannot be made. Nothing has been changed.
struct Refused : std::exception {
  explicit Refused(std::string key, decltype(Note::values) values = {})
      : why{"refused." + std::move(key), std::move(values)} {}
  [[nodiscard]] const char* what() const noexcept override { return why.key.c_str(); }

  Note why;
};

}  // namespace world::edit
