#include "platform/descriptor.hpp"

#include <unistd.h>

#include <cerrno>

namespace gridlight::platform {

Descriptor::~Descriptor() {
  if (number_ >= 0) close(number_);
}

std::system_error last_error(const std::string& action) { return {errno, std::generic_category(), action}; }

}  // namespace gridlight::platform
