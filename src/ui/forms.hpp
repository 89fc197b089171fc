// What has been typed and chosen in the panels and dialogs, and not yet acted on.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "scene/colouring.hpp"
#include "scene/ranking.hpp"
#include "ui/exporter.hpp"

namespace gridlight::ui {

struct EntriesForm {
  std::weak_ptr<const scene::Ranking> sorted_for;
  std::vector<int> order;
  int row = 0;  ///< that the keys are on
  /// The most that the legend above the table has taken, for this document and colouring.
  float legend_height = 0;
  std::pair<std::uint64_t, scene::Colouring> legend_of;
};

struct CheckForm {
  enum class Subject { program, answer, output };

  Subject subject = Subject::program;
  std::optional<Part> part;  ///< nothing for both
  std::string answer;
  std::string command;
  std::string folder;  ///< empty for the likely one
  bool is_thorough = false;
};

struct ResizeForm {
  std::uint64_t revision = 0;  ///< of the document, when `size` was last the grid's own
  Size size;
};

struct NewGridForm {
  NewGridForm(Kind puzzle, std::uint64_t first_seed);

  Kind kind;
  Size size;
  std::size_t is_random = 0;
  std::uint64_t percent;
  std::uint64_t seed;
};

struct ExportForm {
  enum class Content { final_frame, this_step, run, sweep };

  /// What the window showed when the dialog opened.
  struct Shown {
    Export final_frame;
    std::uint64_t step;
    bool is_sweep;
    scene::Rect region;  ///< the cells in sight
    double cell;
    double scale;
  };

  explicit ExportForm(Shown in_window)
      : shown(std::move(in_window)), caption(shown.final_frame.options.caption) {}

  Shown shown;
  Content content = Content::final_frame;
  picture::Medium film = picture::Medium::gif;
  std::string title;
  std::optional<double> cell;
  std::optional<double> seconds;
  std::optional<double> megabytes;
  bool is_zoomed = false;
  bool margin = true;
  bool caption;
  bool strip = true;

  std::optional<picture::Options> previewed;
  unsigned texture = 0;
  Size size;
  int frames = 0;

  bool is_film() const { return content == Content::run || content == Content::sweep; }
};

struct Forms {
  EntriesForm entries;
  CheckForm check;
  ResizeForm resize;
  std::uint64_t last_seed = 0;  ///< so that the next new grid is another
};

}  // namespace gridlight::ui
