#pragma once

#include "puzzle/puzzle.hpp"

namespace gridlight::check {

/// Part 2 has no use for the entry, which may not fit a smaller grid.
inline Question question_for(Part part, const Question& question) {
  return part == Part::two ? Question{.steps = question.steps} : question;
}

/// Which grids may stand in for a user's input. They are square if it is, since the puzzles promise that.
struct Scope {
  Puzzle input;
  Question question;
  Part part = Part::one;
  bool is_size_built_in = false;
  /// Many programs count on the piece that their input starts with. Keeping it keeps that bug out of the way
  /// of the one that is sought.
  bool keeps_first_tile = false;

  /// Also if the question names an entry or stuck lights, which a smaller grid may lack.
  bool keeps_size() const;
  /// That of a test grid that would be a square of this side.
  Size size_for(int side) const;
  Puzzle blank(Size size) const;
  bool allows(const Puzzle& grid) const;
};

}  // namespace gridlight::check
