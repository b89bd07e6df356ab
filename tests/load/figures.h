#pragma once

#include <map>
#include <string>
#include <vector>

namespace bench {

/// What has been measured, by name; each is there once for every run.
class Figures {
 public:
  /// Also prints it.
  void add(const std::string& name, double value);
  [[nodiscard]] bool has(const std::string& name) const { return values_.contains(name); }
  [[nodiscard]] double median(const std::string& name) const;
  [[nodiscard]] double worst(const std::string& name) const;
  /// The median of the runs' own ratios.
  [[nodiscard]] double ratio(const std::string& name, const std::string& to) const;

 private:
  std::map<std::string, std::vector<double>> values_;
};

/// Prints each target that was measured, as a Markdown table. False if one is missed.
bool print_targets(const Figures& figures);
/// CPU for each command, as a multiple of the floor's, in SVG.
[[nodiscard]] std::string draw_chart(const Figures& figures);

}  // namespace bench
