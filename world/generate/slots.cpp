#include "world/generate/slots.h"

#include <algorithm>
#include <cctype>

#include "world/edit/layout.h"
#include "world/generate/chance.h"
#include "world/text/unicode.h"

namespace world::generate {
namespace {

constexpr int kDeepestSlots = 100;
constexpr std::size_t kMostFilledBytes = 1UL << 20U;

/// The length of the slot, with its brackets, that `text` begins with; else 0.
std::size_t slot_length(std::string_view text) {
  const std::size_t end = text.find_first_not_of(
      "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.-?", 1);
  const bool is_slot = text.starts_with('<') && end != std::string_view::npos && end > 1 &&
                       text[end] == '>' && std::isalpha(static_cast<unsigned char>(text[1])) != 0;
  return is_slot ? end + 1 : 0;
}

bool is_one_slot(const Tree& tree) {
  return tree.type == Tree::Type::String && !tree.text.empty() &&
         slot_length(tree.text) == tree.text.size();
}

/// The name as it stands in a sentence, by the rule that the game follows.
std::string with_article(const Tree& named) {
  const std::string& name = named.text_at("name");
  if (lower_case(name).starts_with("the ")) {
    return "the " + name.substr(4);
  }
  const Tree* proper = named.find("proper");
  return proper != nullptr && proper->text == "true" ? name : "the " + name;
}

class Filler {
 public:
  Filler(Scope scope, Dice& dice) : scope_(std::move(scope)), dice_(dice) {}

  Tree fill(const Tree& pattern) {
    spend(pattern, sizeof(Tree));
    if (++depth_ > kDeepestSlots) {
      pattern.fail("a slot here leads back to itself");
    }
    Tree result = is_one_slot(pattern)                 ? value_of(pattern.text, pattern)
                  : pattern.type == Tree::Type::Array  ? fill_list(pattern)
                  : pattern.type == Tree::Type::Object ? fill_object(pattern)
                                                       : pattern;
    if (pattern.type == Tree::Type::String && !is_one_slot(pattern)) {
      result.text = fill_text(pattern.text, pattern);
    }
    --depth_;
    return result;
  }

 private:
  void spend(const Tree& pattern, std::size_t bytes) {
    if ((bytes_ += bytes) > kMostFilledBytes) {
      pattern.fail("this grows to more than 1 MiB as its slots are filled");
    }
  }

  Tree fill_list(const Tree& pattern) {
    Tree result = Tree::list();
    result.origin = pattern.origin;
    for (const Tree& child : pattern.children) {
      Tree element = fill(child);
      if (is_one_slot(child) && element.type == Tree::Type::Array) {
        result.merge(std::move(element));
      } else if (element) {
        result.add(std::move(element));
      }
    }
    return result;
  }

  Tree fill_object(const Tree& pattern) {
    const std::size_t outer = scope_.size();
    if (const Tree* bindings = pattern.find("where")) {
      scope_.push_back(&bindings->expect(Tree::Type::Object));
    }
    Tree result = Tree::object();
    result.origin = pattern.origin;
    for (const Tree& child : pattern.children) {
      Tree value = child.key == "where" ? Tree() : fill(child);
      if (value && child.key == "...") {
        value.expect(Tree::Type::Object);
        result.merge(std::move(value));
      } else if (value) {
        result[fill_text(child.key, child)].merge(std::move(value));
      }
    }
    scope_.resize(outer);
    return result;
  }

  std::string fill_text(std::string_view text, const Tree& pattern) {
    std::string result;
    while (!text.empty()) {
      const std::size_t close = text.starts_with('[') ? text.find(']') : std::string_view::npos;
      std::size_t used = slot_length(text);
      if (used > 0) {
        const Tree value = value_of(text.substr(0, used), pattern);
        if (value.type >= Tree::Type::Array) {
          value.fail(quote(text.substr(0, used)) + " must be a text, as " + pattern.origin +
                     " has it");
        }
        result += value.text;
      } else if (close != std::string_view::npos && text.find('|') < close) {
        result += fill_text(option_in(text.substr(1, close - 1)), pattern);
        used = close + 1;
      } else {
        used = std::min(text.size(), text.find_first_of("<[", 1));
        result += text.substr(0, used);
      }
      text.remove_prefix(used);
    }
    spend(pattern, result.size());
    return result;
  }

