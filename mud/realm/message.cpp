#include "mud/realm/message.h"

#include <rapidjson/writer.h>

#include <utility>

namespace mud {
namespace {

/// A RapidJSON stream.
struct Appender {
  using Ch = char;
  // NOLINTBEGIN(readability-identifier-naming)
  void Put(char byte) const { *bytes += byte; }
  static void Flush() {}
  // NOLINTEND(readability-identifier-naming)

  std::string* bytes;
};

void append_string(std::string& bytes, std::string_view value) {
  Appender stream{&bytes};
  rapidjson::Writer(stream).String(value.empty() ? "" : value.data(),
                                   static_cast<rapidjson::SizeType>(value.size()));
}

}  // namespace

Message& Message::put(std::string_view key, std::string_view json) {
  bytes_ += std::exchange(is_first_, false) ? "" : ",";
  if (closings_.ends_with('}')) {
    append_string(bytes_, key);
    bytes_ += ':';
  }
  bytes_ += json;
  return *this;
}

Message& Message::text(std::string_view key, std::string_view value) {
  append_string(put(key, {}).bytes_, value);
  return *this;
}

Message& Message::text(std::string_view key, const Text& value) { return text(key, value.plain()); }

Message& Message::number(std::string_view key, std::int64_t value) {
  return put(key, std::to_string(value));
}

Message& Message::flag(std::string_view key, bool value) {
  return put(key, value ? "true" : "false");
}

Message& Message::open(std::string_view key, char opening, char closing) {
  put(key, {&opening, 1});
  closings_ += closing;
  is_first_ = true;
  return *this;
}

Message& Message::end() {
  bytes_ += closings_.back();
  closings_.pop_back();
  is_first_ = false;
  return *this;
}

std::string Message::finish() {
  while (!closings_.empty()) {
    end();
  }
  return std::move(bytes_);
}

}  // namespace mud
