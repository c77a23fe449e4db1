package level

import (
	"ttyrant/world/grid"
	"ttyrant/world/rules"
)

// layTunnels finds where the bonus appears, and each tunnel's mouth that leads nowhere.
func (b *build) layTunnels() {
	for n, i := range b.find(func(m *rules.Mark) bool { return m.Bonus }) {
		b.level.Bonus = b.centre(i)
		if n > 0 {
			b.problems.add(b.problem(i, "the map already has a place for the bonus"))
		}
	}
	if len(b.problems) > 0 {
		return
	}
	for _, i := range b.find(func(m *rules.Mark) bool { return m.Wrap }) {
		for _, heading := range grid.Headings {
			x, y := b.place(i)
			dx, dy := grid.Step(heading)
			if x, y = x-dx, y-dy; b.level.Contains(x, y) && !solid(b.mark(b.level.Index(x, y))) &&
				built(b.mark(b.level.Index(b.level.Next(x, y, heading)))) {
				b.problems.add(b.problem(i, "this tunnel needs another `wrap` wall across the map from it, with floor in front"))
			}
		}
	}
}
