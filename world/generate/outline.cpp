#include "world/generate/outline.h"

#include <algorithm>
#include <map>

#include "world/generate/chance.h"
#include "world/text/suggest.h"

namespace world::generate {
namespace {

constexpr std::size_t kRoomsForThreeRegions = 20;
constexpr std::size_t kRoomsForFourRegions = 34;
constexpr std::size_t kRoomsForAPuzzle = 5;
/// Fewer than this leave no room for a loop.
constexpr std::size_t kFewestThroughRooms = 4;

Side side_of(const Tree& room) {
  static const std::map<std::string, Side> sides{
      {"level", Side::Level}, {"up", Side::Up}, {"down", Side::Down}};
  if (room.expect(Tree::Type::Object).find("side") == nullptr) {
    return Side::None;
  }
  const auto side = sides.find(room.text_at("side"));
  if (side == sides.end()) {
    room.at("side").fail("'side' must be 'level', 'up' or 'down'");
  }
  return side->second;
}

class Outliner {
 public:
  Outliner(const Theme& theme, Dice& dice) : theme_(theme), dice_(dice) {}

  Outline run(std::size_t rooms) {
    const std::size_t shared = rooms - 2;
    choose_regions(rooms >= kRoomsForFourRegions ? 4 : rooms >= kRoomsForThreeRegions ? 3 : 2);
    const std::size_t count = outline_.regions.size();
    for (std::size_t region = 0; region < count; ++region) {
      add_region(region, (shared + count - 1 - region) / count);
    }
    begin_stretch(count - 1, 2);
    add(theme_.own.at("antechamber"), Side::None);
    add(theme_.own.at("lair"), Side::Level);
    return std::move(outline_);
  }

 private:
  /// The first, the last, and some of those between.
  void choose_regions(std::size_t count) {
    for (const Tree& region : theme_.own.list_at("regions", 2)) {
      outline_.regions.push_back(&region);
    }
    while (outline_.regions.size() > count) {
      const auto skipped = static_cast<std::ptrdiff_t>(dice_.below(outline_.regions.size() - 2));
      outline_.regions.erase(outline_.regions.begin() + 1 + skipped);
    }
  }

  void add_region(std::size_t index, std::size_t rooms) {
    const Tree& region = *outline_.regions[index];
    through_.clear();
    aside_.clear();
    passages_.clear();
    for (const Tree* room : dealt(dice_, region.list_at("rooms", 1))) {
      (side_of(*room) == Side::None ? through_ : aside_).push_back(*room);
    }
    through_.push_back(region.at("entrance"));
    std::vector<const Tree*> puzzles = dealt(dice_, region.list_at("puzzles", 1));
    // The last region is the first to have a second puzzle.
    const std::size_t spare = index + 1 == outline_.regions.size() ? 4 : 2;
    for (std::size_t left =
             std::clamp<std::size_t>((rooms + spare) / kRoomsForAPuzzle, 1, puzzles.size());
         left > 0; --left) {
      const std::size_t size =
          std::clamp((rooms + left - 1) / left, std::min(rooms, kFewestThroughRooms), rooms);
      rooms -= size;
      Stretch& stretch = begin_stretch(index, size);
      stretch.puzzle = best_of(dice_, puzzles, [&](const Tree* puzzle) {
        return puzzle->find("own-room") != nullptr && size < 3 ? -1000 : -uses_[&kind_of(*puzzle)];
      });
      std::erase(puzzles, stretch.puzzle);
      stretch.kind = &kind_of(*stretch.puzzle);
      ++uses_[stretch.kind];
      add_rooms(region, *stretch.puzzle, size);
    }
  }

  void add_rooms(const Tree& region, const Tree& puzzle, std::size_t size) {
    const Tree* own = puzzle.find("own-room");
    const std::size_t free = size - (own != nullptr ? 1 : 0);
    const std::size_t wanted = free > kFewestThroughRooms                         ? (free + 1) / 5
                               : own == nullptr && free > 3 && happens(dice_, 50) ? 1
                                                                                  : 0;
    const std::size_t sides = std::min(wanted, aside_.size());
    for (std::size_t i = sides; i < free; ++i) {
      add(through_.empty() ? passage(region) : last_of(through_), Side::None);
    }
    if (own != nullptr) {
      add(*own, std::max(side_of(*own), Side::Level)).is_reserved = true;
    }
    for (std::size_t i = 0; i < sides; ++i) {
      const Tree room = last_of(aside_);
      add(room, side_of(room));
    }
  }

  /// For a region that has run out of rooms: one of its passages, under a name of its own.
  Tree passage(const Tree& region) {
    const std::vector<Tree>& passages = region.list_at("passages", 1);
    const std::vector<Tree>& qualifiers = theme_.common.list_at("qualifiers", 1);
    if (passages_.empty()) {
      passages_ = dealt(dice_, passages);
    }
    Tree room = *last_of(passages_);
    const std::string plain = room.text_at("name");
    std::vector<const Tree*>& taken = qualifiers_taken_[plain];
    for (const Tree* qualifier : dealt(dice_, qualifiers)) {
      if (std::find(taken.begin(), taken.end(), qualifier) == taken.end()) {
        taken.push_back(qualifier);
        room["name"].text = qualifier->text_at("name") + " " + plain;
        room["description"].text =
            room.text_at("description") + " " + qualifier->text_at("description");
        return room;
      }
    }
    region.fail("this region has too few 'rooms' and 'passages' for so large an adventure");
  }

  [[nodiscard]] const Tree& kind_of(const Tree& puzzle) const {
    const Tree& kinds = theme_.common.at("kinds");
    const std::string& name = puzzle.text_at("kind");
    if (kinds.find(name) == nullptr) {
      Suggestion suggestion(name);
      for (const Tree& kind : kinds.children) {
        suggestion.consider(kind.key);
      }
      puzzle.at("kind").fail("unknown kind of puzzle " + quote(name) + suggestion.hint());
    }
    return kinds.at(name);
  }

  template <class T>
  static T last_of(std::vector<T>& deck) {
    T last = std::move(deck.back());
    deck.pop_back();
    return last;
  }

  Stretch& begin_stretch(std::size_t region, std::size_t size) {
    outline_.stretches.push_back({region, outline_.places.size(), outline_.places.size() + size});
    return outline_.stretches.back();
  }

  Place& add(Tree room, Side side) {
    outline_.places.push_back({std::move(room), outline_.stretches.size() - 1, side});
    return outline_.places.back();
  }

  const Theme& theme_;
  Dice& dice_;
  Outline outline_;
  std::vector<Tree> through_;
  std::vector<Tree> aside_;
  std::vector<const Tree*> passages_;
  std::map<std::string, std::vector<const Tree*>> qualifiers_taken_;
  std::map<const Tree*, int> uses_;  ///< Of each kind of puzzle. Only looked up, never walked.
};

}  // namespace

Outline outline_of(const Theme& theme, std::size_t rooms, Dice& dice) {
  return Outliner(theme, dice).run(rooms);
}

}  // namespace world::generate
