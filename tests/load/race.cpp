#include "tests/load/race.h"

#include <stdexcept>

namespace bench {
namespace {

void add_cpu(Figures& figures, const std::string& name, const Subject& subject, const Crowd& crowd,
             double cpu_before, std::size_t commands) {
  figures.add(name + " cpu",
              (subject.cpu_seconds() - cpu_before) * 1e6 / static_cast<double>(commands));
  if (crowd.dropped() > 0) {
    figures.add(name.substr(0, name.find(' ')) + " dropped", static_cast<double>(crowd.dropped()));
  }
  if (subject.count_in_log(" error: ") > 0) {
    throw std::runtime_error(name + " logged an error");
  }
}

}  // namespace

Sample measure_cpu(Figures& figures, const std::string& name, const Subject& subject, Crowd& crowd,
                   const Load& load, double seconds) {
  crowd.begin(load);
  crowd.run(Seconds(load.reply.empty() ? 10 : 1));
  const double before = subject.cpu_seconds();
  Sample sample = crowd.run(Seconds(seconds));
  add_cpu(figures, name, subject, crowd, before, sample.commands);
  return sample;
}

void race(Figures& figures, const std::vector<Runner>& runners,
          const std::function<Load(const Subject&)>& load) {
  std::vector<double> cpu_before;
  cpu_before.reserve(runners.size());
  for (const Runner& runner : runners) {
    runner.crowd->begin(load(*runner.subject));
    runner.crowd->run(Seconds(1));
    cpu_before.push_back(runner.subject->cpu_seconds());
  }
  std::vector<std::size_t> commands(runners.size());
  for (int turn = 0; turn < 8; ++turn) {
    for (std::size_t i = 0; i < runners.size(); ++i) {
      // Or those who keep to a rate would make up for the others' turns all at once.
      if (const Load paced = load(*runners[i].subject); paced.rate > 0) {
        runners[i].crowd->begin(paced);
      }
      commands[i] += runners[i].crowd->run(Seconds(0.5)).commands;
    }
  }
  for (std::size_t i = 0; i < runners.size(); ++i) {
    add_cpu(figures, runners[i].name, *runners[i].subject, *runners[i].crowd, cpu_before[i],
            commands[i]);
  }
}

}  // namespace bench
