#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "world/edit/spliced_text.h"
#include "world/load/json.h"

namespace world::edit {

/// One step down into a JSON value.
struct Segment {
  enum class Kind : std::uint8_t {
    Key,     ///< A key of the format, however it is spelt.
    Exact,   ///< A key that the builder chose.
    Index,   ///< A list of one needs no brackets. One past the end appends.
    WithId,  ///< The object in a list that has this `id`.
  };

  Kind kind = Kind::Key;
  std::string text;
  std::size_t index = 0;

  [[nodiscard]] bool is_in_list() const { return kind >= Kind::Index; }
  [[nodiscard]] bool is_key(std::string_view name) const {
    return !is_in_list() && bare(text) == name;
  }
};
using Path = std::vector<Segment>;

void fields(auto& f, Segment& x) { f("kind", x.kind)("text", x.text)("index", x.index); }

inline constexpr std::size_t kAtTheEnd = 1UL << 30U;
[[nodiscard]] inline Segment key(std::string_view name) {
  return {Segment::Kind::Key, std::string(name)};
}
[[nodiscard]] inline Segment exact(std::string_view name) {
  return {Segment::Kind::Exact, std::string(name)};
}
[[nodiscard]] inline Segment at_index(std::size_t index) {
  return {Segment::Kind::Index, "", index};
}
[[nodiscard]] inline Segment with_id(std::string id) {
  return {Segment::Kind::WithId, std::move(id)};
}
[[nodiscard]] Path operator+(Path path, const Path& more);

/// Null if there is no such value.
[[nodiscard]] const Json* find_at(const Json& root, std::span<const Segment> path);

/// JSON with comments, which is changed a span at a time: all else in it stays as it was. Any
/// change ends the life of the Json values that it has given out.
class JsonFile : public SplicedText {
 public:
  using SplicedText::SplicedText;

  /// Null if the text is not JSON.
  [[nodiscard]] const Json* root() const;
  [[nodiscard]] const Json* find(std::span<const Segment> path) const;
  /// The same for a value that must be there. Throws std::logic_error.
  [[nodiscard]] const Json& at(std::span<const Segment> path) const;
  [[nodiscard]] Path path_to(const Json& value) const;
  [[nodiscard]] int line_of(const Json& value) const;
  /// The offset just past a value.
  [[nodiscard]] std::size_t end_of(const Json& value) const;
  /// The offset just past a member's key.
  [[nodiscard]] std::size_t end_of_key(const Json& member) const;
  /// As it is written, less the indent of its first line.
  [[nodiscard]] std::string written(const Json& value) const;

  /// Makes whatever the path lacks. JSON of several lines is kept as it is, and other JSON is laid
  /// out to suit its place.
  void put(const Path& path, std::string_view json);
  /// Before the element that the path's last index names.
  void insert(const Path& path, std::string_view json);
  /// Does nothing if there is no such value.
  void erase(const Path& path);
  /// The same, and then erases up to so many of the containers around it, if they are left empty.
  void erase(Path path, std::size_t containers);

 private:
  [[nodiscard]] std::size_t skip_blanks(std::size_t at) const;
  [[nodiscard]] std::size_t line_start(std::size_t at) const;
  [[nodiscard]] std::string indent_at(std::size_t at) const;
  [[nodiscard]] bool starts_line(std::size_t at) const;
  [[nodiscard]] std::string indent_step() const;
  [[nodiscard]] std::string fitted(std::string_view json, const Path& path,
                                   const std::string& indent, bool has_lines) const;
  void replace_value(const Path& path, std::string_view json);
  void append(const Path& path, std::string_view json);

  mutable std::optional<JsonTree> tree_;
  mutable std::optional<std::size_t> parsed_after_;  ///< How many splices the tree has seen.
};

}  // namespace world::edit
