package ui

import (
	"strings"
	"unicode"

	"ttyrant/frontend/cells"
)

// bigRows is the height of big text: five pixels, in half blocks.
const bigRows = 3

const bigChars = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ "

// bigFont has five rows for each of bigChars, run together.
var bigFont = [len(bigChars)]string{
	"####.##.##.####", ".#.##..#..#.###", "###..#####..###", "###..#.##..####", "#.##.####..#..#",
	"####..###..####", "####..####.####", "###..#..#..#..#", "####.#####.####", "####.####..####",
	".##.#..######..##..#", "###.#..####.#..####.", ".####...#...#....###", "###.#..##..##..####.",
	"#####...###.#...####", "#####...###.#...#...", ".####...#.###..#.###", "#..##..######..##..#",
	"###.#..#..#.###", "...#...#...##..#.##.", "#..##.#.##..#.#.#..#", "#...#...#...#...####",
	"#...###.###.#.##...##...#", "#..###.##.###..##..#", ".##.#..##..##..#.##.", "###.#..####.#...#...",
	".##.#..##..##.#..#.#", "###.#..####.#.#.#..#", ".####....##....####.", "#####..#....#....#....#..",
	"#..##..##..##..#.##.", "#...##...##...#.#.#...#..", "#...##...##.#.###.###...#", "#...#.#.#...#...#.#.#...#",
	"#...#.#.#...#....#....#..", "####...#.##.#...####", "..........",
}

func bigGlyph(r rune) (pixels string, width int) {
	if i := strings.IndexRune(bigChars, unicode.ToUpper(r)); i >= 0 {
		return bigFont[i], len(bigFont[i]) / 5
	}
	return "", 0
}

// bigWidth returns the columns that text takes in big letters, or false if the font lacks one.
func bigWidth(text string) (int, bool) {
	total := -1
	for _, r := range text {
		_, width := bigGlyph(r)
		if width == 0 {
			return 0, false
		}
		total += width + 1
	}
	return total, true
}

// drawBig draws text on a panel, glowing toward its top, and returns the column after it.
func drawBig(buf *cells.Buffer, x, y int, text string, color cells.Color) int {
	for _, r := range text {
		pixels, width := bigGlyph(r)
		inked := func(col, row int) bool { return row < 5 && pixels[row*width+col] == '#' }
		for row := range bigRows {
			style := ink(cells.Mix(color, white, 45*(bigRows-1-row)))
			for col := range width {
				buf.Put(x+col, y+row, halfBlock(inked(col, 2*row), inked(col, 2*row+1)), style)
			}
		}
		x += width + 1
	}
	return x
}
