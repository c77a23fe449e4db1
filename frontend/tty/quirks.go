package tty

import (
	"fmt"
	"slices"
	"strings"
)

// This file holds what no query tells, and so goes by the terminal's name.

// product is a terminal's name in lower case, and its major and minor version.
type product struct {
	name    string
	version [2]int
}

// parseProduct reads an answer to XTVERSION, such as "kitty(0.40.1)" or "ghostty 1.2.0".
func parseProduct(answer string) product {
	name, version, _ := strings.Cut(strings.Replace(answer, "(", " ", 1), " ")
	p := product{name: strings.ToLower(name)}
	_, _ = fmt.Sscanf(version, "%d.%d", &p.version[0], &p.version[1]) // what is missing stays zero
	return p
}

// firstWithOctants is the version from which a terminal draws octants itself. VTE 0.78 calls itself 7800.
var firstWithOctants = map[string][2]int{"kitty": {0, 40}, "ghostty": {1, 2}, "foot": {1, 20}, "vte": {7800, 0}}

func drawsOctants(name string) bool {
	p := parseProduct(name)
	first, known := firstWithOctants[p.name]
	return known && slices.Compare(p.version[:], first[:]) >= 0
}

func takesBlocksFromFont(name string) bool {
	return slices.Contains([]string{"apple_terminal", "mlterm"}, parseProduct(name).name)
}

// freesKittyImages lists the terminals that bear a stream of images. iTerm2 keeps
// a texture for each one ever sent, which is gigabytes a minute.
func freesKittyImages(name string) bool {
	return slices.Contains([]string{"kitty", "ghostty"}, parseProduct(name).name)
}
