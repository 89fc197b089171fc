#include "check/grids/shrink.hpp"

#include <algorithm>
#include <numeric>

#include "check/grids/cells.hpp"

namespace gridlight::check {
namespace {

/// The numbers below `count`, but for `length` of them from `first` on.
std::vector<int> lines_without(int count, int first, int length) {
  std::vector<int> lines(count);
  std::iota(lines.begin(), lines.end(), 0);
  lines.erase(lines.begin() + first, lines.begin() + first + length);
  return lines;
}

/// Where `length` lines may be cut out: at either end, and at the start of a few empty stretches.
std::vector<int> cuts(const std::vector<bool>& is_filled, int length) {
  constexpr std::size_t most = 4;
  const int last = static_cast<int>(is_filled.size()) - length;
  std::vector<int> firsts = {last, 0};
  for (int first = 1; first < last && firsts.size() < most; ++first) {
    const auto stretch = is_filled.begin() + first;
    if (is_filled[first - 1] && std::count(stretch, stretch + length, true) == 0) firsts.push_back(first);
  }
  return firsts;
}

class Shrinker {
 public:
  Shrinker(Puzzle grid, const Scope& scope, const std::function<Shrinking(const Puzzle&)>& judge)
      : grid_(std::move(grid)), scope_(scope), judge_(judge) {}

  Puzzle run() && {
    for (bool gained = true; gained && !has_stopped_;) {
      gained = !scope_.keeps_size() && cut_lines();
      gained |= empty_cells();
    }
    return std::move(grid_);
  }

 private:
  bool take_if_kept(Puzzle smaller) {
    if (has_stopped_ || !scope_.allows(smaller)) return false;
    const Shrinking verdict = judge_(smaller);
    has_stopped_ = verdict == Shrinking::stop;
    if (verdict == Shrinking::keep) grid_ = std::move(smaller);
    return verdict == Shrinking::keep;
  }

  /// As many rows as columns go, so that a square stays one.
  bool cut_lines() {
    bool gained = false;
    const auto shorter_side = [&] { return std::min(size_of(grid_).width, size_of(grid_).height); };
    for (int length = shorter_side() / 2; length > 0 && !has_stopped_; length /= 2)
      while (length < shorter_side() && cut_lines(length)) gained = true;
    return gained;
  }

  bool cut_lines(int length) {
    const auto [width, height] = size_of(grid_);
    std::vector<bool> columns(width);
    std::vector<bool> rows(height);
    for (const Point cell : filled_cells(grid_)) columns[cell.x] = rows[cell.y] = true;
    for (const int y : cuts(rows, length))
      for (const int x : cuts(columns, length))
        if (take_if_kept(
                rearranged(grid_, lines_without(width, x, length), lines_without(height, y, length))))
          return true;
    return false;
  }

  bool empty_cells() {
    std::vector<Point> cells = filled_cells(grid_);
    if (scope_.keeps_first_tile && kind_of(grid_) == Kind::beams) std::erase(cells, Point{});
    const std::size_t before = cells.size();
    for (std::size_t bite = divide_up<std::size_t>(cells.size(), 2); bite > 0 && !has_stopped_; bite /= 2) {
      for (std::size_t end = cells.size(); end > 0 && !has_stopped_; end -= std::min(bite, end)) {
        const auto bitten = std::span(cells).first(end).last(std::min(bite, end));
        if (take_if_kept(emptied(grid_, bitten)))
          cells.erase(cells.begin() + static_cast<int>(end - bitten.size()),
                      cells.begin() + static_cast<int>(end));
      }
    }
    return cells.size() < before;
  }

  Puzzle grid_;
  const Scope& scope_;
  const std::function<Shrinking(const Puzzle&)>& judge_;
  bool has_stopped_ = false;
};

}  // namespace

Puzzle shrink(Puzzle grid, const Scope& scope, const std::function<Shrinking(const Puzzle&)>& judge) {
  return Shrinker(std::move(grid), scope, judge).run();
}

std::pair<std::size_t, std::int64_t> bulk_of(const Puzzle& grid) {
  return {filled_cells(grid).size(), size_of(grid).area()};
}

}  // namespace gridlight::check
