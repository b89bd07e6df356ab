#include "world/text/placeholders.h"

#include <array>
#include <cctype>
#include <utility>

namespace world {
namespace {

/// The stand-ins are from Unicode's private use area.
constexpr std::array<std::pair<std::string_view, std::string_view>, 3> kStandIns{
    {{"{", "\uE07B"}, {"}", "\uE07D"}, {"`", "\uE060"}}};

void replace_each(std::string& text, std::string_view from, std::string_view to) {
  for (std::size_t at = text.find(from); at != std::string::npos;
       at = text.find(from, at + to.size())) {
    text.replace(at, from.size(), to);
  }
}

}  // namespace

std::vector<std::string_view> placeholders_in(std::string_view text) {
  std::vector<std::string_view> names;
  for (std::size_t at = text.find('{'); at != std::string_view::npos; at = text.find('{', at + 1)) {
    if (at + 1 == text.size() || std::isalpha(static_cast<unsigned char>(text[at + 1])) == 0) {
      continue;
    }
    if (const std::size_t end = text.find_first_of("{}\n", at + 1);
        end != std::string_view::npos && text[end] == '}') {
      const std::string_view whole = text.substr(at + 1, end - at - 1);
      names.push_back(whole.substr(0, whole.find_first_of(":|")));
    }
  }
  return names;
}

std::string without_markup(std::string_view typed) {
  std::string text(typed);
  for (const auto& [character, stand_in] : kStandIns) {
    replace_each(text, character, stand_in);
  }
  return text;
}

std::string with_markup_characters(std::string text) {
  if (text.find(kStandIns[0].second[0]) == std::string::npos) {
    return text;
  }
  for (const auto& [character, stand_in] : kStandIns) {
    replace_each(text, stand_in, character);
  }
  return text;
}

}  // namespace world
