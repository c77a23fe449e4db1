package rules

import (
	"errors"
	"fmt"
	"unicode/utf8"

	c "ttyrant/components"
	"ttyrant/ecs/fixed"
)

// Theme is the look and the legend that levels share.
type Theme struct {
	ID         string `key:"-"`
	Atmosphere `cosmetic:"true"`
	// Legend says what each symbol of a map stands for. It must have the wall
	// `#` and the ground `.`, which fill in what other symbols leave out.
	Legend map[string]Mark
}

// Atmosphere is a level's light, air and music. A level's own keys replace its theme's.
type Atmosphere struct {
	// Ambient is the light where no lamp reaches.
	Ambient c.Color
	// Sky is the picture above open ground.
	Sky c.TextureID
	// Daylight is the light that the sky gives.
	Daylight c.Color
	// Fog is the colour that far things fade to.
	Fog c.Color
	// FogRange is the distance at which half of a thing's colour is fog.
	FogRange fixed.Num `max:"1000"`
	// Music plays throughout.
	Music c.MusicID
}

// Level is a map, drawn as text.
type Level struct {
	ID string `key:"-"`
	// Name is shown as the level starts; made from the id if left out.
	Name string `inherit:"no"`
	// About says in a line what the place looks like.
	About string `inherit:"no" max:"70"`
	// Intro is shown on a screen of its own, before the level.
	Intro string `inherit:"no" max:"600" cosmetic:"true"`
	// Theme gives the look and the legend; the first theme if left out.
	Theme c.ThemeID
	// Map has one symbol for each tile, with north at the top. Spaces are outside the level.
	Map string
	// Overlay is a second copy of the map's walls. A symbol drawn on it adds its
	// keys to whatever the map has there, such as a signal or a difficulty.
	Overlay string
	// Elevation is another copy of the map's walls. On it `0` to `9` and `a` to `z` put
	// the floor that many quarters of a tile up. Anything else leaves the tile alone.
	Elevation string
	// Legend adds symbols to the theme's, or replaces them.
	Legend map[string]Mark
	// Generate builds a map from the seed, in place of `map`.
	Generate   *Generate
	Atmosphere `cosmetic:"true"`

	// Messages are lines of text for the player.
	Messages []Message `cosmetic:"true"`
	// Timers send signals some time after others.
	Timers []c.Timer
	// Checkpoints are signals that each take a checkpoint, as any key does.
	Checkpoints []c.Word
	// Gear is given to a player who starts here rather than arriving from the level before.
	Gear Gear
	// Bare keeps out the weapons that `found` would lay here.
	Bare bool
	// Par is the time that a good player takes.
	Par c.Ticks `cosmetic:"true"`
	// ExitOn is a signal that wins the level.
	ExitOn c.Word
	// NoExit says that the level is not meant to be won.
	NoExit bool
	// Respawn brings killed monsters back, until a boss dies.
	Respawn bool
	// Waves sends ever more monsters from the map's gates, and lays its pickups again.
	Waves *Waves
	// Masks are conditions for binds that hold while the level is played, such as `{ team = "red" }`.
	Masks map[string]string `cosmetic:"true"`
	// Player is who the level is played as; the first player if left out.
	Player c.PlayerID
	// Tuning is the numbers that it is played by; the first tuning if left out.
	Tuning c.TuningID
}

