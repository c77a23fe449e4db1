package figures

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	c "ttyrant/components"
	"ttyrant/content/level"
	"ttyrant/ecs/fixed"
	"ttyrant/world/grid"
	"ttyrant/world/rules"
)

// mostCompared is how many lines of figures a monster or a pickup gets, and how many levels one lists.
const mostCompared = 40

func percent(share float64) string { return fmt.Sprintf("%.0f%%", 100*share) }

// usualPlayer returns who a level is played as, unless it says otherwise.
func (m *Meter) usualPlayer() *rules.Player {
	players := m.rules.Players
	return &players[min(1, len(players)-1)]
}

func (m *Meter) monsterFigures(monster *rules.Monster) []Figure {
	r := m.rules
	var healths []string
	for _, difficulty := range r.Difficulties[1:] {
		health := monster.Health.Max
		if !monster.Health.Unscaled {
			health = difficulty.Health.Scale(health)
		}
		healths = append(healths, fmt.Sprintf("%s %d", difficulty.ID, health))
	}
	figures := []Figure{{"health", strings.Join(healths, ", ")}}
	if walk := m.usualPlayer().Walk; monster.Chase != nil && walk != nil && walk.Speed > 0 {
		figures = append(figures, Figure{"speed", percent(monster.Chase.Speed.Float()/walk.Speed.Float()) + " of a walking player's"})
	}
	if monster.Body.Weight > 0 {
		figures = append(figures, Figure{"knockback", "moves it " + percent(1-monster.Body.Weight.Float()) + " of the way"})
	}
	if monster.Shield != nil {
		figures = append(figures, Figure{"shield", "opens for " + round(monster.Shield.Opens.Seconds()) + " s at a time; the kills below take it as open"})
	}
	figures = append(figures, m.attackFigures(monster)...)
	for i := range r.Weapons {
		if w := &r.Weapons[i]; w.Slot > 0 && len(figures) < mostCompared {
			if outcome := m.duel(w, monster); outcome != "" {
				figures = append(figures, Figure{w.ID, outcome})
			}
		}
	}
	return figures
}

func (m *Meter) attackFigures(monster *rules.Monster) (figures []Figure) {
	if monster.Touch != nil {
		figures = append(figures, Figure{"its touch", fmt.Sprintf("%d damage", monster.Touch.Amount)})
	}
	figures = append(figures, m.attackListFigures(monster, cmp.Or(monster.Attacks, &c.Attacks{}))...)
	for i, phase := range cmp.Or(monster.Phases, &c.Phases{}) {
		if phase.Given() {
			figures = append(figures, Figure{fmt.Sprint("phase ", i+2), m.beginning(&phase)})
			figures = append(figures, m.attackListFigures(monster, &phase.Attacks)...)
		}
	}
	return figures
}

// beginning says what begins a phase.
func (m *Meter) beginning(phase *c.Phase) string {
	var ways []string
	if phase.Below > 0 {
		ways = append(ways, fmt.Sprintf("at %s of its health", percent(phase.Below.Float())))
	}
	if phase.After > 0 {
		ways = append(ways, "after "+round(phase.After.Seconds())+" s")
	}
	if phase.OnSignal != 0 {
		ways = append(ways, "on the signal "+rules.Name(m.rules, phase.OnSignal))
	}
	return strings.Join(ways, ", or ")
}

func (m *Meter) attackListFigures(monster *rules.Monster, attacks *c.Attacks) (figures []Figure) {
	for _, option := range attacks {
		if option.Weapon == 0 {
			break
		}
		w := &m.rules.Weapons[option.Weapon]
		every := max(pullTime(&w.Trigger), w.Trigger.Windup.Seconds()+option.Rest.Seconds())
		text := fmt.Sprintf("%s about every %s s, with %s s of warning", w.ID, round(every), round(w.Trigger.Windup.Seconds()))
		if worst := m.attack(monster, option); worst.Damage > 0 {
			text += fmt.Sprintf(", for up to %s damage", worst)
		}
		figures = append(figures, Figure{"its attack", text})
	}
	return figures
}

