#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <string>
#include <string_view>

#include "net/web/http.h"

namespace mud {

struct Library;

/// The files of the pages for browsers, and of the libraries that they use. A request picks one of
/// them by name, and never reaches the disk.
class WebPage {
 public:
  WebPage() = default;
  /// Throws std::runtime_error, naming the file and the cause.
  explicit WebPage(const std::string& folder);

  [[nodiscard]] net::HttpResponse get(std::string_view path) const;

 private:
  void add(const std::string& route, const std::filesystem::path& file);

  std::map<std::string, net::HttpResponse, std::less<>> files_;
};

/// The page's labels in every language, as JSON: the messages under "page". Beside them, "verbs"
/// has the usage and the spellings of each verb.
[[nodiscard]] net::HttpResponse page_labels(const Library& library);

}  // namespace mud
