#include "mud/features/channels/rosters.h"

#include <fmt/format.h>

#include <algorithm>

#include "mud/store/database.h"
#include "mud/store/skeleton.h"
#include "world/text/unicode.h"

namespace mud {

namespace {

using Standing = Membership::Standing;

int count_memberships(Database& database, world::HeroId id, bool (*counts)(const Membership&)) {
  const std::vector<Membership> all = Roster::memberships_of(database, id);
  return static_cast<int>(std::count_if(all.begin(), all.end(), counts));
}

bool is_joined(const Membership& one) { return one.standing == Standing::Member; }

}  // namespace

void Roster::create_tables(Database& database) {
  database.run(R"(CREATE TABLE channels (
    key TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    skeleton TEXT NOT NULL UNIQUE,
    open INTEGER NOT NULL) WITHOUT ROWID)");
  database.run(R"(CREATE TABLE channel_members (
    channel TEXT NOT NULL REFERENCES channels ON DELETE CASCADE,
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    standing INTEGER NOT NULL,
    place INTEGER NOT NULL,
    tag INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (channel, account)) WITHOUT ROWID)");
  database.run("CREATE INDEX channels_joined ON channel_members (account)");
  database.run(R"(CREATE TRIGGER end_empty_channel AFTER DELETE ON channel_members
    WHEN NOT EXISTS (SELECT 1 FROM channel_members WHERE channel = old.channel AND standing = 0)
    BEGIN DELETE FROM channels WHERE key = old.channel; END)");
}

std::vector<Membership> Roster::memberships_of(Database& database, world::HeroId id) {
  std::vector<Membership> all;
  for (Rows rows = database.query("SELECT key, name, standing, standing = 0 AND place = (SELECT "
                                  "min(place) FROM channel_members"
                                  " WHERE channel = key AND standing = 0), tag FROM "
                                  "channel_members JOIN channels ON key = channel"
                                  " WHERE account = ? AND standing != 2 ORDER BY key",
                                  {row_id(id)});
       rows.next();) {
    all.push_back({rows.text(0), rows.text(1), static_cast<Standing>(rows.integer(2)),
                   rows.integer(3) != 0, rows.integer(4) != 0});
  }
  return all;
}

std::vector<std::pair<std::string, int>> Roster::open_channels(Database& database) {
  std::vector<std::pair<std::string, int>> all;
  for (Rows rows = database.query(
           "SELECT name, count(*) FROM channels JOIN channel_members ON channel = key"
           " WHERE open AND standing = 0 GROUP BY key ORDER BY 2 DESC, key LIMIT 30");
       rows.next();) {
    all.emplace_back(rows.text(0), static_cast<int>(rows.integer(1)));
  }
  return all;
}

Roster::Roster(Database& database, std::string_view name, world::HeroId actor, bool is_admin)
    : database_(database),
      key_(world::fold(name)),
      name_(name),
      actor_(actor),
      is_admin_(is_admin) {
  if (Rows row = database.query("SELECT name, open FROM channels WHERE key = ?", {key_});
      row.next()) {
    exists_ = true;
    name_ = row.text(0);
    is_open_ = row.integer(1) != 0;
  }
}

Notice Roster::notice(Key key, std::string_view player, int most) const {
  return {key, {{"channel", PlayerText(name_)}, name_argument(player), {"most", most}}};
}

std::optional<Standing> Roster::standing_of(world::HeroId id) {
  Rows row = database_.query(
      "SELECT standing FROM channel_members WHERE channel = ? AND account = ?", {key_, row_id(id)});
  return row.next() ? std::optional(static_cast<Standing>(row.integer(0))) : std::nullopt;
}

void Roster::set_standing(world::HeroId id, Standing standing) {
  database_.run(
      "INSERT INTO channel_members (channel, account, standing, place) VALUES (?1, ?2, ?3,"
      " (SELECT ifnull(max(place), 0) + 1 FROM channel_members WHERE channel = ?1))"
      " ON CONFLICT DO UPDATE SET standing = ?3, place = excluded.place, tag = 0",
      {key_, row_id(id), static_cast<std::int64_t>(standing)});
  database_.run(
      "DELETE FROM channel_members WHERE channel = ?1 AND account IN (SELECT account FROM "
      "channel_members"
      " WHERE channel = ?1 AND standing != 0 ORDER BY place DESC LIMIT -1 OFFSET ?2)",
      {key_, kMostOnRoster});
}

Notice Roster::create(bool is_open) {
  if (count_memberships(database_, actor_, [](const Membership& one) { return one.is_owner; }) >=
      kMostOwned) {
    return notice("channel.owns_too_many"_msg, {}, kMostOwned);
  }
  if (count_memberships(database_, actor_, is_joined) >= kMostJoined) {
    return notice("channel.in_too_many"_msg, {}, kMostJoined);
  }
  if (database_.run("INSERT OR IGNORE INTO channels VALUES (?, ?, ?, ?)",
                    {key_, name_, skeleton_of(name_), std::int64_t{is_open ? 1 : 0}}) == 0) {
    return notice("channel.taken"_msg);
  }
  set_standing(actor_, Standing::Member);
  return notice(is_open ? "channel.created"_msg : "channel.created_private"_msg);
}

