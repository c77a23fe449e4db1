// Package grid is the map that the game is played on: a compiled level, and
// the rays, collisions and paths across its tiles.
package grid

import (
	c "ttyrant/components"
	"ttyrant/ecs/fixed"
)

// Level is a compiled level. It never changes in play. Its outermost tiles are walls.
type Level struct {
	ID, Name      string
	Width, Height int
	// Cells holds an index into Tiles for each tile of the map, row by row.
	Cells []uint16
	Tiles []Tile

	Start    fixed.Vec
	Facing   fixed.Angle
	Things   []Thing
	Doors    []Door
	Switches []Switch
	Movers   []Mover
	Arrivals []Arrival
	Traps    []Trap
	Messages []Message `cosmetic:"true"`
	// Hints are those of the Messages that have an Until.
	Hints  []Message `cosmetic:"true"`
	Logs   []Log     `cosmetic:"true"`
	Timers []c.Timer
	// Checkpoints are the signals that take one.
	Checkpoints []c.Word
	// Truces are the times in which nothing hurts a player, since a message hides the view.
	Truces []Truce
	// Secrets is the number of secret areas, at most 64.
	Secrets int

	// Player and Tuning are the first ones defined when 0.
	Player c.PlayerID
	Tuning c.TuningID
	// Gear is given to a player who starts here rather than arriving from the level before.
	Gear []Kind
	// Respawn brings killed monsters back, until a boss dies.
	Respawn bool
	Waves   *Waves
	// Bonus is where a round's bonus appears; see [Level.BonusAt].
	Bonus fixed.Vec
	// ExitOn wins the level when this signal is sent.
	ExitOn c.Word
	// Par is the time that a good player takes.
	Par c.Ticks `cosmetic:"true"`

	Lamps    []Lamp `cosmetic:"true"`
	Circuits []Circuit
	Ambient  c.Color
	// Sky shows above tiles with no ceiling, and Daylight is the light that it gives them.
	Sky      c.TextureID `cosmetic:"true"`
	Daylight c.Color
	// Fog is the colour that things fade to; FogRange is where half of it is fog.
	Fog      c.Color
	FogRange fixed.Num `cosmetic:"true"`
	Music    c.MusicID
}

// Index returns the place of tile (x, y) in Cells.
func (l *Level) Index(x, y int) int { return y*l.Width + x }

// Contains reports whether (x, y) is on the map.
func (l *Level) Contains(x, y int) bool { return uint(x) < uint(l.Width) && uint(y) < uint(l.Height) }

// At returns tile (x, y), which must be on the map.
func (l *Level) At(x, y int) *Tile { return &l.Tiles[l.Cells[l.Index(x, y)]] }

// Centre returns the middle of the tile at a place in Cells.
func (l *Level) Centre(index int) fixed.Vec { return fixed.Centre(index%l.Width, index/l.Width) }

func (l *Level) tile(index int) *Tile { return &l.Tiles[l.Cells[index]] }

func (l *Level) indexOf(at fixed.Vec) int {
	return int(at.Y>>fixed.Shift)*l.Width + int(at.X>>fixed.Shift)
}

// Shape is what fills a tile.
type Shape uint8

// The shapes. A Grate is a thin see-through panel across the middle of its tile,
// in line with its neighbours: it stops bodies, but not sight or shots. A Doorway
// has an entry in Level.Doors.
const (
	Open Shape = iota
	Wall
	Grate
	Doorway
)

// Tile is one kind of square, with one level floor and one level ceiling.
type Tile struct {
	Shape Shape
	// Cut is the half of an Open tile that a wall at 45° fills, faced with Wall.
	Cut Cut
	// Wall covers a wall, a grate or a door's leaf.
	Wall c.TextureID `cosmetic:"true"`
	// Upper covers the face above this tile where a neighbour's ceiling is higher, and a doorway's jambs.
	Upper c.TextureID `cosmetic:"true"`
	// Floor and Ceiling cover every shape but Wall. With no Ceiling, the sky shows, and nothing is in the way overhead.
	Floor   c.TextureID `cosmetic:"true"`
	Ceiling c.TextureID
	// Side covers the riser under this tile's floor, where a neighbour's is lower.
	Side c.TextureID `cosmetic:"true"`
	// Elevation is the z of the floor.
	Elevation fixed.Num
	// Height is the z of the ceiling, or under the sky that of the top of the walls around.
	Height fixed.Num
	// Mover is the number, from 1, of the entry in Level.Movers that moves the floor and the ceiling.
	Mover uint16
	// Glow is light that the floor or wall gives off, as lava does.
	Glow c.Color
	// Ambience is a sound that loops here.
	Ambience c.SoundID `cosmetic:"true" json:",omitempty"`

	// Hazard is the health that standing here costs a player.
	Hazard int32
	// Secret is the number, from 1, of the secret area that the tile is part of.
	Secret uint8
	// Send is a signal, sent the first time that a player steps on any tile that has it.
	Send c.Word
	// Exit wins the level when a player steps on it.
	Exit bool
	// ExitTo is the secret level that an Exit leads to.
	ExitTo c.LevelID
	// Teleport is the number, from 1, of the entry in Level.Arrivals to which it sends a body.
	Teleport uint16
	// Launch is how high it throws a body.
	Launch fixed.Num
	// Wrap makes a wall the mouth of a tunnel; see [Level.Next].
	Wrap bool
}

