package topdown_test

import (
	"strings"

	"ttyrant/components"
	"ttyrant/ecs/fixed"
	"ttyrant/world/grid"
	"ttyrant/world/scene"
)

// The largest maze that must fit 80x24.
const mazeMap = `
#############################
#.............#.............#
#o###.#######.#.#######.###o#
#.###.#######.#.#######.###.#
#...........................#
#.###.#.#############.#.###.#
#.....#.......#.......#.....#
#####.####### # #######.#####
#####.#     A         #.#####
#####.# ######-###### #.#####
#    .  #   B   C   #  .    #
#####.# ############# #.#####
#####.#       %   D   #.#####
#####.# ############# #.#####
#.............#.............#
#.###.#######.#.#######.###.#
#o..#.........@.........#..o#
###.#.#.#############.#.#.###
#.....#.......#.......#.....#
#.###########.#.###########.#
#...........................#
#############################`

const dungeonMap = `
####################
#    #####    ~~~ E#
# @  +   L    ~~~  #
#  k #####         #
##S#################
#    #
######`

// hillMap has cut corners, a pit, a mover, and floors that are so many quarters of a tile up.
const hillMap = `
##########
#/ 12288\#
#@ vv M88#
##########`

var red = scene.Key{Shape: components.Triangle, Color: 0xffff3030}

// parse builds a scene from a map, with every tile seen.
func parse(text string) *scene.Scene {
	rows := strings.Split(strings.TrimSpace(text), "\n")
	level := &grid.Level{Width: len(rows[0]), Height: len(rows), Tiles: []grid.Tile{
		{Shape: grid.Wall}, {Ceiling: 1}, {Shape: grid.Doorway, Ceiling: 1}, {Hazard: 1}, {Exit: true},
		{Ceiling: 1, Cut: grid.CutNW}, {Ceiling: 1, Cut: grid.CutNE}, {Ceiling: 1, Elevation: -fixed.One}, {Ceiling: 1, Mover: 1},
		{Ceiling: 1, Elevation: fixed.One / 4}, {Ceiling: 1, Elevation: fixed.Half}, {Ceiling: 1, Elevation: 2 * fixed.One},
	}}
	level.Cells = make([]uint16, level.Width*level.Height)
	s := &scene.Scene{Level: level, Seen: make([]bool, len(level.Cells))}
	for y, row := range rows {
		for x, r := range row {
			s.Seen[level.Index(x, y)] = true
			level.Cells[level.Index(x, y)] = place(s, x, y, r)
		}
	}
	return s
}

func place(s *scene.Scene, x, y int, r rune) (tile uint16) {
	b := scene.Billboard{Point: scene.Point{Vec: fixed.Centre(x, y)}, Role: scene.Pickup}
	switch r {
	case '#':
		return 0
	case ' ':
		return 1
	case '~':
		return 3
	case 'E':
		return 4
	case '/', '\\', 'v', 'M', '1', '2', '8':
		return 5 + uint16(strings.IndexRune(`/\vM128`, r))
	case '+', '-', 'L', 'S':
		s.Level.Doors = append(s.Level.Doors, grid.Door{X: x, Y: y, Secret: r == 'S'})
		s.Doors = append(s.Doors, scene.Door{})
		if r == 'L' {
			s.Doors[len(s.Doors)-1].Key = red
		}
		return 2
	case '@':
		b.Role, b.Viewer, s.Camera.Point = scene.Player, true, b.Point
	case 'k':
		b.Key = red
	case 'o':
		b.Height = fixed.One / 3
	case '%':
		b.Height = fixed.One / 2
	case 'A', 'B', 'C', 'D':
		b.Role, b.Facing = scene.Monster, fixed.QuarterTurn*fixed.Angle(r-'A')
		b.Tint = []components.Color{0xffff4040, 0xff40e080, 0xffc060ff, 0xffff9020}[r-'A']
	}
	s.Billboards = append(s.Billboards, b)
	return 1
}

func player(s *scene.Scene) *scene.Billboard {
	for i := range s.Billboards {
		if s.Billboards[i].Viewer {
			return &s.Billboards[i]
		}
	}
	return nil
}
