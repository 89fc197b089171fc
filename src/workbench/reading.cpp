#include "workbench/reading.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/text.hpp"
#include "formats/write.hpp"

namespace gridlight::workbench {
namespace {

namespace fs = std::filesystem;

Reading reading_of(formats::Loaded loaded, const std::string& name) {
  Reading reading = {std::move(loaded.puzzle), {.name = name, .remarks = std::move(loaded.remarks)}};
  if (!loaded.notes.empty())
    reading.repairs = {Notice::Tone::repair,
                       fmt::format("To read {}, Gridlight {}.", name, fmt::join(loaded.notes, "; "))};
  return reading;
}

}  // namespace

Reading read_from_file(const fs::path& path, const formats::Overrides& overrides, const Job& job) {
  // Reading a pipe could wait for ever, and then so would quitting.
  if (std::error_code ignored; fs::is_other(path, ignored))
    throw Error("this is a pipe or a device; choose a file");
  // Taken first, so that a change during the reading counts as a change after it.
  const auto stamp = platform::stamp_of(path);
  formats::Loaded loaded = formats::load_puzzle(path, overrides, job);
  const std::string lost = formats::lost_by_replacing(loaded, path);
  Reading reading = reading_of(std::move(loaded), name_of_file(path));
  reading.origin.path = path;
  reading.origin.stamp = stamp;
  reading.origin.lost_by_replacing = lost;
  reading.origin.overrides = overrides;
  return reading;
}

Reading read_from_text(std::string_view text, const std::string& name, const formats::Overrides& overrides,
                       const Job& job) {
  return reading_of(formats::read_puzzle(text, overrides, job), name);
}

std::string name_of_file(const fs::path& path) { return printable(path.filename().string()); }

}  // namespace gridlight::workbench
