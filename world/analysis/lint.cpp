#include "world/analysis/lint.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <optional>
#include <set>

#include "world/analysis/playing.h"
#include "world/analysis/reachability.h"
#include "world/analysis/scripts.h"
#include "world/analysis/wording.h"
#include "world/model/contains.h"
#include "world/text/unicode.h"

namespace world {

namespace {

class Linter {
 public:
  explicit Linter(Loaded& loaded) : loaded_(loaded), world_(*loaded.world) {}

  void run() {
    for (const Script& script : scripts_) {
      each_effect(*script.effects,
                  [&](const Effect& /*effect*/, const EffectFootprint& does) { note(does); });
      note_quests_asked(script);
    }
    note_scripts_and_counters();
    for (const auto& [id, room] : world_.rooms) {
      check_reach(id, room);
      check_exits(id, room);
      check_names(room);
      check_prose(room.description, "room " + room.key, room.origin);
    }
    for (const auto& [id, kind] : world_.items) {
      check_prose(kind.noun.details, "item " + kind.key, kind.origin);
      if (kind.open_state == OpenState::Locked && !kind.lock_key && kind.parts.empty()) {
        warn("no-key", "item " + kind.key, kind.origin,
             quote(kind.key) + " is locked, and has no 'key'");
      }
    }
    for (const auto& [id, kind] : world_.creatures) {
      check_prose(kind.noun.details, "creature " + kind.key, kind.origin);
      check_prose(kind.greeting, "creature " + kind.key, kind.origin);
      for (const Topic& topic : kind.topics) {
        check_prose(topic.text, "creature " + kind.key, kind.origin);
      }
    }
    for (const Script& script : scripts_) {
      check_script(script);
      check_actor(script);
      check_cost(script);
      check_restart(script);
    }
    for (const Hint& hint : world_.hints) {
      const Effects none;
      check_script({&none, &hint.condition, nullptr, "game", hint.origin});
    }
    check_story();
    check_endings();
  }

 private:
  [[nodiscard]] bool is_wanted(const char* kind) const { return !world_.intended.contains(kind); }

  const Reachability& reachability() {
    if (!reachability_) {
      reachability_.emplace(state_, kLoneHero);
    }
    return *reachability_;
  }

  void warn(const std::string& kind, const std::string& owner, const std::string& origin,
            const std::string& message) {
    // For an inline dialogue, `intended` may be on the creature or on the dialogue.
    const std::string creature = owner.starts_with("dialogue npc\n")
                                     ? "creature " + owner.substr(owner.find('\n') + 1)
                                     : owner;
    if (world_.intended.contains(kind) || world_.intended.contains(kind + " " + owner) ||
        world_.intended.contains(kind + " " + creature) || loaded_.report.is_full_of_warnings() ||
        !told_.insert(origin + message).second) {
      return;
    }
    warn_at(loaded_, origin, message + " [" + kind + "]");
  }

  void note(const EffectFootprint& does) {
    for (const Write& write : does.writes()) {
      if (write.raises(Subject::Status) && does.scope == Scope::Hero) {
        heroes_statuses_.insert({write.id});
      }
      if (write.raises(Subject::Status) || write.subject == Subject::Counter) {
        settable_.insert({write.id});
      } else if (write.raises(Subject::DoorUnlocked)) {
        openable_.insert({write.id});
      }
    }
  }

  void note_scripts_and_counters() {
    for (const auto& [id, file] : world_.scripts) {
      for (const std::string& word : file.strings) {
        settable_.insert(StatusId::of(word));
        openable_.insert(DoorId::of(word));
        const Room* room = find_in(world_.rooms, RoomId::of(word));
        for (const Exit& exit :
             room != nullptr ? std::span(room->exits) : std::span<const Exit>()) {
          openable_.insert(exit.door);
        }
      }
    }
    const auto note_own = [&](const auto& kinds) {
      for (const auto& [id, kind] : kinds) {
        for (const auto& [counter, first] : kind.counters) {
          settable_.insert(counter);
        }
      }
    };
    note_own(world_.items);
    note_own(world_.creatures);
  }

