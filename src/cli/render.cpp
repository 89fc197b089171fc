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
    throw Error("--sweep and --seconds are for a GIF; end the name in .gif");
  return {.medium = medium,
          .step = options.at,
          .cell = render.cell,
          .margin = !render.bare,
          .caption = !render.no_caption,
          .strip = !render.no_strip,
          .theme = &scene::theme_named(render.theme),
          .sweep = render.sweep,
          .seconds = render.seconds,
          .max_bytes = render.max_bytes};
}

}  // namespace

int run_render(const Options& options) {
  const picture::Options wanted = picture_options(options);
  if (platform::is_same_file(options.files.front(), options.output))
    throw Error("the picture would replace the puzzle; give -o another name");
  return for_each_puzzle(
      options, [&](const std::string& /*file*/, const formats::Loaded& loaded, const Job& job) {
        const render::Video video(render::Video::Output::offscreen);
        const render::Context context;
        const render::Context::Use use(context);
        render::Renderer renderer;
        const picture::Report report = picture::export_picture(
            scene::source_of(loaded.puzzle, options.question, options.part.value_or(Part::one)), wanted,
            options.output, renderer, job);
        for (const std::string& reduction : report.reductions) note(options.output, reduction);
        return success;
      });
}

}  // namespace gridlight::cli
