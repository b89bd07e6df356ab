#include "mud/features/gmcp/map.h"

namespace mud {

void write_map(const Viewpoint& /*view*/, Message& /*message*/) {}

}  // namespace mud
