#pragma once

#include "mud/features/building/line_editor.h"

namespace mud {

class VerbTable;

/// The verbs that edit a world's files. Each works out an edit, and hands it to the Editor.
class BuildingVerbs {
 public:
  BuildingVerbs(const Environment& env, Instances& instances, Editor& editor, LineEditor& lines,
                VerbTable& verbs);

 private:
  void make(const Command& command, Editor::Planning planning);
  void make(const Command& command, const world::edit::Edit& edit);

  void dig(const Command& command);
  void link(const Command& command);
  void unlink(const Command& command);
  void describe(const Command& command);
  void rename(const Command& command);
  void create(const Command& command);
  void remove(const Command& command);
  void edit(const Command& command);
  void set_or_show(const Command& command, const Subject& subject, std::string_view rest);
  void take_back(JournalEntry::Kind by, const Command& command);
  void changes(const Command& command);
  void zone(const Command& command);

  const Environment& env_;
  Instances& instances_;
  Editor& editor_;
  LineEditor& lines_;
};

}  // namespace mud
