#pragma once

// What the page is told. Each function adds members to an object that is open.

#include <string>
#include <string_view>

#include "mud/realm/message.h"
#include "world/edit/edit.h"

namespace mud {

struct Findings;

Message& write_name(Message& out, const world::Name& name);
Message& write_summary(Message& out, const world::World& world,
                       const world::edit::Builder& builder);

/// Whether an `op` is one of those that only read a world's files.
[[nodiscard]] bool is_view(std::string_view op);
/// On the worker. Throws Refused.
void write_view(Message& out, world::edit::Document& document, const world::edit::Builder& builder,
                const world::Json& request);

// In key_table.cpp.
void write_key_table(Message& out);

// In maps.cpp.
void write_map(Message& out, const world::World& world, world::ZoneId zone);
[[nodiscard]] std::string verdict_message(const world::World& world, const Findings& findings);

}  // namespace mud
