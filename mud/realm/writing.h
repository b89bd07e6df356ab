#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include "mud/store/account.h"

namespace mud {

class Catalogue;
class Database;
struct Access;
struct Player;

/// Whether a player may leave something for an account, which need not be in memory.
enum class Welcome : std::uint8_t {
  Yes,
  Ignored,  ///< The sender is not to be told.
  Refused,
};

/// Returns the question, to be asked on the store's thread. An admin is never Refused.
[[nodiscard]] std::function<Welcome(Database&, const Account& to)> welcome_for(const Access& access,
                                                                               const Player& from);

/// Whether what a player has written about themselves, such as a title, is shown. It is
/// not if they are muted or ignored. `viewer` may be null.
[[nodiscard]] bool shows_own_words(const Access& access, const Catalogue& words,
                                   const Account& writer, const Player* viewer);

}  // namespace mud
