#include "mud/host/feature_list.h"

#include "mud/features/achievements/achievements.h"
#include "mud/features/autoloot/autoloot.h"
#include "mud/features/backups/backups.h"
#include "mud/features/bank/bank.h"
#include "mud/features/boards/boards.h"
#include "mud/features/bugs/bugs.h"
#include "mud/features/building/building.h"
#include "mud/features/channels/channels.h"
#include "mud/features/chat/chat.h"
#include "mud/features/daily/daily.h"
#include "mud/features/friends/friends.h"
#include "mud/features/gmcp/gmcp.h"
#include "mud/features/hints/hints.h"
#include "mud/features/listings/listings.h"
#include "mud/features/mail/mail.h"
#include "mud/features/moderation/moderation.h"
#include "mud/features/msdp/msdp.h"
#include "mud/features/parking/parking.h"
#include "mud/features/privacy/privacy.h"
#include "mud/features/profiles/profiles.h"
#include "mud/features/recap/recap.h"
#include "mud/features/records/records.h"
#include "mud/features/repairs/repairs.h"
#include "mud/features/reports/reports.h"
#include "mud/features/scores/scores.h"
#include "mud/features/ssh/ssh.h"
#include "mud/features/wins/wins.h"
#include "mud/host/server.h"

namespace mud {

namespace {

/// `services` are the members of the Server that the feature's constructor takes.
template <class Kind>
FeatureEntry feature(auto... services) {
  return {Kind::kName, Kind::migrations(), Kind::settings(), Kind::account_rows(),
          [=](Server& server) { return std::make_unique<Kind>(server.*services...); }};
}

}  // namespace

std::span<const FeatureEntry> all_features() {
  using S = Server;
  static const std::vector<FeatureEntry> all{
      feature<Chat>(&S::env, &S::accounts, &S::players, &S::speech, &S::logins, &S::sessions,
                    &S::options, &S::verbs),
      feature<Recap>(&S::players, &S::instances, &S::verbs),
      feature<Autoloot>(&S::players, &S::instances),
      feature<Scores>(&S::env, &S::storage, &S::saver, &S::worlds, &S::players, &S::instances,
                      &S::verbs),
      feature<Moderation>(&S::env, &S::library, &S::storage, &S::access, &S::accounts, &S::players,
                          &S::instances, &S::absences, &S::logins, &S::sessions, &S::verbs),
      feature<Bugs>(&S::env, &S::storage, &S::players, &S::recorder, &S::queues, &S::verbs),
      feature<Mail>(&S::env, &S::storage, &S::access, &S::players, &S::logins, &S::panes,
                    &S::verbs),
      feature<Boards>(&S::env, &S::storage, &S::access, &S::players, &S::instances, &S::panes,
                      &S::verbs),
      feature<Friends>(&S::env, &S::storage, &S::access, &S::players, &S::loader, &S::logins,
                       &S::options, &S::panes, &S::verbs),
      feature<Profiles>(&S::env, &S::storage, &S::access, &S::players, &S::instances, &S::loader,
                        &S::offline_heroes, &S::panes, &S::verbs),
      feature<Channels>(&S::env, &S::library, &S::storage, &S::access, &S::players, &S::speech,
                        &S::instances, &S::loader, &S::logins, &S::options, &S::panes, &S::verbs),
      feature<Listings>(&S::env, &S::access, &S::players, &S::instances, &S::parties, &S::panes,
                        &S::verbs),
      feature<Wins>(&S::worlds, &S::instances, &S::parties),
      feature<Daily>(&S::env, &S::storage, &S::workshop, &S::worlds, &S::players, &S::instances,
                     &S::saver, &S::loader),
      feature<Hints>(&S::env, &S::adviser, &S::players, &S::verbs),
      feature<Bank>(&S::instances, &S::saver, &S::panes, &S::verbs),
      feature<Achievements>(&S::instances, &S::panes, &S::verbs),
      feature<Parking>(&S::env, &S::storage, &S::worlds, &S::players, &S::instances, &S::parties,
                       &S::saver, &S::loader, &S::panes, &S::verbs),
      feature<Reports>(&S::env, &S::storage, &S::access, &S::players, &S::speech, &S::queues,
                       &S::verbs),
      feature<Records>(&S::env, &S::storage, &S::verbs),
      feature<Repairs>(&S::accounts, &S::players, &S::instances, &S::parties, &S::offline_heroes,
                       &S::verbs),
      feature<Privacy>(&S::env, &S::storage, &S::access, &S::account_rows, &S::accounts, &S::saver,
                       &S::logins, &S::sessions, &S::login, &S::verbs),
      feature<Backups>(&S::env, &S::chores, &S::players),
      feature<Building>(&S::env, &S::storage, &S::workshop, &S::worlds, &S::players, &S::instances,
                        &S::logins, &S::sessions, &S::verbs),
      feature<Ssh>(&S::env, &S::storage, &S::accounts, &S::players, &S::sessions, &S::login,
                   &S::name_prompt, &S::verbs),
      feature<Msdp>(&S::env, &S::instances, &S::sessions),
      feature<Gmcp>(&S::env, &S::library, &S::worlds, &S::instances, &S::tokens, &S::sessions,
                    &S::verbs, &S::login, &S::name_prompt, &S::panes),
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

std::vector<AccountRows> account_rows_of(std::span<const FeatureEntry> features) {
  std::vector<AccountRows> rows;
  for (const FeatureEntry& entry : features) {
    rows.insert(rows.end(), entry.account_rows.begin(), entry.account_rows.end());
  }
  return rows;
}

}  // namespace mud
