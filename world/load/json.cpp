#include "world/load/json.h"

#include <fmt/core.h>
#include <rapidjson/reader.h>

#include <algorithm>
#include <cstring>
#include <string_view>
#include <utility>
#include <vector>

#include "world/model/ids.h"
#include "world/text/unicode.h"

namespace world {
namespace {

// Numbers stay strings because RapidJSON's own conversion crashes on some exponents.
constexpr unsigned kFlags = rapidjson::kParseCommentsFlag | rapidjson::kParseTrailingCommasFlag |
                            rapidjson::kParseNumbersAsStringsFlag | rapidjson::kParseInsituFlag;
constexpr int kMostMissingCommas = 20;

/// A bump allocator. Its block size scales with the text, so that little of the last block is
/// wasted.
class Arena final : public std::pmr::memory_resource {
 public:
  explicit Arena(std::size_t text_bytes)
      : block_bytes_(std::clamp<std::size_t>(text_bytes / 32, 1024, 65536)) {}

 private:
  void* add_block(std::size_t bytes) {
    // NOLINTNEXTLINE(*-c-arrays)
    return blocks_.emplace_back(std::make_unique_for_overwrite<std::byte[]>(bytes)).get();
  }
  void* do_allocate(std::size_t bytes, std::size_t alignment) override {
    if (bytes > block_bytes_ / 4) {
      return add_block(bytes);
    }
    if (std::align(alignment, bytes, free_, left_) == nullptr) {
      free_ = add_block(left_ = block_bytes_);
    }
    left_ -= bytes;
    return std::exchange(free_, static_cast<std::byte*>(free_) + bytes);
  }
  void do_deallocate(void* /*at*/, std::size_t /*bytes*/, std::size_t /*alignment*/) override {}
  [[nodiscard]] bool do_is_equal(const memory_resource& other) const noexcept override {
    return this == &other;
  }

  std::size_t block_bytes_;
  std::vector<std::unique_ptr<std::byte[]>> blocks_;  // NOLINT(*-c-arrays)
  void* free_ = nullptr;
  std::size_t left_ = 0;
};

}  // namespace

/// Builds the tree. Its methods are named by RapidJSON.
// NOLINTBEGIN(readability-identifier-naming)
class TreeBuilder : public rapidjson::BaseReaderHandler<rapidjson::UTF8<>, TreeBuilder> {
 public:
  /// `scratch` is a copy of `text`, perhaps with missing commas added, which is parsed in place.
  TreeBuilder(std::string_view text, std::string scratch, std::size_t values)
      : text_(text), scratch_(std::move(scratch)), stream_(scratch_.data()), values_(values) {}

  rapidjson::ParseResult parse() { return rapidjson::Reader().Parse<kFlags>(stream_, *this); }

  bool Null() { return add(Json::Type::Null, {}); }
  bool Bool(bool value) { return add(Json::Type::Boolean, value ? "true" : "false"); }
  bool RawNumber(const char* /*text*/, rapidjson::SizeType length, bool /*copy*/) {
    return add(Json::Type::Number, text_.substr(stream_.Tell() - length, length));
  }
  bool String(const char* text, rapidjson::SizeType length, bool /*copy*/) {
    return add(Json::Type::String, kept(text, length));
  }
  bool Key(const char* text, rapidjson::SizeType length, bool /*copy*/) {
    key_ = kept(text, length);
    key_offset_ = take_token();
    return true;
  }
  bool StartObject() { return open(Json::Type::Object); }
  bool StartArray() { return open(Json::Type::Array); }
  bool EndObject(rapidjson::SizeType /*count*/) { return close(); }
  bool EndArray(rapidjson::SizeType /*count*/) { return close(); }

  [[nodiscard]] JsonTree take_tree() {
    JsonTree tree;
    static_cast<Json&>(tree) = pending_.front();
    tree.memory_ = std::move(memory_);
    return tree;
  }
  [[nodiscard]] std::size_t values() const { return values_; }
  [[nodiscard]] std::size_t token_end() const { return token_end_; }
  [[nodiscard]] const Json* innermost() const {
    return open_.empty() ? nullptr : &pending_[open_.back()];
  }

