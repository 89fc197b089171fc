#include "formats/write.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <array>
#include <utility>

#include "base/error.hpp"
#include "base/text.hpp"
#include "platform/atomic_file.hpp"

namespace gridlight::formats {
namespace {

constexpr std::size_t rle_line_length = 70;

/// Gathers text, and hands it on in large pieces.
class Writer {
 public:
  Writer(const Output& output, const Job& job) : output_(output), job_(job) {}

  std::string text;

  void row_done(int y, int height) {
    job_.report(y, height);
    if (text.size() < (1 << 18) && y + 1 < height) return;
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
    char* end = count > 1 ? std::to_chars(token.begin(), token.end() - 1, count).ptr : token.begin();
    *end++ = symbol;
    add_token({token.begin(), end});
  }

  void end_line() {
    if (std::exchange(column_, 0) > 0) text += '\n';
  }

  /// Breaks a long remark between words, or inside one that fills a line.
  void add_remark(char tag, std::string_view remark) {
    constexpr std::size_t room = rle_line_length - std::string_view("#C ").size();
    const std::string shown = printable(remark);
    for (remark = trim(shown); !remark.empty();) {
      std::size_t length = remark.size();
      if (length > room) {
        length = std::min(remark.rfind(' ', room), room);
        while (continues_character(remark[length])) --length;
      }
      const std::string_view part = trim(remark.substr(0, length));
      // Under #c, which is a comment too, these words are not taken for a list of stuck lights.
      text += fmt::format("#{} {}\n", tag == 'C' && part.starts_with(stuck_comment) ? 'c' : tag, part);
      remark = trim(remark.substr(length));
    }
  }

 private:
  const Output& output_;
  const Job& job_;
  std::size_t column_ = 0;
};

void write_rle(const lights::Setup& setup, const Remarks& remarks, Writer& out) {
  const auto [width, height] = setup.board.size();
  out.text += fmt::format("#CXRLE Pos={},{}\n", -(width / 2), -(height / 2));
  out.add_remark('N', remarks.name);
  for (const std::string& comment : remarks.comments) out.add_remark('C', comment);
  const std::string stuck_lead = fmt::format("#C {}", stuck_comment);
  for (const Point light : setup.stuck) out.add_token(fmt::format(" {},{}", light.x, light.y), stuck_lead);
  out.end_line();

  out.text += fmt::format("x = {}, y = {}, rule = {}", width, height, name_of(setup.rule));
  if (setup.edges != lights::Edges::open)
    out.text += fmt::format(":{}{},{}", setup.edges == lights::Edges::wrap ? 'T' : 'P', width, height);
  out.text += '\n';

  int written_row = 0;
  for (int y = 0; y < height; ++y) {
    for (int x = 0, start = 0; (start = setup.board.find_in_row({x, y}, true)) < width;) {
      out.add_run(y - std::exchange(written_row, y), '$');
      out.add_run(start - x, 'b');
      x = setup.board.find_in_row({start, y}, false);
      out.add_run(x - start, 'o');
    }
    if (y + 1 == height) {
      out.add_token("!");
      out.end_line();
    }
    out.row_done(y, height);
  }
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
  if (format == Format::cells) {
    // Even without a name this line is written: it tells a dark pattern from a plain grid of dots.
    out.text += fmt::format("!Name: {}\n", printable(remarks.name));
    for (const std::string& comment : remarks.comments) out.text += fmt::format("!{}\n", printable(comment));
  }
  const char on = format == Format::cells ? 'O' : '#';
  write_rows(setup.board.size(), out, [&](int y) { setup.board.append_row(y, on, out.text); });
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
  if (const auto* setup = std::get_if<lights::Setup>(&puzzle))
    return write_board(*setup, format, remarks, out);
  if (format != Format::plain) throw Error("the Life formats cannot hold mirrors and splitters; use .txt");
  const auto& floor = std::get<beams::Floor>(puzzle);
  write_rows(floor.size(), out, [&](int y) { out.text += floor.row(y); });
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
  if (format == Format::plain && !remarks.empty()) lost.emplace_back("the comments");
  if (lost.size() < 2) return lost.empty() ? "" : lost.front();
  return fmt::format("{} and {}", fmt::join(lost.begin(), lost.end() - 1, ", "), lost.back());
}

std::string lost_by_replacing(const Loaded& loaded, const std::filesystem::path& path) {
  if (loaded.gzipped) return "its compression";
  if (!loaded.notes.empty()) return "the text round the grid";
  try {
    if (format_for(path) == loaded.format) return {};
  } catch (const Error&) {
    // Its ending is that of a format that is only read.
  }
  return "its format";
}

}  // namespace gridlight::formats
