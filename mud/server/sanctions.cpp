#include "mud/server/sanctions.h"

#include <array>
#include <charconv>

#include "mud/server/realm.h"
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

Sanctions::Sanctions(Realm& realm, Store& store) : realm_(realm) {
  for (const Sanction& sanction : Records(store).sanctions()) {
    add(sanction);
  }
}

void Sanctions::add(const Sanction& sanction) {
  all_[{sanction.kind, sanction.target}] = sanction;
  if (const std::optional<net::AddressRange> range = net::AddressRange::parse(sanction.target)) {
    ranges_[{sanction.kind, sanction.target}] = *range;
  }
}

bool Sanctions::is_over(const Sanction& sanction) const {
  return sanction.until != 0 && sanction.until <= realm_.unix_time();
}

const Sanction* Sanctions::find(Sanction::Kind kind, std::string_view name,
                                std::string_view address) const {
  if (all_.empty()) {
    return nullptr;
  }
  if (const auto named = all_.find({kind, world::fold(name)});
      named != all_.end() && !is_over(named->second)) {
    return &named->second;
  }
  if (const std::optional<net::AddressRange> host = net::AddressRange::parse(address)) {
    for (const auto& [target, range] : ranges_) {
      if (target.first == kind && range.contains(*host) && !is_over(all_.at(target))) {
        return &all_.at(target);
      }
    }
  }
  return nullptr;
}

std::vector<Sanction> Sanctions::in_force(Sanction::Kind kind) const {
  std::vector<Sanction> found;
  for (const auto& [target, sanction] : all_) {
    if (target.first == kind && !is_over(sanction)) {
      found.push_back(sanction);
    }
  }
  return found;
}

void Sanctions::impose(const Sanction& sanction, Accounts::Report report) {
  // Only to make room: they may seem to be over because the clock is wrong.
  const bool crowded = all_.size() >= kMost;
  if (crowded) {
    std::erase_if(ranges_, [&](const auto& entry) { return is_over(all_.at(entry.first)); });
    std::erase_if(all_, [&](const auto& entry) { return is_over(entry.second); });
  }
  if (all_.size() >= kMost) {
    report(Answer::No, {});
    return;
  }
  add(sanction);
  const auto write = [sanction, now = crowded ? realm_.unix_time() : 0](Store& store,
                                                                        Account& /*none*/) {
    Records(store).impose(sanction, now);
    return true;
  };
  realm_.accounts.with_store(write, std::move(report));
}

void Sanctions::lift(Sanction::Kind kind, const std::string& target, Accounts::Report report) {
  ranges_.erase({kind, target});
  const auto lifted = all_.extract({kind, target});
  // The store is asked even so, in case an earlier try could not be written.
  const auto write = [kind, target, was = lifted && !is_over(lifted.mapped())](Store& store,
                                                                               Account& /*none*/) {
    Records(store).lift(kind, target);
    return was;
  };
  realm_.accounts.with_store(write, std::move(report));
}

Text Sanctions::term(const Catalogue& words, const Sanction& sanction) const {
  return sanction.until == 0
             ? words.say("sanction.for_good"_msg)
             : words.say(
                   "sanction.for"_msg,
                   {{"duration", describe_duration(words, sanction.until - realm_.unix_time())}});
}

Text Sanctions::explain(const Catalogue& words, const Sanction& sanction) const {
  return words.say(
      sanction.kind == Sanction::Kind::Ban ? "sanction.banned"_msg : "sanction.muted"_msg,
      {{"term", term(words, sanction)}, {"reason", PlayerText(sanction.reason)}});
}

}  // namespace mud
