#pragma once

#include <functional>
#include <string>

namespace mud {

class Session;

using OnPassword = std::function<void(Session& session, const std::string& password)>;

/// Asks for a password, unseen.
void ask_password(Session& session, const OnPassword& then);
/// Asks for a new password twice, until one is fit and both agree. An empty line gives up.
void ask_new_password(Session& session, const OnPassword& then);

/// Counts an attempt against the session's address. If that has had its share, says so, drops
/// the queued input and returns false.
bool may_try_login(Session& session);

}  // namespace mud
