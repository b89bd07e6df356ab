#include "world/save/codec.h"

#include <stdexcept>

namespace world {

void require_valid(bool sound) {
  if (!sound) {
    throw std::runtime_error("a part of the save is not what it should be");
  }
}

JsonTree parse_saved(std::string_view text) {
  Report report;
  std::size_t values = 0;
  std::optional<JsonTree> json = parse_json({"", std::string(text)}, values, report);
  require_valid(json.has_value());
  return std::move(*json);
}

const Json* FieldReader::find(std::string_view name) const {
  for (const Json& member : object_.children()) {
    if (member.key() == name) {
      return &member;
    }
  }
  return nullptr;
}

std::size_t FieldReader::position_of(const Json& tag,
                                     std::initializer_list<std::string_view> names) {
  const std::size_t position =
      tag.type() == Json::Type::Number
          ? number<std::size_t>(tag)
          : static_cast<std::size_t>(std::find(names.begin(), names.end(), tag.text()) -
                                     names.begin());
  require_valid(position < names.size());
  return position;
}

}  // namespace world
