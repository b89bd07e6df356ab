#include "mud/host/phrasing.h"

#include <fmt/core.h>

#include "mud/realm/findings.h"
#include "world/analysis/playing.h"
#include "world/text/unicode.h"

namespace mud {

namespace {

using Lines = std::vector<std::string>;
namespace turn_action = world::turn_action;
namespace order = world::order;

constexpr int kMostAlike = 8;

/// Each of the first, followed by each of the second.
Lines operator+(const Lines& first, const Lines& second) {
  Lines both;
  for (const std::string& start : first) {
    for (const std::string& end : second) {
      both.push_back(start + (start.empty() || end.empty() ? "" : " ") + end);
    }
  }
  return both;
}

struct Phraser {
  const world::State& state;

  [[nodiscard]] Lines names(const world::Thing& thing) const {
    if (const auto* way = std::get_if<world::ExitRef>(&thing)) {
      return {std::string(name_of(way->direction))};
    }
    if (const auto* hero = std::get_if<world::HeroId>(&thing)) {
      return {world::fold(stand_in_name(hero->value - world::kLoneHero.value))};
    }
    const world::Noun* noun = state.noun(thing);
    if (noun == nullptr) {
      return {""};
    }
    const auto* item = std::get_if<world::Item>(&thing);
    const std::string name =
        world::phrase_of(noun->name) +
        (item != nullptr && state.world.kind(*item).is_corpse ? " corpse" : "");
    Lines all{name};
    all.insert(all.end(), noun->words.rbegin(), noun->words.rend());
    for (int ordinal = 1; ordinal <= kMostAlike; ++ordinal) {
      all.push_back(fmt::format("{}.{}", ordinal, name));
    }
    return all;
  }

  /// Nothing, if the thing is nothing.
  [[nodiscard]] Lines joined(const char* preposition, const world::Thing& thing) const {
    return world::is_nothing(thing) ? Lines{""} : Lines{preposition} + names(thing);
  }

  Lines operator()(const world::TurnAction& one) const { return std::visit(*this, one); }

  Lines operator()(const turn_action::Take& take) const {
    return Lines{"take"} + (take.items.empty() ? Lines{"gold"} : names(take.items.at(0))) +
           joined("from", take.container ? *take.container : world::Thing());
  }
  Lines operator()(const turn_action::Drop& drop) const {
    return Lines{"drop"} + (drop.items.empty() ? Lines{fmt::format("{} gold", drop.gold)}
                                               : names(drop.items.at(0)));
  }
  Lines operator()(const turn_action::Junk& junk) const {
    return Lines{"junk"} + names(junk.items.at(0));
  }
  Lines operator()(const turn_action::Pay& pay) const {
    return Lines{fmt::format("give {} gold", pay.gold)} + joined("to", pay.to);
  }
  Lines operator()(const turn_action::Give& give) const {
    return Lines{"give"} + names(give.items.at(0)) + joined("to", give.to);
  }
  Lines operator()(const turn_action::Handle& handle) const {
    return Lines{handle.verb} + (handle.text.empty()
                                     ? names(handle.what) + joined("on", handle.with)
                                     : Lines{handle.text});
  }
  Lines operator()(const turn_action::Tip& tip) const {
    return Lines{fmt::format("give {} gold", tip.gold)} + joined("to", tip.to);
  }
  Lines operator()(turn_action::Search /*search*/) const { return {"search"}; }
  Lines operator()(const turn_action::Attack& attack) const {
    return Lines{"attack"} + names(attack.target) +
           joined("with", attack.weapon ? *attack.weapon : world::Thing());
  }
  Lines operator()(turn_action::Wait /*wait*/) const { return {"wait"}; }
  Lines operator()(turn_action::Flee /*flee*/) const { return {"flee"}; }
  Lines operator()(const turn_action::Cast& cast) const {
    return Lines{"cast " + state.world.skills.at(cast.skill).key} + joined("on", cast.target);
  }
  Lines operator()(const turn_action::Equip& equip) const {
    return Lines{equip.on ? "wear" : "remove"} + names(equip.items.at(0));
  }
  Lines operator()(const turn_action::Put& put) const {
    return Lines{"put"} + names(put.items.at(0)) + joined("in", put.container);
  }

  Lines operator()(const order::Go& go) const { return {std::string(name_of(go.direction))}; }
  Lines operator()(const order::Examine& look) const {
    return world::is_nothing(look.what)
               ? Lines{"look"}
               : Lines{look.reading ? "read" : "examine"} + names(look.what);
  }
  Lines operator()(order::Follow follow) const {
    return follow.leader ? Lines{"follow"} + names(follow.leader) : Lines{"follow me", "follow"};
  }
  Lines operator()(order::Rest /*rest*/) const { return {"rest"}; }
  Lines operator()(order::ChooseClass choice) const {
    return {"class " + state.world.classes.at(choice.id).key};
  }
  Lines operator()(order::Learn learn) const {
    return {"learn " + state.world.skills.at(learn.skill).key};
  }
  Lines operator()(order::Talk talk) const { return Lines{"talk to"} + names(talk.with); }
  Lines operator()(order::Answer answer) const { return {std::to_string(answer.number)}; }
  Lines operator()(const order::Say& say) const { return {"say " + say.phrase}; }
  Lines operator()(const order::Buy& buy) const {
    return Lines{"buy"} + names(world::Item{{}, buy.kind});
  }
  Lines operator()(const order::Sell& sell) const {
    return Lines{"sell"} + names(sell.items.at(0));
  }

  /// The solver gives no other.
  template <class Other>
  Lines operator()(const Other& /*order*/) const {
    return {};
  }
};

}  // namespace

std::vector<std::string> phrasings(const world::State& state, const world::Order& order) {
  return std::visit(Phraser{state}, order);
}

}  // namespace mud
