#include "workbench/examples.hpp"

#include <algorithm>

#include "base/embedded.hpp"
#include "base/text.hpp"
#include "formats/read.hpp"

namespace gridlight::workbench {
namespace {

std::vector<Example> read_examples() {
  std::vector<Example> all;
  for (const EmbeddedFile& file : embedded_examples()) {
    // "small-floor.txt" is "Small floor".
    std::string name(file.name.substr(0, file.name.find('.')));
    std::ranges::replace(name, '-', ' ');
    all.push_back({capitalised(name), file.text, kind_of(formats::read_puzzle(file.text).puzzle)});
  }
  return all;
}

}  // namespace

const std::vector<Example>& examples() {
  static const std::vector<Example> all = read_examples();
  return all;
}

bool is_example(const Origin& origin) {
  return origin.path.empty() && std::ranges::count(examples(), origin.name, &Example::name) > 0;
}

Example first_example() { return *std::ranges::find(examples(), "Random floor", &Example::name); }

}  // namespace gridlight::workbench
