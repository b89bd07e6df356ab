#include "tests/support/files.h"

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <stdexcept>

namespace test {

namespace fs = std::filesystem;

std::string source_path(const std::string& relative) { return RUSHLIGHT_SOURCE "/" + relative; }

std::string shared_path(const std::string& relative) {
  if (!fs::exists(source_path("../shared"))) {
    return "";
  }
  std::string path = source_path("../shared/" + relative);
  if (!fs::exists(path)) {
    throw std::runtime_error("the folder ../shared is there, but " + relative + " is not in it");
  }
  return path;
}

std::string binary_path() {
  const char* other =
      std::getenv("RUSHLIGHT_BINARY");  // NOLINT(concurrency-mt-unsafe): never set here.
  return other != nullptr ? other : RUSHLIGHT_BINARY;
}

std::string nginx_path() {
  const std::string unpacked = source_path("build/nginx/usr/sbin/nginx");
  return std::filesystem::exists(unpacked) ? unpacked : "nginx";
}

bool is_sanitized() {
  return !std::string_view(RUSHLIGHT_SANITIZE).empty() || binary_path() != RUSHLIGHT_BINARY;
}

std::string read_file(const std::string& path) {
  const std::ifstream file(path, std::ios::binary);
  if (!file) {
    throw std::runtime_error("cannot read " + path);
  }
  std::ostringstream bytes;
  bytes << file.rdbuf();
  return bytes.str();
}

std::vector<std::string> source_files(const std::string& folder, std::string_view ending) {
  std::vector<std::string> paths;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(source_path(folder))) {
    if (entry.is_regular_file() && entry.path().string().ends_with(ending)) {
      paths.push_back(entry.path().string());
    }
  }
  std::sort(paths.begin(), paths.end());
  return paths;
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
  const std::size_t at = text.find(from);
  if (at == std::string::npos) {
    throw std::logic_error("the text has no " + std::string(from));
  }
  return text.replace(at, from.size(), to);
}

Scratch::Scratch() : root_((fs::temp_directory_path() / "rushlight-XXXXXX").string()) {
  if (mkdtemp(root_.data()) == nullptr) {
    throw std::runtime_error("cannot make " + root_);
  }
}

Scratch::~Scratch() {
  std::error_code ignored;
  fs::remove_all(root_, ignored);
}

std::string Scratch::write(const std::string& name, std::string_view bytes) {
  fs::create_directories(fs::path(path(name)).parent_path());
  std::ofstream(path(name), std::ios::binary) << bytes;
  return path(name);
}

}  // namespace test
