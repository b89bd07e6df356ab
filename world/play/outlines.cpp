#include "world/play/outlines.h"

#include <algorithm>
#include <deque>
#include <string>

namespace world {
namespace {

using Entries = std::vector<OutlineEntry>;

/// How many removed entries one list remembers, in case an edit brings them back.
constexpr std::size_t kMostRemoved = 100;
constexpr std::size_t kUnmatched = SIZE_MAX;

/// Matches the entries of an old and a new version of a list, by the most reliable hashes first.
class Alignment {
 public:
  Alignment(const Entries& before, const Entries& after)
      : before_(before), after_(after), match_(after.size(), kUnmatched), taken_(before.size()) {
    pair_by([](const OutlineEntry& one) { return Sign{one.name, 0}; }, true);
    pair_by([](const OutlineEntry& one) { return Sign{one.text, one.work}; }, true);
    pair_by([](const OutlineEntry& one) { return Sign{one.text, 0}; }, false);
    pair_by([](const OutlineEntry& one) { return Sign{one.work, 0}; }, false);
    pair_by_place();
    pair_by([](const OutlineEntry& one) { return Sign{one.shape, 0}; }, false);
  }

  /// The old entry that matches the new one at `index`, or null.
  [[nodiscard]] const OutlineEntry* earlier(std::size_t index) const {
    return match_[index] == kUnmatched ? nullptr : &before_[match_[index]];
  }
  [[nodiscard]] bool is_removed(std::size_t earlier_index) const { return !taken_[earlier_index]; }

 private:
  using Sign = std::pair<std::uint64_t, std::uint64_t>;

  void pair_by(Sign (*sign_of)(const OutlineEntry&), bool removed_too) {
    std::map<Sign, std::deque<std::size_t>> free;
    for (std::size_t i = 0; i < before_.size(); ++i) {
      if (!taken_[i] && sign_of(before_[i]).first != 0 && (removed_too || before_[i].id)) {
        free[sign_of(before_[i])].push_back(i);
      }
    }
    for (std::size_t i = 0; i < after_.size(); ++i) {
      if (const auto found = free.find(sign_of(after_[i]));
          match_[i] == kUnmatched && found != free.end() && !found->second.empty()) {
        taken_[match_[i] = found->second.front()] = true;
        found->second.pop_front();
      }
    }
  }

  /// Equal runs of unmatched old and new entries, after the same neighbour, count as rewritten.
  void pair_by_place() {
    for (std::size_t first = 0; first < after_.size(); ++first) {
      const std::size_t old_first = first == 0 ? 0 : match_[first - 1] + 1;
      std::size_t count = 0;
      std::size_t old_count = 0;
      while (first + count < after_.size() && match_[first + count] == kUnmatched) {
        ++count;
      }
      while (count > 0 && old_first + old_count < before_.size() &&
             !taken_[old_first + old_count] && before_[old_first + old_count].id) {
        ++old_count;
      }
      for (std::size_t i = 0; count == old_count && i < count; ++i) {
        if (after_[first + i].name == 0 || before_[old_first + i].name == 0) {
          taken_[match_[first + i] = old_first + i] = true;
        }
      }
      first += count;
    }
  }

