#include <fmt/format.h>

#include "scripts/keys/outputs.h"
#include "world/save/codec.h"
#include "world/text/unicode.h"

namespace world::keys {

namespace {

// Each of these gives the members of a schema, without its braces.

std::string reference_to(std::string_view name) {
  return fmt::format(R"("$ref": "#/definitions/{}")", name);
}

std::string inside(std::string_view object) {
  return std::string(object.substr(1, object.size() - 2));
}

std::string schema_of_kind(const Type& type) {
  switch (type.kind) {
    case Type::Kind::Word:
      return reference_to("word");
    case Type::Kind::Text:
      return reference_to("text");
    case Type::Kind::Roll:
      return reference_to("roll");
    case Type::Kind::Flag:
      return R"("type": "boolean")";
    case Type::Kind::Number:
      return fmt::format(R"("type": "integer", "minimum": {}, "maximum": {})", type.least,
                         type.most);
    case Type::Kind::Object:
      return reference_to(type.shape->name);
    case Type::Kind::Either:
      return reference_to(type.alternatives->name);
    case Type::Kind::Choice:
      break;
  }
  std::vector<std::string_view> words;
  for (std::string_view rest = type.words; !rest.empty();) {
    words.push_back(take_word(rest));
  }
  return fmt::format(R"("enum": ["{}"])", fmt::join(words, R"(", ")"));
}

std::string schema_of(const Type& type) {
  std::string one = type.rule.empty()
                        ? schema_of_kind(type)
                        : fmt::format(R"("allOf": [{{{}}}, {}])", schema_of_kind(type), type.rule);
  std::string list = fmt::format(R"("type": "array", "items": {{{}}}{})", one,
                                 type.list_rule.empty() ? "" : ", " + inside(type.list_rule));
  switch (type.count) {
    case Type::Count::List:
      return fmt::format(R"("anyOf": [{{{}}}, {{{}}}])", one, list);
    case Type::Count::OnlyList:
      return list;
    case Type::Count::ById:
      return fmt::format(R"("type": "object", "additionalProperties": {{{}}})", one);
    case Type::Count::One:
      break;
  }
  return one;
}

std::string schema_of(const Key& key) {
  std::string help(key.help);
  std::string more;
  if (!key.literal.empty()) {
    more = fmt::format(R"(, "default": {})", inside(key.by_default));
  } else if (!key.by_default.empty() && !key.by_default.starts_with(kRequired)) {
    help += fmt::format(" Default: {}.", key.by_default);
  }
  return fmt::format(R"("description": {}{}, {})", to_json(help), more, schema_of(key.type));
}

std::string schema_of(const Shape& shape, std::string_view indent) {
  std::vector<std::string> lines{R"("type": "object")", R"("additionalProperties": false)"};
  std::vector<std::string_view> required;
  std::vector<std::string> properties;
  for (const std::span<const Key> group : shape.groups) {
    for (const Key& key : group) {
      properties.push_back(fmt::format(R"({}  "{}": {{{}}})", indent, key.name, schema_of(key)));
      if (key.by_default == kRequired) {
        required.push_back(key.name);
      }
    }
  }
  if (!required.empty()) {
    lines.push_back(fmt::format(R"("required": ["{}"])", fmt::join(required, R"(", ")")));
  }
  if (!shape.rule.empty()) {
    lines.push_back(inside(shape.rule));
  }
  lines.push_back(
      fmt::format("\"properties\": {{\n{}\n{}}}", fmt::join(properties, ",\n"), indent));
  return fmt::format("{}{}", indent, fmt::join(lines, fmt::format(",\n{}", indent)));
}

}  // namespace

std::string json_schema() {
  std::vector<std::string> definitions{
      fmt::format(R"("word": {{"type": "string", "minLength": 1, "maxLength": {}}})",
                  kMostWordBytes),
      fmt::format(
          R"("text": {{"type": ["string", "array"], "maxLength": {}, "items": {{"type": "string"}}}})",
          kMostTextBytes),
      fmt::format(
          R"("roll": {{"type": ["integer", "string"], "minimum": 0, "maximum": {}, "pattern": "{}"}})",
          kLargestNumber,
          R"(^ *([0-9]+( *- *[0-9]+)?|[0-9]* *[dD] *[0-9]+( *(\\+|-) *[0-9]+)?) *$)")};
  const Reachable all;
  for (const Union* one : all.unions) {
    std::vector<std::string> alternatives;
    for (const Type& type : one->types) {
      alternatives.push_back(schema_of(type));
    }
    definitions.push_back(
        fmt::format(R"("{}": {{"anyOf": [{{{}}}]}})", one->name, fmt::join(alternatives, "}, {")));
  }
  for (const Shape* shape : std::span(all.shapes).subspan(1)) {
    definitions.push_back(
        fmt::format("\"{}\": {{\n{}\n    }}", shape->name, schema_of(*shape, "      ")));
  }
  return fmt::format(R"({{
  "$schema": "http://json-schema.org/draft-04/schema#",
  "title": "Rushlight world",
  "description": "A world, or one file of it, in the usual spelling. 'rushlight check' is more lenient about case and quoted numbers, and also checks what ids refer to.",
  "allowComments": true,
  "allowTrailingCommas": true,
{},
  "definitions": {{
    {}
  }}
}}
)",
                     schema_of(kFile, "  "), fmt::join(definitions, ",\n    "));
}

}  // namespace world::keys
