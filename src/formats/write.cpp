#include "formats/write.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <limits>
#include <span>
#include <utility>

#include "base/error.hpp"
#include "base/text.hpp"
#include "platform/atomic_file.hpp"

namespace gridlight::formats {
namespace {

constexpr std::size_t rle_line_length = 70;
constexpr std::int64_t below_all_rows = std::numeric_limits<std::int64_t>::max();

/// Gathers text, and hands it on in large pieces.
class Writer {
 public:
  Writer(const Output& output, const Job& job) : output_(output), job_(job) {}

  std::string text;

  void row_done(int y, int height) {
    job_.report(y, height);
    if (text.size() >= (1 << 18)) flush();
  }

  void flush() {
    output_(text);
    text.clear();
  }

  /// Adds a token, on a new line that begins with `lead` if it would not fit on this one.
  void add_token(std::string_view token, std::string_view lead = {}) {
    if (column_ + token.size() > rle_line_length) end_line();
    if (column_ == 0) {
      text += lead;
      column_ = lead.size();
    }
    text += token;
    column_ += token.size();
  }

  void add_run(int count, char symbol) {
    if (count == 0) return;
    std::array<char, 12> token{};
    char* end = token.data();
    if (count > 1) end = std::to_chars(end, &token.back(), count).ptr;
    *end++ = symbol;
    add_token({token.data(), end});
  }

  void end_line() {
    if (std::exchange(column_, 0) > 0) text += '\n';
  }

  /// Takes the lines that stand above `row` off the front of `lines`, and writes them.
  void add_remarks(std::span<const RemarkLine>& lines, std::int64_t row) {
    for (; !lines.empty() && lines.front().row <= row; lines = lines.subspan(1)) {
      end_line();
      (text += lines.front().text) += '\n';
    }
  }

