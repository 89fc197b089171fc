#include "ui/exporter.hpp"

#include <fmt/format.h>

#include "base/text.hpp"

namespace gridlight::ui {
namespace {

std::string summary_of(const picture::Report& report, const std::filesystem::path& path) {
  std::string summary =
      fmt::format("Exported {}: {} × {}, {}{:.2f} MB", printable(path.filename().string()), report.size.width,
                  report.size.height, report.frames > 1 ? counted(report.frames, "frame") + ", " : "",
                  static_cast<double>(report.bytes) / 1e6);
  for (const std::string& reduction : report.reductions) summary += "; " + reduction;
  return summary + '.';
}

}  // namespace

void Exporter::RenderWorker::start(Task task, workbench::OnError on_error) {
  if (!context) context.emplace();
  const auto with_renderer = [this, task = std::move(task)](const Job& job) {
    const render::Context::Use use(*context);
    render::Renderer renderer;
    return task(renderer, job);
  };
  worker.start(with_renderer, std::move(on_error));
}

void Exporter::start(const Export& picture) {
  if (is_exporting()) throw Error("another picture is being exported; wait for it, or stop it");
  exporting_.start([=, this](render::Renderer& renderer, const Job& job) {
    const picture::Report report =
        export_picture(picture.source, picture.options, picture.path, renderer, job);
    return [this, summary = summary_of(report, picture.path)] { notices_.show_news(summary); };
  });
}

void Exporter::preview(const Export& picture) {
  preview_.reset();
  preview_error_.reset();
  const auto task = [=, this](render::Renderer& renderer, const Job& job) {
    return [this, preview = preview_picture(picture.source, picture.options, renderer, job)] {
      preview_ = preview;
    };
  };
  previewing_.start(task, [this](const Error& error) { preview_error_ = error; });
}

void Exporter::list_activities(std::vector<workbench::Activity>& activities) {
  exporting_.worker.list(activities, "Exporting", [this] { exporting_.worker.cancel(); });
}

bool Exporter::update() {
  const bool exported = exporting_.worker.deliver();
  return previewing_.worker.deliver() || exported;
}

}  // namespace gridlight::ui
