#include "formats/read.hpp"

#include "base/read_file.hpp"
#include "base/text.hpp"
#include "formats/clean_grid.hpp"
#include "formats/detect.hpp"
#include "formats/pattern.hpp"
#include "formats/plain_grid.hpp"

namespace gridlight::formats {
namespace {

Loaded read_as_written(std::string_view text, const Overrides& overrides, const Job& job) {
  take_prefix(text, "\xEF\xBB\xBF");
  if (auto puzzle = read_clean_grid(text, overrides.kind)) return {std::move(*puzzle)};

  const Format format = detect_format(text);
  if (format == Format::plain) return read_plain_grid(text, overrides.kind, job);
  if (overrides.kind == Kind::beams)
    throw Error("this is a Life pattern, not a floor; leave out --kind beams");
  Pattern pattern = parse_pattern(format, text);
  return {place_pattern(pattern, text, overrides.rule, job), format, std::move(pattern.remarks)};
}

}  // namespace

Loaded read_puzzle(std::string_view text, const Overrides& overrides, const Job& job) {
  Loaded loaded = read_as_written(text, overrides, job);
  if (auto* setup = std::get_if<lights::Setup>(&loaded.puzzle)) {
    setup->rule = overrides.rule.value_or(setup->rule);
    setup->edges = overrides.edges.value_or(setup->edges);
    setup->stick(overrides.stuck);
    setup->validate();
  }
  return loaded;
}

Loaded load_puzzle(const std::filesystem::path& path, const Overrides& overrides, const Job& job) {
  const FileText text = read_file(path, job.part(0, 0.6), [](std::string_view so_far) {
    if (so_far.substr(0, 4096).find('\0') != std::string_view::npos) require_text(so_far);
    check_limits_so_far(so_far);
  });
  Loaded loaded = read_puzzle(text.view(), overrides, job.part(0.6, 1));
  loaded.gzipped = text.gzipped;
  return loaded;
}

}  // namespace gridlight::formats
