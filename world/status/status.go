package status

import c "ttyrant/components"

// Status is what the status command prints. Positions are in tiles, with z that of the feet, and angles in radians.
type Status struct {
	Tick    c.Ticks `json:"tick"`
	Hash    string  `json:"hash"`
	Level   string  `json:"level"`
	Outcome string  `json:"outcome"`
	Kills   int32   `json:"kills"`

	Player Player `json:"player"`
	// Players has an entry for each seat.
	Players []Player `json:"players"`
	// Monsters are the living ones, in the order they appeared.
	Monsters []Monster `json:"monsters"`

	Pickups     []Pickup `json:"pickups"`
	Projectiles int      `json:"projectiles"`
	Secrets     int32    `json:"secrets"`
	Shots       int32    `json:"shots"`
	Hits        int32    `json:"hits"`
	Streak      int32    `json:"streak"`
	Blows       int32    `json:"blows"`
	DamageTaken int32    `json:"damage_taken"`
	Deaths      int32    `json:"deaths"`
	// Checkpoint counts those taken in the level. Unless it is 0, `restart checkpoint` goes to the last.
	Checkpoint int32 `json:"checkpoint"`
	Wave       int32 `json:"wave,omitempty"`

	// Round is set in a game that keeps a score.
	Round *Round `json:"round,omitempty"`
}

// Player is a player's part of a Status.
type Player struct {
	X        float64 `json:"x"`
	Y        float64 `json:"y"`
	Z        float64 `json:"z"`
	Angle    float64 `json:"angle"`
	Pitch    float64 `json:"pitch"`
	Health   int32   `json:"health"`
	Armor    int32   `json:"armor"`
	Stamina  float64 `json:"stamina"`
	Weapon   string  `json:"weapon"`
	Magazine int32   `json:"magazine"`
	Reserve  int32   `json:"reserve"`
	Heat     float64 `json:"heat"`
	Frags    int32   `json:"frags"`
	// Absent is set for a seat whose player has left.
	Absent bool `json:"absent,omitempty"`
}

// Monster is one monster of a Status.
type Monster struct {
	Kind   string  `json:"kind"`
	X      float64 `json:"x"`
	Y      float64 `json:"y"`
	Z      float64 `json:"z"`
	Health int32   `json:"health"`
	State  string  `json:"state"`
	// Serial is its components.Life.Serial.
	Serial uint32 `json:"-"`
}

// Pickup is one pickup or weapon lying on the floor.
type Pickup struct {
	Kind string  `json:"kind"`
	X    float64 `json:"x"`
	Y    float64 `json:"y"`
	Z    float64 `json:"z"`
}

// Round is how a game with a score stands.
type Round struct {
	Number  int32  `json:"number"`
	Phase   string `json:"phase"`
	Score   int32  `json:"score"`
	Lives   int32  `json:"lives"`
	Pellets int    `json:"pellets"`
}
