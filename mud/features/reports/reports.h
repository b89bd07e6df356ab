#pragma once

#include "mud/base/rate_limit.h"
#include "mud/features/feature.h"

namespace mud {

class Players;
class Speech;
class StaffQueues;
class Storage;
class VerbTable;
struct Access;
struct Command;
struct Environment;

/// `report NAME`, by which a player shows staff what another has said to them, and `reports`, the
/// admins' queue of those.
class Reports final : public Feature {
 public:
  static constexpr std::string_view kName = "reports";
  static std::vector<Migration> migrations();
  static std::vector<FeatureSetting> settings();
  static std::vector<AccountRows> account_rows();

  Reports(Environment& env, Storage& storage, Access& access, const Players& players,
          Speech& speech, StaffQueues& queues, VerbTable& verbs);

 private:
  /// What would be sent.
  struct Complaint {
    Account accused;  ///< It has no id if they are unknown.
    std::string lines;
  };

  void report(const Command& command);
  void send(const Command& command, const Complaint& complaint, const std::string& why);
  void run_queue(const Command& command);
  void show(const Command& command, int number);

  const Environment& env_;
  Storage& storage_;
  const Access& access_;
  const Players& players_;
  Speech& speech_;
  StaffQueues& queues_;
  RateLimit limit_;
};

}  // namespace mud
