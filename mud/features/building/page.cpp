#include "mud/features/building/page.h"

#include <algorithm>
#include <utility>

#include "mud/base/environment.h"
#include "mud/features/building/requests.h"
#include "mud/features/building/views.h"
#include "mud/realm/instances.h"
#include "mud/realm/parties.h"
#include "mud/realm/players.h"
#include "mud/realm/workshop.h"
#include "mud/realm/worlds.h"
#include "mud/session/sessions.h"
#include "world/edit/layout.h"

namespace mud {
namespace {

constexpr std::size_t kMostRequestBytes = 1UL << 20U;
constexpr std::size_t kMostPartBytes = 64UL << 10U;
constexpr std::string_view kReply = "Build.Reply";

Message accepted() { return std::move(Message(kReply).object().flag("ok", true)); }

}  // namespace

BuildPage::BuildPage(const Environment& env, Workshop& workshop, const Worlds& worlds,
                     Players& players, Instances& instances, Sessions& sessions, Editor& editor)
    : env_(env),
      workshop_(workshop),
      worlds_(worlds),
      players_(players),
      instances_(instances),
      editor_(editor) {
  sessions.on_message.add(std::bind_front(&BuildPage::receive, this));
  players.on_removed.add([this](world::HeroId id) { transfers_.erase(id); });
  editor.on_edited.add([this](const JournalEntry& entry) { tell_of_change(entry.world, &entry); });
  workshop.on_reloaded.add([this](const std::string& world) { tell_of_change(world, nullptr); });
}

void BuildPage::receive(Session& session, std::string_view name, const world::Json& body) {
  if (!name.starts_with("build.")) {
    return;
  }
  try {
    if (session.player()->role == Role::Player) {
      throw world::edit::Refused("no_role");
    }
    if (name == "build.request") {
      run(session, body);
    } else if (name == "build.part") {
      take_part(session, body);
    } else if (name == "build.more") {
      send_part(session);
    }
  } catch (const world::edit::Refused& refused) {
    answer(session, {refused.why});
  }
}

void BuildPage::take_part(Session& session, const world::Json& body) {
  Transfers& own = transfers_[session.player()->id];
  if (flag_of(body, "first")) {
    own = {};
  }
  own.request += text_of(body, "text");
  if (own.request.size() > kMostRequestBytes) {
    own = {.is_too_long = true};
  }
  if (!flag_of(body, "last")) {
    // The page waits for this, so that its parts never pile up in the input queue.
    session.send("Build.More {}");
  } else if (const Transfers whole = std::exchange(own, {}); whole.is_too_long) {
    throw world::edit::Refused("too_long");
  } else {
    run(session, world::edit::parse_value(whole.request));
  }
}

void BuildPage::send_part(Session& session) {
  Transfers& own = transfers_[session.player()->id];
  // Escapes can double it, and other output needs room too.
  const std::size_t limit = static_cast<std::size_t>(env_.settings.output_kib) << 8U;
  std::size_t end = std::min(
      own.reply.size(), own.sent + (limit == 0 ? kMostPartBytes : std::min(limit, kMostPartBytes)));
  while (end < own.reply.size() && (static_cast<unsigned char>(own.reply[end]) & 0xC0U) == 0x80U) {
    ++end;
  }
  const bool is_last = end == own.reply.size();
  const std::string_view text = std::string_view(own.reply).substr(own.sent, end - own.sent);
  session.send(
      own.sent == 0 && is_last
          ? std::string(kReply) + " " + (text.empty() ? "{}" : own.reply)
          : Message("Build.Part").object().text("text", text).flag("last", is_last).finish());
  own.sent = end;
  if (is_last) {
    transfers_.erase(session.player()->id);
  }
}

void BuildPage::reply(Session& session, Message body) {
  transfers_[session.player()->id] = {.reply = body.finish().substr(kReply.size() + 1)};
  send_part(session);
}

void BuildPage::refuse(Session& session, const Text& why) {
  reply(session, std::move(Message(kReply).object().flag("ok", false).text("message", why)));
}

void BuildPage::answer(Session& session, Answer answer) {
  // These say which verb to type next.
  std::erase_if(answer.outcome.remarks,
                [](const world::edit::Note& one) { return one.key.ends_with("_begun"); });
  Message body(kReply);
  body.object().flag("ok", !answer.refusal).text("message", answer.worded(session.words()));
  if (answer.refusal) {
    body.text("reason",
              std::string_view(answer.refusal->key).substr(answer.refusal->key.find('.') + 1));
  } else {
    write_name(body.object("thing"), answer.outcome.subject).end();
  }
  reply(session, std::move(body));
}

void BuildPage::run(Session& session, const world::Json& request) {
  const std::string_view op = text_of(request, "op");
  const std::string world(text_of(request, "world"));
  if (op == "worlds") {
    list_worlds(session);
  } else if (op == "keys") {
    Message body = accepted();
    write_key_table(body);
    reply(session, std::move(body));
  } else if (op == "changes") {
    list_changes(session, world);
  } else if (op == "solve") {
    solve(session, world);
  } else if (op == "play") {
    play(session, world, std::string(text_of(request, "room")));
  } else if (is_view(op)) {
    read(session, world, request);
  } else {
    edit(session, world, request);
  }
}

void BuildPage::list_worlds(Session& session) {
  const Player& player = *session.player();
  const world::edit::Builder builder = editor_.builder(player);
  const world::State state = player.state();
  Message body = accepted();
  body.text("name", player.name).flag("admin", builder.is_admin).text("only", workshop_.only_world);
  body.number("adventures", builder.is_admin ? 0 : env_.settings.get(Editor::kAdventures));
  body.number("message_bytes", std::int64_t{env_.settings.subnegotiation_kib} * 1024);
  body.object("here")
      .text("world", state.world.id)
      .text("room", state.world.room(state.hero(player.id).room).key)
      .end();
  body.array("worlds");
  for (const auto& [id, world] : worlds_.by_id) {
    if (workshop_.only_world.empty() || workshop_.only_world == id) {
      write_summary(body.object(), *world, builder).end();
    }
  }
  reply(session, std::move(body));
}

void BuildPage::read(Session& session, const std::string& world, const world::Json& request) {
  const auto body = std::make_shared<Message>(accepted());
  const auto reading = [body, copy = world::edit::on_one_line(request)](
                           Editor::Document& document, const world::edit::Builder& builder) {
    write_view(*body, document, builder, world::edit::parse_value(copy));
  };
  editor_.read(session, world, reading, [this, body](Session& waiting, const Answer& result) {
    result.refusal ? answer(waiting, result) : reply(waiting, std::move(*body));
  });
}

void BuildPage::edit(Session& session, const std::string& world, const world::Json& request) {
  const std::string_view op = text_of(request, "op");
  const Editor::Then then = std::bind_front(&BuildPage::answer, this);
  session.note_activity();
  log(Level::Info, "staff: " + session.player()->name + " in " + world::quote(world) + ": " +
                       world::quote(op) + " from the page");
  if (op == "undo" || op == "redo") {
    editor_.take_back(session, world,
                      op == "undo" ? JournalEntry::Kind::Undo : JournalEntry::Kind::Redo,
                      number_of(request, "number"), then);
  } else if (op == "adventure") {
    editor_.begin_adventure(session, line_of(request, "name"), then);
  } else if (world::edit::Edit wanted = edit_in(request);
             std::holds_alternative<world::edit::Grant>(wanted)) {
    editor_.grant(session, world, std::get<world::edit::Grant>(wanted), then);
  } else {
    editor_.edit(
        session, world, [wanted](Editor::Document& /*document*/) { return wanted; }, then);
  }
}

void BuildPage::list_changes(Session& session, const std::string& world) {
  editor_.history(session, world,
                  [this](Session& waiting, const std::vector<JournalEntry>& entries) {
                    Message body = accepted();
                    body.array("changes");
                    for (const JournalEntry& entry : entries) {
                      body.object()
                          .number("number", entry.number)
                          .text("name", entry.name)
                          .number("time", entry.time);
                      body.text("text", worded(waiting.words(), entry))
                          .flag("undo", entry.kind == JournalEntry::Kind::Undo);
                      body.flag("taken_back", entry.is_taken_back).end();
                    }
                    reply(waiting, std::move(body));
                  });
}

void BuildPage::solve(Session& session, const std::string& world) {
  if (!workshop_.solve || !worlds_.by_id.contains(world) || worlds_.by_id.at(world)->is_shared()) {
    throw world::edit::Refused("unknown", {{"kind", "adventure"}, {"id", world}});
  }
  reply(session, accepted());
  const bool is_first = !awaiting_verdicts_.contains(world);
  awaiting_verdicts_[world].insert(session.player()->id);
  if (!is_first) {
    return;
  }
  workshop_.solve(world, [this, world](const Findings& findings) {
    const std::string verdict = verdict_message(*worlds_.find_even_removed(world), findings);
    for (const auto waiting = awaiting_verdicts_.extract(world);
         const world::HeroId id : waiting.mapped()) {
      if (const Player* player = players_.find(id);
          player != nullptr && player->client != nullptr) {
        player->client->send(verdict);
      }
    }
  });
}

void BuildPage::play(Session& session, const std::string& world, const std::string& room) {
  Player& player = *session.player();
  const auto* wanted = world::find_in(worlds_.by_id, world);
  if (wanted == nullptr || !(*wanted)->defines(world::Category::Room, room)) {
    throw world::edit::Refused("unknown", {{"kind", "room"}, {"id", room}});
  }
  session.note_activity();
  if (player.instance->world->id != world) {
    if (!player.instance->world->is_shared() ||
        (player.party != nullptr && player.party->leader != &player)) {
      refuse(session, session.words().say("build.leave_first"_msg));
      return;
    }
    instances_.on_play_asked.notify(player, world);
  }
  // If they could not go, they have been told why.
  if (player.instance->world->id == world &&
      player.state().hero(player.id).room != world::RoomId::of(room)) {
    instances_.act(player, world::builder_action::Goto{world::RoomId::of(room)});
  }
  reply(session, accepted());
}

void BuildPage::tell_of_change(const std::string& world, const JournalEntry* entry) const {
  for (const world::HeroId id : players_.staff()) {
    if (const Player* player = players_.find(id); player != nullptr && player->client != nullptr) {
      Message message("Build.Changed");
      message.object().text("world", world);
      if (entry != nullptr) {
        message.text("name", entry->name).text("text", worded(player->client->words(), *entry));
      }
      player->client->send(message.finish());
    }
  }
}

}  // namespace mud
