#include <fmt/core.h>

#include <array>

#include "world/load/draft.h"
#include "world/model/contains.h"
#include "world/text/suggest.h"
#include "world/text/unicode.h"

namespace world {
namespace {

constexpr std::size_t kMostSynonyms = 20;

std::string read_verb(const Value& action) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 8> kSynonyms{{
      {"grab", verb::kTake},
      {"get", verb::kTake},
      {"pickup", verb::kTake},
      {"pick up", verb::kTake},
      {"look", verb::kExamine},
      {"look at", verb::kExamine},
      {"x", verb::kExamine},
      {"quaff", "drink"},
  }};
  const std::string written = action.word();
  std::string result = phrase_of(written);
  if (result.empty() && !written.empty()) {
    action.error("an action must be a word that players can type, not " + quote(written));
  }
  for (const auto& [synonym, meaning] : kSynonyms) {
    if (result == synonym) {
      result = meaning;
    }
  }

  return result;
}

/// The internal verb, such as verb::kEnter, if `word` names an event of this type of owner; else
/// empty.
std::string_view happening(Owner owner, std::string_view word, bool has_phrases) {
  constexpr std::array<std::pair<Owner, std::string_view>, 7> kHappenings{
      {{Owner::Room, verb::kEnter},
       {Owner::Room, verb::kLeave},
       {Owner::Room, verb::kChange},
       {Owner::Exit, verb::kPass},
       {Owner::Creature, verb::kTalk},
       {Owner::Creature, verb::kAttack},
       {Owner::Creature, verb::kDeath}}};
  for (const auto& [whose, name] : kHappenings) {
    if (whose == owner && name.substr(1) == word) {
      return name;
    }
  }
  return word == verb::kSay.substr(1) && (has_phrases || owner != Owner::Item) ? verb::kSay : "";
}

TriggerPattern read_action(Draft& draft, Fields& fields, const Value& action, Owner owner) {
  TriggerPattern pattern{read_verb(action), {}, {}, {}};
  const Value phrases = pattern.verb == verb::kSay.substr(1) ? fields.get("words") : Value();
  if (const std::string_view own = happening(owner, pattern.verb, static_cast<bool>(phrases));
      !own.empty()) {
    pattern.verb = own;
  } else {
    draft.world.verbs.insert(pattern.verb);
  }
  for (const Value& phrase : phrases.list()) {
    pattern.phrases.push_back(phrase_of(phrase.word()));
  }
  if (pattern.verb == verb::kSay && (pattern.phrases.empty() || contains(pattern.phrases, ""))) {
    action.error("a 'say' trigger needs 'words' that can be spoken");
  }
  return pattern;
}

TriggerPattern read_pattern(Draft& draft, Fields& fields, const Value& action, Owner owner,
                            const std::string& key) {
  TriggerPattern pattern = read_action(draft, fields, action, owner);
  const Value target = fields.get("target");
  if (target.is(Json::Type::Object)) {
    const auto [room, exit] = read_place(draft, target, false);
    pattern.room = room;
    if (exit != nullptr) {
      pattern.target = exit->door;
    }
  } else if (target && (owner != Owner::Item || trimmed(target.json().text()) != key)) {
    pattern.target = read_thing(draft, target);
  }
  return pattern;
}

/// Adds a copy of the last trigger for each of these actions that is a verb it has not got.
void add_synonyms(Draft& draft, Fields& fields, const std::vector<Value>& actions, Owner owner,
                  std::vector<Trigger>& triggers) {
  std::vector<std::string> verbs{triggers.back().pattern.verb};
  for (std::size_t i = 1; i < actions.size(); ++i) {
    TriggerPattern own = read_action(draft, fields, actions[i], owner);
    if (!contains(verbs, own.verb)) {
      Trigger copy = triggers.back();
      copy.pattern.verb = verbs.emplace_back(std::move(own.verb));
      copy.pattern.phrases = std::move(own.phrases);
      copy.is_synonym = true;
      triggers.push_back(std::move(copy));
    }
  }
}

}  // namespace

void read_triggers(Draft& draft, const Value& list, Owner owner, const std::string& key,
                   std::vector<Trigger>& triggers) {
  if (!list) {
    return;
  }
  draft.later.emplace_back([&draft, list, owner, key, &triggers] {
    std::unordered_map<std::string, int> ordinals;
    const std::string whose = std::to_string(static_cast<int>(owner)).append(key).append("\n");
    Outline outline;
    for (const Value& value : list.list()) {
      Fields fields(value, keys::kTrigger);
      const Value action = fields.get("action");
      const std::vector<Value> actions = action.list();
      if (action && (actions.empty() || actions.size() > kMostSynonyms)) {
        action.error(fmt::format("a trigger has from 1 to {} actions", kMostSynonyms));
        continue;
      }
      TriggerPattern pattern =
          read_pattern(draft, fields, action ? actions.front() : action, owner, key);
      const Value id = fields.get("id");
      // Saved games hold ids made from the verb without its marks, so that must not change.
      const std::string verb = without_marks(pattern.verb);
      const std::string name = id ? id.word() : fmt::format("{} {}", verb, ++ordinals[verb]);
      const Value effects = fields.get("effect");
      const Trigger& trigger = triggers.emplace_back(Trigger{
          TriggerId::of(whose + name), std::move(pattern), read_condition(draft, fields.get("if")),
          fields.get("fail").text(), fields.get("once").flag(), fields.get("delay").number(),
          read_effects(draft, effects), ListId::of(whose)});
      if (trigger.delay > 0) {
        draft.world.delayed[trigger.id] = trigger.effects;
      }
      if (trigger.once || trigger.delay > 0) {
        outline.entries.push_back({trigger.id, trigger.id, id.digest(),
                                   TriggerId{fields.get("target").digest()}.then(verb).value,
                                   effects.digest()});
      }
      add_synonyms(draft, fields, actions, owner, triggers);
    }
    if (!outline.entries.empty()) {
      draft.world.outlines[ListId::of(whose)] = std::move(outline);
    }
  });
}

TriggerPattern read_part_pattern(Draft& draft, const Value& value, const std::string& parent) {
  if (value.is(Json::Type::String)) {
    return {*draft.world.verbs.insert(read_verb(value)).first, {}, {}, {}};
  }
  Fields fields(value, keys::kSubitemAction);
  return read_pattern(draft, fields, fields.get("action"), Owner::Item, parent);
}

}  // namespace world
