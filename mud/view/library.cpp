#include "mud/view/library.h"

#include <algorithm>
#include <filesystem>
#include <stdexcept>
#include <vector>

#include "world/text/text_file.h"
#include "world/text/unicode.h"

namespace mud {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kMostPageBytes = 1UL << 20U;

std::string read_page(const std::string& path) {
  try {
    std::string text = world::read_text_file(path, kMostPageBytes);
    text.erase(text.find_last_not_of(" \n") + 1);
    return text;
  } catch (const world::TextFileError& error) {
    throw std::runtime_error(path + ": " + error.what());
  }
}

std::vector<fs::path> entries_of(const fs::path& folder) {
  std::error_code error;
  std::vector<fs::path> entries(fs::directory_iterator(folder, error), {});
  if (error) {
    throw std::runtime_error(folder.string() + ": cannot read the folder: " + error.message());
  }
  std::erase_if(entries, [](const fs::path& path) { return path.filename().string()[0] == '.'; });
  std::sort(entries.begin(), entries.end());
  return entries;
}

/// A file is a page named by its stem. Within it, "@ name other-name" starts another page.
void load_help(const fs::path& folder, Language& language) {
  for (const fs::path& path : entries_of(folder)) {
    const std::string extension = world::fold(path.extension().string());
    if (extension != ".txt" && extension != ".md") {
      continue;
    }
    const std::string text = "@ " + path.stem().string() + "\n" + read_page(path.string());
    for (std::string_view rest = text; !rest.empty();) {
      std::string_view names = world::take_line(rest).substr(2);
      const std::size_t end = rest.starts_with("@ ") ? 0 : std::min(rest.find("\n@ "), rest.size());
      const Text page = Text::markup(world::trimmed(rest.substr(0, end)));
      rest.remove_prefix(end == 0 ? 0 : std::min(end + 1, rest.size()));
      while (!names.empty() && !page.empty()) {
        language.help[world::fold(world::take_word(names))] = page;
      }
    }
  }
}

void load_language(const fs::path& data, const std::string& code, Language& language) {
  const std::string folder = (data / "lang" / code).string();
  code == Library::kEnglish ? language.words.load(folder)
                            : language.words.load_translation(folder, code);
  language.grammar = Grammar(language.words);
  if (fs::is_directory(data / "help" / code)) {
    load_help(data / "help" / code, language);
  }
}

}  // namespace

const Language& Library::language(std::string_view code) const {
  const auto found = languages.find(code);
  return (found != languages.end() ? found : languages.find(kEnglish))->second;
}

std::string Library::code_meant(std::string_view typed) const {
  std::string folded = world::fold(typed);
  for (const auto& [code, one] : languages) {
    if (world::fold(one.words.say("language.name"_msg).encoded()) == folded) {
      return code;
    }
  }
  return folded;
}

Library load_library(const LibraryPaths& paths) {
  Library library;
  Language english;
  load_language(paths.data, std::string(Library::kEnglish), english);
  for (const fs::path& folder : entries_of(fs::path(paths.data) / "lang")) {
    const std::string code = folder.filename().string();
    Language& language = library.languages[code] = english;
    if (code != Library::kEnglish) {
      load_language(paths.data, code, language);
    }
    if (!paths.help.empty()) {
      load_help(paths.help, language);
    }
  }
  // Literal, because a banner is often a drawing.
  library.banner = Text::literal(paths.banner.empty() ? "" : read_page(paths.banner));
  library.motd = Text::markup(paths.motd.empty() ? "" : read_page(paths.motd));
  return library;
}

}  // namespace mud
