// The search for a small grid on which a program fails, when no known mistake leads to one.
#pragma once

#include "check/program/examiner.hpp"

namespace gridlight::check {

/// The grid that looks most like the input's failure, of those tried so far: first one that fails in the same
/// way, then the smallest. Nothing if none fails.
const Attempt* best_failure(const Examiner& examiner);

/// Tries the test grids until a tiny one fails as the input does, or `share` of the time is used.
void try_test_grids(Examiner& examiner, double share);

/// Shrinks a failure for as long as it stays one of the same kind.
const Attempt& shrunk(Examiner& examiner, const Attempt& failure);

/// If `failure` is too large to read: a tiny grid that fails in any way, and not because of its size.
const Attempt* readable_stand_in(Examiner& examiner, const Attempt& failure);

/// Whether the same pieces or lights fail on a grid of the input's size too. If not, the program may have
/// that size built in.
bool fails_at_full_size(Examiner& examiner, const Attempt& failure);

/// Whether it fails on an oblong grid that it gets right when that is padded to a square.
bool needs_square(Examiner& examiner);

}  // namespace gridlight::check
