#pragma once

#include <functional>
#include <string_view>
#include <vector>

#include "mud/store/account.h"
#include "mud/view/catalogue.h"

namespace mud {

class Database;
struct Player;

/// The checks that something must pass. Each returns why it refuses, in the words that it is
/// given, or else an empty Text.
template <class Subject>
class Checks {
 public:
  void add(std::function<Text(const Catalogue&, Subject)> check) {
    all_.push_back(std::move(check));
  }

  /// The first refusal; empty if there is none.
  [[nodiscard]] Text refusal(const Catalogue& words, Subject subject) const {
    for (const auto& check : all_) {
      if (Text why = check(words, subject); !why.empty()) {
        return why;
      }
    }
    return {};
  }

 private:
  std::vector<std::function<Text(const Catalogue&, Subject)>> all_;
};

/// One player's private message, or invitation, to another.
struct Approach {
  const Player& from;
  const Player& to;
};

/// Who may do what. All is allowed until a feature, such as moderation, adds a check.
struct Access {
  Checks<std::string_view> connecting;  ///< From this address.
  Checks<const Account&> logging_in;    ///< Also asked of a name before it is registered.
  Checks<const Player&> speaking;       ///< The player is connected.
  Checks<const Player&> acting;         ///< The same, for all but quitting and asking for help.
  Checks<const Account&> being_read;    ///< Whether others are shown its title and description.
  Checks<Approach> messaging;
  /// The same for an account that may be offline. These run on the store's thread.
  std::vector<bool (*)(Database&, world::HeroId from, world::HeroId to)> writing;
  /// For a report: each gives what one account has written for another to read. They too run on
  /// the store's thread.
  std::vector<std::vector<std::string> (*)(Database&, world::HeroId from, world::HeroId to)>
      evidence;
  /// Each says whether staff still need an account that its owner would delete. They too run there.
  std::vector<bool (*)(Database&, world::HeroId, std::int64_t now)> needed;
};

}  // namespace mud
