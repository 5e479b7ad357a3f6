/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "figures.h"

#define CROSS "english:.../.x./..xxx../...x.../...x.../.../..."
#define PLUS "english:.../.x./...x.../.xxxxx./...x.../.x./..."
#define FIREPLACE "english:xxx/xxx/..xxx../..x.x../......./.../..."
#define PYRAMID "english:.../.x./..xxx../.xxxxx./xxxxxxx/.../..."
#define ROW_OF_THREE "square-36:....../.xx.../..x.../..x.../....../......"
#define THREE "b2-d2 c4-c2 d2-b2"
#define TO_A_SIX "d2-d4 b3-d3 d4-d2 f3-d3 e5-e3 d3-f3 "
#define TO_THE_L                                                                                   \
  TO_A_SIX "c1-c3 e1-c1 c4-c2 c1-c3 e2-c2 c2-c4 g5-e5 f3-f5 g3-g5 e6-e4 g5-e5 e4-e6 "              \
           "e7-e5 d5-f5 c6-e6 c7-e7 e7-e5 f5-d5 "
#define ROUTE TO_THE_L "c4-c6 a5-c5 a3-a5 d5-b5 a5-c5 c6-c4 b4-d4"
#define CHAIN "hop-hexagon:1.2/..2./12.11/.12./.1."
#define RACE "hop-diamond:1/12/.32/2131/331/23/1"
#define HOUSE "english:.../.x./..xxx../..xxx../......./.../..."
#define FORK "d2,d3,d4,c5,e5"
#define DIAMOND "diamond-13:x/xxx/xxxxx/xx./x"
#define SMALL 160
#define MEDIUM 220
#define LARGE 320

static const Figure figures[] = {
  { "jump", MEDIUM, { { "english", .next = "d2-d4" }, { "english", "d2-d4" } } },
  { "perfect",
    MEDIUM,
    { { CROSS, "d3-f3 d5-d3 c3-e3 f3-d3", .next = "d2-d4", .target = "d4" },
      { CROSS, "d3-f3 d5-d3 c3-e3 f3-d3 d2-d4", .target = "d4" } } },
  { "select", MEDIUM, { { CROSS, .selected = "d3" } } },
  { "cursor", LARGE, { { "english", .cursor = "d2", .shows_names = TRUE } } },
  { "finishes", MEDIUM, { { "english", .shows_finishes = TRUE, .target = "d4" } } },
  { "boards-english-french", SMALL, { { "english" }, { "french" } } },
  { "boards-wiegleb-asymmetric", SMALL, { { "wiegleb" }, { "asymmetric" } } },
  { "boards-diamond-square", SMALL, { { "diamond-41" }, { "square-36" } } },
  { "boards-triangles", SMALL, { { "triangle-15" }, { "triangle-21" } } },
  { "boards-hexagons", SMALL, { { "hexagon-37" }, { "think-and-jump" } } },
  { "stranded", MEDIUM, { { "english", "d2-d4 d5-d3 b4-d4 e4-c4 g4-e4 d7-d5" } } },
  { "row-of-three",
    SMALL,
    { { ROW_OF_THREE, .next = "b2-d2", .plan = THREE },
      { ROW_OF_THREE, "b2-d2", .next = "c4-c2", .plan = THREE },
      { ROW_OF_THREE, "b2-d2 c4-c2", .next = "d2-b2", .plan = THREE },
      { ROW_OF_THREE, THREE } } },
  { "six-and-l",
    MEDIUM,
    { { "english", TO_A_SIX, .next = "c1-c3", .plan = ROUTE },
      { "english", TO_THE_L, .next = "c4-c6", .plan = ROUTE } } },
  { "hint",
    MEDIUM,
    { { "english", .plan = ROUTE }, { "english", .next = "d2-d4", .plan = ROUTE } } },
  { "practice", MEDIUM, { { CROSS, .selected = "d3", .judges_landings = TRUE } } },
  { "review", MEDIUM, { { CROSS, .next = "d3-f3", .fatal = "d4-d6" } } },
  { "patterns",
    SMALL,
    { { PLUS, .target = "d4" }, { FIREPLACE, .target = "d4" }, { PYRAMID, .target = "d4" } } },
  { "diagonal", MEDIUM, { { DIAMOND, .next = "b2-d4" }, { DIAMOND, "b2-d4" } } },
  { "pattern",
    MEDIUM,
    { { HOUSE, .next = "c3-c5", .pattern = FORK }, { HOUSE, "c3-c5 e3-e5", .pattern = FORK } } },
  { "colours", LARGE, { { "think-and-jump@d4", .overlay = PW_OVERLAY_COLOURS } } },
  { "resource", LARGE, { { "think-and-jump@b2", .overlay = PW_OVERLAY_RESOURCE } } },
  { "pop", MEDIUM, { { CHAIN, .next = "a3-c3" }, { CHAIN, "a3-c3" } } },
  { "shapes",
    SMALL,
    { { "hop-star:./3231/122/3211/3" }, { "hop-donut:12./2121/..11/1122/212" }, { RACE } } },
  { "race", MEDIUM, { { RACE, "a1-a3" }, { RACE, "c3-a3", .is_ghost = TRUE } } },
  { "standing-line", MEDIUM, { { CHAIN, .edited = "c3" } } },
};

const Figure *
figures_list (gsize *n_figures)
{
  *n_figures = G_N_ELEMENTS (figures);
  return figures;
}
