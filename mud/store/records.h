#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "world/model/ids.h"

namespace mud {

class Store;

struct Sanction {
  /// These numbers are in stores.
  enum class Kind : std::uint8_t { Ban = 0, Mute = 1 };

  Kind kind = Kind::Ban;
  std::string target;      ///< A folded name, or an address range.
  std::int64_t until = 0;  ///< 0 is for ever.
  std::string reason;
  std::string admin;
};

struct Visit {
  std::string address;
  std::int64_t time = 0;
};

struct Bug {
  std::int64_t time = 0;
  std::string name;
  std::string place;
  std::string text;
};

/// What a store keeps for the staff. Times are in Unix seconds. Blocks, and throws StoreError.
class Records {
 public:
  static constexpr std::int64_t kMostVisits = 10;
  static constexpr std::int64_t kMostBugs = 1000;

  explicit Records(Store& store) : store_(store) {}

  [[nodiscard]] std::vector<Sanction> sanctions();
  /// Replaces any of the same kind and target, and forgets those that are over by `now`; 0 is none.
  void impose(const Sanction& sanction, std::int64_t now);
  void lift(Sanction::Kind kind, const std::string& target);

  void note_visit(world::HeroId account, const Visit& visit);
  void note_bug(const Bug& bug);
  // The latest first.
  [[nodiscard]] std::vector<Visit> visits(world::HeroId account);
  [[nodiscard]] std::vector<Bug> bugs(int most);

 private:
  Store& store_;
};

}  // namespace mud
