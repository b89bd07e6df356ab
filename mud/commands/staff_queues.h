#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace mud {

class Logins;
class Panes;
class Players;
class Storage;
struct Command;
struct Player;

/// What waits for an admin, such as reports and bugs. Admins are told how much at login, and in the
/// GMCP message Community.Staff.
class StaffQueues {
 public:
  StaffQueues(Storage& storage, const Players& players, Logins& logins, Panes& panes);

  /// `table` has the columns `id` and `closed_by`, which is empty while an entry is open. It is
  /// also the name of the verb that lists it.
  void add(std::string_view table) { tables_.push_back(table); }
  /// Call when an entry has been added.
  void note_change() const;
  /// Closes the entry of the table that the command's verb names.
  void close(const Command& command, int number) const;

 private:
  void tell(const Player& admin) const;

  Storage& storage_;
  const Players& players_;
  const Panes& panes_;
  std::vector<std::string_view> tables_;
};

}  // namespace mud
