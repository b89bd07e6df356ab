#include "world/import/writing.h"

#include <fmt/core.h>

#include <algorithm>

#include "world/import/prose.h"
#include "world/load/value.h"
#include "world/model/contains.h"
#include "world/text/unicode.h"

namespace world::diku {
namespace {

constexpr std::size_t kMostOfOne = 100;
constexpr std::size_t kMostKeywords = 50;

}  // namespace

JsonBuilder Writing::prose(const Place& place, std::string_view text) const {
  std::vector<std::string> lines = lines_of(areas.dialect, text);
  std::size_t room = kMostTextBytes;
  for (std::size_t i = 0; i < lines.size(); room -= lines[i++].size() + 1) {
    if (lines[i].size() >= room) {
      lines[i] = printable(std::string_view(lines[i]).substr(0, room));
      lines.resize(lines[i].size() < room ? i + 1 : i + (i == 0 ? 1 : 0));
      warn(tally, place, "a text is cut at the limit of 32 KiB");
      tally.skip("the ends of very long texts");
      break;
    }
  }
  return JsonBuilder::lines(lines);
}

std::string Writing::title(std::string_view text, const std::string& otherwise) const {
  const std::string line = plain_line(areas.dialect, text);
  tally.skip("the ends of very long texts", line.size() > kMostWordBytes ? 1 : 0);
  const std::string cut(trimmed(printable(std::string_view(line).substr(0, kMostWordBytes))));
  return cut.empty() ? otherwise : cut;
}

void Writing::name(JsonBuilder& thing, std::string_view text, std::string_view keywords,
                   const std::string& otherwise) const {
  const std::string whole = title(text, title(keywords, otherwise));
  std::string_view bare_name = whole;
  const std::string first = fold(take_word(bare_name));
  const bool has_article = (first == "a" || first == "an" || first == "the") && !bare_name.empty();
  thing.set("name", has_article ? bare_name : whole).flag("proper", !has_article);
  std::vector<std::string> known = words_of(whole);
  std::vector<std::string> more;
  for (const std::string& word : words_of(plain_line(areas.dialect, keywords))) {
    if (!contains(known, word) && word.size() <= kMostWordBytes && more.size() < kMostKeywords) {
      more.push_back(known.emplace_back(word));
    }
  }
  thing.set_any("keywords", JsonBuilder::list_of(more));
}

JsonBuilder Writing::extras(const Place& place, const std::vector<Extra>& extras) const {
  JsonBuilder written = JsonBuilder::object();
  std::set<std::string> seen;
  // In Diku the last extra description for a keyword wins, and here the first does, so reverse
  // them.
  for (std::size_t left = extras.size(); left > 0; --left) {
    const Extra* extra = &extras[left - 1];
    const std::string words = phrase_of(plain_line(areas.dialect, extra->keywords));
    JsonBuilder text = prose(place, extra->text);
    if (words.empty() || words_of(words).empty() || !seen.insert(words).second) {
      tally.skip("extra descriptions that no word reaches");
    } else {
      written.set_any(words, std::move(text));
    }
  }
  return written;
}

bool Writing::has_key(const Place& place, const Vnum& key) const {
  if (!key.empty() && areas.objects.find(key) == nullptr) {
    warn(tally, place, "there is no object " + key + " to be the key");
    tally.skip("keys that do not exist");
  }
  return areas.objects.find(key) != nullptr;
}

const char* Writing::status(bool closed, bool locked, bool pickproof, const Vnum& key) const {
  if (locked && (pickproof || stocked.objects.contains(key))) {
    return "locked";
  }
  return closed || locked ? "closed" : "open";
}

JsonBuilder placements(const std::vector<std::string>& ids) {
  std::map<std::string_view, std::size_t> counts;
  for (const std::string& id : ids) {
    ++counts[id];
  }
  JsonBuilder list = JsonBuilder::list();
  for (const std::string& id : ids) {
    for (std::size_t& left = counts[id]; left > 0;) {
      const std::size_t count = std::min(left, kMostOfOne);
      list.add(count == 1
                   ? JsonBuilder(id)
                   : JsonBuilder::object().set("ref", id).set("count", static_cast<int>(count)));
      left -= count;
    }
  }
  return list;
}

int bounded(std::int64_t number) {
  return static_cast<int>(std::clamp<std::int64_t>(number, 0, kLargestNumber));
}

JsonBuilder roll_of(Dice dice) {
  const std::int64_t most = std::int64_t{dice.count} * dice.sides + dice.bonus;
  if (dice.count < 1 || dice.count > 100 || dice.sides < 2 || dice.sides > 10'000 ||
      dice.count + dice.bonus < 1 || most > kLargestNumber) {
    return std::max(1, bounded(dice.mean()));
  }
  return fmt::format("{}d{}{}{}", dice.count, dice.sides, dice.bonus > 0 ? "+" : "",
                     dice.bonus != 0 ? std::to_string(dice.bonus) : "");
}

}  // namespace world::diku
