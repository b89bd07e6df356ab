#include "mud/server/realm.h"

#include <exception>
#include <utility>

#include "mud/server/log.h"
#include "mud/session/login.h"
#include "mud/session/session.h"
#include "mud/store/store.h"

namespace mud {

Realm::Realm(Settings chosen, Library texts, Worlds offered, const Backing& backing, Random source)
    : settings(std::move(chosen)),
      library(std::move(texts)),
      first_words(library.language(Library::kEnglish).words),
      worlds(std::move(offered)),
      accounts(backing.store, backing.disk, backing.hasher,
               {settings.hash_memory_kib, settings.hash_passes}),
      random(std::move(source)),
      sanctions(*this, backing.store),
      saver(*this, backing.store, backing.disk),
      recorder(*this, backing.disk) {
  for (const Account& account : backing.store.accounts()) {
    roster.note_name(account.name);
  }
}

net::Receiver* Realm::connect(net::Link& link) {
  Session* session = sessions.admit(link);
  if (session != nullptr) {
    begin_login(*session);
  }
  return session;
}

void Realm::ring_alarms() {
  metrics.begin_work();
  for (bool rang = true; rang;) {
    try {
      rang = clock.ring_one();
      stages.settle();
    } catch (const std::exception& error) {
      note_fault("a timed step", error);
    }
  }
}

void Realm::note_fault(const std::string& doing, const std::exception& error) {
  ++faults;
  sparing_log.write(Level::Error, "fault", doing + " failed: " + error.what());
}

void Realm::note_drop(Drop why, const std::string& message) {
  const auto index = static_cast<std::size_t>(why);
  ++metrics.drops.at(index);
  if (!message.empty()) {
    sparing_log.write(why <= Drop::Garbled ? Level::Info : Level::Warning, kDropNames.at(index),
                      message);
  }
}

void Realm::end_turn() {
  sessions.run_batch();
  stages.settle();
  sessions.end_turn();
}

const Language& Realm::language_for(const Preferences& preferences) const {
  const std::string& usual =
      preferences.clients_language.empty() ? settings.language : preferences.clients_language;
  return library.language(preferences.language ? *preferences.language : usual);
}

}  // namespace mud