// duel says how a weapon fares against a monster, or "" if it does no harm to any.
func (m *Meter) duel(w *rules.Weapon, monster *rules.Monster) string {
	resists := func(kind c.Word) bool {
		return monster.Resist != nil && kind != 0 && slices.Contains(monster.Resist[:], kind)
	}
	damage, burn, health := m.shotAgainst(w.Shot, monster.Resist).Damage, burnOf(&w.Payload), float64(monster.Health.Max)
	switch {
	case damage > 0:
	case burn > 0 && !resists(w.Status.Type):
		return fmt.Sprintf("burns it to death in %s s", round(math.Ceil(health/float64(w.Status.Burn))*w.Status.Every.Seconds()))
	case burn > 0 || m.Shot(w.Shot).Damage > 0:
		return "resisted"
	default:
		return ""
	}
	shots := math.Ceil(health / damage)
	if shots == 1 {
		return "kills in 1 shot"
	}
	seconds := w.Trigger.Windup.Seconds() + (shots-1)/fireRate(&w.Trigger)
	if a := w.Ammo; a != nil && a.Cost > 0 {
		seconds += math.Floor((shots-1)/float64(a.Magazine/a.Cost)) * reloadPause(w)
	}
	outcome := fmt.Sprintf("kills in %s shots, %s s", round(shots), round(seconds))
	if burn > 0 && !resists(w.Status.Type) {
		outcome += ", not counting its burn"
	}
	return outcome
}

func (m *Meter) pickupFigures(id c.PickupID) (figures []Figure) {
	r := m.rules
	p := &r.Pickups[id]
	if full := m.usualPlayer().Health.Max; p.Heal != nil {
		figures = append(figures, Figure{"heals", fmt.Sprintf("%d, up to %d; a player has %d", p.Heal.Amount, cmp.Or(p.Heal.Cap, full), full)})
	}
	if p.Armor != nil {
		figures = append(figures, Figure{"hits cancelled", fmt.Sprintf("%d more, up to %d", p.Armor.Amount, p.Armor.Cap)})
	}
	for i := range r.Weapons {
		w := &r.Weapons[i]
		if w.Slot == 0 || len(figures) >= mostCompared {
			continue
		}
		if text := m.benefit(p, w); text != "" {
			figures = append(figures, Figure{w.ID, text})
		}
	}
	var from, share fixed.Num
	for _, row := range r.Tunings[min(1, len(r.Tunings)-1)].Loot {
		if row.Pickup == id {
			share += max(row.Below-from, 0)
		}
		from = max(from, row.Below)
	}
	if share > 0 {
		figures = append(figures, Figure{"dropped by", percent(share.Float()) + " of the kills that can drop loot"})
	}
	return figures
}

// benefit says what a pickup does for a weapon, or "" if nothing.
func (m *Meter) benefit(p *rules.Pickup, w *rules.Weapon) string {
	damage := m.Shot(w.Shot).Damage
	switch a, s := w.Ammo, p.Status; {
	case p.AmmoBox != nil && a != nil && a.Cost > 0:
		rounds := a.PerBox * p.AmmoBox.Boxes
		return fmt.Sprintf("%d more rounds, worth %s damage", rounds, round(damage*float64(rounds)/float64(a.Cost)))
	case p.Backpack != nil && a != nil:
		return fmt.Sprintf("room for %d more rounds, up to %d", a.ReserveCap, a.ReserveCap*p.Backpack.Most)
	case s != nil && damage > 0:
		factor := s.Damage
		if w.Damage != nil && s.BoostType != 0 && s.BoostType == w.Damage.Type {
			factor = s.Boost
		}
		if factor != fixed.One {
			return fmt.Sprintf("%s damage a shot, from %s", round(damage*factor.Float()), round(damage))
		}
	}
	return ""
}

// placings lists the drawn levels that hold a kind of thing, with how many on all difficulties together.
func (m *Meter) placings(kind grid.Kind) []Figure {
	if r := m.rules; m.placed == nil {
		m.placed = map[grid.Kind][]string{}
		for id := 1; id < len(r.Levels); id++ {
			if r.Levels[id].Generate != nil {
				continue
			}
			compiled, err := level.Compile(r, c.LevelID(id), 1, 0)
			if err != nil {
				continue
			}
			counts := map[grid.Kind]int{}
			for _, thing := range compiled.Things {
				if thing.Pickup != 0 {
					thing.Weapon = 0 // which only says what a box feeds
				}
				counts[thing.Kind]++
			}
			for kind, count := range counts {
				m.placed[kind] = append(m.placed[kind], fmt.Sprintf("%s %d", r.Levels[id].ID, count))
			}
		}
	}
	levels := m.placed[kind]
	if len(levels) == 0 {
		return nil
	}
	return []Figure{{"placed in", strings.Join(levels[:min(len(levels), mostCompared)], ", ")}}
}
