package match

import (
	"cmp"

	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/systems/plugin"
	"ttyrant/systems/render"
	"ttyrant/systems/shared"
	"ttyrant/world/grid"
	"ttyrant/world/rules"
	"ttyrant/world/scene"
)

// view adds the other players' names and colours, the scores and the kill feed to a shared game's frame.
type view struct {
	allegiance ecs.Read[c.Allegiance]
	down       ecs.Read[Down]
	life       ecs.Read[c.Life]
	player     ecs.Read[c.Player]
	respawn    ecs.Read[Respawn]
	tally      ecs.Read[c.Tally]
	mode       *scene.Mode
	setup      *shared.Setup
	terrain    *grid.Terrain
	tuning     *rules.Tuning
	feed       *render.Feed
	frame      *render.Frame
	players    *shared.Players
	standings  *standings
}

// Declare implements plugin.Declarer.
func (*view) Declare(d *plugin.Declarations) { plugin.Key[Colors](d, "colors", rules.TuningTable) }

// Update implements ecs.System.
func (s *view) Update() {
	if !s.setup.Shared {
		return
	}
	out := s.frame.Scene
	match := &out.HUD.Match
	match.Shared = true
	for _, player := range s.players.All() {
		match.Players = append(match.Players, s.describe(player))
	}
	for _, body := range s.frame.Players {
		board := &out.Billboards[body.Billboard]
		board.Tint = cmp.Or(s.colorOf(body.Entity), board.Tint)
		member := &match.Players[s.player.Of(body.Entity).Seat]
		member.Head = scene.Point{Vec: board.Vec, Z: board.Z + board.Height}
		member.InSight = !member.Viewer && s.terrain.Sees(s.frame.Eye, member.Head)
	}
	match.Feed = s.feed.AppendTo(match.Feed)
	if !s.mode.Versus {
		return
	}
	match.Versus = true
	match.FragLimit = s.standings.fragLimit()
	match.TimeLeft = s.standings.timeLeft()
	if s.setup.Teams {
		scores := s.standings.scores()
		match.Teams = true
		copy(match.TeamFrags[:], scores[:])
	}
}

func (s *view) describe(e ecs.Entity) scene.Member {
	player, life, tally, team := s.player.Of(e), s.life.Of(e), s.tally.Of(e), s.allegiance.Of(e).Team
	member := scene.Member{
		Name:   s.setup.Seat(int(player.Seat)).Name,
		Color:  s.colorOf(e),
		Absent: player.Absent,
		Viewer: e == s.frame.Viewer,
		Friend: team == s.allegiance.Of(s.frame.Viewer).Team,
		Health: life.Health,
		Frags:  tally.Frags,
		Deaths: tally.Deaths,
		Kills:  tally.OwnKills,
	}
	if s.setup.Teams {
		member.Team = int(team-firstTeam) % teams
	}
	if life.Alive() {
		return member
	}
	down := s.down.Of(e)
	if respawn := s.respawn.Of(e); respawn != nil {
		member.BackIn = respawn.After - down.For
	} else if coop := coopOf(s.setup, s.tuning); coop != nil {
		member.BackIn = max(coop.ReturnAfter-down.For, 0)
		member.Revival = render.Progress(down.Tended, coop.ReviveTime)
	}
	return member
}

func (s *view) colorOf(player ecs.Entity) c.Color {
	colors := rules.Extra[Colors](s.tuning.Extras)
	switch {
	case colors == nil:
		return 0
	case s.mode.Versus && s.setup.Teams:
		return colors.Teams[(s.allegiance.Of(player).Team-firstTeam)%teams]
	case len(colors.Players) == 0:
		return 0
	}
	return colors.Players[int(s.player.Of(player).Seat)%len(colors.Players)]
}
