#pragma once

// Turns any struct that has a fields() function into JSON, and back. fields.h has examples.

#include <algorithm>
#include <charconv>
#include <cstdint>
#include <limits>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <variant>

#include "world/load/json.h"
#include "world/save/json_writer.h"
#include "world/save/raw_json.h"

namespace world {

/// Picks an overload by a type.
template <class T>
struct Tag {};

/// The name under which one alternative of a variant is saved.
template <class Alternative>
struct Named {
  std::string_view name;
};

/// What a variant's `names_of(Tag<Variant>)` returns. An alternative with no name does not
/// compile. Store 3, recording 1 and hand-over 1 saved the position in this list instead of the
/// name, so new names go at its end; the variant itself may be in any order.
template <class... Alternatives>
struct VariantNames : Named<Alternatives>... {};
template <class... Alternatives>
VariantNames(Named<Alternatives>...) -> VariantNames<Alternatives...>;

template <class T>
concept IsId = requires(T id) { T::of(""); };
template <class T>
concept IsVariant = requires(T variant) { variant.valueless_by_exception(); };
template <class T>
concept IsList =
    requires(T list) { list.insert(list.end(), *list.begin()); } && !std::is_same_v<T, std::string>;

/// What a list holds, without the const of a map's key.
template <class List>
struct ElementOf {
  using Type = typename List::value_type;
};
template <class Key, class Mapped>
struct ElementOf<std::map<Key, Mapped>> {
  using Type = std::pair<Key, Mapped>;
};

/// Passed to fields() to write each member.
class FieldWriter {
 public:
  template <class T>
  FieldWriter& operator()(std::string_view name, const T& value) {
    if (!is_blank(value)) {
      json.key(name);
      write(value);
    }
    return *this;
  }

  template <class T>
  void write(const std::optional<T>& value) {
    value ? write(*value) : json.null();
  }

  template <class First, class Second>
  void write(const std::pair<First, Second>& pair) {
    json.begin_object();
    (*this)("k", pair.first)("v", pair.second);
    json.end_object();
  }

  template <class T>
  void write(const T& value) {
    if constexpr (IsId<T>) {
      json.number(value.value);
    } else if constexpr (std::is_same_v<T, std::uint64_t>) {
      json.number(value);
    } else if constexpr (std::is_integral_v<T> || std::is_enum_v<T>) {
      json.number(static_cast<std::int64_t>(value));
    } else if constexpr (std::is_same_v<T, std::string>) {
      json.string(value);
    } else if constexpr (std::is_same_v<T, RawJson>) {
      json.raw(value.text);
    } else if constexpr (IsVariant<T>) {
      write_alternative(value, names_of(Tag<T>()));
    } else if constexpr (IsList<T>) {
      json.begin_array();
      for (const auto& each : value) {
        write(each);
      }
      json.end_array();
    } else {
      json.begin_object();
      if constexpr (!std::is_empty_v<T>) {
        // fields() serves reading too, and so takes nothing const.
        fields(*this, const_cast<T&>(value));
      }
      json.end_object();
    }
  }

  JsonWriter json;

 private:
  /// A blank member is left out, since that is how a reader starts it.
  template <class T>
  static bool is_blank(const T& value) {
    if constexpr (IsList<T>) {
      return value.empty();
    } else if constexpr (IsId<T>) {
      return !value;
    } else if constexpr (requires { value.has_value(); }) {
      return !value.has_value();
    } else {
      return false;
    }
  }

  template <class... Alternatives>
  void write_alternative(const std::variant<Alternatives...>& value, const auto& names) {
    json.begin_array();
    (write_if_held(std::get_if<Alternatives>(&value), names), ...);
    json.end_array();
  }

