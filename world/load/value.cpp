#include "world/load/value.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <stdexcept>
#include <utility>

#include "world/text/suggest.h"
#include "world/text/unicode.h"

namespace world {
namespace {

constexpr int kMostDice = 100;

std::string describe(const Json& json) {
  switch (json.type()) {
    case Json::Type::Null:
      return "null";
    case Json::Type::Array:
      return "a list";
    case Json::Type::Object:
      return "an object";
    default:
      return quote(json.text());
  }
}

bool has_control(std::string_view text) {
  return !is_plain_ascii(text) && std::any_of(text.begin(), text.end(), [](char c) {
    return static_cast<unsigned char>(c) < ' ' && c != '\n' && c != '\r' && c != '\t';
  });
}

}  // namespace

void Value::error(std::string message) const {
  report_->add(Severity::Error, *source_, json_->offset(), std::move(message));
}

void Value::warning(std::string message) const {
  report_->add(Severity::Warning, *source_, json_->offset(), std::move(message));
}

void Value::key_error(std::string message) const {
  report_->add(Severity::Error, *source_, json_->key_offset(), std::move(message));
}

void Value::key_warning(std::string message) const {
  report_->add(Severity::Warning, *source_, json_->key_offset(), std::move(message));
}

std::string Value::place() const {
  return fmt::format("{}:{}", printable(source_->name),
                     report_->line_at(*source_, json_->offset()));
}

void Value::expected(const std::string& what) const {
  error((json_->key().empty() ? "this" : quote(json_->key())) + " must be " + what + ", not " +
        describe(*json_));
}

bool Value::expect_string() const {
  if (json_ == nullptr) {
    return false;
  }
  if (!is(Json::Type::String) && !is(Json::Type::Number)) {
    expected("a string");
    return false;
  }
  if (has_control(json_->text())) {
    warning("the control characters in this text are left out");
  }
  return true;
}

std::string Value::word() const {
  if (!expect_string()) {
    return {};
  }
  if (json_->text().size() > kMostWordBytes) {
    error(fmt::format("this is longer than the limit of {} bytes", kMostWordBytes));
    return {};
  }
  std::string result = is_plain_ascii(json_->text())
                           ? std::string(trimmed(json_->text()))
                           : std::string(trimmed(printable(json_->text())));
  if (result.empty()) {
    error((json_->key().empty() ? "this" : quote(json_->key())) + " must not be empty");
  }
  return result;
}

std::string Value::text() const {
  if (is(Json::Type::Array)) {
    std::string lines;
    for (const Value& line : list()) {
      lines.append(line.is(Json::Type::Array) && !line.expect_string() ? "" : line.text())
          .append("\n");
    }
    if (lines.size() > kMostTextBytes) {
      error(fmt::format("this text is longer than the limit of {} bytes", kMostTextBytes));
    }
    lines.erase(lines.find_last_not_of('\n') + 1);
    lines.shrink_to_fit();
    return lines;
  }
  if (!expect_string()) {
    return {};
  }
  if (json_->text().size() > kMostTextBytes) {
    error(fmt::format("this text is longer than the limit of {} bytes", kMostTextBytes));
    return {};
  }
  std::string_view rest = json_->text();
  std::string result = printable(take_line(rest));
  while (!rest.empty()) {
    result.append("\n").append(printable(take_line(rest)));
  }
  result.erase(result.find_last_not_of(" \n") + 1);
  return result;
}

const keys::Type& Value::type_as(keys::Type::Kind kind) const {
  const keys::Type& own = key_->type;
  for (const keys::Type& type :
       own.alternatives != nullptr ? own.alternatives->types : std::span(&own, 1)) {
    if (type.kind == kind) {
      return type;
    }
  }
  throw std::logic_error("the table gives the key " + quote(key_->name) + " another type");
}

int Value::number() const {
  const std::string_view literal = key_->literal;
  int otherwise = 0;
  std::from_chars(literal.begin(), literal.end(), otherwise);
  return number_or(otherwise);
}

int Value::number_or(int otherwise) const {
  const keys::Type& type = type_as(keys::Type::Kind::Number);
  return number_within(type.least, type.most, otherwise);
}

int Value::number_within(int least, int most, int otherwise) const {
  if (json_ == nullptr) {
    return otherwise;
  }
  const std::string_view written = json_->text();
  if (int plain = 0; std::from_chars(written.begin(), written.end(), plain) ==
                         std::from_chars_result{written.end(), std::errc()} &&
                     plain >= least && plain <= most) {
    return plain;
  }
  const std::string folded = fold(written);
  std::string_view digits = trimmed(folded);
  digits.remove_prefix(digits.starts_with('+') ? 1 : 0);
  double value = 0;
  const char* end = digits.data() + digits.size();
  const auto [stop, failure] = std::from_chars(digits.data(), end, value);
  if (failure != std::errc() || stop != end || value != std::floor(value) || value < least ||
      value > most) {
    expected(fmt::format("a whole number from {} to {}", least, most));
    return otherwise;
  }
  if (is(Json::Type::String) && digits.ends_with(".000")) {
    error(quote(digits) + " could be in thousands or not; write it without the point");
  }
  return static_cast<int>(value);
}

Roll Value::roll() const {
  std::string spelt = json_ != nullptr ? fold(json_->text()) : "";
  std::erase(spelt, ' ');
  if (const std::size_t dash = spelt.find("–"); dash != std::string::npos) {
    spelt.replace(dash, std::string_view("–").size(), "-");
  }
  if (!is(Json::Type::String) ||
      (spelt.find('d') == std::string::npos && spelt.find('-', 1) == std::string::npos)) {
    return {number_within(0, kLargestNumber, 0)};
  }
  const char* at = spelt.c_str();
  bool sound = true;
  const auto take_number = [&] {
    int read = -1;
    at = std::from_chars(at, spelt.c_str() + spelt.size(), read).ptr;
    sound = sound && read >= 0 && read <= kLargestNumber;
    return sound ? read : 0;
  };
  const auto take = [&](char sign) { return *at == sign && ++at != nullptr; };

  const int first = *at == 'd' ? 1 : take_number();
  Roll read;
  if (take('-')) {
    read = {first - 1, 1, take_number() - first + 1};
  } else if (take('d')) {
    read = {0, first, take_number()};
    const bool less = take('-');
    read.bonus = less || take('+') ? take_number() * (less ? -1 : 1) : 0;
  }
  if (!sound || *at != '\0' || read.count < 1 || read.count > kMostDice || read.sides < 1 ||
      read.least() < 0 || read.most() > kLargestNumber) {
    expected(fmt::format(
        "a roll such as 4, '2d6', '1d8+2' or '3-6', of at most {} dice and from 0 to {}", kMostDice,
        kLargestNumber));
    return {};
  }
  return read;
}

bool Value::flag() const {
  if (json_ == nullptr) {
    return key_ != nullptr && key_->literal == "true";
  }
  const std::string folded(trimmed(fold(json_->text())));
  if (folded == "true" || folded == "yes" || folded == "1" || folded == "1.0") {
    return true;
  }
  if (folded != "false" && folded != "no" && folded != "0" && folded != "0.0") {
    expected("true or false");
  }
  return false;
}

std::string_view Value::choice() const {
  return json_ == nullptr ? key_->literal : choice_among(type_as(keys::Type::Kind::Choice).words);
}

std::string_view Value::choice_among(std::string_view words) const {
  if (json_ == nullptr) {
    return {};
  }
  const std::string spelt = bare(json_->text());
  for (std::string_view rest = words; !rest.empty();) {
    if (const std::string_view one = take_word(rest); bare(one) == spelt) {
      return one;
    }
  }
  std::string listed;
  Suggestion suggestion(json_->text());
  while (!words.empty()) {
    const std::string_view one = take_word(words);
    const char* joint = words.empty() ? " or " : ", ";
    listed += (listed.empty() ? "" : joint) + quote(one);
    suggestion.consider(one);
  }
  error((json_->key().empty() ? "this" : quote(json_->key())) + " must be " + listed + ", not " +
        describe(*json_) + suggestion.hint());
  return {};
}

std::vector<Value> Value::list() const {
  if (!is(Json::Type::Array)) {
    return json_ == nullptr ? std::vector<Value>() : std::vector{*this};
  }
  std::vector<Value> elements;
  elements.reserve(json_->children().size());
  for (const Json& child : json_->children()) {
    elements.emplace_back(at(child)).key_ = key_;
  }
  return elements;
}

std::vector<Value> Value::members() const {
  std::vector<Value> result;
  if (is(Json::Type::Object)) {
    for (const Json& child : json_->children()) {
      if (child.type() != Json::Type::Null) {
        result.emplace_back(at(child)).key_ = key_;
      }
    }
  } else if (json_ != nullptr && !(is(Json::Type::Array) && json_->children().empty())) {
    expected("an object");
  }
  return result;
}

std::string Value::described() const { return describe(*json_); }

std::string Value::key() const { return std::string(trimmed(printable(json_->key()))); }

}  // namespace world
