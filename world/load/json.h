#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <memory_resource>
#include <optional>
#include <span>
#include <string_view>

#include "world/load/report.h"

namespace world {

/// A JSON value that knows where it was written. It is a view into its JsonTree and its Source,
/// and small, because a large world has millions.
class Json {
 public:
  enum class Type : std::uint8_t { Null, Boolean, Number, String, Array, Object };

  [[nodiscard]] Type type() const { return static_cast<Type>(type_); }
  [[nodiscard]] std::uint32_t offset() const { return offset_; }
  [[nodiscard]] std::uint32_t key_offset() const { return key_offset_; }
  /// Set on the members of an object.
  [[nodiscard]] std::string_view key() const { return {key_, key_size_}; }
  /// A string's content, a number's digits, "true" or "false".
  [[nodiscard]] std::string_view text() const {
    return is_leaf() ? std::string_view(static_cast<const char*>(content_), size_) : "";
  }
  /// In file order, repeated keys included.
  [[nodiscard]] std::span<const Json> children() const {
    return {static_cast<const Json*>(content_), is_leaf() ? 0 : size_};
  }
  /// The member that is not null and whose key spells `name`, as leniently as the loader reads it.
  [[nodiscard]] const Json* member(std::string_view name) const;
  /// The file that it was written in, if an overlay has grafted it into the tree of another.
  [[nodiscard]] const Source* grafted_from() const;

  /// Equal but for position and the order of keys.
  [[nodiscard]] bool means_same_as(const Json& other) const;
  /// A hash that is equal for values that means_same_as() each other. Saves hold it, so it must not
  /// change between versions.
  [[nodiscard]] std::uint64_t digest() const;

 private:
  friend class TreeBuilder;
  friend class Grafter;

  [[nodiscard]] bool is_leaf() const { return type() < Type::Array; }

  const char* key_ = nullptr;
  const void* content_ = nullptr;
  std::uint32_t size_ = 0;
  std::uint32_t offset_ = 0;
  std::uint32_t key_offset_ = 0;
  std::uint32_t key_size_ : 27 = 0;
  std::uint32_t is_grafted_ : 1 = 0;  ///< A pointer to its Source is stored just before its key.
  std::uint32_t type_ : 4 = 0;
};

/// The root of a parsed file, which owns what is under it.
class JsonTree : public Json {
 private:
  friend class TreeBuilder;
  friend std::optional<JsonTree> parse_json(Source&& source, std::size_t& values, Report& report);

  std::unique_ptr<std::pmr::memory_resource> memory_;
  std::unique_ptr<Source> source_;
};

/// Makes values out of the parts of other trees, which must outlive them, as must the Grafter.
class Grafter {
 public:
  /// A copy that remembers which file it is from.
  [[nodiscard]] Json graft(const Json& value, const Source& source);
  /// A list or an object in the place of `value`, with these children.
  [[nodiscard]] Json with_children(const Json& value, Json::Type type,
                                   std::span<const Json> children);
  /// A string in the place of `value`.
  [[nodiscard]] Json with_text(const Json& value, std::string_view text);

 private:
  template <class T>
  T* keep(std::span<const T> values);

  std::pmr::monotonic_buffer_resource memory_;
};

inline constexpr std::size_t kMostJsonDepth = 64;
inline constexpr std::size_t kMostJsonValues = 10'000'000;

/// Parses JSON that may have comments and trailing commas, or reports why not. `values` counts
/// the values read so far, so that several files share kMostJsonValues. `source` must outlive the
/// tree.
[[nodiscard]] std::optional<JsonTree> parse_json(const Source& source, std::size_t& values,
                                                 Report& report);
/// As above, but the tree takes ownership of the source.
[[nodiscard]] std::optional<JsonTree> parse_json(Source&& source, std::size_t& values,
                                                 Report& report);

/// Normalises a key or keyword: folds its case, and drops spaces, '-', '_' and '.'. If it starts or
/// ends with one of those they all stay, since that is how people switch a key off.
[[nodiscard]] std::string bare(std::string_view word);

}  // namespace world
