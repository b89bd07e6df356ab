#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "mud/base/observers.h"
#include "mud/features/building/journal.h"
#include "mud/session/session.h"
#include "world/edit/edit.h"

namespace mud {

class Instances;
class Players;
class Storage;
struct Workshop;
struct Worlds;

[[nodiscard]] Text worded(const Catalogue& words, const world::edit::Note& note);
/// What an entry did, as in "undid: new room attic, up from hall".
[[nodiscard]] Text worded(const Catalogue& words, const JournalEntry& entry);

/// What came of a builder's request.
struct Answer {
  std::optional<world::edit::Note> refusal;
  world::edit::Outcome outcome;
  JournalEntry::Kind kind = JournalEntry::Kind::Edit;
  std::vector<std::string> warnings;  ///< Those that are new.

  /// All of it, for the builder who asked.
  [[nodiscard]] Text worded(const Catalogue& words) const;
};

/// Carries out builders' edits, for the verbs and the page alike: on the worker, then in the
/// running games, then in the history. A session's input waits until it has its answer.
class Editor {
 public:
  using Document = world::edit::Document;
  /// These two run on the worker, and may throw Refused.
  using Reading = std::function<void(Document&, const world::edit::Builder&)>;
  using Planning = std::function<world::edit::Edit(Document&)>;
  using Then = std::function<void(Session&, const Answer&)>;

  static constexpr FeatureSetting kAdventures{"limits.adventures_per_builder", 3};
  static constexpr FeatureSetting kDrafts{"limits.drafts_per_builder", 3};
  static constexpr FeatureSetting kKib{"limits.zone_kib", 1024};

  Editor(Environment& env, Storage& storage, const Workshop& workshop, const Worlds& worlds,
         const Players& players, Instances& instances)
      : env_(env),
        storage_(storage),
        workshop_(workshop),
        worlds_(worlds),
        players_(players),
        instances_(instances) {}

  [[nodiscard]] world::edit::Builder builder(const Player& player) const;

  void read(Session& session, const std::string& world, Reading reading, Then then);
  void edit(Session& session, const std::string& world, Planning planning, Then then);
  /// The answer's subject is the game, and its id the new world's.
  void begin_adventure(Session& session, const std::string& title, Then then);
  /// Only an account can be granted anything.
  void grant(Session& session, const std::string& world, const world::edit::Grant& grant,
             Then then);
  /// `number` is an entry of the history; 0 for the builder's latest.
  void take_back(Session& session, const std::string& world, JournalEntry::Kind by,
                 std::int64_t number, Then then);
  void history(Session& session, const std::string& world,
               std::function<void(Session&, const std::vector<JournalEntry>&)> then);

  /// An edit is live.
  Observers<const JournalEntry&> on_edited;

 private:
  struct Job;

  void start(Session& session, const std::shared_ptr<Job>& job, Then then);
  void finish(Job& job);
  void prepare_builder(world::HeroId builder, const world::World& after);
  void note_holders(const std::string& world, const world::Name& name, Answer& answer) const;

  Environment& env_;
  Storage& storage_;
  const Workshop& workshop_;
  const Worlds& worlds_;
  const Players& players_;
  Instances& instances_;
};

}  // namespace mud
