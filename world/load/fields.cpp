#include "world/load/fields.h"

#include <algorithm>
#include <stdexcept>

#include "world/text/suggest.h"

namespace world {

namespace {

constexpr std::size_t kUsualKeys = 40;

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

const keys::Key& row_of(const keys::Shape& shape, KeyName key) {
  if (const keys::Key* row = shape.shortcuts[key.hash.value % shape.shortcuts.size()];
      row != nullptr && row->hash == key.hash) {
    return *row;
  }
  for (const std::span<const keys::Key> group : shape.groups) {
    for (const keys::Key& row : group) {
      if (row.hash == key.hash) {
        return row;
      }
    }
  }
  throw std::logic_error("the table has no key " + quote(key.name) + " in " + quote(shape.name));
}

}  // namespace

Fields::Fields(const Value& object, const keys::Shape& shape, std::string_view what)
    : shape_(shape), what_(what.empty() ? shape.what : what) {
  add(object);
}

Fields::Fields(const std::vector<Value>& objects, const keys::Shape& shape)
    : shape_(shape), what_(shape.what) {
  for (const Value& object : objects) {
    add(object);
  }
}

void Fields::add(const Value& object) {
  if (!object) {
    return;
  }
  if (!object.is(Json::Type::Object)) {
    object.error(std::string(what_) + " must be an object, not " + object.described());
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
    if (key != "id" && key != "formerly" &&
        std::none_of(members_.begin(), members_.end(),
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

Value Fields::peek(const keys::Shape& shape, KeyName name) {
  const std::string_view key = name.name;
  if (!members_.empty()) {
    known_.push_back(key);
  }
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
  found.key_ = &row_of(shape, name);
  return found;
}

Value Fields::get(KeyName key) {
  const Value value = peek(shape_, key);
  return value.key_->by_default == keys::kRequired ? required(value) : value;
}

Value Fields::need(KeyName key) { return required(peek(shape_, key)); }

Value Fields::required(const Value& value) const {
  if (!value && first_) {
    first_.error(std::string(what_) + " needs " + quote(value.key_->name));
  }
  return value;
}

}  // namespace world