Notice Roster::join() {
  const std::optional<Standing> standing = standing_of(actor_);
  if (!exists_ || standing == Standing::Member) {
    return notice(exists_ ? "channel.already"_msg : "channel.unknown"_msg);
  }
  if (standing == Standing::Barred || (!is_open_ && !standing)) {
    return notice("channel.needs_invitation"_msg);
  }
  if (count_memberships(database_, actor_, is_joined) >= kMostJoined) {
    return notice("channel.in_too_many"_msg, {}, kMostJoined);
  }
  if (database_.integer("SELECT count(*) FROM channel_members WHERE channel = ? AND standing = 0",
                        {key_}) >= kMostOnRoster) {
    return notice("channel.full"_msg, {}, kMostOnRoster);
  }
  set_standing(actor_, Standing::Member);
  return notice("channel.joined"_msg);
}

Notice Roster::leave() {
  return notice(
      database_.run(
          "DELETE FROM channel_members WHERE channel = ? AND account = ? AND standing != 2",
          {key_, row_id(actor_)}) > 0
          ? "channel.left"_msg
          : "channel.not_in"_msg);
}

Notice Roster::wear_tag() {
  if (!key_.empty() && standing_of(actor_) != Standing::Member) {
    return notice("channel.not_in"_msg);
  }
  database_.run("UPDATE channel_members SET tag = channel = ? WHERE account = ?",
                {key_, row_id(actor_)});
  return notice(key_.empty() ? "channel.untagged"_msg : "channel.tagged"_msg);
}

Notice Roster::list_members() {
  const std::optional<Standing> standing = standing_of(actor_);
  if (!exists_ ||
      (!is_open_ && standing != Standing::Member && standing != Standing::Invited && !is_admin_)) {
    return notice(exists_ ? "channel.not_in"_msg : "channel.unknown"_msg);
  }
  const std::vector<std::string> names =
      database_
          .query(
              "SELECT name FROM channel_members JOIN accounts ON id = account WHERE channel = ? "
              "AND standing = 0 ORDER BY place",
              {key_})
          .texts();
  Notice list = notice("channel.members"_msg, names.front());
  list.arguments.push_back({"names", Text::literal(fmt::format("{}", fmt::join(names, ", ")))});
  return list;
}

std::optional<Notice> Roster::why_not_owner() {
  if (!exists_) {
    return notice("channel.unknown"_msg);
  }
  return is_admin_ || owner() == actor_ ? std::nullopt
                                        : std::optional(notice("channel.not_owner"_msg));
}

std::vector<world::HeroId> Roster::everyone() {
  std::vector<world::HeroId> ids;
  for (Rows rows = database_.query(
           "SELECT account FROM channel_members WHERE channel = ? AND standing != 2", {key_});
       rows.next();) {
    ids.push_back(account_id(rows.integer(0)));
  }
  return ids;
}

world::HeroId Roster::owner() {
  return account_id(
      database_.integer("SELECT account FROM channel_members WHERE channel = ? AND standing = 0 "
                        "ORDER BY place LIMIT 1",
                        {key_}));
}

Notice Roster::set_open(bool is_open) {
  database_.run("UPDATE channels SET open = ? WHERE key = ?",
                {std::int64_t{is_open ? 1 : 0}, key_});
  return notice(is_open ? "channel.opened"_msg : "channel.closed"_msg);
}

Notice Roster::invite(const Account& other) {
  const std::optional<Standing> standing = standing_of(other.id);
  if (standing == Standing::Member || standing == Standing::Invited) {
    return notice("channel.on_roster"_msg, other.name);
  }
  if (count_memberships(database_, other.id, [](const Membership& one) {
        return !is_joined(one);
      }) >= kMostInvitations) {
    return notice("channel.too_many_invitations"_msg, other.name);
  }
  set_standing(other.id, Standing::Invited);
  return notice("channel.invited"_msg, other.name);
}

Notice Roster::kick(const Account& other) {
  if (other.id == owner()) {
    return notice("channel.is_owner"_msg, other.name);
  }
  set_standing(other.id, Standing::Barred);
  return notice("channel.kicked"_msg, other.name);
}

Notice Roster::hand_over(const Account& other) {
  if (standing_of(other.id) != Standing::Member) {
    return notice("channel.no_member"_msg, other.name);
  }
  database_.run(
      "UPDATE channel_members SET place = (SELECT min(place) - 1 FROM channel_members WHERE "
      "channel = ?1)"
      " WHERE channel = ?1 AND account = ?2",
      {key_, row_id(other.id)});
  return notice("channel.handed_over"_msg, other.name);
}

Notice Roster::destroy() {
  database_.run("DELETE FROM channels WHERE key = ?", {key_});
  return notice("channel.deleted"_msg);
}

}  // namespace mud
