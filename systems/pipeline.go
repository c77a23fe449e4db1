package systems

import (
	"sync"

	"ttyrant/systems/combat"
	"ttyrant/systems/level"
	"ttyrant/systems/match"
	"ttyrant/systems/maze"
	"ttyrant/systems/monster"
	"ttyrant/systems/motion"
	"ttyrant/systems/player"
	"ttyrant/systems/plugin"
	"ttyrant/systems/render"
	"ttyrant/systems/weapon"
)

// shooter is one tick, in order. Spawns and despawns take effect between stages.
var shooter = plugin.Pipeline{
	// A level begins.
	plugin.Only[player.Join]("join", plugin.AtStart),
	plugin.Only[level.Populate]("populate", plugin.AtStart),

	// Players decide.
	plugin.Tick[player.Input]("input", plugin.InHitStop),
	plugin.Tick[player.Tapping]("tapping", plugin.InHitStop),
	plugin.Tick[player.Follow]("follow"),
	plugin.Tick[player.Assist]("assist"),
	plugin.Tick[player.Tilting]("tilting"),
	plugin.Tick[player.Stamina]("stamina"),
	plugin.Tick[player.Walking]("walking"),
	plugin.Tick[player.Funnel]("funnel"),
	plugin.Tick[player.Brink]("brink"),
	plugin.Tick[player.Selection]("selection"),

	// Monsters decide.
	plugin.Tick[monster.Phases]("phases"),
	plugin.Tick[monster.Sense]("sense"),
	plugin.Tick[monster.Steer]("steer"),
	plugin.Tick[monster.Attack]("attack"),

	// Bodies move, and meet the level.
	plugin.Tick[level.Movers]("movers"),
	plugin.Tick[motion.Movement]("movement"),
	plugin.Tick[motion.Blocking]("blocking"),
	plugin.Tick[motion.Falling]("falling"),
	plugin.Tick[level.Floor]("floor"),
	plugin.Tick[level.Pads]("pads"),
	plugin.Tick[level.Use]("use"),
	plugin.Tick[level.Doors]("doors"),

	// Weapons fire.
	plugin.Tick[weapon.Reload]("reload"),
	plugin.Tick[weapon.Heat]("heat"),
	plugin.Tick[weapon.Shooting]("shooting"),
	plugin.Tick[weapon.Launch]("launch"),
	plugin.Tick[weapon.Traps]("traps"),
	plugin.Tick[monster.Hearing]("hearing"),

	// Shots find their marks, and queue hits.
	plugin.Tick[weapon.Hitscan]("hitscan"),
	plugin.Tick[weapon.Cone]("cone"),
	plugin.Tick[weapon.Direct]("direct"),
	plugin.Tick[weapon.Homing]("homing"),
	plugin.Tick[weapon.Projectiles]("projectiles"),
	plugin.Tick[weapon.Carry]("carry"),
	plugin.Tick[weapon.Rush]("rush"),
	plugin.Tick[weapon.Fuses]("fuses"),
	plugin.Tick[combat.Touch]("touch"),
	plugin.Tick[combat.Burn]("burn"),
	plugin.Tick[combat.Delayed]("delayed"),
	plugin.Tick[combat.Pain]("pain"),
	plugin.Tick[weapon.Strikes]("strikes"),
	plugin.Tick[weapon.Splash]("splash"),

	// Hits become wounds, and wounds deaths.
	plugin.Tick[combat.Damage]("damage", plugin.AfterCommand),
	plugin.Tick[combat.Heal]("heal"),
	plugin.Tick[combat.Knockback]("knockback"),
	plugin.Tick[monster.Retaliation]("retaliation"),
	plugin.Tick[combat.Tally]("tally", plugin.AfterCommand),
	plugin.Tick[combat.Death]("death", plugin.AfterCommand),
	plugin.Tick[combat.HitStop]("hitstop"),
	plugin.Tick[combat.Loot]("loot"),
	plugin.Tick[level.Pickups]("pickups"),
	plugin.Tick[player.Upgrades]("upgrades"),
	plugin.Tick[combat.Status]("status", plugin.AfterCommand),

	// What all that sets off.
	plugin.Tick[weapon.Rounds]("rounds"),
	plugin.Tick[weapon.Teleport]("teleport"),
	plugin.Tick[monster.Raise]("raise"),
	plugin.Tick[monster.Summon]("summon"),
	plugin.Tick[level.Alarms]("alarms"),
	plugin.Tick[level.Signals]("signals", plugin.AfterCommand),
	plugin.Tick[level.Cues]("cues", plugin.AfterCommand),
	plugin.Tick[level.Checkpoints]("checkpoints"),
	plugin.Tick[monster.Respawn]("respawn"),
	plugin.Tick[level.Waves]("waves"),

	// Events become what players hear and see.
	plugin.Tick[render.Sounds]("sounds", plugin.AfterCommand),
	plugin.Tick[render.Footsteps]("footsteps"),
	plugin.Tick[render.Feedback]("feedback", plugin.AfterCommand),
	plugin.Tick[render.Messages]("messages", plugin.AfterCommand),
	plugin.Tick[render.Narrator]("narrator", plugin.AfterCommand),
	plugin.Tick[render.Logs]("logs"),
	plugin.Tick[render.Killers]("killers", plugin.AfterCommand),
	plugin.Tick[render.Effects]("effects", plugin.AtStart),
	plugin.Tick[render.ShotEffects]("shot_effects"),
	plugin.Tick[render.Mapping]("mapping", plugin.AfterCommand),

	// The tick ends.
	plugin.Tick[weapon.Emit]("emit"),
	plugin.Tick[weapon.Pools]("pools", plugin.AfterCommand),
	plugin.Tick[level.Expiry]("expiry"),
	plugin.Tick[player.Timers]("timers"),
	plugin.Tick[motion.History]("history"),
	plugin.Tick[motion.Index]("index", plugin.AfterCommand),

	// A seat's frame or status is made, if one is asked for.
	plugin.Only[render.Camera]("render", plugin.ForFrame),
	plugin.Only[render.Players]("render_players", plugin.ForFrame),
	plugin.Only[render.Scenery]("render_scenery", plugin.ForFrame),
	plugin.Only[render.Monsters]("render_monsters", plugin.ForFrame),
	plugin.Only[render.Shots]("render_shots", plugin.ForFrame),
	plugin.Only[render.HUD]("render_hud", plugin.ForFrame),
	plugin.Only[render.Story]("render_story", plugin.ForFrame),
	plugin.Only[render.Hand]("render_hand", plugin.ForFrame),
	plugin.Only[render.Ambience]("render_ambience", plugin.ForFrame),
	plugin.Only[render.Debug]("render_debug", plugin.ForFrame),
	plugin.Only[render.Report]("report", plugin.ForStatus),
}

// Declare checks the game's pipeline, with shared play, the maze and any other plug-ins added, and returns all that its systems bring.
func Declare(plugins ...plugin.Plugin) (*plugin.Declarations, error) {
	pipeline, err := shooter.With(append([]plugin.Plugin{match.Plugin, maze.Plugin}, plugins...)...)
	if err != nil {
		return nil, err
	}
	return pipeline.Declarations(givenResources...)
}

// Standard is [Declare] with no other plug-in. It panics with the reason if the pipeline above does not fit together.
var Standard = sync.OnceValue(func() *plugin.Declarations {
	declarations, err := Declare()
	if err != nil {
		panic(err)
	}
	return declarations
})
