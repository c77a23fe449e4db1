package session

import (
	"ttyrant/components"
	"ttyrant/content"
	"ttyrant/game"
	"ttyrant/world/rules"
)

// How long the title stays in one level, and how long that takes to fade in and out.
const (
	backdropTicks = 30 * components.TicksPerSecond
	backdropFade  = 30
)

// backdrop is the autopilot's game behind the title.
type backdrop struct {
	// game is nil until the first tick.
	game             *game.Game
	ticksLeft, shown int
}

func (b *backdrop) drop() { b.game, b.ticksLeft = nil, 0 }

func (b *backdrop) tick(pack *content.Pack) (err error) {
	b.ticksLeft--
	if b.ticksLeft <= 0 {
		err = b.next(pack)
	}
	if b.game == nil {
		return err
	}
	b.game.Step(components.Intent{})
	if b.game.Outcome() != game.Playing {
		b.ticksLeft = min(b.ticksLeft, backdropFade)
	}
	return nil
}

// next starts another level of a mod's campaign, or else of the first. It takes
// every fourth, so that each theme comes up, and never the last, which is a surprise.
func (b *backdrop) next(pack *content.Pack) error {
	r := pack.Rules
	campaign, _ := rules.Find[components.CampaignID](r, game.ModCampaign(pack))
	levels := r.Campaigns[max(campaign, 1)].Levels
	level := levels[b.shown*4%max(len(levels)-1, 1)]
	b.shown++
	b.game, b.ticksLeft = nil, backdropTicks

	g, err := game.New(pack, game.Options{Level: r.Levels[level].ID, Seed: uint64(b.shown), God: true, Bot: true})
	if err == nil {
		b.game = g
	}
	return err
}

// faded darkens a dimness, of 256, further while the level fades in or out.
func (b *backdrop) faded(dim int) int {
	visible := min(b.ticksLeft, backdropTicks-b.ticksLeft, backdropFade)
	return 256 - (256-dim)*visible/backdropFade
}
