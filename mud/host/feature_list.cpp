#include "mud/host/feature_list.h"

#include "mud/features/autoloot/autoloot.h"
#include "mud/features/bugs/bugs.h"
#include "mud/features/building/building.h"
#include "mud/features/chat/chat.h"
#include "mud/features/gmcp/gmcp.h"
#include "mud/features/moderation/moderation.h"
#include "mud/features/recap/recap.h"
#include "mud/features/scores/scores.h"
#include "mud/host/server.h"

namespace mud {

namespace {

/// `services` are the members of the Server that the feature's constructor takes.
template <class Kind>
FeatureEntry feature(auto... services) {
  return {Kind::kName, Kind::migrations(), Kind::settings(),
          [=](Server& server) { return std::make_unique<Kind>(server.*services...); }};
}

}  // namespace

std::span<const FeatureEntry> all_features() {
  using S = Server;
  static const std::vector<FeatureEntry> all{
      feature<Chat>(&S::env, &S::players, &S::logins, &S::sessions, &S::options, &S::verbs),
      feature<Recap>(&S::players, &S::instances, &S::verbs),
      feature<Autoloot>(&S::players, &S::instances),
      feature<Scores>(&S::env, &S::storage, &S::saver, &S::worlds, &S::players, &S::instances,
                      &S::verbs),
      feature<Moderation>(&S::env, &S::storage, &S::access, &S::accounts, &S::players,
                          &S::instances, &S::absences, &S::logins, &S::sessions, &S::verbs),
      feature<Bugs>(&S::env, &S::storage, &S::players, &S::recorder, &S::verbs),
      feature<Building>(&S::env, &S::storage, &S::workshop, &S::worlds, &S::players, &S::instances,
                        &S::logins, &S::sessions, &S::verbs),
      feature<Gmcp>(&S::env, &S::library, &S::worlds, &S::players, &S::instances, &S::tokens,
                    &S::sessions, &S::verbs, &S::login, &S::name_prompt),
  };
  return all;
}

std::vector<FeatureTables> tables_of(std::span<const FeatureEntry> features) {
  std::vector<FeatureTables> tables;
  for (const FeatureEntry& entry : features) {
    tables.push_back({entry.name, entry.migrations});
  }
  return tables;
}

}  // namespace mud
