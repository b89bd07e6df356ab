#include "mud/view/catalogue.h"

#include <algorithm>
#include <set>
#include <stdexcept>

#include "world/load/value.h"
#include "world/load/world_files.h"
#include "world/model/contains.h"
#include "world/text/unicode.h"

namespace mud {
namespace {

void flatten(const world::Value& group, const std::string& prefix,
             std::map<std::string, std::string>& texts) {
  for (const world::Value& member : group.members()) {
    if (member.is(world::Json::Type::Object)) {
      flatten(member, prefix + member.key() + ".", texts);
    } else {
      texts[prefix + member.key()] = member.text();
    }
  }
}

std::string joined(Key key, std::string_view form) {
  return std::string(key.name).append(".").append(form);
}

std::set<std::string> placeholders_of(const Text& message) {
  std::set<std::string> names;
  const std::string& text = message.encoded();
  for (auto at = text.find(Text::kPlaceholder); at != std::string::npos;) {
    const std::size_t end = text.find(Text::kPlaceholder, at + 1);
    names.insert(world::fold(text.substr(at + 1, end - at - 1)));
    at = text.find(Text::kPlaceholder, end + 1);
  }
  return names;
}

}  // namespace

std::optional<std::string> Catalogue::first_misfit(const Catalogue& model) const {
  for (const auto& [name, text] : model.messages_) {
    const auto ours = messages_.find(name);
    if (ours == messages_.end() || ours->second.empty()) {
      return name;
    }
    const std::set<std::string> given = placeholders_of(text);
    const std::set<std::string> wanted = placeholders_of(ours->second);
    if (!std::includes(given.begin(), given.end(), wanted.begin(), wanted.end())) {
      return name;
    }
  }
  return std::nullopt;
}

void Catalogue::load(const std::string& folder) {
  world::Report report;
  std::map<std::string, std::string> texts;
  std::size_t values = 0;
  for (const world::Source& source : world::read_world_files(folder, report)) {
    if (const std::optional<world::Json> json = world::parse_json(source, values, report)) {
      flatten(world::Value(*json, source, report), "", texts);
    }
  }
  if (report.has_errors()) {
    throw std::runtime_error("cannot load the messages:\n" +
                             std::string(world::trimmed(report.text())));
  }
  for (const auto& [name, text] : texts) {
    messages_[name] = Text::parse(text, true);
  }
}

const Text& Catalogue::find(std::string_view name) const {
  const auto found = messages_.find(name);
  if (found == messages_.end()) {
    throw std::logic_error("no message '" + std::string(name) + "'");
  }
  return found->second;
}

Text Catalogue::say(Key key, const Arguments& arguments) const {
  Text result;
  std::string_view rest = find(key.name).encoded_;
  for (auto at = rest.find(Text::kPlaceholder); at != std::string_view::npos;
       at = rest.find(Text::kPlaceholder)) {
    const std::size_t end = rest.find(Text::kPlaceholder, at + 1);
    const std::string_view written = rest.substr(at + 1, end - at - 1);
    const std::string name = world::fold(written);
    const auto argument = std::find_if(arguments.begin(), arguments.end(),
                                       [&](const Argument& one) { return one.name == name; });
    if (argument == arguments.end()) {
      throw std::logic_error("no {" + name + "} for the message '" + std::string(key.name) + "'");
    }
    result.encoded_ += rest.substr(0, at);
    result += written == name ? argument->value : argument->value.capitalised();
    rest.remove_prefix(end + 1);
  }
  result.encoded_ += rest;
  return result;
}

Text Catalogue::say(Key key, std::string_view form, const Arguments& arguments) const {
  return say(Key{joined(key, form)}, arguments);
}

Text Catalogue::count(Key key, int count, Arguments arguments) const {
  arguments.push_back({"count", count});
  return say(key, count == 1 ? "one" : "other", arguments);
}

Text Catalogue::list(const std::vector<Text>& items, Key last, Key other) const {
  Text result;
  for (std::size_t i = 0; i < items.size(); ++i) {
    const Key joint = i + 1 == items.size() ? last : other;
    result = i == 0 ? items[i] : say(joint, {{"first", result}, {"second", items[i]}});
  }
  return result;
}

bool Catalogue::has(Key key, std::string_view form) const {
  return messages_.contains(joined(key, form));
}

std::vector<std::string> Catalogue::forms(Key key) const {
  const std::string prefix = key.name.empty() ? "" : joined(key, "");
  std::vector<std::string> names;
  for (auto at = messages_.lower_bound(prefix);
       at != messages_.end() && at->first.starts_with(prefix); ++at) {
    const std::string rest = at->first.substr(prefix.size());
    std::string name = rest.substr(0, rest.find('.'));
    if (names.empty() || names.back() != name) {
      names.push_back(std::move(name));
    }
  }
  return names;
}

bool Catalogue::lists(Key key, std::string_view word) const {
  return world::contains(words(key), word);
}

std::vector<std::string_view> Catalogue::words(Key key) const {
  std::vector<std::string_view> all;
  for (std::string_view rest = find(key.name).encoded_; !rest.empty();) {
    all.push_back(world::take_word(rest));
  }
  return all;
}

}  // namespace mud
