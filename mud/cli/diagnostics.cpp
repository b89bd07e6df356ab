#include "mud/cli/diagnostics.h"

#include "world/text/unicode.h"

namespace mud {

void write_text(JsonWriter& json, const char* key, const std::string& text) {
  json.Key(key);
  json.String(world::printable(text).c_str());
}

void write_number(JsonWriter& json, const char* key, std::size_t number) {
  json.Key(key);
  json.Uint64(number);
}

void write_diagnostics(JsonWriter& json, const world::Report& report) {
  for (const world::Severity severity : {world::Severity::Error, world::Severity::Warning}) {
    json.Key(severity == world::Severity::Error ? "errors" : "warnings");
    json.StartArray();
    for (const world::Diagnostic& diagnostic : report.diagnostics()) {
      if (diagnostic.severity == severity) {
        json.StartObject();
        write_text(json, "file", diagnostic.file);
        write_number(json, "line", static_cast<std::size_t>(diagnostic.line));
        write_number(json, "column", static_cast<std::size_t>(diagnostic.column));
        write_text(json, "message", diagnostic.message);
        json.EndObject();
      }
    }
    json.EndArray();
  }
}

}  // namespace mud
