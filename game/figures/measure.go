package figures

import (
	"cmp"
	"fmt"
	"slices"

	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
	"ttyrant/systems"
	"ttyrant/world/grid"
	"ttyrant/world/rules"
)

const (
	// fieldSide keeps the walls too far off to send a shot back.
	fieldSide = 132
	// endless is more health than any trial can take.
	endless = 1 << 30
	// A trial ends after longestTrial, or once its shots have lived mostWork ticks in all.
	longestTrial = 60 * c.TicksPerSecond
	mostWork     = 50_000
	// So many trials are averaged, as far as mostWork allows. A monster's take longer.
	shotSeeds, attackSeeds = 16, 3
	// signalAfter is when a shot that waits for a signal is set off.
	signalAfter = 2 * c.TicksPerSecond
)

// distances are where the target is stood, in tiles, in order of preference.
var distances = []float64{4, 2, 1, 0.5, 8, 16, 32}

// Reading is the damage that one target took, burns apart.
type Reading struct {
	Damage, Distance float64
	// Unfinished is set if shots were still about when the trial ended.
	Unfinished bool
}

// String gives the damage.
func (r Reading) String() string {
	if r.Unfinished {
		return fmt.Sprintf("%s or more", round(r.Damage))
	}
	return round(r.Damage)
}

// Shot fires a shot at a dummy, from the first of the distances at which it does harm.
func (m *Meter) Shot(id c.ShotID) Reading { return m.shotAgainst(id, nil) }

func (m *Meter) shotAgainst(id c.ShotID, resist *c.Resist) Reading {
	for _, distance := range distances {
		if reading := m.shotAt(id, resist, distance); reading.Damage > 0 {
			return reading
		}
	}
	return Reading{}
}

func (m *Meter) shotAt(id c.ShotID, resist *c.Resist, distance float64) Reading {
	gun := rules.Weapon{Slot: 1, Trigger: c.Trigger{Burst: 1}, Shot: id, Payload: m.shots[id].Payload}
	dummy := rules.Monster{Body: c.Body{Radius: fixed.FromFloat(0.3), Height: fixed.One, Weight: fixed.One}, Resist: resist}
	return m.measure(trial{weapon: gun, monster: dummy, distance: distance}, shotSeeds)
}

// attack has a monster attack a player who stands still, and returns the worst of it at any distance that it attacks from.
func (m *Meter) attack(monster *rules.Monster, option c.AttackOption) (worst Reading) {
	weapon := m.rules.Weapons[option.Weapon]
	weapon.Payload = m.shots[weapon.Shot].Payload
	attacker := rules.Monster{
		Body:    monster.Body,
		Chase:   &c.Chase{Sight: fieldSide * fixed.One / 2, Patience: longestTrial},
		Attacks: &c.Attacks{{Weapon: 1, Range: fieldSide * fixed.One / 2, Rest: 2 * longestTrial, Below: fixed.One}},
	}
	var tried []float64
	for _, distance := range distances {
		distance = min(max(distance, option.MinRange.Float()), option.Range.Float())
		if slices.Contains(tried, distance) {
			continue
		}
		tried = append(tried, distance)
		reading := m.measure(trial{weapon: weapon, monster: attacker, distance: distance, monsterFires: true}, attackSeeds)
		if reading.Damage > worst.Damage {
			worst = reading
		}
	}
	return worst
}

// trial is a player and a monster in an open field, one of whom pulls a weapon's trigger once.
type trial struct {
	weapon       rules.Weapon
	monster      rules.Monster
	distance     float64
	monsterFires bool
}

// measure averages a trial over several seeds, since spread is random.
func (m *Meter) measure(t trial, mostSeeds int) Reading {
	reading := Reading{Distance: t.distance}
	seeds, work := 0, 0
	for seeds < mostSeeds && work < mostWork {
		seeds++
		sim := m.setUp(t, uint64(seeds))
		chance := sim.Clock().Rand
		watch := ecs.Bind[watcher](sim.World())
		damage, spent := t.run(sim, watch)
		reading.Damage += float64(damage)
		reading.Unfinished = reading.Unfinished || watch.shots.Count() > 0
		work += spent
		if sim.Clock().Rand == chance || reading.Unfinished {
			break
		}
	}
	reading.Damage /= float64(seeds)
	return reading
}

func (m *Meter) setUp(t trial, seed uint64) *systems.Sim {
	health := c.Health{Max: endless, Unscaled: true}
	player := rules.Player{Body: m.usualPlayer().Body, Recovery: m.usualPlayer().Recovery, Health: health}
	if !t.monsterFires {
		player.Weapons = []c.WeaponID{1}
	}
	t.monster.Health = health

	r := *m.rules
	r.Shots = m.shots
	r.Weapons = []rules.Weapon{{}, t.weapon}
	r.Monsters = []rules.Monster{{}, t.monster}
	r.Players = []rules.Player{{}, player}

	start := fixed.Vec{X: fieldSide * fixed.One / 2, Y: fieldSide * fixed.One / 2}
	at := start.Add(fixed.Vec{X: fixed.FromFloat(t.distance)})
	field := &grid.Level{
		Width: fieldSide, Height: fieldSide, Cells: m.field, Tiles: []grid.Tile{{Shape: grid.Open}, {Shape: grid.Wall}},
		Start: start, Things: []grid.Thing{{Kind: grid.Kind{Monster: 1}, At: at, Facing: fixed.HalfTurn}},
	}
	return systems.New(m.systems, systems.Setup{Rules: &r, Level: field, Difficulty: 1, Seed: seed})
}

// watcher is what a trial reads of the world.
type watcher struct {
	monsters ecs.Filter[c.Brain]
	shots    ecs.Filter[c.Shot]
	life     ecs.Read[c.Life]
}

// run plays until the shots are gone, and returns the health that was lost and the ticks that the shots lived.
func (t *trial) run(sim *systems.Sim, watch *watcher) (damage, work int) {
	firing := c.Ticks(1)
	if t.monsterFires {
		const timeToNotice = 3
		firing = c.Ticks((timeToNotice + pullTime(&t.weapon.Trigger)) * c.TicksPerSecond)
	}
	sim.Step(c.Intent{Buttons: c.AttackPress})
	for tick := c.Ticks(1); tick < firing+longestTrial && work < mostWork; tick++ {
		if tick >= firing && watch.shots.Count() == 0 {
			break
		}
		work += watch.shots.Count()
		sim.Step(c.Intent{})
	}
	life := watch.life.Of(sim.Player(0))
	if !t.monsterFires {
		for q := watch.monsters.Query(); q.Next(); {
			life = watch.life.At(q)
		}
	}
	return int(life.Full - life.Health), work
}

// openField returns the cells of a floor with a wall round it.
func openField() []uint16 {
	cells := make([]uint16, fieldSide*fieldSide)
	for i := range cells {
		if x, y := i%fieldSide, i/fieldSide; min(x, y) == 0 || max(x, y) == fieldSide-1 {
			cells[i] = 1
		}
	}
	return cells
}

// forTrial returns shots that summon nothing, leave no burn, and need no signal.
func forTrial(shots []rules.Shot) []rules.Shot {
	shots = slices.Clone(shots)
	for i := range shots {
		shot := &shots[i]
		shot.Summon = nil
		if shot.Status != nil {
			shot.Status = new(*shot.Status)
			shot.Status.Burn = 0
		}
		if shot.Fuse != nil && shot.Fuse.OnSignal != 0 {
			shot.Fuse = new(*shot.Fuse)
			shot.Fuse.After = cmp.Or(shot.Fuse.After, signalAfter)
		}
	}
	return shots
}
