#include "workbench/origin.hpp"

namespace gridlight::workbench {

std::filesystem::path Work::suggested_path(std::string_view ending) const {
  std::filesystem::path path = origin.path.empty() ? name_of(kind_of(puzzle)) : origin.path;
  if (path.extension() == ".gz") path.replace_extension();
  return path.replace_extension(ending);
}

}  // namespace gridlight::workbench
