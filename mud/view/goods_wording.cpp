#include "mud/view/room_view.h"
#include "mud/view/wording.h"

namespace mud {

Text word(const Reader& reader, const world::event::OpenStateChanged& e) {
  using world::OpenState;
  if (!e.hero) {
    return reader.words.say(
        e.after == OpenState::Open ? "lid.swings_open"_msg : "lid.swings_shut"_msg,
        {{"what", reader.the(e.what)}});
  }
  const Key shutting = e.after == OpenState::Locked ? "lid.locked"_msg : "lid.closed"_msg;
  const Key opening = e.before == OpenState::Locked ? "lid.unlocked"_msg : "lid.opened"_msg;
  return reader.about(e.after > e.before ? shutting : opening, e.hero, e.what);
}

Text word(const Reader& reader, const world::event::Reclaimed& e) {
  std::vector<Text> parts;
  if (!e.items.empty()) {
    parts.push_back(reader.inventory(as_things(e.items)));
  }
  if (e.gold > 0) {
    parts.push_back(reader.words.say("gold.amount"_msg, {{"gold", e.gold}}));
  }
  return reader.words.say("item.reclaimed"_msg,
                          {{"list", reader.words.list(parts, "list.comma"_msg)}});
}

Text word(const Reader& reader, const world::event::Stowed& e) {
  return reader.about("item.stowed"_msg, e.hero, e.container, {{"item", reader.the(e.item)}});
}

Text word(const Reader& reader, const world::event::Equipped& e) {
  const Key on = reader.state.world.kind(e.item).slot == world::kWeaponSlot ? "item.wielded"_msg
                                                                            : "item.worn"_msg;
  return reader.about(e.on ? on : "item.removed"_msg, e.hero, e.item);
}

Text word(const Reader& reader, const world::event::Received& e) {
  return reader.about("item.received"_msg, e.hero, e.item);
}

Text word(const Reader& reader, const world::event::Lost& e) {
  return e.hero ? reader.about("item.lost"_msg, e.hero, e.item)
                : reader.words.say("item.destroyed"_msg, {{"item", reader.the(e.item)}});
}

Text word(const Reader& reader, const world::event::GoldChanged& e) {
  return reader.words.say(e.amount > 0 ? "gold.gained"_msg : "gold.lost"_msg,
                          {{"gold", e.amount > 0 ? e.amount : -e.amount}});
}

Text word(const Reader& reader, const world::event::Junked& e) {
  return reader.about("item.junked"_msg, e.hero, e.item);
}

Text word(const Reader& reader, const world::event::GoldDropped& e) {
  return reader.about(e.amount > 0 ? "gold.dropped"_msg : "gold.picked_up"_msg, e.hero, {},
                      {{"gold", e.amount > 0 ? e.amount : -e.amount}});
}

Text word(const Reader& reader, const world::event::Paid& e) {
  return reader.about("gold.paid"_msg, e.hero, e.to, {{"gold", e.gold}});
}

Text word(const Reader& reader, const world::event::Traded& e) {
  return reader.about(e.bought ? "shop.bought"_msg : "shop.sold"_msg, e.hero, e.item,
                      {{"gold", e.price}});
}

}  // namespace mud
