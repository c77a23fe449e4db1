package cells

import "strings"

// symbol is a character outside ASCII that the game's own text uses.
type symbol struct {
	r       rune
	standIn rune
	// bitmap is for screenshots: eight rows of eight pixels, top left first.
	bitmap uint64
}

var symbols = [...]symbol{
	{'♥', '*', 0x6cfefefe7c381000},
	{'♡', '.', 0x6c92828244281000},
	{'◆', '#', 0x10387cfe7c381000},
	{'♦', '#', 0x10387c7c7c381000},
	{'◇', '.', 0x1028448244281000},
	{'●', 'O', 0x387cfefefe7c3800},
	{'○', 'o', 0x3844828282443800},
	{'■', '#', 0xfefefefefefefe00},
	{'□', '.', 0xfe8282828282fe00},
	{'▮', '|', 0x7c7c7c7c7c7c7c7c},
	{'▯', '.', 0x7c4444444444447c},
	{'▲', '^', 0x101038387c7cfe00},
	{'▼', 'v', 0xfe7c7c3838101000},
	{'◀', '<', 0x020e3efe3e0e0200},
	{'▶', '>', 0x80e0f8fef8e08000},
	{'◄', '<', 0x00061e7e1e060000},
	{'►', '>', 0x0060787e78600000},
	{'▸', '>', 0x0020303830200000},
	{'←', '<', 0x102040fe40201000},
	{'↑', '^', 0x1038549210101010},
	{'→', '>', 0x100804fe04081000},
	{'↓', 'v', 0x1010101092543810},
	{'↕', 'I', 0x1038541010543810},
	{'↖', '\\', 0xf8c0a09088040200},
	{'↗', '/', 0x3e060a1222408000},
	{'↘', '\\', 0x804022120a063e00},
	{'↙', '/', 0x02048890a0c0f800},
	{'×', 'x', 0x0044281028440000},
	{'✗', 'X', 0xc6ee7c387ceec600},
	{'✓', '+', 0x0206048cd8702000},
	{'★', '*', 0x1038fe7c386c4400},
	{'☆', '.', 0x1028c644546c4400},
	{'☠', '!', 0x7cfe9292fe7c5400},
	{'·', '.', 0x0000001818000000},
	{'•', '*', 0x0000383838000000},
	{'…', '.', 0x0000000000009292},
	{'∞', '~', 0x00006c92926c0000},
	{'°', '\'', 0x3048483000000000},
	{'‹', '<', 0x0008102010080000},
	{'›', '>', 0x0020100810200000},
	{'–', '-', 0x0000007e00000000},
	{'—', '-', 0x000000ff00000000},
}

func findSymbol(r rune) *symbol {
	for i := range symbols {
		if symbols[i].r == r {
			return &symbols[i]
		}
	}
	return nil
}

// The box-drawing characters that have an arm in each direction.
const (
	armsLeft  = "─┐┘┤┬┴┼╮╯━═╗╝"
	armsRight = "─┌└├┬┴┼╭╰━═╔╚"
	armsUp    = "│└┘├┤┴┼╯╰┃║╚╝"
	armsDown  = "│┌┐├┤┬┼╭╮┃║╔╗"
)

func isBox(r rune) bool   { return r >= 0x2500 && r <= 0x257f }
func isBlock(r rune) bool { return r >= 0x2580 && r <= 0x259f || r >= 0x1fb00 && r <= 0x1fb3b }

// standIn returns the ASCII character that takes the place of r.
func standIn(r rune) rune {
	switch {
	case r <= '~':
		return r
	case strings.ContainsRune("─━═", r):
		return '-'
	case strings.ContainsRune("│┃║▏▎▕", r):
		return '|'
	case isBox(r):
		return '+'
	case r == '░':
		return '.'
	case r == '▒':
		return ':'
	case r == '▀' || r == '▔':
		return '"'
	case r >= '▁' && r <= '▄':
		return '_'
	case isBlock(r):
		return '#'
	}
	if s := findSymbol(r); s != nil {
		return s.standIn
	}
	return '?'
}
