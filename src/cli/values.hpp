// The values of options. Each function throws an Error that says what it takes.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string_view>

#include "puzzle/puzzle.hpp"

namespace gridlight::cli {

Kind parse_kind(std::string_view text);
Part parse_part(std::string_view text);
beams::Entry parse_entry(std::string_view text);
lights::Edges parse_edges(std::string_view text);
Point parse_point(std::string_view text);
Size parse_size(std::string_view text);
Box parse_region(std::string_view text);
std::uint64_t parse_seed(std::string_view text);
std::uint64_t parse_steps(std::string_view text);
std::optional<std::uint64_t> parse_step_or_end(std::string_view text);
std::int64_t parse_answer(std::string_view text);

/// "500K", "8M" and "1.5MB" count in thousands, which keeps the promise however the limit was meant.
std::uint64_t parse_bytes(std::string_view text);

std::function<int(std::string_view)> whole_number(int least, int most);
std::function<double(std::string_view)> real_number(double least, double most);

}  // namespace gridlight::cli
