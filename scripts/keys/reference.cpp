#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <stdexcept>

#include "scripts/keys/outputs.h"
#include "world/text/unicode.h"

namespace world::keys {

namespace {

constexpr std::string_view kMark = "<!-- keys: ";
constexpr std::string_view kEndMark = "<!-- end -->";

/// The name of the shape whose table follows this line; empty if none does.
std::string_view shape_marked(std::string_view line) {
  line.remove_prefix(line.starts_with(kMark) ? kMark.size() : line.size());
  return take_word(line);
}

std::string listed(const std::vector<std::string>& choices) {
  return choices.size() == 1
             ? choices.front()
             : fmt::format("{} or {}", fmt::join(choices.begin(), choices.end() - 1, ", "),
                           choices.back());
}

class Reference {
 public:
  explicit Reference(std::string_view page) {
    std::string heading;
    while (!page.empty()) {
      std::string_view line = take_line(page);
      if (!shape_marked(line).empty()) {
        std::string anchor = fold(heading);
        std::replace(anchor.begin(), anchor.end(), ' ', '-');
        links_[shape_marked(line)] = fmt::format("[{}](#{})", heading, anchor);
      } else if (take_word(line) == "###") {
        heading = line;
      }
    }
    for (const Shape* shape : Reachable().shapes) {
      if (!links_.contains(shape->name)) {
        throw std::runtime_error(
            fmt::format("the reference needs a section with {}{} -->", kMark, shape->name));
      }
      shapes_[shape->name] = shape;
    }
  }

  [[nodiscard]] std::string table(std::string_view shape) const {
    std::string text = "| Key | Type | Default | Meaning |\n|---|---|---|---|\n";
    for (const std::span<const Key> group : shapes_.at(shape)->groups) {
      for (const Key& key : group) {
        text += fmt::format("| `{}` | {} | {} | {} |\n", key.name, describe(key.type),
                            key.by_default, key.help);
      }
    }
    return text;
  }

 private:
  [[nodiscard]] std::string describe(const Type& type) const {
    std::string one = describe_kind(type);
    if (type.count == Type::Count::One) {
      return one;
    }
    return (type.count == Type::Count::ById ? "map of " : "list of ") + one;
  }

  [[nodiscard]] std::string describe_kind(const Type& type) const {
    std::vector<std::string> choices;
    switch (type.kind) {
      case Type::Kind::Word:
        return "string";
      case Type::Kind::Text:
        return "text";
      case Type::Kind::Flag:
        return "boolean";
      case Type::Kind::Roll:
        return "roll";
      case Type::Kind::Number:
        if (type.most < kLargestNumber) {
          return fmt::format("{} to {}", type.least, type.most);
        }
        return type.least > -kLargestNumber ? fmt::format("{} or more", type.least) : "integer";
      case Type::Kind::Object:
        return links_.at(type.shape->name);
      case Type::Kind::Choice:
        for (std::string_view rest = type.words; !rest.empty();) {
          choices.push_back(fmt::format("`{}`", take_word(rest)));
        }
        break;
      case Type::Kind::Either:
        // The section of a condition explains its other forms; an empty list is as good as none.
        if (type.alternatives == &kAnyCondition || type.alternatives == &kExitsOrEmpty) {
          return links_.at(type.alternatives == &kAnyCondition ? kCondition.name : kExits.name);
        }
        for (const Type& alternative : type.alternatives->types) {
          choices.push_back(describe(alternative));
        }
    }
    return listed(choices);
  }

  std::map<std::string_view, std::string> links_;
  std::map<std::string_view, const Shape*> shapes_;
};

}  // namespace

std::string with_tables(std::string_view page) {
  const Reference reference(page);
  std::string text;
  for (bool in_table = false; !page.empty();) {
    const std::string_view line = take_line(page);
    in_table = in_table && line != kEndMark;
    if (!in_table) {
      text.append(line).append("\n");
    }
    if (const std::string_view shape = shape_marked(line); !shape.empty()) {
      text += reference.table(shape);
      in_table = true;
    }
  }
  return text;
}

}  // namespace world::keys
