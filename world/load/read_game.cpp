#include <fmt/core.h>

#include "world/load/draft.h"
#include "world/model/contains.h"

namespace world {
namespace {

void read_shared_rules(Draft& draft, Fields& fields) {
  World& world = draft.world;
  const auto shared_only = [&](KeyName key) {
    const Value value = fields.get(key);
    if (value && !world.is_shared()) {
      value.key_warning(quote(key.name) + " has no effect unless 'mode' is 'shared'");
    }
    return value;
  };
  world.tick_seconds = shared_only("tick-seconds").number();
  world.fallen_drop_items = shared_only("fall-penalty").choice() == "drop-items";
  world.allows_recall = shared_only("recall").flag();
  Fields respawn(shared_only("respawn"), keys::kRespawn);
  world.respawn.seconds = respawn.get("seconds").number();
  world.respawn.decay_seconds = respawn.get("decay-seconds").number();
  for (const Value& status : respawn.get("statuses").list()) {
    world.respawn.statuses.push_back(name_status(draft, status, status.word()));
  }
}

void read_ending(Draft& draft, const Value& value, std::optional<Condition>& ending) {
  if (!value) {
    return;
  }
  draft.later.emplace_back([&draft, value, &ending] {
    ending = read_condition(draft, value);
    if (draft.world.is_shared()) {
      value.key_warning("a shared world never ends, so this has no effect");
      ending.reset();
    }
  });
}

void read_hints(Draft& draft, const Value& list) {
  draft.later.emplace_back([&draft, list] {
    for (const Value& value : list.list()) {
      Fields fields(value, keys::kHint);
      Hint hint{.condition = read_condition(draft, fields.get("if")), .origin = value.place()};
      const Value texts = fields.get("texts");
      for (const Value& text : texts.list()) {
        hint.texts.push_back(text.text());
      }
      if (!hint.texts.empty() && !contains(hint.texts, "")) {
        hint.id = HintId::of(hint.texts.front());
        draft.world.hints.push_back(std::move(hint));
      } else if (texts) {
        texts.error("a hint needs at least one text, and none can be empty");
      }
    }
  });
}

void read_achievements(Draft& draft, const Value& section) {
  constexpr std::size_t kMostAchievements = 500;
  const std::vector<Value> values = section.members();
  if (values.size() > kMostAchievements) {
    section.key_error(
        fmt::format("there are more than the limit of {} achievements", kMostAchievements));
    return;
  }
  if (!values.empty() && !draft.world.is_shared()) {
    section.key_warning("'achievements' has no effect unless 'mode' is 'shared'");
  }
  // Their ids come first, since any condition may name one.
  for (const Value& value : values) {
    const std::string key(value.key());
    draft.later.emplace_back([&draft, value, index = draft.world.achievements.size()] {
      Fields fields(value, keys::kAchievement);
      Achievement& one = draft.world.achievements[index];
      one.title = fields.get("title").word();
      one.summary = fields.get("summary").text();
      one.hidden = fields.get("hidden").flag();
      one.condition = read_condition(draft, fields.get("if"));
      one.reward = read_effects(draft, fields.get("reward"));
    });
    draft.world.achievements.push_back(
        {.id = AchievementId::of(key), .key = key, .origin = value.place()});
  }
}

void read_growth(Draft& draft, Fields& fields) {
  World& world = draft.world;
  Fields hero(fields.get("hero"), keys::kHero);
  Fields stats(hero.get("stats"), keys::kHeroStats);
  world.hero = read_stats(stats);
  world.per_level = read_bonus(hero.get("per-level"));
  world.kit = read_kit(draft, hero);
  for (const Value& total : fields.get("experience").list()) {
    const int least = world.experience.empty() ? 1 : world.experience.back() + 1;
    world.experience.push_back(total.number_within(least, kLargestNumber, least));
  }
  world.flee_chance = fields.get("flee-chance").number();
  Fields scaling(fields.get("party-scaling"), keys::kPartyScaling);
  world.scaling_hp = scaling.get("hp").number();
  world.scaling_damage = scaling.get("damage").number();
}

}  // namespace

void read_intended(Draft& draft, Fields& fields, const std::string& thing) {
  for (const Value& value : fields.get("intended").list()) {
    const std::string_view warning = value.choice();
    draft.world.intended.insert(std::string(warning) + (thing.empty() ? "" : " ") + thing);
  }
}

void read_game(Draft& draft, const std::vector<Value>& sections) {
  World& world = draft.world;
  Fields fields(sections, keys::kGame);
  const Value title = fields.get("title");
  world.title = title ? title.word() : world.id;
  world.summary = fields.get("summary").text();
  world.intro = fields.get("intro").text();
  world.victory = fields.get("victory").text();
  world.defeat = fields.get("defeat").text();
  if (fields.get("mode").choice() == "shared") {
    world.mode = WorldMode::Shared;
  }
  world.draft = fields.get("draft").flag();
  world.builders = read_builders(fields);
  static_cast<void>(fields.get("extends").word());  // See overlay.h.
  world.start = draft.node_named(fields.get("start"));
  if (!world.start && !world.room_order.empty()) {
    world.start = world.room_order.front();
  }

  read_growth(draft, fields);
  read_hints(draft, fields.get("hints"));
  read_achievements(draft, fields.get("achievements"));
  world.classless = fields.get("classless").flag();
  const Value day = fields.get("day");
  Fields length(day, keys::kDay);
  world.day = {length.get("points").number(), length.get("start-hour").number()};
  world.uses.hours = world.uses.hours || day;
  world.script = read_triggers(draft, fields, Owner::Game, "", world.triggers);
  world.triggers_origin = fields.get("triggers") ? fields.get("triggers").place() : "";
  for (const Value& response : fields.get("responses").members()) {
    world.responses[*world.verbs.insert(read_typed_key(response)).first] = response.text();
  }
  const Value win = fields.get("win-condition");
  world.origin = win ? win.place() : "";
  read_ending(draft, win, world.win);
  read_ending(draft, fields.get("lose-condition"), world.lose);
  world.round_seconds = fields.get("round-seconds").number();
  world.rest_hp = fields.get("rest-hp").number();
  world.rest_mana = fields.get("rest-mana").number_or(world.rest_hp);
  world.harm_heroes = fields.get("harm-heroes").flag();
  world.harm_peaceful = fields.get("harm-peaceful").flag();
  world.allows_split = fields.get("split").flag();
  read_shared_rules(draft, fields);
  read_intended(draft, fields, "");
  for (const Value& command : fields.get("walkthrough").list()) {
    world.walkthrough.push_back(command.text());
  }
  world.walkthrough_seed = fields.get("walkthrough-seed").number();
}

}  // namespace world
