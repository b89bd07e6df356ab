#include "mud/view/durations.h"

#include <algorithm>
#include <array>
#include <charconv>

#include "world/text/unicode.h"

namespace mud {

namespace {

struct Unit {
  std::string_view name;
  std::int64_t seconds;
};
constexpr std::array<Unit, 5> kUnits{
    {{"weeks", 604'800}, {"days", 86'400}, {"hours", 3600}, {"minutes", 60}, {"seconds", 1}}};
constexpr std::int64_t kMostUnits = 100'000;

}  // namespace

std::optional<std::int64_t> parse_duration(std::string_view word) {
  const std::string folded = world::fold(word);
  if (folded == "forever") {
    return 0;
  }
  std::int64_t count = 0;
  const char* stop = std::from_chars(folded.data(), folded.data() + folded.size(), count).ptr;
  for (const Unit& unit : kUnits) {
    if (count > 0 && count <= kMostUnits && *stop != '\0' && unit.name.starts_with(stop)) {
      return count * unit.seconds;
    }
  }
  return std::nullopt;
}

Text describe_duration(const Catalogue& words, std::int64_t length) {
  // The calendar may have been put back since a time was stored.
  length = std::max<std::int64_t>(0, length);
  // Not in weeks, and 90 minutes rather than 2 hours.
  const Unit* unit = &kUnits[1];
  while (unit->seconds > 1 && length < 2 * unit->seconds - 1 && (length + 1) % unit->seconds > 1) {
    ++unit;
  }
  unit = length < 2 ? &kUnits.back() : unit;
  const auto count = static_cast<int>((length + unit->seconds / 2) / unit->seconds);
  return words.say("duration"_msg, std::string(unit->name) + (count == 1 ? ".one" : ".other"),
                   {{"count", count}});
}

}  // namespace mud
