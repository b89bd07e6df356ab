#pragma once

#include "mud/commands/command.h"

namespace mud {

void follow(const Command& command);
/// Sheds a follower, and keeps them from following again; or lets them again.
void lose(const Command& command);

/// Does nothing unless they are following that leader.
void stop_following(Instances& instances, Player& follower, const Player& leader);
/// The same for anyone outside their party.
void stop_following_strangers(const Players& players, Instances& instances, Player& follower);

}  // namespace mud
