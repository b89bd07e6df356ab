#pragma once

#include "mud/features/feature.h"

namespace mud {

class Storage;
class VerbTable;
struct Command;
struct Environment;

/// `notes`, which admins keep on accounts, and `deeds`, the log of what staff have done.
class Records final : public Feature {
 public:
  static constexpr std::string_view kName = "records";
  static std::vector<Migration> migrations();

  Records(const Environment& env, Storage& storage, VerbTable& verbs);

 private:
  void log_deed(const Command& command);
  void list_deeds(const Command& command);
  void notes(const Command& command);
  void list_notes(const Command& command, const std::string& name);

  const Environment& env_;
  Storage& storage_;
};

}  // namespace mud
