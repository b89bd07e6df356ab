#include <cctype>

#include "world/load/draft.h"
#include "world/model/contains.h"
#include "world/text/placeholders.h"
#include "world/text/unicode.h"

namespace world {
namespace {

constexpr std::array<std::string_view, 5> kPlaceholders{"actor", "self", "number", "text", "hour"};

template <class Visit>
void each_placeholder(const Value& value, const Visit& visit) {
  for (const std::string_view name : placeholders_in(value.json().text())) {
    visit(value, name);
  }
  for (const Json& child : value.json().children()) {
    each_placeholder(value.at(child), visit);
  }
}

/// In JSON a letter follows a brace only within a string or a comment, so most files are passed
/// over by this.
bool may_have_placeholder(std::string_view json) {
  for (std::size_t at = json.find('{'); at < json.size() - 1; at = json.find('{', at + 1)) {
    if (std::isalpha(static_cast<unsigned char>(json[at + 1])) != 0) {
      return true;
    }
  }
  return false;
}

/// Empty if it stands for something.
std::string fault_in(const World& world, std::string_view name) {
  if (name.starts_with(kCounterPrefix) || name.starts_with(kHeroPrefix)) {
    const std::string_view counter = name.substr(name.find('.') + 1);
    if (world.status_names.contains(StatusId::of(counter)) || is_named_by_script(world, counter)) {
      return {};
    }
    Suggestion suggestion(counter);
    for (const auto& [id, known] : world.status_names) {
      suggestion.consider(known);
    }
    return "the world has no counter " + quote(counter) + suggestion.hint();
  }
  return contains(kPlaceholders, lower_case(name))
             ? ""
             : "there is no placeholder " + quote("{" + std::string(name) + "}") +
                   Suggestion(name).consider_all(kPlaceholders).hint();
}

}  // namespace

void check_placeholders(const World& world, const Value& file) {
  if (world.intended.contains("placeholder") || !may_have_placeholder(file.source().text)) {
    return;
  }
  each_placeholder(file, [&](const Value& text, std::string_view name) {
    if (const std::string fault = text.report_is_full_of_warnings() ? "" : fault_in(world, name);
        !fault.empty()) {
      text.warning(fault + " [placeholder]");
    }
  });
}

void check_typed_placeholders(const Value& trigger, const TriggerPattern& pattern) {
  const bool has_number = pattern.takes == Takes::Number || pattern.verb == verb::kLevel;
  const bool has_text = pattern.takes != Takes::Nothing || pattern.verb == verb::kSay;
  each_placeholder(trigger, [&](const Value& text, std::string_view name) {
    if ((name == "number" && !has_number) || (name == "text" && !has_text)) {
      text.warning("this trigger has no {" + std::string(name) + R"(} unless it has "takes": ")" +
                   std::string(name) + "\"");
    }
  });
}

}  // namespace world
