#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "check/mistakes/catalogue.hpp"

namespace gridlight::check {
namespace {

using Variants = std::vector<Variant>;

constexpr Point nowhere = {-1, -1};

// The neighbours

Variants wrong_neighbours() {
  constexpr std::array<std::string_view, 9> names = {"above left",  "above", "above right",
                                                     "to the left", "",      "to the right",
                                                     "below left",  "below", "below right"};
  constexpr std::array<int, 8> neighbours = {0, 1, 2, 3, 5, 6, 7, 8};
  Variants variants;
  const auto add = [&](std::initializer_list<std::pair<int, std::uint8_t>> weights, std::string name) {
    LightRule rule;
    for (const auto& [neighbour, weight] : weights) rule.weights[neighbour] = weight;
    variants.push_back({rule, std::move(name)});
  };
  for (const int neighbour : neighbours) {
    add({{neighbour, 0}}, fmt::format("the one {} is missed", names[neighbour]));
    add({{neighbour, 2}}, fmt::format("the one {} counts twice", names[neighbour]));
    add({{neighbour, 0}, {4, 1}},
        fmt::format("the light itself is read in place of the one {}", names[neighbour]));
    for (const int other : neighbours)
      if (other != neighbour)
        add({{neighbour, 0}, {other, 2}},
            fmt::format("the one {} is missed, and the one {} counts twice", names[neighbour], names[other]));
  }
  add({{0, 0}, {2, 0}, {6, 0}, {8, 0}}, "the four on the diagonals are missed");
  add({{1, 0}, {3, 0}, {5, 0}, {7, 0}}, "only the four on the diagonals count");
  add({{2, 0}, {5, 0}, {6, 0}, {7, 0}, {8, 0}}, "the offsets run from -1 to 0 only");
  return variants;
}

/// The rules in which births and survivals each have one range of neighbours, with one end as in Life, and
/// those that differ from Life for one number of neighbours.
Variants other_rules() {
  const auto range = [](int first, int last) {
    return static_cast<std::uint16_t>(low_bits(last + 1) & ~low_bits(first));
  };
  const lights::Rule life;
  std::vector<lights::Rule> rules = {{.born = life.survives, .survives = life.born}};
  for (int neighbours = 0; neighbours <= 8; ++neighbours) {
    const std::uint16_t bit = range(neighbours, neighbours);
    if (neighbours > 0) rules.push_back({.born = static_cast<std::uint16_t>(life.born ^ bit)});
    rules.push_back({.survives = static_cast<std::uint16_t>(life.survives ^ bit)});
  }
  for (const std::uint16_t born :
       {range(3, 3), range(2, 2), range(2, 3), range(4, 4), range(3, 4), range(3, 8), range(1, 3)})
    for (const std::uint16_t survives :
         {range(2, 3), range(2, 2), range(3, 3), range(1, 2), range(1, 3), range(0, 3), range(2, 4),
          range(3, 4), range(1, 4), range(2, 8), range(0, 8), std::uint16_t{0}})
      if (std::ranges::count(rules, lights::Rule{born, survives}) == 0) rules.push_back({born, survives});
  std::erase(rules, life);

  Variants variants;
  const auto numbers = [](std::uint16_t set) {
    std::string words;
    for (int count = 0; count <= 8; ++count)
      if ((set >> count & 1) != 0)
        words += fmt::format("{}{}", words.empty() ? "" : set >> count == 1 ? " or " : ", ", count);
    return words.empty() ? "no number of" : words;
  };
  for (const lights::Rule rule : rules)
    variants.push_back(
        {LightRule{.rule = rule},
         fmt::format("{}: in yours a light turns on with {} neighbours, and stays on with {}", name_of(rule),
                     numbers(rule.born), rule.survives == 0 ? "none" : numbers(rule.survives))});
  return variants;
}

// The edges

Point far_side_if_negative(Point place, Size size) {
  return {place.x < 0 ? size.width - 1 : place.x, place.y < 0 ? size.height - 1 : place.y};
}

Point in_flat_array(Point place, Size size) {
  const std::int64_t index = std::int64_t{place.y} * size.width + place.x;
  if (index < 0) return nowhere;
  return {static_cast<int>(index % size.width), static_cast<int>(index / size.width)};
}

void for_each_on(const Sides& sides, Size size, auto visit) {
  for (const beams::Side side : sides.sides)
    for (int index = 0; index < entries_on(side, size); ++index)
      visit(beams::first_tile({side, index}, size));
}

Variants lost_edges() {
  Variants variants;
  for (const Sides& sides : likely_sets_of_sides()) {
    const auto add = [&](LightRule rule, std::string_view fate) {
      variants.push_back({std::move(rule), fmt::format("the lights on {} {}", sides.name(), fate)});
    };
    const auto unseen = [=](Point place, Size size) {
      return sides.rest_of(size).contains(place) ? place : nowhere;
    };
    const auto darken = [=](Board& board) {
      for_each_on(sides, board.size, [&](Point light) { board[light] = 0; });
    };
    const auto stay_dark = [=](Board& now, const Board& /*before*/) {
      darken(now);
      now.light_corners();
    };
    const auto stay = [=](Board& now, const Board& before) {
      for_each_on(sides, now.size, [&](Point light) { now[light] = before[light]; });
    };
    add({.reads = unseen}, "are not seen as neighbours");
    add({.after_step = stay}, "never change");
    add({.after_step = stay_dark}, "are off after a step");
    add({.reads = unseen, .after_step = stay_dark}, "are left out");
    add({.before_count = darken}, "are not counted");
  }
  return variants;
}

// The corners

void freeze_corners(Board& now, const Board& before) {
  for (const Point corner : now.corners) now[corner] = before[corner];
}

void keep_lit_corners(Board& now, const Board& before) {
  for (const Point corner : now.corners) now[corner] |= before[corner];
}

Variants missed_corners() {
  Variants variants;
  const auto add = [&](const std::function<bool(Point)>& is_missed, std::string name) {
    const auto at_start = [=](Board& board) {
      std::erase_if(board.corners, is_missed);
      board.light_corners();
    };
    variants.push_back({LightRule{.at_start = at_start}, std::move(name)});
  };
  for (const bool bottom : {false, true})
    for (const bool right : {false, true})
      add([=](Point corner) { return (corner.y > 0) == bottom && (corner.x > 0) == right; },
          fmt::format("the {} {} one", bottom ? "bottom" : "top", right ? "right" : "left"));
  add([](Point corner) { return corner.y > 0; }, "the two at the bottom");
  add([](Point corner) { return corner.x > 0; }, "the two at the right");
  add([](Point corner) { return (corner.x > 0) != (corner.y > 0); }, "the top right and the bottom left one");
  add([](Point corner) { return corner != Point{}; }, "all but the top left one");
  return variants;
}

Variant making(std::uint64_t steps) {
  return {LightRule{.steps = [=](std::uint64_t /*asked*/) { return steps; }}, counted(steps, "step")};
}

}  // namespace

std::vector<Mistake> light_mistakes() {
  using InPlace = LightRule::InPlace;
  const LightRule::Change light_corners = &Board::light_corners;

  return {
      {"in-place",
       "Lights change one by one",
       "Each light sees neighbours that have already changed in the same step. "
       "Look at whether you write into the board that you read, or into a shallow copy of it.",
       {{LightRule{.in_place = InPlace::by_rows}},
        {LightRule{.in_place = InPlace::by_columns}, "column by column"}}},
      {"edges-wrap",
       "The edges wrap round",
       "Lights on an edge count those on the opposite edge as neighbours. "
       "Look for a remainder in your neighbour lookup: beyond the board everything is off.",
       {{LightRule{.reads = wrapped}}}},
      {"negative-index-wraps",
       "A negative index reads the far side",
       "The top row and the left column see the bottom and the right, as index -1 does in Python. "
       "Look at your bounds test: catching an index error is not enough.",
       {{LightRule{.reads = far_side_if_negative}}}},
      {"rows-run-on",
       "Each row runs on into the next",
       "In a flat array, the last light of a row becomes a neighbour of the first light of the next. "
       "Look at your bounds test: it must check the column, not only the index.",
       {{LightRule{.reads = in_flat_array}}}},
      {"no-edges",
       "Lights spread beyond the board",
       "Lights are born outside the board, and are counted there. "
       "Look at where you add to your set of lights, and leave out those beyond the edges.",
       {{LightRule{.has_no_edges = true}}}},
      {"edge-off-by-one", "A first or last row or column counts as outside",
       "The lights along an edge are not treated like the others. "
       "Look at your bounds test and at the ranges of your loops: 0 is on the board, and so is the size less "
       "one.",
       lost_edges()},
      {"counts-itself",
       "A light is its own neighbour",
       "A light that is on counts itself, and so sees one neighbour too many. "
       "Look at your loop over the offsets, which must skip 0,0.",
       {{LightRule{.weights = {1, 1, 1, 1, 1, 1, 1, 1, 1}}}}},
      {"neighbour-wrong", "The eight neighbours are not each counted once",
       "An offset is missing from your list, or stands in it twice. "
       "Look at the signs of each offset, or make them with two loops from -1 to 1.",
       wrong_neighbours()},
      {"rule-misread", "The lights follow another rule",
       "A light should turn on with exactly 3 neighbours, and stay on with 2 or 3. "
       "Look at your conditions, and at where their comparisons end.",
       other_rules()},
      {"one-step-more",
       "One step too many",
       "The lights are counted one step later than asked. "
       "Look at the bounds of your loop over the steps, which may include both ends.",
       {{LightRule{.steps = [](std::uint64_t asked) { return asked + 1; }}}}},
      {"one-step-fewer",
       "One step too few",
       "The lights are counted one step earlier than asked. "
       "Look at the bounds of your loop, and at which of your two boards you count.",
       {{LightRule{.steps = [](std::uint64_t asked) { return std::max<std::uint64_t>(asked, 1) - 1; }}}}},
      {"steps-of-example",
       "The example's number of steps is left in",
       "The lights are counted after the few steps of the example. "
       "Look for that number in your loop, and raise it for the real input.",
       {making(4), making(5)}},
      {"corners-late",
       "The corners are lit too late",
       "The corners are turned on after each step, but not before the first. "
       "Look at where you read the input, and turn them on there too.",
       {{LightRule{.at_start = {}}}},
       Part::two},
      {"corners-frozen",
       "The corners keep their state from the input",
       "Nothing turns the corners on, so one that is off in the input starts off. "
       "Look at where you read the input, and turn all four on there.",
       {{LightRule{.at_start = {}, .after_step = freeze_corners}},
        {LightRule{.at_start = {}, .after_step = keep_lit_corners}, "until three neighbours turn one on"}},
       Part::two},
      {"corners-only-at-start",
       "The corners are lit only at the start",
       "The corners start on, but then follow the rule like any other light. "
       "Look at your step, which must turn them on again each time.",
       {{LightRule{.after_step = {}}}},
       Part::two},
      {"corners-only-at-end",
       "The corners are lit only at the end",
       "The corners are turned on just for the count, so their neighbours never see them stuck. "
       "Look at your loop: they must be on before the first step and after every one.",
       {{LightRule{.at_start = {}, .after_step = {}, .before_count = light_corners}}},
       Part::two},
      {"corners-not-after-last",
       "The corners are not lit after the last step",
       "The corners are turned on before each step, so the last step can turn them off. "
       "Look at the end of your loop, and turn them on once more before you count.",
       {{LightRule{.before_step = light_corners, .after_step = {}}}},
       Part::two},
      {"corner-missed", "Not all four corners are stuck",
       "Some corners follow the rule like any other light. "
       "Look at your four pairs of coordinates: each is 0 or the size less one.",
       missed_corners(), Part::two},
      {"continues-from-part-1",
       "Part 2 starts where Part 1 ended",
       "Part 2 runs on the board that Part 1 left behind. "
       "Look at whether Part 1 changes the input, and read it again or copy every row.",
       {{LightRule{.continues_from_part1 = true}},
        {LightRule{.continues_from_part1 = true, .at_start = {}},
         "and its corners are lit only after a step"}},
       Part::two},
  };
}

}  // namespace gridlight::check
