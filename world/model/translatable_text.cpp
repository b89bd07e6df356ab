#include "world/model/translatable_text.h"

#include <algorithm>
#include <set>

#include "world/model/footprint.h"

namespace world {

namespace {

class Gatherer {
 public:
  explicit Gatherer(const World& world) {
    for (const std::string* one :
         {&world.title, &world.summary, &world.intro, &world.victory, &world.defeat}) {
      add(*one);
    }
    for (const RoomId id : world.room_order) {
      add(world.room(id));
    }
    add_sorted(world.items);
    add_sorted(world.creatures);
    add_sorted(world.classes);
    add_sorted(world.skills);
    add_sorted(world.affects);
    add_sorted(world.dialogues);
    add_sorted(world.quests);
    add_sorted(world.zones);
    add(world.hints);
    add(world.achievements);
    add(world.triggers);
    for (const auto& [id, script] : world.scripts) {
      add(script.texts);
    }
    for (const auto& [verb, text] : world.responses) {
      add(text);
    }
    for (const auto& [id, text] : std::map(world.expiry_texts.begin(), world.expiry_texts.end())) {
      add(text);
    }
    for (const std::string& verb : std::set(world.verbs.begin(), world.verbs.end())) {
      note(wording.verbs, verb);
    }
  }

  TranslatableText wording;

 private:
  void note(std::vector<std::string>& list, const std::string& text) {
    if (!text.empty() && seen_[&list].insert(text).second) {
      list.push_back(text);
    }
  }

  template <class Map>
  void add_sorted(const Map& definitions) {
    std::vector<const typename Map::mapped_type*> sorted;
    sorted.reserve(definitions.size());
    for (const auto& [id, definition] : definitions) {
      sorted.push_back(&definition);
    }
    std::sort(sorted.begin(), sorted.end(), [](auto* a, auto* b) { return a->key < b->key; });
    for (const auto* definition : sorted) {
      add(*definition);
    }
  }

  template <class... Parts>
  void add_all(const Parts&... parts) {
    (add(parts), ...);
  }

  template <class Part>
  void add(const std::vector<Part>& parts) {
    for (const Part& part : parts) {
      add(part);
    }
  }

  void add(const std::string& text) { note(wording.texts, text); }
  void add(const ConditionalText& prose) {
    add(prose.standard);
    for (const auto& [condition, text] : prose.variants) {
      add(text);
    }
    for (const auto& [condition, text] : prose.additions) {
      add(text);
    }
  }
  void add(const Noun& noun) {
    note(wording.names, noun.name);
    add_all(noun.presence, noun.details);
  }
  void add(const Effect& one) {
    const EffectFootprint footprint = footprint_of(one);
    if (footprint.text != nullptr) {
      add(*footprint.text);
    }
    if (footprint.damage_type != nullptr) {
      note(wording.terms, *footprint.damage_type);
    }
    if (footprint.choice != nullptr) {
      add_all(footprint.choice->then, footprint.choice->otherwise);
    }
  }
  void add(const Trigger& trigger) {
    add_all(trigger.failure, trigger.effects);
    for (const std::string& phrase : trigger.pattern.phrases) {
      note(wording.phrases, phrase);
    }
  }
  void add(const Stats& stats) {
    note(wording.terms, stats.type);
    for (const auto& [type, percent] : stats.resistances) {
      note(wording.terms, type);
    }
  }
  void add(const Extra& extra) {
    add(extra.text);
    note(wording.phrases, extra.words);
  }
  void add(const Topic& topic) {
    add(topic.text);
    note(wording.phrases, topic.words);
  }
  void add(const Hint& hint) { add(hint.texts); }
  void add(const Achievement& one) { add_all(one.title, one.summary, one.reward); }
  void add(const Zone& zone) { add(zone.name); }
  void add(const Exit& exit) { add_all(exit.noun(), exit.triggers()); }
  void add(const Room& room) {
    add_all(room.name, room.description, room.extras, room.exits, room.triggers);
  }
  void add(const ItemKind& kind) {
    add_all(kind.noun, kind.extras, kind.triggers, kind.on_hit, kind.stats);
    note(wording.terms, kind.type);
    note(wording.terms, kind.slot);
  }
  void add(const Shift& shift) { add(shift.presence); }
  void add(const Phase& phase) { add(phase.effects); }
  void add(const CreatureKind& kind) {
    add_all(kind.noun, kind.greeting, kind.topics, kind.triggers, kind.on_hit, kind.phases,
            kind.stats, kind.schedule.shifts);
  }
  void add(const Branch& branch) { add(branch.name); }
  void add(const HeroClass& one) { add_all(one.name, one.summary, one.branches, one.stats); }
  void add(const Skill& skill) {
    add_all(skill.name, skill.summary, skill.effects);
    note(wording.terms, skill.type);
  }
  void add(const AffectKind& kind) { add_all(kind.name, kind.stats); }
  void add(const Reply& reply) { add_all(reply.text, reply.effects); }
  void add(const Node& node) { add_all(node.text, node.effects, node.replies); }
  void add(const Dialogue& dialogue) { add_sorted(dialogue.nodes); }
  void add(const Step& step) { add_all(step.text, step.effects); }
  void add(const Quest& quest) { add_all(quest.title, quest.summary, quest.steps, quest.reward); }

  std::map<const void*, std::set<std::string>> seen_;
};

}  // namespace

TranslatableText translatable_text_of(const World& world) { return Gatherer(world).wording; }

}  // namespace world
