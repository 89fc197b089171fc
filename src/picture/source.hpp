#pragma once

#include <memory>

#include "puzzle/puzzle.hpp"
#include "scene/beams_run.hpp"
#include "scene/ranking.hpp"

namespace gridlight::picture {

/// What a picture is made from.
struct Source {
  Puzzle puzzle;
  Question question;

  // What has been worked out for this floor already, if anything.
  std::shared_ptr<const scene::Ranking> ranking = {};
  std::shared_ptr<const scene::BeamsRun> run = {};
};

}  // namespace gridlight::picture