 private:
  /// A stream that RapidJSON does not copy as it reads, so that it can be asked where it is.
  struct Stream : rapidjson::InsituStringStream {
    using rapidjson::InsituStringStream::InsituStringStream;
  };

  /// A view of the source, unless the string had escapes.
  std::string_view kept(const char* text, std::size_t length) {
    const std::string_view same =
        text_.substr(static_cast<std::size_t>(text - scratch_.data()), length);
    if (same == std::string_view(text, length)) {
      return same;
    }
    char* copy = static_cast<char*>(memory_->allocate(length, 1));
    std::copy_n(text, length, copy);
    return {copy, length};
  }

  /// Where the token just read began: the stream only knows where it ended.
  std::uint32_t take_token() {
    std::size_t at = std::exchange(token_end_, stream_.Tell());
    while (at < token_end_) {
      const char c = text_[at];
      if (c == '/') {
        at = text_[at + 1] == '/' ? text_.find('\n', at) : text_.find("*/", at + 2) + 2;
      } else if (c <= ' ' || c == ',' || c == ':' || c == '}' || c == ']') {
        // After a trailing comma, RapidJSON reports the end of a container before it reads it.
        ++at;
      } else {
        break;
      }
    }
    return static_cast<std::uint32_t>(std::min(at, token_end_));
  }

  bool add(Json::Type type, std::string_view text) {
    Json& json = pending_.emplace_back();
    json.type_ = static_cast<std::uint32_t>(type) & 0xFU;
    json.offset_ = take_token();
    json.key_offset_ = key_offset_;
    json.key_ = key_.data();
    json.key_size_ = static_cast<std::uint32_t>(std::exchange(key_, {}).size()) & 0x7FFFFFFU;
    json.content_ = text.data();
    json.size_ = static_cast<std::uint32_t>(text.size());
    return ++values_ <= kMostJsonValues;
  }

  bool open(Json::Type type) {
    open_.push_back(pending_.size());
    return add(type, {}) && open_.size() <= kMostJsonDepth;
  }

  bool close() {
    token_end_ = stream_.Tell();
    const std::size_t first = open_.back() + 1;
    const std::size_t count = pending_.size() - first;
    Json& closed = pending_[first - 1];
    if (count > 0) {
      auto* children = static_cast<Json*>(memory_->allocate(count * sizeof(Json), alignof(Json)));
      std::uninitialized_copy_n(&pending_[first], count, children);
      closed.content_ = children;
      closed.size_ = static_cast<std::uint32_t>(count);
    }
    pending_.resize(first);
    open_.pop_back();
    return true;
  }

