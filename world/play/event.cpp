#include "world/play/event.h"

namespace world::event {

Any::Any(Any&&) noexcept = default;
Any::~Any() = default;

}  // namespace world::event
