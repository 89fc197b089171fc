// What has been typed and chosen in the panels and dialogs, and not yet acted on.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "picture/options.hpp"
#include "scene/ranking.hpp"

namespace gridlight::ui {

struct EntriesForm {
  std::weak_ptr<const scene::Ranking> sorted_for;
  std::vector<int> order;
};

struct CheckForm {
  std::size_t part_index = 0;
  std::string answer;
};

struct ResizeForm {
  std::uint64_t revision = 0;  ///< of the workbench, when `size` was last the grid's own
  Size size;
};

struct NewGridForm {
  std::size_t kind = 0;
  Size size;
  std::size_t is_random = 0;
  std::uint64_t percent = 0;
  std::uint64_t seed = 0;
};

struct ExportForm {
  enum class Content { final_frame, this_step, this_view, run, sweep };

  Content content = Content::final_frame;
  std::optional<double> cell;
  std::optional<double> seconds;
  std::optional<double> megabytes;
  bool margin = true;
  bool caption = true;
  bool strip = true;

  std::uint64_t step = 0;  ///< where the window stood when the dialog opened
  std::optional<picture::Options> previewed;
  unsigned texture = 0;
  Size size;
  int frames = 0;

  bool is_gif() const { return content == Content::run || content == Content::sweep; }
};

struct Forms {
  EntriesForm entries;
  CheckForm check;
  ResizeForm resize;
  NewGridForm new_grid;
  ExportForm export_picture;
};

}  // namespace gridlight::ui