  void note_quests_asked(const Script& script) {
    if (script.condition == nullptr || script.trigger != nullptr) {
      return;
    }
    each_read(world_, *script.condition, [&](const Read& read, bool /*positive*/) {
      if (read.subject == Subject::QuestStarted || read.subject == Subject::QuestDone) {
        quests_asked_.emplace(script.owner, QuestId{read.id});
      }
    });
  }

  void check_reach(RoomId id, const Room& room) {
    // One warning is enough for a level's tiles.
    if (wants_reach_ && !reachability().rooms.contains(id) &&
        (!room.tile || room.tile->landmark || levels_told_.insert(room.tile->level).second)) {
      warn("unreachable", "room " + room.key, room.origin,
           "the room " + quote(room.key) + " cannot be reached");
    }
  }

  void check_exits(RoomId id, const Room& room) {
    const std::string owner = "room " + room.key;
    for (const Exit& exit : room.exits) {
      const Room& beyond = world_.room(exit.to);
      const Exit* opposite = beyond.exit(opposite_of(exit.direction));
      const bool has_way_back = std::any_of(beyond.exits.begin(), beyond.exits.end(),
                                            [&](const Exit& one) { return one.to == id; });
      const auto name = [&] { return describe_door(room, exit); };
      if (opposite != nullptr && opposite->to != id && exit.play().empty()) {
        warn("twisted", owner, room.origin,
             name() + " leads to " + quote(beyond.key) + ", but going back " +
                 std::string(name_of(opposite->direction)) + " leads to " +
                 quote(world_.room(opposite->to).key));
      } else if (!has_way_back) {
        warn("one-way", owner, room.origin,
             name() + " leads to " + quote(beyond.key) + ", which has no exit back");
      }
      if (exit.locked && !exit.key && !openable_.contains(exit.door)) {
        warn("no-key", owner, room.origin, name() + " is locked, and nothing opens it");
      }
      check_prose(exit.noun().details, owner, room.origin);
    }
  }

  void check_names(const Room& room) {
    if (room.items.size() + room.creatures.size() < 2 || !wants_alike_) {
      return;
    }
    std::map<std::set<std::string_view>, std::pair<const std::string*, std::uint64_t>> by_words;
    const auto check = [&](const auto& kind) {
      const auto [first, added] = by_words.emplace(
          std::set<std::string_view>(kind.noun.words.begin(), kind.noun.words.end()),
          std::pair(&kind.key, kind.family.value));
      if (!added && first->second.second != kind.family.value) {
        warn("alike", "room " + room.key, room.origin,
             "no words tell " + quote(*first->second.first) + " from " + quote(kind.key) + " in " +
                 quote(room.key));
      }
    };
    for (const Item& item : room.items) {
      check(world_.kind(item));
    }
    for (const Creature& creature : room.creatures) {
      check(world_.kind(creature));
    }
  }

  /// Warns, and returns false, if no effect sets the status.
  bool check_status(StatusId id, const std::string& owner, const std::string& origin) {
    if (!settable_.contains(id)) {
      warn("never-set", owner, origin,
           quote(world_.status_names.at(id)) + " is tested, but never set");
    }
    return settable_.contains(id);
  }

  void check_prose(const ConditionalText& prose, const std::string& owner,
                   const std::string& origin) {
    for (const auto* list : {&prose.variants, &prose.additions}) {
      for (const auto& [condition, text] : *list) {
        check_marks(*condition, owner, origin);
      }
    }
  }

  /// Does that for each status and counter that it tests.
  bool check_marks(const Condition& condition, const std::string& owner,
                   const std::string& origin) {
    bool sound = true;
    each_read(world_, condition, [&](const Read& read, bool /*positive*/) {
      if (read.subject == Subject::Status || read.subject == Subject::Counter) {
        sound = check_status({read.id}, owner, origin) && sound;
      }
    });
    return sound;
  }

  void check_script(const Script& script) {
    if (script.trigger != nullptr && script.trigger->is_synonym) {
      return;
    }
    bool sound =
        script.condition == nullptr || check_marks(*script.condition, script.owner, script.origin);
    each_effect(*script.effects, [&](const Effect& /*effect*/, const EffectFootprint& does) {
      sound = (does.choice == nullptr ||
               check_marks(does.choice->condition, script.owner, script.origin)) &&
              sound;
    });
    if (script.trigger != nullptr && sound && is_wanted("never-fires") &&
        !reachability().fired.contains(script.trigger->id) && !is_only_cut_off(script.owner)) {
      const std::string& verb = script.trigger->pattern.verb;
      warn("never-fires", script.owner, script.origin,
           "the " + quote(verb::spelt(verb)) + " trigger of " +
               quote(script.owner.substr(script.owner.find(' ') + 1)) + " can never fire");
    }
  }

