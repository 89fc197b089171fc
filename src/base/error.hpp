#pragma once

#include <cstddef>
#include <exception>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

namespace gridlight {

/// Where in a text something is wrong. Lines and columns count characters from 1.
struct Place {
  std::size_t line = 0;
  std::size_t column = 0;
  std::string excerpt;   ///< the line round the column, safe to print
  std::size_t mark = 0;  ///< how many characters of the excerpt come before the column
};

/// The place of the character at byte `offset` of `text`.
Place locate(std::string_view text, std::size_t offset);

/// A failure that the user can act on: the message says what is wrong and what to do.
class Error : public std::runtime_error {
 public:
  explicit Error(const std::string& message, std::optional<Place> place = std::nullopt)
      : std::runtime_error(message), place_(std::move(place)) {}

  const std::optional<Place>& place() const { return place_; }

 private:
  std::optional<Place> place_;
};

/// Any exception in the user's terms; running out of memory is one of them.
Error as_error(const std::exception& exception);

/// "SOURCE:LINE:COLUMN: message".
std::string describe(std::string_view source, const Error& error);

}  // namespace gridlight
