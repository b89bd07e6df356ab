#include "world/load/report.h"

#include <fmt/core.h>

#include <algorithm>
#include <tuple>

#include "world/text/text_file.h"
#include "world/text/unicode.h"

namespace world {
namespace {

constexpr std::size_t kContextBytes = 80;

// These two may cut through a UTF-8 character; printable() drops the fragment.
std::string head(std::string_view text) {
  return printable(text.substr(0, kContextBytes)) + (text.size() > kContextBytes ? "..." : "");
}

std::string tail(std::string_view text) {
  return text.size() > kContextBytes ? "..." + printable(text.substr(text.size() - kContextBytes))
                                     : printable(text);
}

}  // namespace

std::string Diagnostic::text() const {
  std::string result = fmt::format("{}:{}:{}: {}: {}\n", printable(file), line, column,
                                   severity == Severity::Error ? "error" : "warning", message);
  if (!trimmed(excerpt).empty()) {
    result += excerpt + "\n" + std::string(static_cast<std::size_t>(caret), ' ') + "^\n";
  }
  return result;
}

bool Report::admit(Severity severity, std::string& message) {
  const bool error = severity == Severity::Error;
  const std::size_t count = ++(error ? errors_ : warnings_);
  if (count == kMostOfEach + 1) {
    message = fmt::format("more than {} {}; the rest are not shown", kMostOfEach,
                          error ? "errors" : "warnings");
  }
  return count <= kMostOfEach + 1;
}

void Report::add(Severity severity, const Source& source, std::size_t offset, std::string message) {
  // Skip duplicates: a definition is read again for each one that is `like` it.
  if (((severity == Severity::Error ? errors_ : warnings_) <= kMostOfEach &&
       !told_.insert(fmt::format("{}{}{}", source.name, offset, message)).second) ||
      !admit(severity, message)) {
    return;
  }
  const std::string_view before = std::string_view(source.text).substr(0, offset);
  const std::string_view left = before.substr(before.rfind('\n') + 1);
  std::string_view rest = std::string_view(source.text).substr(before.size());
  const std::string shown_left = tail(left);
  diagnostics_.push_back({severity, source.name, line_at(source, offset),
                          1 + static_cast<int>(count_characters(left)), std::move(message),
                          shown_left + head(take_line(rest)), columns(shown_left)});
}

int Report::line_at(const Source& source, std::size_t offset) {
  const auto [entry, added] = line_ends_.try_emplace(source.name);
  std::vector<std::size_t>& ends = entry->second;
  for (std::size_t at = 0; added && (at = source.text.find('\n', at)) != std::string::npos; ++at) {
    ends.push_back(at);
  }
  return 1 + static_cast<int>(std::lower_bound(ends.begin(), ends.end(), offset) - ends.begin());
}

void Report::add_file_error(const std::string& file, int line, std::string message) {
  if (admit(Severity::Error, message)) {
    diagnostics_.push_back({Severity::Error, file, std::max(line, 1), 1, std::move(message)});
  }
}

std::vector<Diagnostic> Report::diagnostics() const {
  std::vector<Diagnostic> sorted = diagnostics_;
  std::stable_sort(sorted.begin(), sorted.end(), [](const Diagnostic& a, const Diagnostic& b) {
    return std::tie(a.file, a.line, a.column) < std::tie(b.file, b.line, b.column);
  });
  return sorted;
}

std::string Report::text() const {
  std::string all;
  for (const Diagnostic& diagnostic : diagnostics()) {
    all += diagnostic.text();
  }
  return all;
}

std::optional<Source> read_source(const std::string& path, std::size_t most_bytes, Report& report) {
  try {
    return Source{path, read_text_file(path, most_bytes)};
  } catch (const TextFileError& error) {
    report.add_file_error(path, error.line, error.what());
    return std::nullopt;
  }
}

std::string quote(std::string_view text) { return "'" + head(text) + "'"; }

}  // namespace world
