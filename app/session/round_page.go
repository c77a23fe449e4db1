package session

import (
	"fmt"

	"ttyrant/frontend/ui"
	"ttyrant/world/scene"
)

// roundOver ends a deathmatch with who won, and everybody's score.
func (p *playPages) roundOver(s standing, match *scene.Match) page {
	shown := page{Title: s.Level.Name, Banner: "Draw", Width: 56}
	ranked := match.Ranked(nil)
	for place, member := range ranked {
		shown.Facts = append(shown.Facts, ui.Fact{Label: fmt.Sprint(place+1, ". ", member.Name), Value: fmt.Sprint(member.Frags)})
	}
	winner, won := "", false
	switch own := match.Viewer(); {
	case match.Teams && match.TeamFrags[0] != match.TeamFrags[1]:
		ours, theirs := match.TeamFrags[own.Team], match.TeamFrags[1-own.Team]
		won, winner = ours > theirs, fmt.Sprintf("Your team has %d frags, and the other %d.", ours, theirs)
	case match.Teams || len(ranked) == 0:
	case len(ranked) == 1 || ranked[0].Frags > ranked[1].Frags:
		won, winner = ranked[0].Viewer, ranked[0].Name+" takes the round."
	}
	switch {
	case won:
		shown.Banner, shown.Mood = "You win", ui.Proud
	case winner != "":
		shown.Banner, shown.Mood = "Beaten", ui.Grim
	}
	shown.Text = winner
	if !s.last {
		shown.Items = append(shown.Items, p.commandItem("Next arena", "next"))
	}
	shown.Items = append(shown.Items, p.commandItem("Play it again", "restart"), p.leave.titleItem())
	return shown
}
