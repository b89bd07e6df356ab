#include "mud/view/event_groups.h"

#include <set>
#include <tuple>
#include <type_traits>

#include "mud/view/narration.h"
#include "world/play/hash.h"

namespace mud {
namespace {

namespace kinds = world::event;

template <class Event, class... Sorts>
constexpr bool kIsAmong = (std::is_same_v<std::decay_t<Event>, Sorts> || ...);

template <class Event>
constexpr bool kMovesItem =
    kIsAmong<Event, kinds::Took, kinds::Dropped, kinds::Gave, kinds::Stowed, kinds::Received,
             kinds::Lost, kinds::Equipped, kinds::Traded, kinds::Junked>;

/// The key by which events of one type are grouped, and the values that a summary adds up.
struct Gist {
  std::uint64_t sort = 0;
  std::optional<world::Item> item;
  int gold = 0;
};

std::optional<world::Item> item_in(const world::Thing& thing) {
  const auto* item = std::get_if<world::Item>(&thing);
  return item != nullptr ? std::optional(*item) : std::nullopt;
}

/// Nullopt for an event that is never summarised.
template <class Event>
std::optional<Gist> gist_of(const Event& e) {
  if constexpr (kIsAmong<Event, kinds::Traded>) {
    return Gist{e.hero.value, e.item, e.price};
  } else if constexpr (kIsAmong<Event, kinds::Equipped>) {
    return Gist{e.hero.value + (e.on ? 1 : 0), e.item};
  } else if constexpr (kMovesItem<Event>) {
    return Gist{e.hero.value, e.item};
  } else if constexpr (kIsAmong<Event, kinds::Handled, kinds::Revealed>) {
    return item_in(e.what) ? std::optional(Gist{0, item_in(e.what)}) : std::nullopt;
  } else if constexpr (kIsAmong<Event, kinds::GoldChanged>) {
    return Gist{e.hero.value + (e.amount > 0 ? 1 : 0), {}, e.amount};
  } else if constexpr (kIsAmong<Event, kinds::Refused>) {
    return Gist{static_cast<std::uint64_t>(e.why)};
  } else if constexpr (kIsAmong<Event, kinds::Told>) {
    std::uint64_t sort = std::hash<std::string>()(e.text);
    for (const auto& [name, number] : e.blanks.numbers) {
      sort = world::hash_of({sort, static_cast<std::uint64_t>(number)});
    }
    return Gist{sort};
  } else {
    return std::nullopt;
  }
}

/// "7 things (rope, peg and lamp)".
Text describe_heap(const Reader& reader, const EventGroup& event_group) {
  const std::vector<world::Item>& heap = event_group.heap;
  std::vector<Text> names;
  for (std::size_t i = 0; i < std::min(heap.size(), Reader::kMostNamed); ++i) {
    names.push_back(reader.name(heap[i]));
  }
  return reader.words.say(
      "list.heap"_msg,
      {{"count", event_group.things}, {"names", reader.crowd(std::move(names), heap.size())}});
}

}  // namespace

void Scenes::capture_scene(const Reader& reader, const world::Event& event) {
  if (Text scene = describe_scene(reader, event.what); !scene.empty()) {
    seen_.emplace(std::pair(event.number, reader.self), std::move(scene));
  }
}

const Text* Scenes::seen(world::HeroId by, const world::Event& event) const {
  return world::find_in(seen_, {event.number, by});
}

std::vector<EventGroup> group_events(const std::vector<world::Event>& events) {
  std::vector<EventGroup> event_groups;
  event_groups.reserve(events.size());
  std::map<std::tuple<std::size_t, std::uint64_t, world::HeroId, std::size_t>,
           std::vector<std::pair<std::size_t, Gist>>>
      alike;
  for (const world::Event& event : events) {
    if (const std::optional<Gist> gist =
            events.size() > kMostToldSingly && !event.witnesses.empty()
                ? std::visit([](const auto& e) { return gist_of(e); }, event.what)
                : std::nullopt) {
      alike[{event.what.index(), gist->sort, event.witnesses.front(), event.witnesses.size()}]
          .emplace_back(event_groups.size(), *gist);
    }
    event_groups.push_back({&event});
  }
  for (const auto& [sort, group] : alike) {
    if (group.size() <= kMostToldSingly) {
      continue;
    }
    EventGroup summary{.event = event_groups[group.front().first].event, .is_summary = true};
    std::set<world::ItemId> named;
    for (const auto& [index, gist] : group) {
      summary.things += gist.item ? 1 : 0;
      if (gist.item && named.insert(gist.item->kind).second) {
        summary.heap.push_back(*gist.item);
      }
      summary.gold = world::capped(std::int64_t{summary.gold} + gist.gold);
      event_groups[index].event = nullptr;
    }
    event_groups[group.front().first] = std::move(summary);
  }
  std::erase_if(event_groups, [](const EventGroup& one) { return one.event == nullptr; });
  return event_groups;
}

Text narrate(const Reader& reader, const EventGroup& event_group, const Scenes& scenes) {
  if (!event_group.is_summary) {
    return narrate(reader, event_group.event->what, scenes.seen(reader.self, *event_group.event));
  }
  Reader summing = reader;
  if (!event_group.heap.empty()) {
    summing.heap = {event_group.heap.front(), describe_heap(reader, event_group)};
  }
  const kinds::Any& first = event_group.event->what;
  if (const auto* traded = std::get_if<kinds::Traded>(&first)) {
    return narrate(summing,
                   kinds::Traded{traded->hero, traded->item, event_group.gold, traded->bought});
  }
  if (const auto* gold = std::get_if<kinds::GoldChanged>(&first)) {
    return narrate(summing, kinds::GoldChanged{gold->hero, event_group.gold});
  }
  if (const auto* took = std::get_if<kinds::Took>(&first)) {
    // With no container, since the items may have come from several.
    return narrate(summing, kinds::Took{took->hero, took->item, took->from, std::nullopt});
  }
  return narrate(summing, first);
}

world::HeroId routine_actor(const kinds::Any& event) {
  return std::visit(
      [](const auto& e) {
        using Event = decltype(e);
        if constexpr (kMovesItem<Event> ||
                      kIsAmong<Event, kinds::Entered, kinds::Left, kinds::Followed, kinds::Handled,
                               kinds::PostureChanged, kinds::OpenStateChanged, kinds::Paid,
                               kinds::GoldDropped, kinds::Waited, kinds::PetTold>) {
          return e.hero;
        } else if constexpr (kIsAmong<Event, kinds::Told, kinds::Said>) {
          // It may repeat what they typed.
          return e.blanks.text.empty() ? world::HeroId() : e.blanks.actor;
        } else if constexpr (kIsAmong<Event, kinds::Moved, kinds::Arrived>) {
          return e.heroes.size() == 1 ? e.heroes.front() : world::HeroId();
        } else if constexpr (kIsAmong<Event, kinds::BuilderActed>) {
          return std::holds_alternative<world::builder_action::Goto>(e.how) ? e.builder
                                                                            : world::HeroId();
        } else if constexpr (kIsAmong<Event, kinds::Vanished>) {
          const auto* hero = std::get_if<world::HeroId>(&e.who);
          return hero != nullptr ? *hero : world::HeroId();
        } else {
          return world::HeroId();
        }
      },
      event);
}

}  // namespace mud
