#pragma once

#include <cstdint>
#include <deque>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "world/edit/difference.h"
#include "world/edit/faulty_drafts.h"
#include "world/load/contents.h"
#include "world/text/text_file.h"

namespace world::edit {

/// All that an editor needs to know of a world, besides its files.
struct Workplace {
  Stack stack;
  std::string home;                    ///< The folder for new worlds and overlays; empty if none.
  std::shared_ptr<const World> world;  ///< As it last loaded; null if it never has.
  DraftCopies copies;
  std::set<std::string> set_aside;      ///< As in Loaded.
  bool is_start = false;                ///< New players arrive in it.
  std::vector<Diagnostic> diagnostics;  ///< From the last try to load it.
};

/// What one edit did to one file, so that it can be taken back.
struct FileChange {
  std::string name;
  bool existed = true;
  std::uint64_t hash = 0;  ///< Of the text that it left.
  std::vector<Splice> splices;
  std::vector<Difference> differences;
  bool only_mends = false;  ///< As in File.
};
using Patch = std::vector<FileChange>;

void fields(auto& f, FileChange& x) {
  f("name", x.name)("existed", x.existed)("hash", x.hash)("splices", x.splices)(
      "differences", x.differences)("mends", x.only_mends);
}

struct File : JsonFile {
  using JsonFile::JsonFile;

  [[nodiscard]] bool is_changed() const {
    return exists != bytes.has_value() || !splices().empty();
  }
  /// Not if it still has a comment, or an encoding that an undo would not bring back.
  void remove_if_empty();

  std::string path;
  std::string name;  ///< What builders call it: its path from the folder that holds its layer.
  std::size_t layer = 0;
  bool is_bundled = false;
  std::optional<std::string> bytes;  ///< As they were read; unset for a new file.
  Encoding encoding;
  bool exists = true;
  /// It has changed only to follow a new id. Whoever may change the id may do that to any file.
  bool only_mends = false;
};

/// A Definition or a Reference that stays good while its file is edited.
struct Place {
  File* file = nullptr;
  Path path;
  const keys::Shape* shape = nullptr;  ///< Null for a reference.
  Name owner;                          ///< What it defines, or is part of.
  bool is_key = false;                 ///< As in Reference.

  [[nodiscard]] const Json& json() const { return file->at(path); }
  /// "town/green.json:12".
  [[nodiscard]] std::string where() const;
};

/// A world's files as they are on disk, open for one edit. Its functions throw Refused.
class Document {
 public:
  explicit Document(Workplace workplace);

  [[nodiscard]] const Workplace& workplace() const { return workplace_; }
  /// Refuses if the world has never loaded.
  [[nodiscard]] const World& world() const;
  [[nodiscard]] std::deque<File>& files() { return files_; }
  /// By File::name. It is made if it is new, and is in a layer that can be written.
  [[nodiscard]] File& file(const std::string& name);
  [[nodiscard]] File* find_file(const std::string& name);
  [[nodiscard]] File* file_at(const std::string& path);
  /// A message with builders' names for the files that it mentions.
  [[nodiscard]] std::string with_short_names(std::string text) const;

  /// From the lowest layer up. Refuses if there is none, unless it is the game.
  [[nodiscard]] std::vector<Place> definitions_of(const Name& name);
  /// In file order. For a level, also those to its tiles.
  [[nodiscard]] std::vector<Place> references_to(const Name& name);
  /// As the world last loaded.
  [[nodiscard]] ZoneId zone_of(const File& file) const;
  [[nodiscard]] ZoneId zone_of(const Name& name);
  /// Whether a draft zone that has errors may be using this id.
  [[nodiscard]] bool is_set_aside(const std::string& id) const;

  /// The layer that new files go in. If there is none that can have them, an overlay is made.
  [[nodiscard]] std::size_t top_layer();
  /// A file that is not there yet, with a name like this one.
  [[nodiscard]] File& new_file(const std::string& folder, std::size_t layer,
                               const std::string& stem, const std::string& ending);
  /// The file for something new in a zone, or in none. `layer` is the lowest that will do.
  [[nodiscard]] File& file_for(ZoneId zone, std::size_t layer = 0);

  [[nodiscard]] Patch patch() const;
  /// Exactly, in a file that has not changed since; in another, value by value.
  void take_back(const Patch& patch);
  /// Refuses unless the world loads with the changes.
  [[nodiscard]] Loaded check();
  void save();

 private:
  [[nodiscard]] std::string prefix_of(std::size_t layer) const;
  [[nodiscard]] bool is_folder(std::size_t layer) const;
  [[nodiscard]] std::string folder_of(std::size_t layer) const;
  File& add_file(const std::string& path, std::size_t layer, std::optional<std::string> bytes);
  [[nodiscard]] std::string overlay_path() const;
  [[nodiscard]] std::string overlay_heading() const;
  void drop_bare_overlay();
  /// The layers that still have files. Refuses if the edit has changed what any of them extends.
  [[nodiscard]] Stack checked_stack() const;

  Workplace workplace_;
  std::deque<File> files_;
};

}  // namespace world::edit
