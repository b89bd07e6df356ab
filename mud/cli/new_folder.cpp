#include "mud/cli/new_folder.h"

#include <filesystem>
#include <stdexcept>
#include <string_view>

#include "world/text/unicode.h"

namespace mud {

std::string unused_folder(const std::string& given) {
  namespace fs = std::filesystem;
  std::error_code error;
  if (fs::exists(fs::symlink_status(given, error)) &&
      !(fs::is_directory(given, error) && fs::is_empty(given, error))) {
    throw std::runtime_error(world::printable(given) +
                             " exists already, and is left as it is; name a new or empty folder");
  }
  // A leading dash would make it a flag.
  return given.starts_with('-') ? "./" + given : given;
}

std::string shell_word(const std::string& word) {
  constexpr std::string_view kPlain =
      "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789+,-./:@_";
  if (word.find_first_not_of(kPlain) == std::string::npos) {
    return word;
  }
  std::string quoted = "'";
  for (const char c : word) {
    quoted += c == '\'' ? "'\\''" : std::string(1, c);
  }
  return quoted + "'";
}

}  // namespace mud
