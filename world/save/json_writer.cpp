#include "world/save/json_writer.h"

#include <rapidjson/stringbuffer.h>
#include <rapidjson/writer.h>

#include "world/load/json.h"

namespace world {

struct JsonWriter::Output {
  rapidjson::StringBuffer buffer;
  rapidjson::Writer<rapidjson::StringBuffer> json{buffer};
};

JsonWriter::JsonWriter() : output_(std::make_unique<Output>()) {}
JsonWriter::~JsonWriter() = default;

void JsonWriter::begin_object() { output_->json.StartObject(); }
void JsonWriter::end_object() { output_->json.EndObject(); }
void JsonWriter::begin_array() { output_->json.StartArray(); }
void JsonWriter::end_array() { output_->json.EndArray(); }
void JsonWriter::key(std::string_view name) { string(name); }
void JsonWriter::number(std::int64_t value) { output_->json.Int64(value); }
void JsonWriter::number(std::uint64_t value) { output_->json.Uint64(value); }
void JsonWriter::null() { output_->json.Null(); }

void JsonWriter::string(std::string_view text) {
  output_->json.String(text.empty() ? "" : text.data(),
                       static_cast<rapidjson::SizeType>(text.size()));
}

void JsonWriter::raw(std::string_view json) {
  output_->json.RawValue(json.data(), json.size(), rapidjson::kObjectType);
}

void JsonWriter::copy(const Json& json) {
  const bool is_object = json.type() == Json::Type::Object;
  if (is_object || json.type() == Json::Type::Array) {
    is_object ? begin_object() : begin_array();
    for (const Json& child : json.children()) {
      if (is_object) {
        key(child.key());
      }
      copy(child);
    }
    is_object ? end_object() : end_array();
  } else if (json.type() == Json::Type::String) {
    string(json.text());
  } else {
    json.type() == Json::Type::Null ? null() : raw(json.text());
  }
}

std::string JsonWriter::text() const {
  return {output_->buffer.GetString(), output_->buffer.GetSize()};
}

}  // namespace world