// Switch is a wall tile that sends a signal when used.
type Switch struct {
	X, Y int
	Send c.Word
	// Pressed replaces the wall's texture while it is on.
	Pressed c.TextureID `cosmetic:"true"`
	// Reset is the time until it can be used again; never when 0.
	Reset c.Ticks
}

// Sides returns the centres of the four tiles beside the switch.
func (s *Switch) Sides() [4]fixed.Vec {
	return [...]fixed.Vec{fixed.Centre(s.X+1, s.Y), fixed.Centre(s.X-1, s.Y), fixed.Centre(s.X, s.Y+1), fixed.Centre(s.X, s.Y-1)}
}

// Kind names one monster, pickup, prop or weapon. Only one field is set, except
// that an ammo box may name the weapon that it feeds.
type Kind struct {
	Monster c.MonsterID
	Pickup  c.PickupID
	Prop    c.PropID
	Weapon  c.WeaponID
}

// Thing is something placed in a level.
type Thing struct {
	Kind
	At     fixed.Vec
	Facing fixed.Angle
	// MinTier and MaxTier bound the difficulty tiers on which it is placed; 0 is no bound.
	MinTier, MaxTier int32
	// OnSignal holds it back until that signal, when it appears, already awake.
	OnSignal c.Word
	// Deaf keeps a monster asleep through noise, until it sees a player.
	Deaf bool
	// Wander starts a monster walking about.
	Wander bool
	// Group is a signal, sent when the last monster that has it dies.
	Group c.Word
}

// InTier reports whether the thing is placed on a difficulty of this tier.
func (t *Thing) InTier(tier int32) bool {
	return tier >= t.MinTier && (t.MaxTier == 0 || tier <= t.MaxTier)
}

// Message is a line shown when a signal is sent, or at the start if it has none.
type Message struct {
	OnSignal c.Word
	Text     string
	// Until makes it a hint, which stays until this signal.
	Until c.Word
	// Speaker makes it a broadcast.
	Speaker string
	// Effect lasts for Seconds.
	Effect  c.ScreenEffect
	Seconds c.Ticks
	// Music plays from then on.
	Music c.MusicID
	// FullLight stops the dimming of scenery from then on.
	FullLight bool
}

// Truce keeps the players from harm after a signal, or from the start if it has none.
type Truce struct {
	OnSignal c.Word
	Lasts    c.Ticks
}

// Log is a text that a player reads by using a tile's wall or prop.
type Log struct {
	X, Y int
	Text string
}

// Lamp is a fixed light. A prop's own light is already listed as one.
type Lamp struct {
	At fixed.Vec
	// Height is its z.
	Height fixed.Num
	Color  c.Color
	Radius fixed.Num
	// Circuit is the number, from 1, of the entry in Level.Circuits that switches it. With none it is always lit.
	Circuit uint16
}

// Circuit switches some lamps together.
type Circuit struct {
	// OnSignal turns them on if they are off, and off if they are on.
	OnSignal c.Word
	// Lit is how they start.
	Lit bool
}

// Arrival is where a teleporter puts a body, and which way it turns it.
type Arrival struct {
	At     fixed.Vec
	Facing fixed.Angle
}

// Trap is a weapon that fires by itself.
type Trap struct {
	c.Trap
	At     fixed.Vec
	Facing fixed.Angle
}

// Waves sends ever more monsters, who always know where the players are.
type Waves struct {
	// Gates are where they arrive.
	Gates []fixed.Vec
	// Monsters lists who comes: wave n draws from the first n entries.
	Monsters []c.MonsterID
	// First is the size of the first wave, and Growth multiplies it for each next one, up to Most.
	First, Most int32
	Growth      fixed.Num
	// Every is the longest wait for the next wave. Clearing one brings it sooner.
	Every c.Ticks
	// Supplies are laid again at each wave, where they have been taken.
	Supplies []Thing
}
