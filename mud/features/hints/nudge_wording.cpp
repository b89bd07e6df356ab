#include "mud/features/hints/nudge_wording.h"

#include <algorithm>

namespace mud {
namespace {

namespace order = world::order;
namespace turn_action = world::turn_action;

constexpr std::size_t kMostStepsTold = 12;

/// An order, as the parts of a command.
struct Deed {
  Text verb;
  world::Thing what;
  world::Thing other;
  std::string_view form = "on";  ///< Of the message that joins the two.
  Text words;                    ///< In place of `what`.
};

struct DeedOf {
  const Reader& reader;

  [[nodiscard]] Deed deed(std::string_view verb, const world::Thing& what = {},
                          const world::Thing& other = {}, std::string_view form = "on") const {
    return {reader.verb(verb), what, other, form};
  }
  [[nodiscard]] Deed worded(std::string_view verb, Text words, const world::Thing& other = {},
                            std::string_view form = "on") const {
    return {reader.verb(verb), {}, other, form, std::move(words)};
  }
  [[nodiscard]] Text gold(int amount) const {
    return reader.words.say("nudge.coins"_msg, {{"count", amount}});
  }

  Deed operator()(const world::TurnAction& one) const { return std::visit(*this, one); }
  Deed operator()(const turn_action::Take& take) const {
    const world::Thing from = take.container ? world::Thing(*take.container) : world::Thing();
    return take.items.empty() ? worded("take", reader.words.say("nudge.gold"_msg), from, "from")
                              : deed("take", take.items.front(), from, "from");
  }
  Deed operator()(const turn_action::Drop& drop) const {
    return drop.items.empty() ? worded("drop", gold(drop.gold)) : deed("drop", drop.items.front());
  }
  Deed operator()(const turn_action::Junk& junk) const { return deed("junk", junk.items.front()); }
  Deed operator()(const turn_action::Give& give) const {
    return deed("give", give.items.front(), give.to, "to");
  }
  Deed operator()(const turn_action::Pay& pay) const {
    return worded("give", gold(pay.gold), pay.to, "to");
  }
  Deed operator()(const turn_action::Tip& tip) const {
    return worded("give", gold(tip.gold), tip.to, "to");
  }
  Deed operator()(const turn_action::Put& put) const {
    return deed("put", put.items.front(), put.container, "in");
  }
  Deed operator()(const turn_action::Handle& handle) const {
    return handle.text.empty() ? deed(handle.verb, handle.what, handle.with)
                               : worded(handle.verb, reader.title(handle.text));
  }
  Deed operator()(const turn_action::Attack& attack) const { return deed("attack", attack.target); }
  Deed operator()(const turn_action::Equip& equip) const {
    return deed(equip.on ? "wear" : "remove", equip.items.front());
  }
  Deed operator()(const turn_action::Cast& cast) const {
    return worded("cast", reader.title(reader.state.world.skills.at(cast.skill).name), cast.target);
  }
  Deed operator()(turn_action::Search /*search*/) const { return deed("search"); }
  Deed operator()(turn_action::Flee /*flee*/) const { return deed("flee"); }
  Deed operator()(const order::Go& go) const { return {reader.direction(go.direction, "name")}; }
  Deed operator()(const order::Examine& look) const {
    return deed(world::is_nothing(look.what) ? "look"
                : look.reading               ? "read"
                                             : "examine",
                look.what);
  }
  Deed operator()(order::Follow follow) const {
    return deed("follow", follow.leader ? world::Thing(follow.leader) : world::Thing());
  }
  Deed operator()(order::Rest /*rest*/) const { return deed("rest"); }
  Deed operator()(order::Learn learn) const {
    return worded("learn", reader.title(reader.state.world.skills.at(learn.skill).name));
  }
  Deed operator()(order::Talk talk) const { return deed("talk", talk.with); }
  Deed operator()(order::Answer answer) const { return {Text(answer.number)}; }
  Deed operator()(const order::Say& say) const { return worded("say", reader.title(say.phrase)); }
  Deed operator()(const order::Buy& buy) const { return deed("buy", world::Item{{}, buy.kind}); }
  Deed operator()(const order::Sell& sell) const { return deed("sell", sell.items.front()); }
  /// The solver gives no other but that one.
  template <class Other>
  Deed operator()(const Other& /*order*/) const {
    return deed("wait");
  }
};

Text typed_name(const Reader& reader, const world::Thing& thing) {
  const auto* way = std::get_if<world::ExitRef>(&thing);
  return way != nullptr ? reader.direction(way->direction, "name")
                        : Text::literal(reader.name(thing).plain());
}

Text command_for(const Reader& reader, const Deed& deed) {
  const Text what = world::is_nothing(deed.what) ? deed.words : typed_name(reader, deed.what);
  const std::string_view form = what.empty()                    ? "bare"
                                : world::is_nothing(deed.other) ? "one"
                                                                : deed.form;
  return reader.words.say(
      "nudge.command"_msg, form,
      {{"verb", deed.verb}, {"what", what}, {"other", typed_name(reader, deed.other)}});
}

Text route_of(const Reader& reader, const world::Nudge& nudge) {
  std::vector<Text> steps;
  for (const world::Direction step :
       std::span(nudge.walk).first(std::min(nudge.walk.size(), kMostStepsTold))) {
    steps.push_back(reader.direction(step, "name"));
  }
  return reader.words.say(
      nudge.walk.size() > kMostStepsTold ? "nudge.long_route"_msg : "nudge.route"_msg,
      {{"steps", reader.words.list(steps, "list.comma"_msg)}});
}

}  // namespace

Text describe_nudge(const Reader& reader, const world::Nudge& nudge, int times) {
  const Catalogue& words = reader.words;
  if (nudge.kind != world::Nudge::Kind::Step) {
    return words.say(nudge.kind == world::Nudge::Kind::Lost ? "nudge.lost"_msg
                                                            : "nudge.short_handed"_msg);
  }
  const Deed deed = nudge.order ? std::visit(DeedOf{reader}, *nudge.order) : Deed();
  const world::Thing& subject = world::is_nothing(deed.what) ? deed.other : deed.what;
  const int last = world::is_nothing(subject) ? 2 : 3;
  Text text = nudge.must_split ? words.say("nudge.split"_msg) : Text();
  if (nudge.must_fight && reader.state.fight_of(reader.self) != nullptr) {
    text.add_line(words.say("nudge.fight"_msg));
  }
  if (nudge.hero != reader.self) {
    text.add_line(words.say("nudge.other"_msg, {{"name", reader.name(nudge.hero)}}));
  }
  text.add_line(words.say(nudge.walk.empty() && nudge.room == reader.state.hero(reader.self).room
                              ? "nudge.here"_msg
                              : "nudge.there"_msg,
                          {{"room", reader.title(reader.state.world.room(nudge.room).name)}}));
  if (times > 1 && !nudge.walk.empty()) {
    text.add_line(route_of(reader, nudge));
  }
  if (times >= last) {
    return text.add_line(nudge.order
                             ? words.say("nudge.try"_msg, {{"command", command_for(reader, deed)}})
                             : Text());
  }
  return text
      .add_line(times > 1 ? words.say("nudge.thing"_msg, {{"thing", reader.name(subject)}})
                          : Text())
      .add_line(words.say("hint.more"_msg));
}

}  // namespace mud
