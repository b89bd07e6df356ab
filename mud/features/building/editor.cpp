#include "mud/features/building/editor.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "mud/base/environment.h"
#include "mud/realm/instances.h"
#include "mud/realm/players.h"
#include "mud/realm/series.h"
#include "mud/realm/workshop.h"
#include "mud/realm/worlds.h"
#include "mud/store/storage.h"
#include "mud/store/store.h"
#include "world/edit/layout.h"
#include "world/save/codec.h"

namespace mud {
namespace {

using world::edit::Refused;

constexpr std::size_t kMostWarningsShown = 5;
constexpr std::size_t kMostHoldersNamed = 10;
constexpr std::int64_t kMostEntriesListed = 50;

Text worded_as(const Catalogue& words, JournalEntry::Kind kind, const world::edit::Note& what) {
  const Text text = worded(words, what);
  return kind == JournalEntry::Kind::Edit
             ? text
             : words.say(kind == JournalEntry::Kind::Undo ? "build.undid"_msg : "build.redid"_msg,
                         {{"what", text}});
}

bool has_or_is_in(const world::State& state, const world::Hero& hero, const world::Name& name) {
  const std::uint64_t id = world::ItemId::of(name.id).value;
  const auto is_it = [&](world::Item item) { return item.kind.value == id; };
  const auto holds_it = [&](world::Item item) {
    const world::Container* inside = find_in(state.game.containers, item.id);
    return is_it(item) ||
           (inside != nullptr && std::any_of(inside->added.begin(), inside->added.end(), is_it));
  };
  switch (name.category) {
    case world::Category::Item:
      return std::any_of(hero.items.begin(), hero.items.end(), holds_it);
    case world::Category::Npc:
      return std::any_of(hero.pets.begin(), hero.pets.end(),
                         [&](const world::Pet& pet) { return pet.creature.kind.value == id; });
    case world::Category::Room:
      return hero.room.value == id;
    default:
      return name.category == world::Category::Class && hero.hero_class.value == id;
  }
}

}  // namespace

Text worded(const Catalogue& words, const world::edit::Note& note) {
  Arguments arguments;
  for (const auto& [name, value] : note.values) {
    arguments.push_back({name, Text::literal(value)});
  }
  return words.say("edit"_msg, note.key, arguments);
}

Text worded(const Catalogue& words, const JournalEntry& entry) {
  return worded_as(words, entry.kind, entry.what);
}

Text Answer::worded(const Catalogue& words) const {
  Text text = refusal
                  ? mud::worded(words, *refusal)
                  : words.say("build.saved"_msg, {{"what", worded_as(words, kind, outcome.what)}});
  for (const world::edit::Note& remark : outcome.remarks) {
    text.add_line(mud::worded(words, remark));
  }
  for (const std::string& warning : warnings) {
    text.add_line(words.say("build.warning"_msg, {{"warning", Text::literal(warning)}}));
  }
  return text;
}

/// Shared by the loop and the worker, which use it in turn.
struct Editor::Job {
  JournalEntry entry;
  Reading reading;  ///< Either this, or else `planning`.
  Planning planning;
  bool is_new = false;
  std::int64_t takes_back = 0;
  world::edit::Builder builder;

  Answer answer;
  std::optional<world::Loaded> loaded;
  std::map<std::string, std::string> file_names;  ///< By path.
  std::optional<world::Name> deleted;

