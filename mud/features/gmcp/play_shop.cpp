// What the room's shops sell, and what they would pay.

#include <algorithm>

#include "mud/features/gmcp/play.h"
#include "mud/realm/player.h"
#include "mud/view/hero_view.h"
#include "world/play/attributes.h"
#include "world/play/trade.h"

namespace mud {
namespace {

constexpr std::size_t kMostWaresSent = 100;

void write_ware(const Viewpoint& view, const world::Shop& shop, world::ItemId id,
                Message& message) {
  const world::ItemKind& kind = view.reader.state.world.items.at(id);
  message.object().text("name", view.reader.name(world::Item{{}, id}));
  message.number("price", price_in(shop, kind)).text("uses", describe_uses(view.reader, kind));
  message.text("details", view.reader.prose(kind.noun.details.standard,
                                            world::Item{{}, world::ItemId::of(kind.key)}));
  message.flag("suits", may_use(view.reader.state, view.player.id, kind)).end();
}

}  // namespace

void write_play_shop(const Viewpoint& view, Message& message) {
  const world::State& state = view.reader.state;
  std::vector<const world::Shop*> shops;
  message.array("keepers");
  for (const world::Creature creature : state.creatures_in(view.room())) {
    if (const std::optional<world::Shop>& shop = state.world.kind(creature).shop) {
      shops.push_back(&*shop);
      message.text({}, id_of(creature));
    }
  }
  message.end().array("wares");
  std::size_t sent = 0;
  for (const world::Shop* shop : shops) {
    for (std::size_t i = 0; i < shop->sells.size() && sent < kMostWaresSent; ++i, ++sent) {
      write_ware(view, *shop, shop->sells[i], message);
    }
  }
  message.end().object("offers");
  if (shops.empty()) {
    return;
  }
  // `sell` goes to the keeper who pays the largest share.
  const world::Shop* buyer = *std::max_element(
      shops.begin(), shops.end(),
      [](const world::Shop* a, const world::Shop* b) { return a->buys_percent < b->buys_percent; });
  for (const world::Item item : first_things(state.hero(view.player.id).items)) {
    if (const int gold = offer_for(*buyer, state.world.kind(item)); gold > 0) {
      message.number(id_of(item), gold);
    }
  }
}

}  // namespace mud
