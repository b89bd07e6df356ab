#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "mud/features/building/editor.h"
#include "mud/features/building/subject.h"

namespace mud {

/// A text that a builder is writing.
struct Manuscript {
  /// These numbers are in hand-overs.
  enum class Form : std::uint8_t { Prose, Json, Script };

  world::HeroId builder;
  std::string world;
  Subject subject;
  Form form = Form::Prose;
  std::optional<std::string> before;  ///< The value as JSON, or the script, when it was opened.
  bool overwrites = false;            ///< The builder has been told that someone has changed that.
  std::vector<std::string> lines;
};

/// Takes a long text a line at a time. Until it is saved or given up it outlasts a refusal, a lost
/// connection and a restart in place.
class LineEditor {
 public:
  LineEditor(Editor& editor, ScreenTypes& screens);

  /// The key `script` opens the script itself. Any other is edited as prose if it takes a text, and
  /// else as JSON.
  void open(Session& session, const Subject& subject);
  /// False if the player has no unsaved text.
  bool resume(Session& session);
  [[nodiscard]] bool has_text_of(world::HeroId builder) const {
    return manuscripts_.contains(builder);
  }

  [[nodiscard]] std::vector<world::RawJson> save() const;
  void restore(const std::vector<world::RawJson>& records);

 private:
  class Writing;

  Screen::Next take(Session& session, const std::string& line);
  void submit(Session& session, const Manuscript& manuscript);

  Editor& editor_;
  std::map<world::HeroId, Manuscript> manuscripts_;
};

}  // namespace mud
