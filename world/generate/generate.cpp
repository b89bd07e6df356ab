#include "world/generate/generate.h"

#include <fmt/core.h>

#include <chrono>
#include <stdexcept>

#include "world/analysis/lint.h"
#include "world/analysis/solver.h"
#include "world/generate/compose.h"
#include "world/generate/tuning.h"
#include "world/text/unicode.h"

namespace world::generate {
namespace {

/// The line of a theme that gave what stands at a place in a written file.
std::string origin_of(const Tree& tree, const Json& json, std::size_t offset) {
  std::string origin;
  for (std::size_t i = 0; i < json.children().size(); ++i) {
    const Json& child = json.children()[i];
    if ((json.type() == Json::Type::Object ? child.key_offset() : child.offset()) <= offset) {
      origin = origin_of(tree.children[i], child, offset);
    }
  }
  return origin.empty() ? tree.origin : origin;
}

/// Throws for the world's first error or warning, and blames the theme's line.
void expect_no_fault(const Loaded& loaded, const Manuscript& manuscript) {
  std::vector<Diagnostic> faults = loaded.diagnostics();
  std::erase_if(faults, [&](const Diagnostic& one) {
    return loaded.report.has_errors() && one.severity == Severity::Warning;
  });
  if (faults.empty()) {
    return;
  }
  const Diagnostic& fault = faults.front();
  Tree blamed;
  if (const auto file = manuscript.files.find(fault.file); file != manuscript.files.end()) {
    const Source source{fault.file, file->second.json()};
    std::string_view rest = source.text;
    for (int line = 1; line < fault.line; ++line) {
      take_line(rest);
    }
    for (int column = 1; column < fault.column && !rest.empty(); ++column) {
      take_character(rest);
    }
    Report ignored;
    std::size_t values = 0;
    if (const std::optional<JsonTree> json = parse_json(source, values, ignored)) {
      blamed.origin = origin_of(file->second, *json, source.text.size() - rest.size());
    }
  }
  blamed.fail(fault.message);
}

Loaded load(const std::string& id, Manuscript& manuscript) {
  write_strengths(manuscript);
  std::vector<Source> sources;
  sources.reserve(manuscript.files.size());
  for (const auto& [name, tree] : manuscript.files) {
    sources.push_back({name, tree.json()});
  }
  Loaded loaded = load_world(id, std::move(sources));
  expect_no_fault(loaded, manuscript);
  return loaded;
}

/// The fights are taken as won, since each has been simulated for every class. Nothing else depends
/// on the class, so one is enough. Playing them all out would take three times as long.
void prove(World world, const Theme& theme) {
  world.class_order.resize(1);
  for (const auto& entry : world.creatures) {
    world.creatures.at(entry.first).stats = {.hp = 1};
  }
  // Only the count of states may limit it, or a busy machine would get another result.
  const Solution solution = solve(world, {.time = std::chrono::hours(24), .dead_ends = false});
  if (solution.verdict != Verdict::Winnable) {
    theme.own.fail("the adventure is not proved winnable: " + solution.reason);
  }
}

}  // namespace

Adventure generate(const Request& request) {
  if (request.rooms < kFewestRooms || request.rooms > kMostRooms) {
    throw std::runtime_error(fmt::format("an adventure must have from {} to {} rooms, not {}",
                                         kFewestRooms, kMostRooms, request.rooms));
  }
  Dice dice{request.seed};
  const Theme theme = read_theme(request, dice);
  const Outline outline = outline_of(theme, static_cast<std::size_t>(request.rooms), dice);
  const FloorPlan plan = lay_out(outline, theme.own.list_at("shortcuts", 1).size(), dice);
  Manuscript manuscript = compose(theme, outline, plan, dice);

  Loaded loaded = load(request.id, manuscript);
  for (Tuner tuner; !tuner.accepts(*loaded.world, manuscript);) {
    loaded = load(request.id, manuscript);
  }
  lint(loaded);
  expect_no_fault(loaded, manuscript);
  prove(*loaded.world, theme);

  Adventure adventure{{}, manuscript.files["game.json"].at("game").text_at("title")};
  for (Source& source : loaded.sources) {
    adventure.files[source.name] = std::move(source.text);
  }
  return adventure;
}

}  // namespace world::generate
