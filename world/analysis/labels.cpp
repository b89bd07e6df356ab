#include "world/analysis/labels.h"

#include "world/play/hash.h"

namespace world {
namespace {

/// An order, in outline.
struct Gist {
  std::string_view verb;
  Thing what;
  Thing other;
  std::uint64_t subject = 0;  ///< What it is about, if that is no thing.
  std::uint64_t detail = 0;   ///< No operator cares about this.
};

Thing first_of(const std::vector<Item>& items) { return items.empty() ? Thing() : items.front(); }
Thing thing_of(const std::optional<Item>& item) { return item ? Thing(*item) : Thing(); }
std::uint64_t bits_of(int number) { return static_cast<std::uint64_t>(number); }

struct GistOf {
  Gist operator()(const TurnAction& one) const { return std::visit(*this, one); }
  Gist operator()(const turn_action::Take& take) const {
    const Thing container = thing_of(take.container);
    return take.items.empty() ? Gist{verb::kTake, container, {}, 0, 1}
                              : Gist{verb::kTake,
                                     take.items.front(),
                                     {},
                                     0,
                                     take.container ? take.container->kind.value : 0};
  }
  Gist operator()(const turn_action::Drop& drop) const {
    return {verb::kDrop, first_of(drop.items), {}, 0, bits_of(drop.gold)};
  }
  Gist operator()(const turn_action::Junk& junk) const { return {"junk", first_of(junk.items)}; }
  Gist operator()(const turn_action::Give& give) const {
    return {verb::kGive, first_of(give.items), give.to};
  }
  Gist operator()(const turn_action::Put& put) const {
    return {"put in", first_of(put.items), put.container};
  }
  Gist operator()(const turn_action::Handle& handle) const {
    return {handle.verb,
            handle.what,
            {},
            0,
            hash_of({ThingId::of(handle.text).value, kind_of(handle.with)})};
  }
  Gist operator()(turn_action::Search /*search*/) const { return {verb::kSearch}; }
  Gist operator()(const turn_action::Attack& attack) const {
    return {verb::kAttack, attack.target, {}, 0, kind_of(thing_of(attack.weapon))};
  }
  Gist operator()(turn_action::Flee /*flee*/) const { return {"flee"}; }
  Gist operator()(turn_action::Wait /*wait*/) const { return {"!wait"}; }
  Gist operator()(const turn_action::Cast& cast) const {
    return {"cast", {}, {}, cast.skill.value, kind_of(cast.target)};
  }
  Gist operator()(const turn_action::Equip& equip) const {
    return {equip.on ? verb::kWear : verb::kRemove, first_of(equip.items)};
  }
  Gist operator()(const turn_action::Pay& pay) const { return {"!pay hero", pay.to}; }
  Gist operator()(const turn_action::Tip& tip) const {
    return {verb::kPay, tip.to, {}, 0, bits_of(tip.gold)};
  }
  Gist operator()(const order::Go& go) const {
    return {"go", {}, {}, planning::way_number(go.direction)};
  }
  Gist operator()(order::Follow follow) const { return {"!follow", follow.leader}; }
  Gist operator()(const order::Examine& look) const {
    return {look.reading ? verb::kRead : verb::kExamine, look.what};
  }
  Gist operator()(order::Rest /*rest*/) const { return {"!rest"}; }
  Gist operator()(order::ChooseClass choice) const { return {"class", {}, {}, choice.id.value}; }
  Gist operator()(order::Learn learn) const { return {"!learn", {}, {}, learn.skill.value}; }
  Gist operator()(order::Talk talk) const { return {verb::kTalk, talk.with}; }
  Gist operator()(order::Answer answer) const {
    return {"answer", {}, {}, 0, bits_of(answer.number)};
  }
  Gist operator()(const order::Say& say) const {
    return {verb::kSay, {}, {}, ThingId::of(say.phrase).value};
  }
  Gist operator()(const order::Buy& buy) const { return {"buy", {}, {}, buy.kind.value}; }
  Gist operator()(const order::Sell& sell) const { return {"sell", first_of(sell.items)}; }
  /// The solver gives no other.
  template <class Other>
  Gist operator()(const Other& /*order*/) const {
    return {};
  }

  /// It tells placed creatures apart, whose ids are the same in every game.
  static std::uint64_t kind_of(const Thing& thing) {
    if (const auto* creature = std::get_if<Creature>(&thing)) {
      return creature->id.value > UINT32_MAX ? creature->id.value : creature->kind.value;
    }
    const auto* hero = std::get_if<HeroId>(&thing);
    return hero != nullptr ? hero->value + kDirections.size() : subject_of(thing);
  }

  static std::uint64_t subject_of(const Thing& thing) {
    if (const auto* way = std::get_if<ExitRef>(&thing)) {
      return planning::way_number(way->direction);
    }
    const auto* item = std::get_if<Item>(&thing);
    const auto* creature = std::get_if<Creature>(&thing);
    return item != nullptr ? item->kind.value : creature != nullptr ? creature->kind.value : 0;
  }
};

}  // namespace

Label label_of(const Act& act) {
  const Gist gist = std::visit(GistOf{}, act.order);
  return hash_of({act.hero.value, ThingId::of(gist.verb).value + gist.subject,
                  GistOf::kind_of(gist.what), GistOf::kind_of(gist.other), gist.detail});
}

std::pair<planning::Topic, planning::Topic> topics_of(const State& state, const Act& act) {
  Gist gist = std::visit(GistOf{}, act.order);
  const std::optional<Conversation>& talk = state.hero(act.hero).conversation;
  if (const auto* answer = std::get_if<order::Answer>(&act.order); answer != nullptr && talk) {
    gist.subject = talk->offered.at(static_cast<std::size_t>(answer->number) - 1).value;
  }
  const auto* container = std::get_if<Item>(&gist.other);
  const std::uint64_t other = container != nullptr && state.world.kind(*container).is_corpse
                                  ? 0
                                  : GistOf::subject_of(gist.other);
  const std::uint64_t what =
      gist.verb == verb::kSearch ? 0 : gist.subject + GistOf::subject_of(gist.what);
  return {planning::topic_of(gist.verb, what, other),
          planning::topic_of(gist.verb, other != 0 ? 0 : what, other)};
}

}  // namespace world
