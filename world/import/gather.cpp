#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <filesystem>
#include <set>
#include <stdexcept>

#include "world/import/encoding.h"
#include "world/import/import.h"
#include "world/load/world_files.h"
#include "world/model/contains.h"
#include "world/text/text_file.h"
#include "world/text/unicode.h"

namespace world::diku {
namespace {

namespace fs = std::filesystem;
using Paths = std::vector<fs::path>;

constexpr int kDeepestFolder = 3;
constexpr std::size_t kMostEntries = 100'000;
constexpr std::size_t kMostCreditBytes = 1UL << 20U;

std::string name_in_lower(const fs::path& path) { return fold(path.filename().string()); }

bool is_area(Family family, const fs::path& path) {
  constexpr std::array<std::string_view, 7> kCircle{".zon", ".wld", ".mob", ".obj",
                                                    ".shp", ".trg", ".qst"};
  const std::string ending = fold(path.extension().string());
  return family == Family::Rom ? ending == ".are" : contains(kCircle, ending);
}

class Finder {
 public:
  Finder(Family family, Tally& tally, std::string encoding)
      : family_(family), tally_(tally), encoding_(std::move(encoding)) {}

  Gathered run(const fs::path& path) {
    std::error_code error;
    if (!fs::exists(path, error)) {
      throw std::runtime_error(printable(path.string()) + " does not exist");
    }
    if (name_in_lower(path) == "area.lst" || name_in_lower(path) == "index") {
      search(fs::is_directory(path, error) ? path : path.parent_path(), 0);
    } else {
      fs::is_directory(path, error) ? search(path, 0) : find_single(path);
    }
    if (areas_.empty()) {
      throw std::runtime_error(printable(path.string()) + explain_none());
    }
    if (areas_.size() > kMostWorldFiles) {
      throw std::runtime_error(
          fmt::format("there are more than the limit of {} files", kMostWorldFiles));
    }
    Gathered gathered;
    for (const fs::path& area : areas_) {
      read_into(gathered.areas, area, kMostFileBytes);
    }
    for (const fs::path& notice : credits_) {
      read_into(gathered.credits, notice, kMostCreditBytes);
    }
    return gathered;
  }

 private:
  [[nodiscard]] std::string explain_none() const {
    if (has_others_) {
      return family_ == Family::Rom
                 ? " has CircleMUD files, not ROM areas; use 'import circle'"
                 : " has Merc or ROM areas, not CircleMUD files; use 'import rom'";
    }
    return std::string(" is in no known dialect: ") +
           (family_ == Family::Rom ? "Merc and ROM areas end in .are"
                                   : "CircleMUD files end in .wld, .mob, .obj, .zon and .shp");
  }

  void read_into(std::vector<Source>& sources, const fs::path& path, std::size_t most_bytes) {
    try {
      const std::string bytes = read_bytes(path.string(), most_bytes);
      const std::string encoding = encoding_.empty() ? detect_encoding(bytes) : encoding_;
      sources.push_back({path.string(), decode_area(bytes, encoding)});
      ++tally_.encodings[encoding];
      bytes_ += sources.back().text.size();
    } catch (const TextFileError& error) {
      tally_.report.add_file_error(path.string(), error.line, error.what());
    }
    if (bytes_ > kMostWorldBytes) {
      throw std::runtime_error(
          fmt::format("the files are larger than the limit of {} MiB", kMostWorldBytes >> 20U));
    }
  }

  /// The files and the folders, by name. Pipes are left out, because reading one would hang.
  std::pair<Paths, Paths> list(const fs::path& folder) {
    std::pair<Paths, Paths> found;
    std::error_code error;
    for (fs::directory_iterator at(folder.empty() ? "." : folder, error), end; !error && at != end;
         at.increment(error)) {
      if (++entries_ > kMostEntries) {
        throw std::runtime_error(
            fmt::format("there are more than {} files to look through; name the world's own folder",
                        kMostEntries));
      }
      std::error_code ignored;
      if (const fs::path name = at->path().filename();
          !name.string().starts_with('.') && !at->is_other(ignored)) {
        (at->is_directory(ignored) ? found.second : found.first).push_back(folder / name);
      }
    }
    if (error) {
      tally_.report.add_file_error(folder.string(), 0,
                                   "cannot read the folder: " + error.message());
    }
    // By stem, so that "mill.are" comes before its copy "mill old.are".
    std::sort(found.first.begin(), found.first.end(), [](const fs::path& a, const fs::path& b) {
      return std::pair(a.stem(), a) < std::pair(b.stem(), b);
    });
    std::sort(found.second.begin(), found.second.end());
    return found;
  }

