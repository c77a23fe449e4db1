package scene

import (
	"cmp"
	"slices"

	c "ttyrant/components"
	"ttyrant/ecs/fixed"
)

// Match is the facts about a shared game.
type Match struct {
	// Shared is false in a game for one, which leaves the rest empty.
	Shared bool
	// Players has an entry for each seat.
	Players []Member
	// Feed holds the latest deaths of players, oldest first.
	Feed []Frag

	// Versus is set in a deathmatch, which ends at FragLimit or when no time is left.
	Versus    bool
	FragLimit int32
	TimeLeft  c.Ticks
	// Teams is set if it is fought in two teams, whose scores TeamFrags holds.
	Teams     bool
	TeamFrags [2]int32
}

// Member is one player of a Match.
type Member struct {
	// Name comes from the player, and may hold any character.
	Name  string
	Color c.Color
	// Team is 0 or 1, if the Match has teams.
	Team int
	// Absent marks a seat whose player has left, Viewer the one whose frame this is, and Friend those on the viewer's side.
	Absent, Viewer, Friend bool
	// Watcher marks one who is out of the fight, and looks through the Viewer's eyes.
	Watcher bool

	Health int32
	// Frags and Deaths count kills between players, and Kills the monsters that this one has killed.
	Frags, Deaths, Kills int32
	// BackIn is how long one who is dead must wait, and Revival how far a friend has come in reviving them, from 0 to 1.
	BackIn  c.Ticks
	Revival fixed.Num

	// Head is where to put the name, if the player is InSight.
	Head    Point
	InSight bool
}

// NoSeat stands for a killer who is no player.
const NoSeat = -1

// Frag is a player's death. Killer and Victim are seats; Monster names a killer that is one.
type Frag struct {
	Killer, Victim int
	Monster        string
}

// Viewer returns the player whose frame this is. The Match must be Shared.
func (m *Match) Viewer() *Member {
	return &m.Players[slices.IndexFunc(m.Players, func(member Member) bool { return member.Viewer })]
}

// Score returns what a player is ranked by.
func (m *Match) Score(member *Member) int32 {
	if m.Versus {
		return member.Frags
	}
	return member.Kills
}

// Ranked appends the players who are present, best first. Fewer deaths break a tie.
func (m *Match) Ranked(to []*Member) []*Member {
	for i := range m.Players {
		if !m.Players[i].Absent {
			to = append(to, &m.Players[i])
		}
	}
	slices.SortStableFunc(to, func(a, b *Member) int {
		return cmp.Or(cmp.Compare(m.Score(b), m.Score(a)), cmp.Compare(a.Deaths, b.Deaths))
	})
	return to
}
