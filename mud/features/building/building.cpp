#include "mud/features/building/building.h"

#include "mud/features/building/page.h"
#include "mud/features/building/verbs.h"
#include "mud/realm/logins.h"
#include "mud/session/sessions.h"

namespace mud {

struct Building::Parts {
  Parts(Environment& env, Storage& storage, Workshop& workshop, const Worlds& worlds,
        Players& players, Instances& instances, Sessions& sessions, VerbTable& table)
      : editor(env, storage, workshop, worlds, players, instances),
        lines(editor, sessions.screen_types),
        verbs(env, instances, editor, lines, table),
        page(env, workshop, worlds, players, instances, sessions, editor) {}

  Editor editor;
  LineEditor lines;
  BuildingVerbs verbs;
  BuildPage page;
};

std::vector<Migration> Building::migrations() { return journal_migrations(); }
std::vector<FeatureSetting> Building::settings() {
  return {Editor::kAdventures, Editor::kDrafts, Editor::kKib};
}

Building::Building(Environment& env, Storage& storage, Workshop& workshop, const Worlds& worlds,
                   Players& players, Instances& instances, Logins& logins, Sessions& sessions,
                   VerbTable& verbs)
    : parts_(std::make_unique<Parts>(env, storage, workshop, worlds, players, instances, sessions,
                                     verbs)) {
  parts_->editor.on_edited.add([&players](const JournalEntry& entry) {
    for (const world::HeroId id : players.staff()) {
      if (const Player* other = players.find(id); other != nullptr && other->client != nullptr &&
                                                  id != entry.builder &&
                                                  other->instance->world->id == entry.world) {
        other->say("build.by_other"_msg, {{"name", Text::literal(entry.name)},
                                          {"what", worded(other->client->words(), entry)}});
      }
    }
  });
  logins.on_logged_in.add([this](const Player& player, const TokenLogin& /*by*/) {
    if (parts_->lines.has_text_of(player.id)) {
      player.say("build.lines.waiting"_msg);
    }
  });
}

Building::~Building() = default;

std::vector<world::RawJson> Building::save() const { return parts_->lines.save(); }
void Building::restore(const std::vector<world::RawJson>& records) {
  parts_->lines.restore(records);
}

}  // namespace mud
