#pragma once

#include <optional>
#include <string>
#include <vector>

#include "mud/session/notice.h"
#include "mud/store/account.h"

namespace mud {

class Database;

/// One account's place on a channel.
struct Membership {
  /// These numbers are in stores.
  enum class Standing : std::uint8_t { Member = 0, Invited = 1, Barred = 2 };

  std::string channel;  ///< Folded.
  std::string name;     ///< As its maker spelt it.
  Standing standing = Standing::Member;
  bool is_owner = false;
  bool is_tag = false;  ///< `who` shows it.

  bool operator==(const Membership&) const = default;
};

/// Who is on each channel, in the store. The member of longest standing owns it, and it ends with
/// its last member. Use it on the store's thread, within a transaction.
class Roster {
 public:
  static constexpr int kMostJoined = 10;
  static constexpr int kMostOwned = 3;
  /// Of members; and of those who are invited or barred, of whom the oldest make room.
  static constexpr int kMostOnRoster = 200;
  static constexpr int kMostInvitations = 20;

  static void create_tables(Database& database);
  /// With their invitations, in order of name.
  [[nodiscard]] static std::vector<Membership> memberships_of(Database& database, world::HeroId id);
  /// The largest open channels, with their sizes.
  [[nodiscard]] static std::vector<std::pair<std::string, int>> open_channels(Database& database);

  /// `actor` is who is asking.
  Roster(Database& database, std::string_view name, world::HeroId actor, bool is_admin);

  Notice create(bool is_open);
  Notice join();
  Notice leave();
  /// With no name, `who` shows none.
  Notice wear_tag();
  Notice list_members();
  // For the owner, or an admin.
  Notice set_open(bool is_open);
  Notice invite(const Account& other);
  Notice kick(const Account& other);
  Notice hand_over(const Account& other);
  Notice destroy();
  /// Why the actor may not use those; none if they may.
  [[nodiscard]] std::optional<Notice> why_not_owner();

  /// The members, and those who are invited.
  [[nodiscard]] std::vector<world::HeroId> everyone();
  [[nodiscard]] Notice notice(Key key, std::string_view player = {}, int most = 0) const;

 private:
  [[nodiscard]] std::optional<Membership::Standing> standing_of(world::HeroId id);
  [[nodiscard]] world::HeroId owner();
  void set_standing(world::HeroId id, Membership::Standing standing);

  Database& database_;
  std::string key_;
  std::string name_;
  world::HeroId actor_;
  bool is_admin_;
  bool exists_ = false;
  bool is_open_ = false;
};

}  // namespace mud
