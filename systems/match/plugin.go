package match

import (
	c "ttyrant/components"
	"ttyrant/ecs/fixed"
	"ttyrant/systems/plugin"
	"ttyrant/systems/shared"
	"ttyrant/world/rules"
)

// Plugin is the stages of a shared game. In a game for one they do nothing.
var Plugin = plugin.Plugin{
	plugin.Only[arrivals]("arrivals", plugin.AfterCommand).After("populate"),
	plugin.Tick[scaling]("party_scaling", plugin.AfterCommand),

	plugin.Tick[respawning]("player_respawn").After("pickups"),

	plugin.Tick[frags]("frags", plugin.AfterCommand).After("waves"),
	plugin.Tick[restocking]("restock"),
	plugin.Tick[sharing]("share_keys", plugin.AfterCommand),
	plugin.Tick[gathering]("gather"),
	plugin.Tick[reviving]("revive"),

	plugin.Only[view]("match_view", plugin.ForFrame).After("render_hud"),
}

// Coop is how players help each other in a shared game that is no deathmatch.
type Coop struct {
	// ReviveRange is how near a fallen player a friend must stand, for ReviveTime, to revive them.
	ReviveRange fixed.Num `default:"1.5" max:"8"`
	// ReviveTime is how long a friend must stand by.
	ReviveTime c.Ticks `default:"2" min:"0.1" max:"60"`
	// ReturnAfter is how long the fallen wait for that, before they return at the checkpoint.
	ReturnAfter c.Ticks `default:"15" max:"600"`
	// Health is the share of full health that they come back with.
	Health fixed.Num `default:"0.7" min:"0.01" max:"1"`
	// Protection is how long nothing then hurts them.
	Protection c.Ticks `default:"2" max:"60"`
	// GatherRange is the most steps that a player may be from a checkpoint as it is taken, and not be brought there.
	GatherRange int32 `default:"12" min:"1" max:"600"`
	// MonsterHealth is the share of a monster's health that each further player adds.
	MonsterHealth fixed.Num `default:"0.35" max:"4"`
}

// Deathmatch makes the players of a level enemies. The level is won when a limit is reached.
type Deathmatch struct {
	// FragLimit is the score of a player, or of each of a team on average, that ends the round.
	FragLimit int32 `default:"15" min:"1" max:"1000"`
	// TimeLimit is the longest that a round lasts.
	TimeLimit c.Ticks `default:"360" min:"1" max:"7200"`
	// ItemsReturn is the time until a weapon or pickup that was taken is back.
	ItemsReturn c.Ticks `default:"20" max:"3600"`
}

// Colors tell players apart.
type Colors struct {
	// Players are worn by seat, starting over if there are too few.
	Players []c.Color
	// Teams are worn in a deathmatch of teams.
	Teams [teams]c.Color
}

// Respawn brings a dead player back at a spawn point, with the level's gear.
type Respawn struct {
	// After is how long they stay dead.
	After c.Ticks `default:"2" max:"600"`
	// Protection is how long nothing then hurts them.
	Protection c.Ticks `default:"1.5" max:"60"`
}

// SpawnPoint marks a prop as a place where players with `respawn` appear.
type SpawnPoint struct{}

// Down is the state of a player who has fallen.
type Down struct {
	// For counts the ticks since then, and Tended those in which a friend has stood by.
	For, Tended c.Ticks
}

// Party is the state that the players share. It is a resource.
type Party struct {
	// Size is the number of players that the monsters are scaled for.
	Size int32
	// Apart counts the seconds for which a player has been where the others cannot follow.
	Apart int32
}

// Restock is one of the level's things, waiting to be laid again.
type Restock struct {
	Thing int32
	At    c.Ticks
}

const teams = 2

func deathmatchOf(tuning *rules.Tuning) *Deathmatch { return rules.Extra[Deathmatch](tuning.Extras) }

// coopOf returns the rules of co-op, or nil in any other game.
func coopOf(setup *shared.Setup, tuning *rules.Tuning) *Coop {
	if !setup.Shared || deathmatchOf(tuning) != nil {
		return nil
	}
	return rules.Extra[Coop](tuning.Extras)
}
