package level_test

import (
	"reflect"
	"testing"

	"pgregory.net/rapid"

	c "ttyrant/components"
	"ttyrant/content/level"
	"ttyrant/ecs/fixed"
	"ttyrant/world/grid"
	"ttyrant/world/rules"
)

func TestBaseLevelsPassEveryCheck(t *testing.T) {
	r := load(t, "")
	for id := 1; id < len(r.Levels); id++ {
		if problems := level.Check(r, c.LevelID(id)); len(problems) > 0 {
			t.Errorf("%s:\n%v", r.Levels[id].ID, problems)
		}
	}
}

func TestRangeIsAnEmptyHall(t *testing.T) {
	l := compile(t, load(t, ""), "range")
	if l.Start != fixed.Centre(24, 24) || l.Facing != 0 || len(l.Things) > 0 {
		t.Errorf("start %v, facing %v, %d things", l.Start, l.Facing, len(l.Things))
	}
	for y := range l.Height {
		for x := range l.Width {
			if inside := min(x, y) >= 1 && max(x, y) <= 48; inside != (l.At(x, y).Shape == grid.Open) {
				t.Fatalf("tile %d, %d has shape %d", x, y, l.At(x, y).Shape)
			}
		}
	}
}

func TestCampaignBringsAtMostTwoNewMonstersALevel(t *testing.T) {
	r := load(t, "")
	met := map[c.MonsterID]bool{}
	harmless, _ := rules.Find[c.MonsterID](r, "receptionist")
	for n, id := range r.Campaigns[1].Levels {
		before := len(met)
		for _, thing := range compile(t, r, r.Levels[id].ID).Things {
			if thing.Monster != 0 && thing.Monster != harmless {
				met[thing.Monster] = true
			}
		}
		if len(met) < n+1 || len(met) > before+2 {
			t.Errorf("%d kinds of monster by level %d, after %d", len(met), n+1, before)
		}
	}
}

func TestGearIsWhatTheLevelsBeforeHold(t *testing.T) {
	r := load(t, "")
	held := map[c.WeaponID]bool{}
	for _, id := range r.Campaigns[1].Levels {
		l := compile(t, r, r.Levels[id].ID)
		gear := map[c.WeaponID]bool{}
		for _, kind := range l.Gear {
			if kind.Weapon != 0 {
				gear[kind.Weapon] = true
			}
		}
		if !reflect.DeepEqual(gear, held) {
			t.Errorf("%s gives weapons %v, but those before it hold %v", l.ID, gear, held)
		}
		for _, thing := range l.Things {
			if thing.Weapon != 0 && thing.Pickup == 0 {
				held[thing.Weapon] = true
			}
		}
	}
}

func TestEverySeedOfEndlessPassesEveryCheck(t *testing.T) {
	r := load(t, "")
	id, _ := rules.Find[c.LevelID](r, "endless")
	rapid.Check(t, func(t *rapid.T) {
		seed, round := rapid.Uint64().Draw(t, "seed"), rapid.IntRange(0, 200).Draw(t, "round")
		if problems := level.CheckSeed(r, id, seed, round); len(problems) > 0 {
			t.Fatal(problems)
		}
	})
}

func TestEndlessFollowsItsSeedAndGrowsHarder(t *testing.T) {
	r := load(t, "")
	id, _ := rules.Find[c.LevelID](r, "endless")
	build := func(seed uint64, round int) *grid.Level {
		l, err := level.Compile(r, id, seed, round)
		if err != nil {
			t.Fatal(err)
		}
		return l
	}
	if first := build(7, 2); !reflect.DeepEqual(first, build(7, 2)) || reflect.DeepEqual(first.Cells, build(8, 2).Cells) {
		t.Error("the map does not follow from the seed")
	}
	var before int32
	for round := 0; round < 12; round += 3 {
		var health int32
		for _, thing := range build(7, round).Things {
			health += r.Monsters[thing.Monster].Health.Max
		}
		if health <= before {
			t.Errorf("round %d has monsters of %d health, after %d", round, health, before)
		}
		before = health
	}
}

func TestEveryPickupAndSecretCanBeReached(t *testing.T) {
	r := load(t, "")
	for _, id := range r.Campaigns[1].Levels {
		l := compile(t, r, r.Levels[id].ID)
		blocked, reached := map[fixed.Vec]bool{}, map[fixed.Vec]bool{}
		for _, thing := range l.Things {
			blocked[thing.At] = r.Props[thing.Prop].Body != nil
		}
		secrets := map[uint8]bool{0: true}
		for open := []fixed.Vec{l.Start}; len(open) > 0; open = open[1:] {
			at := open[0]
			if tile := l.At(at.Tile()); !reached[at] && !blocked[at] && tile.Hazard == 0 && tile.Shape != grid.Wall && tile.Shape != grid.Grate {
				reached[at], secrets[tile.Secret] = true, true
				for step, turns := (fixed.Vec{X: fixed.One}), 0; turns < 4; step, turns = step.Right(), turns+1 {
					open = append(open, at.Add(step))
				}
			}
		}
		if l.Secrets == 0 || len(secrets)-1 != l.Secrets {
			t.Errorf("%s: %d of %d secrets can be reached", l.ID, len(secrets)-1, l.Secrets)
		}
		for _, thing := range l.Things {
			if x, y := thing.At.Tile(); (thing.Pickup != 0 || thing.Weapon != 0) && !reached[thing.At] {
				t.Errorf("%s: the pickup at %d, %d cannot be reached unhurt", l.ID, x, y)
			}
		}
	}
}
