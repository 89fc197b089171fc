#include "picture/export.hpp"

#include <fmt/core.h>

#include <cmath>
#include <future>

#include "base/error.hpp"
#include "base/text.hpp"
#include "picture/caption.hpp"
#include "picture/flash_meter.hpp"
#include "picture/gif_writer.hpp"
#include "picture/mp4_writer.hpp"
#include "picture/page.hpp"
#include "picture/png_writer.hpp"
#include "picture/storyboard.hpp"
#include "platform/atomic_file.hpp"

namespace gridlight::picture {
namespace {

constexpr int palette_samples = 8;

/// Below this many pixels on the grid's longer side, a film gives up frames or quality before it shrinks
/// further.
constexpr double smallest_good_side = 240;
constexpr double smallest_side = 48;

/// Thrown when a file passes `max_bytes`, with what the whole would probably have come to.
struct TooLarge {
  double estimate;
};

/// Thrown when a film flashes too much.
struct Flashes {};

Options with_name_as_title(Options options) {
  if (!options.title && !options.name.empty() && !objection_to_title(options.name))
    options.title = options.name;
  return options;
}

/// One try at a picture: a film and a page, written to a file.
class Production {
 public:
  Production(const scene::Source& source, const Options& options, render::Renderer& renderer, const Job& job)
      : asked_(with_name_as_title(options)),
        options_(asked_),
        renderer_(renderer),
        region_(refused_if_impossible(size_of(source), options)),
        film_(film_of(source, options, job.part(0, 0.5))),
        timing_{options.medium, options.seconds} {
    if (film_.is_endless && !options.region) region_ = region_of_open_board(job.part(0.5, 1));
  }

  Page page() const { return {region_, options_}; }
  /// Of a PNG, the end alone.
  Storyboard storyboard() const {
    return options_.is_film() ? plan_story(film_.story, film_.end, timing_) : Storyboard{{film_.end}};
  }
  int frames() const {
    int count = 0;
    for (const Cue& cue : storyboard()) count += options_.medium == Medium::mp4 ? cue.ticks : 1;
    return count;
  }
  int coarseness() const { return coarseness_; }
  bool is_calm() const { return timing_.is_calm; }
  /// A calm film has fewer frames, so it takes back what has been reduced.
  void calm_down() {
    options_ = asked_;
    timing_ = {.medium = options_.medium, .seconds = options_.seconds, .is_calm = true};
    coarseness_ = Mp4Writer::finest_coarseness;
  }

  Report write(const std::filesystem::path& path, const Job& job) {
    platform::AtomicFile file(path);
    Report report{page().size(), frames(), 0, {}};
    ByteSink sink([&](std::string_view bytes) {
      report.bytes += bytes.size();
      if (options_.max_bytes && report.bytes > *options_.max_bytes)
        throw TooLarge{static_cast<double>(report.bytes) / std::max(done_.load(), 0.01)};
      file.write(bytes);
    });
    done_ = 0;
    switch (options_.medium) {
      case Medium::png: write_png(sink, job); break;
      case Medium::gif: write_gif(sink, job); break;
      case Medium::mp4: write_mp4(sink, job); break;
    }
    job.check();
    file.commit();
    return report;
  }

  /// Aims at `share` of the last try's bytes: by an MP4's quality, then by the picture, and then by a GIF's
  /// frames. False if none can give.
  bool reduce(double share) {
    if (options_.medium == Medium::mp4 && coarseness_ < Mp4Writer::greatest_coarseness) {
      coarseness_ = std::min(coarseness_ + static_cast<int>(std::ceil(-7 * std::log2(share))),
                             Mp4Writer::greatest_coarseness);
      return true;
    }
    const double cell = page().cell();
    const double side = std::max(region_.size().x, region_.size().y);
    const bool frames_can_go = options_.medium == Medium::gif && frames() > fewest_frames;
    const double least = (frames_can_go ? smallest_good_side : smallest_side) / side;
    if (const double smaller = scene::snapped(std::max(cell * std::sqrt(share), least)); smaller < cell) {
      options_.cell = smaller;
      options_.scale.reset();
    } else if (frames_can_go) {
      timing_.most_frames = std::max(static_cast<int>(frames() * share), fewest_frames);
    } else {
      return false;
    }
    return true;
  }

  Preview preview(const Job& job) {
    constexpr double largest_side = 1400;
    const Page whole = page();
    // So that a missing ffmpeg is known before a file's name is asked for.
    if (options_.medium == Medium::mp4)
      const Mp4Writer trial(whole.size(), ticks_a_second(Medium::mp4), coarseness_, job);
    const Storyboard board = storyboard();
    const Shot shot = film_.shot_at(board[board.size() / 2].moment, job);
    const double shrink = std::min(largest_side / whole.size().longer_side(), 1.0);
    options_.cell = whole.cell() * shrink;
    if (options_.scale) *options_.scale *= shrink;
    return {draw(shot, page(), job), whole.size(), frames()};
  }

