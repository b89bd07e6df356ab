#pragma once

#include <string>

#include "net/descriptor.h"

namespace mud {

/// Keeps a second server off a store. Other commands may still open it.
class ServerLock {
 public:
  /// Throws StoreError if another server has it.
  explicit ServerLock(const std::string& store_path);
  /// Takes over the lock that this process held before a restart.
  explicit ServerLock(int descriptor) : file_(descriptor) {
    net::keep_across_exec(descriptor, false);
  }

  [[nodiscard]] int descriptor() const { return file_.get(); }

 private:
  net::Descriptor file_;
};

}  // namespace mud
