#include <fmt/core.h>

#include <array>

#include "world/load/draft.h"
#include "world/model/contains.h"
#include "world/model/footprint.h"
#include "world/text/suggest.h"
#include "world/text/unicode.h"

namespace world {
namespace {

constexpr std::size_t kMostSynonyms = 20;

/// Folded, with one spelling for each built-in action. Empty if it has no word.
std::string verb_of(std::string_view written) {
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
  std::string result = phrase_of(written);
  for (const auto& [synonym, meaning] : kSynonyms) {
    if (result == synonym) {
      result = meaning;
    }
  }

  return result;
}

std::string read_verb(const Value& action) {
  const std::string written = action.word();
  std::string result = verb_of(written);
  if (result.empty() && !written.empty()) {
    action.error("an action must be a word that players can type, not " + quote(written));
  }
  return result;
}

void read_phrases(Fields& fields, const Value& action, TriggerPattern& pattern) {
  for (const Value& phrase : fields.get("words").list()) {
    pattern.phrases.push_back(phrase_of(phrase.word()));
  }
  if (pattern.phrases.empty() || contains(pattern.phrases, "")) {
    action.error("a 'say' trigger needs 'words' that can be spoken");
  }
}

void read_target(Draft& draft, Fields& fields, const std::string& own_id, TriggerPattern& pattern) {
  const Value target = fields.get("target");
  if (target.is(Json::Type::Object)) {
    const auto [room, exit] = Lookup(draft).place(target, false);
    pattern.room = room;
    if (exit != nullptr) {
      pattern.target = exit->door;
    }
  } else if (target && (own_id.empty() || trimmed(target.json().text()) != own_id)) {
    pattern.target = Lookup(draft).thing(target);
  }
}

/// Reads the triggers of one owner.
class TriggerReader {
 public:
  TriggerReader(Draft& draft, Owner owner, const std::string& key, ScriptId script,
                std::vector<Trigger>& triggers)
      : draft_(draft), owner_(owner), key_(key), script_(script), triggers_(triggers) {}

  void read(const Value& list) {
    for (const Value& value : list.list()) {
      read_one(value);
    }
    if (!outline_.entries.empty()) {
      draft_.world.outlines[list_] = std::move(outline_);
    }
    for (std::size_t i = 0; script_ && i < draft_.headings.at(script_).handlers.size(); ++i) {
      add_handler(draft_.headings.at(script_), i);
    }
  }

 private:
  /// The event that the verb names for this trigger; empty if it is a command.
  std::string_view event_of(Fields& fields, const std::string& verb) const {
    const std::string_view event = event_named(owner_, verb);
    const bool lacks_key = (event == verb::kSay && owner_ == Owner::Item && !fields.get("words")) ||
                           (verb::is_timer(event) && !fields.get("every")) ||
                           (verb::is_hourly(event) && !fields.get("at"));
    return lacks_key ? "" : event;
  }

  void read_times(Fields& fields, TriggerPattern& pattern) const {
    if (verb::is_timer(pattern.verb)) {
      const Value every = fields.get("every");
      if (pattern.every = every.roll(); pattern.every.least() < 1) {
        every.error("a timer needs at least 1 tick between two firings");
      }
    }
    for (const Value& hour :
         verb::is_hourly(pattern.verb) ? fields.get("at").list() : std::vector<Value>()) {
      draft_.world.uses.hours = true;
      pattern.at.set(static_cast<std::size_t>(hour.number()));
    }
  }

