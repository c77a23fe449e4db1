package components

// Team is the side that a body fights on. Any number from PlayerTeam up is a team of players.
type Team uint8

// The teams that bodies start on. A prop has none, and is nobody's ally.
const (
	NoTeam Team = iota
	MonsterTeam
	PlayerTeam
)

// Allegiance is the state that holds a body's team. It may be changed in play.
type Allegiance struct {
	Team Team
	// Own is the team that a charmed monster goes back to, or NoTeam.
	Own Team
}

// WithMonsters reports whether a body is on the monsters' team. A nil Allegiance, as of a prop, is not.
func (a *Allegiance) WithMonsters() bool { return a != nil && a.Team == MonsterTeam }

// Hits lists whom a shot strikes, of "enemy", "ally", "owner" and "shot"; only enemies if left out. A "shot" is a
// projectile from another pull of a trigger, and any damage destroys it. A shot that strikes no enemy seeks what it does strike.
type Hits [4]Party

// Parties returns the list as a set, which is zero only for a nil list.
func (h *Hits) Parties() (set Parties) {
	if h == nil {
		return 0
	}
	for _, party := range h {
		set |= 1 << party
	}
	return set
}

// Party is what something is to a shot.
type Party uint8

// The parties. Props are enemies, and so are other kinds of monster to a monster, which is how they come to fight.
const (
	PartyNone Party = iota
	PartyEnemy
	PartyAlly
	PartyOwner
	PartyShot
)

// Choices lists the words that name each Party.
func (Party) Choices() []string { return []string{"none", "enemy", "ally", "owner", "shot"} }

// Parties is a set of them, with a bit for each.
type Parties uint8

// Has reports whether a party is in the set.
func (p Parties) Has(party Party) bool { return p&(1<<party) != 0 }
