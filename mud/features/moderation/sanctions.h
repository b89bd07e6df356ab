#pragma once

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

/// A ban or a mute.
struct Sanction {
  /// These numbers are in stores.
  enum class Kind : std::uint8_t { Ban = 0, Mute = 1 };

  Kind kind = Kind::Ban;
  std::string target;      ///< A folded name, or an address range.
  std::int64_t until = 0;  ///< In Unix seconds; 0 is for ever.
  std::string reason;
  std::string admin;
};

/// The bans and mutes. A change holds at once, and is reported when it is on disk.
class Sanctions {
 public:
  static constexpr std::size_t kMost = 10'000;

  /// Reads them, on this thread.
  Sanctions(const Clock& clock, Storage& storage);

  static void create_table(Database& database);

  /// One that is in force on this name or this address, or null.
  [[nodiscard]] const Sanction* find(Sanction::Kind kind, std::string_view name,
                                     std::string_view address) const;
  [[nodiscard]] std::vector<Sanction> in_force(Sanction::Kind kind) const;

  /// Gives false if there are too many.
  void impose(const Sanction& sanction, Done<bool> done);
  /// Gives false if there is none on exactly that target.
  void lift(Sanction::Kind kind, const std::string& target, Done<bool> done);

  /// What the player who is banned or muted is told.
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