  TriggerPattern read_action(Fields& fields, const Value& action) const {
    TriggerPattern pattern{read_verb(action)};
    const bool is_typed = fields.get("typed").flag();
    if (const std::string_view event = is_typed ? "" : event_of(fields, pattern.verb);
        !event.empty()) {
      pattern.verb = event;
      pattern.takes = event == verb::kPay   ? Takes::Number
                      : event == verb::kWon ? Takes::Anything
                                            : Takes::Nothing;
    } else {
      draft_.world.verbs.insert(pattern.verb);
      if (const std::string doubt = is_typed ? "" : doubt_about(owner_, pattern.verb);
          !doubt.empty()) {
        action.warning(doubt + R"(; if it is meant as a command, add "typed": true)");
      }
    }
    if (pattern.verb == verb::kSay) {
      read_phrases(fields, action, pattern);
    }
    read_times(fields, pattern);
    if (pattern.verb == verb::kWon) {
      pattern.world = fields.get("world").word();
    }
    const Value takes = fields.get("takes");
    if (takes && is_command(pattern.verb)) {
      pattern.takes = takes.choice() == "number" ? Takes::Number : Takes::Text;
    } else if (takes && pattern.verb != verb::kPay) {
      takes.key_warning("'takes' has no effect on a built-in action");
    }
    return pattern;
  }

  /// Whether players type it, and nothing but triggers gives it a meaning.
  static bool is_command(std::string_view verb) {
    constexpr std::array kBuiltIn{verb::kTake,   verb::kDrop,   verb::kGive, verb::kExamine,
                                  verb::kRead,   verb::kSearch, verb::kUse,  verb::kOpen,
                                  verb::kClose,  verb::kUnlock, verb::kLock, verb::kWear,
                                  verb::kRemove, verb::kShow};
    return !verb.starts_with('!') && !contains(kBuiltIn, verb) && verb != "put";
  }

  /// Adds a copy of the last trigger for each of these actions that is a verb it has not got.
  void add_synonyms(Fields& fields, const std::vector<Value>& actions) {
    std::vector<std::string> verbs{triggers_.back().pattern.verb};
    for (std::size_t i = 1; i < actions.size(); ++i) {
      TriggerPattern own = read_action(fields, actions[i]);
      if (!contains(verbs, own.verb)) {
        verbs.push_back(own.verb);
        Trigger copy = triggers_.back();
        own.room = copy.pattern.room;
        own.target = copy.pattern.target;
        copy.pattern = std::move(own);
        copy.is_synonym = true;
        triggers_.push_back(std::move(copy));
      }
    }
  }

  static void check_price(const Trigger& trigger, const Value& action) {
    if (trigger.pattern.verb == verb::kPay &&
        std::any_of(trigger.effects.begin(), trigger.effects.end(), [](const Effect& one) {
          const EffectFootprint does = footprint_of(one);
          return does.lowers(Subject::Gold) || does.lowers(Subject::ItemCarried);
        })) {
      action.warning(
          R"('pay' fires when the gold has been handed over, and this takes more; if it is meant as a command, add "typed": true)");
    }
  }

  void read_one(const Value& value) {
    Fields fields(value, keys::kTrigger);
    const Value action = fields.get("action");
    const std::vector<Value> actions = action.list();
    if (action && (actions.empty() || actions.size() > kMostSynonyms)) {
      action.error(fmt::format("a trigger has from 1 to {} actions", kMostSynonyms));
      return;
    }
    TriggerPattern pattern = read_action(fields, action ? actions.front() : action);
    read_target(draft_, fields, owner_ == Owner::Item ? key_ : "", pattern);
    check_typed_placeholders(value, pattern);
    const Value id = read_first_id(fields);
    // Saved games hold ids made from the verb without its marks, so that must not change.
    const std::string verb = without_marks(pattern.verb);
    const std::string name = id ? id.word() : fmt::format("{} {}", verb, ++ordinals_[verb]);
    const Value effects = fields.get("effect");
    const Trigger& trigger = triggers_.emplace_back(
        Trigger{TriggerId{list_.value}.then(name), std::move(pattern),
                read_condition(draft_, fields.get("if")), fields.get("fail").text(),
                fields.get("once").flag(), fields.get("delay").number(),
                read_effects(draft_, effects), list_, false,
                read_real_time(draft_, fields.get("cooldown")), owner_ == Owner::Game, script_});
    check_price(trigger, action);
    if (trigger.delay > 0) {
      draft_.world.delayed[trigger.id] = trigger;
    }
    if (trigger.once || trigger.delay > 0 || trigger.cooldown > 0) {
      outline_.entries.push_back({trigger.id, trigger.id, id.digest(),
                                  TriggerId{fields.get("target").digest()}.then(verb).value,
                                  effects.digest()});
    }
    add_synonyms(fields, actions);
  }

