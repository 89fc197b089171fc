#include "picture/export.hpp"

#include <fmt/core.h>

#include <cmath>
#include <future>

#include "base/error.hpp"
#include "base/text.hpp"
#include "picture/gif_writer.hpp"
#include "picture/page.hpp"
#include "picture/png_writer.hpp"
#include "picture/storyboard.hpp"
#include "platform/atomic_file.hpp"

namespace gridlight::picture {
namespace {

constexpr int unlimited_frames = 1 << 20;
constexpr int palette_samples = 8;

/// Below this many pixels on the grid's longer side, a GIF gives up frames before it shrinks further.
constexpr double smallest_good_side = 240;
constexpr double smallest_side = 48;

/// Thrown when a file passes `max_bytes`, with what the whole would probably have come to.
struct TooLarge {
  double estimate;
};

/// One try at a picture: a film and a page, written to a file.
class Production {
 public:
  Production(const scene::Source& source, const Options& options, render::Renderer& renderer, const Job& job)
      : options_(options),
        renderer_(renderer),
        region_(refused_if_impossible(size_of(source), options)),
        film_(film_of(source, options, job.part(0, 0.5))) {
    if (film_.is_endless && !options.region) region_ = region_of_open_board(job.part(0.5, 1));
  }

  Page page() const { return {region_, options_}; }
  Storyboard storyboard() const {
    return plan_story(film_.story, film_.end.step, options_.seconds, most_frames_);
  }

  Report write(const std::filesystem::path& path, const Job& job) {
    platform::AtomicFile file(path);
    Report report{page().size(), options_.medium == Medium::gif ? storyboard().count() : 1, 0, {}};
    ByteSink sink([&](std::string_view bytes) {
      report.bytes += bytes.size();
      if (options_.max_bytes && report.bytes > *options_.max_bytes)
        throw TooLarge{static_cast<double>(report.bytes) / std::max(done_.load(), 0.01)};
      file.write(bytes);
    });
    done_ = 0;
    options_.medium == Medium::gif ? write_gif(sink, job) : write_png(sink, job);
    job.check();
    file.commit();
    return report;
  }

  /// Aims at `share` of the last try's bytes: by the picture first, then by the frames. False if neither can
  /// give.
  bool reduce(double share) {
    const double cell = page().cell();
    const double side = std::max(region_.size().x, region_.size().y);
    const int frames = options_.medium == Medium::gif ? storyboard().count() : 1;
    const bool frames_can_go = frames > fewest_frames;
    const double least = (frames_can_go ? smallest_good_side : smallest_side) / side;
    if (const double smaller = scene::snapped(std::max(cell * std::sqrt(share), least)); smaller < cell) {
      options_.cell = smaller;
      options_.scale.reset();
    } else if (frames_can_go) {
      most_frames_ = std::max(static_cast<int>(frames * share), fewest_frames);
    } else {
      return false;
    }
    return true;
  }

  Preview preview(const Job& job) {
    constexpr double largest_side = 1400;
    const Page whole = page();
    const Storyboard board = options_.medium == Medium::gif ? storyboard() : Storyboard{};
    const Shot shot = board.cues.empty() ? film_.shot_at(film_.end, job)
                                         : film_.shot_at(board.cues[board.cues.size() / 2].moment, job);
    const double shrink = std::min(largest_side / whole.size().longer_side(), 1.0);
    options_.cell = whole.cell() * shrink;
    if (options_.scale) *options_.scale *= shrink;
    return {draw(shot, page(), job), whole.size(), board.count()};
  }

 private:
  /// The region, where it is known without a run. A Page refuses an impossible size before any work is done.
  static scene::Rect refused_if_impossible(Size cells, const Options& options) {
    const scene::Rect region = options.region.value_or(scene::Rect::of(Box::at({}, cells)));
    [[maybe_unused]] const Page page(region, options);
    return region;
  }

  /// Some moments spread over the run, in order, and its end.
  void each_sample(const Job& job, auto visit) {
    const Storyboard board = options_.medium == Medium::gif ? storyboard() : Storyboard{};
    // An odd stride meets every phase of a fade.
    const std::size_t stride = board.cues.size() / palette_samples | 1;
    for (std::size_t i = 0; i < board.cues.size(); i += i == 0 ? 1 : stride) {
      job.report(i, board.cues.size());
      visit(film_.shot_at(board.cues[i].moment, job.quiet()));
    }
    visit(film_.shot_at(film_.end, board.cues.empty() ? job : job.quiet()));
  }

