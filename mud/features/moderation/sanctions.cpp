#include "mud/features/moderation/sanctions.h"

#include <algorithm>

#include "mud/base/clock.h"
#include "mud/store/storage.h"
#include "mud/store/store.h"
#include "mud/view/durations.h"
#include "world/text/unicode.h"

namespace mud {

void Sanctions::create_table(Database& database) {
  database.run(R"(CREATE TABLE IF NOT EXISTS sanctions (
    kind INTEGER NOT NULL,
    target TEXT NOT NULL,
    until INTEGER NOT NULL,
    reason TEXT NOT NULL,
    admin TEXT NOT NULL,
    PRIMARY KEY (kind, target)) WITHOUT ROWID)");
  // A store of version 3 has the table already, and may have sanctions on single IPv6 addresses.
  // Of several that come to be on one network, the longest replaces the rest.
  std::vector<std::pair<std::int64_t, std::string>> targets;
  for (Rows rows = database.query("SELECT kind, target FROM sanctions ORDER BY until = 0, until");
       rows.next();) {
    targets.emplace_back(rows.integer(0), rows.text(1));
  }
  for (const auto& [kind, target] : targets) {
    database.run(
        "UPDATE OR REPLACE sanctions SET target = ?1 WHERE kind = ?2 AND target = ?3 AND NOT EXISTS"
        " (SELECT 1 FROM sanctions AS wider WHERE wider.kind = ?2 AND wider.target = ?1"
        " AND (wider.until = 0 OR (sanctions.until != 0 AND wider.until >= sanctions.until)))",
        {net::network_of(target), kind, target});
  }
}

void Sanctions::follow_renames(Database& database) {
  database.run(R"(CREATE TRIGGER rename_in_sanctions AFTER UPDATE OF folded_name ON accounts BEGIN
    UPDATE sanctions SET target = new.folded_name WHERE target = old.folded_name; END)");
}

void Sanctions::note_rename(const std::string& before, const std::string& name) {
  for (std::size_t kind = 0; kind < kSanctionWords.size(); ++kind) {
    if (auto entry = all_.extract({static_cast<Sanction::Kind>(kind), world::fold(before)})) {
      entry.mapped().target = world::fold(name);
      add(entry.mapped());
      // The trigger does not see a guest who registers.
      storage_.run([before, name](Store& store) {
        store.database().run("UPDATE OR REPLACE sanctions SET target = ? WHERE target = ?",
                             {world::fold(name), world::fold(before)});
      });
    }
  }
}

Sanctions::Sanctions(const Clock& clock, Storage& storage) : clock_(clock), storage_(storage) {
  for (Rows rows = storage.blocking().database().query(
           "SELECT kind, target, until, reason, admin FROM sanctions");
       rows.next();) {
    add({static_cast<Sanction::Kind>(rows.integer(0)), rows.text(1), rows.integer(2), rows.text(3),
         rows.text(4)});
  }
}

void Sanctions::add(const Sanction& sanction) {
  all_[{sanction.kind, sanction.target}] = sanction;
  if (const std::optional<net::AddressRange> range = net::AddressRange::parse(sanction.target)) {
    ranges_[{sanction.kind, sanction.target}] = *range;
  }
}

bool Sanctions::is_over(const Sanction& sanction) const {
  return sanction.until != 0 && sanction.until <= clock_.unix_time();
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

bool Sanctions::has_target(const std::string& target) const {
  return std::any_of(all_.begin(), all_.end(),
                     [&](const auto& entry) { return entry.first.second == target; });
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

void Sanctions::impose(const Sanction& sanction, Done<bool> done) {
  // Only to make room: they may seem to be over because the clock is wrong.
  const bool crowded = all_.size() >= kMost;
  if (crowded) {
    std::erase_if(ranges_, [&](const auto& entry) { return is_over(all_.at(entry.first)); });
    std::erase_if(all_, [&](const auto& entry) { return is_over(entry.second); });
  }
  if (all_.size() >= kMost) {
    done({false});
    return;
  }
  add(sanction);
  const auto write = [sanction, now = crowded ? clock_.unix_time() : 0](Store& store) {
    Database& database = store.database();
    Transaction transaction(database);
    database.run("DELETE FROM sanctions WHERE until BETWEEN 1 AND ?", {now});
    database.run(
        "REPLACE INTO sanctions (kind, target, until, reason, admin) VALUES (?, ?, ?, ?, ?)",
        {static_cast<std::int64_t>(sanction.kind), sanction.target, sanction.until, sanction.reason,
         sanction.admin});
    transaction.commit();
    return true;
  };
  storage_.run<bool>(write, std::move(done));
}

void Sanctions::lift(Sanction::Kind kind, const std::string& target, Done<bool> done) {
  ranges_.erase({kind, target});
  const auto lifted = all_.extract({kind, target});
  // The store is asked even so, in case an earlier try could not be written.
  const auto write = [kind, target, was = lifted && !is_over(lifted.mapped())](Store& store) {
    store.database().run("DELETE FROM sanctions WHERE kind = ? AND target = ?",
                         {static_cast<std::int64_t>(kind), target});
    return was;
  };
  storage_.run<bool>(write, std::move(done));
}

Text Sanctions::term(const Catalogue& words, const Sanction& sanction) const {
  return sanction.until == 0
             ? words.say("sanction.for_good"_msg)
             : words.say(
                   "sanction.for"_msg,
                   {{"duration", describe_duration(words, sanction.until - clock_.unix_time())}});
}

Text Sanctions::explain(const Catalogue& words, const Sanction& sanction) const {
  return words.say(words_of(sanction.kind).told,
                   {{"term", term(words, sanction)}, {"reason", PlayerText(sanction.reason)}});
}

}  // namespace mud
