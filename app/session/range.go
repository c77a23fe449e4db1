package session

import (
	"fmt"

	"ttyrant/app/host"
	"ttyrant/components"
	"ttyrant/frontend/input"
	"ttyrant/game"
	"ttyrant/internal/command"
)

// The range's dummies: one close, two in line for piercing, and a group for splash and chains.
const dummies = "spawn dummy 4; spawn dummy 7; spawn dummy 2.5 -1.5; spawn dummy 7 3; spawn dummy 8 4; spawn dummy 8.5 2.5; spawn dummy 11 -4"

// burstGap is the pause in the damage that ends a burst.
const burstGap = 3 * components.TicksPerSecond

// burstOpening is how long the damage of one shot may take to land, as a grenade's hit and its blast do.
const burstOpening = components.TicksPerSecond / 4

// firingRange is the mode of `try`: play with a weaponDrill, which goes on by itself when the focus returns.
type firingRange struct {
	*play
	// pausedByFocus is set while the range is paused only because it lost the focus.
	pausedByFocus bool
}

func newFiringRange(p *play, table *command.Table, weapon string) *firingRange {
	p.drill = &weaponDrill{seat: p.seat, table: table, weapon: weapon}
	return &firingRange{play: p}
}

func (r *firingRange) noteEvent(e input.Event) {
	switch e.Kind {
	case input.FocusLost, input.Resume:
		r.pausedByFocus = r.running()
	case input.FocusGained:
		// A modder who comes back from the editor wants to fire, and dummies are harmless.
		if r.pausedByFocus {
			r.menus.closeAll()
		}
		r.pausedByFocus = false
	case input.Press:
		r.pausedByFocus = false
	default:
	}
	r.play.noteEvent(e)
}

// weaponDrill keeps the player armed and the dummies standing, and counts the damage.
type weaponDrill struct {
	seat   *host.Seat
	table  *command.Table
	weapon string
	lines  []string
	// health is the dummies' total at the last tick.
	health int
	ticks  int
	burst  burst
}

// burst is a run of hits.
type burst struct {
	firstTick, lastTick int
	total, lastHit      int
	// openedAt and opening are the last tick and the damage of the hits within burstOpening.
	openedAt, opening int
}

// perSecond leaves out the opening, which took next to no time.
func (b burst) perSecond() string {
	if b.lastTick == b.openedAt {
		return "-"
	}
	return fmt.Sprintf("%.1f", float64(b.total-b.opening)*components.TicksPerSecond/float64(b.lastTick-b.openedAt))
}

func (d *weaponDrill) readout() []string { return d.lines }

func (d *weaponDrill) levelBegan() error {
	if err := d.reloaded(); err != nil {
		return err
	}
	return d.raiseDummies()
}

// reloaded hands over the weapon as it is now defined, and starts the figures afresh.
func (d *weaponDrill) reloaded() error {
	d.burst = burst{}
	d.describe()
	return d.giveWeapon()
}

func (d *weaponDrill) giveWeapon() error { return d.table.Exec("", "give "+command.Quote(d.weapon)) }

func (d *weaponDrill) raiseDummies() error {
	statements, err := command.Parse("", dummies)
	for _, spawn := range statements {
		_ = d.table.Run(spawn) // near a wall there is room for only some
	}
	_, d.health = d.countDummies()
	return err
}

func (d *weaponDrill) countDummies() (standing, health int) {
	d.seat.With(func(g *game.Game, seat int) {
		for _, monster := range g.Status(seat).Monsters {
			standing++
			health += int(monster.Health)
		}
	})
	return standing, health
}

func (d *weaponDrill) ticked() error {
	d.ticks++
	standing, health := d.countDummies()
	if health < d.health {
		d.noteHit(d.health - health)
	}
	d.health = health
	if d.ticks%components.TicksPerSecond != 0 {
		return nil
	}
	if standing == 0 {
		return d.raiseDummies()
	}
	held := d.seat.HUD().Weapon
	if held.Capacity > 0 && held.Magazine+held.Reserve == 0 {
		return d.giveWeapon()
	}
	return nil
}

func (d *weaponDrill) noteHit(damage int) {
	if d.burst.total == 0 || d.ticks-d.burst.lastTick > burstGap {
		d.burst = burst{firstTick: d.ticks}
	}
	d.burst.lastTick, d.burst.lastHit = d.ticks, damage
	d.burst.total += damage
	if d.ticks-d.burst.firstTick < burstOpening {
		d.burst.openedAt, d.burst.opening = d.ticks, d.burst.total
	}
	d.describe()
}

func (d *weaponDrill) describe() {
	d.lines = []string{
		fmt.Sprintf("last hit %6d", d.burst.lastHit),
		fmt.Sprintf("burst    %6d", d.burst.total),
		fmt.Sprintf("a second %6s", d.burst.perSecond()),
	}
}
