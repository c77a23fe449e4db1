package level

import (
	"cmp"
	"slices"
	"strings"

	c "ttyrant/components"
	"ttyrant/ecs/fixed"
	"ttyrant/world/grid"
	"ttyrant/world/rules"
)

func angle(f rules.Facing) fixed.Angle { return fixed.Angle(f-rules.East) * fixed.QuarterTurn }

func (b *build) longestView(from int) rules.Facing {
	best, longest := rules.East, 0
	for side := range b.steps() {
		if length := b.view(from, side); length > longest {
			best, longest = rules.East+rules.Facing(side), length
		}
	}
	return best
}

// view counts the open tiles in a row on one side of a tile.
func (b *build) view(from, side int) (length int) {
	x, y := b.place(from)
	dx, dy := grid.Step(grid.Headings[side])
	for x, y = x+dx, y+dy; x >= 0 && x < b.width && y >= 0 && y < b.height && !built(b.mark(y*b.width+x)); x, y = x+dx, y+dy {
		length++
	}
	return length
}

// layTraps lists the traps. One in a wall fires from just in front of it.
func (b *build) layTraps() {
	const outOfWall = fixed.One * 6 / 10
	for _, i := range b.find(func(m *rules.Mark) bool { return m.Trap != nil }) {
		m := b.mark(i)
		facing := cmp.Or(m.Facing, b.longestView(i))
		trap := grid.Trap{Trap: *m.Trap, At: b.centre(i), Facing: angle(facing)}
		if built(m) {
			trap.At = trap.At.Add(trap.Facing.Unit().Scale(outOfWall))
		}
		if built(m) && b.view(i, int(facing-rules.East)) == 0 {
			b.problems.add(b.problem(i, "this trap needs open ground in front of it"))
		}
		b.level.Traps = append(b.level.Traps, trap)
	}
}

func (b *build) layThings() {
	_, distance := b.flood([]int{b.start}, func(m *rules.Mark) bool { return !solid(m) })
	for _, i := range b.find(holdsThing) {
		m := b.mark(i)
		facing := angle(m.Facing)
		if m.Facing == rules.AutoFacing {
			facing = b.approach(i, distance)
		}
		b.level.Things = append(b.level.Things, grid.Thing{
			Kind: grid.Kind{Monster: m.Monster, Pickup: m.Pickup, Prop: m.Prop, Weapon: m.Weapon},
			At:   b.centre(i), Facing: facing, MinTier: m.MinTier, MaxTier: m.MaxTier,
			OnSignal: m.OnSignal, Deaf: m.Deaf, Wander: m.Wander, Group: m.Group,
		})
	}
}

// approach returns the direction from which a player comes to tile i: that of
// the spot a few steps back along the shortest way from the start.
func (b *build) approach(i int, distance []int32) fixed.Angle {
	const stepsBack = 6
	from, steps := i, b.steps()
	for turn := range stepsBack {
		for side := range steps {
			if j := from + steps[(side+turn)%len(steps)]; distance[j] < distance[from] {
				from = j
				break
			}
		}
	}
	return b.centre(from).Sub(b.centre(i)).Angle()
}

func (b *build) planWaves() {
	w := b.source.Waves
	if w == nil {
		return
	}
	waves := &grid.Waves{Monsters: w.Monsters, First: w.First, Most: w.Most, Growth: w.Growth, Every: w.Every}
	for _, i := range b.find(func(m *rules.Mark) bool { return m.Gate }) {
		waves.Gates = append(waves.Gates, b.centre(i))
	}
	if len(waves.Gates) == 0 || len(waves.Monsters) == 0 {
		b.problems.add(keyProblem("waves need a monster, and a symbol on the map with `gate = true`", "waves"))
	}
	for _, t := range b.level.Things {
		if t.Pickup != 0 {
			waves.Supplies = append(waves.Supplies, t)
		}
	}
	b.level.Waves = waves
}

