#include "world/load/world_files.h"

#include <fmt/core.h>

#include <algorithm>
#include <filesystem>
#include <functional>
#include <set>
#include <stdexcept>
#include <utility>

#include "world/text/unicode.h"

namespace world {
namespace {

namespace fs = std::filesystem;

/// The .json and .lua files and the folders in `folder`, less what is hidden or an editor's backup.
std::vector<fs::path> entries_of(const fs::path& folder, std::error_code& error) {
  std::vector<fs::path> entries;
  for (fs::directory_iterator at(folder, error), end; !error && at != end; at.increment(error)) {
    const std::string name = at->path().filename().string();
    if (is_skipped_name(name)) {
      continue;
    }
    std::error_code ignored;
    // A dangling link counts as a file, so that reading it gives an error. A pipe would hang.
    if (at->is_directory(ignored) ||
        ((fold(name).ends_with(".json") || is_script_file(name)) && !at->is_other(ignored))) {
      entries.push_back(at->path());
    }
  }
  std::sort(entries.begin(), entries.end());
  return entries;
}

void gather(const fs::path& path, std::set<fs::path>& folders_seen, std::vector<fs::path>& files,
            Report& report) {
  std::error_code error;
  if (!fs::is_directory(path, error)) {
    files.push_back(path);
    return;
  }
  if (files.size() > kMostWorldFiles || !folders_seen.insert(fs::canonical(path, error)).second) {
    return;
  }
  for (const fs::path& entry : entries_of(path, error)) {
    gather(entry, folders_seen, files, report);
  }
  if (error) {
    report.add_file_error(path.string(), 0, "cannot read the folder: " + error.message());
  }
}

/// The files that the world at `path` would have once these were saved.
std::vector<std::string> with_unsaved(const std::string& path, std::vector<std::string> files,
                                      const Unsaved& unsaved) {
  std::error_code ignored;
  const bool is_folder = !fs::is_regular_file(path, ignored);
  for (const auto& [file, text] : unsaved) {
    if (is_folder ? file.starts_with((fs::path(path) / "").string())
                  : is_script_file(file) &&
                        fs::path(file).parent_path() == fs::path(path).parent_path()) {
      std::erase_if(files, [&, name = file](const std::string& one) {
        return one == name || (is_folder && one == path);
      });
      if (text) {
        files.insert(std::upper_bound(files.begin(), files.end(), file, std::less<fs::path>()),
                     file);
      }
    }
  }
  return files;
}

std::optional<Source> read_unless_unsaved(const std::string& file, std::size_t most_bytes,
                                          const Unsaved& unsaved, Report& report) {
  const auto found = unsaved.find(file);
  if (found == unsaved.end()) {
    return read_source(file, most_bytes, report);
  }
  const std::string text = found->second.value_or("");
  if (text.size() > most_bytes) {
    report.add_file_error(
        file, 0,
        fmt::format("the file would be larger than the limit of {} KiB", most_bytes >> 10U));
    return std::nullopt;
  }
  return Source{file, text};
}

/// The file names, without their folders, in all the strings that end in ".lua".
std::set<std::string> scripts_named_in(const std::vector<Source>& sources) {
  std::set<std::string> names;
  for (const Source& source : sources) {
    const std::string_view text = source.text;
    for (std::size_t end = text.find('"'), start = 0; end != std::string_view::npos;
         start = std::exchange(end, text.find('"', end + 1)) + 1) {
      if (const std::string_view piece = trimmed(text.substr(start, end - start));
          piece.ends_with(".lua") || piece.ends_with(".LUA")) {
        names.emplace(piece.substr(piece.rfind('/') + 1));
      }
    }
  }
  return names;
}

}  // namespace

std::string world_id(const std::string& path) {
  std::error_code error;
  const fs::path whole = fs::absolute(path, error).lexically_normal();
  const fs::path named = whole.has_filename() ? whole : whole.parent_path();
  return printable((fs::is_directory(named, error) ? named.filename() : named.stem()).string());
}

std::string language_of_file(const std::string& path) {
  constexpr std::string_view kEnding = ".lang.json";
  std::string name = fold(fs::path(path).filename().string());
  if (!name.ends_with(kEnding)) {
    return {};
  }
  name.resize(name.size() - kEnding.size());
  return name.substr(name.rfind('.') + 1);
}

bool is_skipped_name(const std::string& name) {
  return name.find_first_of(".#~") == 0 || name.ends_with('~') || name == "__MACOSX";
}

bool is_script_file(const std::string& path) { return fold(path).ends_with(".lua"); }

std::vector<std::string> list_world_files(const std::string& path, Report& report) {
  std::set<fs::path> folders_seen;
  std::vector<fs::path> files;
  gather(path, folders_seen, files, report);
  if (std::error_code error; fs::is_regular_file(path, error)) {
    const fs::path folder = fs::path(path).parent_path();
    for (const fs::path& beside : entries_of(folder.empty() ? "." : folder, error)) {
      const fs::path name = beside.filename();
      if (is_script_file(name) ||
          (!language_of_file(name).empty() && name.stem().stem().stem() == fs::path(path).stem())) {
        files.push_back(folder / name);
      }
    }
  }
  return {files.begin(), files.end()};
}

std::vector<Source> read_world_files(const std::string& path, Report& report,
                                     const Unsaved& unsaved) {
  std::vector<std::string> files = with_unsaved(path, list_world_files(path, report), unsaved);
  std::stable_partition(files.begin(), files.end(), std::not_fn(is_script_file));
  if (files.size() > kMostWorldFiles) {
    report.add_file_error(
        path, 0, fmt::format("the world has more than the limit of {} files", kMostWorldFiles));
    return {};
  }
  std::vector<Source> sources;
  std::size_t bytes = 0;
  std::optional<std::set<std::string>> named;
  for (const std::string& file : files) {
    const bool is_script = is_script_file(file) && file != path;
    if (is_script && !named) {
      named = scripts_named_in(sources);
    }
    if (is_script && !named->contains(fs::path(file).filename().string())) {
      continue;
    }
    if (std::optional<Source> source = read_unless_unsaved(
            file, is_script ? kMostScriptBytes : kMostFileBytes, unsaved, report)) {
      bytes += source->text.size();
      sources.push_back(std::move(*source));
    }
    if (bytes > kMostWorldBytes) {
      report.add_file_error(
          path, 0,
          fmt::format("the world is larger than the limit of {} MiB", kMostWorldBytes >> 20U));
      return {};
    }
  }
  return sources;
}

std::vector<std::string> find_worlds(const std::string& folder) {
  std::error_code error;
  std::vector<fs::path> entries = entries_of(folder, error);
  std::erase_if(entries, [](const fs::path& path) {
    return !language_of_file(path).empty() || is_script_file(path);
  });
  if (error) {
    throw std::runtime_error("cannot read the worlds in " + folder + ": " + error.message());
  }
  return {entries.begin(), entries.end()};
}

}  // namespace world