// Mark is what one symbol of a map stands for. With `wall`, `grate` or `door` it
// is one of those, and with `height` it is a room's ground. Any other symbol
// stands on the nearest ground, and changes only the keys that it has.
type Mark struct {
	// Like is another symbol, whose keys this one starts from. A level's symbol
	// that is like itself starts from the theme's.
	Like string

	// Wall makes it a wall with this texture.
	Wall c.TextureID
	// Grate makes it a panel that stops bodies, but not sight or shots.
	Grate c.TextureID
	// Door makes it a door with this texture. It needs a wall or a door on either side.
	Door c.TextureID
	// Cut fills one corner with a wall at 45°: "nw", "ne", "sw", "se", or by "auto" the one between two walls.
	Cut Corner
	// Elevation is the height of the floor.
	Elevation fixed.Num `min:"-16" max:"16"`
	// Height is that of the ceiling above the room's highest floor, or under the sky that of the walls around.
	Height fixed.Num `max:"16"`
	// Floor is the texture underfoot.
	Floor c.TextureID `cosmetic:"true"`
	// Ceiling is the texture overhead.
	Ceiling c.TextureID `cosmetic:"true"`
	// Sky leaves it open to the sky.
	Sky bool
	// Upper is the texture above it where the next ceiling is higher.
	Upper c.TextureID `cosmetic:"true"`
	// Side is the texture below it where the next floor is lower.
	Side c.TextureID `cosmetic:"true"`

	// Glow is light that its floor or wall gives off, as lava does.
	Glow c.Color
	// Light is the colour of a lamp here, or on a wall, in front of it.
	Light c.Color
	// Radius is how far that lamp reaches; 6 if left out.
	Radius fixed.Num `max:"32" cosmetic:"true"`
	// SwitchedBy is a signal that turns that lamp off if it is on, and on if it is off.
	SwitchedBy c.Word
	// Dark starts a switched lamp off.
	Dark bool
	// Ambience is a sound that loops here, such as "lava", "water" or "machine". Only the nearest tiles that have it are heard.
	Ambience c.SoundID `cosmetic:"true"`

	// Mover makes the floor or the ceiling move.
	Mover *c.Mover
	// Trap fires a weapon from here, the way that it is `facing`; by "auto", down the longest view.
	Trap *c.Trap
	// Launch is how high it throws a body that steps here.
	Launch fixed.Num `max:"16"`
	// Teleport sends a body that steps here to the symbol that has this word as its `arrival`.
	Teleport c.Word
	// Arrival is where the teleporters with this word lead. A body arrives `facing` as a player starts.
	Arrival c.Word

	// Hazard is the health that standing here costs a player.
	Hazard int32 `max:"1000"`
	// Exit wins the level when a player steps here.
	Exit bool
	// ExitTo makes it an exit to a secret level. After that one, the campaign goes on as from the usual exit.
	ExitTo c.LevelID
	// Log is a text that a player reads by using this wall or prop.
	Log string `max:"480" cosmetic:"true"`
	// Wrap makes a wall the mouth of a tunnel, which comes out at the farthest such wall across the map.
	Wrap bool
	// Secret makes a wall slide away when it is used. Secret floor tiles that touch count as one secret.
	Secret bool
	// Lock is the key that a door needs.
	Lock c.PickupID
	// Send is a signal. It makes a wall a switch; a floor sends it when first stepped on.
	Send c.Word
	// Pressed is a switch's texture while it is on.
	Pressed c.TextureID `cosmetic:"true"`
	// Reset is the time until a switch can be used again; never if left out.
	Reset c.Ticks
	// OnSignal is the signal that opens a door or a wall, or that makes a thing appear.
	OnSignal c.Word
	// ShutOn has a door stand open until this signal shuts it. Its `on_signal` then opens it for good.
	ShutOn c.Word

	// Start is where the player begins.
	Start bool
	// Gate is where waves arrive.
	Gate bool
	// Bonus is where a round's bonus appears.
	Bonus bool
	// Monster stands here.
	Monster c.MonsterID
	// Pickup lies here.
	Pickup c.PickupID
	// Weapon lies here. Beside an ammo `pickup`, it is the weapon that the box feeds.
	Weapon c.WeaponID
	// Prop stands here.
	Prop c.PropID
	// Facing is "east", "south", "west" or "north". By "auto" a player faces the
	// longest view, and a monster the way that the player will come.
	Facing Facing
	// MinTier is the lowest difficulty on which the thing is placed, from 1 (easy) to 4.
	MinTier int32 `max:"4"`
	// MaxTier is the highest.
	MaxTier int32 `max:"4"`
	// Deaf keeps a monster asleep through noise, until it sees a player.
	Deaf bool
	// Wander starts a monster walking about.
	Wander bool
	// Group is a signal, sent when the last monster that has it dies.
	Group c.Word
}

// Facing is a direction on the map.
type Facing uint8

// The facings, turning right from east.
const (
	AutoFacing Facing = iota
	East
	South
	West
	North
)

// Choices lists the words that name each Facing.
func (Facing) Choices() []string { return []string{"auto", "east", "south", "west", "north"} }

// Corner is the corner of a tile that is cut off.
type Corner uint8

// The corners, in the order of the grid's cuts.
const (
	NoCorner Corner = iota
	NorthWest
	NorthEast
	SouthWest
	SouthEast
	AutoCorner
)

