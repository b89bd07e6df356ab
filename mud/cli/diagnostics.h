// What the subcommands that take --json have in common.
#pragma once

#include <rapidjson/stringbuffer.h>
#include <rapidjson/writer.h>

#include <string>

#include "world/load/report.h"

namespace mud {

using JsonWriter = rapidjson::Writer<rapidjson::StringBuffer>;

void write_text(JsonWriter& json, const char* key, const std::string& text);
void write_number(JsonWriter& json, const char* key, std::size_t number);
/// The members "errors" and "warnings".
void write_diagnostics(JsonWriter& json, const world::Report& report);

}  // namespace mud
