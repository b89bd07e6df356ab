#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

namespace world {

class Json;

/// RapidJSON's writer, without its heavy headers.
class JsonWriter {
 public:
  JsonWriter();
  ~JsonWriter();
  JsonWriter(const JsonWriter&) = delete;
  JsonWriter& operator=(const JsonWriter&) = delete;

  void begin_object();
  void end_object();
  void begin_array();
  void end_array();
  void key(std::string_view name);
  void string(std::string_view text);
  void number(std::int64_t value);
  void number(std::uint64_t value);
  void null();
  /// `json` must be one whole, valid value.
  void raw(std::string_view json);
  void copy(const Json& json);

  [[nodiscard]] std::string text() const;

 private:
  struct Output;
  std::unique_ptr<Output> output_;
};

}  // namespace world
