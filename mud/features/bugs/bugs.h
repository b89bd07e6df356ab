#pragma once

#include <unordered_map>

#include "mud/base/clock.h"
#include "mud/features/feature.h"
#include "world/model/ids.h"

namespace mud {

class Players;
class Recorder;
class StaffQueues;
class Storage;
class VerbTable;
struct Command;
struct Environment;

/// `bug`, by which a player reports a fault, and `bugs`, by which an admin reads and closes them.
class Bugs final : public Feature {
 public:
  static constexpr std::string_view kName = "bugs";
  static std::vector<Migration> migrations();
  static std::vector<AccountRows> account_rows();

  Bugs(const Environment& env, Storage& storage, Players& players, const Recorder& recorder,
       StaffQueues& queues, VerbTable& verbs);

 private:
  void report(const Command& command);
  void list(const Command& command);

  const Environment& env_;
  Storage& storage_;
  const Recorder& recorder_;
  const StaffQueues& queues_;
  std::unordered_map<world::HeroId, Time> last_reported_;
};

}  // namespace mud
