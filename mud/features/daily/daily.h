#pragma once

#include <map>
#include <optional>

#include "mud/base/clock.h"
#include "mud/features/daily/attempts.h"
#include "mud/features/feature.h"
#include "mud/realm/series.h"

namespace world {
struct Loaded;
}

namespace mud {

class Instances;
class Storage;
struct Environment;
struct Workshop;
struct Worlds;

/// `play daily`: an adventure for each day by UTC, which is generated when it is first asked for.
/// Its files go in the store like any world's last good copy, and are never generated again.
class Daily final : public Feature, public Series {
 public:
  static constexpr std::string_view kName = "daily";
  static constexpr FeatureSetting kRooms{"worlds.daily_rooms", 20, 10, 100};
  /// So many of the latest keep their files and scores. An older one does while it has a game.
  static constexpr std::size_t kDaysKept = 7;
  static constexpr std::chrono::minutes kBetweenTries{1};

  static std::vector<Migration> migrations();
  static std::vector<FeatureSetting> settings();
  static std::vector<AccountRows> account_rows();

  Daily(Environment& env, Storage& storage, const Workshop& workshop, Worlds& worlds,
        Players& players, Instances& instances, Saver& saver, GameLoader& loader);

  [[nodiscard]] std::string name() const override { return std::string(kName); }
  [[nodiscard]] bool is_on() const override;
  [[nodiscard]] Text title(const Catalogue& words) const override;
  [[nodiscard]] Text summary(const Catalogue& words) const override;
  [[nodiscard]] std::string current() const override;
  [[nodiscard]] std::string edition_called(std::string_view word) const override;
  [[nodiscard]] Text heading(const Catalogue& words, const std::string& id) const override;
  [[nodiscard]] bool is_failing() const override;
  void make(const Player& player, Ready ready) override;
  [[nodiscard]] bool admit_score(const Instance& won) const override;
  [[nodiscard]] bool admit_win(const Instance& won, const Player& player) override;

 private:
  [[nodiscard]] std::uint64_t seed_of(const std::string& id) const;
  void take(const std::string& id, world::Loaded loaded, const std::string& error);
  /// Says whether the game that the player has come into can be ranked.
  void explain(const Player& player) const;
  /// Deletes the days that nothing needs any more.
  void sweep();

  Environment& env_;
  Storage& storage_;
  const Workshop& workshop_;
  Worlds& worlds_;
  const Players& players_;
  const Instances& instances_;
  Saver& saver_;
  Attempts attempts_;
  std::string secret_;
  std::map<std::string, std::vector<Ready>> waiting_;  ///< By the id of what is being made.
  int failures_ = 0;                                   ///< Since the last success.
  Time next_try_{};
  Alarm next_sweep_;
};

}  // namespace mud
