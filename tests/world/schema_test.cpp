#include <gmock/gmock.h>
#include <rapidjson/document.h>
#include <rapidjson/schema.h>
#include <rapidjson/stringbuffer.h>
#include <rapidjson/writer.h>

#include <set>
#include <stdexcept>
#include <utility>

#include "tests/support/files.h"
#include "world/keys/keys.h"
#include "world/load/load.h"

namespace test {
namespace {

using Keys = std::set<std::string>;
using testing::HasSubstr;
using testing::IsEmpty;

rapidjson::Document parsed(const std::string& text) {
  rapidjson::Document document;
  document.Parse<rapidjson::kParseCommentsFlag | rapidjson::kParseTrailingCommasFlag>(text.c_str());
  if (document.HasParseError()) {
    throw std::runtime_error("not JSON: " + text.substr(0, 200));
  }
  return document;
}

std::string written(const rapidjson::Value& value) {
  rapidjson::StringBuffer buffer;
  rapidjson::Writer writer(buffer);
  value.Accept(writer);
  return buffer.GetString();
}

/// Calls `visit` with each object in `value`, and the keys that lead to it.
template <class Visit>
void each_object(rapidjson::Value& value, const std::string& path, const Visit& visit) {
  if (value.IsArray()) {
    for (rapidjson::Value& element : value.GetArray()) {
      each_object(element, path, visit);
    }
  } else if (value.IsObject()) {
    visit(value, path);
    for (auto& member : value.GetObject()) {
      each_object(member.value, path + "/" + member.name.GetString(), visit);
    }
  }
}

using world::keys::Shape;
using world::keys::Type;

const world::keys::Key* row_in(const Shape& shape, std::string_view name) {
  for (const auto& group : shape.groups) {
    for (const world::keys::Key& key : group) {
      if (key.name == name) {
        return &key;
      }
    }
  }
  return nullptr;
}

/// Calls `visit` with each object in `value`, and the shape that the table gives it.
template <class Visit>
void each_shape(rapidjson::Value& value, Type type, const Visit& visit) {
  const Type::Count count = std::exchange(type.count, Type::Count::One);
  if (count == Type::Count::ById && value.IsObject()) {
    for (auto& member : value.GetObject()) {
      each_shape(member.value, type, visit);
    }
  } else if (count != Type::Count::One && value.IsArray()) {
    for (rapidjson::Value& element : value.GetArray()) {
      each_shape(element, type, visit);
    }
  } else if (type.alternatives != nullptr && count != Type::Count::OnlyList) {
    for (const Type& alternative : type.alternatives->types) {
      each_shape(value, alternative, visit);
    }
  } else if (type.shape != nullptr && value.IsObject() &&
             std::all_of(value.MemberBegin(), value.MemberEnd(), [&](const auto& member) {
               return row_in(*type.shape, member.name.GetString());
             })) {
    visit(value, *type.shape);
    for (auto& member : value.GetObject()) {
      each_shape(member.value, row_in(*type.shape, member.name.GetString())->type, visit);
    }
  }
}

class Schema : public testing::Test {
 protected:
  /// Where the schema first rejects it; empty if nowhere.
  std::string fault_in(const rapidjson::Value& file) const {
    rapidjson::SchemaValidator validator(schema);
    if (file.Accept(validator)) {
      return {};
    }
    rapidjson::StringBuffer place;
    validator.GetInvalidDocumentPointer().StringifyUriFragment(place);
    return place.GetString();
  }

  static std::string diagnostics_of(const std::string& json) {
    return world::load_world("test", {{"test.json", json}}).report.text();
  }

