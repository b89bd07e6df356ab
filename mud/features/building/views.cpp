#include "mud/features/building/views.h"

#include <algorithm>
#include <map>
#include <set>

#include "mud/features/building/requests.h"
#include "world/edit/layout.h"
#include "world/edit/spot.h"
#include "world/text/unicode.h"

namespace mud {
namespace {

using world::Category;
using world::edit::File;

constexpr std::size_t kMostFound = 50;
constexpr std::size_t kMostSourceBytes = 4UL << 20U;

void write_builders(Message& out, const world::Builders& builders) {
  if (builders) {
    out.array("builders");
    for (const std::string& name : *builders) {
      out.text({}, name);
    }
    out.end();
  }
}

std::string title_of(const world::World& world, const world::Definition& definition) {
  if (const world::Room* room = definition.name.category == Category::Room
                                    ? find_in(world.rooms, world::RoomId::of(definition.name.id))
                                    : nullptr) {
    return room->name;
  }
  const world::Json* name =
      definition.json->member(definition.name.category == Category::Quest ? "title" : "name");
  return name != nullptr ? std::string(name->text()) : "";
}

bool is_world_json(const File& file) {
  return !world::is_script_file(file.path) && world::language_of_file(file.path).empty() &&
         file.root() != nullptr;
}

/// Answers one request that reads a world.
struct View {
  Message& out;
  world::edit::Document& document;
  const world::edit::Builder& builder;
  const world::Json& request;

  [[nodiscard]] std::string zone_key(world::ZoneId zone) const {
    return zone ? document.world().zones.at(zone).key : "";
  }

  /// Calls `visit` once for each definition in the files that pass the test.
  void each_definition(
      const std::function<bool(const File&)>& test,
      const std::function<void(const world::Name&, const std::string& title)>& visit) const {
    std::map<world::Name, std::string> titles;
    for (const File& file : document.files()) {
      for (const world::Definition& one : test(file) && is_world_json(file)
                                              ? world::contents_of(*file.root()).definitions
                                              : std::vector<world::Definition>()) {
        const std::string title = title_of(document.world(), one);
        std::string& known = titles[one.name];
        known = title.empty() ? known : title;
      }
    }
    for (const auto& [name, title] : titles) {
      visit(name, title);
    }
  }

  /// The definition that a diagnostic's line is in, and the room that it is part of.
  void write_subject(const File& file, int line) const {
    std::size_t start = 0;
    for (const std::string& text = file.text(); line > 1 && start < text.size(); --line) {
      start = std::min(text.find('\n', start), text.size() - 1) + 1;
    }
    const std::size_t end = file.text().find('\n', start);
    std::optional<world::Name> thing;
    bool begins_there = false;
    for (const world::Definition& one : is_world_json(file)
                                            ? world::contents_of(*file.root()).definitions
                                            : std::vector<world::Definition>()) {
      if (!begins_there && one.json->offset() < end && file.end_of(*one.json) > start) {
        if (one.name.category == Category::Room && !thing) {
          out.text("room", one.name.id);
        }
        thing = one.name;
        begins_there = one.json->offset() >= start;
      }
    }
    if (thing) {
      write_name(out.object("thing"), *thing).end();
    }
  }

  void write_problems() const {
    out.array("problems");
    for (const world::Diagnostic& one : document.workplace().diagnostics) {
      const File* file = document.file_at(one.file);
      out.object()
          .flag("error", one.severity == world::Severity::Error)
          .text("file", file != nullptr ? file->name : "");
      out.number("line", one.line)
          .number("column", one.column)
          .text("message", document.with_short_names(one.message));
      if (file != nullptr) {
        write_subject(*file, one.line);
      }
      out.end();
    }
    out.end();
  }

