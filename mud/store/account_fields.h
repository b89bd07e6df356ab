#pragma once

// The saved name of each member of an Account. See world/save/fields.h.

#include "mud/store/account.h"

namespace mud {

// clang-format off
void fields(auto& f, PreferenceRow& x) { f("kind", x.kind)("name", x.name)("value", x.value); }
void fields(auto& f, Account& x) {
  f("id", x.id)("name", x.name)("password_hash", x.password_hash)("role", x.role)
   ("preferences", x.preferences)("password_expires", x.password_expires);
}
// clang-format on

}  // namespace mud
