#pragma once

#include <map>
#include <memory>
#include <set>
#include <string>
#include <unordered_map>
#include <vector>

#include "mud/base/observers.h"
#include "mud/realm/instance.h"
#include "mud/view/reader.h"
#include "world/play/event.h"

namespace world {
struct Touched;
}

namespace mud {

class Players;
class Scenes;
struct Environment;
struct Library;
struct EventGroup;
struct Player;
struct Worlds;

/// Runs the games: applies actions, and shows their events to each witness. All else that follows
/// from an action, such as saving it, is done by observers.
class Instances {
 public:
  Instances(Environment& env, const Library& library, const Worlds& worlds, const Players& players);

  /// The game of the start world.
  Instance& start();
  /// A new game of an adventure, or the one game of a shared world.
  Instance& open(const std::shared_ptr<const world::World>& world);
  /// Runs a game that has already begun.
  Instance& adopt(GameId id, const std::shared_ptr<const world::World>& world, world::Game game);
  [[nodiscard]] Instance* find(GameId id) const;
  [[nodiscard]] std::vector<GameId> ids() const;
  [[nodiscard]] const std::map<std::string, Instance*>& shared() const { return shared_; }
  [[nodiscard]] std::size_t count() const { return instances_.size(); }
  /// Rises with each action in any game.
  [[nodiscard]] std::uint64_t actions() const { return actions_; }
  /// Destroys an adventure now, and leaves its save as it is.
  void unload(const Instance& instance);
  /// Parts an adventure from its party. It is kept.
  static void set_down(Instance& instance);
  /// Ends an adventure for good. The next clean_up() destroys it.
  void close(Instance& instance);
  /// Deals with the adventures that have ended, been closed or been asked for. Call when no command
  /// is under way.
  void clean_up();
  /// Moves every game of a world onto this version of it.
  void swap_world(const std::shared_ptr<const world::World>& world);

  void apply(Instance& instance, const world::Action& action);
  void act(Player& player, world::Order order);
  /// Shows events that did not come from apply(), and tells the observers of them.
  void deliver(Instance& instance, const std::vector<world::Event>& events);
  /// Takes players out of their games, and into this one together.
  void travel(const std::vector<Player*>& players, Instance& to);
  /// Brings what the hero's game knows of their player up to date, such as the name.
  void introduce(const Player& player);
  /// Tells a connected player what happened to their hero while they were away.
  void catch_up(Player& player);
  /// Erases a hero from every shared world, leaving their things where they last stood.
  void erase_hero(world::HeroId id);

  [[nodiscard]] Reader reader(const Player& player) const;
  /// A hero's player; null unless they are connected, and in this game.
  [[nodiscard]] Player* watching(const Instance& instance, world::HeroId id) const;

  Observers<Instance&> on_opened;
  Observers<Instance&> before_action;
  Observers<Instance&, const world::Action&, const world::Touched&> after_action;
  /// Every event of the action has been told, so an observer may act in the game.
  Observers<Instance&> after_telling;
  /// An exception has ended a command. The action is null unless the rules threw it.
  Observers<const Instance&, const world::Action*> on_fault;
  /// For each connected witness of an event, just before they are shown the text, if there is any.
  Observers<Player&, const world::Event&, const Text&> on_witnessed;
  /// For each event, once all of an action's events have been shown.
  Observers<Instance&, const world::Event&> on_event;
  /// From clean_up(): an adventure has been won or lost, and its party is still in it.
  Observers<Party&> on_ended;
  /// A player has come into a game, and is about to be told their news.
  Observers<Player&> on_arrived;
  /// May be empty. The folded names of the channels that a player is in.
  std::function<std::vector<std::string>(world::HeroId)> channels_of;
  /// Asked during the action, so that one which leads nowhere is undone with its fare.
  std::function<std::optional<world::Refusal>(const Player&, const std::string&)> why_not_play;
  /// From clean_up(): a `play` effect or exit has asked for the world with this id.
  Observers<Player&, const std::string&> on_play_asked;
  /// From clean_up(): an adventure has been closed, and is about to be unloaded.
  Observers<const Instance&> on_closed;
  Observers<GameId> on_unloaded;

 private:
  void deliver(Instance& instance, const std::vector<world::Event>& events, const Scenes& scenes);
  void show(const Instance& instance, const EventGroup& event_group, const Scenes& scenes);
  /// For action::Enter.
  void add_to(world::action::Enter& enter, const Player& player) const;
  void keep_date(Instance& instance);
  void warn_of_runaway(const world::Room& room);
  void warn_of_script(const world::event::ScriptFailed& fault);
  /// True once a minute for each fault, and again after a reload.
  bool is_news(const std::string& fault);

  Environment& env_;
  const Library& library_;
  const Worlds& worlds_;
  const Players& players_;
  std::unordered_map<GameId, std::unique_ptr<Instance>> instances_;
  std::map<std::string, Instance*> shared_;
  Instance* start_ = nullptr;
  std::uint64_t actions_ = 0;
  std::vector<Instance*> ended_;
  std::vector<Instance*> closed_;
  std::vector<std::pair<GameId, world::event::PlayAsked>> plays_asked_;
  std::set<std::string> faults_told_;
  Alarm forget_faults_;
};

}  // namespace mud
