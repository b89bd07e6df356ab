#pragma once

#include <deque>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "mud/host/solo.h"

namespace mud {

/// A new game, as the solver starts it, that is typed into and shows nothing.
class TypedGame {
 public:
  TypedGame(const std::shared_ptr<const world::World>& world, const Library& library,
            std::uint64_t seed, std::size_t heroes);

  /// Does nothing once the game is over.
  void type(std::size_t hero, const std::string& line);
  [[nodiscard]] world::Game& game() const { return solo_.instance->game; }
  /// Those that heroes have come into, in order.
  [[nodiscard]] const std::vector<world::RoomId>& rooms() const { return rooms_; }

 private:
  class SilentLink final : public net::Link {
   public:
    void send(std::string_view /*lines*/) override {}
    void prompt(std::string_view /*text*/, bool /*secret*/) override {}
    void close() override {}
    [[nodiscard]] const net::Terminal& terminal() const override { return terminal_; }
    [[nodiscard]] const std::string& address() const override { return address_; }

   private:
    net::Terminal terminal_;
    std::string address_;
  };

  std::deque<SilentLink> links_;
  Solo solo_;
  std::vector<Session*> sessions_;
  std::vector<world::RoomId> rooms_;
};

}  // namespace mud
