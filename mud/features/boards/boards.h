#pragma once

#include "mud/base/rate_limit.h"
#include "mud/features/boards/board.h"
#include "mud/features/feature.h"
#include "mud/session/notice.h"
#include "world/play/game.h"

namespace mud {

class Instances;
class Panes;
class Players;
class Storage;
class VerbTable;
struct Access;
struct Command;
struct Environment;
struct Player;

/// `board`: the messages on an item that has `"board": true`, and which of them each has read.
class Boards final : public Feature {
 public:
  static constexpr std::string_view kName = "boards";
  static std::vector<Migration> migrations();
  static std::vector<FeatureSetting> settings();
  static std::vector<AccountRows> account_rows();

  Boards(Environment& env, Storage& storage, Access& access, const Players& players,
         Instances& instances, Panes& panes, VerbTable& verbs);

 private:
  /// Takes `board`, which is also a verb for boats.
  bool take_word(const Command& command, const std::string& word);
  void run(const Command& command);
  [[nodiscard]] Text describe(const Catalogue& words, const Text& name,
                              const std::vector<Post>& posts) const;
  void list(const Player& player, const Board& board, Done<std::vector<Post>> done);
  void show_when_examined(const Player& player, world::Item item);
  /// 0 is the first that is unread.
  void read(const Command& command, const Board& board, int number);
  void post(const Command& command, const Board& board, std::string_view text);
  void remove(const Command& command, const Board& board, int number);
  /// Brings the panes in the player's room up to date, and tells of the post if there is one.
  [[nodiscard]] std::function<void(const Notice&)> telling_room(const Player& player);
  void send_pane(const Player& player) const;

  const Environment& env_;
  Storage& storage_;
  const Players& players_;
  const Instances& instances_;
  const Panes& panes_;
  RateLimit limit_;
};

}  // namespace mud
