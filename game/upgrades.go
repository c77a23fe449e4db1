package game

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"

	c "ttyrant/components"
	"ttyrant/ecs/fixed"
	"ttyrant/internal/command"
	"ttyrant/world/rules"
)

// upgradesIn lists the pickups that are upgrades.
func upgradesIn(content *rules.Rules) (ids []c.PickupID) {
	for id := range content.Pickups {
		if content.Pickups[id].Upgrade != nil {
			ids = append(ids, c.PickupID(id))
		}
	}
	return ids
}

// Upgrades returns those that a seat has, in the order they were taken.
func (g *Game) Upgrades(seat int) []c.PickupID { return g.run.Upgrades.of(seat) }

// Offers returns the upgrades that a seat may choose from, once the level is won. They follow from the seed.
func (g *Game) Offers(seat int) []c.PickupID {
	if g.Outcome() != Won || g.Last() || g.Campaign() == nil || g.Seat(seat).Absent {
		return nil
	}
	pool := upgradesIn(g.pack.Rules)
	mixer := fixed.Rand(g.run.Options.Seed ^ uint64(g.run.Stage+1)<<40)
	random := fixed.Rand(uint64(mixer.Uint32())<<32 | uint64(mixer.Uint32()))
	for i := range pool {
		j := random.Below(i + 1)
		pool[i], pool[j] = pool[j], pool[i]
	}
	pool = slices.DeleteFunc(pool, func(id c.PickupID) bool { return slices.Contains(g.Upgrades(seat), id) })
	return pool[:min(len(pool), int(g.Campaign().Upgrades))]
}

// Pick returns the offer that a seat has chosen, or 0.
func (g *Game) Pick(seat int) c.PickupID {
	if pick := g.run.Picks.of(seat); slices.Contains(g.Offers(seat), pick) {
		return pick
	}
	return 0
}

// AwaitsPick reports whether a person has yet to choose an upgrade.
func (g *Game) AwaitsPick() bool {
	for seat := range g.Seats() {
		if !g.Seat(seat).Bot && len(g.Offers(seat)) > 0 && g.Pick(seat) == 0 {
			return true
		}
	}
	return false
}

// takeUpgrades gives each seat its pick for the next level. One that has made none, such as a pilot's, gets its first offer.
func (g *Game) takeUpgrades(next *run) {
	next.Picks = nil
	for seat := range g.Seats() {
		if offers := g.Offers(seat); len(offers) > 0 {
			next.addUpgrade(seat, cmp.Or(g.Pick(seat), offers[0]))
		}
	}
}

func (r *run) addUpgrade(seat int, id c.PickupID) {
	if held := r.Upgrades.of(seat); !slices.Contains(held, id) {
		r.Upgrades = r.Upgrades.with(seat, append(slices.Clip(held), id))
	}
}

// upgrade is the command. The journal need not hear of it, since the pick acts only in the next level.
func (g *Game) upgrade(seat int, call command.Call) error {
	pickups, offers := g.pack.Rules.Pickups, g.Offers(seat)
	if len(call.Args) == 0 {
		for _, id := range g.Upgrades(seat) {
			fmt.Fprintf(call.Out, "have %s: %s\n", pickups[id].ID, pickups[id].About)
		}
		for i, id := range offers {
			fmt.Fprintf(call.Out, "%d %s: %s\n", i+1, pickups[id].ID, pickups[id].About)
		}
		return nil
	}
	if len(offers) == 0 {
		return errors.New("no upgrade is on offer: one is chosen after a won level, in a campaign such as endless")
	}
	var names []string
	for _, id := range offers {
		names = append(names, pickups[id].ID)
	}
	chosen, err := command.Choose("offer", call.Args[0], names)
	if _, notNumber := strconv.Atoi(call.Args[0]); notNumber == nil {
		chosen, err = call.Int(0, 1, len(offers))
		chosen--
	}
	if err == nil {
		g.run.Picks = g.run.Picks.with(seat, offers[chosen])
	}
	return err
}

// bySeat holds a value for each seat. Snapshots share it, so it is never changed in place.
type bySeat[T any] []T

func (b bySeat[T]) of(seat int) (value T) {
	if seat < len(b) {
		value = b[seat]
	}
	return value
}

func (b bySeat[T]) with(seat int, value T) bySeat[T] {
	changed := make(bySeat[T], max(len(b), seat+1))
	copy(changed, b)
	changed[seat] = value
	return changed
}
