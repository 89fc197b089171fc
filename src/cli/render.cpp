#include "cli/commands.hpp"
#include "cli/terminal.hpp"
#include "picture/export.hpp"
#include "platform/files.hpp"
#include "render/context.hpp"

namespace gridlight::cli {
namespace {

picture::Options picture_options(const Options& options) {
  const RenderOptions& render = options.render;
  const picture::Medium medium = picture::medium_for(options.output);
  if (medium == picture::Medium::png && (render.sweep || render.seconds))
    throw Error("--sweep and --seconds are for a film; end the name in .gif or .mp4");
  if (render.title && (render.bare || render.no_caption))
    throw Error("--title is part of the caption, so leave out --bare and --no-caption");
  return {.medium = medium,
          .step = options.at,
          .cell = render.cell,
          .margin = !render.bare,
          .caption = !render.no_caption,
          .strip = !render.no_strip,
          .title = render.title,
          .theme = &scene::theme_named(render.theme),
          .sweep = render.sweep,
          .seconds = render.seconds,
          .max_bytes = render.max_bytes};
}

/// What is in sight of a bounded grid is cut to it.
scene::Rect region_of(const Puzzle& puzzle, Box wanted) {
  const Box region = has_part2(puzzle) ? wanted.clipped_to(Box::at({}, size_of(puzzle))) : wanted;
  if (region.empty()) throw Error("--region lies outside the grid; X and Y count from 0 at the top left");
  return scene::Rect::of(region);
}

scene::Source source_of(const Puzzle& puzzle, const Options& options) {
  const Kind kind = kind_of(puzzle);
  const scene::Colouring colouring = options.colouring ? scene::colouring_named(*options.colouring, kind)
                                                       : scene::colourings_of(kind).front();
  if (options.render.sweep && kind == Kind::beams && options.colouring && colouring != scene::Colouring::loop)
    throw Error("a sweep is always coloured by loop; leave out --colour");
  const bool needs_corners = colouring == scene::Colouring::corners;
  if (needs_corners && options.part == Part::one)
    throw Error("--colour corners shows Part 2; leave out --part 1");
  return scene::source_of(puzzle, options.question,
                          options.part.value_or(needs_corners ? Part::two : Part::one), colouring);
}

}  // namespace

int run_render(const Options& options) {
  picture::Options wanted = picture_options(options);
  if (platform::is_same_file(options.files.front(), options.output))
    throw Error("the picture would replace the puzzle; give -o another name");
  return for_each_puzzle(
      options, [&](const std::string& /*file*/, const formats::Loaded& loaded, const Job& job) {
        const scene::Source source = source_of(loaded.puzzle, options);
        wanted.name = loaded.remarks.name;
        if (options.render.region) wanted.region = region_of(loaded.puzzle, *options.render.region);
        const render::Video video(render::Video::Output::offscreen);
        const render::Context context;
        const render::Context::Use use(context);
        render::Renderer renderer;
        const picture::Report report = picture::export_picture(source, wanted, options.output, renderer, job);
        for (const std::string& reduction : report.reductions) note(options.output, reduction);
        return success;
      });
}

}  // namespace gridlight::cli