func (b *build) player() *rules.Player { return &b.rules.Players[cmp.Or(b.source.Player, 1)] }

// layFoundWeapons brings in the weapons that no level of the campaign holds:
// near the start in the level where they are found, and as gear after it.
func (b *build) layFoundWeapons(id c.LevelID, round int) {
	at := slices.IndexFunc(b.rules.Campaigns, func(run rules.Campaign) bool { return slices.Contains(run.Levels, id) })
	if at < 0 || b.source.Bare {
		return
	}
	run := &b.rules.Campaigns[at]
	number := round*len(run.Levels) + slices.Index(run.Levels, id) + 1
	var here []c.WeaponID
	for i := 1; i < len(b.rules.Weapons); i++ {
		w, weapon := &b.rules.Weapons[i], c.WeaponID(i)
		found := int(w.Found)
		if !run.Repeat {
			found = min(found, len(run.Levels))
		}
		switch {
		case w.Slot == 0 || found == 0 || found > number:
		case slices.Contains(b.player().Weapons, weapon) || b.survey.firstHolding(weaponIn{run, weapon}) < len(run.Levels):
		case found < number:
			b.level.Gear = append(b.level.Gear, grid.Kind{Weapon: weapon})
		default:
			here = append(here, weapon)
		}
	}
	if len(here) == 0 {
		return
	}
	spots := b.spotsNearStart()
	for n, weapon := range here {
		b.level.Things = append(b.level.Things, grid.Thing{Kind: grid.Kind{Weapon: weapon}, At: b.centre(spots[n%len(spots)])})
	}
}

// spotsNearStart lists free floor by its distance from a spot in the player's first view.
func (b *build) spotsNearStart() []int {
	order, _ := b.flood([]int{b.start}, func(m *rules.Mark) bool {
		return !built(m) && m.Prop == 0 && m.Hazard == 0 && !m.Exit && m.Teleport == 0 && m.Cut == rules.NoCorner
	})
	free := slices.DeleteFunc(order, func(i int) bool {
		return i == b.start || holdsThing(b.mark(i)) || tileAt(b.level, i).Elevation != tileAt(b.level, b.start).Elevation
	})
	if len(free) == 0 {
		return []int{b.start}
	}
	ahead := b.level.Start.Add(b.level.Facing.Unit().Scale(2 * fixed.One))
	free = free[:min(len(free), 2*len(b.rules.Weapons))]
	slices.SortStableFunc(free, func(i, j int) int {
		return cmp.Compare(b.centre(i).Sub(ahead).LenSquared(), b.centre(j).Sub(ahead).LenSquared())
	})
	return free
}

// holdsWeapon reports whether a level's map, or its generator, lays a weapon.
func holdsWeapon(r *rules.Rules, l *rules.Level, weapon c.WeaponID) bool {
	if l.Generate != nil {
		return slices.Contains(l.Generate.Weapons, weapon)
	}
	return draws(r, l, func(m rules.Mark) bool { return m.Weapon == weapon && m.Pickup == 0 })
}

// draws reports whether a level's map or overlay has a symbol that passes a test.
func draws(r *rules.Rules, l *rules.Level, wanted func(rules.Mark) bool) bool {
	theme := themeOf(r, l)
	named := false
	for _, marks := range []map[string]rules.Mark{theme.Legend, l.Legend} {
		for _, m := range marks {
			named = named || wanted(m)
		}
	}
	if !named {
		return false
	}
	for symbol, m := range readLegend(theme.Legend, l.Legend, new(Problems)) {
		if wanted(m) && (strings.ContainsRune(l.Map, symbol) || strings.ContainsRune(l.Overlay, symbol)) {
			return true
		}
	}
	return false
}

func themeOf(r *rules.Rules, l *rules.Level) *rules.Theme {
	return &r.Themes[min(int(cmp.Or(l.Theme, 1)), len(r.Themes)-1)]
}
