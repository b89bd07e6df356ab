#include "tests/bench/large_world.h"

#include <array>
#include <stdexcept>

#include "world/import/import.h"
#include "world/play/dice.h"

namespace test {
namespace {

constexpr int kSide = 10;
constexpr int kMobs = 29;
constexpr int kObjects = 37;

/// Writes CircleMUD files, so that the world has the shape of a real import.
class Scribe {
 public:
  explicit Scribe(int zones) : zones_(zones) {}

  std::vector<world::Source> write() {
    std::vector<world::Source> files;
    for (zone_ = 1; zone_ <= zones_; ++zone_) {
      resets_.clear();
      const std::string stem = std::to_string(zone_);
      files.push_back({stem + ".wld", each(kSide * kSide, &Scribe::room)});
      files.push_back({stem + ".mob", each(kMobs, &Scribe::mob)});
      files.push_back({stem + ".obj", each(kObjects, &Scribe::object)});
      files.push_back({stem + ".zon", zone(stem)});
    }
    return files;
  }

 private:
  std::string each(int count, std::string (Scribe::*record)(int)) {
    std::string text;
    for (int i = 0; i < count; ++i) {
      text += "#" + number(i) + "\n" + (this->*record)(i);
    }
    return text;
  }

  [[nodiscard]] std::string number(int offset) const {
    return std::to_string(zone_ * 100 + offset);
  }
  int below(int bound) { return static_cast<int>(dice_.below(static_cast<std::uint64_t>(bound))); }

  std::string words(int count) {
    constexpr auto kWords = std::to_array(
        {"the",     "a",       "of",    "and",   "stone",   "narrow", "passage", "leads",
         "towards", "ancient", "wall",  "is",    "covered", "with",   "moss",    "you",
         "can",     "see",     "faint", "light", "beyond",  "broken", "timber",  "to"});
    std::string text = "Here";
    for (int i = 1; i < count; ++i) {
      text.append(i % 13 == 0 ? "\n" : " ").append(kWords.at(dice_.below(kWords.size())));
    }
    return text + ".";
  }

  [[nodiscard]] std::string zone(const std::string& id) const {
    return "#" + id + "\nZone " + id + "~\n" + number(0) + " " + number(99) + " 15 2\n" + resets_ +
           "S\n";
  }

  std::string exit(int direction, int to, bool door) {
    return "D" + std::to_string(direction) + "\n" + (below(3) == 0 ? words(9) + "\n" : "") + "~\n" +
           (door ? "door wooden~\n1 " + number(0) + " " : "~\n0 -1 ") + number(to) + "\n";
  }

  /// Each row is a corridor. Three columns join the rows, and the first goes on into the next zone.
  std::string room(int i) {
    const int x = i % kSide;
    const int y = i / kSide;
    std::string text = words(3) + "~\n   " + (number(i) == "3001" ? "Version one. " : "");
    text += words(25 + below(60)) + "\n~\n0 0 0\n";
    const bool joins = x == 0 || x == 4 || x == 9;
    text += joins && (y > 0 || (x == 0 && zone_ > 1)) ? exit(0, i - kSide, false) : "";
    text += x < kSide - 1 ? exit(1, i + 1, x == 6) : "";
    text += joins && (y < kSide - 1 || (x == 0 && zone_ < zones_)) ? exit(2, i + kSide, false) : "";
    text += x > 0 ? exit(3, i - 1, x == 7) : "";
    if (x == 6 || x == 7) {
      resets_ += "D 0 " + number(i) + (x == 6 ? " 1 " : " 3 ") + (y % 3 == 0 ? "2\n" : "1\n");
    }
    return text + (below(5) == 0 ? "E\nwall moss~\n" + words(35) + "\n~\n" : "") + "S\n";
  }

  std::string mob(int i) {
    for (int copy = 0; copy < 2; ++copy) {
      resets_ += "M 0 " + number(i) + " 9 " + number(2 + below(98)) + "\nE 1 " + number(1 + i) +
                 " 99 16\n";
    }
    return "beast m" + number(i) + " wild~\na wild beast~\n" + words(9) + "\n~\n" + words(28) +
           "\n~\n" + (i % 2 == 0 ? "b" : "0") + " 0 0 S\n5 15 5 2d8+40 1d6+1\n50 0\n8 8 0\n";
  }

  std::string object(int i) {
    resets_ += i == 0 || i > kMobs ? "O 0 " + number(i) + " 9 " + number(i) + "\n" : "";
    return "blade o" + number(i) + "~\na notched blade~\n" + words(8) +
           "~\n~\n5 0 an\n0 1 6 3\n5 100 0\n" +
           (i % 2 == 0 ? "E\nblade~\n" + words(25) + "\n~\nA\n18 1\n" : "");
  }

  int zones_;
  int zone_ = 0;
  std::string resets_;
  world::Dice dice_{1};
};

}  // namespace

std::vector<world::Source> large_world(int zones, std::string_view creature_keys) {
  world::diku::Tally tally;
  std::vector<world::Source> files =
      convert(world::diku::Family::Circle, Scribe(zones).write(), tally).files;
  // The server is to look for every kind of warning, as it does in a world written by hand.
  std::string& game = files.back().text;
  const std::size_t list = game.find('[', game.find("\"intended\""));
  game.erase(list + 1, game.find(']', list) - list - 1);
  int kinds = 0;
  for (world::Source& file : files) {
    constexpr std::string_view kName = R"("name": "wild beast",)";
    for (std::size_t at = 0; (at = file.text.find(kName, at)) != std::string::npos; ++kinds) {
      file.text.insert(at += kName.size(), creature_keys);
    }
  }
  if (kinds != zones * kMobs) {
    throw std::logic_error("the importer no longer writes creatures' names as expected");
  }
  return files;
}

}  // namespace test