  std::string_view text_;
  std::string scratch_;
  Stream stream_;
  std::size_t values_;
  std::unique_ptr<std::pmr::memory_resource> memory_ = std::make_unique<Arena>(text_.size());
  std::vector<Json> pending_;  ///< Each open value, followed by its children so far.
  std::vector<std::size_t> open_;
  std::string_view key_;
  std::uint32_t key_offset_ = 0;
  std::size_t token_end_ = 0;
};
// NOLINTEND(readability-identifier-naming)

namespace {

struct Fault {
  std::size_t offset = 0;
  std::string message;
  bool missing_comma = false;
};

/// A hint for characters that word processors, web pages and other languages put into JSON; else
/// null.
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
                ? fmt::format("more than the limit of {} values", kMostJsonValues)
                : fmt::format("nested deeper than the limit of {} levels", kMostJsonDepth)};
  }
  if (rest.empty() && open != nullptr) {
    return {open->offset(), "the file ends before this is closed"};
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

std::string bare(std::string_view word) {
  if (std::all_of(word.begin(), word.end(), [](char c) { return c >= 'a' && c <= 'z'; })) {
    return std::string(word);
  }
  constexpr std::string_view kJoints = " -_.";
  const auto is_joint = [&](char c) { return kJoints.find(c) != std::string_view::npos; };
  std::string result(trimmed(fold(word)));
  if (!result.empty() && !is_joint(result.front()) && !is_joint(result.back())) {
    std::erase_if(result, is_joint);
  }
  return result;
}

const Json* Json::member(std::string_view name) const {
  const std::string wanted = bare(name);
  for (const Json& child : type() == Type::Object ? children() : std::span<const Json>()) {
    if (child.type() != Type::Null && bare(child.key()) == wanted) {
      return &child;
    }
  }
  return nullptr;
}

const Source* Json::grafted_from() const {
  const void* source = nullptr;
  if (is_grafted_ != 0) {
    std::memcpy(static_cast<void*>(&source), key_ - sizeof(source), sizeof(source));
  }
  return static_cast<const Source*>(source);
}

template <class T>
T* Grafter::keep(std::span<const T> values) {
  auto* kept = static_cast<T*>(memory_.allocate(values.size_bytes(), alignof(T)));
  std::uninitialized_copy(values.begin(), values.end(), kept);
  return kept;
}

Json Grafter::graft(const Json& value, const Source& source) {
  const void* pointer = &source;
  std::string bytes(sizeof(pointer), '\0');
  std::memcpy(bytes.data(), static_cast<const void*>(&pointer), sizeof(pointer));
  Json copy = value;
  copy.key_ = keep<char>(bytes.append(value.key())) + sizeof(pointer);
  copy.is_grafted_ = 1;
  return copy;
}

Json Grafter::with_children(const Json& value, Json::Type type, std::span<const Json> children) {
  Json copy = value;
  copy.type_ = static_cast<std::uint32_t>(type) & 0xFU;
  copy.content_ = keep(children);
  copy.size_ = static_cast<std::uint32_t>(children.size());
  return copy;
}

Json Grafter::with_text(const Json& value, std::string_view text) {
  Json copy = value;
  copy.type_ = static_cast<std::uint32_t>(Json::Type::String);
  copy.content_ = keep<char>(text);
  copy.size_ = static_cast<std::uint32_t>(text.size());
  return copy;
}

std::uint64_t Json::digest() const {
  std::uint64_t hash = Id<Json>::of(text()).value;
  for (const Json& child : children()) {
    const std::uint64_t part = Id<Json>{child.digest()}.then(child.key()).then("\n").value;
    hash = type() == Type::Object ? hash + part : hash * 31 + part;
  }
  return hash;
}

bool Json::means_same_as(const Json& other) const {
  if (type() != other.type() || size_ != other.size_ || text() != other.text()) {
    return false;
  }
  const auto ordered = [](const Json& parent) {
    std::vector<const Json*> members;
    members.reserve(parent.children().size());
    for (const Json& child : parent.children()) {
      members.push_back(&child);
    }
    std::stable_sort(members.begin(), members.end(),
                     [](const Json* a, const Json* b) { return a->key() < b->key(); });
    return members;
  };
  const auto ours = ordered(*this);
  return std::equal(
      ours.begin(), ours.end(), ordered(other).begin(),
      [](const Json* a, const Json* b) { return a->key() == b->key() && a->means_same_as(*b); });
}

std::optional<JsonTree> parse_json(const Source& source, std::size_t& values, Report& report) {
  std::string text = source.text;
  // JSON would refuse a tab inside a string.
  for (std::size_t at = text.find('\t'); at != std::string::npos; at = text.find('\t', at)) {
    text[at] = ' ';
  }
  for (int mended = 0; mended <= kMostMissingCommas; ++mended) {
    TreeBuilder builder(source.text, text, values);
    const rapidjson::ParseResult result = builder.parse();
    if (!result.IsError()) {
      values = builder.values();
      return mended == 0 ? std::optional(builder.take_tree()) : std::nullopt;
    }
    Fault fault = explain(result, text, builder);
    report.add(Severity::Error, source, fault.offset, std::move(fault.message));
    // Writing the comma over a blank keeps every offset, and lets later errors be found too.
    if (!fault.missing_comma || (text[fault.offset] != ' ' && text[fault.offset] != '\n')) {
      break;
    }
    text[fault.offset] = ',';
  }
  return std::nullopt;
}

std::optional<JsonTree> parse_json(Source&& source, std::size_t& values, Report& report) {
  auto kept = std::make_unique<Source>(std::move(source));
  std::optional<JsonTree> tree = parse_json(*kept, values, report);
  if (tree) {
    tree->source_ = std::move(kept);
  }
  return tree;
}

}  // namespace world
