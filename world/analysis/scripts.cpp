#include "world/analysis/scripts.h"

namespace world {

namespace {

class ScriptList {
 public:
  void of(std::string_view sort, std::string_view key, std::string_view origin) {
    sort_ = sort;
    key_ = key;
    origin_ = origin;
  }

  void add(const Effects& effects, const Condition* condition = nullptr,
           const Trigger* trigger = nullptr) {
    if (!effects.empty() || condition != nullptr) {
      scripts.push_back(
          {&effects, condition, trigger, std::string(sort_).append(key_), std::string(origin_)});
    }
  }

  void add(const Condition& condition) {
    static const Effects none;
    add(none, &condition);
  }

  void add(const std::vector<Trigger>& triggers) {
    for (const Trigger& trigger : triggers) {
      add(trigger.effects, &trigger.condition, &trigger);
      scripts.back().once = trigger.once;
    }
  }

  std::vector<Script> scripts;

 private:
  std::string_view sort_;
  std::string_view key_;
  std::string_view origin_;
};

void add_story(const World& world, ScriptList& list) {
  for (const DialogueId id : sorted_ids(world.dialogues)) {
    const Dialogue& dialogue = world.dialogues.at(id);
    for (const NodeId node_id : sorted_ids(dialogue.nodes)) {
      const Node& node = dialogue.nodes.at(node_id);
      list.of("dialogue ", dialogue.key, node.origin);
      list.add(node.effects);
      for (const Reply& reply : node.replies) {
        list.add(reply.effects, &reply.condition);
        list.scripts.back().once = reply.once;
      }
    }
    for (const auto& [condition, node] : dialogue.starts) {
      list.add(condition);
    }
  }
  for (const QuestId id : world.quest_order) {
    const Quest& quest = world.quests.at(id);
    list.of("quest ", quest.key, quest.origin);
    for (const Step& step : quest.steps) {
      list.add(step.effects);
    }
    list.add(quest.reward);
  }
  for (const Achievement& one : world.achievements) {
    list.of("achievement ", one.key, one.origin);
    list.add(one.reward, &one.condition);
    list.scripts.back().once = true;
  }
}

}  // namespace

std::vector<Script> scripts_of(const World& world) {
  ScriptList list;
  for (const auto& [id, room] : world.rooms) {
    list.of("room ", room.key, room.origin);
    list.add(room.triggers);
    for (const Exit& exit : room.exits) {
      list.add(exit.triggers());
    }
  }
  for (const auto& [id, kind] : world.items) {
    list.of("item ", kind.key, kind.origin);
    list.add(kind.triggers);
    list.add(kind.on_hit);
    if (kind.light) {
      list.add(*kind.light);
    }
  }
  for (const auto& [id, kind] : world.creatures) {
    list.of("creature ", kind.key, kind.origin);
    list.add(kind.triggers);
    list.add(kind.on_hit);
    for (const Phase& phase : kind.phases) {
      list.add(phase.effects);
    }
  }
  add_story(world, list);
  list.of("game", "", world.triggers_origin.empty() ? world.origin : world.triggers_origin);
  list.add(world.triggers);
  list.of("game", "", world.origin);
  for (const SkillId id : sorted_ids(world.skills)) {
    list.add(world.skills.at(id).effects);
  }
  for (const std::optional<Condition>* ending : {&world.win, &world.lose}) {
    if (*ending) {
      list.add(**ending);
    }
  }
  return std::move(list.scripts);
}

}  // namespace world