 private:
  const Output& output_;
  const Job& job_;
  std::size_t column_ = 0;
};

void write_rle_head(const lights::Setup& setup, const Remarks& remarks, std::span<const RemarkLine>& lines,
                    Writer& out) {
  const auto [width, height] = setup.board.size();
  // Golly centres a bounded grid on the plane.
  const auto position = setup.has_corners() ? lights::Position{-(width / 2), -(height / 2)} : setup.position;
  const std::string keys =
      (position ? fmt::format(" Pos={},{}", position->x, position->y) : "") + remarks.extended_keys;
  if (!keys.empty()) out.text += fmt::format("{}{}\n", extended_tag, keys);
  // At the very top, these would be more than comments.
  for (const std::string_view tag : {extended_tag, std::string_view("#Life"), std::string_view("#MCell")})
    if (!lines.empty() && lines.front().text.starts_with(tag)) out.text += "#C\n";
  out.add_remarks(lines, RemarkLine::at_top);
  const std::string stuck_lead = fmt::format("#C {}", stuck_comment);
  for (const Point light : setup.stuck) out.add_token(fmt::format(" {},{}", light.x, light.y), stuck_lead);
  out.end_line();

  out.text += fmt::format("x = {}, y = {}, rule = {}", width, height, name_of(setup.rule));
  if (setup.has_corners())
    out.text += fmt::format(":{}{},{}", setup.edges == lights::Edges::wrap ? 'T' : 'P', width, height);
  out.text += remarks.header_keys + '\n';
}

void write_rle(const lights::Setup& setup, const Remarks& remarks, Writer& out) {
  const std::vector<RemarkLine> all_lines = rle_lines(remarks);
  std::span<const RemarkLine> lines = all_lines;
  write_rle_head(setup, remarks, lines, out);
  const auto [width, height] = setup.board.size();
  int written_row = 0;
  for (int y = 0; y < height; ++y) {
    if (!lines.empty() && lines.front().row <= y) out.add_run(y - std::exchange(written_row, y), '$');
    out.add_remarks(lines, y);
    for (int x = 0, start = 0; (start = setup.board.find_in_row({x, y}, true)) < width;) {
      out.add_run(y - std::exchange(written_row, y), '$');
      out.add_run(start - x, 'b');
      x = setup.board.find_in_row({start, y}, false);
      out.add_run(x - start, 'o');
    }
    out.row_done(y, height);
  }
  if (!lines.empty()) out.add_run(height - written_row, '$');
  out.add_remarks(lines, below_all_rows);
  out.add_token("!");
  out.text += remarks.ending.empty() ? "\n" : remarks.ending;
}

void write_rows(Size size, Writer& out, auto append_row) {
  for (int y = 0; y < size.height; ++y) {
    append_row(y);
    out.text += '\n';
    out.row_done(y, size.height);
  }
}

void write_board(const lights::Setup& setup, Format format, const Remarks& remarks, Writer& out) {
  if (format == Format::rle) return write_rle(setup, remarks, out);
  const std::vector<RemarkLine> all_lines =
      format == Format::cells ? cells_lines(remarks) : std::vector<RemarkLine>();
  std::span<const RemarkLine> lines = all_lines;
  write_rows(setup.board.size(), out, [&](int y) {
    out.add_remarks(lines, y);
    setup.board.append_row(y, format == Format::cells ? 'O' : '#', out.text);
  });
  out.add_remarks(lines, below_all_rows);
}

void write_floor(const beams::Floor& floor, Format format, Writer& out) {
  if (format != Format::plain) throw Error("the Life formats cannot hold mirrors and splitters; use .txt");
  write_rows(floor.size(), out, [&](int y) { out.text += floor.row(y); });
}

/// "a, b and c".
std::string listed(const std::vector<std::string>& things) {
  if (things.size() < 2) return things.empty() ? "" : things.front();
  return fmt::format("{} and {}", fmt::join(things.begin(), things.end() - 1, ", "), things.back());
}

bool is_written_as(Format format, const std::filesystem::path& path) {
  try {
    return format_for(path) == format;
  } catch (const Error&) {
    // Its ending is that of a format that is only read.
    return false;
  }
}

}  // namespace

Format format_for(const std::filesystem::path& path) {
  const std::string ending = lower_case(path.extension().string());
  if (ending == ".rle") return Format::rle;
  if (ending == ".cells") return Format::cells;
  for (const std::string_view other : {".lif", ".life", ".mc", ".gz", ".png", ".gif"})
    if (ending == other)
      throw Error(fmt::format("a grid cannot be written as {}; use .txt, .rle or .cells", ending));
  return Format::plain;
}

void write_puzzle(const Puzzle& puzzle, Format format, const Remarks& remarks, const Output& output,
                  const Job& job) {
  Writer out(output, job);
  if (const auto* setup = std::get_if<lights::Setup>(&puzzle)) {
    write_board(*setup, format, remarks, out);
  } else {
    write_floor(std::get<beams::Floor>(puzzle), format, out);
  }
  out.flush();
}

std::string to_text(const Puzzle& puzzle, Format format, const Remarks& remarks) {
  std::string text;
  if (const Size size = size_of(puzzle); format != Format::rle) text.reserve(size.area() + size.height);
  write_puzzle(puzzle, format, remarks, [&](std::string_view piece) { text += piece; });
  return text;
}

void save_puzzle(const Puzzle& puzzle, const Remarks& remarks, const std::filesystem::path& path,
                 const Job& job) {
  const Format format = format_for(path);
  platform::AtomicFile file(path);
  write_puzzle(
      puzzle, format, remarks, [&](std::string_view piece) { file.write(piece); }, job);
  file.commit();
}

std::string left_out(const Puzzle& puzzle, const Remarks& remarks, Format format) {
  const auto* setup = std::get_if<lights::Setup>(&puzzle);
  if (setup == nullptr || format == Format::rle) return {};
  std::vector<std::string> lost;
  if (setup->rule != lights::Rule{}) lost.push_back("the rule " + name_of(setup->rule));
  if (setup->edges != (format == Format::cells ? lights::Edges::open : lights::Edges::dead))
    lost.push_back(fmt::format("the {} edges",
                               setup->edges == lights::Edges::wrap ? "wrapping" : name_of(setup->edges)));
  if (!setup->stuck.empty()) lost.push_back(counted(setup->stuck.size(), "stuck light"));
  if (!setup->has_corners() && setup->position) lost.emplace_back("the position");
  if (format == Format::plain && !remarks.name.empty()) lost.emplace_back("the name");
  if (format == Format::plain && remarks.has_comments()) lost.emplace_back("the comments");
  for (const std::string& keys : {remarks.extended_keys, remarks.header_keys})
    if (!keys.empty()) lost.push_back(fmt::format("'{}'", printable(trim(keys, ", "), 40)));
  if (!remarks.ending.empty()) lost.emplace_back("the text after the pattern");
  return listed(lost);
}

std::string lost_by_replacing(const Loaded& loaded, const std::filesystem::path& path) {
  std::vector<std::string> lost = loaded.dropped;
  if (loaded.gzipped) lost.emplace_back("its compression");
  if (!is_written_as(loaded.format, loaded.gzipped && path.extension() == ".gz" ? path.stem() : path))
    lost.emplace_back("its format");
  return listed(lost);
}

}  // namespace gridlight::formats
