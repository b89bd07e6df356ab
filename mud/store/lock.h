#pragma once

#include <string>

namespace mud {

/// Keeps a second server off a store. Other commands may still open it.
class ServerLock {
 public:
  /// Throws StoreError if another server has it.
  explicit ServerLock(const std::string& store_path);
  ~ServerLock();
  ServerLock(const ServerLock&) = delete;
  ServerLock& operator=(const ServerLock&) = delete;

 private:
  int file_;
};

}  // namespace mud
