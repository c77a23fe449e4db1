package grid

import (
	"testing"

	c "ttyrant/components"
	"ttyrant/ecs/fixed"
)

// roughGround returns mostly open ground, with a few walls, steps, ledges, low ceilings and lifts.
func roughGround(dice *fixed.Rand) *Terrain {
	const open, wall = 0, 1
	level := &Level{Width: 5 + dice.Below(70), Height: 5 + dice.Below(70), Tiles: []Tile{
		open: {}, wall: {Shape: Wall}, {Shape: Grate}, {Cut: CutNE},
		{Elevation: fixed.One / 4}, {Elevation: fixed.One}, {Ceiling: 1, Height: fixed.One * 3 / 2}, {Mover: 1},
	}, Movers: []Mover{{Floor: -2 * fixed.One}}}
	level.Cells = make([]uint16, level.Width*level.Height)
	rarity := 2 + dice.Below(400)
	for i := range level.Cells {
		if !level.Inside(level.Centre(i)) {
			level.Cells[i] = wall
		} else if dice.Below(rarity) == 0 {
			level.Cells[i] = uint16(dice.Below(len(level.Tiles)))
		}
	}
	return NewTerrain(level)
}

// anywhere returns a point inside the outer wall. Half lie on quarters of a tile, so that lines graze corners.
func anywhere(dice *fixed.Rand, t *Terrain) Point {
	along := func(tiles int) fixed.Num { return fixed.One + fixed.Num(dice.Below(int(fixed.Int(tiles-2)))) }
	at := Point{fixed.Vec{X: along(t.Width), Y: along(t.Height)}, fixed.Num(dice.Below(int(2 * fixed.One)))}
	if dice.Below(2) == 0 {
		const quarter = fixed.One / 4
		at = Point{fixed.Vec{X: at.X / quarter * quarter, Y: at.Y / quarter * quarter}, at.Z / quarter * quarter}
	}
	return at
}

func TestSkippingOpenGroundChangesNoRay(t *testing.T) {
	dice, skipped := fixed.Rand(1), 0
	for range 200 {
		terrain := roughGround(&dice)
		for i := range 300 {
			if i%30 == 0 {
				terrain.SetCluttered(anywhere(&dice, terrain).Vec, true)
			}
			from, to := anywhere(&dice, terrain), anywhere(&dice, terrain)
			want := terrain.follow(&ray{from: from, to: to, stop: Opaque, heights: true})
			want.Crossed &= Obstacle
			if got := terrain.Trace(from, to, Opaque); got != want {
				t.Fatalf("from %v to %v: got %+v, and tile by tile %+v", from, to, got, want)
			}
			if terrain.isOpen(from, to, Opaque|Obstacle) {
				skipped++
			}
		}
	}
	if skipped < 1000 {
		t.Errorf("only %d rays took the shortcut", skipped)
	}
}

func TestABodyRestsOnlyOnTheHighestFloorInReach(t *testing.T) {
	dice, resting := fixed.Rand(2), 0
	for range 200 {
		terrain := roughGround(&dice)
		for range 300 {
			at := anywhere(&dice, terrain).Vec
			z := terrain.SpanAt(at).Floor
			if terrain.Under(at, Solid) || !terrain.Rests(at, z) {
				continue
			}
			resting++
			if floor := terrain.Room(at, fixed.Half-1).Floor; floor != z {
				t.Fatalf("at %v it rests at %v, beside a floor at %v", at, z, floor)
			}
		}
	}
	if resting < 1000 {
		t.Errorf("only %d bodies rested", resting)
	}
}

func TestARouteThatIsUsedAgainFindsWhatANewOneWould(t *testing.T) {
	dice, walker := fixed.Rand(1), Walker{Body: c.Body{Radius: fixed.One / 4, Height: fixed.One}}
	stoppedEarly := 0
	for range 100 {
		terrain := roughGround(&dice)
		used := NewRoute(terrain, walker)
		for range 5 {
			terrain.Shift(0, OffsetOf(&terrain.Movers[0], fixed.Num(dice.Below(int(fixed.One)))))
			terrain.SetService(0, Service(dice.Below(3)))
			from, goal := anywhere(&dice, terrain), anywhere(&dice, terrain).Vec
			fresh := NewRoute(terrain, walker)
			fresh.Search(from)

			used.Refresh()
			used.Search(from)
			for tile := range terrain.Cells {
				if at := terrain.Centre(tile); used.Cost(at) != fresh.Cost(at) {
					t.Fatalf("from %v to %v costs %d, want %d", from, at, used.Cost(at), fresh.Cost(at))
				}
			}
			used.Search(from, goal)
			if (used.Cost(goal) == Unreached) != (fresh.Cost(goal) == Unreached) {
				t.Fatalf("from %v to the goal %v costs %d, and without a goal %d", from, goal, used.Cost(goal), fresh.Cost(goal))
			}
			if len(used.Reached()) < len(fresh.Reached()) {
				stoppedEarly++
			}
		}
	}
	if stoppedEarly < 250 {
		t.Errorf("only %d searches of 500 stopped early", stoppedEarly)
	}
}
