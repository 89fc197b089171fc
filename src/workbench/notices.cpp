#include "workbench/notices.hpp"

#include <fmt/core.h>

#include "base/text.hpp"

namespace gridlight::workbench {

Notice error_notice(const Error& error, std::string_view source) {
  std::string text = error.what();
  if (const auto& place = error.place()) {
    text = fmt::format("{}{}line {}, column {}: {}", source, source.empty() ? "" : ", ", place->line,
                       place->column, text);
  } else if (!source.empty()) {
    text = fmt::format("{}: {}", source, text);
  }
  if (source.empty()) text = capitalised(text);
  return {Notice::Tone::error, text.ends_with('.') ? text : text + '.', error.place()};
}

void Notices::show(Notice notice) {
  current_ = std::move(notice);
  shown_at_ = std::chrono::steady_clock::now();
}

bool Notices::attempt(const std::function<void()>& action) {
  try {
    action();
    return true;
  } catch (const std::exception& exception) {
    show(error_notice(as_error(exception)));
    return false;
  }
}

bool Notices::update() {
  constexpr std::chrono::seconds time_for_news{5};
  const bool is_old_news = current_ && current_->tone == Notice::Tone::news &&
                           std::chrono::steady_clock::now() - shown_at_ > time_for_news;
  if (is_old_news) dismiss();
  return is_old_news;
}

}  // namespace gridlight::workbench
