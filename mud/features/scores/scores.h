#pragma once

#include "mud/features/feature.h"

namespace mud {

class Instances;
class Players;
class Saver;
class Storage;
class VerbTable;
struct Command;
struct Environment;
struct Instance;
struct Worlds;

/// `scores`: the quickest wins of each adventure. Winners are sent their rank as Play.Score.
class Scores final : public Feature {
 public:
  static constexpr std::string_view kName = "scores";
  static std::vector<Migration> migrations();

  Scores(const Environment& env, Storage& storage, Saver& saver, const Worlds& worlds,
         const Players& players, Instances& instances, VerbTable& verbs);

 private:
  void note_ending(const Instance& instance);
  void show(const Command& command);

  const Environment& env_;
  Storage& storage_;
  Saver& saver_;
  const Worlds& worlds_;
  const Players& players_;
};

}  // namespace mud
