#include "world/edit/layout.h"

#include <algorithm>
#include <cctype>
#include <vector>

#include "world/edit/note.h"
#include "world/save/json_writer.h"
#include "world/text/unicode.h"

namespace world::edit {
namespace {

constexpr std::size_t kLineWidth = 100;

bool is_object(const Json& value) { return value.type() == Json::Type::Object; }

bool has_objects(const Json& value) {
  return std::any_of(value.children().begin(), value.children().end(),
                     [](const Json& child) { return is_object(child) || has_objects(child); });
}

std::string label_of(const Json& parent, const Json& child) {
  return is_object(parent) ? json_string(child.key()) + ": " : "";
}

bool wants_lines(const Json& value, const Setting& setting) {
  if (value.children().empty() || (setting.depth == 2 && setting.in_list)) {
    return false;
  }
  const auto is_sentence = [](const Json& line) {
    return std::count(line.text().begin(), line.text().end(), ' ') > 2;
  };
  const bool is_prose = !is_object(value) &&
                        std::any_of(value.children().begin(), value.children().end(), is_sentence);
  // A dialogue's node is about to be given options.
  const bool will_grow = is_object(value) && !setting.in_list && value.member("text") != nullptr;
  return setting.depth <= (is_object(value) ? 2 : 1) || will_grow || setting.had_lines ||
         has_objects(value) ||
         (value.children().size() > 1 &&
          (is_prose ||
           setting.indent.size() + value.key().size() + on_one_line(value).size() > kLineWidth));
}

}  // namespace

std::string on_one_line(const Json& value) {
  if (value.type() < Json::Type::Array) {
    JsonWriter writer;
    writer.copy(value);
    return writer.text();
  }
  std::string text = is_object(value) ? "{" : "[";
  for (const Json& child : value.children()) {
    text.append(text.size() > 1 ? ", " : "")
        .append(label_of(value, child))
        .append(on_one_line(child));
  }
  return text + (is_object(value) ? "}" : "]");
}

std::string laid_out(const Json& value, const Setting& setting) {
  if (!wants_lines(value, setting)) {
    return on_one_line(value);
  }
  const Setting inner{setting.indent + setting.step, setting.step, setting.depth + 1,
                      !is_object(value)};
  std::string text = is_object(value) ? "{" : "[";
  for (const Json& child : value.children()) {
    text.append(text.size() > 1 ? ",\n" : "\n")
        .append(inner.indent)
        .append(label_of(value, child))
        .append(laid_out(child, inner));
  }
  return text + "\n" + setting.indent + (is_object(value) ? "}" : "]");
}

JsonTree parse_value(std::string_view json) {
  Report report;
  std::size_t values = 0;
  std::optional<JsonTree> tree = parse_json(Source{"", std::string(json)}, values, report);
  if (!tree) {
    const Diagnostic fault = report.diagnostics().front();
    throw Refused("not_json", {{"line", std::to_string(fault.line)}, {"why", fault.message}});
  }
  return std::move(*tree);
}

std::string json_string(std::string_view text) {
  JsonWriter writer;
  writer.string(text);
  return writer.text();
}

std::string json_text(std::string_view text) {
  if (text.find('\n') == std::string_view::npos) {
    return json_string(text);
  }
  std::string list = "[";
  while (!text.empty()) {
    list.append(list.size() > 1 ? "," : "").append(json_string(take_line(text)));
  }
  return list + "]";
}

std::string id_from(std::string_view name) {
  constexpr std::size_t kLongEnough = 30;
  std::vector<std::string> words = words_of(name);
  if (words.size() > 1 &&
      (words.front() == "the" || words.front() == "a" || words.front() == "an")) {
    words.erase(words.begin());
  }
  std::string id;
  for (auto word = words.begin(); word != words.end() && id.size() < kLongEnough; ++word) {
    std::erase_if(*word, [](unsigned char c) { return std::ispunct(c) != 0; });
    id.append(id.empty() || word->empty() ? "" : "-")
        .append(printable(word->substr(0, kLongEnough)));
  }
  if (id.empty()) {
    throw Refused("no_name");
  }
  return id;
}

std::string text_in(const Json& value) {
  std::string text(value.text());
  for (const Json& line : value.children()) {
    text.append(&line == value.children().data() ? "" : "\n").append(line.text());
  }
  return text;
}

}  // namespace world::edit
