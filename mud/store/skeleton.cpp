#include "mud/store/skeleton.h"

#include <unicode/uspoof.h>

#include <memory>
#include <stdexcept>

namespace mud {

std::string skeleton_of(std::string_view name) {
  UErrorCode status = U_ZERO_ERROR;
  const std::unique_ptr<USpoofChecker, void (*)(USpoofChecker*)> checker(uspoof_open(&status),
                                                                         uspoof_close);
  // No character stands for more than 18 others.
  std::string skeleton(name.size() * 18 + 1, '\0');
  const std::int32_t size =
      uspoof_getSkeletonUTF8(checker.get(), 0, name.data(), static_cast<std::int32_t>(name.size()),
                             skeleton.data(), static_cast<std::int32_t>(skeleton.size()), &status);
  if (U_FAILURE(status) != 0) {
    throw std::runtime_error(std::string("cannot compare a name with others: ") +
                             u_errorName(status));
  }
  skeleton.resize(static_cast<std::size_t>(size));
  return skeleton;
}

}  // namespace mud
