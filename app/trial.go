package app

import (
	"fmt"

	"ttyrant/components"
	"ttyrant/game"
	"ttyrant/internal/command"
)

// The range's dummies: one close, two in line for piercing, and a group for splash and chains.
const dummies = "spawn dummy 4; spawn dummy 7; spawn dummy 2.5 -1.5; spawn dummy 7 3; spawn dummy 8 4; spawn dummy 8.5 2.5; spawn dummy 11 -4"

// burstGap is the pause in the damage that ends a burst.
const burstGap = 3 * components.TicksPerSecond

// trial is the firing range of `try`: it keeps the player armed and counts the damage.
type trial struct {
	weapon string
	lines  []string
	// health is the dummies' total at the last tick.
	health int
	ticks  int
	burst  burst
}

// burst is a run of hits.
type burst struct{ first, last, total, opening, latest int }

// perSecond leaves out the opening hit, which took no time.
func (b burst) perSecond() string {
	if b.last == b.first {
		return "-"
	}
	return fmt.Sprintf("%.1f", float64(b.total-b.opening)*components.TicksPerSecond/float64(b.last-b.first))
}

func (t *trial) setUp(a *App) error {
	if err := t.arm(a); err != nil {
		return err
	}
	return t.raiseDummies(a)
}

// arm hands over the weapon as it is now defined, and starts the figures afresh.
func (t *trial) arm(a *App) error {
	t.burst = burst{}
	t.describe()
	return t.refill(a)
}

func (t *trial) refill(a *App) error { return a.table.Exec("", "give "+command.Quote(t.weapon)) }

func (t *trial) raiseDummies(a *App) error {
	statements, err := command.Parse("", dummies)
	for _, spawn := range statements {
		_ = a.table.Run(spawn) // near a wall there is room for only some
	}
	t.health = totalHealth(a.game.Status(0))
	return err
}

func (t *trial) tick(a *App) error {
	t.ticks++
	status := a.game.Status(0)
	health := totalHealth(status)
	if damage := t.health - health; damage > 0 {
		if t.burst.total == 0 || t.ticks-t.burst.last > burstGap {
			t.burst = burst{first: t.ticks, opening: damage}
		}
		t.burst.last, t.burst.latest = t.ticks, damage
		t.burst.total += damage
		t.describe()
	}
	t.health = health
	if t.ticks%components.TicksPerSecond != 0 {
		return nil
	}
	if len(status.Monsters) == 0 {
		return t.raiseDummies(a)
	}
	if held := a.scene.HUD.Weapon; held.Capacity > 0 && held.Magazine+held.Reserve == 0 {
		return t.refill(a)
	}
	return nil
}

func (t *trial) describe() {
	t.lines = []string{
		fmt.Sprintf("last hit %6d", t.burst.latest),
		fmt.Sprintf("burst    %6d", t.burst.total),
		fmt.Sprintf("a second %6s", t.burst.perSecond()),
	}
}

func totalHealth(status game.Status) int {
	total := 0
	for _, monster := range status.Monsters {
		total += int(monster.Health)
	}
	return total
}
