#include "mud/features/boards/boards.h"

#include <algorithm>

#include "mud/base/environment.h"
#include "mud/commands/command.h"
#include "mud/commands/nouns.h"
#include "mud/commands/posts.h"
#include "mud/commands/verb_table.h"
#include "mud/commands/world_verbs.h"
#include "mud/realm/access.h"
#include "mud/realm/instances.h"
#include "mud/realm/message.h"
#include "mud/realm/panes.h"
#include "mud/session/pager.h"
#include "mud/store/storage.h"
#include "mud/store/store.h"
#include "world/text/unicode.h"

namespace mud {

namespace {

constexpr std::string_view kBoardPane = "Community.Board";
constexpr FeatureSetting kPostsPerMinute{"limits.posts_per_minute", 5};

/// The first in the hero's room.
std::optional<world::Item> board_item(const Player& player) {
  const world::State state = player.state();
  for (const world::Item& item : state.items_in(state.hero(player.id).room)) {
    if (state.world.kind(item).is_board) {
      return item;
    }
  }
  return std::nullopt;
}

Board board_of(const Reader& reader, world::Item item) {
  const world::World& world = reader.state.world;
  const std::string& key = world.kind(item).key;
  std::set<std::string> keys{key};
  const auto trace = [&](const world::Rename& rename) {
    if (rename.category == world::Category::Item && keys.contains(rename.to) &&
        !world.defines(rename.category, rename.from)) {
      keys.insert(rename.from);
    }
  };
  std::for_each(world.renames.begin(), world.renames.end(), trace);
  // Only the game knows of a change that has been taken back.
  const auto& log = reader.state.game.rename_log;
  std::for_each(log.rbegin(), log.rend(), [&](const auto& entry) { trace(entry.second); });
  keys.erase(key);
  Board board{world.id + "/" + key, {}, reader.the(item)};
  for (const std::string& former : keys) {
    board.former_keys.push_back(world.id + "/" + former);
  }
  return board;
}

std::function<std::vector<Post>(Database&)> reading(const Board& board, const Player& player) {
  return [board, id = player.id, ignored = player.preferences.ignored](Database& database) {
    return board.posts(database, id, ignored);
  };
}

std::vector<std::string> posts_by(Database& database, world::HeroId from, world::HeroId /*to*/) {
  return database
      .query(
          "SELECT '[' || board || '] ' || text FROM posts WHERE account = ? ORDER BY id DESC LIMIT "
          "?",
          {row_id(from), Board::kMostByOne})
      .texts();
}

bool has_board_word(const Command& command) {
  std::string_view rest = command.rest;
  const std::string word = command.take_keyword(rest);
  return word == "post" || word == "write" || word == "read" || word == "remove" ||
         whole_number(command.rest).value_or(0) > 0;
}

}  // namespace

std::vector<Migration> Boards::migrations() { return {Board::create_tables}; }
std::vector<FeatureSetting> Boards::settings() { return {kPostsPerMinute}; }

std::vector<AccountRows> Boards::account_rows() {
  return {{"posts",
           "SELECT json_object('board', board, 'time', time, 'text', text) FROM posts WHERE "
           "account = ?"}};
}

Boards::Boards(Environment& env, Storage& storage, Access& access, const Players& players,
               Instances& instances, Panes& panes, VerbTable& verbs)
    : env_(env),
      storage_(storage),
      players_(players),
      instances_(instances),
      panes_(panes),
      limit_(env, kPostsPerMinute) {
  verbs.add({"community",
             {{"boards",
               {},
               std::bind_front(&Boards::run, this),
               Verb::kOnline | Verb::kText | Verb::kYields}}});
  verbs.add(LineHandler{LineHandler::kOwnWord,
                        [this](const Command& command, const FirstWord& word) {
                          return take_word(command, word.text);
                        },
                        [](const Command& command, const std::string& word) {
                          return word == "board" && board_item(command.player);
                        }});
  access.evidence.push_back(posts_by);
  panes.add({kBoardPane, std::bind_front(&Boards::send_pane, this), [](const Player& player) {
               const std::optional<world::Item> item = board_item(player);
               return item ? item->kind.value + player.preferences.ignored.size() : 0;
             }});
  instances.on_event.add([this](const Instance& instance, const world::Event& event) {
    const auto* examined = std::get_if<world::event::Examined>(&event.what);
    const auto* item = examined != nullptr ? std::get_if<world::Item>(&examined->what) : nullptr;
    if (item == nullptr || !instance.world->kind(*item).is_board || env_.offline) {
      return;
    }
    for (const world::HeroId id : event.witnesses) {
      if (const Player* player = instances_.watching(instance, id)) {
        show_when_examined(*player, *item);
      }
    }
  });
}

bool Boards::take_word(const Command& command, const std::string& word) {
  if (word != "board" || command.is_offline()) {
    return false;
  }
  if (!has_board_word(command) && (!command.rest.empty() || answers_here(command, word))) {
    return false;
  }
  Command own = command;
  own.verb = "boards";
  run(own);
  return true;
}

void Boards::run(const Command& command) {
  const std::optional<world::Item> item = board_item(command.player);
  if (!item) {
    command.say("board.none_here"_msg);
    return;
  }
  const Board board = board_of(command.reader(), *item);
  std::string_view rest = command.rest;
  const std::string word = command.take_keyword(rest);
  const int number = whole_number(rest).value_or(0);
  if (word.empty()) {
    list(command.player, board,
         command.session.await<std::vector<Post>>(
             [this, name = board.name](Session& waiting, const std::vector<Post>& posts) {
               page(waiting, describe(waiting.words(), name, posts));
             }));
  } else if (const int bare = whole_number(command.rest).value_or(0); bare > 0) {
    read(command, board, bare);
  } else if (word == "read" && (rest.empty() || number > 0)) {
    read(command, board, number);
  } else if ((word == "post" || word == "write") && !rest.empty()) {
    post(command, board, rest);
  } else if (word == "remove" && number > 0) {
    remove(command, board, number);
  } else {
    command.usage();
  }
}

Text Boards::describe(const Catalogue& words, const Text& name,
                      const std::vector<Post>& posts) const {
  return words.say(
      posts.empty() ? "board.empty"_msg : "board.list"_msg,
      {{"board", name}, {"list", describe_briefly(words, posts, env_.clock.unix_time())}});
}

void Boards::list(const Player& player, const Board& board, Done<std::vector<Post>> done) {
  storage_.run<std::vector<Post>>(
      [posts = reading(board, player)](Store& store) { return posts(store.database()); },
      std::move(done));
}

void Boards::show_when_examined(const Player& player, world::Item item) {
  const Board board = board_of(instances_.reader(player), item);
  list(player, board,
       [this, id = player.id, name = board.name](const Result<std::vector<Post>>& posts) {
         if (const Player* still = players_.find_connected(id); still != nullptr && !posts.failed) {
           still->show(describe(still->client->words(), name, posts.value));
         }
       });
}

void Boards::read(const Command& command, const Board& board, int number) {
  const auto open = [board, number, id = command.player.id,
                     posts = reading(board, command.player)](Store& store) {
    Post post = find_post(posts(store.database()), number);
    if (post.number != 0) {
      board.mark_read(store.database(), id, post.number);
    }
    return post;
  };
  const auto show = [this, number](Session& waiting, const Post& post) {
    waiting.show(describe_in_full(waiting.words(), post, number, env_.clock.unix_time()));
    panes_.refresh(waiting.player()->id, kBoardPane);
  };
  storage_.run<Post>(open, command.session.await<Post>(show));
}

std::function<void(const Notice&)> Boards::telling_room(const Player& player) {
  return [this, game = player.instance->id, room = player.state().hero(player.id).room,
          author = player.id](const Notice& done) {
    const Instance* instance = instances_.find(game);
    const Player* poster = done.is("board.posted"_msg) ? players_.find(author) : nullptr;
    for (const world::HeroId id :
         instance != nullptr ? instance->state().heroes_in(room) : std::vector<world::HeroId>()) {
      panes_.refresh(id, kBoardPane);
      if (const Player& one = *players_.find(id);
          poster != nullptr && id != author && !one.ignores(*poster) && one.sees(*poster)) {
        one.say("board.posted_by"_msg, {{"name", poster->shown_name()}, done.arguments.front()});
      }
    }
  };
}

void Boards::post(const Command& command, const Board& board, std::string_view text) {
  if (command.lacks_account() || command.is_muted() ||
      command.is_too_long(text, Post::kMostCharacters) || command.is_too_often(limit_)) {
    return;
  }
  const auto write =
      [board, id = command.player.id,
       post = Post{.time = env_.clock.unix_time(), .text = std::string(text)}](Store& store) {
        const int number = board.add(store.database(), id, post);
        return Notice{number != 0 ? "board.posted"_msg : "board.too_many"_msg,
                      {{"number", number}, {"most", Board::kMostByOne}}};
      };
  storage_.run<Notice>(write, telling_room(command.player), await_notice(command.session));
}

void Boards::remove(const Command& command, const Board& board, int number) {
  const bool is_admin = command.player.role == Role::Admin;
  if (is_admin) {
    command.verbs().on_staff_verb.notify(command);
  }
  const auto erase = [board, number,
                      author = is_admin ? world::HeroId() : command.player.id](Store& store) {
    return Notice{board.remove(store.database(), number, author) ? "board.removed"_msg
                                                                 : "board.not_yours"_msg,
                  {{"number", number}}};
  };
  storage_.run<Notice>(erase, telling_room(command.player), await_notice(command.session));
}

void Boards::send_pane(const Player& player) const {
  const std::optional<world::Item> item = board_item(player);
  const Reader reader = instances_.reader(player);
  // Even the empty message goes by way of the store, so that it cannot overtake an earlier one.
  panes_.send_from_store(player, [name = item ? reader.name(*item) : Text(),
                                  posts = item ? reading(board_of(reader, *item), player)
                                               : nullptr](Database& database) {
    return finish_with(Message(kBoardPane).object().text("name", name),
                       posts ? posts(database) : std::vector<Post>());
  });
}

}  // namespace mud
