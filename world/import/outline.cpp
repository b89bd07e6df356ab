#include "world/import/outline.h"

#include <rapidjson/stringbuffer.h>
#include <rapidjson/writer.h>

namespace world::diku {
namespace {

constexpr std::size_t kPageWidth = 110;

}  // namespace

Outline::Outline(std::string_view text) {
  rapidjson::StringBuffer buffer;
  rapidjson::Writer(buffer).String(text.empty() ? "" : text.data(),
                                   static_cast<rapidjson::SizeType>(text.size()));
  written_.assign(buffer.GetString(), buffer.GetSize());
}

Outline Outline::list_of(const std::vector<std::string>& texts) {
  Outline outline = list();
  for (const std::string& text : texts) {
    outline.add(text);
  }
  return outline;
}

Outline Outline::lines(const std::vector<std::string>& lines) {
  if (lines.size() <= 1) {
    return lines.empty() ? Outline("") : Outline(lines.front());
  }
  Outline outline = list_of(lines);
  outline.layout_ = Layout::Broken;
  return outline;
}

Outline& Outline::add(Outline value) {
  parts_.push_back(std::move(value));
  return *this;
}

Outline& Outline::set(std::string_view key, Outline value) {
  value.key_ = Outline(key).written_ + ": ";
  return add(std::move(value));
}

Outline& Outline::set_any(std::string_view key, Outline value) {
  return value.empty() ? *this : set(key, std::move(value));
}

Outline& Outline::flag(std::string_view key, bool value) {
  Outline yes(0);
  yes.written_ = "true";
  return value ? set(key, std::move(yes)) : *this;
}

Outline& Outline::on_one_line() {
  layout_ = Layout::OneLine;
  return *this;
}

bool Outline::empty() const {
  return is_leaf_ ? written_ == "\"\"" || written_ == "0" : parts_.empty();
}

bool Outline::write_flat(std::string& out, std::size_t most) const {
  if (is_leaf_ || parts_.empty()) {
    return (out += written_).size() <= most;
  }
  out += written_.front();
  for (const Outline& part : parts_) {
    out.append(&part == parts_.data() ? "" : ", ").append(part.key_);
    if (layout_ == Layout::Broken || !part.write_flat(out, most)) {
      return false;
    }
  }
  return (out += written_.back()).size() <= most;
}

void Outline::write(std::string& out, std::size_t indent) const {
  const std::size_t start = out.size();
  const bool is_free = is_leaf_ || parts_.empty() || layout_ == Layout::OneLine;
  if (write_flat(out, is_free ? SIZE_MAX : out.rfind('\n') + kPageWidth)) {
    return;
  }
  out.resize(start);
  out += written_.front();
  for (const Outline& part : parts_) {
    out.append(&part == parts_.data() ? "\n" : ",\n").append(indent + 2, ' ');

    part.write(out += part.key_, indent + 2);
  }
  out.append("\n").append(indent, ' ') += written_.back();
}

std::string Outline::text() const {
  std::string out;
  write(out, 0);
  return out + "\n";
}

}  // namespace world::diku
