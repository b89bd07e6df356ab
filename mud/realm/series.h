#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "mud/view/text.h"

namespace world {
struct World;
}

namespace mud {

class Catalogue;
struct Instance;
struct Player;

/// An adventure that is made afresh from time to time under one name. Each version, or edition, is
/// a world whose id is the name, a slash and more, as in "daily/2027-01-02". No file has such an
/// id.
class Series {
 public:
  /// The world is null if it could not be made.
  using Ready = std::function<void(const std::shared_ptr<const world::World>&)>;

  virtual ~Series() = default;

  [[nodiscard]] virtual std::string name() const = 0;
  [[nodiscard]] virtual bool is_on() const = 0;
  [[nodiscard]] virtual Text title(const Catalogue& words) const = 0;
  [[nodiscard]] virtual Text summary(const Catalogue& words) const = 0;
  /// The id of the edition that a new game would be of. It may not have been made yet.
  [[nodiscard]] virtual std::string current() const = 0;
  /// The id of the edition that a word such as "yesterday" means; empty if it means none.
  [[nodiscard]] virtual std::string edition_called(std::string_view word) const = 0;
  /// What an edition's scores are listed under, whether or not it has been made.
  [[nodiscard]] virtual Text heading(const Catalogue& words, const std::string& id) const = 0;

  /// Whether make() would be refused at once.
  [[nodiscard]] virtual bool is_failing() const = 0;
  /// Makes the current edition, which must not exist yet. Tells the player of a wait or a failure.
  virtual void make(const Player& player, Ready ready) = 0;

  /// Whether this victory enters the scores. If not, the party is told why.
  [[nodiscard]] virtual bool admit_score(const Instance& won) const = 0;
  /// Whether it adds to the player's wins. If not, they are told why.
  [[nodiscard]] virtual bool admit_win(const Instance& won, const Player& player) = 0;
};

[[nodiscard]] inline bool is_edition(std::string_view id) {
  return id.find('/') != std::string_view::npos;
}

/// The name by which players and other worlds know a world: for an edition, that of its series.
[[nodiscard]] inline std::string common_name(const std::string& id) {
  return id.substr(0, id.find('/'));
}

}  // namespace mud
