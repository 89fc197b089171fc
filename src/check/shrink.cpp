#include "check/shrink.hpp"

#include "puzzle/generate.hpp"

namespace gridlight::check {
namespace {

char cell_at(const Puzzle& puzzle, Point p) {
  if (const auto* floor = std::get_if<beams::Floor>(&puzzle)) return static_cast<char>(floor->at(p));
  return std::get<lights::Setup>(puzzle).board.at(p) ? '#' : '.';
}

void set_cell(Puzzle& puzzle, Point p, char cell) {
  if (auto* floor = std::get_if<beams::Floor>(&puzzle)) return floor->set(p, beams::Tile{cell});
  std::get<lights::Setup>(puzzle).board.set(p, cell == '#');
}

/// `puzzle` at another size, with the cells that `cell` gives. Its rule and edges stay.
Puzzle redrawn(const Puzzle& puzzle, Size size, const std::function<char(Point)>& cell) {
  Puzzle result = resized(puzzle, size);
  for (Point p; p.y < size.height; ++p.y)
    for (p.x = 0; p.x < size.width; ++p.x) set_cell(result, p, cell(p));
  return result;
}

/// Without `cut.width` columns and `cut.height` rows, which start at `first`.
Puzzle without_lines(const Puzzle& puzzle, int first, Size cut) {
  const Size size = size_of(puzzle);
  return redrawn(puzzle, {size.width - cut.width, size.height - cut.height}, [&](Point p) {
    return cell_at(puzzle, {p.x < first ? p.x : p.x + cut.width, p.y < first ? p.y : p.y + cut.height});
  });
}

class Shrinker {
 public:
  Shrinker(Puzzle failing, const Fails& fails) : best_(std::move(failing)), fails_(fails) {}

  Puzzle run(Shapes shapes) && {
    if (shapes != Shapes::original) try_corners();
    reduce(shapes);
    if (shapes != Shapes::original && try_random_grids()) reduce(shapes);
    return std::move(best_);
  }

 private:
  bool accept(Puzzle candidate) {
    const std::optional<bool> failed = ended_ ? std::nullopt : fails_(candidate);
    ended_ = !failed;
    if (!failed.value_or(false)) return false;
    best_ = std::move(candidate);
    return true;
  }

  void reduce(Shapes shapes) {
    for (bool changed = true; changed && !ended_;) {
      changed = shapes == Shapes::square && cut_lines({1, 1});
      if (shapes == Shapes::any) {
        changed |= cut_lines({0, 1});
        changed |= cut_lines({1, 0});
      }
      changed |= clear_cells();
    }
  }

  /// Small grids run fastest, so they are tried first.
  void try_corners() {
    const Size size = size_of(best_);
    for (int side = 2; side < size.longer_side() && !ended_; side += divide_up(side, 3))
      if (accept(resized(best_, {std::min(side, size.width), std::min(side, size.height)}))) return;
  }

  /// Taking things away can get stuck at a grid from which a much smaller one cannot be reached.
  bool try_random_grids() {
    constexpr Size size = {3, 3};
    constexpr std::uint64_t tries = 40;
    for (std::uint64_t seed = 0; seed < tries && size_of(best_).area() > size.area() && !ended_; ++seed) {
      const Puzzle random = generate(kind_of(best_), size, seed, 0.5);
      if (accept(redrawn(best_, size, [&](Point p) { return cell_at(random, p); }))) return true;
    }
    return false;
  }

  /// Takes away columns, rows or both at once, as `unit` has a width, a height or both.
  bool cut_lines(Size unit) {
    const auto lines = [&] { return unit.width > 0 ? size_of(best_).width : size_of(best_).height; };
    bool changed = false;
    for (int run = lines() / 2; run > 0; run /= 2)
      for (int first = lines() - run; first >= 0 && run < lines() && !ended_; first -= run)
        changed |= accept(without_lines(best_, first, {run * unit.width, run * unit.height}));
    return changed;
  }

  bool clear_cells() {
    std::vector<Point> filled;
    for (Point p; p.y < size_of(best_).height; ++p.y)
      for (p.x = 0; p.x < size_of(best_).width; ++p.x)
        if (cell_at(best_, p) != '.') filled.push_back(p);
    const std::size_t before = filled.size();
    for (std::ptrdiff_t run = std::ssize(filled); run > 0;
         run = run == 1 ? 0 : divide_up<std::ptrdiff_t>(run, 2)) {
      for (std::ptrdiff_t end = std::ssize(filled); end > 0 && !ended_; end -= run) {
        const auto first = filled.begin() + std::max<std::ptrdiff_t>(end - run, 0);
        Puzzle candidate = best_;
        std::for_each(first, filled.begin() + end, [&](Point p) { set_cell(candidate, p, '.'); });
        if (accept(std::move(candidate))) filled.erase(first, filled.begin() + end);
      }
    }
    return filled.size() < before;
  }

  Puzzle best_;
  const Fails& fails_;
  bool ended_ = false;
};

}  // namespace

Puzzle shrink(Puzzle failing, Shapes shapes, const Fails& fails) {
  return Shrinker(std::move(failing), fails).run(shapes);
}

}  // namespace gridlight::check
