#include "mud/commands/command.h"
#include "mud/commands/verb_table.h"
#include "mud/server/log.h"

namespace mud {
namespace {

void reload(const Command& command) {
  log(Level::Info, command.player.name + " asked for a reload");
  command.say("reload.begun"_msg);
  command.realm.reload();
}

}  // namespace

Topic staff_verbs() { return {"staff", {{"reload", {}, reload, Verb::kOnline, Role::Builder}}}; }

}  // namespace mud
