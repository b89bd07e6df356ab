#pragma once

#include <unordered_map>

#include "mud/base/clock.h"
#include "mud/features/feature.h"
#include "world/model/ids.h"

namespace mud {

class Players;
class Recorder;
class Storage;
class VerbTable;
struct Command;
struct Environment;

/// `bug`, by which a player reports a fault, and `bugs`, by which an admin reads the reports.
class Bugs final : public Feature {
 public:
  static constexpr std::string_view kName = "bugs";
  static std::vector<Migration> migrations();

  Bugs(const Environment& env, Storage& storage, Players& players, const Recorder& recorder,
       VerbTable& verbs);

 private:
  void report(const Command& command);
  void list(const Command& command);

  const Environment& env_;
  Storage& storage_;
  const Recorder& recorder_;
  std::unordered_map<world::HeroId, Time> last_reported_;
};

}  // namespace mud
