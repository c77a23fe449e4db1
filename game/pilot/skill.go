package pilot

import (
	c "ttyrant/components"
	"ttyrant/ecs/fixed"
)

// handicap is how much worse than its best the pilot fights a player.
type handicap struct {
	// hesitation is added to its reaction.
	hesitation c.Ticks
	// trail is how far in the past it aims, so that a player who keeps moving across its view is missed.
	trail c.Ticks
	// rest is the part of each burstEvery in which it holds its fire.
	rest c.Ticks
}

const burstEvery = 2 * c.TicksPerSecond

// handicaps are by the difficulty's tier, from 1.
var handicaps = [...]handicap{
	{hesitation: 70, trail: 24, rest: 80},
	{hesitation: 40, trail: 16, rest: 55},
	{hesitation: 15, trail: 8, rest: 25},
	{},
}

func (p *Pilot) handicap() handicap {
	if p.player.Of(p.enemy) == nil {
		return handicap{}
	}
	return handicaps[min(max(int(p.difficulty.Tier), 1), len(handicaps))-1]
}

// trailing returns how far behind its enemy the pilot aims.
func (p *Pilot) trailing() fixed.Vec {
	trail := p.handicap().trail
	if trail == 0 {
		return fixed.Vec{}
	}
	return p.velocity.Of(p.enemy).Scale(fixed.Num(trail) * fixed.One)
}

// ready reports whether the pilot, once it has aimed, would fire now.
func (p *Pilot) ready(inReach bool) bool {
	handicap := p.handicap()
	noticed := p.chosenAt
	if p.brain.Of(p.enemy) != nil {
		noticed = p.sighted(p.threats, p.enemy)
	}
	since := p.clock.Now - noticed - reaction - handicap.hesitation
	if since < 0 || since%burstEvery >= burstEvery-handicap.rest {
		return false
	}
	return handicap.trail > 0 && inReach || p.aim.WouldConnect(p.me)
}
