#include "world/save/json_builder.h"

#include <rapidjson/stringbuffer.h>
#include <rapidjson/writer.h>

namespace world {
namespace {

constexpr std::size_t kPageWidth = 110;

}  // namespace

JsonBuilder::JsonBuilder(std::string_view text) {
  rapidjson::StringBuffer buffer;
  rapidjson::Writer(buffer).String(text.empty() ? "" : text.data(),
                                   static_cast<rapidjson::SizeType>(text.size()));
  written_.assign(buffer.GetString(), buffer.GetSize());
}

JsonBuilder JsonBuilder::literal(std::string written) {
  JsonBuilder leaf(0);
  leaf.written_ = std::move(written);
  return leaf;
}

JsonBuilder JsonBuilder::list_of(const std::vector<std::string>& texts) {
  JsonBuilder outline = list();
  for (const std::string& text : texts) {
    outline.add(text);
  }
  return outline;
}

JsonBuilder JsonBuilder::lines(const std::vector<std::string>& lines) {
  if (lines.size() <= 1) {
    return lines.empty() ? JsonBuilder("") : JsonBuilder(lines.front());
  }
  JsonBuilder outline = list_of(lines);
  outline.layout_ = Layout::Broken;
  return outline;
}

JsonBuilder& JsonBuilder::add(JsonBuilder value) {
  parts_.push_back(std::move(value));
  return *this;
}

JsonBuilder& JsonBuilder::set(std::string_view key, JsonBuilder value) {
  value.key_ = JsonBuilder(key).written_ + ": ";
  return add(std::move(value));
}

JsonBuilder& JsonBuilder::set_any(std::string_view key, JsonBuilder value) {
  return value.empty() ? *this : set(key, std::move(value));
}

JsonBuilder& JsonBuilder::flag(std::string_view key, bool value) {
  return value ? set(key, literal("true")) : *this;
}

JsonBuilder& JsonBuilder::on_one_line() {
  layout_ = Layout::OneLine;
  return *this;
}

bool JsonBuilder::empty() const {
  return is_leaf_ ? written_ == "\"\"" || written_ == "0" : parts_.empty();
}

bool JsonBuilder::write_flat(std::string& out, std::size_t most) const {
  if (is_leaf_ || parts_.empty()) {
    return (out += written_).size() <= most;
  }
  out += written_.front();
  for (const JsonBuilder& part : parts_) {
    out.append(&part == parts_.data() ? "" : ", ").append(part.key_);
    if (layout_ == Layout::Broken || !part.write_flat(out, most)) {
      return false;
    }
  }
  return (out += written_.back()).size() <= most;
}

void JsonBuilder::write(std::string& out, std::size_t indent) const {
  const std::size_t start = out.size();
  const bool is_free = is_leaf_ || parts_.empty() || layout_ == Layout::OneLine;
  if (write_flat(out, is_free ? SIZE_MAX : out.rfind('\n') + kPageWidth)) {
    return;
  }
  out.resize(start);
  out += written_.front();
  for (const JsonBuilder& part : parts_) {
    out.append(&part == parts_.data() ? "\n" : ",\n").append(indent + 2, ' ');

    part.write(out += part.key_, indent + 2);
  }
  out.append("\n").append(indent, ' ') += written_.back();
}

std::string JsonBuilder::text() const {
  std::string out;
  write(out, 0);
  return out + "\n";
}

}  // namespace world