  void run(Document& document) {
    if (document.workplace().stack.layers.empty()) {
      throw Refused(is_new ? "name_taken" : "no_files", {{"id", entry.world}});
    }
    if (reading) {
      reading(document, builder);
      return;
    }
    const world::edit::Edit edit = planning(document);
    if (const auto* deletion = std::get_if<world::edit::Delete>(&edit)) {
      deleted = deletion->name;
    }
    world::edit::Edited edited = carry_out(document, builder, edit);
    answer.outcome = std::move(edited.outcome);
    entry.patch = is_new ? "" : world::to_json(edited.patch);
    loaded = std::move(edited.loaded);
    for (const world::edit::File& file : document.files()) {
      file_names[file.path] = file.name;
    }
  }
};

world::edit::Builder Editor::builder(const Player& player) const {
  return {player.name, player.role == Role::Admin || env_.offline,
          static_cast<std::size_t>(env_.settings.get(kDrafts)),
          static_cast<std::size_t>(env_.settings.get(kKib)) << 10U};
}

void Editor::start(Session& session, const std::shared_ptr<Job>& job, Then then) {
  const Player& player = *session.player();
  job->builder = builder(player);
  job->entry.builder = player.id;
  job->entry.name = player.name;
  job->answer.kind = job->entry.kind;
  if (const std::string& id = job->entry.world; !workshop_.open || is_edition(id)) {
    then(session, {Refused(is_edition(id) ? "generated" : "no_files", {{"id", id}}).why});
    return;
  }
  const auto work = [job](Document& document) -> const world::Loaded* {
    try {
      job->run(document);
    } catch (const Refused& refused) {
      job->answer.refusal = refused.why;
    }
    return job->loaded ? &*job->loaded : nullptr;
  };
  // The edit is finished even if its builder has gone.
  const auto report = [this, job, resume = session.suspend(),
                       then = std::move(then)](const std::string& error) {
    try {
      if (!error.empty()) {
        job->answer.refusal = Refused("failed").why;
        throw std::runtime_error(error);
      }
      if (job->loaded) {
        finish(*job);
      } else if (job->deleted) {
        note_holders(job->entry.world, *job->deleted, job->answer);
      }
    } catch (const std::exception& fault) {
      env_.note_fault("an edit of " + world::quote(job->entry.world), fault);
    }
    resume([&](Session& waiting) { then(waiting, job->answer); });
  };
  workshop_.open(job->entry.world, job->is_new, work, report);
}

void Editor::finish(Job& job) {
  JournalEntry& entry = job.entry;
  entry.time = env_.clock.unix_time();
  entry.what = job.answer.outcome.what;
  storage_.run([entry, number = job.takes_back](
                   Store& store) { add_to_journal(store.database(), entry, number); },
               [this, id = entry.builder](bool worked) {
                 if (const Player* player = players_.find(id); player != nullptr && !worked) {
                   player->say("build.no_history"_msg);
                 }
               });
  prepare_builder(entry.builder, *job.loaded->world);
  if (job.deleted && !job.loaded->world->defines(job.deleted->category, job.deleted->id)) {
    note_holders(entry.world, *job.deleted, job.answer);
  }
  for (const world::Diagnostic& warning : workshop_.swap_in(std::move(*job.loaded))) {
    if (job.answer.warnings.size() < kMostWarningsShown) {
      job.answer.warnings.push_back(
          fmt::format("{}:{}: {}", job.file_names[warning.file], warning.line, warning.message));
    }
  }
  instances_.clean_up();
  on_edited.notify(entry);
}

/// The builder's own adventure now earns no score. If their room is to go, they move next door, and
/// not back to the start.
void Editor::prepare_builder(world::HeroId builder, const world::World& after) {
  Player* player = players_.find(builder);
  if (player == nullptr || player->instance->world->id != after.id) {
    return;
  }
  const world::State state = player->state();
  const world::Room& room = state.world.room(state.hero(builder).room);
  const auto way = std::find_if(room.exits.begin(), room.exits.end(), [&](const world::Exit& exit) {
    return after.rooms.contains(exit.to);
  });
  const bool moves = way != room.exits.end() && !after.rooms.contains(state.hero(builder).room);
  instances_.act(*player, world::builder_action::Edit{moves ? way->to : world::RoomId()});
}

void Editor::note_holders(const std::string& world, const world::Name& name, Answer& answer) const {
  std::set<std::string> names;
  for (const GameId id : instances_.ids()) {
    const Instance& instance = *instances_.find(id);
    for (auto at = instance.game.heroes.begin();
         instance.world->id == world && at != instance.game.heroes.end(); ++at) {
      if (has_or_is_in(instance.state(), at->second, name)) {
        names.insert(at->second.name);
      }
    }
  }
  std::vector<std::string> named(names.begin(), names.end());
  if (named.size() > kMostHoldersNamed) {
    named.resize(kMostHoldersNamed);
    named.push_back(fmt::format("+{}", names.size() - kMostHoldersNamed));
  }
  if (!named.empty()) {
    answer.outcome.remarks.push_back(
        {name.category == world::Category::Room ? "occupied_by" : "held_by",
         {{"names", fmt::format("{}", fmt::join(named, ", "))}}});
  }
}

void Editor::read(Session& session, const std::string& world, Reading reading, Then then) {
  start(session, std::make_shared<Job>(Job{{.world = world}, std::move(reading)}), std::move(then));
}

void Editor::edit(Session& session, const std::string& world, Planning planning, Then then) {
  start(session, std::make_shared<Job>(Job{{.world = world}, {}, std::move(planning)}),
        std::move(then));
}

void Editor::begin_adventure(Session& session, const std::string& title, Then then) {
  const world::edit::Builder who = builder(*session.player());
  const int most = who.is_admin ? 0 : env_.settings.get(kAdventures);
  const auto owned = std::count_if(
      worlds_.by_id.begin(), worlds_.by_id.end(),
      [&](const auto& entry) { return world::edit::owns(entry.second->builders, who.name); });
  std::string id;
  try {
    id = world::edit::id_from(title);
    if (!workshop_.only_world.empty()) {
      throw Refused("one_world");
    }
    if (most != 0 && owned >= most) {
      throw Refused("too_many_adventures", {{"count", std::to_string(most)}});
    }
    if (worlds_.find_even_removed(id) || worlds_.series_named(id) != nullptr) {
      throw Refused("name_taken", {{"id", id}});
    }
  } catch (const Refused& refused) {
    then(session, {refused.why});
    return;
  }
  const auto planning = [title](Document& /*document*/) {
    return world::edit::Create{world::Category::Game, title};
  };
  start(session, std::make_shared<Job>(Job{{.world = id}, {}, planning, true}), std::move(then));
}

void Editor::grant(Session& session, const std::string& world, const world::edit::Grant& grant,
                   Then then) {
  using Found = std::optional<Account>;
  const auto on_found = [=, this, then = std::move(then)](Session& waiting, const Found& account) {
    if (!account && !grant.revokes) {
      then(waiting, {Refused("no_account", {{"name", grant.builder}}).why});
      return;
    }
    world::edit::Grant named = grant;
    named.builder = account ? account->name : grant.builder;
    const bool lacks_role = !grant.revokes && account->role == Role::Player;
    edit(
        waiting, world, [named](Document& /*document*/) { return named; },
        [=](Session& asker, Answer answer) {
          if (lacks_role && !answer.refusal) {
            answer.outcome.remarks.push_back({"no_builder", {{"name", named.builder}}});
          }
          then(asker, answer);
        });
  };
  storage_.run<Found>([name = grant.builder](Store& store) { return store.find(name); },
                      session.await<Found>(on_found));
}

void Editor::take_back(Session& session, const std::string& world, JournalEntry::Kind by,
                       std::int64_t number, Then then) {
  using Found = std::optional<JournalEntry>;
  const auto find = [=, id = session.player()->id](Store& store) {
    return entry_to_take_back(store.database(), world, id, by, number);
  };
  const auto on_found = [this, by, number, then = std::move(then)](Session& waiting,
                                                                   const Found& found) {
    const Player& player = *waiting.player();
    if (!found && number != 0) {
      then(waiting, {Refused("no_such_edit", {{"number", std::to_string(number)}}).why});
    } else if (!found || player.role == Role::Player) {
      then(waiting,
           {Refused(by == JournalEntry::Kind::Undo ? "nothing_to_undo" : "nothing_to_redo").why});
    } else if (found->builder != player.id && player.role != Role::Admin) {
      then(waiting, {Refused("not_your_edit", {{"name", found->name}}).why});
    } else {
      const auto planning = [entry = *found](Document& /*document*/) {
        return world::edit::TakeBack{world::from_json<world::edit::Patch>({entry.patch}),
                                     entry.what};
      };
      start(waiting,
            std::make_shared<Job>(
                Job{{.world = found->world, .kind = by}, {}, planning, false, found->number}),
            then);
    }
  };
  storage_.run<Found>(find, session.await<Found>(on_found));
}

void Editor::history(Session& session, const std::string& world,
                     std::function<void(Session&, const std::vector<JournalEntry>&)> then) {
  using Entries = std::vector<JournalEntry>;
  storage_.run<Entries>(
      [world](Store& store) { return latest_entries(store.database(), world, kMostEntriesListed); },
      session.await<Entries>(std::move(then)));
}

}  // namespace mud
