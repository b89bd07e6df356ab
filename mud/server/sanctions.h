#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "mud/server/accounts.h"
#include "mud/store/records.h"
#include "mud/view/catalogue.h"
#include "net/address.h"

namespace mud {

struct Realm;

/// "30m", "2h", "7d" or "4w" in seconds; 0 for "forever". None if it is no duration.
[[nodiscard]] std::optional<std::int64_t> parse_duration(std::string_view word);
/// A length in seconds as "3 hours", rounded to its largest unit.
[[nodiscard]] Text describe_duration(const Catalogue& words, std::int64_t length);

/// The bans and mutes. A change holds at once, and is reported when it is on disk.
class Sanctions {
 public:
  static constexpr std::size_t kMost = 10'000;

  /// Reads them, on this thread.
  Sanctions(Realm& realm, Store& store);

  /// One that is in force on this name or this address, or null.
  [[nodiscard]] const Sanction* find(Sanction::Kind kind, std::string_view name,
                                     std::string_view address) const;
  [[nodiscard]] std::vector<Sanction> in_force(Sanction::Kind kind) const;

  /// No: there are too many.
  void impose(const Sanction& sanction, Accounts::Report report);
  /// No: there is none on exactly that target.
  void lift(Sanction::Kind kind, const std::string& target, Accounts::Report report);

  /// For whoever it falls on.
  [[nodiscard]] Text explain(const Catalogue& words, const Sanction& sanction) const;
  /// "for 2 hours" or "for good".
  [[nodiscard]] Text term(const Catalogue& words, const Sanction& sanction) const;

 private:
  using Target = std::pair<Sanction::Kind, std::string>;

  [[nodiscard]] bool is_over(const Sanction& sanction) const;
  void add(const Sanction& sanction);

  Realm& realm_;
  std::map<Target, Sanction> all_;
  std::map<Target, net::AddressRange> ranges_;  ///< Of those on addresses.
};

}  // namespace mud
