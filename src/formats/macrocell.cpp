// Macrocell stores a quadtree, a node a line, numbered from 1. A leaf is 8 x 8 cells, as in `.**$**$.*$`; any
// other is `level nw ne sw se`, with 0 for an empty quarter. The last node is the root.
//
// A few lines can claim any number of cells, so each node's box is worked out before a cell is visited.
#include <fmt/core.h>

#include <array>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "formats/damage.hpp"
#include "formats/pattern.hpp"

namespace gridlight::formats {
namespace {

constexpr int leaf_level = 3;
constexpr int leaf_side = 1 << leaf_level;
constexpr int highest_level = 60;

struct Node {
  int level = leaf_level;
  std::array<std::size_t, 4> quarters = {};
  std::string_view line;
  Extent live;
};

Position corner_of_quarter(Position corner, int level, std::size_t quarter) {
  const std::int64_t half = std::int64_t{1} << (level - 1);
  return {corner.x + (quarter % 2 == 1 ? half : 0), corner.y + (quarter >= 2 ? half : 0)};
}

void read_leaf(std::string_view text, std::string_view line, Position corner, const LiveCells& live) {
  for (int y = 0; !line.empty(); ++y) {
    const std::string_view row = line.substr(0, line.find('$'));
    if (y >= leaf_side || row.size() > leaf_side)
      throw error_at(text, row, "this leaf is larger than 8 x 8 cells");
    if (row.size() == line.size())
      throw error_at(text, line.substr(line.size()), "this leaf is cut off before its '$'");
    read_picture_row(text, row, {corner.x, corner.y + y}, live);
    line.remove_prefix(row.size() + 1);
  }
}

Node read_node(std::string_view text, std::string_view line, const std::vector<Node>& nodes) {
  Node node{.line = line, .live = {}};
  if (!is_digit(line.front())) {
    read_leaf(text, line, {}, [&](Position first, std::int64_t count, std::string_view /*source*/) {
      node.live.include({first.x, first.y, first.x + count, first.y + 1});
    });
    return node;
  }

  std::string_view rest = line;
  const std::int64_t level = take_coordinate(text, rest);
  if (level <= leaf_level) throw error_at(text, line, "patterns with more than two states are not supported");
  if (level > highest_level)
    throw error_at(text, line,
                   fmt::format("this tree is far past the limit of {} cells a side", with_commas(max_side)));
  node.level = static_cast<int>(level);
  for (std::size_t quarter = 0; quarter < 4; ++quarter) {
    const std::string_view place = trim(rest);
    const auto number = static_cast<std::size_t>(take_coordinate(text, rest));
    if (number >= nodes.size() || (number != 0 && nodes[number].level != level - 1))
      throw error_at(text, place, "this is not the number of an earlier node of the level below");
    node.quarters[quarter] = number;
    if (const Extent& live = nodes[number].live; !live.empty()) {
      const auto [x, y] = corner_of_quarter({}, node.level, quarter);
      node.live.include({live.left + x, live.top + y, live.right + x, live.bottom + y});
    }
  }
  if (!trim(rest).empty())
    throw error_at(text, trim(rest), "a node has a level and four quarters, and no more");
  return node;
}

void walk(std::string_view text, const std::vector<Node>& nodes, const Node& node, Position corner,
          const LiveCells& live) {
  if (node.live.empty()) return;
  if (node.level == leaf_level) return read_leaf(text, node.line, corner, live);
  for (std::size_t quarter = 0; quarter < 4; ++quarter)
    walk(text, nodes, nodes[node.quarters[quarter]], corner_of_quarter(corner, node.level, quarter), live);
}

}  // namespace

Pattern parse_macrocell(std::string_view text) {
  Pattern pattern;
  std::vector<Node> nodes(1);
  std::vector<bool> is_used(1, true);
  for (std::string_view rest = text; !rest.empty();) {
    std::string_view line = trim(take_line(rest));
    if (take_prefix(line, "#R")) {
      pattern.rule = trim(line);
    } else if (take_prefix(line, "#C") || take_prefix(line, "#D") || take_prefix(line, "#N")) {
      pattern.add_comment(line);
    } else if (line.starts_with("#FRAME")) {
      throw error_at(text, line, "timelines are not supported; save one frame in Golly");
    } else if (!line.empty() && !line.starts_with('#') && !line.starts_with("[M2]")) {
      nodes.push_back(read_node(text, line, nodes));
      is_used.push_back(false);
      for (const std::size_t quarter : nodes.back().quarters) is_used[quarter] = true;
    }
  }
  // The format has no closing mark, but a whole tree has one root.
  if (std::ranges::count(is_used, false) > 1)
    throw error_at(text, text.substr(text.size()),
                   "the tree has no single root, so the file is cut off; copy it again");

  // Golly centres the root, one row lower than it would an RLE.
  const std::int64_t half = std::int64_t{1} << (nodes.back().level - 1);
  pattern.origin = {-half, 1 - half};
  pattern.live = nodes.back().live;
  pattern.each_run = [text, tree = std::move(nodes)](const LiveCells& live) {
    walk(text, tree, tree.back(), {}, live);
  };
  return pattern;
}

}  // namespace gridlight::formats
