#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace test {

/// A path in the checkout.
[[nodiscard]] std::string source_path(const std::string& relative);
/// A path in the folder of other people's data beside the checkout; empty if there is no such
/// folder, and then a test may skip itself. Throws if the folder lacks the path.
[[nodiscard]] std::string shared_path(const std::string& relative);
/// The one built beside the tests, unless RUSHLIGHT_BINARY names another.
[[nodiscard]] std::string binary_path();
/// The one that scripts/unpack-nginx leaves, or else the system's.
[[nodiscard]] std::string nginx_path();
/// Whether that binary runs under a sanitizer, which takes time and memory.
[[nodiscard]] bool is_sanitized();

[[nodiscard]] std::string read_file(const std::string& path);
/// The files below a folder of the checkout whose names end so, in name order.
[[nodiscard]] std::vector<std::string> source_files(const std::string& folder,
                                                    std::string_view ending);
/// `text` with its first `from`, which must be there, replaced.
[[nodiscard]] std::string replaced(std::string text, std::string_view from, std::string_view to);

/// A new folder, removed with all in it at the end.
class Scratch {
 public:
  Scratch();
  ~Scratch();
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;

  [[nodiscard]] std::string path(const std::string& name = "") const { return root_ + "/" + name; }
  /// Returns the path.
  std::string write(const std::string& name, std::string_view bytes);

 private:
  std::string root_;
};

}  // namespace test
