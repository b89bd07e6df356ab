#include "mud/terminal/labels.h"

namespace terminal {

void Labels::choose(const std::string& language) {
  if (tables_.contains(language)) {
    language_ = language;
  }
}

std::string Labels::operator()(std::string_view key, Values values) const {
  const Table& table = tables_.at(language_);
  const auto found = table.find(key);
  std::string text = found == table.end() ? "" : found->second;
  for (const auto& [name, value] : values) {
    const std::string placeholder = "{" + std::string(name) + "}";
    if (const std::size_t at = text.find(placeholder); at != std::string::npos) {
      text.replace(at, placeholder.size(), value);
    }
  }
  return text;
}

}  // namespace terminal
