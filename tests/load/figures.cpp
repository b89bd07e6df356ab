#include "tests/load/figures.h"

#include <algorithm>
#include <array>
#include <cstdio>
#include <sstream>

namespace bench {
namespace {

struct Target {
  const char* work;
  const char* figure;  ///< After "rushlight ", "floor " or "tinymux ".
  const char* base;    ///< In full. Empty unless the target is a ratio.
  double most;
  const char* unit;
};

constexpr auto kTargets = std::to_array<Target>({
    {"look, 200 players", "look-200 cpu", "floor look-200 cpu", 1.35, "µs"},
    {"look, 1,000 players", "look-1000 cpu", "floor look-1000 cpu", 1.35, "µs"},
    {"say, 50 in a room", "say cpu", "floor say cpu", 0.15, "µs"},
    {"10,000 players, look", "paced cpu", "floor paced cpu", 2, "µs"},
    {"10,000 players, look: p99", "paced p99", "floor paced p99", 10, "ms"},
    {"10,000 players, real play in 2,000 games", "play cpu", "floor paced cpu", 5, "µs"},
    {"10,000 players, real play in one world", "shared cpu", "floor paced cpu", 5, "µs"},
    {"Memory for each of 10,000 players", "paced memory", "", 6, "KiB"},
    {"Memory a player in the town: plain", "plain memory", "", 6, "KiB"},
    {"The same, WebSocket", "websocket memory", "", 8, "KiB"},
    {"The same, MCCP2", "mccp2 memory", "", 8, "KiB"},
    {"The same, MCCP2 and TLS", "tls memory", "", 30, "KiB"},
    {"look with GMCP, colour and MCCP2, against plain", "rich look cpu", "rushlight plain look cpu",
     1.5, "µs"},
    {"say to 500 GMCP clients among 190 things, against none", "strewn say cpu",
     "rushlight bare say cpu", 1.1, "µs"},
    {"Taking one of them: GMCP to each watcher, against the whole list", "take change",
     "rushlight take whole", 0.02, "bytes"},
    {"gossip to 2,000 with MCCP2, against plain", "mccp2 gossip cpu", "rushlight plain gossip cpu",
     1.2, "µs"},
    {"10,000 players of four kinds, real play: p99", "mixed p99", "", 5, "ms"},
    {"The same: players dropped", "mixed dropped", "", 0, ""},
    {"p99 during 1,000 logins at once", "logins p99", "", 20, "ms"},
    {"p99 during a reload", "reload p99", "", 20, "ms"},
    {"p99 during a backup", "backup p99", "", 20, "ms"},
    {"Longest wait in a restart", "restart pause", "", 2000, "ms"},
});

double median_of(std::vector<double> values) {
  std::sort(values.begin(), values.end());
  return values.at(values.size() / 2);
}

std::string rounded(double value) {
  std::ostringstream text;
  text.precision(value >= 100 ? 0 : value >= 10 ? 1 : 2);
  text << std::fixed << value;
  return text.str();
}

std::string cell(const Figures& figures, const std::string& subject, const Target& target) {
  const std::string name = subject + " " + target.figure;
  if (!figures.has(name)) {
    return "";
  }
  const std::string amount = rounded(figures.median(name)) + " " + target.unit;
  return *target.base == '\0' ? amount
                              : rounded(figures.ratio(name, target.base)) + " × (" + amount + ")";
}

}  // namespace

void Figures::add(const std::string& name, double value) {
  values_[name].push_back(value);
  std::fprintf(stderr, "  %s: %s\n", name.c_str(), rounded(value).c_str());
}

double Figures::median(const std::string& name) const { return median_of(values_.at(name)); }

double Figures::worst(const std::string& name) const {
  return *std::max_element(values_.at(name).begin(), values_.at(name).end());
}

double Figures::ratio(const std::string& name, const std::string& to) const {
  std::vector<double> ratios = values_.at(name);
  for (std::size_t run = 0; run < ratios.size(); ++run) {
    ratios[run] /= values_.at(to).at(run);
  }
  return median_of(ratios);
}

bool print_targets(const Figures& figures) {
  bool all_hold = true;
  std::puts("| Work | Target | Rushlight | Against | TinyMUX | |\n|---|--:|--:|--:|--:|---|");
  for (const Target& target : kTargets) {
    const std::string ours = std::string("rushlight ") + target.figure;
    const std::string base = target.base;
    const bool is_ratio = *target.base != '\0';
    if (!figures.has(ours)) {
      continue;
    }
    const bool holds = (is_ratio ? figures.ratio(ours, base) : figures.median(ours)) <= target.most;
    all_hold = all_hold && holds;
    std::printf("| %s | %g %s | %s | %s | %s | %s |\n", target.work, target.most,
                is_ratio ? "×" : target.unit, cell(figures, "rushlight", target).c_str(),
                is_ratio ? (rounded(figures.median(base)) + " " + target.unit).c_str() : "",
                cell(figures, "tinymux", target).c_str(), holds ? "holds" : "MISSED");
  }
  const double dropped = figures.has("rushlight dropped") ? figures.worst("rushlight dropped") : 0;
  std::printf("\nThe most players dropped in one run: %g.\n", dropped);
  return all_hold && dropped == 0;
}

std::string draw_chart(const Figures& figures) {
  constexpr double kLeft = 290;
  constexpr double kScale = 80;
  std::ostringstream rows;
  int y = 50;
  for (const Target& target : kTargets) {
    if (!std::string_view(target.figure).ends_with("cpu") ||
        !std::string_view(target.base).starts_with("floor") ||
        !figures.has(std::string("rushlight ") + target.figure)) {
      continue;
    }
    const int top = y;
    rows << R"(<text text-anchor="end" x=")" << kLeft - 10 << R"(" y=")" << y + 13 << "\">"
         << target.work << "</text>\n";
    for (const auto& [subject, label, colour] :
         {std::array{"rushlight ", "Rushlight", "floor #c77d12"},
          {"tinymux ", "TinyMUX", "floor #8a94a0"}}) {
      if (const std::string name = subject + std::string(target.figure); figures.has(name)) {
        const double ratio = figures.ratio(name, target.base);
        rows << R"(<rect height="16" x=")" << kLeft << R"(" y=")" << y << R"(" width=")"
             << ratio * kScale << R"(" fill=")" << colour << "\"/>"
             << R"(<text x=")" << kLeft + std::max(ratio, target.most) * kScale + 8 << R"(" y=")"
             << y + 13 << "\">" << label << " " << rounded(ratio) << "</text>\n";
        y += 19;
      }
    }
    rows << R"(<path stroke="#222" stroke-width="2" d="M)" << kLeft + target.most * kScale << " "
         << top - 2 << "v20\"/>\n";
    y += 14;
  }
  return R"(<svg xmlns="http://www.w3.org/2000/svg" font-family="sans-serif" font-size="13" width="820" height=")" +
         std::to_string(y) +
         R"("><rect width="100%" height="100%" fill="#fff"/>
<text x="16" y="26" font-weight="bold">Server CPU for each command, as a multiple of the floor's. Shorter is better; the mark is the target.</text>
)" + rows.str() +
         "</svg>\n";
}

}  // namespace bench
