package grid

import (
	"slices"

	c "ttyrant/components"
	"ttyrant/ecs/fixed"
)

// landingsFrom lists the tiles on which a walker whom a pad has thrown can come down.
func (r *Route) landingsFrom(pad int32) []int32 {
	const directions = 16
	landings, known := r.landings[pad]
	if known {
		return landings
	}
	for i := range fixed.Angle(directions) {
		landings = r.fly(int(pad), i*(fixed.HalfTurn/(directions/2)), landings)
	}
	r.landings[pad] = landings
	return landings
}

// fly adds each safe tile that a leap passes over, since a body steers in the air and can stop above any.
func (r *Route) fly(pad int, heading fixed.Angle, landings []int32) []int32 {
	// The pace leaves some to spare, for a player who sets off from the pad's edge or a little late.
	const moment, pace = fixed.One / 20, fixed.One * 85 / 100
	t, walker := r.terrain, &r.walker
	figure := FigureOf(&walker.Body, t.Centre(pad), t.spans[pad].Floor)
	stride, gain := heading.Unit().Scale(walker.Speed.Mul(pace).Mul(moment)), walker.Gravity.Mul(moment)
	rise := (2 * walker.Gravity.Mul(t.tile(pad).Launch)).Sqrt()
	for range longestLeap / moment {
		figure.Z = min(figure.Z+(rise-gain/2).Mul(moment), t.Room(figure.Vec, figure.Radius).Ceiling-figure.Headroom)
		rise -= gain
		landed := rise < 0 && figure.Z <= t.Room(figure.Vec, figure.Radius).Floor
		if !landed {
			figure, _ = t.Move(figure, stride)
		}
		// A body that has only caught the edge of a floor stands on it.
		below := r.footing(Point{figure.Vec, max(figure.Z, t.Room(figure.Vec, figure.Radius).Floor)})
		if tile := t.tile(int(below)); tile.Hazard == 0 && !r.moving(tile) && !slices.Contains(landings, below) {
			landings = append(landings, below)
		}
		if landed {
			break
		}
	}
	return landings
}

// longestLeap bounds the seconds in the air.
const longestLeap = 5 * fixed.One

// Flying reports whether a body is in the air, other than just above the pad that has thrown it.
func (t *Terrain) Flying(at fixed.Vec, altitude *c.Altitude) bool {
	leaving := t.tile(t.indexOf(at)).Launch > 0 && altitude.Z < t.SpanAt(at).Floor+fixed.Half
	return altitude.Airborne && !leaving
}
