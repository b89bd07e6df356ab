#include "tests/support/random_world.h"

#include <map>
#include <set>
#include <string_view>
#include <vector>

#include "world/play/dice.h"

namespace test {
namespace {

using Rules = std::map<std::string, std::vector<std::string>, std::less<>>;

/// A grammar. `$name` is any one of the texts of that name, and a single quote is a double one.
const Rules& world_rules() {
  static const Rules rules{
      {"room", {"'a'", "'b'", "'c'"}},
      {"item", {"'gem'", "'rod'", "'gem'", "'rod'", "'bag'", "'bit'"}},
      {"npc", {"'rat'", "'elf'"}},
      {"status", {"'p'", "'q'"}},
      {"door", {"'ab'", "'bc'"}},
      {"class", {"'ox'", "'owl'"}},
      {"two", {"1", "2"}},
      {"whom",
       {"", "", "", "", "", ", 'target': 'hero'", ", 'target': 'hero'", ", 'target': '$crowd'"}},
      {"crowd",
       {"party", "self", "enemy", "enemies", "holder", "others", "everyone", "zone", "world"}},
      {"test",
       {"$status",
        "$status",
        "$status",
        "{'in': $room}",
        "{'in': $room}",
        "{'carries': $item}",
        "{'carries': $item}",
        "{'carries': $item, 'of': 'hero'}",
        "{'carries': $item, 'count': 2}",
        "{'lies': $item}",
        "{'lies': $item, 'room': $room}",
        "{'counter': 'n', 'at-least': $two}",
        "{'counter': 'n', 'at-most': 0}",
        "{'counter': 'n', 'equals': 2, 'of': 'hero'}",
        "{'door': $door, 'is': '$openness'}",
        "{'dead': $npc}",
        "{'occupied': $room, 'count': $two}",
        "{'quest': 'task', 'is': '$stage'}",
        "{'gold': $two}",
        "$rare_test"}},
      {"rare_test",
       {"{'level': 2}", "{'class': $class}", "{'effect': 'itch'}", "{'pet': 'elf'}",
        "{'hour': {'from': 6, 'to': 18}}", "{'number': 2}", "{'text': 'blue'}", "{'won': 'other'}",
        "{'achieved': 'feat'}", "{'banked': 1}", "{'channel': 'guild'}", "$health"}},
      {"health",
       {"{'source': 'player', 'condition': {'type': 'comparison', 'left': 'hp', 'symbol': '<', "
        "'right': 3}}"}},
      {"openness", {"locked", "unlocked", "open", "closed"}},
      {"stage", {"unstarted", "active", "done"}},
      {"condition",
       {"$test", "$test", "$test", "{'not': $test}", "[$test, $condition]",
        "{'any': [$test, $condition]}"}},
      {"effect",
       {"{'addStatus': $status$whom}",
        "{'addStatus': $status}",
        "{'addStatus': $status, 'duration': $two$whom}",
        "{'removeStatus': $status$whom}",
        "{'counter': 'n', 'add': $amount$whom}",
        "{'counter': 'n', 'set': $two$whom}",
        "{'statusUpdate': '$openness', 'target': $door}",
        "{'statusUpdate': 'unlocked', 'target': $door}",
        "{'reveal': $item}",
        "{'reveal': $door}",
        "{'give': $item$whom}",
        "{'take': $item}",
        "{'take': $item}",
        "{'spawn': $item}",
        "{'spawn': $item, 'room': $room}",
        "{'move': $room}",
        "{'gold': $amount$whom}",
        "{'hurt': $harm$whom}",
        "{'if': $condition, 'then': $effects, 'else': $effects}",
        "{'wait': $two}",
        "{'tell': 'Drip.', 'chance': 30}",
        "$rare_effect",
        "$rare_effect",
        "$rare_effect"}},
      {"rare_effect",
       {"{'spawn': $npc}",
        "{'remove': $npc}",
        "{'remove': 'self'}",
        "{'fight': $npc}",
        "{'send': $npc, 'room': $room}",
        "{'pet': 'elf'}",
        "{'xp': 5}",
        "{'heal': 2$whom}",
        "{'mana': 1}",
        "{'apply': 'itch'$whom}",
        "{'cure': 'itch'}",
        "{'quest': 'task'}",
        "{'quest': 'task'}",
        "{'class': $class}",
        "{'say': 'Ho.'}",
        "{'title': 'the Bold'}",
        "{'checkpoint': 'Here'}",
        "{'play': 'other'}",
        "{'pause': 1}",
        "{'addStatus': $status, 'chance': 50}",
        "{'move': $room, 'target': '$crowd'}",
        "{'if': {'carries': 'gem'}, 'then': [$theft, $effect]}"}},
      {"theft", {"{'take': 'gem'}, {'spawn': 'gem', 'room': $room}"}},
      {"amount", {"1", "1", "2", "-1"}},
      {"harm", {"1", "2", "9"}},
      {"effects", {"[$effect]", "[$effect]", "[$effect, $effect]", "[$effect, $effect, $effect]"}},
      {"guard", {"", "", "'if': $condition, ", "'if': $condition, 'fail': 'No.', "}},
      {"manner",
       {"", "", "", "", "", "'once': true, ", "'once': true, ", "'delay': $two, ",
        "'target': $target, ", "$rare_manner"}},
      {"rare_manner", {"", "'cooldown': {'seconds': 20}, ", "'once': true, 'delay': 1, "}},
      {"target", {"$item", "$npc", "{'room': $room}"}},
      {"body",
       {"$guard$manner'effect': $effects}", "$guard$manner'effect': $effects}",
        "$guard$manner'effect': $effects}",
        "'if': {'carries': 'gem'}, $manner'effect': [$effect, {'take': 'gem'}, $effect]}"}},
      {"any_action",
       {"'action': 'poke', ", "'action': 'poke', ", "'action': 'say', 'words': 'blue', ",
        "'action': 'search', ", "'action': 'examine', ", "'action': 'dial', 'takes': '$typed', "}},
      {"typed", {"number", "text"}},
      {"clock_action",
       {"'action': 'timer', 'every': $two, ", "'action': 'timer', 'every': $two, ",
        "'action': 'hour', 'at': 12, "}},
      {"room_trigger",
       {"{$any_action$body", "{$any_action$body", "{'action': 'enter', $body",
        "{'action': 'leave', $body", "{$clock_action$body",
        "{'action': 'change', 'once': true, $guard'effect': $effects}"}},
      {"item_trigger",
       {"{$any_action$body", "{'action': '$item_verb', $body", "{'action': '$item_verb', $body",
        "{$clock_action$body"}},
      {"item_verb", {"take", "drop", "give", "use", "use", "read", "eat", "wear", "remove"}},
      {"box_trigger",
       {"{'action': '$door_verb', $body", "{'action': 'put', $body", "$item_trigger"}},
      {"door_verb", {"open", "close", "lock", "unlock"}},
      {"exit_trigger",
       {"{'action': 'pass', $body",
        "{'action': 'pass', 'if': $condition, 'fail': 'No.', 'effect': []}",
        "{'action': '$door_verb', $body", "{$any_action$body"}},
      {"npc_trigger",
       {"{$any_action$body", "{'action': '$npc_verb', $body", "{'action': '$npc_verb', $body",
        "{'action': 'give', 'target': $item, $guard'effect': $effects}", "{$clock_action$body"}},
      {"npc_verb",
       {"talk", "attack", "death", "death", "greet", "round", "appear", "pay", "witness"}},
      {"game_trigger",
       {"{'action': '$game_verb', $body", "{$any_action$body", "{$clock_action$body",
        "{'action': 'change', 'once': true, $guard'effect': $effects}"}},
      {"game_verb", {"arrive", "level", "fall"}},
      {"room_triggers", {"", "", "$room_trigger", "$room_trigger, $room_trigger"}},
      {"item_triggers", {"", "$item_trigger", "$item_trigger", "$item_trigger, $item_trigger"}},
      {"box_triggers", {"", "", "$box_trigger"}},
      {"exit_triggers", {"", "", "", "$exit_trigger"}},
      {"npc_triggers", {"", "$npc_trigger", "$npc_trigger, $npc_trigger"}},
      {"game_triggers", {"", "", "", "$game_trigger"}},
      {"carry",
       {"'destination': 'inventory', ", "'destination': 'inventory', ", "'destination': 'hand', "}},
      {"item_trait",
       {"", "", "", "'hidden': true, ", "'light': $light, ", "'consumable': true, ",
        "'slot': 'head', ", "'damage': 2, ", "'damage': 1, 'on-hit': $effects, ", "'value': 2, ",
        "'counters': {'n': 1}, ", "'subitems': [{$chip, 'triggeractions': ['poke']}], "}},
      {"chip", {"'id': 'chip', 'name': 'chip', 'destination': 'inventory', 'gold': 1"}},
      {"plain_trait",
       {"", "", "'hidden': true, ", "'light': $light, ", "'consumable': true, ", "'slot': 'head', ",
        "'gold': 1, "}},
      {"light", {"true", "$status"}},
      {"lid", {"", "'status': 'closed', ", "'status': 'locked', 'key': 'rod', ", "'gold': 1, "}},
      {"box_carry", {"", "$carry"}},
      {"inside", {"", "'bit'", "'gem'"}},
      {"way",
       {"", "", "'status': 'closed', ", "'status': 'locked', ",
        "'status': 'locked', 'key': $item, ", "'hidden': true, "}},
      {"npc_trait",
       {"", "", "'aggressive': true, ", "'peaceful': true, ",
        "'peaceful': true, 'dialogue': 'chat', ",
        "'peaceful': true, 'shop': {'sells': ['rod'], 'buys': 100}, ",
        "'carries': [$item], 'gold': 1, 'xp': 5, ", "'wanders': 1, ",
        "'asleep': 50, 'aggressive': true, ", "'flees': 60, ", "'on-hit': $effects, ",
        "'phases': [{'below': 60, 'effect': $effects}], ", "'aggressive': true, 'chases': 2, "}},
      {"dark", {"", "", "", "'dark': true, "}},
      {"back", {"'west': 'b'", "'west': 'b'", "'down': 'a'", "'up': 'c'"}},
      {"game",
       {"", "", "", "'split': false, ", "'lose-condition': $test, ", "'rest-hp': 1, ",
        "'harm-peaceful': true, "}},
      {"kit", {"", "", "", "'items': [$item], ", "'gold': 2, "}},
      {"classless", {"true", "true", "true", "false"}},
      {"step",
       {"'reach': $room", "'kill': $npc", "'fetch': $item", "'talk': $npc",
        "'fetch': $item, 'to': $npc"}},
      {"automatic", {"true", "false"}},
      {"goal", {"{'in': 'c'}", "[{'in': 'c'}, $condition]", "[$test, $condition]", "$test"}},
      {"world", {R"({
'game': {$game'win-condition': $goal, 'classless': $classless, 'day': {'points': 24}, 'experience': [5],
  'hero': {$kit'stats': {'hp': 4, 'mana': 1, 'damage': 1}}, 'triggers': [$game_triggers],
  'achievements': {'feat': {'title': 'Feat', 'if': $status}}, 'hints': [HINTS]},
'graph': [{'id': 'a', 'name': 'A', 'east': 'b'}, {'id': 'b', 'name': 'B', 'west': 'a', 'east': 'c'}, {'id': 'c', 'name': 'C', $back}],
'rooms': {
  'a': {'description': '.', 'items': [IN_A], 'npcs': [AT_A], 'triggers': [$room_triggers],
    'exits': {'east': {'id': 'ab', $way'triggers': [$exit_triggers]}}},
  'b': {'description': '.', $dark'items': [IN_B], 'npcs': [AT_B], 'triggers': [$room_triggers],
    'exits': {'east': {'id': 'bc', $way'triggers': [$exit_triggers]}, 'west': {'triggers': [$exit_triggers]}}},
  'c': {'description': '.', $dark'items': [IN_C], 'npcs': [AT_C], 'triggers': [$room_triggers]}},
'items': {
  'gem': {'name': 'gem', $carry$item_trait'triggers': [$item_triggers]},
  'rod': {'name': 'rod', 'value': 1, $carry$plain_trait'triggers': [$item_triggers]},
  'bit': {'name': 'bit', $box_carry$plain_trait'triggers': [$item_triggers]},
  'bag': {'name': 'bag', $box_carry$lid'contents': [$inside], 'triggers': [$box_triggers]}},
'npcs': {
  'rat': {'name': 'rat', $npc_trait'stats': {'hp': 2, 'damage': 1}, 'triggers': [$npc_triggers]},
  'elf': {'name': 'elf', $npc_trait'stats': {'hp': $two}, 'triggers': [$npc_triggers]}},
'classes': {'ox': {'name': 'Ox', 'items': [$inside]}, 'owl': {'name': 'Owl', 'skills': ['hoot']}},
'skills': {'hoot': {'name': 'hoot', 'cost': 1, 'target': 'self', 'effect': [$instant]}},
'effects': {'itch': {'name': 'itch', 'duration': 2, 'damage': 1}},
'dialogues': {'chat': {'start': [{'if': $test, 'node': 'two'}, 'one'], 'nodes': {
  'one': {'text': '.', 'options': [{'text': 'Yes.', 'if': $condition, 'effect': $effects}, {'text': 'No.', 'once': true, 'next': 'two'}]},
  'two': {'text': '.', 'effect': $effects}}}},
'quests': {'task': {'title': 'Task', 'automatic': $automatic, 'steps': [{$step, 'text': '.', 'effect': $effects}], 'reward': $effects}}
})"}},
      {"instant", {"{'addStatus': $status}", "{'heal': 1}", "{'give': $item}"}},
  };
  return rules;
}

std::string expanded(std::string_view text, world::Dice& dice) {
  std::string result;
  for (std::size_t at = 0; at < text.size();) {
    if (text[at] != '$') {
      result += text[at] == '\'' ? '"' : text[at];
      ++at;
      continue;
    }
    const std::size_t end = text.find_first_not_of("abcdefghijklmnopqrstuvwxyz_", at + 1);
    const std::vector<std::string>& texts =
        world_rules().find(text.substr(at + 1, end - at - 1))->second;
    result += expanded(texts[dice.below(texts.size())], dice);
    at = std::min(end, text.size());
  }
  return result;
}

void fill_in(std::string& text, const std::string& mark, const std::string& with) {
  text.replace(text.find(mark), mark.size(), with);
}

/// A hint for each test of the game itself, with every choice of what it is about.
std::string hints_for_every_test() {
  std::vector<std::string> tests{"$status",
                                 "{'in': $room}",
                                 "{'carries': $item}",
                                 "{'carries': $item, 'count': 2}",
                                 "{'lies': $item, 'room': $room}",
                                 "{'counter': 'n', 'at-least': $two}",
                                 "{'counter': 'n', 'at-least': 4}",
                                 "{'counter': 'n', 'at-most': -1}",
                                 "{'counter': 'n', 'equals': $two, 'of': 'hero'}",
                                 "{'door': $door, 'is': '$openness'}",
                                 "{'dead': $npc}",
                                 "{'occupied': $room}",
                                 "{'quest': 'task', 'is': '$stage'}",
                                 "{'gold': $two}",
                                 "{'gold': 4}",
                                 "{'level': 2}",
                                 "{'class': $class}",
                                 "{'effect': 'itch'}",
                                 "{'pet': 'elf'}"};
  std::string hints;
  for (std::size_t at = 0; at < tests.size(); ++at) {
    const std::string test = tests[at];
    const std::size_t mark = test.find('$');
    if (mark == std::string::npos) {
      hints += "{'if': " + test + ", 'texts': ['.']},";
      continue;
    }
    const std::size_t end =
        std::min(test.find_first_not_of("abcdefghijklmnopqrstuvwxyz", mark + 1), test.size());
    const std::vector<std::string>& texts =
        world_rules().find(test.substr(mark + 1, end - mark - 1))->second;
    for (const std::string& text : std::set(texts.begin(), texts.end())) {
      tests.push_back(test.substr(0, mark) + text + test.substr(end));
    }
  }
  return hints;
}

}  // namespace

std::string random_world(std::uint64_t seed) {
  world::Dice dice{seed};
  std::string text = expanded("$world", dice);
  std::map<std::string, std::string> places;
  const auto place = [&](const std::string& prefix, const char* id, std::uint64_t choices) {
    places[prefix + "ABCX"[dice.below(choices)]] += std::string("\"") + id + "\",";
  };
  for (const char* item : {"gem", "rod", "bit", "bag"}) {
    place("IN_", item, 4);
  }
  place("AT_", "rat", 3);
  place("AT_", "elf", 3);
  for (const char* mark : {"IN_A", "IN_B", "IN_C", "AT_A", "AT_B", "AT_C"}) {
    fill_in(text, mark, places[mark]);
  }
  static const std::string hints = hints_for_every_test();
  fill_in(text, "HINTS", expanded(hints, dice));
  return text;
}

}  // namespace test
