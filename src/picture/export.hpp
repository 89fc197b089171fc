#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "base/job.hpp"
#include "picture/options.hpp"
#include "render/renderer.hpp"
#include "scene/source.hpp"

namespace gridlight::picture {

struct Report {
  Size size;
  int frames = 1;
  std::uint64_t bytes = 0;
  std::vector<std::string> reductions;  ///< what `max_bytes` cost, or keeping the film from flashing
};

/// ".png".
std::string_view ending_of(Medium medium);

/// The medium that a file's ending asks for. Throws for any other ending.
Medium medium_for(const std::filesystem::path& path);

/// Writes the picture whole, or leaves the old file as it was.
Report export_picture(const scene::Source& source, const Options& options, const std::filesystem::path& path,
                      render::Renderer& renderer, const Job& job = {});

struct Preview {
  render::Image image;  ///< of a film, a frame from its middle; smaller than `size` if that is large
  Size size;
  int frames = 1;
};

Preview preview_picture(const scene::Source& source, const Options& options, render::Renderer& renderer,
                        const Job& job = {});

}  // namespace gridlight::picture
