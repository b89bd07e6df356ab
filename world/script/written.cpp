#include "world/script/written.h"

#include <fmt/core.h>

#include <algorithm>

#include "world/keys/keys.h"
#include "world/load/fields.h"
#include "world/load/lookup.h"

namespace world {
namespace {

/// A slip that a file would only be warned of is a fault here, since nobody would see the warning.
std::string first_fault(const Report& report) {
  const std::vector<Diagnostic> all = report.diagnostics();
  // An unknown key is a warning, and is often the cause of the error.
  const auto slip = std::find_if(all.begin(), all.end(), [](const Diagnostic& one) {
    return one.severity == Severity::Warning;
  });
  return all.empty() ? "" : (slip != all.end() && all.size() == 2 ? *slip : all.front()).message;
}

/// Reads the JSON as that key of a trigger.
template <class Read>
auto read_as(KeyName key, std::string_view json, const Read& read) {
  Written<decltype(read(Value()))> written;
  const Source source{"", fmt::format(R"({{"{}":{}}})", key.name, json)};
  Report report;
  std::size_t values = 0;
  if (const std::optional<JsonTree> tree = parse_json(source, values, report)) {
    written.value = read(Fields(Value(*tree, source, report), keys::kTrigger).get(key));
  }
  written.fault = first_fault(report);
  return written;
}

}  // namespace

Written<Effects> written_effects(const World& world, std::string_view json) {
  return read_as("effect", json,
                 [&](const Value& list) { return read_effects(Lookup(world), list); });
}

Written<Condition> written_condition(const World& world, std::string_view json) {
  return read_as("if", json,
                 [&](const Value& test) { return read_condition(Lookup(world), test); });
}

Written<Roll> written_roll(std::string_view json) {
  Written<Roll> written = read_as("every", json, [](const Value& roll) { return roll.roll(); });
  // The script's author has not written that key.
  if (const std::size_t end = written.fault.find(" must be "); end != std::string::npos) {
    written.fault.replace(0, end, "it");
  }
  return written;
}

void each_written_step(const World& world, std::string_view json,
                       const std::function<bool(const Written<Effects>&)>& visit) {
  static_cast<void>(read_as("effect", json, [&](const Value& list) {
    const std::vector<Value> steps = list.list();
    bool goes_on = true;
    for (std::size_t i = 0; goes_on && i < steps.size(); ++i) {
      Report report;
      Written<Effects> step{read_effect_step(Lookup(world),
                                             Value(steps[i].json(), steps[i].source(), report),
                                             std::span(steps).subspan(i + 1))};
      // What `check` only warned of ran before the wait, and so runs after it.
      if (report.has_errors()) {
        step = {{}, first_fault(report)};
      }
      goes_on = visit(step);
    }
    return goes_on;
  }));
}

}  // namespace world
