#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

#include "mud/session/screen.h"
#include "mud/view/catalogue.h"

namespace mud {

class Session;

/// Shows the banner and asks for a name.
void begin_login(Session& session);

[[nodiscard]] std::unique_ptr<Screen> make_login_screen();

/// The English of a folded word, if it is a command at the name prompt; else empty.
[[nodiscard]] std::string login_command(const Catalogue& words, const std::string& word);

// If these fail, they say why and leave the session at the name prompt.
void log_in_by_password(Session& session, const std::string& name, const std::string& password);
/// `heard` is the number of the last line of chat that the client has; 0 if it does not say.
void log_in_by_token(Session& session, std::string_view token, std::int64_t heard = 0);

/// Says what can be typed at the name prompt.
void show_ways_in(Session& session);

}  // namespace mud