  std::string_view option_in(std::string_view options) {
    const auto count = static_cast<std::uint64_t>(std::count(options.begin(), options.end(), '|'));
    for (std::uint64_t skipped = dice_.below(count + 1); skipped > 0; --skipped) {
      options.remove_prefix(options.find('|') + 1);
    }
    return options.substr(0, options.find('|'));
  }

  Tree value_of(std::string_view slot, const Tree& pattern) {
    const bool is_optional = slot.ends_with("?>");
    const std::string path = lower_case(slot.substr(1, slot.size() - (is_optional ? 3 : 2)));
    Tree made;
    const Tree* found = look_up(path, made, 0);
    if (found == nullptr && !is_optional) {
      fail_for_want_of(path, pattern);
    }
    Tree value = found != nullptr ? fill(*found) : Tree();
    if (std::isupper(static_cast<unsigned char>(slot[1])) != 0) {
      value.text = capitalised(value.text);
    }
    return value;
  }

  /// Blames the innermost part of the theme, which is where the name was to be given.
  [[noreturn]] void fail_for_want_of(const std::string& path, const Tree& pattern) const {
    const auto owner = std::find_if(scope_.rbegin(), scope_.rend(), [&](const Tree* one) {
      return !one->origin.empty() && one->key != "where";
    });
    (owner != scope_.rend() ? **owner : pattern)
        .fail("nothing here is called " + quote(path) + ", which " + pattern.origin + " asks for");
  }

  /// `made` holds the result if it is an id or a name with its article.
  const Tree* look_up(std::string_view path, Tree& made, int depth) const {
    const std::size_t dot = path.rfind('.');
    if (dot == std::string_view::npos) {
      const auto owner = std::find_if(scope_.rbegin(), scope_.rend(),
                                      [&](const Tree* one) { return one->find(path) != nullptr; });
      return owner != scope_.rend() ? (*owner)->find(path) : nullptr;
    }
    const Tree* owner =
        depth < kDeepestSlots ? look_up(path.substr(0, dot), made, depth + 1) : nullptr;
    for (int hops = depth; owner != nullptr && is_one_slot(*owner) && hops < kDeepestSlots;
         ++hops) {
      owner = look_up(owner->text.substr(1, owner->text.size() - 2), made, kDeepestSlots - 1);
    }
    return owner != nullptr ? part_of(*owner, path.substr(dot + 1), made) : nullptr;
  }

  static const Tree* part_of(const Tree& owner, std::string_view name, Tree& made) {
    if (owner.type == Tree::Type::Array) {
      return name == "first" && !owner.children.empty() ? owner.children.data() : nullptr;
    }
    if (const Tree* member = owner.find(name);
        member != nullptr || (name != "id" && name != "the")) {
      return member;
    }
    Tree derived(name == "id" ? id_for(owner) : with_article(owner));
    derived.origin = owner.origin;
    return &(made = std::move(derived));
  }

  Scope scope_;
  Dice& dice_;
  int depth_ = 0;
  std::size_t bytes_ = 0;
};

}  // namespace

Scope within(Scope scope, const Tree& inner) {
  scope.push_back(&inner.expect(Tree::Type::Object));
  return scope;
}

Tree filled(const Tree& pattern, const Scope& scope, Dice& dice) {
  return Filler(scope, dice).fill(pattern);
}

void collect_slots(const Tree& tree, std::set<std::string>& names) {
  for (const std::string_view text : {std::string_view(tree.key), std::string_view(tree.text)}) {
    for (std::size_t at = text.find('<'); at != std::string_view::npos;
         at = text.find('<', at + 1)) {
      if (slot_length(text.substr(at)) > 0) {
        names.insert(lower_case(text.substr(at + 1, text.find_first_of(".?>", at) - at - 1)));
      }
    }
  }
  for (const Tree& child : tree.children) {
    collect_slots(child, names);
  }
}

std::string id_for(const Tree& named) {
  if (named.find("id") != nullptr) {
    return named.text_at("id");
  }
  std::string name = named.text_at("name");
  std::erase(name, '\'');
  if (words_of(name).empty() || name.find_first_of("<[") != std::string::npos) {
    named.at("name").fail("a name must have a word in it, and no slot or choice");
  }
  return edit::id_from(name);
}

}  // namespace world::generate
