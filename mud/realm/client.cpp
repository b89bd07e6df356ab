#include "mud/realm/client.h"

#include "net/address.h"

namespace mud {

std::string Client::network() const { return net::network_of(address()); }

}  // namespace mud