  scene::Rect region_of_open_board(const Job& job) {
    Box box;
    each_sample(job, [&](const Shot& shot) { box = box.joined_with(cells_of(shot.view)); });
    return scene::Rect::of(box).grown(options_.margin ? 2 + box.size().longer_side() / 32 : 0);
  }

  render::Image draw(const Shot& shot, const Page& page, const Job& job) {
    render::Image image(page.size());
    page.draw(shot, 0, image, renderer_, job);
    return image;
  }

  /// Draws piece `i + 1` while another thread encodes piece `i`.
  void pipeline(int pieces, const Job& job, auto draw_piece, auto encode_piece) {
    render::Image piece({0, 0});
    std::future<void> encoding;
    for (int i = 0; i < pieces; ++i) {
      job.report(i, pieces);
      render::Image image = draw_piece(i);
      if (encoding.valid()) encoding.get();
      done_ = (i + 0.5) / pieces;
      // If no thread can start, get() does the work. The task may own nothing, since libstdc++ has by then
      // moved from it once.
      piece = std::move(image);
      encoding = std::async(std::launch::async | std::launch::deferred, [&, i] { encode_piece(i, piece); });
    }
    encoding.get();
  }

  void write_png(ByteSink& sink, const Job& job) {
    constexpr int band_pixels = 1 << 20;
    const Page layout = page();
    const auto [width, height] = layout.size();
    const int band_rows = std::max(band_pixels / width, 16);
    const Shot shot = film_.shot_at(film_.end, job.part(0, 0.4));
    PngWriter writer(layout.size(), sink);
    const auto draw_band = [&, width = width, height = height](int band) {
      render::Image image({width, std::min(band_rows, height - band * band_rows)});
      layout.draw(shot, band * band_rows, image, renderer_, job);
      return image;
    };
    pipeline(divide_up(height, band_rows), job.part(0.4, 1), draw_band,
             [&](int /*band*/, const render::Image& image) { writer.add_rows(image, job); });
    writer.finish();
  }

  void write_gif(ByteSink& sink, const Job& job) {
    const Page layout = page();
    Histogram histogram;
    each_sample(job.part(0, 0.1), [&](const Shot& shot) { histogram.add(draw(shot, layout, job)); });
    Palette palette(histogram);

    const Storyboard board = storyboard();
    const auto is_end = [&](int i) { return i + 1 == board.count(); };
    GifWriter writer(layout.size(), palette, sink);
    pipeline(
        board.count(), job.part(0.1, 1),
        [&](int i) {
          return draw(is_end(i) ? film_.shot_at(film_.end, job.quiet())
                                : film_.shot_at(board.cues[i].moment, job.quiet()),
                      layout, job);
        },
        [&](int i, const render::Image& image) {
          writer.add_frame(image, is_end(i) ? board.hold : board.cues[i].hundredths);
        });
    writer.finish();
  }

  Options options_;
  render::Renderer& renderer_;
  scene::Rect region_;
  Film film_;
  int most_frames_ = unlimited_frames;
  std::atomic<double> done_ = 0;
};

}  // namespace

Medium medium_for(const std::filesystem::path& path) {
  const std::string ending = lower_case(path.extension().string());
  if (ending != ".png" && ending != ".gif")
    throw Error(fmt::format("cannot tell what to write as {}; end the name in .png or .gif",
                            printable(path.string())));
  return ending == ".png" ? Medium::png : Medium::gif;
}

Report export_picture(const scene::Source& source, const Options& options, const std::filesystem::path& path,
                      render::Renderer& renderer, const Job& job) {
  Production production(source, options, renderer, job.part(0, 0.2));
  const Size full_size = production.page().size();
  const int all_frames = production.storyboard().count();
  while (true) {
    try {
      Report report = production.write(path, job.part(0.2, 1));
      if (report.size != full_size)
        report.reductions.push_back(fmt::format("reduced the picture from {} x {} to {} x {} to fit the size",
                                                full_size.width, full_size.height, report.size.width,
                                                report.size.height));
      if (options.medium == Medium::gif && report.frames != all_frames)
        report.reductions.push_back(
            fmt::format("reduced the frames from {} to {} to fit the size", all_frames, report.frames));
      return report;
    } catch (const TooLarge& excess) {
      const auto limit = static_cast<double>(*options.max_bytes);
      if (!production.reduce(std::clamp(0.95 * limit / excess.estimate, 0.1, 0.85)))
        throw Error(fmt::format("the picture cannot be made to fit {}; allow a larger size",
                                counted(*options.max_bytes, "byte")));
    }
  }
}

Preview preview_picture(const scene::Source& source, const Options& options, render::Renderer& renderer,
                        const Job& job) {
  return Production(source, options, renderer, job).preview(job);
}

}  // namespace gridlight::picture
