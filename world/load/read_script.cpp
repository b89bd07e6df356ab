#include <fmt/core.h>

#include <filesystem>

#include "world/load/draft.h"
#include "world/load/world_files.h"
#include "world/script/compile.h"
#include "world/text/unicode.h"

namespace world {
namespace {

void report_at(Report& report, Severity severity, const Source& source, int line,
               std::string message) {
  std::size_t offset = 0;
  for (; line > 1 && source.text.find('\n', offset) != std::string::npos; --line) {
    offset = source.text.find('\n', offset) + 1;
  }
  report.add(severity, source,
             std::min(source.text.find_first_not_of(" \t", offset), source.text.size()),
             std::move(message));
}

/// Looks beside the file that names it, and then in the folders above that.
const Source* find_script(const Draft& draft, const Value& name) {
  for (std::filesystem::path folder = name.source().name; folder.has_relative_path();) {
    folder = folder.parent_path();
    if (const auto* found =
            find_in(draft.lua_files, (folder / name.word()).lexically_normal().string())) {
      return *found;
    }
  }
  name.error(is_script_file(name.word())
                 ? "there is no file " + quote(name.word()) + " in the world's folder"
                 : "the name of a script ends with '.lua'");
  return nullptr;
}

/// Reads a global of a script as if it were that key of a trigger.
void read_settings(const CompiledScript& compiled, Draft& draft, ScriptHeading& heading) {
  Report report;
  std::size_t values = 0;
  const Source source{"", compiled.settings};
  if (const std::optional<JsonTree> json = parse_json(source, values, report)) {
    Fields fields(Value(*json, source, report), keys::kScriptSettings);
    const Value every = fields.get("every");
    heading.every = every ? every.roll() : Roll{1};
    if (heading.every.least() < 1) {
      every.error("'every' must be at least 1");
    }
    for (const Value& phrase : fields.get("words").list()) {
      heading.phrases.push_back(phrase_of(phrase.word()));
    }
  }
  for (const Diagnostic& fault : report.diagnostics()) {
    report_at(*draft.report, fault.severity, *heading.source, 1, fault.message);
  }
}

}  // namespace

void ScriptHeading::report(Report& to, Severity severity, std::size_t handler,
                           std::string message) const {
  report_at(to, severity, *source, handlers.at(handler).second, std::move(message));
}

ScriptId read_script(Draft& draft, const Value& name) {
  const Source* source = name.word().empty() ? nullptr : find_script(draft, name);
  if (source == nullptr) {
    return {};
  }
  draft.script_uses.emplace_back(&name.source(), source);
  const ScriptId id = draft.script_ids.at(source);
  const auto [entry, added] = draft.headings.try_emplace(id, ScriptHeading{.source = source});
  if (!added) {
    return id;
  }
  try {
    CompiledScript compiled = compile_script(*source);
    entry->second.handlers = std::move(compiled.handlers);
    entry->second.takes = compiled.file.strings.contains("text")     ? Takes::Anything
                          : compiled.file.strings.contains("number") ? Takes::AnyNumber
                                                                     : Takes::Nothing;
    read_settings(compiled, draft, entry->second);
    draft.world.uses.hours = draft.world.uses.hours || compiled.file.strings.contains("hour");
    draft.world.scripts.emplace(id, std::move(compiled.file));
  } catch (const ScriptError& error) {
    report_at(*draft.report, Severity::Error, *source, error.line, printable(error.what()));
  }
  // A script may move creatures, and undo actions.
  draft.world.has_active_creatures = draft.world.uses.undo = true;
  return id;
}

}  // namespace world
