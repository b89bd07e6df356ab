#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "world/load/draft.h"

namespace world {

namespace {

constexpr std::size_t kMostReplies = 20;

/// Adds a reply or a step to the outline of its list. `names` has the list's ids so far.
void outline(Draft& draft, ListId list, OutlineEntry entry, const Value& id,
             std::unordered_set<std::string>& names) {
  if (const std::string name = id.word(); !name.empty() && !names.insert(name).second) {
    id.warning("the id " + quote(name) + " is already taken here, and is ignored");
  } else {
    entry.name = id.digest();
  }
  entry.kept = entry.id;
  draft.world.outlines[list].entries.push_back(entry);
}

void read_node(Draft& draft, const Value& value, const Dialogue& dialogue, Node& node,
               std::unordered_set<std::string>& names) {
  node.origin = value.place();
  if (value.is(Json::Type::String)) {
    node.text = value.text();
    return;
  }
  Fields fields(value, keys::kDialogueNode);
  node.text = fields.get("text").text();
  node.effects = read_effects(draft, fields.get("effect"));
  const Value next = fields.get("next");
  node.replies_of = draft.refer(next, dialogue.nodes, "node of this dialogue");
  const Value options = fields.get("options");
  for (const Value& one : options.list()) {
    Fields option(one, keys::kOption);
    const std::string text = option.get("text").text();
    const Value effects = option.get("effect");
    const Value id = read_first_id(option);
    const Reply& reply = node.replies.emplace_back(
        Reply{TriggerId::of(dialogue.key + "\n" + node.key + "\n" + text), text,
              read_condition(draft, option.get("if")), option.get("once").flag(),
              read_effects(draft, effects),
              draft.refer(option.get("next"), dialogue.nodes, "node of this dialogue"),
              reply_list(dialogue.key)});
    if (reply.once) {
      std::uint64_t shape = 0;
      for (const Value& effect : effects.list()) {
        for (const Json& member : effect.json().children()) {
          shape += TriggerId::of(bare(member.key())).value;
        }
      }
      outline(draft, reply.list,
              {.id = reply.id,
               .text = TriggerId::of(text).value,
               .work = effects.digest(),
               .shape = shape},
              id, names);
    }
  }
  if (node.replies.size() > kMostReplies) {
    options.key_error(fmt::format("there are more than the limit of {} options", kMostReplies));
  } else if (next && !node.replies.empty()) {
    next.key_error("a node has 'options' or 'next', not both");
  }
}

void read_dialogue(Draft& draft, const Value& value, Dialogue& dialogue) {
  Fields fields(value, keys::kDialogue);
  read_formerly(draft, fields, Category::Dialogue, dialogue.key);
  read_intended(draft, fields, "dialogue " + dialogue.key);
  const std::vector<Value> nodes = fields.get("nodes").members();
  std::unordered_set<std::string> names;
  define_each(nodes, dialogue.nodes,
              [&](const Value& one, Node& node) { read_node(draft, one, dialogue, node, names); });
  for (const Value& start : fields.get("start").list()) {
    if (!start.is(Json::Type::Object)) {
      dialogue.starts.emplace_back(Condition(),
                                   draft.refer(start, dialogue.nodes, "node of this dialogue"));
      continue;
    }
    Fields choice(start, keys::kDialogueStart);
    Condition condition = read_condition(draft, choice.get("if"));
    dialogue.starts.emplace_back(
        std::move(condition),
        draft.refer(choice.get("node"), dialogue.nodes, "node of this dialogue"));
  }
  if (dialogue.starts.empty() && !nodes.empty()) {
    dialogue.starts.emplace_back(Condition(), NodeId::of(nodes.front().key()));
  }
}

void read_step(Draft& draft, const Value& value, Quest& quest,
               std::unordered_set<std::string>& names) {
  Fields fields(value, keys::kStep);
  const World& world = draft.world;
  const std::array goals{fields.get("kill"), fields.get("fetch"), fields.get("reach"),
                         fields.get("talk")};
  const auto& [kill, fetch, reach, talk] = goals;
  if (value.is(Json::Type::Object) &&
      std::count_if(goals.begin(), goals.end(),
                    [](const Value& goal) { return static_cast<bool>(goal); }) != 1) {
    value.error("a step needs just one of 'kill', 'fetch', 'reach' and 'talk'");
  }
  const Step& step = quest.steps.emplace_back(
      Step{fields.get("text").text(), draft.refer(kill, world.creatures, "creature"),
           draft.refer(fetch, world.items, "item"), draft.node_named(reach),
           draft.refer(fetch ? fields.get("to") : talk, world.creatures, "creature"),
           fields.get("count").number(), read_effects(draft, fields.get("effect")),
           QuestId::of(quest.key)});
  const ListId list = steps_of(QuestId::of(quest.key));
  outline(draft, list,
          {.id = TriggerId{list.value}.then(std::to_string(quest.steps.size())),
           .text = TriggerId::of(step.text).value,
           .work = ((step.kill.value * 31 + step.fetch.value) * 31 + step.reach.value) * 31 +
                   step.talk.value},
          read_first_id(fields), names);
}

void read_quest(Draft& draft, const Value& value, Quest& quest) {
  Fields fields(value, keys::kQuest);
  read_formerly(draft, fields, Category::Quest, quest.key);
  draft.world.quest_order.push_back(QuestId::of(quest.key));
  quest.origin = value.place();
  read_intended(draft, fields, "quest " + quest.key);
  quest.title = fields.get("title").word();
  quest.summary = fields.get("summary").text();
  quest.automatic = fields.get("automatic").flag();
  quest.repeat = read_real_time(draft, fields.get("repeat"));
  const Value steps = fields.get("steps");
  std::unordered_set<std::string> names;
  for (const Value& step : steps.list()) {
    read_step(draft, step, quest, names);
  }
  if (steps && quest.steps.empty()) {
    steps.error("a quest needs at least one step");
  }
  quest.reward = read_effects(draft, fields.get("reward"));
}

}  // namespace

DialogueId read_dialogue_of(Draft& draft, const Value& value, const std::string& creature) {
  if (!value.is(Json::Type::Object)) {
    return draft.refer(value, draft.world.dialogues, "dialogue");
  }
  const std::string key = own_dialogue_key(creature);
  draft.later.emplace_back([&draft, value, key] {
    read_dialogue(
        draft, value,
        draft.world.dialogues.try_emplace(DialogueId::of(key), Dialogue{key}).first->second);
  });
  return DialogueId::of(key);
}

void read_story(Draft& draft, const Sections& sections) {
  draft.later.emplace_back([&draft, &sections] {
    define_each(sections.dialogues, draft.world.dialogues,
                [&](const Value& value, Dialogue& one) { read_dialogue(draft, value, one); });
    define_each(sections.quests, draft.world.quests,
                [&](const Value& value, Quest& one) { read_quest(draft, value, one); });
  });
}

}  // namespace world
