#include "picture/palette.hpp"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>
#include <glm/vec3.hpp>
#include <limits>

namespace gridlight::picture {
namespace {

constexpr render::Pixel colour_bits = 0xFFFFFF;

glm::dvec3 channels_of(render::Pixel pixel) { return {pixel & 0xFF, pixel >> 8 & 0xFF, pixel >> 16 & 0xFF}; }

struct Sample {
  glm::dvec3 colour;
  double weight;
};

/// Colours that will share one entry of the palette.
struct Cluster {
  std::span<Sample> samples;
  glm::dvec3 mean{0};
  glm::dvec3 error{0};

  explicit Cluster(std::span<Sample> members) : samples(members) {
    double weight = 0;
    for (const Sample& sample : samples) {
      mean += sample.colour * sample.weight;
      weight += sample.weight;
    }
    mean /= weight;
    for (const Sample& sample : samples)
      error += (sample.colour - mean) * (sample.colour - mean) * sample.weight;
  }

  double total_error() const { return error.r + error.g + error.b; }
};

}  // namespace

void Histogram::add(const render::Image& image) {
  for (auto first = image.pixels.begin(); first != image.pixels.end();) {
    const auto end =
        std::find_if(first, image.pixels.end(), [&](render::Pixel pixel) { return pixel != *first; });
    counts_[*first & colour_bits] += end - first;
    first = end;
  }
}

Palette::Palette(const Histogram& histogram) : known_(colour_bits + 1, Fill::zero) {
  // The root keeps the large flat areas from taking the colours that the glow needs.
  std::vector<Sample> samples;
  for (const auto& [pixel, count] : histogram.counts())
    samples.push_back({channels_of(pixel), std::sqrt(count)});

  // Splits the worst cluster across its widest channel, until there are enough or all are exact.
  std::vector<Cluster> clusters = {Cluster(samples)};
  while (clusters.size() < most_colours) {
    Cluster& worst = *std::ranges::max_element(clusters, {}, &Cluster::total_error);
    if (worst.total_error() < 0.01) break;
    const int channel = worst.error.r > std::max(worst.error.g, worst.error.b) ? 0
                        : worst.error.g > worst.error.b                        ? 1
                                                                               : 2;
    const std::span<Sample> all = worst.samples;
    const auto middle = std::partition(all.begin(), all.end(), [&](const Sample& sample) {
      return sample.colour[channel] < worst.mean[channel];
    });
    worst = Cluster({all.begin(), middle});
    clusters.emplace_back(std::span(middle, all.end()));
  }
  for (const Cluster& cluster : clusters) {
    for (int channel = 0; channel < 3; ++channel) {
      bytes_.push_back(static_cast<std::uint8_t>(std::lround(cluster.mean[channel])));
      by_channel_[channel].push_back(bytes_.back());
    }
  }
}

std::uint8_t Palette::nearest(render::Pixel pixel) const {
  const glm::vec3 wanted = channels_of(pixel);
  const auto& [reds, greens, blues] = by_channel_;
  // With the index under the distance, this is a plain minimum, which compilers vectorise.
  int least = std::numeric_limits<int>::max();
  for (int i = 0; i < std::ssize(reds); ++i) {
    const glm::vec3 apart = glm::vec3(reds[i], greens[i], blues[i]) - wanted;
    least = std::min(least, static_cast<int>(glm::dot(apart, apart)) << 8 | i);
  }
  return static_cast<std::uint8_t>(least);
}

void Palette::map(const render::Image& image, std::vector<std::uint8_t>& indexes) {
  indexes.resize(image.pixels.size());
  std::ranges::transform(image.pixels, indexes.begin(), [&](render::Pixel pixel) {
    std::uint8_t& known = known_[pixel & colour_bits];
    if (known == 0) known = nearest(pixel) + 1;
    return static_cast<std::uint8_t>(known - 1);
  });
}

}  // namespace gridlight::picture
