#include "workbench/examples.hpp"

#include <algorithm>
#include <cctype>

#include "base/embedded.hpp"

namespace gridlight::workbench {

std::vector<Example> examples() {
  std::vector<Example> all;
  for (const EmbeddedFile& file : embedded_examples()) {
    // "small-floor.txt" is "Small floor".
    std::string name(file.name.substr(0, file.name.find('.')));
    std::ranges::replace(name, '-', ' ');
    name.front() = static_cast<char>(std::toupper(name.front()));
    all.push_back({name, file.text});
  }
  return all;
}

Example first_example() {
  const std::vector<Example> all = examples();
  return *std::ranges::find(all, "Random floor", &Example::name);
}

}  // namespace gridlight::workbench
