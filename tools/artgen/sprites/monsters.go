package main

// monsters lists the figures that move and die, and the animations of each.
func monsters() []design {
	monster := func(name string, draw func(pen, pose), strike clip) design {
		return design{name: name, scale: pixelsPerTile, draw: draw, clips: []clip{
			{idle, 1, 5}, {walk, 4, 5}, {windup, 2, 1}, strike, {pain, 1, 1}, {die, 5, 1},
		}}
	}
	// Small monsters that come right up to the player have more pixels a tile, and the largest fewer.
	scaled := func(d design, k float64) design { d.scale *= k; return d }
	strike := clip{attack, 2, 1}
	// The tyrant's later moods always face the viewer, and leave his death to the first.
	faceOn := []clip{{idle, 1, 1}, {walk, 4, 1}, {windup, 2, 1}, strike, {pain, 1, 1}}
	return []design{
		scaled(monster("imp", imp, strike), 1.2),
		scaled(monster("hound", hound, strike), 1.4),
		scaled(monster("spectre", spectre, strike), 1.2),
		monster("charger", charger, clip{attack, 2, 5}), // its rush is seen from the side
		scaled(monster("watchdog", watchdog, strike), .62),
		monster("revenant", revenant, strike),
		monster("gazer", gazer, strike),
		monster("warlock", warlock, strike),
		monster("glutton", glutton, strike),
		scaled(monster("baron", baron, strike), .9),
		scaled(monster("tyrant", smug.tyrant, strike), .75),
		{name: "tyrant_angry", scale: .6 * pixelsPerTile, draw: angry.tyrant, clips: faceOn},
		{name: "tyrant_afraid", scale: .6 * pixelsPerTile, draw: afraid.tyrant, clips: faceOn},
		{name: "dummy", scale: pixelsPerTile, draw: dummy, clips: []clip{{idle, 1, 1}, {pain, 1, 1}, {die, 5, 1}}},
		{name: "marine", scale: 1.2 * pixelsPerTile, draw: marine, clips: []clip{
			{idle, 1, 5}, {walk, 4, 5}, {attack, 2, 5}, {pain, 1, 1}, {die, 5, 1},
		}},
	}
}