  /// Whether the trigger's owner is in an unreachable room, which has its own warning.
  bool is_only_cut_off(const std::string& owner) {
    if (!cut_off_) {
      cut_off_.emplace();
      for (const auto& [id, room] : world_.rooms) {
        if (!reachability().rooms.contains(id)) {
          note_cut_off(room);
        }
      }
    }
    return cut_off_->contains(owner);
  }

  void note_cut_off(const Room& room) {
    cut_off_->insert("room " + room.key);
    for (const Item& item : room.items) {
      if (!reachability().items.contains(item.kind)) {
        cut_off_->insert("item " + world_.kind(item).key);
      }
    }
    for (const Creature& creature : room.creatures) {
      if (!reachability().met.contains(creature.kind)) {
        cut_off_->insert("creature " + world_.kind(creature).key);
      }
    }
  }

  void check_endings() {
    for (const auto& [waived, key] : {std::pair(start_.progress.win_waived, "win-condition"),
                                      {start_.progress.loss_waived, "lose-condition"}}) {
      if (waived) {
        warn("already-met", "game", world_.origin,
             quote(key) +
                 " holds from the start, and so counts only once play has made it false and then "
                 "true");
      }
    }
  }

  [[nodiscard]] bool is_about_hero(const Condition& test) const {
    const TestFootprint footprint = footprint_of(world_, test);
    return footprint.scope != Scope::Game ||
           std::any_of(footprint.reads.begin(), footprint.reads.end(), [&](const Read& read) {
             return read.subject == Subject::Status && heroes_statuses_.contains({read.id});
           });
  }

  void check_actor(const Script& script) {
    if (script.trigger == nullptr || script.trigger->is_synonym) {
      return;
    }
    const std::string& verb = script.trigger->pattern.verb;
    const bool is_change =
        world_.is_shared() && (verb == verb::kChange || verb == verb::kGameChange);
    if (!is_change && !has_no_actor(*script.trigger)) {
      return;
    }
    bool has_one = false;
    each_test(*script.condition, [&](const Condition& test, bool /*positive*/) {
      has_one = has_one ||
                (is_change ? is_about_hero(test) : footprint_of(world_, test).scope != Scope::Game);
    });
    if (is_change && any_needs_actor(*script.effects) && !has_one) {
      warn("no-actor", script.owner, script.origin,
           "this 'change' trigger has an effect on the actor, but has none unless a hero in its "
           "room makes the change");
    } else if (!is_change && (has_one || any_needs_actor(*script.effects))) {
      warn(
          "no-actor", script.owner, script.origin,
          fmt::format(
              R"(this '{}' trigger is about the actor, but never has one; give the effect a target such as "everyone")",
              verb::spelt(verb)));
    }
  }

  void check_cost(const Script& script) {
    bool has_waited = false;
    bool takes_late = false;
    bool gives = false;
    each_effect(*script.effects, [&](const Effect& /*effect*/, const EffectFootprint& does) {
      has_waited = has_waited || does.wait != nullptr;
      takes_late =
          takes_late ||
          (has_waited && (does.lowers(Subject::Gold) || does.lowers(Subject::ItemCarried)));
      gives = gives || does.raises(Subject::Gold) || does.raises(Subject::ItemCarried) ||
              does.raises(Subject::Level) || does.raises(Subject::Pet);
    });
    if (takes_late && gives) {
      warn("late-cost", script.owner, script.origin,
           "this gives something, but takes its price only after a wait, by when a player can be "
           "rid of it");
    }
  }

  static bool any_needs_actor(const Effects& effects) {
    return std::any_of(effects.begin(), effects.end(), [](const Effect& effect) {
      const effect::Choose* choice =
          needs_no_actor(effect.applies_to) ? nullptr : footprint_of(effect).choice;
      return choice != nullptr ? any_needs_actor(choice->then) || any_needs_actor(choice->otherwise)
                               : needs_actor(effect);
    });
  }

