#pragma once

#include <string>

#include "tests/load/figures.h"

namespace bench {

inline constexpr std::size_t kEveryone = 10'000;

// Each measures one run, with fresh servers in turn. TinyMUX is left out if its folder is empty.
void measure_look(Figures& figures, const std::string& tinymux);
void measure_say(Figures& figures, const std::string& tinymux);
/// 10,000 players, at a command a second each.
void measure_ten_thousand(Figures& figures);
void measure_play(Figures& figures, bool shared);
/// Logins, a reload, a backup and a restart, under 10,000 players.
void measure_upkeep(Figures& figures);
/// What GMCP, MCCP2, TLS and WebSocket cost, in the town.
void measure_clients(Figures& figures);
/// 10,000 players at real play, on all of those.
void measure_mixed(Figures& figures);

class Subject;
/// Throws unless many heroes have moved and won fights. Refusals would be cheaper than play.
void require_real_play(Figures& figures, const std::string& name, const Subject& subject);

// These print their own results, and are false if something is amiss.
bool measure_rough_treatment();
bool measure_heavy_commands();
bool soak(int minutes);

}  // namespace bench
