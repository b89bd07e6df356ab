#pragma once

#include <set>
#include <string>
#include <vector>

#include "mud/view/posts.h"
#include "world/model/ids.h"

namespace mud {

class Database;

/// One board, and its posts in the store. The functions run on the store's thread.
struct Board {
  static constexpr int kMostPosts = 100;
  /// So that no one player can push the others' posts off.
  static constexpr int kMostByOne = 10;

  static void create_tables(Database& database);

  /// Without those of the players whom the reader ignores, given by their folded names.
  [[nodiscard]] std::vector<Post> posts(Database& database, world::HeroId reader,
                                        const std::set<std::string, std::less<>>& ignored) const;
  void mark_read(Database& database, world::HeroId reader, int number) const;
  /// Gives its number; 0 if the author has too many here. The oldest post makes room.
  int add(Database& database, world::HeroId author, const Post& post) const;
  /// With no `author`, anyone's. False if there is no such post.
  bool remove(Database& database, int number, world::HeroId author) const;
  /// Takes over the posts from under the item's former ids.
  void gather(Database& database) const;

  std::string key;  ///< As in "town/noticeboard".
  std::vector<std::string> former_keys;
  Text name;  ///< For the player who is using it.
};

}  // namespace mud
