#pragma once

#include <functional>
#include <string>

#include "mud/store/account.h"

namespace mud {

class Session;

/// Runs `then` if an account may have this name, which none has. If registration is closed, or the
/// name is not fit or is too like another, says so instead.
void check_new_name(Session& session, const std::string& name,
                    const std::function<void(Session&)>& then);

/// Asks for a password and makes the account, with the session's preferences. `then` runs once
/// it is on disk.
void register_account(Session& session, world::HeroId id, const std::string& name,
                      const std::function<void(Session&, const Account&)>& then);

}  // namespace mud
