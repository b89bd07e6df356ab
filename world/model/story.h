#pragma once

#include <string>
#include <unordered_map>
#include <vector>

#include "world/model/trigger.h"

// Dialogue, quests and hints.
namespace world {

struct Reply {
  TriggerId id;
  std::string text;
  Condition condition;
  bool once = false;
  Effects effects;
  NodeId next;
  ListId list;
};

struct Node {
  std::string key;
  std::string text;
  Effects effects;
  std::vector<Reply> replies;
  std::string origin;
  NodeId replies_of;  ///< Another node, whose replies this one offers.
};

struct Dialogue {
  std::string key;
  std::vector<std::pair<Condition, NodeId>> starts;
  std::unordered_map<NodeId, Node> nodes;
};

/// A quest step. Exactly one of `kill`, `fetch`, `reach` and `talk` is set, except that a delivery
/// has both `fetch` and `talk`.
struct Step {
  std::string text;
  CreatureId kill;
  ItemId fetch;
  RoomId reach;
  CreatureId talk;
  int count = 1;
  Effects effects;
  QuestId quest;
};

struct Quest {
  std::string key;
  std::string title;
  std::string summary;
  bool automatic = false;
  int repeat = 0;  ///< The real seconds after which it can be begun again; 0 for never.
  std::vector<Step> steps;
  Effects reward;
  std::string origin;
  ZoneId draft;  ///< The zone of the file that defines it, if that is a draft.
};

/// Each hero of a shared world earns it once, when its condition first holds for them.
struct Achievement {
  AchievementId id;
  std::string key;
  std::string title;
  std::string summary;
  bool hidden = false;
  Condition condition;
  Effects reward;
  std::string origin;
};

/// Help with one puzzle, on offer while its condition holds.
struct Hint {
  HintId id;
  Condition condition;
  std::vector<std::string> texts;  ///< From the gentlest to the plainest. Never empty.
  std::string origin;
};

}  // namespace world
