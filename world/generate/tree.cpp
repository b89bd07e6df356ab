#include "world/generate/tree.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <set>
#include <stdexcept>

#include "world/save/json_builder.h"
#include "world/text/unicode.h"

namespace world::generate {
namespace {

constexpr std::size_t kMostThemeBytes = 1UL << 20U;
constexpr int kLargestFigure = 10'000;

Tree copy_of(const Json& json, const Source& source, Report& report) {
  const auto place = [&](std::size_t offset) {
    return fmt::format("{}:{}", printable(source.name), report.line_at(source, offset));
  };
  Tree tree;
  tree.type = json.type();
  tree.key = json.key();
  tree.text = json.text();
  tree.origin = place(json.offset());
  std::set<std::string_view> keys;
  for (const Json& child : json.children()) {
    if (json.type() == Json::Type::Object && !keys.insert(child.key()).second) {
      throw std::runtime_error(place(child.key_offset()) + ": " + quote(child.key()) +
                               " is given twice");
    }
    if (child.type() != Json::Type::Null) {
      tree.children.push_back(copy_of(child, source, report));
    }
  }
  return tree;
}

JsonBuilder built(const Tree& tree) {
  if (tree.type == Tree::Type::String) {
    return tree.text;
  }
  if (tree.type < Tree::Type::Array) {
    return JsonBuilder::literal(tree ? tree.text : "null");
  }
  const bool is_list = tree.type == Tree::Type::Array;
  JsonBuilder builder = is_list ? JsonBuilder::list() : JsonBuilder::object();
  for (const Tree& child : tree.children) {
    if (is_list) {
      builder.add(built(child));
    } else {
      builder.set(child.key, built(child));
    }
  }
  return builder;
}

}  // namespace

Tree Tree::object(std::initializer_list<std::pair<std::string, Tree>> members) {
  Tree tree;
  tree.type = Type::Object;
  for (const auto& [name, value] : members) {
    tree[name].merge(value);
  }
  return tree;
}

Tree Tree::list(std::vector<Tree> elements) {
  Tree tree;
  tree.type = Type::Array;
  tree.children = std::move(elements);
  return tree;
}

Tree Tree::read(const std::string& path) {
  Report report;
  std::size_t values = 0;
  const std::optional<Source> source = read_source(path, kMostThemeBytes, report);
  const std::optional<JsonTree> json = source ? parse_json(*source, values, report) : std::nullopt;
  if (!json) {
    const std::string errors = report.text();
    throw std::runtime_error(errors.substr(0, errors.find_last_not_of('\n') + 1));
  }
  Tree tree = copy_of(*json, *source, report);
  tree.expect(Type::Object);
  return tree;
}

const Tree* Tree::find(std::string_view name) const {
  const auto found = std::find_if(children.begin(), children.end(),
                                  [&](const Tree& child) { return child.key == name; });
  return type == Type::Object && found != children.end() ? &*found : nullptr;
}

const Tree& Tree::at(std::string_view name) const {
  const Tree* member = expect(Type::Object).find(name);
  if (member == nullptr) {
    fail((key.empty() ? "this" : quote(key)) + " needs " + quote(name));
  }
  return *member;
}

const std::string& Tree::text_at(std::string_view name) const {
  return at(name).expect(Type::String).text;
}

int Tree::number_at(std::string_view name) const {
  const Tree& member = at(name);
  const char* end = member.text.data() + member.text.size();
  int number = -1;
  if (std::from_chars(member.text.data(), end, number).ptr != end || number < 0 ||
      number > kLargestFigure) {
    member.fail(fmt::format("{} must be a whole number from 0 to {}", quote(name), kLargestFigure));
  }
  return number;
}

const std::vector<Tree>& Tree::list_at(std::string_view name, std::size_t fewest) const {
  const Tree& member = at(name).expect(Type::Array);
  if (member.children.size() < fewest) {
    member.fail(fmt::format("{} must list at least {}", quote(name), fewest));
  }
  return member.children;
}

const Tree& Tree::expect(Type wanted) const {
  constexpr std::array<const char*, 6> kNames{"null",   "true or false", "a number",
                                              "a text", "a list",        "an object"};
  if (type != wanted) {
    fail(fmt::format("{} must be {}, not {}", key.empty() ? "this" : quote(key),
                     kNames.at(static_cast<std::size_t>(wanted)),
                     kNames.at(static_cast<std::size_t>(type))));
  }
  return *this;
}

void Tree::fail(const std::string& message) const {
  throw std::runtime_error(origin.empty() ? message : origin + ": " + message);
}

Tree& Tree::operator[](std::string_view name) {
  type = type == Type::Null ? Type::Object : expect(Type::Object).type;
  for (Tree& child : children) {
    if (child.key == name) {
      return child;
    }
  }
  children.emplace_back().key = name;
  return children.back();
}

Tree Tree::take(std::string_view name) {
  const Tree* member = find(name);
  if (member == nullptr) {
    return {};
  }
  const auto place = children.begin() + (member - children.data());
  Tree taken = std::move(*place);
  children.erase(place);
  return taken;
}

void Tree::add(Tree element) {
  type = type == Type::Null ? Type::Array : expect(Type::Array).type;
  element.key.clear();
  children.push_back(std::move(element));
}

void Tree::merge(Tree other) {
  if (type != other.type || type < Type::Array) {
    other.key = std::move(key);
    *this = std::move(other);
    return;
  }
  origin = origin.empty() ? other.origin : origin;
  for (Tree& child : other.children) {
    if (type == Type::Array) {
      add(std::move(child));
    } else {
      Tree& member = (*this)[child.key];
      member.merge(std::move(child));
    }
  }
}

std::string Tree::json() const { return built(*this).text(); }

}  // namespace world::generate
