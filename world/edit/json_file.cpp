#include "world/edit/json_file.h"

#include <algorithm>
#include <stdexcept>

#include "world/edit/layout.h"
#include "world/edit/note.h"
#include "world/load/contents.h"
#include "world/text/text_file.h"
#include "world/text/unicode.h"

namespace world::edit {
namespace {

constexpr std::string_view kLineEnds = "\r\n";

bool has_id(const Json& object, const std::string& id) {
  const Json* own = object.member("id");
  return own != nullptr && as_id(own->text()) == id;
}

const Json* child_at(const Json& parent, const Segment& segment) {
  if (segment.kind == Segment::Kind::Index) {
    return segment.index < elements_of(parent).size() ? &elements_of(parent)[segment.index]
                                                      : nullptr;
  }
  if (!segment.is_in_list() && parent.type() != Json::Type::Object) {
    return nullptr;
  }
  const std::string wanted =
      segment.kind == Segment::Kind::Key ? bare(segment.text) : as_id(segment.text);
  for (const Json& child : segment.is_in_list() ? elements_of(parent) : parent.children()) {
    if (segment.is_in_list()
            ? has_id(child, wanted)
            : wanted ==
                  (segment.kind == Segment::Kind::Key ? bare(child.key()) : as_id(child.key()))) {
      return &child;
    }
  }
  return nullptr;
}

std::size_t start_of(const Json& parent, const Json& child) {
  return parent.type() == Json::Type::Object ? child.key_offset() : child.offset();
}

std::size_t end_of_string(const std::string& text, std::size_t at) {
  for (++at; text.at(at) != '"'; ++at) {
    at += text[at] == '\\' ? 1U : 0U;
  }
  return at + 1;
}

/// The JSON inside the container that a segment steps into.
std::string wrapped(const Segment& segment, std::string_view json) {
  const bool has_lines = json.find('\n') != std::string_view::npos;
  std::string inner = segment.is_in_list() ? "" : json_string(segment.text) + ": ";
  for (const char c : json) {
    c == '\n' ? inner.append("\n  ") : inner.append(1, c);
  }
  inner = has_lines ? "\n  " + inner + "\n" : inner;
  return segment.is_in_list() ? "[" + inner + "]" : "{" + inner + "}";
}

Path parent_of(const Path& path) { return {path.begin(), path.end() - 1}; }

}  // namespace

Path operator+(Path path, const Path& more) {
  path.insert(path.end(), more.begin(), more.end());
  return path;
}

const Json* find_at(const Json& root, std::span<const Segment> path) {
  const Json* value = &root;
  for (auto segment = path.begin(); value != nullptr && segment != path.end(); ++segment) {
    value = child_at(*value, *segment);
  }
  return value;
}

const Json* JsonFile::root() const {
  if (parsed_after_ != splices().size()) {
    // A comment ends only at "\n". This keeps every offset.
    std::string copy = text();
    std::replace(copy.begin(), copy.end(), '\r', '\n');
    Report ignored;
    std::size_t values = 0;
    tree_ = parse_json(Source{"", std::move(copy)}, values, ignored);
    parsed_after_ = splices().size();
  }
  return tree_ ? &*tree_ : nullptr;
}

const Json* JsonFile::find(std::span<const Segment> path) const {
  return root() != nullptr ? find_at(*root(), path) : nullptr;
}

const Json& JsonFile::at(std::span<const Segment> path) const {
  const Json* value = find(path);
  if (value == nullptr) {
    throw std::logic_error("an edit has lost its place in a file");
  }
  return *value;
}

Path JsonFile::path_to(const Json& value) const {
  Path path;
  for (const Json* at = root(); at != &value;) {
    const std::span<const Json> children = at->children();
    const auto next =
        std::partition_point(children.begin(), children.end(),
                             [&](const Json& one) { return one.offset() <= value.offset(); }) -
        1;
    path.push_back(at->type() == Json::Type::Object
                       ? exact(next->key())
                       : at_index(static_cast<std::size_t>(next - children.begin())));
    at = &*next;
  }
  return path;
}

int JsonFile::line_of(const Json& value) const {
  const std::string before = with_plain_line_ends(text().substr(0, value.offset()));
  return 1 + static_cast<int>(std::count(before.begin(), before.end(), '\n'));
}

std::size_t JsonFile::skip_blanks(std::size_t at) const {
  while ((at = text().find_first_not_of(" \t\r\n", at)) != std::string::npos && text()[at] == '/') {
    at =
        text()[at + 1] == '/' ? text().find_first_of(kLineEnds, at) : text().find("*/", at + 2) + 2;
  }
  return std::min(at, text().size());
}

std::size_t JsonFile::end_of(const Json& value) const {
  if (value.type() == Json::Type::String) {
    return end_of_string(text(), value.offset());
  }
  if (value.type() < Json::Type::Array) {
    return value.offset() + on_one_line(value).size();
  }
  const std::size_t next =
      skip_blanks(value.children().empty() ? value.offset() + 1 : end_of(value.children().back()));
  return (text()[next] == ',' ? skip_blanks(next + 1) : next) + 1;
}

std::size_t JsonFile::end_of_key(const Json& member) const {
  return end_of_string(text(), member.key_offset());
}

std::size_t JsonFile::line_start(std::size_t at) const {
  return at == 0 ? 0 : text().find_last_of(kLineEnds, at - 1) + 1;
}

std::string JsonFile::indent_at(std::size_t at) const {
  const std::size_t start = line_start(at);
  return text().substr(start, text().find_first_not_of(" \t", start) - start);
}

bool JsonFile::starts_line(std::size_t at) const {
  return line_start(at) + indent_at(at).size() == at;
}

std::string JsonFile::indent_step() const {
  const std::span<const Json> sections = root()->children();
  const std::string first = sections.empty() ? "" : indent_at(start_of(*root(), sections.back()));
  return first.empty() ? "  " : first;
}

std::string JsonFile::written(const Json& value) const {
  const std::string indent = indent_at(value.offset());
  const std::string whole =
      with_plain_line_ends(text().substr(value.offset(), end_of(value) - value.offset()));
  std::string_view rest = whole;
  std::string result(take_line(rest));
  while (!rest.empty()) {
    const std::string_view line = take_line(rest);
    result.append("\n").append(line.substr(line.starts_with(indent) ? indent.size() : 0));
  }
  return result;
}

std::string JsonFile::fitted(std::string_view json, const Path& path, const std::string& indent,
                             bool has_lines) const {
  const JsonFile given{std::string(json)};
  const JsonTree value = parse_value(json);
  if (json.find('\n') == std::string_view::npos) {
    const Json* old = find(path);
    return has_lines
               ? laid_out(value, {indent, indent_step(), static_cast<int>(path.size()),
                                  !path.empty() && path.back().is_in_list(),
                                  old != nullptr && written(*old).find('\n') != std::string::npos})
               : on_one_line(value);
  }
  // Only the value itself, since a comment after it would swallow the next comma.
  const std::string own = given.written(*given.root());
  std::string result;
  for (std::size_t i = 0; i < own.size(); ++i) {
    result.append(1, own[i]).append(own[i] == '\n' && own[i + 1] != '\n' ? indent : "");
  }
  return result;
}

void JsonFile::replace_value(const Path& path, std::string_view json) {
  const Json& old = this->at(path);
  const Json* parent = path.empty() ? nullptr : find(parent_of(path));
  // The element of a list with no brackets is its own parent.
  const bool has_lines = parent == nullptr || parent == &old || starts_line(start_of(*parent, old));
  splice(old.offset(), end_of(old) - old.offset(),
         fitted(json, path, indent_at(old.offset()), has_lines));
}

void JsonFile::append(const Path& path, std::string_view json) {
  const Json& parent = this->at(parent_of(path));
  const std::string label = path.back().is_in_list() ? "" : json_string(path.back().text) + ": ";
  const std::size_t close = end_of(parent) - 1;
  if (parent.children().empty()) {
    if (text().find_first_not_of(" \t\r\n", parent.offset() + 1) == close) {
      replace_value(parent_of(path), wrapped(path.back(), json));
      return;
    }
    const std::string indent = indent_at(parent.offset()) + indent_step();
    splice(text().find_last_not_of(" \t\r\n", close - 1) + 1, 0,
           "\n" + indent + label + fitted(json, path, indent, true));
    return;
  }
  const Json& last = parent.children().back();
  const std::size_t end = end_of(last);
  if (!starts_line(start_of(parent, last)) &&
      !starts_line(start_of(parent, parent.children().front()))) {
    // After a comment that is about the last value.
    const bool has_comment = text().find_first_of("\r\n", end) > close && skip_blanks(end) == close;
    splice(has_comment ? text().find_last_not_of(" \t", close - 1) + 1 : end, 0,
           ", " + label + fitted(json, path, indent_at(end), false));
    return;
  }
  const std::string indent = indent_at(start_of(parent, last));
  const bool has_comma = text()[skip_blanks(end)] == ',';
  // After any comments, which stay with what they were written about.
  splice(text().find_last_not_of(" \t\r\n", close - 1) + 1, 0,
         "\n" + indent + label + fitted(json, path, indent, true) + (has_comma ? "," : ""));
  splice(end, 0, has_comma ? "" : ",");
}

void JsonFile::put(const Path& path, std::string_view json) {
  if (root() == nullptr) {
    throw Refused("broken");
  }
  if (find(path) != nullptr) {
    replace_value(path, json);
    return;
  }
  const Path above = parent_of(path);
  const Json* parent = find(above);
  if (parent != nullptr && path.back().is_in_list() && parent->type() != Json::Type::Array &&
      parent->type() != Json::Type::Null) {
    replace_value(above, wrapped(path.back(), written(*parent)));
    append(path, json);
  } else if (parent == nullptr ||
             parent->type() !=
                 (path.back().is_in_list() ? Json::Type::Array : Json::Type::Object)) {
    put(above, wrapped(path.back(), json));
  } else {
    append(path, json);
  }
}

void JsonFile::insert(const Path& path, std::string_view json) {
  const Json* list = find(parent_of(path));
  const Json* next = find(path);
  if (next == nullptr || list == next) {
    put(parent_of(path) + Path{at_index(kAtTheEnd)}, json);
    return;
  }
  const bool has_lines = starts_line(next->offset());
  const std::string indent = indent_at(next->offset());
  splice(next->offset(), 0,
         fitted(json, path, indent, has_lines) + (has_lines ? ",\n" + indent : ", "));
}

void JsonFile::erase(const Path& path) {
  const Json* value = find(path);
  if (value == nullptr) {
    return;
  }
  const Json& parent = this->at(parent_of(path));
  if (&parent == value) {
    erase(parent_of(path));
    return;
  }
  std::size_t start = start_of(parent, *value);
  std::size_t end = end_of(*value);
  const std::size_t next = skip_blanks(end);
  std::optional<std::size_t> comma;
  if (text()[next] == ',') {
    comma = next;
  } else if (value != parent.children().data()) {
    comma = skip_blanks(end_of(*(value - 1)));
  }
  if (comma && *comma == text().find_first_not_of(" \t", end)) {
    end = *std::exchange(comma, {}) + 1;
  }
  const std::size_t after = text().find_first_not_of(" \t", end);
  const std::size_t before = text().find_last_not_of(" \t\r\n", start - 1);
  if (before == parent.offset() && text().find_first_not_of(" \t\r\n", end) == end_of(parent) - 1) {
    start = before + 1;
    end = end_of(parent) - 1;
  } else if (starts_line(start) && kLineEnds.find(text()[after]) != std::string_view::npos) {
    start = line_start(start);
    end = after + (text().compare(after, 2, kLineEnds) == 0 ? 2 : 1);
  } else if (value == &parent.children().back() && !starts_line(start)) {
    start = before + 1;
  } else {
    end = after;
  }
  if (comma && *comma >= end) {
    splice(*comma, 1, "");
  }
  splice(start, end - start, "");
  if (comma && *comma < start) {
    splice(*comma, 1, "");
  }
}

void JsonFile::erase(Path path, std::size_t containers) {
  erase(path);
  for (; containers > 0 && path.size() > 1; --containers) {
    path.pop_back();
    if (const Json* left = find(path);
        left != nullptr && left->type() >= Json::Type::Array && left->children().empty()) {
      erase(path);
    }
  }
}

}  // namespace world::edit
