#include "world/script/pattern_cost.h"

#include <algorithm>

namespace world {
namespace {

/// Removes what stands for one character from the front of a pattern.
std::string_view take_class(std::string_view& pattern) {
  std::size_t size = pattern.front() == '%' ? 2 : 1;
  if (pattern.front() == '[') {
    size += pattern.starts_with("[^") ? 1U : 0U;
    // A ']' that comes first is a member of the set.
    do {
      size += size < pattern.size() && pattern[size] == '%' ? 2U : 1U;
    } while (size < pattern.size() && pattern[size] != ']');
    ++size;
  }
  const std::string_view taken = pattern.substr(0, size);
  pattern.remove_prefix(taken.size());
  return taken;
}

}  // namespace

double steps_to_match(std::string_view pattern, std::size_t size, bool may_anchor,
                      const std::function<std::size_t(const std::string&)>& longest_run) {
  const bool is_anchored = may_anchor && pattern.starts_with('^');
  pattern.remove_prefix(is_anchored ? 1 : 0);
  const auto length = static_cast<double>(size + 1);
  // How many times the matcher can come to this point of the pattern.
  double visits = is_anchored ? 1 : length;
  double steps = 0;
  while (!pattern.empty()) {
    const std::string_view one = take_class(pattern);
    if (one == "%b" || (one.size() == 2 && one[0] == '%' && one[1] >= '0' && one[1] <= '9')) {
      pattern.remove_prefix(one == "%b" ? std::min<std::size_t>(2, pattern.size()) : 0);
      steps += visits * length;
    } else if (one == "%f" && !pattern.empty()) {
      steps += visits * static_cast<double>(2 * take_class(pattern).size());
    } else if (one != "(" && one != ")" && !pattern.empty() &&
               std::string_view("*+-?").find(pattern.front()) != std::string_view::npos) {
      // Alone, a '^' would be an anchor.
      const double choices =
          pattern.front() == '?'
              ? 2
              : 1 + static_cast<double>(longest_run(one == "^" ? "%^" : std::string(one)));
      pattern.remove_prefix(1);
      // If only captures follow, the first way to match is the last.
      const bool is_last = pattern.find_first_not_of(')') == std::string_view::npos;
      steps += (is_last ? visits + length : visits * choices) * static_cast<double>(one.size());
      visits *= is_last ? 1 : choices;
    } else {
      steps += visits * static_cast<double>(one.size());
    }
  }
  return steps + visits;
}

}  // namespace world
