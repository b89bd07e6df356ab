#include "mud/features/boards/board.h"

#include "mud/commands/posts.h"
#include "mud/store/account.h"
#include "mud/store/database.h"
#include "world/text/unicode.h"

namespace mud {

void Board::create_tables(Database& database) {
  database.run(R"(CREATE TABLE posts (
    id INTEGER PRIMARY KEY,
    board TEXT NOT NULL,
    number INTEGER NOT NULL,
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    time INTEGER NOT NULL,
    text TEXT NOT NULL,
    UNIQUE (board, number)))");
  database.run("CREATE INDEX posts_by ON posts (account)");
  database.run(R"(CREATE TABLE posts_read (
    post INTEGER NOT NULL REFERENCES posts ON DELETE CASCADE,
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    PRIMARY KEY (post, account)) WITHOUT ROWID)");
  database.run("CREATE INDEX posts_read_by ON posts_read (account)");
}

void Board::gather(Database& database) const {
  for (const std::string& former : former_keys) {
    if (database.integer("SELECT count(*) FROM posts WHERE board = ?", {former}) > 0) {
      const std::int64_t last =
          database.integer("SELECT max(number) FROM posts WHERE board = ?", {key});
      database.run("UPDATE posts SET board = ?, number = number + ? WHERE board = ?",
                   {key, last, former});
    }
  }
}

std::vector<Post> Board::posts(Database& database, world::HeroId reader,
                               const std::set<std::string, std::less<>>& ignored) const {
  gather(database);
  std::vector<Post> all = read_posts(database.query(
      "SELECT number, name, time, text, account != ?1 AND NOT EXISTS"
      " (SELECT 1 FROM posts_read WHERE post = posts.id AND posts_read.account = ?1)"
      " FROM posts JOIN accounts ON accounts.id = account WHERE board = ?2 ORDER BY number",
      {row_id(reader), key}));
  std::erase_if(all, [&](const Post& post) { return ignored.contains(world::fold(post.author)); });
  return all;
}

void Board::mark_read(Database& database, world::HeroId reader, int number) const {
  database.run(
      "INSERT OR IGNORE INTO posts_read SELECT posts.id, accounts.id FROM posts, accounts"
      " WHERE board = ? AND number = ? AND accounts.id = ?",
      {key, number, row_id(reader)});
}

int Board::add(Database& database, world::HeroId author, const Post& post) const {
  Transaction transaction(database);
  gather(database);
  if (database.integer("SELECT count(*) FROM posts WHERE board = ? AND account = ?",
                       {key, row_id(author)}) >= kMostByOne) {
    return 0;
  }
  const std::int64_t number =
      database.integer("SELECT max(number) FROM posts WHERE board = ?", {key}) + 1;
  database.run("INSERT INTO posts (board, number, account, time, text) VALUES (?, ?, ?, ?, ?)",
               {key, number, row_id(author), post.time, post.text});
  database.run(
      "DELETE FROM posts WHERE id IN (SELECT id FROM posts WHERE board = ? ORDER BY number DESC "
      "LIMIT -1 OFFSET ?)",
      {key, kMostPosts});
  transaction.commit();
  return static_cast<int>(number);
}

bool Board::remove(Database& database, int number, world::HeroId author) const {
  gather(database);
  return database.run("DELETE FROM posts WHERE board = ? AND number = ? AND ? IN (0, account)",
                      {key, number, row_id(author)}) > 0;
}

}  // namespace mud
