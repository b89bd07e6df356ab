#include "world/analysis/planning/operators/operators.h"
#include "world/analysis/wording.h"

namespace world::planning {
namespace {

class WorldOperators : public Operators {
 public:
  using Operators::Operators;

  void add_all() {
    for (int room = 0; room < task_.rooms.count(); ++room) {
      add_verbs(task_.room(room).triggers, Scene::in(room), nullptr);
      for (const Exit& exit : task_.room(room).exits) {
        add_exit_operators(t_, room, exit);
      }
    }
    add_verbs(world_.triggers, {}, nullptr);
    for (int token = 0; token < task_.tokens.count(); ++token) {
      task_.tokens[token].item ? add_item_operators(t_, token) : add_creature_operators(t_, token);
    }
    add_hero_operators(t_);
    t_.each_step({}, [&](QuestId id, int number) {
      add({Kind::Event, kHere, t_.is_met(id, number), t_.complete(id, number), 0,
           "the quest " + quote(world_.quests.at(id).key)});
    });
    add({Kind::Ending, kHere, kAlways, t_.check_win(), 0, "winning"});
    const Code ending = check_loss();
    t_.wind_clock();
    const Codes waits = t_.ways_to_wait();
    for (const Code wait : waits) {
      add({Kind::Wait, kHere, kAlways,
           b_.sequence({wait, wait == waits.front() ? ending : kNothing}), 0, "waiting"});
    }
    add({Kind::Wait, kHere, kAlways, t_.end_pauses(), 0, "waiting"});
  }
};

}  // namespace

Task task_of(const World& world, Company company) {
  Task task{.world = &world, .company = company};
  for (const auto& [id, room] : world.rooms) {
    task.room_indexes[id] = task.rooms.add(id);
    for (const Exit& exit : room.exits) {
      task.doors.emplace(exit.door, &exit);
    }
  }
  Builder b(task);
  for (int room = 0; room < task.rooms.count(); ++room) {
    task.at_rooms.add(b.is(Task::kRoom, room));
  }
  const Survey survey(world);
  Translator translator(b, survey);
  WorldOperators(translator).add_all();
  task.goal = b.any({b.all({world.win ? translator.holds(*world.win, {}) : kNever,
                            b.is(b.variable({Sort::Waived}), 0)}),
                     task.scripted = b.is_set(b.variable({Sort::Scripted}))});
  for (Operator& op : task.operators) {
    each_write(task, op.code, false, [&](Code site) {
      const Instruction& write = task.instructions[site];
      if (write.kind == Instruction::Kind::Walk) {
        op.leads.push_back(write.value);
      }
      task.variables[write.var].is_clocked |=
          op.kind == Operator::Kind::Wait && write.kind == Instruction::Kind::Add;
    });
  }
  return task;
}

}  // namespace world::planning
