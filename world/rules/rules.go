// Package rules holds loaded content as the simulation reads it: tables of
// component data, with names already turned into IDs. Package content fills
// them from TOML, key for field, so these structs are also the mod format.
package rules

import (
	"ttyrant/components"
	"ttyrant/world/assets"
)

// Rules is all the loaded content. Each table is indexed by its ID type, in the
// order of first definition, and its entry 0 is blank. It never changes once loaded.
type Rules struct {
	Weapons      []Weapon     `key:"weapon"`
	Shots        []Shot       `key:"shot"`
	Monsters     []Monster    `key:"monster"`
	Pickups      []Pickup     `key:"pickup"`
	Props        []Prop       `key:"prop"`
	Players      []Player     `key:"player"`
	Tunings      []Tuning     `key:"tuning"`
	Difficulties []Difficulty `key:"difficulty"`
	Themes       []Theme      `key:"theme"`
	Levels       []Level      `key:"level"`
	Campaigns    []Campaign   `key:"campaign"`
	assets.Library

	// Words holds the text of each components.Word.
	Words []string `key:"-"`
}

// Raises reports whether a kind of monster has an attack that raises corpses.
func (r *Rules) Raises(id components.MonsterID) bool {
	for weapon := range r.Monsters[id].Weapons {
		if r.Weapons[weapon].Raise != nil {
			return true
		}
	}
	return false
}

// Campaign is a run of levels, and an entry on the title screen.
type Campaign struct {
	ID string `key:"-"`
	// Name is shown in menus.
	Name string
	// About describes it in a line.
	About string
	// Levels are played in this order.
	Levels []components.LevelID `required:"true"`
	// SecretLevels have no number, and are reached by a symbol with `exit_to`.
	SecretLevels []components.LevelID
	// Repeat starts the list again after its last level, one round deeper.
	Repeat bool
	// Rounds ends a campaign that repeats after this many rounds; never if left out.
	Rounds int32 `max:"1000"`
	// Upgrades is how many pickups that have `upgrade` are offered after each level, of which a player chooses one.
	Upgrades int32 `max:"5"`
	// Ending is shown on victory.
	Ending string `cosmetic:"true"`
	// Credits roll after the ending, a line each. One that starts with "# " is a heading.
	Credits []string `max:"70" cosmetic:"true"`
}

// Length returns the number of levels that are played, secret ones aside. It is 0 if there is no end.
func (c *Campaign) Length() int {
	if c.Repeat {
		return len(c.Levels) * int(c.Rounds)
	}
	return len(c.Levels)
}
