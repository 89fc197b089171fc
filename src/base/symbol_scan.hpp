#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace gridlight {

/// What may stand in a grid beside dots. A grid with fewer repeats one.
using Symbols = std::array<char, 4>;

/// Scans the first `count` bytes of `text`; the rest is only room for whole vectors to be read. Sets a bit in
/// `marks` for each byte that is no dot. Returns how many those are, or -1 if one is not among `symbols`.
using SymbolScan = int(std::string_view text, int count, Symbols symbols, std::uint64_t* marks);

SymbolScan* symbol_scan();

}  // namespace gridlight
