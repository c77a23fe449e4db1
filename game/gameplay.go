package game

import (
	"slices"
	"strings"

	c "ttyrant/components"
	"ttyrant/content"
	"ttyrant/world/grid"
)

// Uses names the content that the rest of this level can depend on, unless a
// command brings in more. See [content.Parts.Reach] for what that uses in turn.
func (g *Game) Uses() []string {
	names := g.levelPart(*g.Level()).Uses
	names = append(names, g.difficultyName())
	names = append(names, g.pickupNames(slices.Concat(g.run.Upgrades...))...)
	for _, prefab := range g.sim.World().Snapshot().Prefabs {
		// A prefab has its entry's name, perhaps after a form such as "corpse:".
		_, entry, _ := strings.Cut(prefab.Name, ":")
		names = append(names, prefab.Name, entry)
	}
	return names
}

// CommandUses reports whether a command that changes the world could, given an argument, bring in the entry of that name.
func CommandUses(argument, name string) bool {
	switch table, id, _ := strings.Cut(name, ":"); table {
	case "weapon", "pickup":
		return strings.EqualFold(argument, id) || strings.EqualFold(argument, "all")
	case "monster", "prop":
		return strings.EqualFold(argument, id)
	}
	return false
}

// lateRound is the last in which a weapon can first be found.
const lateRound = 1000

// Challenge is a digest of all that makes the level as hard as it is: its map,
// what can be met there, and the weapons that earlier levels offer. Where a
// result is for a whole campaign, as a score is, it covers all the levels.
func (g *Game) Challenge() string { return g.challenge(g.weaponsIn) }

// Challenges returns what gives the Challenge of any level of one campaign, as it is at its start.
// It looks into each earlier level only once. For a level that cannot be played it gives "".
func Challenges(pack *content.Pack, campaign string) func(level, difficulty string) string {
	byStage := map[int][]string{}
	return func(level, difficulty string) string {
		g, err := New(pack, Options{Campaign: campaign, Level: level, Difficulty: difficulty})
		if err != nil {
			return ""
		}
		return g.challenge(func(id c.LevelID, stage int) []string {
			if _, known := byStage[stage]; !known {
				byStage[stage] = g.weaponsIn(id, stage)
			}
			return byStage[stage]
		})
	}
}

func (g *Game) challenge(weaponsIn func(id c.LevelID, stage int) []string) string {
	parts, names := g.pack.Parts(), []string{g.difficultyName()}
	include := func(id c.LevelID, level *grid.Level) {
		source := &g.pack.Rules.Levels[id]
		name := "level:" + source.ID
		// A generated level differs with the seed, so its entry stands for it.
		if source.Generate == nil && level != nil {
			parts[name] = g.levelPart(g.withoutDecor(*level))
		}
		names = append(names, name)
	}
	campaign := g.Campaign()
	if campaign != nil && campaign.Upgrades > 0 {
		names = append(names, g.pickupNames(upgradesIn(g.pack.Rules))...)
	}
	if campaign != nil && (campaign.Repeat || g.Mode().Arcade) {
		for stage, id := range campaign.Levels {
			include(id, g.compileAt(id, stage))
			names = append(names, weaponsIn(id, stage+lateRound*len(campaign.Levels))...)
		}
		return parts.Digest(names)
	}
	include(g.run.Level, g.Level())
	if campaign != nil {
		for stage, id := range campaign.Levels[:min(g.run.Stage+1, len(campaign.Levels))] {
			names = append(names, weaponsIn(id, stage)...)
		}
	}
	return parts.Digest(names)
}

// MapReplaced reports whether the level is a save's copy of a drawn map that the content has since changed.
func (g *Game) MapReplaced() bool {
	if g.compiled || g.pack.Rules.Levels[g.run.Level].Generate != nil || g.Mode().Arcade {
		return false
	}
	present, err := g.run.compile(g.pack)
	return err != nil || g.levelPart(g.withoutDecor(*present)).Digest != g.levelPart(g.withoutDecor(*g.Level())).Digest
}

// compileAt builds a level of the campaign from a fixed seed. It returns nil for one that cannot be built.
func (g *Game) compileAt(id c.LevelID, stage int) *grid.Level {
	r := run{Campaign: g.run.Campaign, Level: id, Stage: stage}
	level, _ := r.compile(g.pack) // it fails again, with a message, for a player who gets there
	return level
}

func (g *Game) weaponsIn(id c.LevelID, stage int) []string {
	level := g.compileAt(id, stage)
	if level == nil {
		return nil
	}
	return slices.DeleteFunc(g.levelPart(*level).Uses, func(name string) bool { return !strings.HasPrefix(name, "weapon:") })
}

func (g *Game) pickupNames(ids []c.PickupID) (names []string) {
	for _, id := range ids {
		names = append(names, "pickup:"+g.pack.Rules.Pickups[id].ID)
	}
	return names
}

func (g *Game) difficultyName() string {
	return "difficulty:" + g.pack.Rules.Difficulties[g.run.Difficulty].ID
}

func (g *Game) levelPart(level grid.Level) content.Part {
	level.Player, level.Tuning = max(level.Player, 1), max(level.Tuning, 1)
	return g.pack.LevelPart(&level)
}

// withoutDecor drops the props that nothing can touch.
func (g *Game) withoutDecor(level grid.Level) grid.Level {
	level.Things = slices.DeleteFunc(slices.Clone(level.Things), func(thing grid.Thing) bool {
		return thing.Prop != 0 && g.pack.Rules.Props[thing.Prop].Body == nil
	})
	return level
}
