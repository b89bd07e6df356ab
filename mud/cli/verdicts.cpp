#include "mud/cli/verdicts.h"

#include <fmt/core.h>

#include "world/analysis/planning/names.h"

namespace mud {
namespace {

using Walkthrough = Findings::Walkthrough;

void write_list(JsonWriter& json, const char* key, const std::vector<std::string>& texts) {
  json.Key(key);
  json.StartArray();
  for (const std::string& text : texts) {
    json.String(text.c_str());
  }
  json.EndArray();
}

void write_flag(JsonWriter& json, const char* key, bool flag) {
  json.Key(key);
  json.Bool(flag);
}

std::vector<std::string> keys_of(const world::World& world,
                                 const std::vector<world::ClassId>& classes) {
  std::vector<std::string> keys;
  for (const world::ClassId id : classes) {
    if (id) {
      keys.push_back(world.classes.at(id).key);
    }
  }
  return keys;
}

void write_walkthrough(JsonWriter& json, const world::World& world,
                       const Walkthrough& walkthrough) {
  json.StartObject();
  std::vector<std::string> names;
  for (std::size_t hero = 0; hero < walkthrough.classes.size(); ++hero) {
    names.emplace_back(stand_in_name(hero));
  }
  write_list(json, "heroes", names);
  write_list(json, "classes", keys_of(world, walkthrough.classes));
  json.Key("commands");
  json.StartArray();
  for (const Walkthrough::Line& line : walkthrough.lines) {
    json.StartObject();
    write_text(json, "hero", names.at(line.hero));
    write_text(json, "command", line.command);
    json.EndObject();
  }
  json.EndArray();
  write_number(json, "seed", walkthrough.seed);
  write_flag(json, "dice", walkthrough.dice_matter);
  write_list(json, "fights_taken_as_won", walkthrough.fights_assumed);
  json.EndObject();
}

std::string indented(const std::vector<std::string>& commands) {
  std::string lines;
  for (const std::string& command : commands) {
    lines += "    " + command + "\n";
  }
  return lines;
}

/// "'ox' and 'owl'".
std::string classes_of(const world::World& world, const std::vector<world::ClassId>& classes) {
  std::string all;
  const std::vector<std::string> keys = keys_of(world, classes);
  for (std::size_t at = 0; at < keys.size(); ++at) {
    all += fmt::format("{}'{}'", at == 0 ? "" : at + 1 == keys.size() ? " and " : ", ", keys[at]);
  }
  return all;
}

std::string describe(const world::World& world, const Walkthrough& walkthrough, bool is_own) {
  const std::size_t heroes = walkthrough.classes.size();
  const std::string classes = classes_of(world, walkthrough.classes);
  std::string text = fmt::format(
      "{}: winnable {}{}in {}", world.id, heroes > 1 ? fmt::format("by {} heroes ", heroes) : "",
      classes.empty() ? "" : "as " + classes + " ", counted(walkthrough.lines.size(), "command"));
  if (is_own) {
    text += ", by its own walkthrough";
  } else if (!walkthrough.fights_assumed.empty()) {
    text += fmt::format(", taking as won {} that `simulate` shows can be won: {}",
                        counted(walkthrough.fights_assumed.size(), "fight"),
                        world::planning::listed(walkthrough.fights_assumed));
  }
  if (heroes > 1) {
    text += world.allows_split
                ? ", in `party mode free`"
                : fmt::format(", with {} leading in `party mode leader`", stand_in_name(0));
  }
  if (walkthrough.dice_matter && walkthrough.fights_assumed.empty()) {
    text += fmt::format("; its fights and chances were won with {} {}",
                        heroes > 1 ? "the seed" : "--seed", walkthrough.seed);
  }
  return text + "\n" + (is_own ? "" : indented(walkthrough.script()));
}

std::string describe_dead_ends(const std::string& id, const Findings& findings) {
  std::string text;
  for (const Findings::DeadEnd& dead_end : findings.dead_ends) {
    text += id + ": dead end" +
            (dead_end.seed == 1 ? "" : fmt::format(" (--seed {})", dead_end.seed)) + ": " +
            dead_end.reason + "\n" + indented(dead_end.commands);
  }
  return text + id +
         (!findings.complete           ? ": not every state was searched for dead ends\n"
          : findings.dead_ends.empty() ? ": no dead ends\n"
                                       : ": every state was searched for dead ends\n");
}

}  // namespace

std::string counted(std::size_t count, const std::string& noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string describe(const world::World& world, const Findings& findings) {
  const std::string& id = world.id;
  if (findings.verdict != world::Verdict::Winnable) {
    return fmt::format("{}: {}: {}\n", id, name_of(findings.verdict), findings.reason);
  }
  std::string text = findings.own ? describe(world, *findings.own, true) : "";
  if (findings.own && !findings.walkthroughs.empty()) {
    text += id + ": it is also proved without that walkthrough\n";
  }
  for (const Walkthrough& walkthrough : findings.walkthroughs) {
    text += describe(world, walkthrough, false);
  }
  for (const auto& [classes, reason] : findings.losers) {
    text += fmt::format("{}: not winnable as {}: {}\n", id, classes_of(world, classes), reason);
  }
  if (findings.heroes() > 1 && !findings.reason.empty()) {
    text += fmt::format("{}: not winnable by one hero: {}\n", id, findings.reason);
  }
  if (findings.heroes() > 1 && !findings.needs_party) {
    text += id + ": no win by fewer was found, but one is not ruled out\n";
  }
  return findings.heroes() == 1 ? text + describe_dead_ends(id, findings) : text;
}

void write_findings(JsonWriter& json, const world::World& world, const Findings& findings) {
  // One that takes fights as won would not win if it were typed.
  const Walkthrough lone = findings.lone() != nullptr && findings.lone()->fights_assumed.empty()
                               ? *findings.lone()
                               : Walkthrough();
  write_text(json, "verdict", std::string(name_of(findings.verdict)));
  write_text(json, "reason", findings.reason);
  write_number(json, "heroes", findings.heroes());
  write_flag(json, "fewest",
             findings.heroes() == 1 || (findings.heroes() > 1 && findings.needs_party));
  write_list(json, "walkthrough", lone.commands());
  write_number(json, "seed", lone.seed);
  write_flag(json, "dice", lone.dice_matter);
  json.Key("walkthroughs");
  json.StartArray();
  for (const Walkthrough& walkthrough : findings.walkthroughs) {
    write_walkthrough(json, world, walkthrough);
  }
  json.EndArray();
  json.Key("dead_ends");
  json.StartArray();
  for (const Findings::DeadEnd& dead_end : findings.dead_ends) {
    json.StartObject();
    write_list(json, "commands", dead_end.commands);
    write_text(json, "reason", dead_end.reason);
    write_number(json, "seed", dead_end.seed);
    json.EndObject();
  }
  json.EndArray();
  write_flag(json, "complete", findings.complete);
}

}  // namespace mud
