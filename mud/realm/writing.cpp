#include "mud/realm/writing.h"

#include <algorithm>

#include "mud/realm/access.h"
#include "mud/realm/player.h"
#include "world/text/unicode.h"

namespace mud {

std::function<Welcome(Database&, const Account&)> welcome_for(const Access& access,
                                                              const Player& from) {
  return [checks = access.writing, id = from.id, name = world::fold(from.name),
          is_admin = from.role == Role::Admin](Database& database, const Account& to) {
    if (!is_admin && !std::all_of(checks.begin(), checks.end(),
                                  [&](auto allows) { return allows(database, id, to.id); })) {
      return Welcome::Refused;
    }
    return Preferences::from_rows(to.preferences).ignored.contains(name) ? Welcome::Ignored
                                                                         : Welcome::Yes;
  };
}

bool shows_own_words(const Access& access, const Catalogue& words, const Account& writer,
                     const Player* viewer) {
  return (viewer == nullptr || !viewer->preferences.ignored.contains(world::fold(writer.name))) &&
         access.being_read.refusal(words, writer).empty();
}

}  // namespace mud
