#pragma once

#include <map>

#include "mud/base/rate_limit.h"
#include "mud/features/feature.h"

namespace mud {

class Instances;
class Panes;
class Parties;
class Players;
class VerbTable;
struct Access;
struct Command;
struct Environment;
struct Party;
struct Player;

/// `parties`: the parties that want company. A listing goes by the party's code, and so ends when
/// that changes, as after a kick.
class Listings final : public Feature {
 public:
  static constexpr std::string_view kName = "listings";
  static std::vector<FeatureSetting> settings();

  Listings(Environment& env, const Access& access, Players& players, Instances& instances,
           Parties& parties, Panes& panes, VerbTable& verbs);

  [[nodiscard]] std::vector<world::RawJson> save() const override;
  void restore(const std::vector<world::RawJson>& records) override;

 private:
  struct Listing {
    world::HeroId author;
    std::string note;
  };

  /// Visits those that the player could join, and their own.
  void each_shown(const Player& player,
                  const std::function<void(const Party&, const std::string& note)>& visit) const;
  void note_change();
  void send_pane(const Player& player) const;

  void run(const Command& command);
  void list(const Command& command) const;
  void open(const Command& command, std::string_view note);

  const Environment& env_;
  const Access& access_;
  const Players& players_;
  Parties& parties_;
  RateLimit limit_;
  std::map<std::string, Listing> by_code_;
  std::uint64_t changes_ = 0;
};

}  // namespace mud
