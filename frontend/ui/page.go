package ui

import (
	"ttyrant/frontend/cells"
	"ttyrant/world/scene"
)

// Page is what one screen says and offers. A [Menu] lays it out at any size.
type Page struct {
	Title string
	// Banner is a word or two in big letters, coloured by Mood.
	Banner string
	Mood   Mood
	// Text is wrapped to fit, and Facts follow it in one column or two.
	Text  string
	Facts []Fact
	// Meters follow the Facts, and then the Badges, on one row.
	Meters []Meter
	Badges []Badge
	// Quote is a line to be copied. It stands out above the Items.
	Quote string
	Items []Item
	// Credits roll above the Items. A line that starts with "# " is a heading.
	Credits []string
	// Footnote is shown where the chosen item has no Help.
	Footnote string
	// Keys are the hints on the bottom edge.
	Keys []Hint
	// Width is the columns that it would like, border included.
	Width int
	Place Place
	// Portrait is the figure for whoever draws the picture to put in the [PortraitArea].
	Portrait scene.Picture
}

// Mood is the colour of a page's banner.
type Mood uint8

// The moods.
const (
	Calm Mood = iota
	Grim
	Proud
)

// Place is where a page stands on the screen.
type Place uint8

// The places. UnderLogo has no title, and puts its help on the last rows.
// UnderView keeps low and short, to leave the picture in sight.
const (
	Centred Place = iota
	UnderLogo
	BesidePortrait
	UnderView
)

// PortraitPageCols is the width of a page that stands beside a portrait.
const PortraitPageCols = 44

// PortraitArea returns the cells to the right of such a page. It is empty if there is too little room.
func PortraitArea(cols, rows int) cells.Rect {
	const leastCols = 12
	width := min(cols-PortraitPageCols-2, 2*rows)
	if width < leastCols {
		return cells.Rect{}
	}
	return cells.Rect{X: (cols + PortraitPageCols - width) / 2, W: width, H: rows}
}

// Fact is a figure or a key, and what it stands for.
type Fact struct{ Label, Value string }

// Item is a row that can be chosen.
type Item struct {
	Label, Value string
	// Badges follow the Value, where there is room.
	Badges []Badge
	// Detail is always shown, under the Label.
	Detail string
	// Help explains it in a line.
	Help string
	// Choose runs on confirm or a click. Without it, those step the value forward.
	Choose func()
	// Adjust moves the value by a number of steps, on left and right.
	Adjust func(steps int)
	// A slider has Steps, and stands at step At.
	Steps, At int
	// Apart puts a blank row above it.
	Apart bool
	// Faint marks one that is off, empty or damaged.
	Faint bool
}
