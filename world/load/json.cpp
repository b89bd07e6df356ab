#include "world/load/json.h"

#include <rapidjson/memorystream.h>
#include <rapidjson/reader.h>

#include <algorithm>
#include <string_view>
#include <utility>

#include "world/text/unicode.h"

namespace world {
namespace {

// Numbers stay strings because RapidJSON's own conversion crashes on some exponents.
constexpr unsigned kFlags = rapidjson::kParseCommentsFlag | rapidjson::kParseTrailingCommasFlag |
                            rapidjson::kParseNumbersAsStringsFlag;
constexpr int kMostMissingCommas = 20;

/// Builds the tree. Its methods are named by RapidJSON.
// NOLINTBEGIN(readability-identifier-naming)
class TreeBuilder : public rapidjson::BaseReaderHandler<rapidjson::UTF8<>, TreeBuilder> {
 public:
  TreeBuilder(std::string_view text, std::size_t values)
      : text_(text), stream_(text.data(), text.size()), values_(values), open_(1) {}

  rapidjson::ParseResult parse() { return rapidjson::Reader().Parse<kFlags>(stream_, *this); }

  bool Null() { return add(Json::Type::Null, {}); }
  bool Bool(bool value) { return add(Json::Type::Boolean, value ? "true" : "false"); }
  bool RawNumber(const char* text, rapidjson::SizeType length, bool /*copy*/) {
    return add(Json::Type::Number, {text, length});
  }
  bool String(const char* text, rapidjson::SizeType length, bool /*copy*/) {
    return add(Json::Type::String, {text, length});
  }
  bool Key(const char* text, rapidjson::SizeType length, bool /*copy*/) {
    key_.assign(text, length);
    key_offset_ = take_token();
    return true;
  }
  bool StartObject() { return open(Json::Type::Object); }
  bool StartArray() { return open(Json::Type::Array); }
  bool EndObject(rapidjson::SizeType /*count*/) { return close(); }
  bool EndArray(rapidjson::SizeType /*count*/) { return close(); }

  [[nodiscard]] Json take_root() { return std::move(open_.front().children.front()); }
  [[nodiscard]] std::size_t values() const { return values_; }
  [[nodiscard]] std::size_t token_end() const { return token_end_; }
  [[nodiscard]] const Json* innermost() const { return open_.size() > 1 ? &open_.back() : nullptr; }

 private:
  /// Where the token just read began: the stream only knows where it ended.
  std::uint32_t take_token() {
    std::size_t at = std::exchange(token_end_, stream_.Tell());
    while (true) {
      at = std::min(text_.find_first_not_of(" \n,:", at), token_end_);
      if (at == token_end_ || text_[at] != '/') {
        return static_cast<std::uint32_t>(at);
      }
      at = text_[at + 1] == '/' ? text_.find('\n', at) : text_.find("*/", at + 2) + 2;
    }
  }

  Json make(Json::Type type, std::string_view text) {
    ++values_;
    return {type, take_token(), key_offset_, std::exchange(key_, {}), std::string(text), {}};
  }

  bool add(Json::Type type, std::string_view text) {
    open_.back().children.push_back(make(type, text));
    return values_ <= kMostJsonValues;
  }

  bool open(Json::Type type) {
    open_.push_back(make(type, {}));
    return open_.size() <= kMostJsonDepth + 1 && values_ <= kMostJsonValues;
  }

  bool close() {
    token_end_ = stream_.Tell();
    Json closed = std::move(open_.back());
    open_.pop_back();
    open_.back().children.push_back(std::move(closed));
    return true;
  }