  void open() const {
    out.array("files");
    for (const File& file : document.files()) {
      out.object()
          .text("name", file.name)
          .flag("may_edit", may_edit(document, builder, file))
          .end();
    }
    out.end();
    write_problems();
    if (!document.workplace().world) {
      return;
    }
    const world::World& world = document.world();
    const world::Room* room = find_in(world.rooms, world::RoomId::of(line_of(request, "room")));
    world::ZoneId zone = request.member("zone") != nullptr
                             ? world::ZoneId::of(line_of(request, "zone"))
                             : (room != nullptr ? *room : world.room(world.start)).zone;
    zone = world.zones.contains(zone) ? zone : world::ZoneId();
    write_summary(out.object("world"), world, builder)
        .text("start", world.room(world.start).key)
        .end();
    out.text("zone", zone_key(zone)).array("zones");
    for (const world::ZoneId id : world.zone_order) {
      const world::Zone& one = world.zones.at(id);
      out.object()
          .text("id", one.key)
          .text("name", one.name)
          .flag("draft", one.draft)
          .flag("may_edit", may_edit(world, builder, id));
      write_builders(out, one.builders);
      out.end();
    }
    out.end().array("things");
    each_definition([&](const File& file) { return document.zone_of(file) == zone; },
                    [&](const world::Name& name, const std::string& title) {
                      if (name.category != Category::Room && name.category != Category::Door &&
                          name.category < Category::Zone) {
                        write_name(out.object(), name).text("name", title).end();
                      }
                    });
    write_map(out.end(), world, zone);
  }

  void get() const {
    const world::Name name = name_in(request);
    const world::edit::Spot spot = spot_of(document, name);
    out.put("value", spot.value.value_or("{}")).flag("may_edit", may_edit(document, builder, name));
    out.text("zone", zone_key(document.zone_of(name))).array("shapes");
    for (const world::keys::Shape* shape : spot.shapes) {
      out.text({}, shape->name);
    }
    out.end().array("places");
    for (const world::edit::Place& place : document.definitions_of(name)) {
      out.object()
          .text("file", place.file->name)
          .number("line", place.file->line_of(place.json()))
          .flag("bundled", place.file->is_bundled)
          .end();
    }
    out.end().array("used_by");
    std::set<world::Name> users;
    for (const world::edit::Place& place :
         name.id.empty() ? std::vector<world::edit::Place>() : document.references_to(name)) {
      if (place.owner != name && users.size() < kMostFound && users.insert(place.owner).second) {
        write_name(out.object(), place.owner).end();
      }
    }
    out.end();
    if (const File* script = script_of(document, name)) {
      out.object("script")
          .text("file", script->name)
          .text("text", world::with_plain_line_ends(script->text()))
          .end();
    }
  }

  void find() const {
    const std::string wanted = world::fold(line_of(request, "text"));
    const std::optional<Category> category = world::category_named(text_of(request, "kind"));
    std::multimap<bool, std::pair<world::Name, std::string>> found;
    each_definition([](const File& /*file*/) { return true; },
                    [&](const world::Name& name, const std::string& title) {
                      if (category.value_or(name.category) == name.category && !name.id.empty() &&
                          world::fold(name.id + " " + title).find(wanted) != std::string::npos) {
                        found.emplace(
                            world::fold(name.id) != wanted && world::fold(title) != wanted,
                            std::pair(name, title));
                      }
                    });
    out.number("count", static_cast<std::int64_t>(found.size())).array("found");
    std::size_t count = 0;
    for (auto at = found.begin(); at != found.end() && count++ < kMostFound; ++at) {
      write_name(out.object(), at->second.first).text("name", at->second.second).end();
    }
  }

  void file() const {
    const std::string name(text_of(request, "file"));
    const File* own = document.find_file(name);
    if (own == nullptr || own->text().size() > kMostSourceBytes) {
      throw world::edit::Refused(own == nullptr ? "unknown" : "too_long",
                                 {{"kind", "file"}, {"id", name}});
    }
    out.text("text", world::with_plain_line_ends(own->text()))
        .flag("may_edit", may_edit(document, builder, *own));
  }
};

const std::map<std::string_view, void (View::*)() const>& views() {
  static const std::map<std::string_view, void (View::*)() const> all{
      {"open", &View::open}, {"get", &View::get}, {"find", &View::find}, {"file", &View::file}};
  return all;
}

}  // namespace

Message& write_name(Message& out, const world::Name& name) {
  return out.text("kind", world::words_of(name.category).name).text("id", name.id);
}

Message& write_summary(Message& out, const world::World& world,
                       const world::edit::Builder& builder) {
  out.text("id", world.id)
      .text("title", world.title)
      .flag("shared", world.is_shared())
      .flag("draft", world.draft);
  write_builders(out.flag("may_edit", may_edit(world, builder, {})), world.builders);
  return out;
}

bool is_view(std::string_view op) { return views().contains(op); }

void write_view(Message& out, world::edit::Document& document, const world::edit::Builder& builder,
                const world::Json& request) {
  (View{out, document, builder, request}.*views().at(text_of(request, "op")))();
}

}  // namespace mud
