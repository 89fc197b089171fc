#include "formats/read.hpp"

#include "base/read_file.hpp"
#include "base/text.hpp"
#include "formats/clean_grid.hpp"
#include "formats/decoration.hpp"
#include "formats/detect.hpp"
#include "formats/early_check.hpp"
#include "formats/pattern.hpp"
#include "formats/plain_grid.hpp"

namespace gridlight::formats {
namespace {

Loaded read_as_written(std::string_view text, const Overrides& overrides, const Job& job) {
  text = without_byte_order_mark(text);
  if (auto puzzle = read_clean_grid(text, overrides.kind)) {
    Loaded loaded = {std::move(*puzzle)};
    if (auto note = note_on_bare_rows(text, size_of(loaded.puzzle))) loaded.notes.push_back(std::move(*note));
    return loaded;
  }

  const Format format = detect_format(text, job);
  if (format == Format::plain) return read_plain_grid(text, overrides.kind, job);
  // Comments of old patterns need not be UTF-8, but zeros are damage, and may have wiped out a line end.
  if (is_among('\0', text)) require_text(text, job);
  if (overrides.kind == Kind::beams)
    throw Error("this is a Life pattern, not a floor; leave out --kind beams");
  Pattern pattern = parse_pattern(format, text, job.part(0, 0.1));
  // Without comments it may be a puzzle's board in other symbols, whose answers need dead edges.
  if (format == Format::cells && pattern.remarks.empty() && !overrides.edges)
    pattern.notes.emplace_back(
        "took it for a .cells pattern on an endless plane; if it is the puzzle's board, close its edges with "
        "--edges dead");
  return {.puzzle = place_pattern(pattern, text, overrides.rule, job.part(0.1, 1)),
          .format = format,
          .remarks = std::move(pattern.remarks),
          .notes = std::move(pattern.notes),
          .dropped = std::move(pattern.dropped)};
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

Loaded load_puzzle(const std::filesystem::path& path, const Overrides& overrides, const Job& job,
                   std::string* text) {
  const FileText file = read_file(path, job.part(0, 0.6), make_early_check(overrides.kind, job));
  Loaded loaded = read_puzzle(file.view(), overrides, job.part(0.6, 1));
  loaded.gzipped = file.gzipped;
  if (text != nullptr) *text = file.view();
  return loaded;
}

}  // namespace gridlight::formats
