#pragma once

#include "mud/features/feature.h"

namespace mud {

class Instances;
class Panes;
class Saver;
class VerbTable;
struct Command;
struct Player;

/// `balance`, `deposit`, `withdraw` and `locker`. A receipt is shown only once it is on disk.
class Bank final : public Feature {
 public:
  static constexpr std::string_view kName = "bank";
  Bank(const Instances& instances, Saver& saver, Panes& panes, VerbTable& verbs);

 private:
  void transfer(const Command& command, bool deposits);
  void send_pane(const Player& player) const;

  const Instances& instances_;
  Saver& saver_;
};

}  // namespace mud
