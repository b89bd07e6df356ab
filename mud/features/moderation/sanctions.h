#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "mud/base/jobs.h"
#include "mud/view/catalogue.h"
#include "net/address.h"

namespace mud {

class Clock;
class Database;
class Storage;

/// A ban, a mute or a freeze.
struct Sanction {
  /// These numbers are in stores.
  enum class Kind : std::uint8_t { Ban = 0, Mute = 1, Freeze = 2 };

  Kind kind = Kind::Ban;
  std::string target;      ///< A folded name, or an address range.
  std::int64_t until = 0;  ///< In Unix seconds; 0 is for ever.
  std::string reason;
  std::string admin;
};

/// The words for one kind.
struct SanctionWords {
  std::string_view verb;
  Key told;  ///< To the player.
  Key imposed;
  Key lifted;
  Key over;  ///< To the player.
  Key in_whois;
};

/// In the order of Sanction::Kind.
inline constexpr auto kSanctionWords = std::to_array<SanctionWords>({
    {"ban",
     "sanction.banned"_msg,
     "sanction.ban_done"_msg,
     "sanction.unbanned"_msg,
     {},
     "whois.banned"_msg},
    {"mute", "sanction.muted"_msg, "sanction.mute_done"_msg, "sanction.unmuted"_msg,
     "sanction.may_speak"_msg, "whois.muted"_msg},
    {"freeze", "sanction.frozen"_msg, "sanction.freeze_done"_msg, "sanction.unfrozen"_msg,
     "sanction.may_act"_msg, "whois.frozen"_msg},
});

constexpr const SanctionWords& words_of(Sanction::Kind kind) {
  return kSanctionWords.at(static_cast<std::size_t>(kind));
}

/// The bans, mutes and freezes. A change holds at once, and is reported when it is on disk.
class Sanctions {
 public:
  static constexpr std::size_t kMost = 10'000;

  /// Reads them, on this thread.
  Sanctions(const Clock& clock, Storage& storage);

  static void create_table(Database& database);
  /// Has the store move a sanction to an account's new name.
  static void follow_renames(Database& database);
  /// The same in memory, and in the store for a guest who has registered.
  void note_rename(const std::string& before, const std::string& name);

  /// One that is in force on this name or this address, or null.
  [[nodiscard]] const Sanction* find(Sanction::Kind kind, std::string_view name,
                                     std::string_view address) const;
  /// Even one that is over.
  [[nodiscard]] bool has_target(const std::string& target) const;
  [[nodiscard]] std::vector<Sanction> in_force(Sanction::Kind kind) const;

  /// Gives false if there are too many.
  void impose(const Sanction& sanction, Done<bool> done);
  /// Gives false if there is none on exactly that target.
  void lift(Sanction::Kind kind, const std::string& target, Done<bool> done);

  /// What the player whom it falls on is told.
  [[nodiscard]] Text explain(const Catalogue& words, const Sanction& sanction) const;
  /// "for 2 hours" or "for good".
  [[nodiscard]] Text term(const Catalogue& words, const Sanction& sanction) const;

 private:
  using Target = std::pair<Sanction::Kind, std::string>;

  [[nodiscard]] bool is_over(const Sanction& sanction) const;
  void add(const Sanction& sanction);

  const Clock& clock_;
  Storage& storage_;
  std::map<Target, Sanction> all_;
  std::map<Target, net::AddressRange> ranges_;  ///< For the sanctions that are on addresses.
};

}  // namespace mud
