// The table of keys, from which the page makes its forms.

#include <vector>

#include "mud/features/building/views.h"
#include "world/model/contains.h"
#include "world/text/unicode.h"

namespace mud {
namespace {

namespace keys = world::keys;

class KeyTableWriter {
 public:
  explicit KeyTableWriter(Message& out) : out_(out) {}

  /// Writing a shape or a union finds more of both.
  void write() {
    out_.object("types");
    for (std::size_t shape = 0, either = 0; shape < shapes_.size() || either < unions_.size();) {
      shape < shapes_.size() ? write(*shapes_[shape++]) : write(*unions_[either++]);
    }
    out_.end();
  }

 private:
  void write(const keys::Shape& shape) {
    out_.object(shape.name).array("keys");
    for (const std::span<const keys::Key> group : shape.groups) {
      for (const keys::Key& key : group) {
        out_.object().text("name", key.name).text("default", key.by_default).text("help", key.help);
        write(key.type);
        out_.end();
      }
    }
    out_.end().end();
  }

  void write(const keys::Union& either) {
    out_.object(either.name).array("either");
    for (const keys::Type& type : either.types) {
      out_.object();
      write(type);
      out_.end();
    }
    out_.end().end();
  }

  void write(const keys::Type& type) {
    constexpr std::array<std::string_view, 8> kKinds{"word", "text",   "flag",   "number",
                                                     "roll", "choice", "object", "either"};
    constexpr std::array<std::string_view, 4> kCounts{"one", "list", "only-list", "by-id"};
    out_.text("kind", kKinds.at(static_cast<std::size_t>(type.kind)))
        .text("count", kCounts.at(static_cast<std::size_t>(type.count)));
    if (type.kind == keys::Type::Kind::Number) {
      out_.number("least", type.least).number("most", type.most);
    } else if (type.kind == keys::Type::Kind::Choice) {
      out_.text("words", type.words);
    }
    refer(type.shape, shapes_);
    refer(type.alternatives, unions_);
    out_.array("names");
    for (std::size_t i = 0; i < world::kCategories.size(); ++i) {
      if (const auto category = static_cast<world::Category>(i);
          (type.names & just(category)) != 0 && category != world::Category::Game) {
        out_.text({}, world::words_of(category).name);
      }
    }
    out_.end();
  }

  template <class Named>
  void refer(const Named* named, std::vector<const Named*>& all) {
    if (named != nullptr) {
      out_.text("of", named->name);
    }
    if (named != nullptr && !world::contains(all, named)) {
      all.push_back(named);
    }
  }

  Message& out_;
  std::vector<const keys::Shape*> shapes_{&keys::kFile};
  std::vector<const keys::Union*> unions_;
};

}  // namespace

void write_key_table(Message& out) { KeyTableWriter(out).write(); }

}  // namespace mud