  template <class Alternative>
  void write_if_held(const Alternative* held,
                     const Named<std::type_identity_t<Alternative>>& named) {
    if (held != nullptr) {
      json.string(named.name);
      write(*held);
    }
  }
};

/// Throws std::runtime_error, which says that a save is damaged, unless `sound`.
void require_valid(bool sound);
/// Throws std::runtime_error unless it is JSON.
[[nodiscard]] JsonTree parse_saved(std::string_view text);

/// Passed to fields() to read each member. One that is missing keeps its default.
class FieldReader {
 public:
  explicit FieldReader(const Json& object) : object_(object) {
    require_valid(object.type() == Json::Type::Object);
  }

  template <class T>
  FieldReader& operator()(std::string_view name, T& value) {
    if (const Json* member = find(name)) {
      read(*member, value);
    }
    return *this;
  }

  template <class T>
  static void read(const Json& json, std::optional<T>& value) {
    if (json.type() != Json::Type::Null) {
      read(json, value.emplace());
    }
  }

  template <class First, class Second>
  static void read(const Json& json, std::pair<First, Second>& pair) {
    FieldReader{json}("k", pair.first)("v", pair.second);
  }

  template <class T>
  static void read(const Json& json, T& value) {
    if constexpr (IsId<T>) {
      value.value = number<std::uint64_t>(json);
    } else if constexpr (std::is_enum_v<T> || std::is_same_v<T, bool>) {
      value = static_cast<T>(number<std::uint8_t>(json));
      if constexpr (requires { last_of(value); }) {
        require_valid(value <= last_of(value));
      }
    } else if constexpr (std::is_integral_v<T>) {
      value = number<T>(json);
      // No real game nears these limits, and they keep a corrupt number from overflowing a sum.
      require_valid(std::is_unsigned_v<T> || (value > std::numeric_limits<T>::min() / 4 &&
                                              value < std::numeric_limits<T>::max() / 4));
    } else if constexpr (std::is_same_v<T, std::string>) {
      value = std::string(json.text());
    } else if constexpr (std::is_same_v<T, RawJson>) {
      JsonWriter writer;
      writer.copy(json);
      value.text = writer.text();
    } else if constexpr (IsVariant<T>) {
      require_valid(json.children().size() == 2);
      read_alternative(json.children()[0], json.children()[1], value, names_of(Tag<T>()));
    } else if constexpr (IsList<T>) {
      require_valid(json.type() == Json::Type::Array);
      for (const Json& child : json.children()) {
        typename ElementOf<T>::Type element{};
        read(child, element);
        value.insert(value.end(), std::move(element));
      }
    } else if constexpr (!std::is_empty_v<T>) {
      FieldReader reader(json);
      fields(reader, value);
    }
  }

 private:
  [[nodiscard]] const Json* find(std::string_view name) const;

  template <class Number>
  [[gnu::noinline]] static Number number(const Json& json) {
    Number value = 0;
    const char* end = json.text().data() + json.text().size();
    const auto [stop, error] = std::from_chars(json.text().data(), end, value);
    require_valid(error == std::errc() && stop == end);
    return value;
  }

  /// The position in `names` that a saved name, or number, stands for.
  static std::size_t position_of(const Json& tag, std::initializer_list<std::string_view> names);

  template <class Variant, class... Alternatives>
  static void read_alternative(const Json& tag, const Json& json, Variant& value,
                               const VariantNames<Alternatives...>& names) {
    const std::size_t wanted =
        position_of(tag, {static_cast<const Named<Alternatives>&>(names).name...});
    std::size_t position = 0;
    ((position++ == wanted ? read(json, value.template emplace<Alternatives>()) : void()), ...);
  }

  const Json& object_;
};

template <class T>
[[nodiscard]] std::string to_json(const T& value) {
  FieldWriter writer;
  writer.write(value);
  return writer.json.text();
}

/// Reads over what `value` has. Throws std::runtime_error if the text is damaged.
template <class T>
void from_json(std::string_view text, T& value) {
  FieldReader::read(parse_saved(text), value);
}

template <class T>
[[nodiscard]] T from_json(const RawJson& json) {
  T value{};
  from_json(json.text, value);
  return value;
}

}  // namespace world