  void search(const fs::path& folder, int depth) {
    std::error_code ignored;
    if (!folders_seen_.insert(fs::canonical(folder, ignored)).second) {
      return;
    }
    const auto [files, folders] = list(folder);
    Paths here;
    fs::path index;
    for (const fs::path& file : files) {
      const std::string name = name_in_lower(file);
      if (is_area(family_, file)) {
        here.push_back(file);
      } else if (name == (family_ == Family::Rom ? "area.lst" : "index")) {
        index = file;
      } else if (!name.ends_with(".json") && (name.find("credit") != std::string::npos ||
                                              name.find("licen") != std::string::npos)) {
        credits_.push_back(file);
      }
      has_others_ =
          has_others_ || is_area(family_ == Family::Rom ? Family::Circle : Family::Rom, file);
    }
    if (!index.empty() && !here.empty()) {
      follow_index(index, files, here);
    } else {
      areas_.insert(areas_.end(), here.begin(), here.end());
    }
    for (const fs::path& inner : depth < kDeepestFolder ? folders : Paths()) {
      search(inner, depth + 1);
    }
  }

  /// Reads the files that an index lists. It can name only files of its own folder.
  void follow_index(const fs::path& index, const Paths& files, Paths unlisted) {
    std::map<std::string, fs::path> by_name;
    for (const fs::path& file : files) {
      by_name.emplace(name_in_lower(file), file);
      by_name[file.filename().string()] = file;
    }
    std::vector<Source> read;
    read_into(read, index, kMostCreditBytes);
    std::set<fs::path> taken;
    for (std::string_view rest = read.empty() ? "" : std::string_view(read[0].text);
         !rest.empty();) {
      const std::size_t offset = read[0].text.size() - rest.size();
      const std::string name(trimmed(take_line(rest)));
      if (name.starts_with('$')) {
        break;
      }
      const auto found = by_name.find(by_name.contains(name) ? name : fold(name));
      if (found != by_name.end() && taken.insert(found->second).second) {
        areas_.push_back(found->second);
      } else if (found == by_name.end() && !name.empty() && !name.starts_with('*')) {
        tally_.report.add(Severity::Warning, read[0], offset,
                          "there is no file " + quote(name) + " in this folder");
        tally_.skip("files that the index names, but are missing");
      }
    }
    std::erase_if(unlisted, [&](const fs::path& file) { return taken.contains(file); });
    tally_.skip("files that are not in the index", unlisted.size());
    std::string names;
    for (const fs::path& file : unlisted) {
      names += (names.empty() ? "" : ", ") + printable(file.filename().string());
    }
    if (!names.empty() && !read.empty()) {
      tally_.report.add(Severity::Warning, read[0], 0,
                        "these are not listed here, and are left out: " + names);
    }
  }

  /// A CircleMUD area is several files of one stem: side by side, or in wld/, mob/ and so on.
  void find_single(const fs::path& path) {
    has_others_ = is_area(family_ == Family::Rom ? Family::Circle : Family::Rom, path);
    if (family_ == Family::Rom || !is_area(family_, path)) {
      std::error_code ignored;
      if (family_ == Family::Rom && !has_others_ && fs::is_regular_file(path, ignored)) {
        areas_.push_back(path);
      }
      return;
    }
    const auto is_of_a_kind = [](const fs::path& folder) {
      return is_area(Family::Circle, "x." + folder.filename().string());
    };
    Paths folders{path.parent_path()};
    if (is_of_a_kind(fs::absolute(path).lexically_normal().parent_path())) {
      folders = list((path.parent_path() / "..").lexically_normal()).second;
      std::erase_if(folders, std::not_fn(is_of_a_kind));
    }
    for (const fs::path& folder : folders) {
      for (const fs::path& file : list(folder).first) {
        if (is_area(family_, file) && name_in_lower(file.stem()) == name_in_lower(path.stem())) {
          areas_.push_back(file);
        }
      }
    }
  }

  Family family_;
  Tally& tally_;
  std::string encoding_;
  Paths areas_;
  Paths credits_;
  std::set<fs::path> folders_seen_;
  std::size_t entries_ = 0;
  std::size_t bytes_ = 0;
  bool has_others_ = false;
};

}  // namespace

Gathered gather(Family family, const std::string& path, Tally& tally, const std::string& encoding) {
  return Finder(family, tally, encoding).run(path);
}

}  // namespace world::diku
