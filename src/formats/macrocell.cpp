// Macrocell stores a quadtree, a node a line, numbered from 1. A leaf is 8 x 8 cells, as in `.**$**$.*$`; any
// other is `level nw ne sw se`, with 0 for an empty quarter. The last node is the root.
//
// A few lines can claim any number of cells, so each node's box is worked out before a cell is visited.
#include <array>
#include <deque>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "formats/damage.hpp"
#include "formats/lines.hpp"
#include "formats/pattern.hpp"

namespace gridlight::formats {
namespace {

constexpr int leaf_level = 3;
constexpr int leaf_side = 1 << leaf_level;
constexpr int highest_level = 60;

/// Twice the leaves of the largest board, which leaves room for the nodes above them.
constexpr std::size_t most_nodes = 2 * max_lights / (leaf_side * leaf_side);

struct Node {
  int level = leaf_level;
  std::array<std::uint32_t, 4> quarters = {};
  std::string_view line;
  Extent live;
};

/// It grows without being copied, which would take too long to wait for.
using Nodes = std::deque<Node>;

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
    read_picture_row(text, row, {corner.x, corner.y + y}, '.', live);
    line.remove_prefix(row.size() + 1);
  }
}

Node read_node(std::string_view text, std::string_view line, const Nodes& nodes) {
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
  if (level > highest_level) throw far_past_limit(text, line, "tree");
  node.level = static_cast<int>(level);
  for (std::size_t quarter = 0; quarter < 4; ++quarter) {
    const std::string_view place = trim(rest);
    const auto number = static_cast<std::size_t>(take_coordinate(text, rest));
    if (number >= nodes.size() || (number != 0 && nodes[number].level != level - 1))
      throw error_at(text, place, "this is not the number of an earlier node of the level below");
    node.quarters[quarter] = static_cast<std::uint32_t>(number);
    if (const Extent& live = nodes[number].live; !live.empty()) {
      const auto [x, y] = corner_of_quarter({}, node.level, quarter);
      node.live.include({live.left + x, live.top + y, live.right + x, live.bottom + y});
    }
  }
  if (!trim(rest).empty())
    throw error_at(text, trim(rest), "a node has a level and four quarters, and no more");
  return node;
}

void walk(std::string_view text, const Nodes& nodes, const Node& node, Position corner,
          const LiveCells& live) {
  if (node.live.empty()) return;
  if (node.level == leaf_level) return read_leaf(text, node.line, corner, live);
  for (std::size_t quarter = 0; quarter < 4; ++quarter)
    walk(text, nodes, nodes[node.quarters[quarter]], corner_of_quarter(corner, node.level, quarter), live);
}

}  // namespace

Pattern parse_macrocell(std::string_view text, const Job& job) {
  Pattern pattern;
  Nodes nodes(1);
  std::vector<bool> is_used(1, true);
  for (Lines lines(text, job); lines;) {
    std::string_view line = lines.take();
    if (line.starts_with("#FRAME"))
      throw error_at(text, line, "timelines are not supported; save one frame in Golly");
    if (take_prefix(line, "#R")) {
      pattern.count_other(line);
      pattern.rule = trim(line);
    } else if (take_prefix(line, "#G ")) {
      pattern.count_other(line);
      pattern.remarks.extended_keys = " Gen=" + std::string(trim(line));
    } else if (line.starts_with('#')) {
      pattern.keep_as_rle(lines.untrimmed());
    } else if (line.starts_with("[M2]")) {
      pattern.count_other(line);
    } else if (!line.empty()) {
      if (nodes.size() > most_nodes)
        throw error_at(text, line, "the tree has more nodes than any board within the limits needs");
      nodes.push_back(read_node(text, line, nodes));
      check_extent(nodes.back().live, text, line);
      is_used.push_back(false);
      for (const std::size_t quarter : nodes.back().quarters) is_used[quarter] = true;
    }
  }
  // The format has no closing mark, but a whole tree has one root.
  if (std::ranges::count(is_used, false) > 1)
    throw CutOff(text, "the tree has no single root, so the file is cut off; copy it again");

  // Golly centres the root, one row lower than it would an RLE.
  const std::int64_t half = std::int64_t{1} << (nodes.back().level - 1);
  pattern.origin = {-half, 1 - half};
  pattern.live = nodes.back().live;
  pattern.each_run = [text, tree = std::move(nodes)](const LiveCells& live, const Job& /*job*/) {
    walk(text, tree, tree.back(), {}, live);
  };
  return pattern;
}

}  // namespace gridlight::formats