  std::string_view text_;
  rapidjson::MemoryStream stream_;
  std::size_t values_;
  std::vector<Json> open_;
  std::string key_;
  std::uint32_t key_offset_ = 0;
  std::size_t token_end_ = 0;
};
// NOLINTEND(readability-identifier-naming)

struct Fault {
  std::size_t offset = 0;
  std::string message;
  bool missing_comma = false;
};

/// Names what word processors, web pages and other languages put into JSON.
const char* explain_character(std::string_view rest) {
  if (rest.starts_with("```")) {
    return "this is a Markdown code fence; remove the line";
  }
  switch (rest.empty() ? U'\0' : take_character(rest)) {
    case U'\'':
    case U'‘':
    case U'“':
    case U'”':
      return "JSON needs straight double quotes: \"";
    case U'\u00A0':
      return "this is a no-break space; replace it with an ordinary one";
    case U'#':
      return "a comment starts with //";
    default:
      return nullptr;
  }
}

const char* explain_code(rapidjson::ParseErrorCode code) {
  switch (code) {
    case rapidjson::kParseErrorDocumentEmpty:
      return "the file is empty";
    case rapidjson::kParseErrorDocumentRootNotSingular:
      return "there is more after the last '}'; is a '{' missing, or a '}' too many?";
    case rapidjson::kParseErrorObjectMissName:
      return "expected a key in double quotes";
    case rapidjson::kParseErrorObjectMissColon:
      return "expected ':' after the key";
    case rapidjson::kParseErrorObjectMissCommaOrCurlyBracket:
      return "expected ',' or '}'";
    case rapidjson::kParseErrorArrayMissCommaOrSquareBracket:
      return "expected ',' or ']'";
    case rapidjson::kParseErrorStringMissQuotationMark:
      return "the file ends inside a string";
    case rapidjson::kParseErrorStringEscapeInvalid:
      return R"(unknown escape; write \\ for a backslash)";
    case rapidjson::kParseErrorStringUnicodeEscapeInvalidHex:
    case rapidjson::kParseErrorStringUnicodeSurrogateInvalid:
      return R"(this \u escape is no character)";
    case rapidjson::kParseErrorNumberTooBig:
      return "this number is too large";
    case rapidjson::kParseErrorNumberMissFraction:
    case rapidjson::kParseErrorNumberMissExponent:
      return "this number is incomplete";
    case rapidjson::kParseErrorUnspecificSyntaxError:
      return "a comment is // to the end of the line, or /* to */";
    default:
      return "expected a value: a string in double quotes, a number, true, false, [ or {";
  }
}

Fault explain(rapidjson::ParseResult result, std::string_view text, const TreeBuilder& builder) {
  const std::size_t offset = std::min(result.Offset(), text.size());
  const std::string_view rest = text.substr(offset);
  const Json* open = builder.innermost();
  if (result.Code() == rapidjson::kParseErrorTermination) {
    return {builder.token_end() - 1,
            builder.values() > kMostJsonValues
                ? "more than the limit of " + std::to_string(kMostJsonValues) + " values"
                : "nested deeper than the limit of " + std::to_string(kMostJsonDepth) + " levels"};
  }
  if (rest.empty() && open != nullptr) {
    return {open->offset, "the file ends before this is closed"};
  }
  if (const char* message = explain_character(rest)) {
    return {offset, message};
  }
  if (result.Code() == rapidjson::kParseErrorStringEscapeInvalid && !rest.starts_with('\\')) {
    return {offset, rest.starts_with('\n')
                        ? R"(the line ends inside a string; close it, or write \n to break a line)"
                        : "a control character inside a string"};
  }
  const bool in_object = result.Code() == rapidjson::kParseErrorObjectMissCommaOrCurlyBracket;
  if (in_object || result.Code() == rapidjson::kParseErrorArrayMissCommaOrSquareBracket) {
    if (rest.find_first_of(in_object ? "\"" : "\"{[") == 0) {
      return {builder.token_end(), "a comma is missing here", true};
    }
    if (offset == builder.token_end() && text[offset - 1] == '"' &&
        rest.find_first_of(":]}") != 0) {
      return {offset - 1, R"(this quote ends the string; write \" for a quote inside one)"};
    }
  }
  return {offset, explain_code(result.Code())};
}

}  // namespace

bool Json::means_same_as(const Json& other) const {
  if (type != other.type || text != other.text || children.size() != other.children.size()) {
    return false;
  }
  const auto ordered = [](const Json& parent) {
    std::vector<const Json*> members;
    members.reserve(parent.children.size());
    for (const Json& child : parent.children) {
      members.push_back(&child);
    }
    std::stable_sort(members.begin(), members.end(),
                     [](const Json* a, const Json* b) { return a->key < b->key; });
    return members;
  };
  const auto ours = ordered(*this);
  return std::equal(
      ours.begin(), ours.end(), ordered(other).begin(),
      [](const Json* a, const Json* b) { return a->key == b->key && a->means_same_as(*b); });
}

std::optional<Json> parse_json(const Source& source, std::size_t& values, Report& report) {
  std::string text = source.text;
  std::replace(text.begin(), text.end(), '\t', ' ');  // JSON would refuse one inside a string.
  for (int mended = 0; mended <= kMostMissingCommas; ++mended) {
    TreeBuilder builder(text, values);
    const rapidjson::ParseResult result = builder.parse();
    if (!result.IsError()) {
      values = builder.values();
      return mended == 0 ? std::optional(builder.take_root()) : std::nullopt;
    }
    Fault fault = explain(result, text, builder);
    report.add(Severity::Error, source, fault.offset, std::move(fault.message));
    // A comma in place of a blank moves nothing, and lets the faults after it be found too.
    if (!fault.missing_comma || (text[fault.offset] != ' ' && text[fault.offset] != '\n')) {
      break;
    }
    text[fault.offset] = ',';
  }
  return std::nullopt;
}

}  // namespace world
