#include "check/program/numbers.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "base/text.hpp"
#include "check/colours.hpp"
#include "check/labels.hpp"

namespace gridlight::check {
namespace {

std::string_view take_while(std::string_view& text, bool (*belongs)(char)) {
  const std::string_view taken(text.begin(), std::ranges::find_if_not(text, belongs));
  text.remove_prefix(taken.size());
  return taken;
}

/// Bytes past ASCII are letters here, for the sake of µs and of other languages.
bool is_in_word(char c) { return is_letter(c) || static_cast<unsigned char>(c) > 127; }

bool is_one_of(std::string_view word, std::initializer_list<std::string_view> words) {
  return std::ranges::count(words, word) > 0;
}

bool is_unit_of_time(std::string_view word) {
  return is_one_of(word, {"ns", "us", "µs", "μs", "ms", "s", "m", "min", "sec", "secs"}) ||
         word.ends_with("seconds") || is_one_of(word, {"nanos", "micros", "millis", "minutes"});
}

bool speaks_of_time(std::string_view word) {
  return (word.size() > 1 && is_unit_of_time(word)) || word.ends_with("time") ||
         is_one_of(word, {"took", "elapsed", "duration", "timing"});
}

/// Stands for any spelling of a part's name.
const char* word_for(Part part) { return part == Part::one ? "<1>" : "<2>"; }

struct Token {
  std::int64_t value = 0;
  bool is_whole = true;  ///< no fraction, and no time of day
  bool has_unit = false;
};

/// Removes the number that starts `text`. Commas group its digits only up to `largest`, since 814,924 is two
/// answers.
Token take_token(std::string_view& text, std::int64_t largest) {
  const auto value_of = [](std::string_view digits) {
    return parse_integer<std::int64_t>(digits).value_or(std::numeric_limits<std::int64_t>::max());
  };
  const auto take_digits_after = [](std::string_view& rest, char mark) {
    if (rest.size() < 2 || rest[0] != mark || !is_digit(rest[1])) return std::string_view();
    rest.remove_prefix(1);
    return take_while(rest, is_digit);
  };
  Token token = {value_of(take_while(text, is_digit))};
  for (std::string_view rest = text; token.value <= largest; text = rest) {
    const std::string_view group = take_digits_after(rest, ',');
    if (group.size() != 3 || token.value * 1000 + value_of(group) > largest) break;
    token.value = token.value * 1000 + value_of(group);
  }
  if (std::string_view rest = text;
      !take_digits_after(rest, ':').empty() && !take_digits_after(rest, ':').empty()) {
    text = rest;
    token.is_whole = false;
  }
  if (const std::string_view fraction = take_digits_after(text, '.'); !fraction.empty() && fraction != "0")
    token.is_whole = false;

  std::string_view rest = text;
  take_while(rest, is_blank);
  token.has_unit = is_unit_of_time(take_while(rest, is_in_word));
  if (token.has_unit) text = rest;
  return token;
}

/// The numbers of one line, each with the words before it, in which # stands for an earlier number.
struct Line {
  std::vector<std::pair<std::string, Number>> numbers;
  std::optional<Part> label;   ///< the last
  bool has_no_number = false;  ///< what follows the label is a language's word for that
};

Line read_line(std::string_view as_printed, std::optional<Part> heading, std::int64_t largest) {
  constexpr std::size_t most_numbers = 12;
  constexpr std::size_t most_letters = 80;
  const std::string text = lower_case(as_printed);
  Line line;
  std::string words;
  bool is_about_time = false;
  for (std::string_view rest = text; !rest.empty();) {
    if (const auto label = take_label(rest)) {
      line.label = label;
      words = word_for(*label);
      is_about_time = false;
    } else if (is_in_word(rest.front())) {
      const std::string_view word = take_while(rest, is_in_word);
      take_while(rest, is_digit);
      is_about_time |= speaks_of_time(word);
      line.has_no_number =
          line.label && line.numbers.empty() && is_one_of(word, {"nan", "undefined", "inf", "infinity"});
      if (words.size() < most_letters) words += word;
    } else if (is_digit(rest.front())) {
      const std::string_view before(text.data(), rest.data());
      const bool is_negative =
          before.ends_with('-') && (before.size() == 1 || is_among(before[before.size() - 2], " :=([,"));
      const Token token = take_token(rest, largest);
      const bool is_timing = std::exchange(is_about_time, false) || token.has_unit;
      if (!token.is_whole) continue;
      // More are a row of a board, or a list.
      if (line.numbers.size() == most_numbers) return {};
      line.numbers.emplace_back(is_timing ? words + '~' : words,
                                Number{.value = is_negative ? -token.value : token.value,
                                       .label = line.label ? line.label : heading,
                                       .is_labelled_on_its_line = line.label.has_value(),
                                       .looks_like_timing = is_timing});
      if (!is_timing) words += '#';
    } else {
      rest.remove_prefix(1);
    }
  }
  return line;
}

bool is_row_of_bits(std::string_view line, int width) {
  constexpr int least_width = 3;
  return width >= least_width && line.find_first_not_of("01 ,[]") == std::string_view::npos &&
         std::ranges::count_if(line, is_digit) == width &&
         (width > least_width || line.size() > least_width || line.front() == '0');
}

}  // namespace

Numbers::Numbers(std::string_view out, std::string_view err, Size grid, bool is_whole) : is_whole_(is_whole) {
  read(err, true, grid);
  read(out, false, grid);
}

void Numbers::read(std::string_view text, bool is_stderr, Size grid) {
  constexpr std::size_t longest_quote = 160;
  // A program that counts a tile once for each heading stays below this.
  const std::int64_t largest = 4 * grid.area();
  const std::string plain = without_colours(text);
  const std::string stream = is_stderr ? "!" : "";
  std::optional<Part> heading;
  for (std::string_view rest = plain; !rest.empty();) {
    const std::string_view printed = take_line(rest);
    if (std::ranges::none_of(printed, [](char c) { return is_digit(c) || is_letter(c); }) ||
        is_row_of_bits(printed, grid.width))
      continue;
    Line line = read_line(printed, heading, largest);
    if (line.has_no_number && line.numbers.empty())
      lines_without_number_[*line.label] = printable(trim(printed), longest_quote);
    const std::string lead = heading && !line.label ? stream + word_for(*heading) : stream;
    for (auto& [words, number] : line.numbers) {
      number.order = count_++;
      number.is_on_stderr = is_stderr;
      number.line = printable(trim(printed), longest_quote);
      add(lead + words, number);
      if (!number.looks_like_timing) add(stream + '*', number);
    }
    const bool has_result =
        std::ranges::any_of(line.numbers, [](const auto& each) { return !each.second.looks_like_timing; });
    // A heading stands alone, and labels the next line with a number. "Part 1 took 3 ms" is none.
    const bool is_heading = line.label && line.numbers.empty() &&
                            std::ranges::count_if(printed, is_digit) <= 3 &&
                            !is_among('.', trim(printed, ". "));
    if (line.label || has_result) heading = is_heading ? line.label : std::nullopt;
  }
}

void Numbers::add(const std::string& words, const Number& number) {
  constexpr std::size_t most_series = 500;
  if (series_.size() >= most_series && !number.label && !series_.contains(words)) return;
  Series& series = series_[words];
  ++series.count;
  if (series.numbers.size() == longest_short_series)
    series.numbers.erase(series.numbers.begin() + longest_short_series / 2);
  series.numbers.push_back(number);
}

const Number* Numbers::at(const Slot& slot) const {
  const auto found = series_.find(slot.words);
  if (found == series_.end() || (slot.position < 0 && !is_whole_)) return nullptr;
  const auto& [count, numbers] = found->second;
  const auto reach = static_cast<int>(count <= longest_short_series ? count : longest_short_series / 2);
  if (slot.position >= reach || slot.position < -reach) return nullptr;
  return &numbers[slot.position < 0 ? std::ssize(numbers) + slot.position : slot.position];
}

std::size_t Numbers::length_of_series(const Slot& slot) const {
  const auto found = series_.find(slot.words);
  return found != series_.end() ? found->second.count : 0;
}

std::vector<Slot> Numbers::slots() const {
  std::vector<Slot> slots;
  for (const auto& [words, series] : series_) {
    const bool is_long = series.count > longest_short_series;
    const auto count = static_cast<int>(series.count);
    for (int position = is_long ? -2 : -count; position < (is_long ? 1 : count); ++position)
      if (position >= 0 || is_whole_) slots.push_back({words, position});
  }
  return slots;
}

}  // namespace gridlight::check
