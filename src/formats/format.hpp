#pragma once

#include "formats/remarks.hpp"

namespace gridlight::formats {

enum class Format { plain, rle, cells, life105, life106, macrocell };

}  // namespace gridlight::formats
