#include "mud/terminal/message.h"

#include <algorithm>
#include <charconv>

#include "world/save/json_writer.h"
#include "world/text/unicode.h"

namespace terminal {
namespace {

std::string cleaned(std::string_view text) {
  return world::printable(text.substr(0, Value::kMostTextBytes));
}

std::string json_string(std::string_view text) {
  world::JsonWriter json;
  json.string(text);
  return json.text();
}

}  // namespace

Value Value::operator[](std::string_view key) const {
  if (exists()) {
    for (const world::Json& member : json_->children()) {
      if (member.key() == key) {
        return Value(&member);
      }
    }
  }
  return Value(nullptr);
}

std::vector<Value> Value::entries() const {
  std::vector<Value> entries;
  for (std::size_t i = 0; exists() && i < std::min(json_->children().size(), kMostEntries); ++i) {
    entries.emplace_back(&json_->children()[i]);
  }
  return entries;
}

std::string Value::key() const { return exists() ? cleaned(json_->key()) : ""; }

std::string Value::text() const { return exists() ? cleaned(json_->text()) : ""; }

std::vector<std::string> Value::texts() const {
  std::vector<std::string> texts;
  for (const Value entry : entries()) {
    texts.push_back(entry.text());
  }
  return texts;
}

std::vector<std::string> Value::lines() const {
  std::vector<std::string> lines;
  for (std::string_view rest = exists() ? json_->text() : "";
       !rest.empty() && lines.size() < kMostEntries;) {
    lines.push_back(cleaned(world::take_line(rest)));
  }
  return lines;
}

std::int64_t Value::number() const {
  // Far enough from the type's limits that sums and percentages cannot overflow.
  constexpr std::int64_t kMost = 1'000'000'000'000'000;
  const std::string digits = text();
  std::int64_t number = 0;
  std::from_chars(digits.data(), digits.data() + digits.size(), number);
  return std::clamp(number, -kMost, kMost);
}

Message::Message(std::string_view bytes) {
  const std::string_view name = bytes.substr(0, bytes.find(' '));
  name_ = world::lower_case(cleaned(name));
  world::Report ignored;
  std::size_t values = 0;
  body_ = world::parse_json({"", std::string(bytes.substr(name.size()))}, values, ignored);
}

std::vector<std::string> introduction(std::string_view version, std::string_view language) {
  return {R"(Core.Hello {"client":"Rushlight terminal","wrap":"client","version":)" +
              json_string(version) + R"(,"language":)" + json_string(language) + "}",
          R"(Core.Supports.Set ["Char 1","Char.Items 2","Char.Login.Token 1","Comm 1","Fight 1",)"
          R"("Game 1","Map 1","Party 1","Play 1","Play.Things 2","Room 1"])",
          R"(Comm.Channel.Only ["party","gossip","channels"])"};
}

std::string resumption(std::string_view token, std::int64_t heard) {
  return R"(Char.Login.Resume {"token":)" + json_string(token) + R"(,"heard":)" +
         std::to_string(heard) + "}";
}

}  // namespace terminal
