#include "ui/exporter.hpp"

#include <fmt/format.h>

#include "base/text.hpp"

namespace gridlight::ui {
namespace {

using workbench::Worker;

picture::Source source_of(const workbench::Workbench& bench) {
  return {bench.puzzle(), bench.question(), bench.answers().ranking(), bench.beams().run()};
}

std::string summary_of(const picture::Report& report, const std::filesystem::path& path) {
  std::string summary =
      fmt::format("Exported {}: {} × {}, {}{:.2f} MB", printable(path.filename().string()), report.size.width,
                  report.size.height, report.frames > 1 ? counted(report.frames, "frame") + ", " : "",
                  static_cast<double>(report.bytes) / 1e6);
  for (const std::string& reduction : report.reductions) summary += "; " + reduction;
  return summary + '.';
}

}  // namespace

Exporter::Exporter(const workbench::Host& host, workbench::Workbench& bench)
    : bench_(bench),
      exporting_{
          std::nullopt,
          Worker(host, [this](const Error& error) { bench_.notice = workbench::error_notice(error); })},
      previewing_{std::nullopt, Worker(host, [this](const Error& error) { preview_error_ = error; })} {}

void Exporter::Studio::start(Task task) {
  if (!context) context.emplace();
  worker.start([this, task = std::move(task)](const Job& job) {
    const render::Context::Use use(*context);
    render::Renderer renderer;
    return task(renderer, job);
  });
}

void Exporter::start(const picture::Options& options, const std::filesystem::path& path) {
  if (exporting_.worker.is_busy()) throw Error("another picture is being exported; wait for it, or stop it");
  exporting_.start(
      [=, this, source = source_of(bench_)](render::Renderer& renderer, const Job& job) -> Worker::Delivery {
        return [this, summary = summary_of(export_picture(source, options, path, renderer, job), path)] {
          bench_.notice = {workbench::Notice::Tone::news, summary};
        };
      });
}

void Exporter::preview(const picture::Options& options) {
  preview_error_.reset();
  previewing_.start(
      [=, this, source = source_of(bench_)](render::Renderer& renderer, const Job& job) -> Worker::Delivery {
        return [this, preview = preview_picture(source, options, renderer, job)] { preview_ = preview; };
      });
}

bool Exporter::update() {
  const bool exported = exporting_.worker.deliver();
  return previewing_.worker.deliver() || exported;
}

}  // namespace gridlight::ui
