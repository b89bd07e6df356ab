#include "world/load/value.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <utility>

#include "world/text/suggest.h"
#include "world/text/unicode.h"

namespace world {
namespace {

constexpr int kMostDice = 100;
constexpr std::size_t kUsualKeys = 40;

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

/// bare(key) == bare_key, for a key of the format, without making a string.
bool is_spelt(std::string_view key, std::string_view bare_key) {
  std::size_t at = 0;
  for (const char c : key) {
    if (c != '-' &&
        (at == bare_key.size() || bare_key[at++] != (c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c))) {
      return false;
    }
  }
  return at == bare_key.size();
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
  return printable(source_->name) + ":" +
         std::to_string(report_->line_at(*source_, json_->offset()));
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
    error("this is longer than the limit of " + std::to_string(kMostWordBytes) + " bytes");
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
      error("this text is longer than the limit of " + std::to_string(kMostTextBytes) + " bytes");
    }
    lines.erase(lines.find_last_not_of('\n') + 1);
    lines.shrink_to_fit();
    return lines;
  }
  if (!expect_string()) {
    return {};
  }
  if (json_->text().size() > kMostTextBytes) {
    error("this text is longer than the limit of " + std::to_string(kMostTextBytes) + " bytes");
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

int Value::number(int least, int otherwise, int most) const {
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
    expected("a whole number from " + std::to_string(least) + " to " + std::to_string(most));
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
    return {number(0, 0)};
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
    expected("a roll such as 4, '2d6', '1d8+2' or '3-6', of at most " + std::to_string(kMostDice) +
             " dice and from 0 to " + std::to_string(kLargestNumber));
    return {};
  }
  return read;
}

bool Value::flag() const {
  if (json_ == nullptr) {
    return false;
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

std::string_view Value::choice(std::initializer_list<std::string_view> words) const {
  if (json_ == nullptr) {
    return {};
  }
  const std::string spelt = bare(json_->text());
  std::string listed;
  for (const std::string_view& one : words) {
    if (bare(one) == spelt) {
      return one;
    }
    if (!listed.empty()) {
      listed += &one == std::prev(words.end()) ? " or " : ", ";
    }
    listed += quote(one);
  }
  error((json_->key().empty() ? "this" : quote(json_->key())) + " must be " + listed + ", not " +
        describe(*json_) + Suggestion(json_->text()).consider_all(words).hint());
  return {};
}

std::vector<Value> Value::list() const {
  if (!is(Json::Type::Array)) {
    return json_ == nullptr ? std::vector<Value>() : std::vector{*this};
  }
  std::vector<Value> elements;
  elements.reserve(json_->children().size());
  for (const Json& child : json_->children()) {
    elements.emplace_back(child, *source_, *report_);
  }
  return elements;
}

std::vector<Value> Value::members() const {
  std::vector<Value> result;
  if (is(Json::Type::Object)) {
    for (const Json& child : json_->children()) {
      if (child.type() != Json::Type::Null) {
        result.emplace_back(child, *source_, *report_);
      }
    }
  } else if (json_ != nullptr && !(is(Json::Type::Array) && json_->children().empty())) {
    expected("an object");
  }
  return result;
}

std::string Value::key() const { return std::string(trimmed(printable(json_->key()))); }

std::string bare(std::string_view word) {
  if (std::all_of(word.begin(), word.end(), [](char c) { return c >= 'a' && c <= 'z'; })) {
    return std::string(word);
  }
  constexpr std::string_view kJoints = " -_.";
  const auto is_joint = [&](char c) { return kJoints.find(c) != std::string_view::npos; };
  std::string result(trimmed(fold(word)));
  if (!result.empty() && !is_joint(result.front()) && !is_joint(result.back())) {
    std::erase_if(result, is_joint);
  }
  return result;
}

Fields::Fields(const Value& object, std::string_view what) : what_(what) { add(object); }

Fields::Fields(const std::vector<Value>& objects, std::string_view what) : what_(what) {
  for (const Value& object : objects) {
    add(object);
  }
}

void Fields::add(const Value& object) {
  if (!object) {
    return;
  }
  if (!object.is(Json::Type::Object)) {
    object.error(std::string(what_) + " must be an object, not " + describe(object.json()));
    return;
  }
  first_ = first_ ? first_ : object;
  known_.reserve(kUsualKeys);
  members_.reserve(members_.size() + object.json().children().size());
  for (const Json& member : object.json().children()) {
    if (member.type() != Json::Type::Null) {
      members_.push_back({object.at(member), bare(member.key())});
    }
  }
}

void Fields::inherit(const Value& object) {
  for (const Value& value :
       object.is(Json::Type::Object) ? object.members() : std::vector<Value>()) {
    std::string key = bare(value.json().key());
    if (key != "id" && std::none_of(members_.begin(), members_.end(),
                                    [&](const Member& one) { return one.bare_key == key; })) {
      members_.push_back({value, std::move(key), true});
    }
  }
}

Fields::~Fields() {
  for (const Member& member : members_) {
    if (!member.asked_for) {
      const std::string_view key = member.value.json().key();
      const auto longer = std::find_if(known_.begin(), known_.end(), [&](std::string_view known) {
        return !key.empty() && known.starts_with(key);
      });
      member.value.key_warning(
          "unknown key " + quote(key) + " in " + std::string(what_) +
          Suggestion(longer != known_.end() ? *longer : key).consider_all(known_).hint());
    }
  }
}

Value Fields::get(std::string_view key) {
  if (members_.empty()) {
    return {};
  }
  known_.push_back(key);
  Value found;
  for (Member& member : members_) {
    if (member.bare_key[0] != key[0] || !is_spelt(key, member.bare_key)) {
      continue;
    }
    member.asked_for = true;
    if (!found) {
      found = member.value;
    } else if (!found.json().means_same_as(member.value.json())) {
      member.value.key_error(quote(key) + " is given twice; the first is at " + found.place());
    }
  }
  return found;
}

Value Fields::need(std::string_view key) {
  const Value value = get(key);
  if (!value && first_) {
    first_.error(std::string(what_) + " needs " + quote(key));
  }
  return value;
}

}  // namespace world
