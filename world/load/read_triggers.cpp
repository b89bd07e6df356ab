#include <fmt/core.h>

#include <array>

#include "world/load/draft.h"
#include "world/model/contains.h"
#include "world/text/suggest.h"
#include "world/text/unicode.h"

namespace world {
namespace {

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

TriggerPattern read_pattern(Draft& draft, Fields& fields, Owner owner, const std::string& key) {
  const Value action = fields.get("action");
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
      TriggerPattern pattern = read_pattern(draft, fields, owner, key);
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
  return read_pattern(draft, fields, Owner::Item, parent);
}

}  // namespace world