  /// Warns of an effect that can restart a finished quest. A trigger must guard itself; a reply's
  /// guard may be anywhere in its dialogue.
  void check_restart(const Script& script) {
    for (const Effect& effect : *script.effects) {
      const EffectFootprint does = footprint_of(effect);
      for (const Write& write : does.writes()) {
        if (write.raises(Subject::QuestStarted)) {
          check_restart(script, {write.id});
        }
      }
    }
  }

  void check_restart(const Script& script, QuestId id) {
    const Quest& quest = world_.quests.at(id);
    bool guarded =
        script.condition == nullptr || script.once || quests_asked_.contains({script.owner, id});
    bool after_it = script.effects == &quest.reward;
    each_read(world_, script.condition != nullptr ? *script.condition : Condition(),
              [&](const Read& read, bool positive) {
                guarded = true;
                after_it = after_it || (positive && read.subject == Subject::QuestDone &&
                                        read.wants == Read::Wants::High && read.id == id.value);
              });
    if (quest.repeat == 0 && (after_it || !guarded)) {
      warn(
          "restarts-quest", script.owner, script.origin,
          "this can start the quest " + quote(quest.key) +
              R"( when it is done, and a quest is done only once; add "if": {"quest": ID, "is": "unstarted"})");
    }
  }

  void check_story() {
    for (const DialogueId id : sorted_ids(world_.dialogues)) {
      const Dialogue& dialogue = world_.dialogues.at(id);
      for (const NodeId node_id : sorted_ids(dialogue.nodes)) {
        if (const Node& node = dialogue.nodes.at(node_id); !reachability().nodes.contains(&node)) {
          warn("unreachable", "dialogue " + dialogue.key, node.origin,
               "no conversation can come to the node " + quote(node.key));
        }
      }
    }
    for (const QuestId id : world_.quest_order) {
      const Quest& quest = world_.quests.at(id);
      const auto stuck =
          std::find_if(quest.steps.begin(), quest.steps.end(),
                       [&](const Step& step) { return !reachability().may_do(step); });
      if (!reachability().finished.contains(id) && !state_.story(kLoneHero).quests.contains(id) &&
          !reachability().started.contains(id)) {
        warn("unfinishable", "quest " + quest.key, quest.origin,
             "nothing starts the quest " + quote(quest.key));
      } else if (stuck != quest.steps.end()) {
        warn("unfinishable", "quest " + quest.key, quest.origin,
             fmt::format("step {} of the quest {} cannot be done", stuck - quest.steps.begin() + 1,
                         quote(quest.key)));
      }
    }
  }

  Loaded& loaded_;
  const World& world_;
  bool wants_reach_ = is_wanted("unreachable");
  bool wants_alike_ = is_wanted("alike");
  std::vector<Script> scripts_ = scripts_of(world_);
  Game start_ = new_game(world_, 1);
  State state_{world_, start_};
  std::optional<Reachability> reachability_;
  std::optional<std::set<std::string>> cut_off_;
  std::set<StatusId> settable_;
  std::set<StatusId> heroes_statuses_;
  /// The quests that each dialogue tests.
  std::set<std::pair<std::string, QuestId>> quests_asked_;
  std::set<DoorId> openable_;
  std::set<LevelId> levels_told_;
  std::set<std::string> told_;
};

}  // namespace

void lint(Loaded& loaded) { Linter(loaded).run(); }

void warn_at(Loaded& loaded, const std::string& origin, std::string message) {
  const std::size_t colon = origin.rfind(':');
  const auto source = std::find_if(
      loaded.sources.begin(), loaded.sources.end(),
      [&](const Source& one) { return printable(one.name) == origin.substr(0, colon); });
  if (source == loaded.sources.end()) {
    return;
  }
  std::size_t offset = 0;
  for (int line = std::stoi(origin.substr(colon + 1));
       line > 1 && !loaded.report.is_full_of_warnings(); --line) {
    offset = source->text.find('\n', offset) + 1;
  }
  loaded.report.add(Severity::Warning, *source, source->text.find_first_not_of(" \t", offset),
                    std::move(message));
}

}  // namespace world