  /// Each handler of a script is a trigger whose one effect is to call it.
  void add_handler(const ScriptHeading& heading, std::size_t index) {
    const std::string& name = heading.handlers[index].first;
    std::string spaced = name;
    std::replace(spaced.begin(), spaced.end(), '_', ' ');
    TriggerPattern pattern{verb_of(spaced)};
    if (const std::string_view event = event_named(owner_, pattern.verb); !event.empty()) {
      pattern.verb = event;
    } else if (pattern.verb.empty()) {
      heading.report(*draft_.report, Severity::Error, index,
                     "a handler needs a name that players can type");
      return;
    } else {
      draft_.world.verbs.insert(pattern.verb);
      if (const std::string doubt = doubt_about(owner_, pattern.verb); !doubt.empty()) {
        heading.report(*draft_.report, Severity::Warning, index, doubt);
      }
    }
    pattern.every = heading.every;
    pattern.at = verb::is_hourly(pattern.verb) ? ~Hours() : Hours();
    draft_.world.uses.hours = draft_.world.uses.hours || pattern.at.any();
    pattern.phrases = pattern.verb == verb::kSay ? heading.phrases : std::vector<std::string>();
    if (pattern.verb == verb::kPay) {
      pattern.takes = Takes::Number;
    } else if (pattern.verb == verb::kSay) {
      pattern.takes = pattern.phrases.empty() ? Takes::Anything : Takes::Nothing;
    } else if (pattern.verb == verb::kWon) {
      pattern.takes = Takes::Anything;
    } else if (is_command(pattern.verb)) {
      pattern.takes = heading.takes;
    }
    triggers_.push_back({.id = TriggerId{list_.value}.then("on.").then(name),
                         .pattern = std::move(pattern),
                         .effects = {{effect::Call{name, true}}},
                         .of_game = owner_ == Owner::Game,
                         .script = script_});
  }

  Draft& draft_;
  Owner owner_;
  const std::string& key_;
  ScriptId script_;
  std::vector<Trigger>& triggers_;
  const ListId list_ = trigger_list(owner_, key_);
  std::unordered_map<std::string, int> ordinals_;
  Outline outline_;
};

}  // namespace

ScriptId read_triggers(Draft& draft, Fields& fields, Owner owner, const std::string& key,
                       std::vector<Trigger>& triggers) {
  const Value list = fields.get("triggers");
  const ScriptId script =
      owner == Owner::Exit ? ScriptId() : read_script(draft, fields.get("script"));
  if (list || script) {
    draft.later.emplace_back([&draft, list, owner, key, script, &triggers] {
      TriggerReader(draft, owner, key, script, triggers).read(list);
    });
  }
  return script;
}

TriggerPattern read_part_pattern(Draft& draft, const Value& value, const std::string& parent) {
  if (value.is(Json::Type::String)) {
    return {*draft.world.verbs.insert(read_verb(value)).first};
  }
  Fields fields(value, keys::kSubitemAction);
  const Value action = fields.get("action");
  TriggerPattern pattern{read_verb(action)};
  if (pattern.verb == verb::spelt(verb::kSay) && fields.get("words")) {
    pattern.verb = verb::kSay;
    read_phrases(fields, action, pattern);
  } else {
    draft.world.verbs.insert(pattern.verb);
  }
  read_target(draft, fields, parent, pattern);
  return pattern;
}

}  // namespace world
