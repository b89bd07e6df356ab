#pragma once

#include <string>
#include <vector>

#include "tests/load/figures.h"
#include "tests/load/subject.h"

namespace bench {

/// Warms up, and adds "NAME cpu", in microseconds for each command.
Sample measure_cpu(Figures& figures, const std::string& name, const Subject& subject, Crowd& crowd,
                   const Load& load, double seconds);

struct Runner {
  Runner(std::string figure, SubjectPointer server, const std::function<Plan(const Subject&)>& plan)
      : name(std::move(figure)),
        subject(std::move(server)),
        crowd(std::make_unique<Crowd>(plan(*subject))) {}

  std::string name;
  SubjectPointer subject;
  std::unique_ptr<Crowd> crowd;
};

/// Has the servers take half-second turns, and adds "NAME cpu" for each. A machine's speed drifts,
/// and this way each meets the same drift.
void race(Figures& figures, const std::vector<Runner>& runners,
          const std::function<Load(const Subject&)>& load);

}  // namespace bench
