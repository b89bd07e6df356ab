#include "mud/features/hints/hints.h"

#include "mud/base/environment.h"
#include "mud/base/jobs.h"
#include "mud/commands/command.h"
#include "mud/commands/verb_table.h"
#include "mud/features/hints/nudge_wording.h"
#include "world/analysis/labels.h"
#include "world/play/hints.h"

namespace mud {
namespace {

world::Label deed_of(const world::Nudge& nudge) {
  return nudge.order ? world::label_of({nudge.hero, *nudge.order}) : nudge.hero.value;
}

}  // namespace

Hints::Hints(Environment& env, net::Worker& adviser, Players& players, VerbTable& verbs)
    : env_(env), adviser_(adviser), searches_(env, kHintsAMinute) {
  verbs.add(Topic{"see",
                  {{.name = "hint",
                    .aliases = {"hints"},
                    .run = std::bind_front(&Hints::hint, this),
                    .flags = Verb::kYields,
                    .priority = 1}}});
  players.on_removed.add([this](world::HeroId id) { told_.erase(id); });
}

void Hints::hint(const Command& command) {
  const Instance& instance = *command.player.instance;
  const auto told = told_.find(command.player.id);
  if (instance.world->is_shared() || !instance.world->win ||
      hint_for(command.state(), command.player.id) != nullptr) {
    command.act(world::order::Hint{});
  } else if (told != told_.end() && told->second.version == instance.version) {
    advise(command, world::Nudge(told->second.nudge));
  } else if (command.is_offline() || !command.is_too_often(searches_)) {
    ask_the_solver(command);
  }
}

void Hints::ask_the_solver(const Command& command) {
  const Instance& instance = *command.player.instance;
  const auto nudge = std::make_shared<world::Nudge>();
  const Done<bool> done =
      command.await<bool>([this, nudge, id = instance.id, world = instance.world](
                              const Command& again, bool is_answered) {
        const Instance& now = *again.player.instance;
        const bool is_stale = now.id != id || now.world != world ||
                              (nudge->hero && !now.game.heroes.contains(nudge->hero));
        if (is_answered && !is_stale) {
          advise(again, *nudge);
        } else {
          again.say("nudge.busy"_msg);
        }
      });
  post_job(
      env_, adviser_,
      [nudge, world = instance.world, game = instance.game, last = told_[command.player.id].nudge] {
        *nudge = nudge_for(*world, game, last);
      },
      [done](const std::string& error) { done({error.empty()}); });
}

void Hints::advise(const Command& command, const world::Nudge& nudge) {
  if (nudge.kind == world::Nudge::Kind::Unknown) {
    command.say("refusal.no_hint"_msg);
    told_[command.player.id] = {nudge, 0, command.player.instance->version};
    return;
  }
  Advice& advice = told_[command.player.id];
  const bool is_same = nudge.room == advice.nudge.room && deed_of(nudge) == deed_of(advice.nudge);
  advice = {nudge, is_same ? advice.times + 1 : 1};
  command.session.show(describe_nudge(command.reader(), nudge, advice.times));
  command.act(world::order::Hint{.by_solver = true});
  told_[command.player.id].version = command.player.instance->version;
}

}  // namespace mud
