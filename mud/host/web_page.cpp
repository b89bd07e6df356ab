#include "mud/host/web_page.h"

#include <array>
#include <filesystem>
#include <stdexcept>
#include <utility>

#include "mud/base/log.h"
#include "mud/host/mudlet_package.h"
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

/// Where Debian's libjs-* packages put their files.
constexpr const char* kLibraryFolder = "/usr/share/javascript";
constexpr auto kLibraries = std::to_array<std::string_view>({
    "codemirror/lib/codemirror.js",
    "codemirror/lib/codemirror.css",
    "codemirror/mode/javascript/javascript.js",
    "codemirror/mode/lua/lua.js",
    "codemirror/addon/edit/matchbrackets.js",
    "codemirror/addon/edit/closebrackets.js",
    "leaflet/leaflet.min.js",
    "leaflet/leaflet.css",
});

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
  namespace fs = std::filesystem;
  for (const auto& entry : fs::recursive_directory_iterator(folder)) {
    add("/" + entry.path().lexically_relative(folder).string(), entry.path());
  }
  for (const std::string_view name : kLibraries) {
    if (const fs::path path = fs::path(kLibraryFolder) / name; fs::exists(path)) {
      add("/lib/" + std::string(name), path);
    } else {
      log(Level::Warning, "the page /build needs " + path.string() +
                              "; install libjs-codemirror and libjs-leaflet");
      break;
    }
  }
  MudletPackage package = load_mudlet_package(fs::path(folder).parent_path() / "clients/mudlet");
  files_[std::string(kMudletPath)] = {200, "application/xml", std::move(package.xml), kPolicies};
  mudlet_version_ = std::move(package.version);
}

void WebPage::add(const std::string& route, const std::filesystem::path& file) {
  static const std::map<std::string, std::string> types{{".html", "text/html"},
                                                        {".css", "text/css"},
                                                        {".js", "text/javascript"},
                                                        {".svg", "image/svg+xml"}};
  const auto type = types.find(file.extension().string());
  if (type == types.end() || route.find("/.") != std::string::npos) {
    return;
  }
  try {
    files_[route] = {200, type->second + "; charset=utf-8",
                     world::read_text_file(file.string(), kMostWebFileBytes), kPolicies};
  } catch (const world::TextFileError& error) {
    throw std::runtime_error(file.string() + ": " + error.what());
  }
}

net::HttpResponse WebPage::get(std::string_view path) const {
  if (path == "/" || path.starts_with("/join/")) {
    path = "/index.html";
  } else if (path == "/build" || path == "/build/") {
    path = "/build/index.html";
  }
  const auto found = files_.find(path);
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
