#include "world/edit/typed.h"

#include <algorithm>
#include <charconv>

#include "world/edit/layout.h"
#include "world/text/unicode.h"

namespace world::edit {
namespace {

using TypeKind = keys::Type::Kind;

bool allows(const Spot& spot, TypeKind kind) {
  const std::vector<keys::Type> types = spot.types();
  return std::any_of(types.begin(), types.end(), [&](const keys::Type& one) {
    return one.kind == kind && one.count == keys::Type::Count::One;
  });
}

/// Whether a word here can only be a key, since the spot takes no plain value.
bool needs_key(const Spot& spot) {
  const std::vector<keys::Type> types = spot.types();
  return std::all_of(types.begin(), types.end(), [](const keys::Type& one) {
    return one.kind == TypeKind::Object || one.count == keys::Type::Count::ById;
  });
}

std::string_view take_key(std::string_view& rest) {
  const std::size_t close = rest.starts_with('"') ? rest.find('"', 1) : std::string_view::npos;
  const bool is_quoted = close != std::string_view::npos;
  const std::string_view word =
      is_quoted ? rest.substr(1, close - 1) : rest.substr(0, rest.find_first_of(" ."));
  rest.remove_prefix(word.size() + (is_quoted ? 2 : 0));
  return word;
}

}  // namespace

Spot take_keys(Spot spot, std::string_view& rest, std::vector<std::string>& words) {
  for (rest = trimmed(rest); !rest.empty();) {
    const bool is_joined = rest.starts_with('.');
    rest = trimmed(rest);
    const bool is_value =
        rest.find_first_of("{[") == 0 || rest == "..." || rest == "-" || rest.starts_with("- ");
    const bool appends = (rest == "+" || rest.starts_with("+ ")) && spot.find("+");
    if (!is_joined && !spot.path.empty() && (is_value || (!needs_key(spot) && !appends))) {
      break;
    }
    rest.remove_prefix(is_joined ? 1 : 0);
    spot = spot.at(words.emplace_back(take_key(rest)));
  }
  return spot;
}

Spot text_spot(const Spot& spot, std::vector<std::string>& words) {
  if (!allows(spot, TypeKind::Text) || !spot.value || !spot.value->starts_with('{')) {
    return spot;
  }
  return spot.at(words.emplace_back(spot.keys().front()->name));
}

bool takes_prose(const Spot& spot) {
  return allows(spot, TypeKind::Text) || (spot.row != nullptr && spot.row->name == "rows");
}

std::string json_for(const Spot& spot, std::string_view typed) {
  if (typed == R"("")") {
    return std::string(typed);
  }
  if (takes_prose(spot)) {
    return json_text(typed);
  }
  typed = trimmed(typed);
  const bool is_plain =
      spot.type.count == keys::Type::Count::One && spot.type.kind < TypeKind::Object;
  if (!is_plain && typed.find_first_of("{[") == 0) {
    std::ignore = parse_value(typed);
    return std::string(typed);
  }
  const std::string word = fold(typed);
  if (allows(spot, TypeKind::Flag) && (word == "true" || word == "yes" || word == "on")) {
    return "true";
  }
  if (allows(spot, TypeKind::Flag) && (word == "false" || word == "no" || word == "off")) {
    return "false";
  }
  if (int number = 0; (allows(spot, TypeKind::Number) || allows(spot, TypeKind::Roll)) &&
                      std::from_chars(typed.begin(), typed.end(), number) ==
                          std::from_chars_result{typed.end(), std::errc()}) {
    return std::to_string(number);
  }
  const std::optional<Spot> element =
      allows(spot, TypeKind::Word) || spot.type.count == keys::Type::Count::ById ? std::nullopt
                                                                                 : spot.find("+");
  if (!element) {
    return json_string(typed);
  }
  std::string list = "[";
  for (std::size_t end = 0; !typed.empty(); typed.remove_prefix(std::min(end + 1, typed.size()))) {
    end = takes_prose(*element) ? typed.size() : std::min(typed.find(','), typed.size());
    list.append(list.size() > 1 ? "," : "").append(json_for(*element, typed.substr(0, end)));
  }
  return list + "]";
}

}  // namespace world::edit
