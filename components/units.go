package components

import "ttyrant/ecs/fixed"

// TicksPerSecond is the fixed rate of the simulation.
const TicksPerSecond = 60

// Ticks is a one-off span of time, or a moment counted from the level's start.
// Data gives it in seconds, which round up to whole ticks.
type Ticks int32

// Seconds converts t for display.
func (t Ticks) Seconds() float64 { return float64(t) / TicksPerSecond }

// Period is a repeating span of time in 16.16 ticks, so that the fraction of a
// tick carries over from one repeat to the next. Data gives it in seconds.
type Period fixed.Num

// OneTick is the Period of a single tick.
const OneTick = Period(fixed.One)

// Seconds converts p for display.
func (p Period) Seconds() float64 { return fixed.Num(p).Float() / TicksPerSecond }

// PerTick converts a rate per second to a rate per tick.
func PerTick(perSecond fixed.Num) fixed.Num { return perSecond / TicksPerSecond }

// Color is 0xAARRGGBB. Data gives it as "#rrggbb", which is opaque; 0 means none.
type Color uint32

// RGB returns the three channels.
func (c Color) RGB() (r, g, b uint8) { return uint8(c >> 16), uint8(c >> 8), uint8(c) }

// An ID is an index into one table of the loaded content, where 0 means none.
// Data and saves give the entry's name instead.
type (
	// WeaponID names a [weapon.*] table.
	WeaponID uint16
	// ShotID names a [shot.*] table, or the shot that a weapon describes itself.
	ShotID uint16
	// MonsterID names a [monster.*] table.
	MonsterID uint16
	// PickupID names a [pickup.*] table.
	PickupID uint16
	// PropID names a [prop.*] table.
	PropID uint16
	// PlayerID names a [player.*] table.
	PlayerID uint16
	// TuningID names a [tuning.*] table.
	TuningID uint16
	// DifficultyID names a [difficulty.*] table.
	DifficultyID uint16
	// ThemeID names a [theme.*] table.
	ThemeID uint16
	// LevelID names a [level.*] table.
	LevelID uint16
	// CampaignID names a [campaign.*] table.
	CampaignID uint16
	// SpriteID names a [sprite.*] table.
	SpriteID uint16
	// TextureID names a [texture.*] table.
	TextureID uint16
	// SoundID names a [sound.*] table.
	SoundID uint16
	// MusicID names a [music.*] table.
	MusicID uint16
	// Word is any word that data makes up, such as a damage type or a signal.
	Word uint16
)
