#include "scene/legend.hpp"

#include <cmath>

#include "base/text.hpp"

namespace gridlight::scene {

Legend score_legend(const Ranking& ranking, const Theme& theme, const Rect& bar, double scale) {
  constexpr int swatches = 34;
  constexpr double text_size = 11;
  constexpr double baseline_below_bar = 14;
  constexpr std::uint32_t too_long_for_three = 1'000'000;
  const auto at = [&](double share, double y) {
    return glm::round(Vec(bar.min.x + share * bar.size().x, y));
  };

  Legend legend;
  for (int i = 0; i < swatches; ++i)
    legend.swatches.push_back(
        rectangle({at(1.0 * i / swatches, bar.min.y), at((i + 1.0) / swatches, bar.max.y)},
                  {theme.score_colour(static_cast<float>(i) / (swatches - 1)), 1}));
  for (const float rank : {0.0F, 0.5F, 1.0F})
    if (rank != 0.5F || ranking.best() < too_long_for_three)
      legend.numbers.push_back({with_commas(ranking.score_at(rank)),
                                at(rank, bar.max.y + baseline_below_bar * scale), rank,
                                static_cast<int>(std::lround(text_size * scale)), false, theme.muted});
  return legend;
}

}  // namespace gridlight::scene
