#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/job.hpp"
#include "formats/read.hpp"
#include "puzzle/puzzle.hpp"

namespace gridlight::formats {

/// Takes the text a piece at a time.
using Output = std::function<void(std::string_view)>;

/// The format that a name asks for: RLE for .rle, .cells for .cells, and plain rows for any other. Throws for
/// the ending of a format that is not written.
Format format_for(const std::filesystem::path& path);

/// Throws if a floor is to be written as anything but plain rows.
void write_puzzle(const Puzzle& puzzle, Format format, const Remarks& remarks, const Output& output,
                  const Job& job = {});

std::string to_text(const Puzzle& puzzle, Format format = Format::plain, const Remarks& remarks = {});

/// Writes a file whole or not at all, in the format of its name.
void save_puzzle(const Puzzle& puzzle, const Remarks& remarks, const std::filesystem::path& path,
                 const Job& job = {});

/// What `format` cannot hold of this puzzle, as in "the rule B36/S23 and 2 stuck lights"; empty if nothing.
std::string left_out(const Puzzle& puzzle, const Remarks& remarks, Format format);

/// What the file at `path`, from which `loaded` was read, holds that saving under that name would lose, as in
/// "the text round the grid"; empty if nothing.
std::string lost_by_replacing(const Loaded& loaded, const std::filesystem::path& path);

}  // namespace gridlight::formats
