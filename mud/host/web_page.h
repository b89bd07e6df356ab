#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <string>
#include <string_view>

#include "net/web/http.h"

namespace mud {

struct Library;

/// The files of the pages for browsers and of the libraries that they use, and Mudlet's package. A
/// request picks one of them by name, and never reaches the disk.
class WebPage {
 public:
  /// Mudlet names a package after its file, and the package's Lua knows it by that name.
  static constexpr std::string_view kMudletPath = "/clients/rushlight.xml";

  WebPage() = default;
  /// Also reads clients/mudlet, beside `folder`. Throws std::runtime_error, naming the file and the
  /// cause.
  explicit WebPage(const std::string& folder);

  [[nodiscard]] net::HttpResponse get(std::string_view path) const;
  /// For `Client.GUI`. Empty if nothing is loaded.
  [[nodiscard]] const std::string& mudlet_version() const { return mudlet_version_; }

 private:
  void add(const std::string& route, const std::filesystem::path& file);

  std::map<std::string, net::HttpResponse, std::less<>> files_;
  std::string mudlet_version_;
};

/// The page's labels in every language, as JSON: the messages under "page". Beside them, "verbs"
/// has the usage and the spellings of each verb.
[[nodiscard]] net::HttpResponse page_labels(const Library& library);

}  // namespace mud
