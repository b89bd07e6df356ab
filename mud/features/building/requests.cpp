#include "mud/features/building/requests.h"

#include <charconv>

#include "world/edit/layout.h"

namespace mud {
namespace {

using world::Json;

world::edit::Way way_in(const Json& request) {
  const std::optional<world::Direction> direction =
      world::direction_named(text_of(request, "direction"));
  if (!direction) {
    throw world::edit::Refused("bad_request");
  }
  return {line_of(request, "room"), *direction};
}

std::vector<std::string> keys_in(const Json& request) {
  std::vector<std::string> keys;
  if (const Json* list = request.member("keys");
      list != nullptr && list->children().size() < world::kMostJsonDepth) {
    for (const Json& key : list->children()) {
      keys.push_back(world::as_id(key.text()));
    }
  }
  return keys;
}

std::optional<std::string> json_in(const Json& request, std::string_view key) {
  const Json* value = request.member(key);
  return value != nullptr ? std::optional(world::edit::on_one_line(*value)) : std::nullopt;
}

/// `seen` is an object, so that having seen no value differs from not saying.
std::optional<world::edit::Seen> seen_in(const Json& request) {
  const Json* seen = request.member("seen");
  return seen != nullptr ? std::optional(world::edit::Seen{json_in(*seen, "value")}) : std::nullopt;
}

}  // namespace

std::string_view text_of(const Json& request, std::string_view key) {
  const Json* value = request.member(key);
  return value != nullptr ? value->text() : "";
}

std::string line_of(const Json& request, std::string_view key) {
  return world::as_id(text_of(request, key));
}

bool flag_of(const Json& request, std::string_view key) { return text_of(request, key) == "true"; }

std::int64_t number_of(const Json& request, std::string_view key) {
  const std::string_view digits = text_of(request, key);
  std::int64_t number = 0;
  std::from_chars(digits.begin(), digits.end(), number);
  return number;
}

world::Name name_in(const Json& request) {
  const std::optional<world::Category> category = world::category_named(text_of(request, "kind"));
  if (!category) {
    throw world::edit::Refused("bad_request");
  }
  return {*category, category == world::Category::Game ? "" : line_of(request, "id")};
}

world::edit::Edit edit_in(const Json& request) {
  namespace edit = world::edit;
  const std::string_view op = text_of(request, "op");
  const auto line = [&](std::string_view key) { return line_of(request, key); };
  const auto text = [&](std::string_view key) { return std::string(text_of(request, key)); };
  if (op == "dig") {
    return edit::Dig{way_in(request), line("name"), false, line("zone")};
  }
  if (op == "link") {
    return edit::Link{way_in(request), line("to"), flag_of(request, "one_way")};
  }
  if (op == "unlink") {
    return edit::Unlink{way_in(request), flag_of(request, "one_way")};
  }
  if (op == "set") {
    return edit::Set{name_in(request), keys_in(request), json_in(request, "value"),
                     seen_in(request)};
  }
  if (op == "door") {
    return edit::SetDoor{way_in(request), keys_in(request), json_in(request, "value"),
                         seen_in(request)};
  }
  if (op == "rekey") {
    return edit::Rekey{name_in(request), keys_in(request), line("to")};
  }
  if (op == "create" && name_in(request).category != world::Category::Game) {
    return edit::Create{name_in(request).category, line("name"), line("room"), line("zone")};
  }
  if (op == "delete") {
    return edit::Delete{name_in(request), line("room")};
  }
  if (op == "script") {
    return edit::SetScript{name_in(request), text("before"), text("after")};
  }
  if (op == "rewrite") {
    return edit::Rewrite{text("file"), text("before"), text("after")};
  }
  if (op == "grant" || op == "revoke") {
    return edit::Grant{line("zone"), line("name"), op == "revoke"};
  }
  if (op == "publish") {
    return edit::Publish{line("zone")};
  }
  throw edit::Refused("bad_request");
}

}  // namespace mud
