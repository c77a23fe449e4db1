// Package figures tells how a weapon, monster or pickup performs. Damage is
// measured, by firing in the simulation; rates follow from it and the data.
package figures

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	c "ttyrant/components"
	"ttyrant/systems"
	"ttyrant/systems/plugin"
	"ttyrant/world/grid"
	"ttyrant/world/rules"
)

// Figure is a number worked out from an entry's values, with its unit.
type Figure struct{ Name, Value string }

func round(number float64) string {
	return strconv.FormatFloat(math.Round(number*100)/100, 'f', -1, 64)
}

// Meter works out the figures of one set of rules.
type Meter struct {
	rules   *rules.Rules
	systems *plugin.Declarations
	// shots and field are what trials are played with.
	shots []rules.Shot
	field []uint16
	// placed lists the levels that hold each kind of thing, once a figure has needed it.
	placed map[grid.Kind][]string
}

// NewMeter measures nothing yet.
func NewMeter(r *rules.Rules) *Meter {
	return &Meter{rules: r, systems: systems.Standard(), shots: forTrial(r.Shots), field: openField()}
}

// Of returns the figures of an entry in a table such as "weapon". Most tables have none.
func (m *Meter) Of(table string, index int) []Figure {
	switch r := m.rules; table {
	case "weapon":
		return append(m.weaponFigures(&r.Weapons[index]), m.placings(grid.Kind{Weapon: c.WeaponID(index)})...)
	case "monster":
		return append(m.monsterFigures(&r.Monsters[index]), m.placings(grid.Kind{Monster: c.MonsterID(index)})...)
	case "pickup":
		return append(m.pickupFigures(c.PickupID(index)), m.placings(grid.Kind{Pickup: c.PickupID(index)})...)
	}
	return nil
}

// pullTime returns the seconds from one pull of a trigger to the next.
func pullTime(t *c.Trigger) float64 {
	return t.Windup.Seconds() + float64(t.Burst-1)*t.BurstGap.Seconds() + max(t.Cooldown, c.OneTick).Seconds()
}

func fireRate(t *c.Trigger) float64 { return float64(t.Burst) / pullTime(t) }

// reloadPause returns what a reload adds to the last shot's cooldown, which runs meanwhile.
func reloadPause(w *rules.Weapon) float64 {
	steps := 1.0
	if w.Ammo.PerReload > 0 {
		steps = math.Ceil(float64(w.Ammo.Magazine) / float64(w.Ammo.PerReload))
	}
	return max(steps*w.Ammo.Reload.Seconds()-w.Trigger.Cooldown.Seconds(), 0)
}

// burnOf returns all the damage of the burn that a shot leaves.
func burnOf(p *rules.Payload) float64 {
	if s := p.Status; s != nil && s.On == c.OnVictim {
		return float64(s.Burn) * float64(s.Duration/max(s.Every, 1))
	}
	return 0
}

// Rates returns how fast a player's weapon fires and does damage, given the damage of one shot.
func Rates(w *rules.Weapon, damage float64) []Figure {
	rate := fireRate(&w.Trigger)
	figures := []Figure{{"shots a second", round(rate)}, {"damage per second", round(damage * rate)}}
	if a := w.Ammo; a != nil && a.Cost > 0 {
		shots := float64(a.Magazine / a.Cost)
		sustained := shots / (shots/rate + reloadPause(w))
		figures[0].Value += fmt.Sprintf(", or %s with reloads", round(sustained))
		figures = append(figures,
			Figure{"  with reloads", round(damage * sustained)},
			Figure{"damage a magazine", round(damage * shots)},
			Figure{"damage a box", round(damage * float64(a.PerBox) / float64(a.Cost))})
	}
	if h := w.Heat; h != nil {
		if gain := h.PerShot.Float() - h.Cooling.Float()/rate; gain > 0 {
			shots := math.Ceil((1-h.PerShot.Float())/gain) + 1
			figures = append(figures,
				Figure{"jams after", fmt.Sprintf("about %.0f shots", shots)},
				Figure{"  with jams", round(damage*shots/(shots/rate+h.Jam.Seconds())) + " damage a second"})
		}
	}
	return figures
}

func (m *Meter) weaponFigures(w *rules.Weapon) []Figure {
	t := &w.Trigger
	reading := m.Shot(w.Shot)
	figures := m.shotFigures(w.Shot, reading)
	if w.Slot == 0 { // its rate is up to the monster
		return figures
	}
	figures = append(figures, Rates(w, reading.Damage)...)
	if burn := burnOf(&w.Payload); burn > 0 {
		lasts := w.Status.Duration.Seconds()
		figures = append(figures, Figure{"burn", fmt.Sprintf("%s more over %s s, %s a second", round(burn), round(lasts), round(burn/lasts))})
	}
	other := func(name string, shot c.ShotID, rate float64) {
		if reading := m.Shot(shot); reading.Damage > 0 {
			figures = append(figures, Figure{name, fmt.Sprintf("%s damage, %s a second", reading, round(reading.Damage*rate))})
		}
	}
	for _, stage := range t.Stages {
		if stage.Shot != 0 {
			other("held "+round(stage.After.Seconds())+" s", stage.Shot, float64(t.Burst)/(stage.After.Seconds()+pullTime(t)))
		}
	}
	figures = append(figures, m.conditionalFigures(&w.Payload)...)
	if w.Alt != nil {
		other("second fire", w.Alt.Shot, fireRate(&w.Alt.Trigger))
	}
	return figures
}

// conditionalFigures gives the damage of what a shot emits only `when`, which one shot at a dummy may never show.
func (m *Meter) conditionalFigures(p *rules.Payload) (figures []Figure) {
	for _, list := range p.EmitLists() {
		for _, emit := range list.Emits {
			if !emit.When.Given() || emit.Shot == 0 {
				continue
			}
			shot := &m.rules.Shots[emit.Shot]
			damage := m.Shot(emit.Shot).Damage
			if shot.Direct != nil && shot.Direct.On == c.OnVictim && shot.Damage != nil {
				damage = float64(shot.Damage.Amount)
			}
			if damage > 0 {
				figures = append(figures, Figure{"  when it applies", fmt.Sprintf("%s damage from each %s", round(damage), shot.ID)})
			}
		}
	}
	return figures
}

// shotFigures gives a shot's damage, and how it changes with distance if it does.
func (m *Meter) shotFigures(shot c.ShotID, usual Reading) []Figure {
	if usual.Damage == 0 {
		return []Figure{{"damage a shot", "0"}}
	}
	figures := []Figure{{"damage a shot", fmt.Sprintf("%s to one target at distance %s", usual, round(usual.Distance))}}
	var readings []string
	varies := false
	for _, distance := range slices.Sorted(slices.Values(distances)) {
		reading := m.shotAt(shot, nil, distance)
		varies = varies || reading.Damage > 0 && reading.Damage != usual.Damage
		readings = append(readings, fmt.Sprintf("%s at %s", round(reading.Damage), round(distance)))
	}
	if varies {
		figures = append(figures, Figure{"  by distance", strings.Join(readings, ", ")})
	}
	return figures
}
