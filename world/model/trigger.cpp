#include "world/model/trigger.h"

#include "world/model/out_of_line_members.h"

namespace world {

template struct OutOfLine<decltype(Condition::test)::variant>;
template struct OutOfLine<decltype(Effect::what)::variant>;

}  // namespace world
