#include "world/edit/json_file.h"

#include <gmock/gmock.h>

#include "world/edit/difference.h"
#include "world/text/text_file.h"

namespace world::edit {
namespace {

std::string after_put(const std::string& text, const Path& path, std::string_view json) {
  JsonFile file(text);
  file.put(path, json);
  return file.text();
}

std::string after_erase(const std::string& text, const Path& path) {
  JsonFile file(text);
  file.erase(path);
  EXPECT_NE(file.root(), nullptr) << file.text();
  return file.text();
}

TEST(JsonFile, ReplacesOnlyTheValue) {
  EXPECT_EQ(after_put(R"({ "A-b" /* x */ :  "o\"ld" , "c":1} // y)", {key("ab")}, "2"),
            R"({ "A-b" /* x */ :  2 , "c":1} // y)");
}

TEST(JsonFile, AddsInTheStyleOfWhatIsThere) {
  const Path b{key("b")};
  EXPECT_EQ(after_put(R"({"a": 1})", b, "[1,2]"), R"({"a": 1, "b": [1, 2]})");
  EXPECT_EQ(after_put("{\n\t\"a\": 1 // one\n}", b, "2"), "{\n\t\"a\": 1, // one\n\t\"b\": 2\n}");
  EXPECT_EQ(after_put("{\r\n    \"a\": 1,\r\n}\r\n", b, R"({"c":2})"),
            "{\r\n    \"a\": 1,\r\n    \"b\": {\r\n        \"c\": 2\r\n    },\r\n}\r\n");
  EXPECT_EQ(after_put("{ // none\r}", b, "2"), "{ // none\r  \"b\": 2\r}");
  EXPECT_EQ(after_put("{ // none\n}", b, "2"), "{ // none\n  \"b\": 2\n}");
}

TEST(JsonFile, GivesAListOfOneItsBracketsWhenItGrows) {
  EXPECT_EQ(after_put(R"({"a": "x"})", {key("a"), at_index(0)}, R"("y")"), R"({"a": "y"})");
  EXPECT_EQ(after_put(R"({"a": "x"})", {key("a"), at_index(kAtTheEnd)}, R"("y")"),
            R"({"a": ["x", "y"]})");
  EXPECT_EQ(after_put(R"({"a": null})", {key("a"), at_index(kAtTheEnd)}, R"("y")"),
            R"({"a": ["y"]})");
}

TEST(JsonFile, ErasesAValueWithItsCommaAndLeavesComments) {
  EXPECT_EQ(after_erase("[1, 2, 3]", {at_index(0)}), "[2, 3]");
  EXPECT_EQ(after_erase("[1, 2, 3]", {at_index(2)}), "[1, 2]");
  EXPECT_EQ(after_erase("[\n  1\n]", {at_index(0)}), "[]");
  EXPECT_EQ(after_erase("[\r\n  1,\r\n  2\r\n]", {at_index(1)}), "[\r\n  1\r\n]");
  EXPECT_EQ(after_erase("[\n  1, // one\n  2,\n]", {at_index(1)}), "[\n  1, // one\n]");
  EXPECT_EQ(after_erase("[\n  1, // one\n  2]", {at_index(1)}), "[\n  1 // one\n  ]");
  EXPECT_EQ(after_erase("[1 /* a */, 2]", {at_index(0)}), "[/* a */ 2]");
  EXPECT_EQ(after_erase("[[1,], 2, 3]", {at_index(1)}), "[[1,], 3]");
}

TEST(JsonFile, ReplacesAPassageOnlyIfItIsThereJustOnce) {
  JsonFile file("aé\r\nb\r\nb\nc\r\n");
  EXPECT_FALSE(file.replace("b\n", "x\n"));
  EXPECT_FALSE(file.replace("", "x"));
  EXPECT_TRUE(file.replace("aé\nb\nb\n", "aè\nz\nb\nb\n"));
  EXPECT_EQ(file.text(), "aè\r\nz\r\nb\r\nb\nc\r\n");
  EXPECT_EQ(file.original(), "aé\r\nb\r\nb\nc\r\n");
}

TEST(JsonFile, AChangeIsTakenBackAroundLaterOnesUnlessTheyTouchIt) {
  const JsonFile before(R"({"r": {"x": {"hp": 5}}})");
  const JsonFile after(R"({"r": {"x": {"hp": 7, "items": ["a"]}}})");
  JsonFile later(R"({"r": {"y": {"hp": 7}, "x": {"hp": 7, "items": ["b", "a"]}}})");
  EXPECT_TRUE(take_back(later, differences(before, after)));
  EXPECT_EQ(later.text(), R"({"r": {"y": {"hp": 7}, "x": {"hp": 5, "items": ["b"]}}})");
  JsonFile touched(R"({"r": {"y": {"hp": 7}, "x": {"hp": 9, "items": ["a"]}}})");
  EXPECT_FALSE(take_back(touched, differences(before, after)));
}

TEST(JsonFile, EveryEncodingComesBackAsItWas) {
  using namespace std::string_literals;
  for (const std::string& bytes : {"\xEF\xBB\xBF{\xC3\xA9\r\n"s, "\xFF\xFE{\0=\xD8\x00\xDE\r\0"s,
                                   "\0{\0}"s, "\0\0\xFE\xFF\0\0\0{"s, ""s}) {
    Encoding encoding;
    const std::string text = decode_exactly(bytes, encoding);
    EXPECT_EQ(encode_text(text, encoding), bytes);
  }
}

}  // namespace
}  // namespace world::edit