 private:
  /// The region, where it is known without a run. A Page refuses an impossible size before any work is done.
  static scene::Rect refused_if_impossible(Size cells, const Options& options) {
    const scene::Rect region = options.region.value_or(scene::Rect::of(Box::at({}, cells)));
    [[maybe_unused]] const Page page(region, options);
    if (const auto objection = options.title ? objection_to_title(*options.title) : std::nullopt)
      throw Error(*objection);
    return region;
  }

  /// Some moments spread over the run, in order, and its end.
  void each_sample(const Job& job, auto visit) {
    const Storyboard board = storyboard();
    // An odd stride meets every phase of a fade.
    const std::size_t stride = board.size() / palette_samples | 1;
    for (std::size_t i = 1; i + 1 < board.size(); i += i == 1 ? 1 : stride) {
      job.report(i, board.size());
      visit(film_.shot_at(board[i].moment, job.quiet()));
    }
    visit(film_.shot_at(film_.end, board.size() == 1 ? job : job.quiet()));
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

  /// Calls `add_frame(image, ticks)` for each cue.
  void shoot(const Job& job, auto add_frame) {
    const Page layout = page();
    const Storyboard board = storyboard();
    const render::Image end = draw(film_.shot_at(film_.end, job.quiet()), layout, job);
    FlashMeter meter;
    pipeline(
        static_cast<int>(board.size()), job,
        [&](int i) {
          return board[i].moment == film_.end
                     ? end
                     : draw(film_.shot_at(board[i].moment, job.quiet()), layout, job);
        },
        [&](int i, const render::Image& image) {
          meter.add(image, 1.0 * board[i].ticks / ticks_a_second(options_.medium));
          if (meter.is_unsafe() && !is_calm()) throw Flashes{};
          add_frame(image, board[i].ticks);
        });
    if (meter.is_unsafe_in_a_loop() && !is_calm()) throw Flashes{};
  }

  void write_gif(ByteSink& sink, const Job& job) {
    const Page layout = page();
    Histogram histogram;
    each_sample(job.part(0, 0.1), [&](const Shot& shot) { histogram.add(draw(shot, layout, job)); });
    Palette palette(histogram);
    GifWriter writer(layout.size(), palette, sink);
    shoot(job.part(0.1, 1), [&](const render::Image& image, int ticks) { writer.add_frame(image, ticks); });
    writer.finish();
  }

  void write_mp4(ByteSink& sink, const Job& job) {
    Mp4Writer writer(page().size(), ticks_a_second(Medium::mp4), coarseness_, job);
    shoot(job, [&](const render::Image& image, int ticks) { writer.add_frame(image, ticks); });
    if (const std::uint64_t bytes = writer.finish(); bytes > options_.max_bytes.value_or(bytes))
      throw TooLarge{static_cast<double>(bytes)};
    writer.copy_to(sink);
  }

  Options asked_;
  Options options_;  ///< as reduced so far
  render::Renderer& renderer_;
  scene::Rect region_;
  Film film_;
  Timing timing_;
  int coarseness_ = Mp4Writer::finest_coarseness;
  std::atomic<double> done_ = 0;
};

}  // namespace

std::string_view ending_of(Medium medium) {
  constexpr std::array<std::string_view, 3> endings = {".png", ".gif", ".mp4"};
  return endings[static_cast<std::size_t>(medium)];
}

Medium medium_for(const std::filesystem::path& path) {
  const std::string ending = lower_case(path.extension().string());
  for (const Medium medium : {Medium::png, Medium::gif, Medium::mp4})
    if (ending == ending_of(medium)) return medium;
  throw Error(fmt::format("cannot tell what to write as {}; end the name in .png, .gif or .mp4",
                          printable(path.string())));
}

Report export_picture(const scene::Source& source, const Options& options, const std::filesystem::path& path,
                      render::Renderer& renderer, const Job& job) {
  Production production(source, options, renderer, job.part(0, 0.2));
  const Size full_size = production.page().size();
  int all_frames = production.frames();
  while (true) {
    try {
      Report report = production.write(path, job.part(0.2, 1));
      if (report.size != full_size)
        report.reductions.push_back(fmt::format("reduced the picture from {} x {} to {} x {} to fit the size",
                                                full_size.width, full_size.height, report.size.width,
                                                report.size.height));
      if (report.frames < all_frames)
        report.reductions.push_back(
            fmt::format("reduced the frames from {} to {} to fit the size", all_frames, report.frames));
      if (production.coarseness() > Mp4Writer::finest_coarseness)
        report.reductions.emplace_back("reduced the quality to fit the size");
      if (production.is_calm())
        report.reductions.push_back(
            fmt::format("slowed to {} pictures a second, since faster it would flash", calm_frames_a_second));
      return report;
    } catch (const Flashes&) {
      production.calm_down();
      all_frames = production.frames();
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
