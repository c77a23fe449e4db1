package systems_test

import (
	"testing"

	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
	"ttyrant/world/scene"
)

// umpire places players and gives them teams.
type umpire struct {
	allegiance ecs.Write[c.Allegiance]
	position   ecs.Write[c.Position]
}

func TestPlayersStrikeEachOtherByTeamAndHits(t *testing.T) {
	const aside = 2 * fixed.One
	for _, test := range []struct {
		keys        string
		offset      fixed.Num
		ally, enemy int32
	}{
		{"hitscan = {}", 0, 10, 9},
		{"hitscan = {}\nhits = ['ally']", 0, 9, 10},
		{"hitscan = {}\nhits = ['ally', 'enemy']", 0, 9, 9},
		{"hitscan = {}\nhits = []", 0, 10, 10},
		{"projectile = {}\nhoming = { turn_rate = 20 }", aside, 10, 9},
		{"hitscan = {}\nemit = { aim = 'nearest' }", aside, 10, 9},
	} {
		g := modded(t, gun+"damage = {}\n"+test.keys+"\n[player.marine]\nweapons = ['gun']\n", "")
		for team, want := range map[c.Team]int32{c.PlayerTeam: test.ally, c.PlayerTeam + 1: test.enemy} {
			sim := newSim(g, "range", 2)
			umpire, other := ecs.Bind[umpire](sim.World()), sim.Player(1)
			umpire.allegiance.Of(other).Team = team
			umpire.position.Of(other).Vec = umpire.position.Of(sim.Player(0)).Add(fixed.Vec{X: 4 * fixed.One, Y: test.offset})
			sim.Step()

			var view scene.Scene
			sim.Render(0, &view)
			is(g, test.keys+": a red crosshair", view.HUD.Crosshair == scene.OnTarget, want < 10 && test.offset == 0)
			sim.Step(c.Intent{Buttons: c.AttackPress})
			for range 60 {
				sim.Step()
			}
			is(g, test.keys+": health", sim.Life.Of(other).Health, want)
		}
	}
}
