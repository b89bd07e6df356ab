#include "mud/host/web_page.h"

#include <filesystem>
#include <stdexcept>

#include "mud/view/library.h"
#include "world/save/json_writer.h"
#include "world/text/text_file.h"

namespace mud {
namespace {

constexpr std::size_t kMostWebFileBytes = 512UL * 1024;
constexpr const char* kPolicies =
    "Content-Security-Policy: default-src 'none'; script-src 'self'; style-src 'self'; "
    "img-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'none'\r\nReferrer-Policy: no-referrer\r\n";

void write_verbs(const Catalogue& words, world::JsonWriter& json) {
  json.begin_object();
  for (const std::string& verb : words.forms("usage"_msg)) {
    json.key(verb);
    json.begin_object();
    json.key("usage");
    json.string(words.unfilled("usage"_msg, verb).plain());
    json.key("spellings");
    json.begin_array();
    for (const Text& spelling : words.spellings(verb)) {
      json.string(spelling.plain());
    }
    json.end_array();
    json.end_object();
  }
  json.end_object();
}

}  // namespace

WebPage::WebPage(const std::string& folder) {
  const std::map<std::string, std::string> types{{".html", "text/html"},
                                                 {".css", "text/css"},
                                                 {".js", "text/javascript"},
                                                 {".svg", "image/svg+xml"}};
  for (const auto& entry : std::filesystem::directory_iterator(folder)) {
    const std::string name = entry.path().filename().string();
    const auto type = types.find(entry.path().extension().string());
    if (type == types.end() || name.starts_with('.')) {
      continue;
    }
    try {
      files_["/" + name] = {200, type->second + "; charset=utf-8",
                            world::read_text_file(entry.path().string(), kMostWebFileBytes),
                            kPolicies};
    } catch (const world::TextFileError& error) {
      throw std::runtime_error(entry.path().string() + ": " + error.what());
    }
  }
}

net::HttpResponse WebPage::get(std::string_view path) const {
  const auto found = files_.find(path == "/" || path.starts_with("/join/") ? "/index.html" : path);
  return found == files_.end() ? net::bare_response(404) : found->second;
}

net::HttpResponse page_labels(const Library& library) {
  world::JsonWriter json;
  json.begin_object();
  for (const auto& [code, language] : library.languages) {
    json.key(code);
    json.begin_object();
    for (const std::string& name : language.words.forms("page"_msg)) {
      json.key(name);
      json.string(language.words.unfilled("page"_msg, name).plain());
    }
    json.key("verbs");
    write_verbs(language.words, json);
    json.end_object();
  }
  json.end_object();
  return {200, "application/json", json.text(), kPolicies};
}

}  // namespace mud
