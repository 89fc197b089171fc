// Feeds one parser, named by GRIDLIGHT_FUZZ_FORMAT. An input must give a puzzle that survives being written
// and read again, or an Error that is safe to print.
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <string_view>

#include "base/text.hpp"
#include "formats/detect.hpp"
#include "formats/early_check.hpp"
#include "formats/pattern.hpp"
#include "formats/read.hpp"
#include "formats/write.hpp"

namespace gridlight::formats {
namespace {

constexpr Format fuzzed_format = Format::GRIDLIGHT_FUZZ_FORMAT;

/// A few bytes can describe a billion lights. Such patterns are measured, but lighting them would be all that
/// the fuzzer does.
constexpr std::int64_t most_lights = 1 << 16;

void require(bool condition, const char* promise) {
  if (condition) return;
  std::fprintf(stderr, "Broken promise: %s\n", promise);
  std::abort();
}

void require_printable(std::string_view text) { require(printable(text) == text, "text is safe to print"); }

void check_round_trip(const Loaded& loaded, Format format) {
  const std::string text = to_text(loaded.puzzle, format, loaded.remarks);
  const Loaded again = read_puzzle(text, {.kind = kind_of(loaded.puzzle)});
  // Bare rows may get a note on their shape. Each repair of them counts as dropped.
  require(again.format == format && (format == Format::plain || again.notes.empty()) && again.dropped.empty(),
          "what is written needs no repair");
  const auto* setup = std::get_if<lights::Setup>(&loaded.puzzle);
  if (setup == nullptr || format == Format::rle) {
    require(again.puzzle == loaded.puzzle, "the puzzle comes back");
  } else {
    require(std::get<lights::Setup>(again.puzzle).board == setup->board, "the board comes back");
  }
  if (format == Format::rle)
    require(to_text(again.puzzle, format, again.remarks) == text, "saving again changes nothing");
}

void check_loaded(const Loaded& loaded, std::string_view text) {
  require_printable(loaded.remarks.name);
  for (const std::string& comment : loaded.remarks.comments) require_printable(comment);
  check_round_trip(loaded, Format::plain);
  if (kind_of(loaded.puzzle) == Kind::lights)
    for (const Format format : {Format::rle, Format::cells}) check_round_trip(loaded, format);
  make_early_check({}, {})(text);  // what is good as a whole must not be refused on the way
}

bool is_worth_reading(std::string_view text) {
  text = without_byte_order_mark(text);
  if (detect_format(text, {}) != fuzzed_format) return false;
  if (fuzzed_format == Format::plain) return true;
  const Extent box = measure_pattern(parse_pattern(fuzzed_format, text, {}), text, {});
  return (box.right - box.left) * (box.bottom - box.top) <= most_lights;
}

/// False if the input belongs to another parser, or is too large.
bool fuzz(std::string_view text) {
  std::optional<Loaded> loaded;
  try {
    if (!is_worth_reading(text)) return false;
    loaded = read_puzzle(text);
  } catch (const Error& error) {
    require_printable(error.what());
    if (const auto& place = error.place()) {
      require_printable(place->excerpt);
      require(place->line > 0 && place->column > 0 && place->mark <= count_characters(place->excerpt),
              "the place lies in the text");
    }
  }
  // Outside the try, where an error is a finding.
  if (loaded) check_loaded(*loaded, text);
  return true;
}

}  // namespace
}  // namespace gridlight::formats

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  constexpr int keep_out_of_corpus = -1;
  return gridlight::formats::fuzz({reinterpret_cast<const char*>(data), size}) ? 0 : keep_out_of_corpus;
}
