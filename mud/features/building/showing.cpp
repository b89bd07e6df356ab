#include "mud/features/building/showing.h"

#include <fmt/format.h>

#include "world/edit/layout.h"
#include "world/model/contains.h"
#include "world/text/unicode.h"

namespace mud {
namespace {

using world::Json;
using world::keys::Type;

/// A plain value as it would be typed, and any other as JSON.
Text value_text(const Json& value, std::size_t most_bytes) {
  const std::string text = value.type() == Json::Type::String ? std::string(value.text())
                                                              : world::edit::on_one_line(value);
  return Text::literal(
      text.size() > most_bytes ? world::printable(text.substr(0, most_bytes)) + "..." : text);
}

Text type_text(const Catalogue& words, const Type& type) {
  constexpr std::array<std::string_view, 8> kNames{"word", "text",   "flag",   "number",
                                                   "roll", "choice", "object", "object"};
  std::vector<std::string_view> options;
  for (std::string_view rest = type.words; !rest.empty();) {
    options.push_back(world::take_word(rest));
  }
  Text one = words.say("build.type"_msg, kNames.at(static_cast<std::size_t>(type.kind)),
                       {{"least", type.least},
                        {"most", type.most},
                        {"choices", Text::literal(fmt::format("{}", fmt::join(options, ", ")))}});
  if (type.count == Type::Count::One) {
    return one;
  }
  return words.say(type.count == Type::Count::ById ? "build.map_of"_msg : "build.list_of"_msg);
}

Text key_help(const Catalogue& words, const world::edit::Spot& spot) {
  std::vector<Text> types;
  std::vector<std::string> told;
  for (const Type& type : spot.types()) {
    if (const Text text = type_text(words, type); !world::contains(told, text.plain())) {
      told.push_back(text.plain());
      types.push_back(text);
    }
  }
  Text text = Text::markup(spot.row->help);
  text.add_line(words.say("build.takes"_msg, {{"types", words.list(types, "list.or"_msg)}}));
  return text.add_line(
      spot.row->by_default.empty()
          ? Text()
          : words.say("build.default"_msg, {{"value", Text::markup(spot.row->by_default)}}));
}

}  // namespace

Text describe_spot(const Catalogue& words, const world::edit::Spot& spot, const std::string& typed,
                   const std::string& where) {
  constexpr std::size_t kSummary = 200;
  const world::JsonTree value = world::edit::parse_value(spot.value.value_or("null"));
  Text text = Text::literal(typed).styled(Style::Title) +
              Text::literal(where.empty() ? "" : " (" + where + ")");
  for (const Json& part : value.children()) {
    const std::string name = value.type() == Json::Type::Object
                                 ? std::string(part.key())
                                 : std::to_string(&part - value.children().data() + 1);
    text.add_line(Text::literal(name + ": ") + value_text(part, kSummary));
  }
  if (value.children().empty()) {
    text.add_line(spot.value ? value_text(value, SIZE_MAX) : words.say("build.not_set"_msg));
  }
  if (spot.row != nullptr) {
    text.add_line(key_help(words, spot));
  }
  std::vector<Text> unset;
  for (const world::keys::Key* key : spot.keys()) {
    if (value.member(key->name) == nullptr) {
      unset.push_back(Text::literal(key->name));
    }
  }
  return text.add_line(unset.empty() ? Text()
                                     : words.say("build.other_keys"_msg,
                                                 {{"keys", words.list(unset, "list.comma"_msg)}}));
}

}  // namespace mud