  rapidjson::Document source = parsed(read_file(source_path("data/schema/world.schema.json")));
  const rapidjson::SchemaDocument schema{source};
};

// The other way about, the loader throws if it asks for a key that the table lacks.
TEST_F(Schema, HasNoKeyThatTheLoaderIgnores) {
  Keys unread;
  for (const auto& definition : source["definitions"].GetObject()) {
    if (definition.value.HasMember("properties")) {
      for (const auto& property : definition.value["properties"].GetObject()) {
        unread.insert(definition.name.GetString() + std::string(" ") + property.name.GetString());
      }
    }
  }
  ASSERT_GT(unread.size(), 300U);
  const auto try_each_key = [&](const rapidjson::Document& file, rapidjson::Value& object,
                                const Shape& shape) {
    rapidjson::Document::AllocatorType allocator;
    for (const auto& group : shape.groups) {
      for (const world::keys::Key& key : group) {
        const std::string name(key.name);
        const std::string entry = std::string(shape.name) + " " + name;
        if (!unread.contains(entry)) {
          continue;
        }
        rapidjson::Value changed(object, allocator);
        if (!changed.HasMember(name.c_str())) {
          changed.AddMember(rapidjson::StringRef(name.c_str()), 1, allocator);
        }
        object.Swap(changed);
        if (diagnostics_of(written(file)).find("unknown key '" + name + "'") == std::string::npos) {
          unread.erase(entry);
        }
        object.Swap(changed);
      }
    }
  };
  // None of our worlds has a zone, or a part that comes off at a word.
  std::vector<std::string> worlds{R"({"zone": {"id": "fen", "respawn": {"seconds": 60}},
    "graph": [{"id": "yard", "name": "Yard"}], "rooms": {"yard": {"description": "Mud.", "items": [
      {"id": "egg", "name": "egg", "subitems": [
        {"id": "yolk", "name": "yolk", "triggeractions": {"action": "say", "words": "hatch"}}]}]}}})"};
  for (const char* folder : {"tests/worlds", "data/worlds"}) {
    for (const std::string& path : source_files(folder, ".json")) {
      worlds.push_back(read_file(path));
    }
  }
  for (const std::string& text : worlds) {
    rapidjson::Document file = parsed(text);
    each_shape(file, object(world::keys::kFile), [&](rapidjson::Value& object, const Shape& shape) {
      try_each_key(file, object, shape);
    });
  }
  EXPECT_THAT(unread, IsEmpty());
}

// RapidJSON takes a reference to nothing as leave to accept anything.
TEST_F(Schema, HasNoDanglingReferenceAndNoOpenObject) {
  each_object(source, "", [&](const rapidjson::Value& object, const std::string& path) {
    if (object.HasMember("$ref")) {
      EXPECT_NE(rapidjson::Pointer(object["$ref"].GetString()).Get(source), nullptr) << path;
    }
    if (object.HasMember("properties")) {
      EXPECT_TRUE(object.HasMember("additionalProperties") &&
                  object["additionalProperties"].IsFalse())
          << path;
    }
  });
}

TEST_F(Schema, AcceptsEveryWorldOfOurs) {
  for (const char* folder : {"data/worlds", "data/new", "tests/worlds"}) {
    const std::vector<std::string> paths = source_files(folder, ".json");
    EXPECT_FALSE(paths.empty()) << folder;
    for (const std::string& path : paths) {
      EXPECT_EQ(path.ends_with(".lang.json") ? "" : fault_in(parsed(read_file(path))), "") << path;
    }
  }
}

// This also shows that the validator follows references to any depth.
TEST_F(Schema, AndTheLoaderBothNoticeAStrayKeyInAnyObject) {
  for (const char* name : {"tests/worlds/puzzles.json", "tests/worlds/vale.json"}) {
    rapidjson::Document file = parsed(read_file(source_path(name)));
    ASSERT_EQ(fault_in(file), "");
    ASSERT_EQ(diagnostics_of(written(file)), "");
    each_object(file, "", [&](rapidjson::Value& object, const std::string& path) {
      object.AddMember("stray", true, file.GetAllocator());
      EXPECT_NE(fault_in(file), "") << name << path;
      EXPECT_NE(diagnostics_of(written(file)), "") << name << path;
      object.RemoveMember("stray");
    });
  }
}

TEST_F(Schema, AndTheLoaderRejectTheSameFaults) {
  const std::string sound = R"({
    "game": {"mode": "party", "flee-chance": 50, "win-condition": {"not": {"any": [{"in": "a"}]}}},
    "graph": [{"id": "a", "name": "A", "up": {"node": "b"}}, {"id": "b", "name": "B", "down": "a"}],
    "rooms": {
      "a": {"description": "A.", "npcs": [{"ref": "rat", "count": 2}]},
      "b": {"description": "B.", "items": [{"id": "jar", "name": "jar", "damage": "1d4+1",
        "subitems": [{"id": "lid", "name": "lid", "triggeractions": ["break"]}],
        "triggers": {"action": "rub", "effect": {"if": {"level": 1}, "then": {"quest": "q"}}}}]}},
    "npcs": {"rat": {"name": "rat", "peaceful": true, "stats": {"hp": 1}}},
    "quests": {"q": {"title": "Q", "steps": [{"text": "Go.", "reach": "a"}]}}})";
  ASSERT_EQ(fault_in(parsed(sound)), "");
  ASSERT_EQ(diagnostics_of(sound), "");
  for (const auto& [from, to] : std::vector<std::pair<std::string, std::string>>{
           {R"("party")", R"("solo")"},
           {"50", "101"},
           {R"({"in": "a"})", "{}"},
           {R"({"in": "a"})", R"({"quest": "q"})"},
           {R"("name": "A", )", ""},
           {R"({"node": "b"})", R"({"distance": 2})"},
           {R"("description": "A.", )", ""},
           {R"("count": 2)", R"("count": 0)"},
           {R"("id": "jar", )", ""},
           {"1d4+1", "1d"},
           {R"(, "triggeractions": ["break"])", ""},
           {R"("action": "rub", )", ""},
           {R"("then")", R"("else")"},
           {"true", R"("very")"},
           {R"("hp": 1)", R"("hp": 0)"},
           {R"("reach": "a")", R"("reach": "a", "kill": "rat")"}}) {
    const std::string faulty = replaced(sound, from, to);
    EXPECT_NE(fault_in(parsed(faulty)), "") << from << " as " << to;
    EXPECT_THAT(diagnostics_of(faulty), HasSubstr("error:")) << from << " as " << to;
  }
}

}  // namespace
}  // namespace test
