#include "world/play/action.h"

#include "world/model/out_of_line_members.h"

namespace world {

template struct OutOfLine<TurnAction::variant>;
template struct OutOfLine<Order::variant>;
template struct OutOfLine<Action::variant>;

}  // namespace world