  const Entries& before_;
  const Entries& after_;
  std::vector<std::size_t> match_;
  std::vector<bool> taken_;
};

bool is_up_to_date(const Entries& kept, const Entries& current) {
  return kept.size() >= current.size() &&
         (kept.size() == current.size() || !kept[current.size()].id) &&
         std::equal(current.begin(), current.end(), kept.begin(),
                    [](OutlineEntry one, const OutlineEntry& known) {
                      one.kept = known.kept;
                      return one == known;
                    });
}

/// `before` is the outline by which the story has counted its steps. A newly added step counts as
/// done if it comes before one that is done.
void fit_quest(Change& change, HeroId id, QuestId quest, const Entries& before) {
  const int* done = find_in(change.story(id).quests, quest);
  if (done == nullptr || *done == kQuestDone) {
    return;
  }
  const Entries& after = change.game.outlines.at(steps_of(quest)).entries;
  Story& story = change.stories.edit(id);
  for (std::size_t i = 0; std::cmp_less(i, *done) && i < before.size() && before[i].id; ++i) {
    story.spent.insert(before[i].kept);
  }
  bool passed = false;
  for (std::size_t i = change.world.quests.at(quest).steps.size(); i-- > 0;) {
    const auto is_same = [&](const OutlineEntry& one) { return one.kept == after[i].kept; };
    passed = passed || story.spent.contains(after[i].kept);
    if (passed && std::none_of(before.begin(), before.end(), is_same)) {
      story.spent.insert(after[i].kept);
    }
  }
  story.quests[quest] = next_step(change, id, quest, 0);
}

void fit_outline(Change& change, ListId list, Entries after, QuestId quest) {
  const Entries before = change.game.outlines.at(list).entries;
  const Entries& current = change.world.outlines.at(list).entries;
  const Alignment alignment(before, current);
  for (std::size_t i = 0; i < current.size(); ++i) {
    const OutlineEntry* earlier = alignment.earlier(i);
    after[i].kept =
        earlier != nullptr ? earlier->kept : after[i].id.then(std::to_string(change.next_serial()));
  }
  for (std::size_t i = 0; i < before.size() && after.size() < current.size() + kMostRemoved; ++i) {
    if (alignment.is_removed(i)) {
      after.emplace_back(before[i]).id = {};
    }
  }
  change.outlines.edit(list).entries = std::move(after);
  if (quest) {
    for (const auto& [id, story] : change.game.stories) {
      fit_quest(change, id, quest, before);
    }
  }
}

}  // namespace

TriggerId stable_id(const State& state, ListId list, TriggerId id) {
  if (const Outline* outline = find_in(state.game.outlines, list)) {
    for (const OutlineEntry& entry : outline->entries) {
      if (entry.id == id) {
        return entry.kept;
      }
    }
  }
  return id;
}

TriggerId current_id(const State& state, TriggerId kept) {
  for (const auto& [list, outline] : state.game.outlines) {
    for (const OutlineEntry& entry : outline.entries) {
      if (entry.kept == kept) {
        return entry.id;
      }
    }
  }
  return kept;
}

void note_outline(Change& change, ListId list) {
  if (!change.game.outlines.contains(list)) {
    change.outlines.edit(list) = change.world.outlines.at(list);
  }
}

void fit_outlines(Change& change) {
  const auto refers = [](const auto& entry) {
    const Story& story = entry.second;
    return !story.quests.empty() || !story.spent.empty() || !story.pending.empty();
  };
  // A save of store version 3 has no outlines, and does not say which lists it refers to.
  if (change.game.outlines.empty() &&
      std::any_of(change.game.stories.begin(), change.game.stories.end(), refers)) {
    for (const auto& [list, outline] : change.world.outlines) {
      note_outline(change, list);
    }
  }
  std::map<ListId, QuestId> quests;
  for (const auto& [list, outline] : change.game.outlines) {
    const Outline* current = find_in(change.world.outlines, list);
    if (current == nullptr || is_up_to_date(outline.entries, current->entries)) {
      continue;
    }
    for (std::size_t i = quests.size(); i < change.world.quest_order.size(); ++i) {
      quests.emplace(steps_of(change.world.quest_order[i]), change.world.quest_order[i]);
    }
    const QuestId* quest = find_in(quests, list);
    fit_outline(change, list, current->entries, quest != nullptr ? *quest : QuestId());
  }
}

void fit_quests(Change& change, HeroId id, const std::map<ListId, Outline>& known) {
  for (const auto& [quest, done] : std::map(change.story(id).quests)) {
    const Outline* before = find_in(known, steps_of(quest));
    if (before != nullptr && change.world.quests.contains(quest)) {
      note_outline(change, steps_of(quest));
      fit_quest(change, id, quest, before->entries);
    }
  }
}

int next_step(const State& state, HeroId id, QuestId quest, int from) {
  const auto count = static_cast<int>(state.world.quests.at(quest).steps.size());
  const Outline* outline = find_in(state.game.outlines, steps_of(quest));
  while (outline != nullptr && from < count &&
         state.story(id).spent.contains(outline->entries.at(static_cast<std::size_t>(from)).kept)) {
    ++from;
  }
  return from;
}

}  // namespace world
