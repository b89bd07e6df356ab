#pragma once

namespace mud {

struct Server;

/// `reload`, `status`, `restart` and `shutdown`: the verbs that are about the process.
void add_operator_verbs(Server& server);

}  // namespace mud
