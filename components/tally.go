package components

// Tally is a player's record in the present level.
type Tally struct {
	// Kills counts the level's monsters that have died, of Monsters in all. None counts twice.
	Kills, Monsters int32
	// Secrets counts the secret areas found, of AllSecrets.
	Secrets, AllSecrets int32
	// Hits counts the Shots that struck something.
	Shots, Hits int32
	BestStreak  int32
	// Blows counts the hits taken, those that armour stopped included, and DamageTaken the health lost.
	Blows, DamageTaken int32
	// OwnKills counts the Kills that were this player's. Frags is their score in a deathmatch.
	OwnKills, Frags, Deaths int32
	Time                    Ticks
}
