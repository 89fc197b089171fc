#pragma once

#include <functional>
#include <string>

#include "picture/options.hpp"
#include "picture/storyboard.hpp"
#include "scene/source.hpp"

namespace gridlight::picture {

/// A view with its caption.
struct Shot {
  scene::View view;
  std::string title;
  std::string headline;
  std::string details;
};

/// The run that is pictured, up to the step that the options ask for.
struct Film {
  Story story;
  scene::Moment end;
  std::function<Shot(scene::Moment, const Job&)> shot_at;
  bool is_endless = false;  ///< an open board, which has no box of its own
};

Film film_of(const scene::Source& source, const Options& options, const Job& job);

}  // namespace gridlight::picture