// Choices lists the words that name each Corner.
func (Corner) Choices() []string { return []string{"none", "nw", "ne", "sw", "se", "auto"} }

// Message is a line of text for the player.
type Message struct {
	// OnSignal is the signal that shows it; the level's start if left out.
	OnSignal c.Word
	// Text is the line.
	Text string
	// Until makes it a hint, which shows whenever no other line does, until this signal comes. A broadcast cannot be one.
	Until c.Word
	// Speaker makes it a broadcast, typed out in a panel under this name.
	Speaker string `max:"24"`
	// Effect is what it does to the screen: "corrupt" garbles the HUD, and "crash" hides the view, while nothing can hurt a player.
	Effect c.ScreenEffect
	// Seconds is how long the effect lasts.
	Seconds c.Ticks `default:"3" min:"1" max:"30"`
	// Music plays from then on.
	Music c.MusicID
	// FullLight is for when the fighting is over: from then on, a small window no longer dims scenery to set monsters off.
	FullLight bool
}

// Validate reports a broadcast that is empty or would not fit its panel, and an `until` with no line to keep.
func (m *Message) Validate() error {
	const longestBroadcast = 200
	switch length := utf8.RuneCountInString(m.Text); {
	case m.Until != 0 && (m.Speaker != "" || m.Effect == c.Crash || length == 0):
		return errors.New("`until` is for a line of text, with no speaker and no crash")
	case m.Speaker != "" && length == 0:
		return errors.New("a message with a speaker needs text")
	case m.Speaker != "" && length > longestBroadcast:
		return fmt.Errorf("this broadcast has %d characters, but may have at most %d: split it in two", length, longestBroadcast)
	}
	return nil
}

// Gear is what a player is given.
type Gear struct {
	// Weapons come with their usual ammo. The last one is in hand.
	Weapons []c.WeaponID
	// Pickups are taken at once.
	Pickups []c.PickupID
}

// Waves is an endless attack.
type Waves struct {
	// Monsters lists who comes: wave n draws from the first n entries.
	Monsters []c.MonsterID `required:"true"`
	// First is the size of the first wave.
	First int32 `default:"8" min:"1" max:"10000"`
	// Growth multiplies the size for each next wave.
	Growth fixed.Num `default:"1.5" min:"1" max:"10"`
	// Most is the largest wave.
	Most int32 `default:"1000" min:"1" max:"100000"`
	// Every is the longest wait for the next wave. Clearing one brings it sooner.
	Every c.Ticks `default:"30" min:"1"`
}

// Generate describes a level that is built from the seed, anew for each round of a campaign that repeats.
type Generate struct {
	// Themes take turns, one a round. Each needs the standard legend.
	Themes []c.ThemeID `required:"true"`
	// Monsters lists who may be met.
	Monsters []Recruit `required:"true"`
	// Weapons are laid near the start, one a round.
	Weapons []c.WeaponID
	// Rooms is the number of rooms in the first round. Each round adds one.
	Rooms int32 `default:"7" min:"4" max:"100"`
	// MostRooms is the number at which it stops growing.
	MostRooms int32 `default:"16" min:"4" max:"100"`
	// Threat is the health of a room's monsters, added up, in the first round.
	Threat int32 `default:"6" min:"1" max:"1000"`
	// ThreatGrowth is what each round adds to it.
	ThreatGrowth int32 `default:"2" max:"1000"`
	// Lights are colours that some rooms are lit in.
	Lights []c.Color
	// Ambushes are the signals that the blue, red and yellow keys send as they are taken.
	Ambushes [3]c.Word `default:"['blue_taken', 'red_taken', 'yellow_taken']"`
	// Sealed is the signal that shuts the last room's door and brings its monsters, sent from the middle of it.
	Sealed c.Word `default:"'sealed'"`
	// Home is the word that joins the teleporters to the first room.
	Home c.Word `default:"'home'"`
	// Trap is the weapon that some passages' traps fire.
	Trap c.WeaponID
	// Cleared is the signal that opens the exit, sent when the last room's monsters are dead.
	Cleared c.Word `default:"'cleared'"`
}

// Recruit is a monster of a generated level.
type Recruit struct {
	// Monster is its kind.
	Monster c.MonsterID `required:"true"`
	// From is the first round that has it.
	From int32 `default:"1" min:"1" max:"1000"`
}
