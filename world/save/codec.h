#pragma once

#include <rapidjson/stringbuffer.h>
#include <rapidjson/writer.h>

#include <charconv>
#include <limits>
#include <map>
#include <optional>
#include <stdexcept>
#include <string>
#include <variant>

#include "world/load/json.h"

// JSON encoding and decoding for any struct with a fields() function. Slow to compile, so include
// it only from source files.
namespace world {

template <class T>
concept IsId = requires(T id) { T::of(""); };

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

class PartWriter {
 public:
  template <class T>
  static std::string json_of(const T& value) {
    PartWriter writer;
    // fields() serves reading too, and so takes nothing const.
    writer.write(const_cast<T&>(value));
    return {writer.buffer_.GetString(), writer.buffer_.GetSize()};
  }

  template <class T>
  PartWriter& operator()(const char* name, T& value) {
    if (!is_blank(value)) {
      json_.Key(name);
      write(value);
    }
    return *this;
  }

 private:
  /// Whether a member is empty. Such members are omitted, since that is their default.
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

  template <class T>
  void write(std::optional<T>& value) {
    value ? write(*value) : static_cast<void>(json_.Null());
  }

  template <class... Sorts>
  void write(std::variant<Sorts...>& value) {
    json_.StartArray();
    json_.Uint64(value.index());
    std::visit([this](auto& held) { this->write(held); }, value);
    json_.EndArray();
  }

  template <class Key, class Mapped>
  void write(std::pair<const Key, Mapped>& entry) {
    Key key = entry.first;
    std::pair<Key&, Mapped&> both(key, entry.second);
    write(both);
  }

  template <class T>
  void write(T& value) {
    if constexpr (IsId<T>) {
      json_.Uint64(value.value);
    } else if constexpr (std::is_same_v<T, std::uint64_t>) {
      json_.Uint64(value);
    } else if constexpr (std::is_integral_v<T> || std::is_enum_v<T>) {
      json_.Int64(static_cast<std::int64_t>(value));
    } else if constexpr (std::is_same_v<T, std::string>) {
      json_.String(value.data(), static_cast<rapidjson::SizeType>(value.size()));
    } else if constexpr (IsList<T>) {
      json_.StartArray();
      for (const auto& each : value) {
        write(const_cast<typename T::value_type&>(each));
      }
      json_.EndArray();
    } else {
      json_.StartObject();
      if constexpr (!std::is_empty_v<T>) {
        fields(*this, value);
      }
      json_.EndObject();
    }
  }

  rapidjson::StringBuffer buffer_;
  rapidjson::Writer<rapidjson::StringBuffer> json_{buffer_};
};

inline void require_sound(bool sound) {
  if (!sound) {
    throw std::runtime_error("a part of the save is not what it should be");
  }
}

class PartReader {
 public:
  template <class T>
  static void read_part(const std::string& text, T& value) {
    Report report;
    std::size_t values = 0;
    const std::optional<JsonTree> json = parse_json({"", text}, values, report);
    require_sound(json.has_value());
    read(*json, value);
  }

  template <class T>
  PartReader& operator()(std::string_view name, T& value) {
    for (const Json& member : object_.children()) {
      if (member.key() == name) {
        read(member, value);
      }
    }
    return *this;
  }

 private:
  explicit PartReader(const Json& object) : object_(object) {}

  template <class Number>
  static Number number(const Json& json) {
    Number value = 0;
    const char* end = json.text().data() + json.text().size();
    const auto [stop, error] = std::from_chars(json.text().data(), end, value);
    require_sound(error == std::errc() && stop == end);
    return value;
  }

  template <class T>
  static void read(const Json& json, std::optional<T>& value) {
    if (json.type() != Json::Type::Null) {
      read(json, value.emplace());
    }
  }

  template <class... Sorts>
  static void read(const Json& json, std::variant<Sorts...>& value) {
    require_sound(json.children().size() == 2);
    const auto wanted = number<std::size_t>(json.children()[0]);
    require_sound(wanted < sizeof...(Sorts));
    std::size_t index = 0;
    ((index++ == wanted ? read(json.children()[1], value.template emplace<Sorts>()) : void()), ...);
  }

  template <class T>
  static void read(const Json& json, T& value) {
    if constexpr (IsId<T>) {
      value.value = number<std::uint64_t>(json);
    } else if constexpr (std::is_enum_v<T> || std::is_same_v<T, bool>) {
      value = static_cast<T>(number<std::uint8_t>(json));
      if constexpr (requires { last_of(value); }) {
        require_sound(value <= last_of(value));
      }
    } else if constexpr (std::is_integral_v<T>) {
      value = number<T>(json);
      // No real game nears these limits, and they keep a corrupt number from overflowing a sum.
      require_sound(std::is_unsigned_v<T> || (value > std::numeric_limits<T>::min() / 4 &&
                                              value < std::numeric_limits<T>::max() / 4));
    } else if constexpr (std::is_same_v<T, std::string>) {
      value = std::string(json.text());
    } else if constexpr (IsList<T>) {
      require_sound(json.type() == Json::Type::Array);
      for (const Json& child : json.children()) {
        typename ElementOf<T>::Type element{};
        read(child, element);
        value.insert(value.end(), std::move(element));
      }
    } else if constexpr (!std::is_empty_v<T>) {
      require_sound(json.type() == Json::Type::Object);
      PartReader reader(json);
      fields(reader, value);
    }
  }

  const Json& object_;
};

}  // namespace world
