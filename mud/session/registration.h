#pragma once

#include <functional>
#include <string>

#include "mud/store/account.h"

namespace mud {

class Session;

/// Says why not, and returns false, if registration is closed or the name is not fit.
bool may_register(Session& session, const std::string& name);

/// Asks for a password and makes the account, with the session's preferences. `then` runs once
/// it is on disk.
void register_account(Session& session, world::HeroId id, const std::string& name,
                      const std::function<void(Session&, const Account&)>& then);

}  // namespace mud
