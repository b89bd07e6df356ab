#include "world/play/dialogue.h"

#include <algorithm>
#include <utility>

#include "world/model/contains.h"
#include "world/play/conditions.h"
#include "world/play/effects.h"
#include "world/play/outlines.h"
#include "world/play/own_state.h"
#include "world/play/quests.h"
#include "world/play/schedules.h"
#include "world/play/triggers.h"

namespace world {

namespace {

Cause talk_with(const State& state, HeroId id, Creature creature) {
  return {id, state.hero(id).room, creature};
}

bool is_open_to(const State& state, HeroId id, Creature creature, const Reply& reply) {
  return !(reply.once && state.story(id).spent.contains(stable_id(state, reply.list, reply.id))) &&
         holds(state, reply.condition, talk_with(state, id, creature));
}

/// The replies on offer to the hero. Empty if any of them no longer exists.
std::vector<const Reply*> offered(const State& state, HeroId id) {
  const std::optional<Conversation>& talk = state.hero(id).conversation;
  if (!talk || !state.is_in(state.hero(id).room, talk->with) || state.fight_of(id) != nullptr) {
    return {};
  }
  const Dialogue* dialogue = find_in(state.world.dialogues, state.world.kind(talk->with).dialogue);
  const Node* node = dialogue != nullptr ? find_in(dialogue->nodes, talk->node) : nullptr;
  if (node == nullptr) {
    return {};
  }
  std::vector<const Reply*> replies;
  for (const TriggerId one : talk->offered) {
    // Replies that are worded alike share an id. The first that is open is meant.
    const Reply* found = nullptr;
    for (const Reply& reply : node->replies) {
      if (reply.id == one && !contains(replies, &reply) &&
          (found == nullptr || !is_open_to(state, id, talk->with, *found))) {
        found = &reply;
      }
    }
    if (found == nullptr) {
      return {};
    }
    replies.push_back(found);
  }
  return replies;
}

bool can_go_on(const State& state, HeroId id, Creature creature) {
  return state.is_in(state.hero(id).room, creature) && state.fight_of(id) == nullptr;
}

/// The node whose replies follow that one's text.
NodeId node_with_replies(const Dialogue& dialogue, NodeId node) {
  for (std::size_t hops = 0; dialogue.nodes.at(node).replies_of && hops < dialogue.nodes.size();
       ++hops) {
    node = dialogue.nodes.at(node).replies_of;
  }
  return node;
}

/// None if the creature has no conversation for the hero.
NodeId first_node(const State& state, HeroId id, Creature creature) {
  if (const Dialogue* dialogue =
          find_in(state.world.dialogues, state.world.kind(creature).dialogue);
      dialogue != nullptr && can_go_on(state, id, creature)) {
    for (const auto& [condition, node] : dialogue->starts) {
      if (holds(state, condition, talk_with(state, id, creature))) {
        return node;
      }
    }
  }
  return {};
}

void visit_node(Change& change, HeroId id, Creature creature, NodeId node_id, bool opens) {
  const Dialogue& dialogue = change.world.dialogues.at(change.world.kind(creature).dialogue);
  const Node& node = dialogue.nodes.at(node_id);
  const Cause cause = talk_with(change, id, creature);
  linger(change, cause.room, creature);
  change.tell(change.companions(id),
              event::Spoke{id, creature, node.text, opens, blanks_for(change, cause, node.text)});
  run_effects(change, cause, node.effects);
  review_quests(change, id);

  Conversation talk{creature, node_with_replies(dialogue, node_id), {}};
  event::Offered offer{{}, creature};
  for (const Reply& reply : dialogue.nodes.at(talk.node).replies) {
    if (is_open_to(change, id, creature, reply)) {
      talk.offered.push_back(reply.id);
      offer.replies.push_back(reply.text);
    }
  }
  if (!talk.offered.empty() && can_go_on(change, id, creature)) {
    change.heroes.edit(id).conversation = std::move(talk);
    change.tell({id}, std::move(offer));
  }
}

}  // namespace

void talk(Change& change, HeroId id, Creature creature) {
  const RoomId room = change.hero(id).room;
  if (!change.is_in(room, creature)) {
    change.refuse(id, Refusal::NotHere);
    return;
  }
  if (change.is_asleep(room, creature)) {
    change.refuse(id, Refusal::Asleep, creature);
    return;
  }
  if (change.hero(id).conversation) {
    change.heroes.edit(id).conversation.reset();
  }
  const CreatureKind& kind = change.world.kind(creature);
  const std::size_t variant = change.variant(kind.greeting, id, creature);
  bool answered = false;
  if (change.fight_of(id) == nullptr) {
    answered = review_quests(change, id, creature.kind);
    for (const HeroId companion : change.companions(id)) {
      if (companion != id && change.world.is_shared()) {
        review_quests(change, companion, creature.kind);
      }
    }
    answered = fire(change, {id, creature, verb::kTalk, {}}) || answered;
  }
  if (const NodeId node = first_node(change, id, creature)) {
    visit_node(change, id, creature, node, true);
  } else if (!answered) {
    change.tell({id}, event::Greeted{creature, variant});
  }
}

void answer(Change& change, HeroId id, int number) {
  const std::vector<const Reply*> replies = offered(change, id);
  if (number < 1 || std::cmp_greater(number, replies.size()) ||
      !is_open_to(change, id, change.hero(id).conversation->with,
                  *replies[static_cast<std::size_t>(number - 1)])) {
    change.refuse(id, Refusal::NoSuchAnswer);
    return;
  }
  const Reply& reply = *replies[static_cast<std::size_t>(number - 1)];
  const Creature creature = std::exchange(change.heroes.edit(id).conversation, std::nullopt)->with;
  if (reply.once) {
    note_outline(change, reply.list);
    change.edit_story(id).spent.insert(stable_id(change, reply.list, reply.id));
  }
  change.tell(change.companions(id), event::Answered{id, reply.text, creature});
  run_effects(change, {id, change.hero(id).room, creature, {}, reply.once}, reply.effects);
  if (reply.next && can_go_on(change, id, creature)) {
    visit_node(change, id, creature, reply.next, false);
  }
}

std::vector<std::string> opening_replies(const State& state, HeroId id, Creature creature) {
  std::vector<std::string> texts;
  if (const NodeId node = first_node(state, id, creature)) {
    const Dialogue& dialogue = state.world.dialogues.at(state.world.kind(creature).dialogue);
    for (const Reply& reply : dialogue.nodes.at(node_with_replies(dialogue, node)).replies) {
      if (is_open_to(state, id, creature, reply)) {
        texts.push_back(reply.text);
      }
    }
  }
  return texts;
}

std::vector<std::string> replies_on_offer(const State& state, HeroId id) {
  std::vector<std::string> texts;
  for (const Reply* reply : offered(state, id)) {
    texts.push_back(reply->text);
  }
  return texts;
}

}  // namespace world
