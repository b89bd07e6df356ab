#include "world/load/stack.h"

#include <algorithm>
#include <cstring>
#include <filesystem>
#include <functional>
#include <set>

#include "world/load/overlay.h"
#include "world/load/world_files.h"
#include "world/text/text_file.h"
#include "world/text/unicode.h"

namespace world {
namespace {

/// Where the key is, in its quotes and in any case; or npos.
std::size_t find_quoted(std::string_view text, std::string_view key, std::size_t from = 0) {
  const auto is_same = [](char written, char wanted) {
    return (written >= 'A' && written <= 'Z' ? written - 'A' + 'a' : written) == wanted;
  };
  for (std::size_t at = text.find('"', from); at != std::string_view::npos;
       at = text.find('"', at + 1)) {
    if (at + key.size() + 1 < text.size() && text[at + key.size() + 1] == '"' &&
        std::equal(text.begin() + at + 1, text.begin() + at + 1 + key.size(), key.begin(),
                   is_same)) {
      return at;
    }
  }
  return std::string_view::npos;
}

/// Quick, since it is asked of every file. `bytes` may be in an encoding that has zeros in it.
bool may_extend(std::string_view bytes) {
  const auto has = [&](std::string_view part) {
    return memmem(bytes.data(), bytes.size(), part.data(), part.size()) != nullptr;
  };
  return has("xtends\"") || has("XTENDS\"") ||
         bytes.substr(0, 4).find('\0') != std::string_view::npos;
}

bool is_same_place(const std::string& one, const std::string& other) {
  std::error_code ignored;
  return std::filesystem::equivalent(one, other, ignored);
}

}  // namespace

std::string Stack::path() const {
  std::error_code ignored;
  return std::filesystem::absolute(layers.back().path, ignored).string();
}

std::string skim_for(std::string_view text, std::string_view key) {
  constexpr std::string_view kBlanks = " \t\r\n";
  for (std::size_t at = find_quoted(text, key); at != std::string_view::npos;
       at = find_quoted(text, key, at + 1)) {
    const std::size_t colon = text.find_first_not_of(kBlanks, at + key.size() + 2);
    if (const std::size_t value = text.find_first_not_of(kBlanks, colon + 1);
        colon != std::string_view::npos && text[colon] == ':' && value != std::string_view::npos) {
      const bool is_string = text[value] == '"';
      const std::string_view rest = text.substr(value + (is_string ? 1 : 0));
      return as_id(rest.substr(0, rest.find_first_of(is_string ? "\"\n" : " ,}\n")));
    }
  }
  return {};
}

std::string extended_by(const Source& file) {
  if (is_script_file(file.name) || !language_of_file(file.name).empty() || !may_extend(file.text)) {
    return {};
  }
  Report ignored;
  std::size_t values = 0;
  const std::optional<JsonTree> tree = parse_json(file, values, ignored);
  return tree ? extended_by(*tree) : skim_for(file.text, "extends");
}

std::string extended_at(const std::string& path) {
  Report ignored;
  for (const std::string& name : list_world_files(path, ignored)) {
    try {
      const std::string bytes = read_bytes(name, kMostFileBytes);
      if (std::string base = may_extend(bytes) ? extended_by(Source{name, decode_text(bytes)}) : "";
          !base.empty()) {
        return base;
      }
    } catch (const TextFileError&) {
      continue;  // Loading reports it.
    }
  }
  return {};
}

std::vector<Source> read_stack(const Stack& stack, Report& report, const Unsaved& unsaved) {
  std::vector<Source> all;
  for (const Layer& layer : stack.layers) {
    std::vector<Source> files = read_world_files(layer.path, report, unsaved);
    std::stable_partition(files.begin(), files.end(),
                          [](const Source& file) { return !extended_by(file).empty(); });
    std::move(files.begin(), files.end(), std::back_inserter(all));
  }
  return all;
}

Stacks find_stacks(const std::vector<Layer>& folders,
                   const std::function<std::string(const std::string&)>& extended) {
  Stacks found;
  std::multimap<std::string, Layer> overlays;
  for (const Layer& folder : std::vector(folders.rbegin(), folders.rend())) {
    std::set<std::string> here;
    for (const std::string& path : find_worlds(folder.path)) {
      const std::string id = world_id(path);
      if (const std::string base = folder.is_bundled ? "" : extended(path); !base.empty()) {
        overlays.emplace(base, Layer{path});
      } else if (here.insert(id).second) {
        found.by_id[id] = {id, {{path, folder.is_bundled}}};
      } else {
        found.clashes.push_back(path +
                                " has the id of another world beside it, so neither is loaded");
        found.by_id[id].layers.clear();
      }
    }
  }
  const std::map<std::string, Stack> bases = found.by_id;
  for (const auto& [base, overlay] : overlays) {
    if (!bases.contains(base)) {
      // It is loaded by itself, which gives the error.
      found.by_id.try_emplace(world_id(overlay.path), Stack{world_id(overlay.path), {overlay}});
    } else if (!bases.at(base).layers.empty()) {
      found.by_id.at(base).layers.push_back(overlay);
    }
  }
  return found;
}

Stack stack_at(const std::string& path, const std::string& bundled) {
  Stack alone{world_id(path), {{path}}};
  const std::string base = extended_at(path);
  if (base.empty()) {
    return alone;
  }
  const std::filesystem::path whole = std::filesystem::path(path).lexically_normal();
  const std::string beside = (whole / "..").lexically_normal().string();
  Stack stack = find_stacks({{beside}, {bundled, true}}, extended_at).by_id[base];
  const auto own = std::find_if(stack.layers.begin(), stack.layers.end(),
                                [&](const Layer& one) { return is_same_place(one.path, path); });
  if (stack.layers.empty() || own == stack.layers.begin()) {
    return alone;
  }
  stack.layers.erase(own, stack.layers.end());
  stack.layers.push_back({path});
  return stack;
}

}  // namespace world
